//! Rulings on a whole round, or on what counts in the standings.

use branchess_protocol::{Fault, GameHealth, GameId, NoticeKind, Problem, Ruling, TeamId};
use branchess_rules::{BySide, Millis, Points};

use super::{Sitting, Word};
use crate::{
    event::state::Fact,
    game::{Order, text},
};

/// Nodes differ a little on the time, and on when a team was last heard. The doubt goes to the team.
const DOUBT: Millis = 500;

impl Sitting<'_> {
    fn rule(&mut self, games: impl IntoIterator<Item = GameId>, step: &Ruling, Word { by, reason }: &Word) {
        let order = || Order::Rule { by: by.clone(), step: step.clone(), reason: reason.clone() };
        self.orders.extend(games.into_iter().map(|game| (game, order())));
    }

    pub(super) fn set_paused(&mut self, paused: bool, word: &Word) -> Result<(), Problem> {
        let games = self.reading().games_under_way();
        if games.is_empty() {
            return Err(Fault::NotNow.because("No round is being played."));
        }
        let (step, done) = if paused { (Ruling::Pause, "paused") } else { (Ruling::Resume, "resumed") };
        self.rule(games, &step, word);
        if self.log.paused == paused {
            return Ok(());
        }
        self.push(Fact::Paused(paused))?;
        self.note(None, word, format!("{done} round {}", self.log.rounds.len()))
    }

    /// Also gives each running clock back what it has lost since its team fell silent.
    pub(in crate::event) fn pause_for_outage(&mut self, games: &[GameHealth]) -> Result<(), Problem> {
        // Another node has seen it too.
        if self.log.paused {
            return Ok(());
        }
        let word = &Word::of_the_server("Every team lost its connection at once.");
        self.set_paused(true, word)?;
        for game in games {
            let Some(clock) = game.clock.filter(|clock| clock.running) else { continue };
            let (side, left) = (game.to_move, BySide { white: clock.white_ms, black: clock.black_ms });
            let lost = game.silent_ms[side].map_or(0, |silent| silent + DOUBT).min(game.waiting_ms);
            self.rule([game.id], &Ruling::SetClock { side, ms: left[side] + lost }, word);
        }
        Ok(())
    }

    pub(super) fn announce(&mut self, text: &str, word: &Word) -> Result<(), Problem> {
        let text = text::message(text)?;
        // Teams stay at a game after it has ended, so those are told too.
        self.rule(self.reading().games_on_show(), &Ruling::Announce { text: text.clone() }, word);
        self.push(Fact::Noted(None, word.entry(NoticeKind::Announcement, text)))
    }

    pub(super) fn correct(
        &mut self,
        game: GameId,
        score: BySide<Points>,
        word: &Word,
    ) -> Result<(), Problem> {
        let found = self.log.games().find(|&(id, _)| id == game);
        let (_, teams) = found.ok_or_else(|| Fault::NotFound.because("That is not a game of this event."))?;
        if !self.reports.get(&game).is_some_and(|report| report.live.phase.has_ended()) {
            return Err(Fault::NotNow.because("The game has not ended. Adjudicate its branches instead."));
        }
        let names = teams.map(|team| self.reading().name(team));
        let done =
            format!("corrected {} v {} to {} : {}", names.white, names.black, score.white, score.black);
        self.orders.extend(
            [Order::Note(word.entry(NoticeKind::Ruling, done.clone())), Order::Seal]
                .map(|order| (game, order)),
        );
        self.push(Fact::Corrected(game, score))?;
        self.note(None, word, done)
    }

    /// The round and the table are indexes. With neither team named, it lifts a forfeit.
    pub(super) fn forfeit(
        &mut self,
        (round, table): (usize, usize),
        teams: [bool; 2],
        word: &Word,
    ) -> Result<(), Problem> {
        self.push(Fact::Forfeited(round, table, teams))?;
        let (reading, played) = (self.reading(), self.log.rounds[round].tables[table].clone());
        let [first, second] = played.teams.map(|team| reading.name(team));
        let done = match teams {
            [true, true] => format!("ruled that both {first} and {second} forfeit"),
            [true, false] => format!("ruled that {first} forfeits to {second}"),
            [false, true] => format!("ruled that {second} forfeits to {first}"),
            [false, false] if reading.result(&played).is_over() => {
                format!("lifted the forfeit in {first} v {second}")
            }
            [false, false] => {
                return Err(Fault::NotNow.because("Give each game of the match a result first."));
            }
        };
        for &game in &played.games {
            let orders =
                [Order::Note(word.entry(NoticeKind::Ruling, done.clone())), Order::CallOff, Order::Seal];
            self.orders.extend(orders.map(|order| (game, order)));
        }
        self.note(None, word, format!("{done} in round {}", round + 1))
    }

    pub(super) fn withdraw(&mut self, team: TeamId, word: &Word) -> Result<(), Problem> {
        if self.log.people.team(team)?.withdrawn.is_some() {
            return Ok(());
        }
        self.push(Fact::Withdrawn(team))?;
        let Some(round) = self.log.rounds.last() else { return Ok(()) };
        let playing = round
            .tables
            .iter()
            .position(|table| table.teams.contains(&team) && self.reading().current(table).is_some());
        if let Some(table) = playing {
            let teams = round.tables[table].teams.map(|other| other == team);
            self.forfeit((self.log.rounds.len() - 1, table), teams, word)?;
        }
        self.note(None, word, format!("withdrew {}", self.reading().name(team)))
    }
}
