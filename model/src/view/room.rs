//! The private messages of a game: its rooms, its people, and the arbiter's log.

use std::collections::BTreeSet;

use branchess_protocol::{InviteKind, Message, Notice, Person, Problem, RoomView, SeatId, SeatsView};
use branchess_rules::{BySide, Side};

use super::game::invites_of;
use crate::{
    access::Digest,
    context::Context,
    game::{GameNews, GameScope, Seat, turn_decision},
    room::RoomNews,
};

/// How much of a room's chat a person gets on arrival.
const CHAT_HISTORY: usize = 500;

/// Which rooms someone sees: a team its own, the audience and the arbiter both, and an applicant neither.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rooms(BySide<bool>);

/// Whom a private message is for.
#[derive(Debug, Clone, Copy)]
pub enum Readers {
    Room(Side),
    /// Everyone who sees a room at all.
    AnyRoom,
}

impl Rooms {
    pub fn of(game: GameScope, token: &Digest) -> Result<Rooms, Problem> {
        game.holder(token).map(Rooms::of_seat)
    }

    fn of_seat(viewer: Seat) -> Rooms {
        Rooms(BySide::from_fn(|side| viewer.kind.side().is_none() || viewer.side() == Some(side)))
    }

    pub fn are_among(self, readers: Readers) -> bool {
        match readers {
            Readers::Room(side) => self.0[side],
            Readers::AnyRoom => self.0.white || self.0.black,
        }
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
    for side in Side::BOTH.into_iter().filter(|&side| rooms.0[side]) {
        let room = &game.rooms[side];
        let chat = &room.chat[room.chat.len().saturating_sub(CHAT_HISTORY)..];
        messages.extend(chat.iter().cloned().map(Message::Chat));
        messages.extend(room.analysis.values().cloned().map(Message::Analysis));
        messages
            .push(Message::Room { now: context.stamp.uptime, room: Box::new(decision(game, side, context)) });
        messages.extend(marks(side));
    }
    messages
}

/// The private messages that follow from stored facts. A team's [`decision`] is sent whenever it differs instead.
pub fn news<'a>(game: GameScope<'a>, news: &'a GameNews) -> impl Iterator<Item = (Readers, Message)> {
    let notices = news.notices.iter().map(|notice| (readers_of(notice), Message::Notice(notice.clone())));
    let rooms = Side::BOTH.into_iter().flat_map(move |side| {
        let room = &game.state.rooms[side];
        let messages = news.rooms[side].iter().filter_map(|news| match *news {
            RoomNews::Chat(line) => room.chat.get(line).cloned().map(Message::Chat),
            RoomNews::Analysis(board) => room.analysis.get(&board).cloned().map(Message::Analysis),
            RoomNews::Decision => None,
        });
        messages.map(move |message| (Readers::Room(side), message))
    });
    notices.chain(rooms)
}

/// Where a team's decision stands, for those in its room.
pub fn decision(game: GameScope, side: Side, context: &Context) -> RoomView {
    turn_decision(game, side, context).view()
}

/// Those who are connected and not away.
pub fn online(context: &Context) -> BTreeSet<SeatId> {
    let attendance = &context.attendance;
    let connected = attendance.contacts.keys().copied().filter(|&seat| attendance.socket(seat).is_some());
    connected.filter(|&seat| attendance.is_present(seat)).collect()
}

/// Everyone in the viewer's rooms or waiting to be let into them, and everyone who looks into them from outside.
pub fn seats(game: GameScope, token: &Digest, online: &BTreeSet<SeatId>) -> Result<SeatsView, Problem> {
    let viewer = game.holder(token)?;
    let is_shown = |seat: &Seat| match seat.kind.side() {
        _ if seat.seat == viewer.seat => true,
        Some(side) => Rooms::of_seat(viewer).0[side],
        None => !viewer.is_applicant(),
    };
    // An event's audience is at all its games, and is listed at those that it is looking at.
    let is_listed_whole = |kind| kind != InviteKind::Audience || !game.is_in_an_event();
    let listed =
        InviteKind::ALL.into_iter().filter(|&kind| is_listed_whole(kind)).flat_map(|kind| game.seats(kind));
    let looking = online
        .iter()
        .filter(|&&seat| seat != viewer.seat)
        .filter_map(|&seat| game.seat(seat).ok())
        .chain([viewer]);
    let mut shown: Vec<Seat> =
        listed.chain(looking.filter(|seat| !is_listed_whole(seat.kind))).filter(is_shown).collect();
    shown.sort_by_key(|seat| seat.order);
    let team = |seat: &Seat| game.access.team(seat.team()?).ok();
    let people = shown.into_iter().map(|seat| Person {
        seat: seat.seat,
        name: seat.author().to_string(),
        role: game.role(seat),
        side: seat.kind.side(),
        online: online.contains(&seat.seat),
        number: seat.number,
        muted: seat.muted,
        deputy: team(&seat).is_some_and(|team| team.deputy == Some(seat.seat)),
    });
    let closed = team(&viewer).is_some_and(|team| team.closed);
    Ok(SeatsView { you: viewer.seat, people: people.collect(), invites: invites_of(game, viewer), closed })
}
