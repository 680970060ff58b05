//! What a command to an event may read, and the facts that it gathers.

use std::collections::HashMap;

use branchess_protocol::{Author, Deed, GameId, Problem, SeatId, TeamId};
use branchess_rules::Side;

use super::{EventFact, EventSnapshot, EventState, Reports, Visibility};
use crate::{
    access::{AccessFact, Person},
    context::Context,
    game::{ArbiterFact, GameFact, GameState, PlayFact},
    notices::Note,
};

/// A fact, and the log that it is for.
#[derive(Debug, Clone)]
pub enum Fact {
    Event(EventFact),
    /// For the event's access log.
    Access(AccessFact),
    Game(GameId, GameFact),
}

/// Why a command has led to no facts.
#[derive(Debug, PartialEq)]
pub enum Undecided {
    Refused(Problem),
    /// It can be decided once these are loaded too.
    NeedsGames(Vec<GameId>),
    NeedsReports,
}

impl From<Problem> for Undecided {
    fn from(problem: Problem) -> Undecided {
        Undecided::Refused(problem)
    }
}

pub(crate) struct EventTransaction<'a> {
    pub(crate) event: &'a EventState,
    pub(crate) context: &'a Context,
    games: &'a [&'a GameState],
    reports: Option<&'a Reports>,
    author: Author,
    reason: Option<String>,
    pub(crate) by: Option<SeatId>,
    pub(crate) facts: Vec<Fact>,
    /// One that the command has made.
    pub(crate) token: Option<String>,
}

impl<'a> EventTransaction<'a> {
    /// By the server, until [`EventTransaction::act_as`] says otherwise.
    pub(crate) fn new(
        event: &'a EventState,
        games: &'a [&'a GameState],
        reports: Option<&'a Reports>,
        context: &'a Context,
    ) -> EventTransaction<'a> {
        let (author, facts) = (Author::Server, Vec::new());
        EventTransaction {
            event,
            context,
            games,
            reports,
            author,
            reason: None,
            by: None,
            facts,
            token: None,
        }
    }

    pub(super) fn act_as(&mut self, actor: &Person, reason: Option<String>) {
        (self.by, self.author, self.reason) = (Some(actor.seat), actor.author(), reason);
    }

    /// The event and its results as they stood before the command.
    pub(super) fn snapshot(&self) -> Result<EventSnapshot<'a>, Undecided> {
        let reports = self.reports.ok_or(Undecided::NeedsReports)?;
        Ok(EventSnapshot {
            event: self.event,
            reports,
            now: self.context.stamp,
            visibility: Visibility::Live,
        })
    }

    /// The facts are stored only if these games have not changed meanwhile.
    pub(super) fn games(
        &self,
        ids: impl IntoIterator<Item = GameId>,
    ) -> Result<Vec<&'a GameState>, Undecided> {
        find_games(self.games, ids)
    }

    pub(super) fn add(&mut self, fact: EventFact) {
        self.facts.push(Fact::Event(fact));
    }

    pub(super) fn add_access(&mut self, facts: impl IntoIterator<Item = AccessFact>) {
        self.facts.extend(facts.into_iter().map(Fact::Access));
    }

    pub(super) fn add_play(&mut self, game: &GameState, fact: PlayFact) {
        self.facts.push(Fact::Game(game.play.id, GameFact::Play(fact)));
    }

    pub(super) fn add_ruling(&mut self, game: &GameState, fact: ArbiterFact) {
        self.facts.push(Fact::Game(game.play.id, GameFact::Arbiter(fact)));
    }

    /// In the event's log: for everyone, or for one team.
    pub(super) fn note(&mut self, team: Option<TeamId>, deed: Deed) {
        self.add(EventFact::Noted(team, self.note_of(deed)));
    }

    /// In a game's log: for both teams, or for one.
    pub(super) fn note_in(&mut self, game: &GameState, side: Option<Side>, deed: &Deed) {
        self.add_ruling(game, ArbiterFact::Noted(side, self.note_of(deed.clone())));
    }

    fn note_of(&self, deed: Deed) -> Note {
        Note { author: self.author.clone(), deed, reason: self.reason.clone() }
    }
}

pub(crate) fn find_games<'a>(
    loaded: &[&'a GameState],
    ids: impl IntoIterator<Item = GameId>,
) -> Result<Vec<&'a GameState>, Undecided> {
    let by_id: HashMap<_, _> = loaded.iter().map(|&game| (game.play.id, game)).collect();
    let (mut found, mut missing) = (Vec::new(), Vec::new());
    for id in ids {
        match by_id.get(&id) {
            Some(&game) => found.push(game),
            None => missing.push(id),
        }
    }
    if missing.is_empty() { Ok(found) } else { Err(Undecided::NeedsGames(missing)) }
}
