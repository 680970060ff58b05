//! Who has been heard from, in a game or in an event, on this node and on others. None of it is stored.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use branchess_model::{AWAY_MS, Attendance, Contact, SocketContact};
use branchess_protocol::SeatId;
use branchess_rules::Millis;
use tokio::time::Instant;

use crate::cluster::{Mark, PeerMessage, Peers, PresenceReport, REPORT_EVERY};

const AWAY: Duration = Duration::from_millis(AWAY_MS);
/// A node that has missed three reports is gone, and so are its sockets.
const LAPSE: Duration = REPORT_EVERY.saturating_mul(3);
/// Ages do not grow on the way. So a sign of life that seems this little later than a known one may be the same one.
const ECHO: Duration = Duration::from_millis(250);

/// The signs of life on one socket, shared between it and its game.
#[derive(Clone)]
pub(crate) struct Liveness(Arc<Mutex<Signs>>);

#[derive(Clone, Copy)]
pub(crate) struct Signs {
    pub(crate) heard: Instant,
    /// The round trip, as last measured.
    pub(crate) lag: Millis,
}

impl Liveness {
    pub(crate) fn new() -> Liveness {
        Liveness(Arc::new(Mutex::new(Signs { heard: Instant::now(), lag: 0 })))
    }

    pub(crate) fn signs(&self) -> MutexGuard<'_, Signs> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub(super) struct SeatedSocket {
    seat: SeatId,
    liveness: Liveness,
    has_left: Arc<AtomicBool>,
}

impl SeatedSocket {
    pub(super) fn new(seat: SeatId, liveness: Liveness) -> SeatedSocket {
        SeatedSocket { seat, liveness, has_left: Arc::default() }
    }

    pub(super) fn leave(&self) {
        self.has_left.store(true, Ordering::Relaxed);
    }
}

pub(super) struct Presence {
    listening_since: Instant,
    /// On any node.
    heard: HashMap<SeatId, Instant>,
    heard_here: HashMap<SeatId, Instant>,
    have_had_sockets: HashSet<SeatId>,
    sockets: Vec<SeatedSocket>,
    /// The seated sockets of each other node, and when it last said so.
    elsewhere: HashMap<u64, (Instant, Vec<(SeatId, Signs)>)>,
    peers: Option<Peers>,
    last_report: PresenceReport,
}

impl Presence {
    pub(super) fn new(peers: Option<Peers>) -> Presence {
        Presence {
            listening_since: Instant::now(),
            heard: HashMap::new(),
            heard_here: HashMap::new(),
            have_had_sockets: HashSet::new(),
            sockets: Vec::new(),
            elsewhere: HashMap::new(),
            peers,
            last_report: PresenceReport::default(),
        }
    }

    pub(super) fn hear(&mut self, seat: SeatId) {
        self.hear_at(seat, Instant::now());
    }

    pub(super) fn attach(&mut self, socket: SeatedSocket) {
        self.have_had_sockets.insert(socket.seat);
        self.sockets.push(socket);
    }

    pub(super) fn has_sockets(&self) -> bool {
        !self.sockets.is_empty()
    }

    pub(super) fn attendance(&mut self) -> Attendance {
        self.read_sockets();
        let mut attendance = self.attendance_of(self.heard.keys().copied());
        let elsewhere = self.elsewhere.values().flat_map(|(_, sockets)| sockets).copied();
        for (seat, Signs { heard, lag }) in self.own_sockets().chain(elsewhere) {
            let Some(contact) = attendance.contacts.get_mut(&seat) else { continue };
            let socket = contact.socket.get_or_insert(SocketContact { silent_ms: Millis::MAX, lag_ms: 0 });
            (socket.silent_ms, socket.lag_ms) = (socket.silent_ms.min(age(heard)), socket.lag_ms.max(lag));
        }
        let is_unsure = self.peers.as_ref().is_some_and(|peers| !peers.have_been_heard());
        let first_hand = self.heard_here.iter().filter(|(_, at)| at.elapsed() < AWAY).map(|(&seat, _)| seat);
        Attendance { first_hand: is_unsure.then(|| first_hand.collect()), ..attendance }
    }

    /// Of a few people, without their sockets.
    pub(super) fn attendance_of(&self, seats: impl IntoIterator<Item = SeatId>) -> Attendance {
        let contact = |seat| {
            let (silent_ms, has_had_socket) =
                (age(*self.heard.get(&seat)?), self.have_had_sockets.contains(&seat));
            Some((seat, Contact { silent_ms, has_had_socket, socket: None }))
        };
        let contacts = seats.into_iter().filter_map(contact).collect();
        Attendance { contacts, listening_ms: age(self.listening_since), first_hand: None }
    }

