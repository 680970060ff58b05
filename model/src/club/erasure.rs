//! Taking one person out of what has been stored. It is the one change to entries that have been written: each keeps
//! its place and its meaning for the game, and loses the name and the words.

use std::collections::HashSet;

use branchess_protocol::SeatId;
use serde_json::{Map, Value};

use super::ClubState;
use crate::{
    access::Person,
    event::EventState,
    names::{without_name, words},
    text,
};

/// Stands for a name or a message, in any language.
const ERASED: &str = "—";
/// Facts that hold a game's or an event's own name and moves, and nobody's words.
const IMPERSONAL: [&str; 3] = ["created", "opening", "study"];

/// One person, as the logs of one club or one event know them.
#[derive(Clone, Default)]
pub struct Erasure {
    seats: Vec<SeatId>,
    names: Vec<String>,
    /// The words of everyone else's names, in small letters.
    shared: HashSet<String>,
}

/// Also one that has been added under the member's name at the event's own desk.
pub(super) fn seats_of<'a>(
    club: &'a ClubState,
    event: &'a EventState,
    member: SeatId,
) -> impl Iterator<Item = &'a Person> {
    let name = club.member(member).map(|member| member.name.as_str()).unwrap_or_default();
    let is_named = move |seat: &Person| seat.team().is_some() && text::same_name(&seat.name, name);
    event
        .access
        .everyone()
        .filter(move |seat| seat.member.map_or_else(|| is_named(seat), |own| own == member))
}

impl Erasure {
    /// The club's own logs name a member only beside their seat.
    pub fn in_club(member: SeatId) -> Erasure {
        Erasure { seats: vec![member], ..Erasure::default() }
    }

    /// Others may have written of the member in an event that they have missed.
    pub fn in_event(club: &ClubState, event: &EventState, member: SeatId) -> Erasure {
        let seats: Vec<SeatId> = seats_of(club, event, member).map(|seat| seat.seat).collect();
        let in_the_club = club.members().map(|person| (person.seat == member, &person.name));
        let in_the_event = event.access.everyone().map(|person| (seats.contains(&person.seat), &person.name));
        let (own, others): (Vec<_>, Vec<_>) =
            in_the_club.chain(in_the_event).partition(|&(is_own, _)| is_own);
        let names = own.into_iter().map(|(_, name)| name.clone()).filter(|name| name != ERASED).collect();
        let shared = others.iter().flat_map(|(_, name)| words(name).map(str::to_lowercase)).collect();
        Erasure { seats, names, shared }
    }

    /// A log's entry or a game's report without the person, if they are in it.
    pub fn apply(&self, json: &str) -> Option<String> {
        let before: Value = serde_json::from_str(json).ok()?;
        let mut after = before.clone();
        self.erase_in(&mut after, self.is_their_seat(&before["stamp"]["by"]));
        (after != before).then(|| after.to_string())
    }

    fn is_their_seat(&self, seat: &Value) -> bool {
        self.seats.iter().any(|own| *seat == own.0)
    }

    fn is_their_name(&self, name: &Value) -> bool {
        name.as_str().is_some_and(|name| self.names.iter().any(|own| text::same_name(own, name)))
    }

    /// `is_theirs` if the person is the author of what holds `value`.
    fn erase_in(&self, value: &mut Value, is_theirs: bool) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.erase_in(item, is_theirs)),
            Value::Object(fields) => self.erase_fields(fields, is_theirs),
            _ => {}
        }
    }

    fn erase_fields(&self, fields: &mut Map<String, Value>, is_theirs: bool) {
        let has_their_seat = fields.get("seat").is_some_and(|seat| self.is_their_seat(seat));
        let is_theirs =
            is_theirs || fields.get("author").is_some_and(|author| self.is_their_name(&author["name"]));
        for (field, value) in fields.iter_mut().filter(|(field, _)| !IMPERSONAL.contains(&field.as_str())) {
            match (field.as_str(), value.as_str()) {
                ("name", Some(_)) if has_their_seat || self.is_their_name(value) => *value = ERASED.into(),
                ("push_off", _) if self.is_their_seat(&value[0]) => value[1] = ERASED.into(),
                ("voice_link", Some(_)) if is_theirs => *value = Value::Null,
                ("text" | "reason" | "endpoint" | "p256dh" | "auth", Some(_)) if is_theirs => {
                    *value = ERASED.into();
                }
                ("text" | "reason", Some(said)) => {
                    let without =
                        |said: String, name: &String| without_name(&said, name, &self.shared, ERASED);
                    *value = self.names.iter().fold(said.to_owned(), without).into();
                }
                _ => self.erase_in(value, is_theirs),
            }
        }
    }
}
