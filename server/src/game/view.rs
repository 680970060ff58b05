//! Who sees what. Whatever is not in the public log passes through here on its way out.

use branchess_protocol::{BoardSummary, Door, GameSummary, Invites, Person, Role, SeatId, SeatsView};
use branchess_rules::{Branch, Side, Status};

use super::{
    logs::Logs,
    play::Play,
    seats::{Seat, Seats},
};

/// A team sees its own room; the audience and the arbiter see both.
pub(super) fn sees_room(viewer: &Seat, room: Side) -> bool {
    viewer.door.side().is_none_or(|own| own == room)
}

/// Everyone in the rooms that the viewer sees, and everyone who looks into them from outside.
pub(super) fn seats(logs: &Logs, viewer: &Seat, online: impl Fn(SeatId) -> bool) -> SeatsView {
    let visible =
        logs.seats.all.iter().filter(|seat| seat.door.side().is_none_or(|side| sees_room(viewer, side)));
    let people = visible.map(|seat| Person {
        seat: seat.id,
        name: seat.name.clone(),
        role: logs.seats.role(seat.door, Some(seat.id)),
        side: seat.door.side(),
        online: online(seat.id),
    });
    SeatsView { you: viewer.id, people: people.collect(), invites: invites_of(logs, viewer) }
}

/// The invites that the viewer may hand on. Nobody on a team ever gets the other team's.
pub(super) fn invites_of(logs: &Logs, viewer: &Seat) -> Invites {
    let role = logs.seats.role(viewer.door, Some(viewer.id));
    let challenge = logs.play.setup.challenge;
    invites(&logs.seats, |door| match role {
        _ if door == viewer.door => true,
        Role::Arbiter => !challenge,
        Role::Captain => challenge && (door.side().is_none() || logs.seats.invites[&door].once),
        Role::Member | Role::Audience => false,
    })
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
    let boards = shown.iter().map(|b| BoardSummary { board: b.board, rating: b.rating, fen: b.fen.clone() });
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
