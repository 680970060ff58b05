//! Rulings on a whole round, or on what counts in the standings.

use branchess_protocol::{Deed, GameId, Hold, Problem, TeamId};
use branchess_rules::{BySide, Points};

use super::{EventFact, EventTransaction, Undecided};
use crate::{
    game::{GameState, PlayFact, ResultRuling, by_colour},
    text,
};

/// Far more than any game comes to, and small enough to be summed.
const MOST_POINTS: u32 = 100_000;

pub(super) fn pause(tx: &mut EventTransaction) -> Result<(), Undecided> {
    let games = latest_games(tx)?;
    if !is_in_play(&games) {
        return Err(Problem::NoRoundInPlay.into());
    }
    hold(tx, &games, Deed::PauseRound { round: tx.event.log.rounds.len() });
    Ok(())
}

/// The teams have yet to find the new server.
pub(super) fn pause_after_import(tx: &mut EventTransaction) -> Result<(), Undecided> {
    let games = latest_games(tx)?;
    if is_in_play(&games) {
        hold(tx, &games, Deed::PauseAfterImport { round: tx.event.log.rounds.len() });
    }
    Ok(())
}

/// Every game of the round takes the hold: one that has not begun, and one that a takeback could reopen.
fn hold(tx: &mut EventTransaction, games: &[&GameState], deed: Deed) {
    if tx.event.log.paused {
        return;
    }
    for game in games.iter().filter(|game| !game.play.is_held(Hold::Round)) {
        tx.add_play(game, PlayFact::Held { hold: Hold::Round, refund_ms: 0 });
        if !game.play.phase().has_ended() {
            tx.note_in(game, None, &deed);
        }
    }
    tx.add(EventFact::Paused(true));
    tx.note(None, deed);
}

/// It also ends the wait for teams that are not back after an outage. Other holds stay.
pub(super) fn resume(tx: &mut EventTransaction) -> Result<(), Undecided> {
    let (games, log) = (latest_games(tx)?, &tx.event.log);
    if !is_in_play(&games) && !log.paused {
        return Err(Problem::NoRoundInPlay.into());
    }
    let deed = Deed::ResumeRound { round: log.rounds.len() };
    for game in games {
        let holds: Vec<Hold> =
            [Hold::Round, Hold::Outage].into_iter().filter(|&hold| game.play.is_held(hold)).collect();
        if !holds.is_empty() {
            tx.add_play(game, PlayFact::Released(holds));
            if !game.play.phase().has_ended() {
                tx.note_in(game, None, &deed);
            }
        }
    }
    if log.paused || !tx.facts.is_empty() {
        tx.add(EventFact::Paused(false));
        tx.note(None, deed);
    }
    Ok(())
}

pub(super) fn announce(tx: &mut EventTransaction, text: &str) -> Result<(), Undecided> {
    let deed = Deed::Announce { text: text::message(text)? };
    // Teams stay at a game after it has ended, so those are told too.
    for game in tx.games(tx.snapshot()?.games_on_show())? {
        tx.note_in(game, None, &deed);
    }
    tx.note(None, deed);
    Ok(())
}

pub(super) fn correct(tx: &mut EventTransaction, id: GameId, score: BySide<Points>) -> Result<(), Undecided> {
    let (_, teams) = tx.event.log.games().find(|&(game, _)| game == id).ok_or(Problem::GameNotInEvent)?;
    if score.white.max(score.black).halves() > 2 * MOST_POINTS {
        return Err(Problem::BadScore { most: MOST_POINTS }.into());
    }
    let game = tx.games([id])?[0];
    if !game.play.phase().has_ended() {
        return Err(Problem::GameHasNotEnded.into());
    }
    if game.play.result().is_some_and(|result| result.corrected && result.score == score) {
        return Ok(());
    }
    let deed = Deed::Correct { teams: teams.map(|team| tx.event.team_name(team)), score };
    tx.add_play(game, PlayFact::Ruled(ResultRuling::Corrected(score)));
    tx.note_in(game, None, &deed);
    tx.note(None, deed);
    Ok(())
}

/// The round and the table count from 1. With neither team marked, it lifts a forfeit.
pub(super) fn forfeit(
    tx: &mut EventTransaction,
    round: usize,
    table: usize,
    forfeited: [bool; 2],
) -> Result<(), Undecided> {
    let tables = tx.event.log.rounds.get(round.wrapping_sub(1)).map(|round| &round.tables);
    let table = tables.and_then(|tables| tables.get(table.wrapping_sub(1))).ok_or(Problem::NoSuchTable)?;
    let games = tx.games(table.games.iter().copied())?;
    if forfeited == [false; 2] && games.iter().any(|game| game.play.results().without_forfeit().is_none()) {
        return Err(Problem::MatchNeedsScores.into());
    }
    let deed = Deed::Forfeit { round, teams: table.teams.map(|team| tx.event.team_name(team)), forfeited };
    for (index, game) in games.into_iter().enumerate() {
        if !game.play.phase().has_ended() {
            tx.add_play(game, PlayFact::Aborted);
        }
        tx.add_play(game, PlayFact::Ruled(ResultRuling::Forfeited(by_colour(forfeited, index))));
        tx.note_in(game, None, &deed);
    }
    tx.note(None, deed);
    Ok(())
}

/// The team forfeits a match that is under way.
pub(super) fn withdraw(tx: &mut EventTransaction, team: TeamId) -> Result<(), Undecided> {
    let (name, log) = (tx.event.access.team(team)?.name.clone(), &tx.event.log);
    if log.withdrawn.contains_key(&team) {
        return Ok(());
    }
    tx.add(EventFact::Withdrawn(team));
    let Some(round) = log.rounds.last() else { return Ok(()) };
    let table = (1..).zip(&round.tables).find(|(_, table)| table.teams.contains(&team));
    if let Some((number, table)) = table
        && is_in_play(&tx.games(table.games.iter().copied())?)
    {
        forfeit(tx, log.rounds.len(), number, table.teams.map(|other| other == team))?;
    }
    tx.note(None, Deed::Withdraw { team: name });
    Ok(())
}

fn latest_games<'a>(tx: &EventTransaction<'a>) -> Result<Vec<&'a GameState>, Undecided> {
    tx.games(tx.event.log.rounds.last().into_iter().flat_map(|round| round.games()))
}

fn is_in_play(games: &[&GameState]) -> bool {
    games.iter().any(|game| !game.play.phase().has_ended())
}
