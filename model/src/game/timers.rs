//! What happens in a game when nobody does anything. It all follows from the game's state and from who is there.

use branchess_protocol::{Agreement, Cause, Hold, InviteKind, Phase, Problem, Reminder, SeatId};
use branchess_rules::{Clock, Millis, Side};

use super::{GameFact, GameScope, PlayFact, challenge, reminders, turn, turn_key};
use crate::{
    access::{AccessFact, Group, manage},
    context::Context,
    room::{TimedAction, WorkFact},
};

enum Timer {
    /// With the uptime at which the outage was.
    HoldForOutage(Millis),
    /// A crowd's votes do not outlive an outage.
    RestartVote,
    Release(Hold),
    StartClocks,
    StartVote,
    Admit(SeatId),
    MarkProgram(Side),
    Team(TimedAction),
    Remind(Reminder),
    Flag,
    WithdrawChallenge,
}

/// The uptime at which the game next needs attention.
pub(crate) fn due(game: GameScope, context: &Context) -> Option<Millis> {
    next(game, context).map(|(at, _)| at).into_iter().chain(game.next_release()).min()
}

/// The facts of the first timer, if its time had come when the command arrived.
pub(crate) fn run_next(game: GameScope, context: &Context) -> Result<Option<Vec<GameFact>>, Problem> {
    let (now, side) = (context.stamp.uptime, game.play.game.state().to_move);
    let Some((at, timer)) = next(game, context).filter(|&(at, _)| at + context.waited_ms <= now) else {
        return Ok(None);
    };
    let play = |fact| vec![GameFact::Play(fact)];
    Ok(Some(match timer {
        Timer::HoldForOutage(since) => {
            play(PlayFact::Held { hold: Hold::Outage, refund_ms: now.saturating_sub(since) })
        }
        Timer::RestartVote => {
            let fresh = Clock::new(game.play.setup.time_control.ok_or(Problem::NoClock)?)?;
            play(PlayFact::ClockSet(side, fresh.left(now)[side]))
        }
        Timer::StartVote => play(PlayFact::FirstVote),
        Timer::Release(hold) => play(PlayFact::Released(vec![hold])),
        Timer::StartClocks => play(PlayFact::Agreed { agreement: Agreement::Start, by_arbiter: true }),
        Timer::Admit(seat) => vec![GameFact::Access(AccessFact::Admitted(seat))],
        Timer::MarkProgram(side) => play(PlayFact::ProgramSeated(side)),
        Timer::Team(TimedAction::Note(fact)) => vec![turn::work(game, side, fact)],
        // If the server's timer is late, that is not the team's time.
        Timer::Team(TimedAction::Send(draft)) => {
            turn::play_turn(game, &draft, Vec::new(), Some(Cause::Countdown), now - at)?
        }
        Timer::Team(TimedAction::BeatTheFlag) => turn::automatically(game, Cause::Flag, now - at, context)?,
        Timer::Remind(reminder) => vec![turn::work(game, side, WorkFact::Reminded(reminder))],
        Timer::Flag => turn::time_is_up(game, now - at, context)?,
        Timer::WithdrawChallenge => play(PlayFact::Aborted),
    }))
}

/// Of timers that are due together, the first in this list runs first.
fn next(game: GameScope, context: &Context) -> Option<(Millis, Timer)> {
    let (play, side) = (&game.play, game.play.game.state().to_move);
    let team = turn::turn_decision(game, side, context).next_action();
    let team = team.filter(|&(at, _)| play.flag_at(0).is_none_or(|flag| at < flag));
    let flag = play.flag_at(0).and_then(|flag| match play.is_crowds_turn() {
        true => Some(flag + context.votes.settling_ms),
        false => play.flag_at(turn::lag(game, context)),
    });
    let has_votes = context.votes.tally.as_ref().is_some_and(|tally| tally.ply == play.game.state().ply);
    let timers = [
        after_outage(game, context).map(|timer| (0, timer)),
        (has_votes && play.awaits_first_vote()).then_some((0, Timer::StartVote)),
        teams_are_back(game, context).then_some((0, Timer::Release(Hold::Outage))),
        locked_out(game, context).map(|seat| (0, Timer::Admit(seat))),
        unmarked_program(game).map(|side| (0, Timer::MarkProgram(side))),
        play.resumes_at().map(|at| (at, Timer::Release(Hold::Captains))),
        play.clocks_start_at().map(|at| (at, Timer::StartClocks)),
        waits_for_a_captain(game).then_some((0, Timer::StartClocks)),
        team.map(|(at, action)| (at, Timer::Team(action))),
        reminders::next(game, context).map(|(at, reminder)| (at, Timer::Remind(reminder))),
        flag.map(|at| (at, Timer::Flag)),
        challenge::lapses_at(game, context).map(|at| (at, Timer::WithdrawChallenge)),
    ];
    timers.into_iter().flatten().min_by_key(|&(at, _)| at)
}

