//! How anything changes: [`decide`] turns a command into facts without changing anything, and [`apply`] adds them.

use std::collections::HashMap;

use branchess_protocol::{GameId, Problem, SeatId, Seq};

use crate::{
    club::{self, ClubChange, ClubCommand, ClubScope, ClubState},
    context::Context,
    event::{self, EventCommand, EventState, EventTransaction, Fact, Reports, Undecided, find_games},
    game::{self, Decided, GameCommand, GameFact, GameScope, GameState, PlayFact},
    log::Stamp,
    totals,
};

#[derive(Debug, Clone)]
pub enum Command {
    Game(GameId, GameCommand),
    Event(EventCommand),
    Club(ClubCommand),
}

/// What has been loaded for a command. Where that is too little, [`decide`] says what else it needs.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub club: Option<&'a ClubState>,
    pub event: Option<&'a EventState>,
    pub games: &'a [&'a GameState],
    pub reports: Option<&'a Reports>,
}

/// Facts that are stored together or not at all.
pub struct Change {
    facts: Vec<Fact>,
    club: Option<ClubChange>,
    stamp: Stamp,
    /// `None` if these facts are a timer's, which comes before the command: that is then to be decided again.
    pub answer: Option<Answer>,
}

/// What only the one who gave a command is told.
#[derive(Debug, Clone, Default)]
pub struct Answer {
    /// A turn's own event.
    pub seq: Option<Seq>,
    /// One that the command has made.
    pub token: Option<String>,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.facts.is_empty() && self.club.iter().all(|club| club.facts.is_empty() && club.access.is_empty())
    }

    pub fn touches_the_event(&self) -> bool {
        self.facts.iter().any(|fact| !matches!(fact, Fact::Game(..)))
    }
}

impl<'a> GameScope<'a> {
    /// `event` is the game's own, if it has one.
    pub fn of(state: &'a GameState, event: Option<&'a EventState>) -> GameScope<'a> {
        let own = state.access.as_ref().or(event.map(|event| &event.access));
        let is_past = state.play.setup.event.as_ref().zip(event).is_some_and(|(fixture, event)| {
            fixture.round < event.log.rounds.len() || event.log.called_off.contains(&state.play.id)
        });
        GameScope {
            state,
            access: own.expect("a game of an event is read with its event"),
            is_past,
            hides_members: event.is_some_and(|event| !event.log.setup.show_members),
            is_a_strangers: event.is_some_and(|event| event.log.is_a_strangers),
        }
    }
}

pub fn decide(state: State, command: &Command, context: &Context) -> Result<Change, Undecided> {
    let stamp = |by: Option<SeatId>| Stamp { by, ..context.stamp };
    match command {
        Command::Game(id, command) => {
            let game = GameScope::of(find_games(state.games, [*id])?[0], state.event);
            // So a flag falls before a late turn, however late its timer is.
            if let Some(facts) = game::timers::run_next(game, context)? {
                return Ok(Change {
                    facts: addressed(state, game, facts, context)?,
                    club: None,
                    stamp: stamp(None),
                    answer: None,
                });
            }
            let Decided { facts, by, seq, token } = game::decide(game, command, context)?;
            let facts = addressed(state, game, facts, context)?;
            totals::check(state.event, state.games, &facts)?;
            Ok(Change { facts, club: None, stamp: stamp(by), answer: Some(Answer { seq, token }) })
        }
        Command::Event(command) => {
            let event = state.event.ok_or(Problem::NoSuchEvent)?;
            let mut tx = EventTransaction::new(event, state.games, state.reports, context);
            event::decide(&mut tx, command)?;
            if !matches!(command, EventCommand::Recover | EventCommand::Restore | EventCommand::RunTimers) {
                totals::check(state.event, state.games, &tx.facts)?;
            }
            Ok(Change {
                facts: tx.facts,
                club: None,
                stamp: stamp(tx.by),
                answer: Some(Answer { seq: None, token: tx.token }),
            })
        }
        Command::Club(command) => {
            let State { club, event, reports, .. } = state;
            let scope = ClubScope { club: club.ok_or(Problem::NoSuchClub)?, event, reports, context };
            let mut change = club::decide(scope, command)?;
            let facts = change.event_access.drain(..).map(Fact::Access).collect();
            let answer = Some(Answer { seq: None, token: change.secret.take() });
            Ok(Change { facts, club: Some(change), stamp: stamp(None), answer })
        }
    }
}

/// A game's facts with the logs that they are for, and the first facts of the game that follows it.
fn addressed(
    state: State,
    game: GameScope,
    facts: Vec<GameFact>,
    context: &Context,
) -> Result<Vec<Fact>, Undecided> {
    let mut all = Vec::new();
    for fact in facts {
        if let GameFact::Play(PlayFact::Followed(next)) = fact {
            let first = if game.is_in_an_event() {
                let next = &find_games(state.games, [next])?[0].play;
                if next.queued { game::create::call(&next.setup, game.access) } else { Vec::new() }
            } else {
                game::create::rematch(game, context)?
            };
            all.extend(first.into_iter().map(|fact| Fact::Game(next, fact)));
        }
        all.push(match fact {
            GameFact::Access(fact) if game.is_in_an_event() => Fact::Access(fact),
            fact => Fact::Game(game.play.id, fact),
        });
    }
    Ok(all)
}

/// Takes the club's own facts out of a change and adds them, where they are pending. Returns the event that they have
/// created. The rest is for [`apply`].
pub fn apply_to_club(club: &mut ClubState, change: &mut Change) -> Result<Option<EventState>, Problem> {
    let ClubChange { facts, access, new_event, .. } = change.club.take().unwrap_or_default();
    facts.into_iter().try_for_each(|fact| club.log.push(change.stamp, fact))?;
    access.into_iter().try_for_each(|fact| club.access.push(change.stamp, fact))?;
    Ok(new_event.map(|event| *event))
}

/// Adds the facts to the logs, where they are pending. Returns the games that they have created.
///
/// `event` is needed only if the change touches it. For a change that was decided from this state, it does not fail.
pub fn apply(
    mut event: Option<&mut EventState>,
    games: &mut [&mut GameState],
    Change { facts, stamp, .. }: Change,
) -> Result<Vec<GameState>, Problem> {
    let mut created: Vec<GameState> = Vec::new();
    let mut loaded: HashMap<GameId, &mut GameState> =
        games.iter_mut().map(|game| (game.play.id, &mut **game)).collect();
    for fact in facts {
        match fact {
            Fact::Event(fact) => event.as_mut().ok_or(Problem::NoSuchEvent)?.log.push(stamp, fact)?,
            Fact::Access(fact) => event.as_mut().ok_or(Problem::NoSuchEvent)?.access.push(stamp, fact)?,
            Fact::Game(id, fact) => {
                if let GameFact::Play(PlayFact::Created(setup)) = &fact {
                    created.push(GameState::new(id, (**setup).clone())?);
                }
                let new = created.last_mut().filter(|game| game.play.id == id);
                new.or(loaded.get_mut(&id).map(|game| &mut **game))
                    .ok_or(Problem::NoSuchGame)?
                    .apply(stamp, fact)?;
            }
        }
    }
    Ok(created)
}
