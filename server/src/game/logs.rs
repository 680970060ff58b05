//! A game's six logs, read and written together.

use std::collections::HashMap;

use branchess_protocol::{Fault, GameId, Message, Notice, Phase, Problem, Procedure, Setup};
use branchess_rules::{BySide, Millis, Refusal, Side};

use super::{
    booth::Booth,
    delay::Delayed,
    notices::Notices,
    play::{Play, PlayFact},
    referee::Moment,
    seats::Seats,
    view,
};
use crate::{
    store::{Append, Damage, GameRow, Log, Shelf, Stamp, Stamped, Store, StoreError, Write},
    team::{Change, Room},
};

pub(super) struct Logs {
    pub(super) play: Log<Play>,
    pub(super) seats: Log<Seats>,
    pub(super) rooms: BySide<Log<Room>>,
    pub(super) booth: Log<Booth>,
    pub(super) notices: Log<Notices>,
    pub(super) delayed: Option<Delayed>,
    /// The public has been shown more than the game's stored row says.
    pub(super) row_is_stale: bool,
    /// A rematch to be created, or the match's next game to be called, in the same write as the pending facts.
    pub(super) next_game: Option<Box<Logs>>,
}

/// What listeners are to be told, now that it is stored.
pub(super) struct News {
    pub(super) public: Vec<Message>,
    pub(super) seats_changed: bool,
    pub(super) notices: Vec<Notice>,
    pub(super) rooms: BySide<Vec<Change>>,
}

impl Logs {
    /// Empty logs for a game that starts from `setup`.
    pub(super) fn new(id: GameId, setup: Setup) -> Result<Logs, Refusal> {
        let room = |side: Side| format!("game/{id}/{}", side.to_string().to_lowercase());
        let procedure = Procedure { mode: setup.mode.unwrap_or_default(), ..Procedure::default() };
        let play = Play::new(id, setup)?;
        Ok(Logs {
            delayed: Delayed::of(&play),
            row_is_stale: false,
            play: Log::new(play_log(id), play),
            booth: Log::new(format!("game/{id}/booth"), Booth::default()),
            notices: Log::new(format!("game/{id}/notices"), Notices::default()),
            seats: Log::new(seats_log(id), Seats::default()),
            rooms: BySide::from_fn(|side| Log::new(room(side), Room::new(side, procedure))),
            next_game: None,
        })
    }

    pub(super) async fn load(store: &Store, id: GameId) -> Result<(Logs, News), Problem> {
        let [entries] = store.read([(&play_log(id), 0)]).await?;
        let first = entries.first().ok_or_else(no_such_game)?;
        let mut logs = Logs::starting_with(id, first).map_err(|cause| damaged(&cause))?;
        let news = logs.catch_up(store).await?;
        Ok((logs, news))
    }

    /// From entries by the name of their log, which it takes. All of it is pending.
    pub(super) fn restore(id: GameId, archive: &mut HashMap<String, Vec<String>>) -> Result<Logs, String> {
        let first = archive.get(&play_log(id)).and_then(|entries| entries.first());
        let mut logs = Logs::starting_with(id, first.map_or("", String::as_str))?;
        let entries = logs.heads().map(|(name, _)| archive.remove(name).unwrap_or_default());
        logs.read(&entries).map_err(|damage| damage.to_string())?;
        Ok(logs)
    }

    fn starting_with(id: GameId, first: &str) -> Result<Logs, String> {
        match serde_json::from_str(first) {
            Ok(Stamped { fact: PlayFact::Created(setup), .. }) => {
                Logs::new(id, setup).map_err(|refusal| refusal.to_string())
            }
            _ => Err(format!("the first entry of {} is not the game's creation", play_log(id))),
        }
    }

    /// Reads whatever the store has beyond what is known here.
    pub(super) async fn catch_up(&mut self, store: &Store) -> Result<News, Problem> {
        let entries = store.read(self.heads()).await?;
        self.read(&entries).inspect_err(|_| self.roll_back()).map_err(|damage| damaged(&damage))?;
        Ok(self.confirm())
    }

    /// Takes in another node's write. `None`, having changed nothing, if it does not follow on what is known here.
    pub(super) fn take_in(&mut self, appends: &[Append]) -> Option<News> {
        let mut entries = [const { Vec::new() }; 6];
        for (fresh, (log, known)) in entries.iter_mut().zip(self.heads()) {
            for append in appends.iter().filter(|append| append.log == log) {
                let repeated = (known + fresh.len()).checked_sub(append.len)?;
                fresh.extend(append.entries.iter().skip(repeated).cloned());
            }
        }
        self.read(&entries).inspect_err(|_| self.roll_back()).ok()?;
        Some(self.confirm())
    }

    /// Two nodes' readings of the time differ a little. But what was said before a move, and what after it, is told
    /// by stamps: so they must be in the order in which things happened.
    pub(super) fn in_order(&self, stamp: Stamp) -> Stamp {
        let talk = [self.rooms.white.last_stamp(), self.rooms.black.last_stamp(), self.booth.last_stamp()];
        let earliest =
            talk.into_iter().flatten().map(|said| said.at).fold(self.play.updated_at + 1, Millis::max);
        let uptime = self.play.last_stamp().map_or(stamp.uptime, |last| last.uptime.max(stamp.uptime));
        Stamp { at: stamp.at.max(earliest), uptime, ..stamp }
    }

