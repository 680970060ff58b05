//! Who is in a game, who may know of whom, and what has changed in that.

use std::collections::{BTreeSet, HashMap};

use branchess_protocol::{InviteKind, Message, Person, Problem, SeatId, SeatsView};

use super::{
    game::invites_of,
    room::{Readers, Rooms},
};
use crate::{
    access::Digest,
    context::Context,
    game::{GameScope, Seat},
};

/// Only arbiters are told of more, so that what one person is sent does not grow with the audience.
const AUDIENCE_LISTED: usize = 10;

/// In order of joining, each with those who may know of them besides themselves.
#[derive(Default)]
pub struct People(Vec<(Person, Readers)>);

/// A message about one person.
pub struct PersonNews {
    pub message: Message,
    seat: SeatId,
    knew: Option<Readers>,
    knows: Option<Readers>,
    has_changed: bool,
}

/// Those who are connected and not away.
pub fn online(context: &Context) -> BTreeSet<SeatId> {
    let attendance = &context.attendance;
    let connected = attendance.contacts.iter().filter(|(_, contact)| contact.socket.is_some());
    connected.map(|(&seat, _)| seat).filter(|&seat| attendance.is_present(seat)).collect()
}

impl People {
    /// Everyone in the rooms or waiting to be let into them, and everyone who looks into them from outside.
    pub fn of(game: GameScope, online: &BTreeSet<SeatId>) -> People {
        // An event's audience is at all its games, and is listed at those that it is looking at.
        let is_listed_whole = |kind| kind != InviteKind::Audience || !game.is_in_an_event();
        let listed = InviteKind::ALL
            .into_iter()
            .filter(|&kind| is_listed_whole(kind))
            .flat_map(|kind| game.seats(kind));
        let looking =
            online.iter().filter_map(|&seat| game.seat(seat).ok()).filter(|seat| !is_listed_whole(seat.kind));
        let mut seats: Vec<Seat> = listed.chain(looking).collect();
        seats.sort_by_key(|seat| seat.order);

        let mut audience = 0;
        let people = seats.into_iter().map(|seat| {
            audience += usize::from(seat.kind == InviteKind::Audience);
            let readers = match seat.kind.side() {
                Some(side) => Readers::Room(side),
                None if seat.kind == InviteKind::Audience && audience > AUDIENCE_LISTED => Readers::Arbiters,
                None => Readers::AnyRoom,
            };
            (person(game, seat, online.contains(&seat.seat)), readers)
        });
        People(people.collect())
    }

    /// Whether there are some of whom only arbiters are told.
    pub fn has_more_audience(&self) -> bool {
        self.0.iter().any(|&(_, readers)| readers == Readers::Arbiters)
    }

    pub fn known_to(&self, viewer: Rooms) -> Vec<Person> {
        let known = self
            .0
            .iter()
            .filter(|(person, readers)| person.seat == viewer.seat || viewer.are_among(*readers));
        known.map(|(person, _)| person.clone()).collect()
    }

    pub fn news_since(&self, before: &People) -> Vec<PersonNews> {
        let mut old: HashMap<SeatId, &(Person, Readers)> =
            before.0.iter().map(|entry| (entry.0.seat, entry)).collect();
        let mut news = Vec::new();
        for (person, readers) in &self.0 {
            let (seat, knows, was) = (person.seat, Some(*readers), old.remove(&person.seat));
            let (knew, has_changed) = (was.map(|was| was.1), was.is_none_or(|was| was.0 != *person));
            let about = |message| PersonNews { message, seat, knew, knows, has_changed };
            if has_changed || knew != knows {
                news.push(about(Message::Person(person.clone())));
            }
            if knew.is_some() && knew != knows {
                news.push(about(Message::Left { seat }));
            }
        }
        news.extend(old.into_iter().map(|(seat, &(_, readers))| PersonNews {
            message: Message::Left { seat },
            seat,
            knew: Some(readers),
            knows: None,
            has_changed: true,
        }));
        news
    }
}

impl PersonNews {
    pub fn is_for(&self, viewer: Rooms) -> bool {
        let includes = |readers: Option<Readers>| {
            viewer.seat == self.seat || readers.is_some_and(|readers| viewer.are_among(readers))
        };
        match self.message {
            Message::Left { .. } => includes(self.knew) && !includes(self.knows),
            _ => includes(self.knows) && (self.has_changed || !includes(self.knew)),
        }
    }
}

/// A viewer's own part of the `seats` message. Its `people` are left for the caller to fill.
pub fn seats(game: GameScope, token: &Digest, has_more_audience: bool) -> Result<SeatsView, Problem> {
    let viewer = game.holder(token)?;
    let team = viewer.team().and_then(|team| game.access.team(team).ok());
    Ok(SeatsView {
        you: viewer.seat,
        people: Vec::new(),
        more_audience: has_more_audience && !viewer.is_applicant() && viewer.kind != InviteKind::Arbiter,
        invites: invites_of(game, viewer),
        closed: team.is_some_and(|team| team.closed),
        asks_for_people: team.is_some_and(|team| team.asks_for_people),
        may_delete: game.may_delete(viewer).is_ok(),
    })
}

fn person(game: GameScope, seat: Seat, online: bool) -> Person {
    let team = seat.team().and_then(|team| game.access.team(team).ok());
    Person {
        seat: seat.seat,
        name: seat.author().to_string(),
        role: game.role(seat),
        side: seat.kind.side(),
        online,
        number: seat.number,
        muted: seat.muted,
        program: seat.credentials.program,
        deputy: team.is_some_and(|team| team.deputy == Some(seat.seat)),
    }
}
