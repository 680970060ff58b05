//! A game's logs.

use branchess_protocol::{GameId, Message, Notice, Problem, Procedure, Setup, TeamId};
use branchess_rules::{BySide, Millis, Refusal, Side};

use super::{ArbiterLog, CommentaryLog, GameFact, GameLog, PlayFact, by_colour, delay::Delayed};
use crate::{
    access::Access,
    log::{AnyLog, Append, Log, LogSet, ReadError, Stamp, first_fact},
    room::{Room, RoomNews},
};

pub struct GameState {
    pub play: Log<GameLog>,
    pub(crate) rooms: BySide<Log<Room>>,
    pub(crate) commentary: Log<CommentaryLog>,
    pub(crate) arbiter: Log<ArbiterLog>,
    /// A game of an event reads the event's instead.
    pub(crate) access: Option<Log<Access>>,
    delayed: Option<Delayed>,
}

/// What has changed, now that it is stored.
#[derive(Default)]
pub struct GameNews {
    /// The numbered events.
    pub public: Vec<Message>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) rooms: BySide<Vec<RoomNews>>,
}

impl GameState {
    /// The name of the game's public log. Those of its other logs begin with it.
    pub fn log_name(id: GameId) -> String {
        format!("game/{id}")
    }

    /// Empty logs for a game that starts from `setup`.
    pub(crate) fn new(id: GameId, setup: Setup) -> Result<GameState, Refusal> {
        let name = |part: &str| format!("game/{id}/{part}");
        let procedure = Procedure {
            mode: setup.mode.unwrap_or_default(),
            blind: setup.blind_votes,
            ..Procedure::default()
        };
        let room = |side: Side| Log::new(name(&side.to_string().to_lowercase()), Room::new(side, procedure));
        let access = setup.event.is_none().then(|| Log::new(name("seats"), Access::default()));
        let play = GameLog::new(id, setup)?;
        Ok(GameState {
            delayed: Delayed::of(&play),
            play: Log::new(GameState::log_name(id), play),
            rooms: BySide::from_fn(room),
            commentary: Log::new(name("booth"), CommentaryLog::default()),
            arbiter: Log::new(name("notices"), ArbiterLog::default()),
            access,
        })
    }

    /// From the whole of each log. All of it is pending.
    pub fn read(id: GameId, logs: &[Append]) -> Result<GameState, ReadError> {
        let log = GameState::log_name(id);
        let created = match first_fact(logs, &log) {
            Some(PlayFact::Created(setup)) => {
                GameState::new(id, *setup).map_err(|refusal| refusal.to_string())
            }
            _ => Err("it is not the game's creation".to_owned()),
        };
        let mut game = created.map_err(|cause| ReadError::Damaged { log, position: 0, cause })?;
        LogSet::read(&mut game, logs)?;
        Ok(game)
    }

    pub(crate) fn apply(&mut self, stamp: Stamp, fact: GameFact) -> Result<(), Problem> {
        match fact {
            GameFact::Play(fact) => self.play.push(stamp, fact),
            GameFact::Room(side, fact) => self.rooms[side].push(stamp, fact),
            GameFact::Commentary(fact) => self.commentary.push(stamp, fact),
            GameFact::Arbiter(fact) => self.arbiter.push(stamp, fact),
            GameFact::Access(fact) => self.access.as_mut().ok_or(Problem::NoSuchEvent)?.push(stamp, fact),
        }
    }

    /// The pending facts are on disk.
    pub fn confirm(&mut self) -> GameNews {
        self.commentary.confirm();
        self.access.as_mut().map(Log::confirm);
        GameNews {
            public: self.play.confirm(),
            notices: self.arbiter.confirm().into_iter().flatten().collect(),
            rooms: BySide::from_fn(|side| self.rooms[side].confirm()),
        }
    }

    /// The pending facts, without guards on the logs in which the teams and the commentators talk. Talk has no bearing
    /// on what an event does to its games, and must not hold that up.
    pub fn pending_without_talk(&self) -> Vec<Append> {
        let mut appends = self.pending();
        let decisive = [self.play.head().0, self.arbiter.head().0];
        appends.retain(|append| !append.entries.is_empty() || decisive.contains(&append.log.as_str()));
        appends
    }

    /// Which teams of the owner's access log play. A rematch has a copy of that log, and swaps the colours.
    pub(crate) fn teams(&self) -> BySide<TeamId> {
        let Setup { event, earlier, .. } = &self.play.setup;
        event.as_ref().map_or_else(|| by_colour([0, 1].map(TeamId), earlier.len()), |fixture| fixture.teams)
    }

    /// The game as those without a seat see it.
    pub fn public(&self) -> &GameLog {
        self.delayed.as_ref().map_or(&self.play, |delayed| &delayed.play)
    }

    pub fn is_delayed(&self) -> bool {
        self.delayed.is_some()
    }

    pub(crate) fn is_announced(&self) -> bool {
        self.delayed.as_ref().is_none_or(Delayed::is_announced)
    }

    /// The events of a delayed game that the public may now have. No fact that could still be rolled back may be pending.
    pub fn release_delayed(&mut self, now: Millis) -> Vec<Message> {
        self.delayed.as_mut().map(|delayed| delayed.release(&self.play, now)).unwrap_or_default()
    }

    pub(super) fn next_release(&self) -> Option<Millis> {
        self.delayed.as_ref()?.due(&self.play)
    }

    /// Unix time.
    pub fn created_at(&self) -> Millis {
        self.play.stamp(0).map_or(0, |stamp| stamp.at)
    }

    /// Two nodes' readings of the time differ a little. But what was said before a move, and what after it, is told
    /// by stamps: so they must be in the order in which things happened.
    pub fn in_order(&self, stamp: Stamp) -> Stamp {
        let talk =
            [self.rooms.white.last_stamp(), self.rooms.black.last_stamp(), self.commentary.last_stamp()];
        let earliest =
            talk.into_iter().flatten().map(|said| said.at).fold(self.play.updated_at + 1, Millis::max);
        let uptime = self.play.last_stamp().map_or(stamp.uptime, |last| last.uptime.max(stamp.uptime));
        Stamp { at: stamp.at.max(earliest), uptime, ..stamp }
    }
}

impl LogSet for GameState {
    fn logs(&self) -> Vec<&dyn AnyLog> {
        let mut logs: Vec<&dyn AnyLog> =
            vec![&self.play, &self.rooms.white, &self.rooms.black, &self.commentary, &self.arbiter];
        logs.extend(self.access.as_ref().map(|log| log as &dyn AnyLog));
        logs
    }

    fn logs_mut(&mut self) -> Vec<&mut dyn AnyLog> {
        let BySide { white, black } = &mut self.rooms;
        let mut logs: Vec<&mut dyn AnyLog> =
            vec![&mut self.play, white, black, &mut self.commentary, &mut self.arbiter];
        logs.extend(self.access.as_mut().map(|log| log as &mut dyn AnyLog));
        logs
    }
}
