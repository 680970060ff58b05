//! Which rounds there are, and pairing and opening them.

use branchess_protocol::{Deed, Fixture, Format, GameId, Pairing, Problem, Scheme, Setup, TeamId};
use branchess_rules::Millis;

use super::{
    EventFact, EventTransaction, Fact, Undecided,
    create::usual_bye,
    tournament::{Tournament, check_scheme},
};
use crate::game::{PlayFact, by_colour, create};

/// The years 2001 to 3000. A time in seconds, given by mistake, lies before them.
const TIMES: std::ops::Range<Millis> = 1_000_000_000_000..32_500_000_000_000;

/// The next round as it is given, or else as the results pair it.
pub(super) fn draft(tx: &mut EventTransaction, given: Option<&Pairing>) -> Result<(), Undecided> {
    let pairing = checked(&between_rounds(tx)?, given)?;
    tx.add(EventFact::Drafted(Some(pairing)));
    Ok(())
}

/// With the draft if there is one. `meant` is the number that the round should have.
pub(super) fn open(tx: &mut EventTransaction, meant: Option<usize>) -> Result<(), Undecided> {
    let (tournament, log) = (between_rounds(tx)?, &tx.event.log);
    let round = log.rounds.len() + 1;
    if meant.is_some_and(|meant| meant != round) {
        return Err(Problem::OtherRoundIsNext { round }.into());
    }
    // A takeback on another node must not come between the results and the pairing.
    let tables = log.rounds.last().into_iter().flat_map(|last| &last.tables);
    let last_games = tx.games(tables.filter_map(|table| table.games.last().copied()))?;
    if last_games.iter().any(|game| game.play.result().is_none()) {
        return Err(Problem::RoundInPlay { round: round - 1 }.into());
    }
    let Pairing { matches, byes } = checked(&tournament, log.draft.as_ref().map(|(draft, _)| draft))?;
    let matches =
        (1..).zip(matches).map(|(table, teams)| (teams, create_match(tx, round, table, teams))).collect();
    tx.add(EventFact::Opened { matches, byes, fide_tie_breaks: true });
    Ok(())
}

/// Whether a changed result contradicts the latest round.
pub(crate) fn can_pair_again(tournament: &Tournament) -> bool {
    !tournament.ended_early
        && tournament.contradictions().iter().any(|&(round, ..)| round + 2 == tournament.rounds.len())
}

/// The round's games stay to be looked at, but count no more.
pub(super) fn pair_again(tx: &mut EventTransaction, round: usize) -> Result<(), Undecided> {
    let (mut tournament, rounds) = (tx.snapshot()?.tournament(), &tx.event.log.rounds);
    let latest = rounds.last().filter(|_| rounds.len() == round && can_pair_again(&tournament));
    let deed = Deed::PairAgain { round };
    for game in tx.games(latest.ok_or(Problem::RoundFollowsResults)?.games())? {
        if !game.play.phase().has_ended() {
            tx.add_play(game, PlayFact::Aborted);
        }
        tx.note_in(game, None, &deed);
    }
    tournament.rounds.pop();
    tx.add(EventFact::CalledOff);
    tx.add(EventFact::Drafted(tournament.pair().ok()));
    tx.note(None, deed);
    Ok(())
}

pub(super) fn schedule(tx: &mut EventTransaction, at: Option<Millis>) -> Result<(), Undecided> {
    if at.is_some() && tx.snapshot()?.tournament().is_finished() {
        return Err(Problem::AllRoundsPlayed.into());
    }
    tx.add(EventFact::Scheduled(check_time(at)?));
    Ok(())
}

pub(super) fn set_deadline(tx: &mut EventTransaction, at: Option<Millis>) -> Result<(), Problem> {
    let at = check_time(at)?;
    tx.event.log.rounds.last().ok_or(Problem::NoSuchTable)?;
    tx.add(EventFact::Deadline(at));
    Ok(())
}

/// What goes with a format, such as the worth of a bye, returns to its default when the format changes.
pub(super) fn set_format(
    tx: &mut EventTransaction,
    format: Format,
    rounds: Option<u32>,
) -> Result<(), Problem> {
    let (access, log) = (&tx.event.access, &tx.event.log);
    if !log.rounds.is_empty() {
        return Err(Problem::FormatIsFixed);
    }
    let teams = access.team_ids().filter(|team| !log.withdrawn.contains_key(team)).count();
    if format == Format::Match && teams > 2 {
        return Err(Problem::MatchIsFull);
    }
    let mut scheme = Scheme { rounds, ..log.setup.scheme.clone() };
    if scheme.format != format {
        (scheme.format, scheme.double, scheme.bye_points) =
            (format, false, usual_bye(format, log.club.is_some()));
    }
    check_scheme(&scheme)?;
    if scheme != log.setup.scheme {
        tx.add(EventFact::SchemeChanged(scheme));
    }
    Ok(())
}

pub(super) fn end(tx: &mut EventTransaction) -> Result<(), Undecided> {
    let tournament = between_rounds(tx)?;
    if tournament.rounds.is_empty() {
        return Err(Problem::NothingToEnd.into());
    }
    if !tournament.is_finished() {
        tx.add(EventFact::EndedEarly);
        tx.note(None, Deed::EndEarly { round: tournament.rounds.len() });
    }
    Ok(())
}

pub(super) fn between_rounds(tx: &EventTransaction) -> Result<Tournament, Undecided> {
    let tournament = tx.snapshot()?.tournament();
    if tournament.rounds.last().is_some_and(|round| !round.is_over()) {
        return Err(Problem::RoundInPlay { round: tournament.rounds.len() }.into());
    }
    Ok(tournament)
}

fn checked(tournament: &Tournament, given: Option<&Pairing>) -> Result<Pairing, Problem> {
    given.map_or_else(|| tournament.pair(), |pairing| tournament.check(pairing).map(|_| pairing.clone()))
}

fn check_time(at: Option<Millis>) -> Result<Option<Millis>, Problem> {
    if at.is_none_or(|at| TIMES.contains(&at)) { Ok(at) } else { Err(Problem::BadTime) }
}

fn create_match(tx: &mut EventTransaction, round: usize, table: usize, teams: [TeamId; 2]) -> Vec<GameId> {
    let (event, log) = (tx.event, &tx.event.log);
    let games: Vec<GameId> =
        (0..log.setup.scheme.games_per_match).map(|_| GameId::new((tx.context.random)())).collect();
    for (index, &game) in games.iter().enumerate() {
        let (teams, next) = (by_colour(teams, index), games.get(index + 1).copied());
        let setup = Setup {
            names: teams.map(|team| Some(event.team_name(team))),
            earlier: games[..index].to_vec(),
            event: Some(Fixture { id: log.id, name: log.setup.name.clone(), round, table, teams, next }),
            ..log.setup.games.clone()
        };
        tx.facts.extend(
            create::for_event(setup, &log.opening, &event.access)
                .into_iter()
                .map(|fact| Fact::Game(game, fact)),
        );
    }
    games
}