    /// How many entries are stored, in all.
    pub(super) fn len(&self) -> usize {
        self.heads().iter().map(|(_, len)| len).sum()
    }

    fn heads(&self) -> [(&str, usize); 6] {
        [
            self.play.head(),
            self.seats.head(),
            self.rooms.white.head(),
            self.rooms.black.head(),
            self.booth.head(),
            self.notices.head(),
        ]
    }

    fn read(&mut self, [play, seats, white, black, booth, notices]: &[Vec<String>; 6]) -> Result<(), Damage> {
        self.play.read(play)?;
        self.seats.read(seats)?;
        self.rooms.white.read(white)?;
        self.rooms.black.read(black)?;
        self.booth.read(booth)?;
        self.notices.read(notices)
    }

    /// The game as those without a seat see it.
    pub(super) fn public(&self) -> &Play {
        self.delayed.as_ref().map_or(&self.play, |delayed| &delayed.play)
    }

    /// The events of a delayed game that the public may now have.
    pub(super) fn air(&mut self, now: Millis) -> Vec<Message> {
        let events = self.delayed.as_mut().map(|delayed| delayed.air(&self.play, now)).unwrap_or_default();
        self.row_is_stale |= !events.is_empty();
        events
    }

    /// The write that stores the pending facts, if there are any.
    pub(super) fn pending(&self, moment: &Moment) -> Option<Write> {
        let appends = [
            self.play.pending(),
            self.seats.pending(),
            self.rooms.white.pending(),
            self.rooms.black.pending(),
            self.booth.pending(),
            self.notices.pending(),
        ];
        if !self.row_is_stale && appends.iter().all(|append| append.entries.is_empty()) {
            return None;
        }
        let mut write = self.next_game.as_ref().and_then(|next| next.pending(moment)).unwrap_or_default();
        write.appends.extend(appends);
        write.games.push(self.row(moment));
        Some(write)
    }

    pub(super) fn confirm(&mut self) -> News {
        self.next_game = None;
        self.booth.confirm();
        News {
            public: self.play.confirm(),
            notices: self.notices.confirm(),
            seats_changed: !self.seats.confirm().is_empty(),
            rooms: BySide::from_fn(|side| self.rooms[side].confirm()),
        }
    }

    pub(super) fn roll_back(&mut self) {
        self.next_game = None;
        self.play.roll_back();
        self.seats.roll_back();
        self.rooms.white.roll_back();
        self.rooms.black.roll_back();
        self.booth.roll_back();
        self.notices.roll_back();
    }

    fn row(&self, moment: &Moment) -> GameRow {
        let public = self.public();
        let announced = self.delayed.as_ref().is_none_or(Delayed::is_announced);
        let shelf = match public.phase() {
            Phase::Waiting | Phase::Playing | Phase::Paused => Some(Shelf::Live),
            Phase::Over => Some(Shelf::Recent),
            Phase::Aborted => None,
        };
        GameRow {
            id: self.play.id.to_string(),
            shelf: shelf.filter(|_| public.setup.listed && announced && !public.queued),
            updated_at: public.updated_at,
            due: self.play.computer_to_move().map(|_| 0).or(self.due(moment)),
            summary: serde_json::to_string(&view::summary(public)).expect("a summary has a JSON form"),
            fixture: self.fixture(),
        }
    }
}

pub(super) fn play_log(id: GameId) -> String {
    format!("game/{id}")
}

pub(super) fn game_of(log: &str) -> Option<GameId> {
    log.strip_prefix("game/")?.split('/').next()?.parse().ok()
}

pub(super) fn seats_log(id: GameId) -> String {
    format!("game/{id}/seats")
}

pub(crate) fn no_such_game() -> Problem {
    Fault::NotFound.because("There is no such game on this server. Check the link.")
}

pub(super) fn damaged(cause: &dyn std::fmt::Display) -> Problem {
    tracing::error!(%cause, "a stored game cannot be read");
    Fault::Unavailable.because("This game's stored log cannot be read. The server's own log says why.")
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        const FULL: &str = "The server's disk is full, so that was not saved. Nothing else is lost: try again once there is room.";
        const SILENT: &str =
            "The server's database is not answering. All that was saved is safe: try again shortly.";
        if !matches!(error, StoreError::Away) {
            tracing::error!(%error, "the database failed");
        }
        Fault::Unavailable.because(if error.is_full() { FULL } else { SILENT })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(at: Millis) -> Stamp {
        Stamp { at, uptime: at, by: None }
    }

    #[test]
    fn a_node_that_is_behind_stamps_nothing_before_the_last_move() {
        let mut logs = Logs::exhibition(1, at(1_000)).unwrap();
        logs.confirm();
        assert_eq!([998, 1_000, 1_005].map(|now| logs.in_order(at(now)).at), [1_001, 1_001, 1_005]);
        assert_eq!(logs.in_order(at(998)).uptime, 1_000);
    }

    #[test]
    fn news_is_taken_in_once_and_not_across_a_gap() {
        let mut writer = Logs::exhibition(1, at(0)).unwrap();
        let mut reader = Logs::new(writer.play.id, writer.play.setup.clone()).unwrap();
        let first = [writer.play.pending()];
        writer.confirm();
        writer.play.push(at(1), PlayFact::Aborted).unwrap();
        let second = [writer.play.pending()];

        let told =
            [&second, &first, &first, &second].map(|news| reader.take_in(news).map(|news| news.public.len()));
        assert_eq!(told, [None, Some(1), Some(0), Some(1)]);
    }
}
