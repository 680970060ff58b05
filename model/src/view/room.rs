//! The private messages of a game: its rooms and the arbiter's log.

use branchess_protocol::{AnalysisBoard, InviteKind, Message, Notice, Problem, RoomView, SeatId};
use branchess_rules::{BySide, Side};

use super::absence;
use crate::{
    access::Digest,
    context::Context,
    game::{GameNews, GameScope, Seat, turn_decision},
    room::{RoomNews, blind},
};

/// How much of a room's chat a person gets on arrival.
const CHAT_HISTORY: usize = 500;

/// Which rooms someone sees: a team its own, the audience and the arbiter both, and an applicant neither.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rooms {
    pub(super) seat: SeatId,
    sides: BySide<bool>,
    is_arbiter: bool,
}

/// Whom a private message is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Room(Side),
    /// Everyone who sees a room at all.
    AnyRoom,
    Arbiters,
    /// On all their devices.
    Person(SeatId),
}

impl Rooms {
    pub fn of(game: GameScope, token: &Digest) -> Result<Rooms, Problem> {
        game.holder(token).map(Rooms::of_seat)
    }

    fn of_seat(viewer: Seat) -> Rooms {
        let sides = BySide::from_fn(|side| viewer.kind.side().is_none() || viewer.side() == Some(side));
        Rooms { seat: viewer.seat, sides, is_arbiter: viewer.kind == InviteKind::Arbiter }
    }

    pub fn are_among(self, readers: Readers) -> bool {
        match readers {
            Readers::Room(side) => self.sides[side],
            Readers::AnyRoom => self.sides.white || self.sides.black,
            Readers::Arbiters => self.is_arbiter,
            Readers::Person(seat) => self.seat == seat,
        }
    }

    /// In a blind vote each of the team has a view of their own. `None` for someone who gets the whole.
    pub fn own_view(self, room: &RoomView) -> Option<RoomView> {
        (room.blind_vote.is_some() && !self.sides[!room.side]).then(|| blind::seen_by(room, self.seat))
    }
}

fn readers_of(notice: &Notice) -> Readers {
    notice.side.map_or(Readers::AnyRoom, Readers::Room)
}

/// The room in which someone's looks and drawings are shown.
pub fn side_of(game: GameScope, seat: SeatId) -> Option<Side> {
    game.seat(seat).ok()?.side()
}

/// All that there is in some rooms, after the arbiter's log. `marks` gives a side's looks and drawings.
pub fn history(
    game: GameScope,
    rooms: Rooms,
    marks: impl Fn(Side) -> Vec<Message>,
    context: &Context,
) -> Vec<Message> {
    let notices = game.arbiter.notices.iter().filter(|notice| rooms.are_among(readers_of(notice)));
    let mut messages: Vec<Message> = notices.cloned().map(Message::Notice).collect();
    for side in Side::BOTH.into_iter().filter(|&side| rooms.sides[side]) {
        let room = &game.rooms[side];
        let chat = &room.chat[room.chat.len().saturating_sub(CHAT_HISTORY)..];
        messages.extend(chat.iter().cloned().map(Message::Chat));
        messages.extend(analysis(game, side).into_iter().map(Message::Analysis));
        let whole = decision(game, side, context);
        let room = Box::new(rooms.own_view(&whole).unwrap_or(whole));
        messages.push(Message::Room { now: context.stamp.uptime, room });
        messages.extend(marks(side));
    }
    messages.extend(absence::seen(game, rooms.seat));
    messages
}

/// The private messages that follow from stored facts. A team's [`decision`] and [`analysis`] are compared with what was
/// last sent instead.
pub fn news<'a>(game: GameScope<'a>, news: &'a GameNews) -> impl Iterator<Item = (Readers, Message)> {
    let notices = news.notices.iter().map(|notice| (readers_of(notice), Message::Notice(notice.clone())));
    let rooms = Side::BOTH.into_iter().flat_map(move |side| {
        let room = &game.state.rooms[side];
        news.rooms[side].iter().filter_map(move |news| match *news {
            RoomNews::Chat(line) => Some((Readers::Room(side), Message::Chat(room.chat.get(line)?.clone()))),
            RoomNews::Seen(seat) => Some((Readers::Person(seat), absence::seen(game, seat)?)),
            RoomNews::Analysis | RoomNews::Decision | RoomNews::Reminded(_) => None,
        })
    });
    notices.chain(rooms)
}

pub fn analysis(game: GameScope, side: Side) -> Vec<AnalysisBoard> {
    game.rooms[side].analysis.boards(side)
}

/// Whether a team's [`analysis`] may have changed.
pub fn has_analysed(news: &GameNews, side: Side) -> bool {
    news.rooms[side].iter().any(|news| matches!(news, RoomNews::Analysis))
}

/// Where a team's decision stands. It goes out through [`Rooms::own_view`].
pub fn decision(game: GameScope, side: Side, context: &Context) -> RoomView {
    turn_decision(game, side, context).view()
}
