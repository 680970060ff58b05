//! What is known only while people are here: who has been heard from, where they look, and what they have drawn.

mod roll;

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use branchess_protocol::{Drawing, Gaze, SeatId, Shape, Spot};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

pub(super) use self::roll::Roll;

/// Someone who has been silent for this long is away. An open page is never silent, since it answers pings.
const AWAY: Duration = Duration::from_secs(30);
/// How many positions one person's drawings are kept for.
const DRAWINGS: usize = 16;

/// The signs of life on one socket, shared between it and its game.
#[derive(Clone)]
pub(crate) struct Vitals(Arc<Mutex<Signs>>);

#[derive(Clone, Copy)]
pub(crate) struct Signs {
    pub(crate) heard: Instant,
    /// The round trip, as last measured.
    pub(crate) lag: Millis,
}

impl Vitals {
    pub(crate) fn new() -> Vitals {
        Vitals(Arc::new(Mutex::new(Signs { heard: Instant::now(), lag: 0 })))
    }

    pub(crate) fn signs(&self) -> MutexGuard<'_, Signs> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a member shows their team, and nobody stores.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mark {
    Look(SeatId, Gaze),
    Draw(SeatId, Spot, Vec<Shape>),
}

pub(super) struct Presence {
    /// Stands for everyone not heard from since, so that a restart makes nobody away.
    loaded: Instant,
    /// On any node.
    heard: HashMap<SeatId, Instant>,
    heard_here: HashMap<SeatId, Instant>,
    /// Those who have had a socket, whose silence therefore means something.
    wired: HashSet<SeatId>,
    /// The seated sockets on this node.
    here: Vec<(SeatId, Signs)>,
    /// Those on each other node, and when it last said so.
    elsewhere: HashMap<u64, (Instant, Vec<(SeatId, Signs)>)>,
    pub(super) gazes: HashMap<SeatId, Gaze>,
    /// The oldest first.
    pub(super) drawings: Vec<Drawing>,
}

impl Presence {
    pub(super) fn new() -> Presence {
        Presence {
            loaded: Instant::now(),
            heard: HashMap::new(),
            heard_here: HashMap::new(),
            wired: HashSet::new(),
            here: Vec::new(),
            elsewhere: HashMap::new(),
            gazes: HashMap::new(),
            drawings: Vec::new(),
        }
    }

    pub(super) fn hear(&mut self, seat: SeatId, at: Instant) {
        note(&mut self.heard, seat, at);
        note(&mut self.heard_here, seat, at);
    }

    pub(super) fn first_hand(&self) -> Vec<SeatId> {
        self.heard_here.iter().filter(|(_, at)| at.elapsed() < AWAY).map(|(&seat, _)| seat).collect()
    }

    pub(super) fn hear_socket(&mut self, seat: SeatId, at: Instant) {
        self.wired.insert(seat);
        self.hear(seat, at);
    }

    pub(super) fn set_sockets(&mut self, open: impl Iterator<Item = (SeatId, Signs)>) {
        self.here.clear();
        self.here.extend(open);
    }

    /// The seated sockets on every node.
    pub(super) fn sockets(&self) -> impl Iterator<Item = (SeatId, Signs)> {
        self.here.iter().chain(self.elsewhere.values().flat_map(|(_, sockets)| sockets)).copied()
    }

    /// How long nothing has come from any of `seats`; `None` if none of them has had a socket.
    pub(super) fn silence(&self, seats: &[SeatId]) -> Option<Duration> {
        let latest = seats.iter().filter_map(|seat| self.heard.get(seat)).max()?;
        seats.iter().any(|seat| self.wired.contains(seat)).then(|| latest.elapsed())
    }

    /// When `seat` will be away unless it is heard from; `None` if it is away already.
    pub(super) fn present_until(&self, seat: SeatId) -> Option<Instant> {
        Some(*self.heard.get(&seat).unwrap_or(&self.loaded) + AWAY).filter(|&until| until > Instant::now())
    }

    pub(super) fn draw(&mut self, drawing: Drawing) {
        let seat = drawing.seat;
        self.drawings.retain(|old| (old.seat, &old.spot) != (seat, &drawing.spot));
        if self.drawings.iter().filter(|old| old.seat == seat).count() >= DRAWINGS {
            self.drawings.extract_if(.., |old| old.seat == seat).next();
        }
        self.drawings.extend((!drawing.shapes.is_empty()).then_some(drawing));
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        let looks = self.gazes.iter().map(|(&seat, gaze)| Mark::Look(seat, gaze.clone()));
        looks.chain(
            self.drawings
                .iter()
                .map(|drawn| Mark::Draw(drawn.seat, drawn.spot.clone(), drawn.shapes.clone())),
        )
    }
}

fn note(heard: &mut HashMap<SeatId, Instant>, seat: SeatId, at: Instant) {
    let latest = heard.entry(seat).or_insert(at);
    *latest = at.max(*latest);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn thirty_seconds_of_silence_make_a_person_away() {
        let (mut presence, quiet, talking) = (Presence::new(), SeatId(1), SeatId(2));
        tokio::time::advance(Duration::from_secs(29)).await;
        presence.hear(talking, Instant::now());
        assert!(presence.present_until(quiet).is_some());

        tokio::time::advance(Duration::from_secs(1)).await;
        assert!(presence.present_until(quiet).is_none() && presence.present_until(talking).is_some());
    }
}