/// For an outage through which a clock ran, or was about to, unless that has been dealt with.
fn after_outage(game: GameScope, context: &Context) -> Option<Timer> {
    let (play, outage) = (&game.play, context.last_outage?.uptime);
    let is_counting = play.flag_at(0).or(play.clocks_start_at()).or(play.resumes_at()).is_some();
    let is_new = play.last_active <= outage && !play.is_held(Hold::Outage);
    if play.is_crowds_turn()
        && play.clocks_have_started()
        && matches!(play.phase(), Phase::Playing | Phase::Paused)
    {
        return is_new.then_some(Timer::RestartVote);
    }
    let awaits_people =
        play.slow_turn().is_none() && !Side::BOTH.into_iter().all(|side| play.has_no_seats(side));
    (play.clock.is_some() && is_counting && is_new && awaits_people).then_some(Timer::HoldForOutage(outage))
}

/// No deputy sends a slow game's untimed first turns. So once a member has given something to one, the clocks start.
fn waits_for_a_captain(game: GameScope) -> bool {
    let (play, side) = (&game.play, game.play.game.state().to_move);
    let has_opponents = || play.has_no_seats(!side) || game.captain(!side).is_some();
    play.slow_turn().is_some()
        && play.phase() == Phase::Playing
        && !play.clocks_have_started()
        && has_opponents()
        && game.rooms[side]
            .contributors(turn_key(game))
            .into_iter()
            .any(|seat| Some(seat) != game.captain(side))
}

/// Outside an event, either team will do, since nobody else could resume the game. In one, it is the team whose
/// clock would run.
fn teams_are_back(game: GameScope, context: &Context) -> bool {
    let Some(since) = game.play.holds.get(&Hold::Outage) else { return false };
    let is_back = |side| {
        let heard = context.attendance.last_heard_ms(&game.lineup(side, &context.attendance).members);
        heard.is_some_and(|ago| ago <= context.stamp.uptime.saturating_sub(*since))
    };
    let to_move = game.play.game.state().to_move;
    is_back(to_move) || (!game.is_in_an_event() && is_back(!to_move))
}

/// A team that a program has entered, by whichever way. As a timer, its mark comes before anything that it does.
fn unmarked_program(game: GameScope) -> Option<Side> {
    let has_one =
        |side: Side| game.seats(side.into()).any(|seat| seat.credentials.program && !seat.is_applicant());
    let side = Side::BOTH.into_iter().find(|&side| !game.play.setup.programs[side] && has_one(side));
    side.filter(|_| !game.play.phase().has_ended())
}

/// An applicant with a member's name, at a closed room whose members are all away, in a game that can have no arbiter
/// to let them in. They get a seat of their own, so that whoever comes back can still put them out.
fn locked_out(game: GameScope, context: &Context) -> Option<SeatId> {
    let (access, attendance) = (game.access, &context.attendance);
    if game.is_in_an_event()
        || access.invites.contains_key(&Group::Officials)
        || attendance.first_hand.is_some()
    {
        return None;
    }
    Side::BOTH.into_iter().find_map(|side| {
        let team = game.teams()[side];
        let mut applicants = game.seats(InviteKind::from(side)).filter(|seat| seat.is_applicant());
        let returning = applicants.find(|seat| access.member_named(team, &seat.name).is_some())?;
        let is_empty = game.lineup(side, attendance).present.is_empty();
        (is_empty && manage::check_room(access, team).is_ok()).then_some(returning.seat)
    })
}
