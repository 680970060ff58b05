//! All that a decision depends on besides the logs.

use std::collections::HashMap;

use branchess_protocol::{Mode, SeatId, Tally};
use branchess_rules::Millis;

use crate::log::Stamp;

/// Someone who has been silent for this long is away. A running page is never silent for so long.
pub const AWAY_MS: Millis = 30_000;

#[derive(Debug, Clone)]
pub struct Context {
    /// The present, by nobody.
    pub stamp: Stamp,
    /// For how long the command, if it is a turn, has waited in the server. That is nobody's thinking time.
    pub waited_ms: Millis,
    pub attendance: Attendance,
    pub last_outage: Option<Outage>,
    pub votes: CrowdVotes,
    /// The highest level that the computer would play a new game at.
    pub computer_levels: u8,
    /// Gives 128 bits that nobody can guess.
    pub random: fn() -> u128,
}

/// What is known of a crowd's votes.
#[derive(Debug, Clone, Default)]
pub struct CrowdVotes {
    pub tally: Option<Tally>,
    /// For how long after the vote has closed others may still arrive, from other nodes.
    pub settling_ms: Millis,
}

/// The end of a time in which no server was running, or none was awake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outage {
    /// Where the uptime stood throughout. Every later stamp is beyond it.
    pub uptime: Millis,
    /// Unix time.
    pub ended_at: Millis,
}

/// Who has been heard from, in one game or in a whole event.
#[derive(Debug, Clone, Default)]
pub struct Attendance {
    pub contacts: HashMap<SeatId, Contact>,
    /// For how long anyone has been listening. It stands for the silence of those who have not been heard, so
    /// that a restart makes nobody away.
    pub listening_ms: Millis,
    /// Set while news of other nodes is missing: those whom this node has heard itself.
    pub first_hand: Option<Vec<SeatId>>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Contact {
    pub silent_ms: Millis,
    /// Only then does silence mean a lost connection.
    pub has_had_socket: bool,
    /// Set while they have one open.
    pub socket: Option<SocketContact>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct SocketContact {
    pub silent_ms: Millis,
    /// The round trip.
    pub lag_ms: Millis,
}

impl Attendance {
    pub fn is_present(&self, seat: SeatId) -> bool {
        self.contacts.get(&seat).map_or(self.listening_ms, |contact| contact.silent_ms) < AWAY_MS
    }

    /// Counts people as heard when they were last heard anywhere.
    pub fn add(&mut self, elsewhere: Attendance) {
        for (seat, contact) in elsewhere.contacts {
            let known = self
                .contacts
                .entry(seat)
                .or_insert(Contact { silent_ms: self.listening_ms, ..Contact::default() });
            known.silent_ms = known.silent_ms.min(contact.silent_ms);
        }
    }

    /// How soon the next person will be away unless they are heard.
    pub fn next_absence_ms(&self) -> Option<Millis> {
        let silences = self.contacts.values().map(|contact| contact.silent_ms).chain([self.listening_ms]);
        silences.filter(|&silent| silent < AWAY_MS).map(|silent| AWAY_MS - silent).min()
    }

    pub(crate) fn socket(&self, seat: SeatId) -> Option<SocketContact> {
        self.contacts.get(&seat)?.socket
    }

    /// How long ago any of `seats` was last heard.
    pub(crate) fn last_heard_ms(&self, seats: &[SeatId]) -> Option<Millis> {
        seats.iter().filter_map(|seat| self.contacts.get(seat)).map(|contact| contact.silent_ms).min()
    }

    /// The same, if one of them has had a socket.
    pub(crate) fn silence_ms(&self, seats: &[SeatId]) -> Option<Millis> {
        let has_had_socket = |seat| self.contacts.get(seat).is_some_and(|contact| contact.has_had_socket);
        self.last_heard_ms(seats).filter(|_| seats.iter().any(has_had_socket))
    }
}

/// The members of a team who can act, and which of them are there.
pub(crate) struct Lineup {
    /// In order of joining.
    pub(crate) members: Vec<SeatId>,
    /// The members who are not away.
    pub(crate) present: Vec<SeatId>,
    /// Where other nodes may know better who is present: those whom this one has heard itself.
    pub(crate) first_hand: Option<Vec<SeatId>>,
    pub(crate) captain: Option<SeatId>,
    pub(crate) deputy: Option<SeatId>,
}

impl Lineup {
    /// The captain if present, else the deputy if present, else the longest-standing member who is.
    pub(crate) fn lead(&self) -> Option<SeatId> {
        let named =
            [self.captain, self.deputy].into_iter().flatten().find(|seat| self.present.contains(seat));
        named.or(self.present.first().copied()).or(self.captain)
    }

    /// Who may send the team's turn.
    pub(crate) fn senders(&self, mode: Mode) -> Vec<SeatId> {
        if mode == Mode::Anyone { self.members.clone() } else { self.lead().into_iter().collect() }
    }
}
