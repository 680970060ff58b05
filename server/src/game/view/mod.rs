//! Who sees what. Everything passes through here on its way out.

pub(super) mod coverage;

use std::collections::BTreeSet;

use branchess_protocol::{
    BoardSummary, Door, Fault, GameSummary, Invites, Message, Notice, Person, Problem, Role, SeatId,
    SeatsView,
};
use branchess_rules::{Branch, BySide, Millis, Side, Status};

use super::{
    logs::Logs,
    play::Play,
    presence::Presence,
    referee::Moment,
    seats::{Seat, Seats},
};
use crate::team::{Change, Room};

/// How much of a room's chat a person gets on arrival.
const CHAT_HISTORY: usize = 500;

/// The game as a viewer has it, and the uptime that their clocks stand at. Only a seat is spared the delay.
pub(super) fn play<'a>(logs: &'a Logs, viewer: Option<&Seat>, now: Millis) -> (&'a Play, Millis) {
    match viewer {
        Some(_) => (&logs.play, now),
        None => (logs.public(), now.saturating_sub(logs.play.delay())),
    }
}

/// A debrief is about people, so it is for their own team and for whoever is in charge.
pub(super) fn debriefs(logs: &Logs, viewer: &Seat) -> Result<Vec<Side>, Problem> {
    let sides = match (viewer.door, viewer.team()) {
        (Door::Arbiter, _) => Side::BOTH.into(),
        (_, Some(side)) => vec![side],
        _ => return Err(Fault::Forbidden.because("A debrief is for its own team and for the arbiter.")),
    };
    if !logs.play.phase().has_ended() {
        return Err(Fault::NotNow.because("The debrief comes when the game has ended."));
    }
    Ok(sides)
}

/// A team sees its own room, the audience and the arbiter see both, and an applicant neither.
pub(super) fn rooms(viewer: &Seat) -> BySide<bool> {
    BySide::from_fn(|side| viewer.door.side().is_none() || viewer.team() == Some(side))
}

/// Whether someone who sees these rooms is shown a line of the arbiter's log.
pub(super) fn shows(rooms: BySide<bool>, notice: &Notice) -> bool {
    notice.side.map_or(rooms.white || rooms.black, |side| rooms[side])
}

/// All that there is in the viewer's rooms, and the arbiter's log.
pub(super) fn history(logs: &Logs, presence: &Presence, viewer: &Seat, moment: &Moment) -> Vec<Message> {
    let notices = logs.notices.0.iter().filter(|notice| shows(rooms(viewer), notice));
    let mut messages: Vec<Message> = notices.cloned().map(Message::Notice).collect();
    for side in Side::BOTH.into_iter().filter(|&side| rooms(viewer)[side]) {
        let room = &logs.rooms[side];
        messages.extend(
            room.chat[room.chat.len().saturating_sub(CHAT_HISTORY)..].iter().cloned().map(Message::Chat),
        );
        messages.extend(room.analysis.values().cloned().map(Message::Analysis));
        messages.push(Message::Room {
            now: moment.stamp.uptime,
            room: Box::new(logs.council(side, moment).view()),
        });
        for seat in logs.seats.team(side, &[]).members {
            messages.extend(presence.gazes.get(&seat).map(|gaze| Message::Look {
                side,
                seat,
                gaze: gaze.clone(),
            }));
            messages.extend(
                presence.drawings.iter().filter(|drawn| drawn.seat == seat).cloned().map(Message::Drawing),
            );
        }
    }
    messages
}

/// What those in a room are told of a change to it. A decision's view is sent when it differs, whatever the cause.
pub(super) fn change(room: &Room, change: &Change) -> Option<Message> {
    match *change {
        Change::Chat(line) => room.chat.get(line).cloned().map(Message::Chat),
        Change::Analysis(board) => room.analysis.get(&board).cloned().map(Message::Analysis),
        Change::Decision => None,
    }
}

/// Everyone in or at the door of the viewer's rooms, and everyone who looks into them from outside.
pub(super) fn seats(logs: &Logs, viewer: &Seat, online: &BTreeSet<SeatId>) -> SeatsView {
    let seats = &logs.seats;
    let visible = |seat: &&Seat| {
        seat.id == viewer.id || seat.door.side().map_or(!viewer.applicant, |side| rooms(viewer)[side])
    };
    let people = seats.all.iter().filter(visible).map(|seat| Person {
        seat: seat.id,
        name: seat.name.clone(),
        role: seats.role(seat),
        side: seat.door.side(),
        online: online.contains(&seat.id),
        number: seat.number,
        muted: seat.muted,
        deputy: seat.team().is_some_and(|side| seats.deputies[side] == Some(seat.id)),
    });
    let closed = viewer.door.side().is_some_and(|side| seats.closed[side]);
    SeatsView { you: viewer.id, people: people.collect(), invites: invites_of(logs, viewer), closed }
}

/// The invites that the viewer may hand on. Nobody on a team ever gets the other team's.
pub(super) fn invites_of(logs: &Logs, viewer: &Seat) -> Invites {
    let challenge = logs.play.setup.challenge;
    let shown = invites(&logs.seats, |door| match logs.seats.role(viewer) {
        Role::Applicant => false,
        _ if door == viewer.door => true,
        // An event's links are the organiser's to hand out.
        Role::Arbiter => !challenge && logs.play.setup.event.is_none(),
        Role::Captain => challenge && (door.side().is_none() || logs.seats.invites[&door].once),
        Role::Member | Role::Audience => false,
    });
    Invites { own_seat: viewer.transfer.as_ref().map(|transfer| transfer.secret.clone()), ..shown }
}

pub(super) fn invites(seats: &Seats, shown: impl Fn(Door) -> bool) -> Invites {
    let mut invites = Invites::default();
    for (&door, invite) in seats.invites.iter().filter(|&(&door, _)| shown(door)) {
        let place = match door {
            _ if invite.once => &mut invites.challenge,
            Door::White => &mut invites.white,
            Door::Black => &mut invites.black,
            Door::Audience => &mut invites.audience,
            Door::Arbiter => &mut invites.arbiter,
        };
        *place = Some(invite.secret.clone());
    }
    invites
}

/// The game's line in the lobby.
pub(super) fn summary(play: &Play) -> GameSummary {
    let state = play.game.state();
    let shown: Vec<&Branch> = if state.over {
        let last = state.branches.iter().filter(|branch| branch.ended_ply == Some(state.ply));
        last.filter(|branch| !matches!(branch.status, Status::Split | Status::Selected)).collect()
    } else {
        play.game.live().collect()
    };
    let boards = shown.iter().map(|b| BoardSummary {
        board: b.board,
        rating: b.rating,
        fen: b.fen.clone(),
        last_move: b.last_move.clone(),
    });
    GameSummary {
        id: play.id,
        setup: play.setup.clone(),
        phase: play.phase(),
        ply: state.ply,
        to_move: state.to_move,
        score: state.score,
        boards: boards.collect(),
    }
}
