//! Running a team from its game. What is decided here goes into the owner's access log, and so holds in a whole event.

use branchess_protocol::{InviteKind, Management, Problem, Procedure, SeatId};
use branchess_rules::Side;

use super::{ArbiterFact, GameFact, GameScope, Seat, challenge, of_access};
use crate::{
    access::{AccessFact, DEVICES, manage},
    context::Context,
    room::RoomFact,
};

const LONGEST_TIMER_S: u32 = 24 * 3600;

pub(super) fn manage(
    game: GameScope,
    actor: Seat,
    step: Management,
    context: &Context,
) -> Result<Vec<GameFact>, Problem> {
    let is_away = |seat| game.play.slow_turn().is_none() && !context.attendance.is_present(seat);
    let admit = |seat: Seat| manage::admit(game.access, seat.seat, &actor, is_away).map(of_access);
    // Someone who is captain of one game only has no say over the team's other games, and none once it has ended.
    let this_game_only = actor.side().is_some_and(|side| {
        game.captain_for_this_game(side).is_some()
            || game.captain(side) != game.access.captain(game.teams()[side], |_| true)
    });
    if this_game_only && game.play.phase().has_ended() {
        return Err(Problem::ForCaptain);
    }
    let is_applicant = |seat| game.seat(seat).is_ok_and(|seat| seat.is_applicant());
    let lead = actor.side().filter(|&side| game.lineup(side, &context.attendance).lead() == Some(actor.seat));
    let side = match (step, lead) {
        (Management::Admit { seat }, _) if actor.kind == InviteKind::Arbiter => {
            return admit(game.seat(seat)?);
        }
        (Management::Admit { .. }, Some(side)) => side,
        (Management::Remove { seat }, Some(side)) if is_applicant(seat) => side,
        _ => game.captains_side(actor)?,
    };
    let teammate = |seat: SeatId| match game.seat(seat)? {
        seat if seat.kind != actor.kind => Err(Problem::NoSuchMember),
        seat if seat.seat == actor.seat => Err(Problem::ThatIsYou),
        seat => Ok(seat),
    };
    let fact = match step {
        Management::Procedure { procedure } => return set_procedure(game, side, procedure, this_game_only),
        Management::HandOver { seat } => make_captain(teammate(seat)?, this_game_only)?,
        Management::Appoint { seat } => {
            teammate(seat)?.side().ok_or(Problem::NoSuchMember)?;
            GameFact::Access(AccessFact::Deputy(seat))
        }
        Management::Remove { seat } => remove(teammate(seat)?, this_game_only),
        Management::Admit { seat } => {
            return admit(teammate(seat)?);
        }
        Management::RenewInvite if game.is_in_an_event() => return Err(Problem::NoRenewalInEvent),
        Management::RenewInvite => GameFact::Access(manage::fresh_invite(actor.group, context)),
        Management::AskForPeople { asking } => challenge::ask_for_people(game, side, asking)?,
        Management::Close { closed } => {
            return Ok(of_access(manage::set_closed(game.access, game.teams()[side], closed)?));
        }
    };
    Ok(vec![fact])
}

pub(super) fn make_captain(seat: Seat, this_game_only: bool) -> Result<GameFact, Problem> {
    let side = seat.side().ok_or(Problem::NoSuchMember)?;
    Ok(if this_game_only {
        GameFact::Arbiter(ArbiterFact::Captain(side, Some(seat.seat)))
    } else {
        GameFact::Access(AccessFact::Captain(seat.seat))
    })
}

/// An applicant who is turned away is turned away everywhere.
pub(super) fn remove(seat: Seat, this_game_only: bool) -> GameFact {
    if this_game_only && !seat.is_applicant() {
        GameFact::Arbiter(ArbiterFact::Excluded { seat: seat.seat, reassignments: seat.reassignments })
    } else {
        GameFact::Access(AccessFact::Removed(seat.seat))
    }
}

pub(super) fn offer_to_move(
    game: GameScope,
    actor: Seat,
    keep: bool,
    context: &Context,
) -> Result<Vec<GameFact>, Problem> {
    if game.is_in_an_event() {
        return Err(Problem::NoSeatMoveInEvent);
    }
    if keep && actor.credentials.tokens.len() >= DEVICES {
        return Err(Problem::TooManyDevices { most: DEVICES });
    }
    Ok(vec![GameFact::Access(AccessFact::MoveOffered(actor.seat, manage::transfer(keep, context)))])
}

/// In an event, the team's later games begin with it too.
fn set_procedure(
    game: GameScope,
    side: Side,
    procedure: Procedure,
    this_game_only: bool,
) -> Result<Vec<GameFact>, Problem> {
    let setup = &game.play.setup;
    if setup.mode.is_some_and(|fixed| fixed != procedure.mode) || setup.blind_votes && !procedure.blind {
        return Err(Problem::ModeIsFixed);
    }
    if !(1..=LONGEST_TIMER_S).contains(&procedure.vote_s) || procedure.discussion_s > Some(LONGEST_TIMER_S) {
        return Err(Problem::BadVoteTimes);
    }
    let lasting = GameFact::Access(AccessFact::Procedure(game.teams()[side], procedure));
    let lasting = (game.is_in_an_event() && !this_game_only).then_some(lasting);
    Ok([GameFact::Room(side, RoomFact::Procedure(procedure))].into_iter().chain(lasting).collect())
}
