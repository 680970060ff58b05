//! Life in a team's room, apart from deciding the turn: talking, analysing, and the captain's housekeeping.

use branchess_protocol::{Fault, Gaze, Management, Problem, Procedure, SeatId, Shape, Spot, Study};
use branchess_rules::{Millis, Side};
use shakmaty::Square;

use super::team_of;
use crate::{
    game::{
        logs::Logs,
        seats::{Seat, SeatFact, Transfer, no_such_member},
        secret, text,
    },
    store::Stamp,
    team::{RoomFact, check_board, check_line, check_spot},
};

const MOST_SHAPES: usize = 32;
const LONGEST_TIMER_S: u32 = 24 * 3600;
const TRANSFER_LASTS: Millis = 15 * 60_000;

pub(super) fn check_gaze(actor: &Seat, gaze: &Gaze) -> Result<(), Problem> {
    team_of(actor)?;
    check_board(gaze.board)?;
    check_line(gaze.analysis.as_deref().unwrap_or_default())
}

pub(super) fn check_shapes(shapes: &[Shape]) -> Result<(), Problem> {
    let on_the_board =
        |Shape { from, to }: &Shape| from.parse::<Square>().is_ok() && to.parse::<Square>().is_ok();
    if shapes.len() > MOST_SHAPES || !shapes.iter().all(on_the_board) {
        return Err(Problem::malformed(format!(
            "A drawing has up to {MOST_SHAPES} shapes, between squares such as e2."
        )));
    }
    Ok(())
}

impl Logs {
    pub(super) fn chat(
        &mut self,
        actor: &Seat,
        text: &str,
        about: Option<&Spot>,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        let (side, game) = (team_of(actor)?, &self.play.game);
        // What was said matters more than what it was about.
        let about = about.filter(|spot| check_spot(game, spot).is_ok()).cloned();
        let (seat, name, ply) = (actor.id, actor.name.clone(), game.state().ply);
        self.rooms[side].push(stamp, RoomFact::Said { seat, name, text: text::message(text)?, ply, about })
    }

    pub(super) fn check_drawing(&self, actor: &Seat, spot: &Spot, shapes: &[Shape]) -> Result<(), Problem> {
        team_of(actor)?;
        check_spot(&self.play.game, spot)?;
        check_shapes(shapes)
    }

    pub(super) fn set_voice_link(
        &mut self,
        actor: &Seat,
        link: Option<&str>,
        stamp: Stamp,
    ) -> Result<(), Problem> {
        self.rooms[team_of(actor)?].push(stamp, RoomFact::VoiceLink(link.map(text::link).transpose()?))
    }

    pub(super) fn study(&mut self, actor: &Seat, step: &Study, stamp: Stamp) -> Result<(), Problem> {
        let side = team_of(actor)?;
        let facts = self.rooms[side].study(&self.play.game, actor.id, step)?;
        facts.into_iter().try_for_each(|fact| self.rooms[side].push(stamp, fact))
    }

    pub(super) fn offer_to_move(&mut self, actor: &Seat, stamp: Stamp) -> Result<(), Problem> {
        self.outside_events("In an event, a seat is moved from the team's page.")?;
        let transfer = Transfer { secret: secret::fresh(), expires: stamp.at + TRANSFER_LASTS };
        self.seats.push(stamp, SeatFact::MoveOffered(actor.id, transfer))
    }

    pub(super) fn manage(&mut self, actor: &Seat, step: Management, stamp: Stamp) -> Result<(), Problem> {
        let side = self.captain_of(actor, "run the team")?;
        let other = |id: SeatId, may_be_applying: bool| {
            let seat = self
                .seats
                .get(id)
                .filter(|seat| seat.door == actor.door && (may_be_applying || !seat.applicant));
            match seat.ok_or_else(no_such_member)?.id {
                id if id == actor.id => Err(Fault::NotNow.because("That is you. Choose someone else.")),
                id => Ok(id),
            }
        };
        let fact = match step {
            Management::Procedure { procedure } => return self.set_procedure(side, procedure, stamp),
            Management::HandOver { seat } => SeatFact::Captain(other(seat, false)?),
            Management::Appoint { seat } => SeatFact::Deputy(other(seat, false)?),
            Management::Remove { seat } => SeatFact::Removed(other(seat, true)?),
            Management::Admit { seat } => SeatFact::Admitted(other(seat, true)?),
            Management::RenewInvite => {
                self.outside_events(
                    "Your team's link lasts the whole event, so it is for the organiser to renew.",
                )?;
                SeatFact::fresh_invite(actor.door, false)
            }
            Management::Close { closed } => SeatFact::Closed(side, closed),
        };
        self.seats.push(stamp, fact)
    }

    fn set_procedure(&mut self, side: Side, procedure: Procedure, stamp: Stamp) -> Result<(), Problem> {
        if self.play.setup.mode.is_some_and(|fixed| fixed != procedure.mode) {
            return Err(Fault::Forbidden.because("The organiser has fixed how the teams decide."));
        }
        if !(1..=LONGEST_TIMER_S).contains(&procedure.vote_s)
            || procedure.discussion_s > Some(LONGEST_TIMER_S)
        {
            return Err(Problem::malformed(
                "A vote lasts at least a second, and neither it nor the discussion over a day.",
            ));
        }
        self.rooms[side].push(stamp, RoomFact::Procedure(procedure))
    }
}