    /// `None` is the time for this node's own report.
    pub(super) fn hear_peers(&mut self, message: Option<PeerMessage>) {
        self.read_sockets();
        match message {
            Some(PeerMessage::Hello) => self.send_report(|_, _| true),
            Some(PeerMessage::Presence(report)) => self.take_in(report),
            Some(_) => {}
            None if self.peers.as_ref().is_some_and(Peers::are_out_of_reach) => self.assume_no_change(),
            None => {
                self.elsewhere.retain(|_, (told, _)| told.elapsed() < LAPSE);
                // A node with only spectators has nothing to tell.
                let has_people =
                    self.has_sockets() || self.heard_here.values().any(|at| at.elapsed() < LAPSE);
                self.send_report(|_, _| has_people);
            }
        }
    }

    /// Tells the other nodes at once if someone has come or gone.
    pub(super) fn report_changes(&mut self) {
        let seated = |report: &PresenceReport| Vec::from_iter(report.sockets.iter().map(|&(seat, ..)| seat));
        let present = |report: &PresenceReport| {
            Vec::from_iter(
                report.heard.iter().filter(|&&(_, silence, _)| silence < AWAY_MS).map(|&(seat, ..)| seat),
            )
        };
        self.send_report(|now, before| seated(now) != seated(before) || present(now) != present(before));
    }

    pub(super) fn peers(&self) -> Option<&Peers> {
        self.peers.as_ref()
    }

    pub(super) fn tell_peers(&self, mark: Mark) {
        if let Some(peers) = &self.peers {
            peers.send(&PeerMessage::Mark(mark));
        }
    }

    fn hear_at(&mut self, seat: SeatId, at: Instant) {
        for heard in [&mut self.heard, &mut self.heard_here] {
            let latest = heard.entry(seat).or_insert(at);
            *latest = at.max(*latest);
        }
    }

    fn own_sockets(&self) -> impl Iterator<Item = (SeatId, Signs)> {
        self.sockets.iter().map(|socket| (socket.seat, *socket.liveness.signs()))
    }

    /// Notes when each socket was last heard from, and forgets those that have left.
    fn read_sockets(&mut self) {
        let mut sockets = std::mem::take(&mut self.sockets);
        sockets.retain(|socket| {
            self.hear_at(socket.seat, socket.liveness.signs().heard);
            !socket.has_left.load(Ordering::Relaxed)
        });
        self.sockets = sockets;
    }

    /// `is_wanted` gets this report and the last that was sent.
    fn send_report(&mut self, is_wanted: impl FnOnce(&PresenceReport, &PresenceReport) -> bool) {
        let Some(peers) = &self.peers else { return };
        let report = self.report(peers.name);
        if is_wanted(&report, &self.last_report) {
            peers.send(&PeerMessage::Presence(report.clone()));
            self.last_report = report;
        }
    }

    /// Ages are rounded up, so that rounding makes nothing younger.
    fn report(&self, from: u64) -> PresenceReport {
        let heard =
            self.heard.iter().map(|(&seat, &at)| (seat, age(at) + 1, self.have_had_sockets.contains(&seat)));
        let mut heard: Vec<_> = heard.collect();
        heard.sort_unstable();
        let sockets =
            self.own_sockets().map(|(seat, signs)| (seat, age(signs.heard) + 1, signs.lag)).collect();
        PresenceReport { from, listening_ms: age(self.listening_since) + 1, heard, sockets }
    }

    fn take_in(&mut self, report: PresenceReport) {
        self.listening_since = self.listening_since.min(ago(report.listening_ms));
        for (seat, silence, has_had_socket) in report.heard {
            self.have_had_sockets.extend(has_had_socket.then_some(seat));
            let at = ago(silence);
            if self.heard.get(&seat).is_none_or(|&known| at > known + ECHO) {
                self.heard.insert(seat, at);
            }
        }
        let sockets =
            report.sockets.into_iter().map(|(seat, silence, lag)| (seat, Signs { heard: ago(silence), lag }));
        self.elsewhere.insert(report.from, (Instant::now(), sockets.collect()));
    }

    /// While nothing can be heard of the other nodes, whoever was present stays so: their team must not go on without them.
    fn assume_no_change(&mut self) {
        let now = Instant::now();
        for heard in
            self.heard.values_mut().chain([&mut self.listening_since]).filter(|at| at.elapsed() < AWAY)
        {
            *heard = now;
        }
        for (told, sockets) in self.elsewhere.values_mut() {
            sockets.iter_mut().for_each(|(_, signs)| signs.heard = now - (*told - signs.heard));
            *told = now;
        }
    }
}

fn age(at: Instant) -> Millis {
    Millis::try_from(at.elapsed().as_millis()).unwrap_or_default()
}

/// A machine that has just started may have no instant so long ago.
fn ago(age: Millis) -> Instant {
    let now = Instant::now();
    now.checked_sub(Duration::from_millis(age)).or(now.checked_sub(AWAY)).unwrap_or(now)
}

#[cfg(test)]
mod tests;
