//! How a turn comes to be played: by a person, by the team's own timers, by the computer, or by a crowd's votes.

use branchess_protocol::{Cause, Decision, Phase, Problem, Seq, TurnRequest};
use branchess_rules::{Entry, Millis, Side, Turn, Whole};

use super::{Decided, Ending, GameFact, GameScope, PlayFact, Seat, stop};
use crate::{
    context::Context,
    room::{Deadline, RoomFact, Timing, TurnDecision, TurnKey, UNATTENDED_TURNS, WorkFact, crowd},
    text,
};

/// How long before the flag a team that has asked for it has its draft sent.
const LAST_CHANCE: Millis = 1_500;

pub(super) fn by_person(
    game: GameScope,
    actor: Seat,
    request: &TurnRequest,
    context: &Context,
) -> Result<Decided, Problem> {
    let (side, play) = (actor.own_side()?, &game.play);
    let earlier = usize::try_from(request.ply.0).ok().and_then(|ply| play.turns.get(ply));
    if let Some(earlier) = earlier.filter(|earlier| earlier.side == side && earlier.sent == request.turn) {
        return Ok(Decided { seq: Some(earlier.seq), ..Decided::default() });
    }
    let (decision, to_move) = (turn_decision(game, side, context), play.game.state().to_move);
    decision.may_send(actor.seat)?;
    check_current(game, request.ply, request.after_seq)?;
    match play.phase() {
        Phase::Waiting => return Err(Problem::WaitingForCaptains),
        Phase::Paused => return Err(Problem::GameIsPaused),
        _ if side != to_move => return Err(Problem::OtherTeamToMove { side: to_move }),
        _ => decision.approves(&request.turn)?,
    }
    let refund = play.clock.map_or(0, |clock| clock.refund(lag(game, context))) + context.waited_ms;
    Ok(Decided {
        seq: Some(play.seq + 1),
        ..play_turn(game, &request.turn, Vec::new(), Some(Cause::Person), refund)?.into()
    })
}

/// A turn that was found for other boards is dropped.
pub(super) fn by_computer(game: GameScope, turn: &Turn, boards: Seq) -> Result<Vec<GameFact>, Problem> {
    if game.play.computer_to_move().is_none() || game.play.boards_changed != boards {
        return Ok(Vec::new());
    }
    play_turn(game, turn, Vec::new(), None, 0)
}

/// The team's draft, with its gaps filled. If the server's timer is `late`, that is not the team's time.
pub(super) fn automatically(
    game: GameScope,
    cause: Cause,
    late: Millis,
    context: &Context,
) -> Result<Vec<GameFact>, Problem> {
    let (turn, automatic) = turn_decision(game, game.play.game.state().to_move, context).filled();
    play_turn(game, &turn, automatic, Some(cause), late)
}

/// The running clock has reached zero.
pub(super) fn time_is_up(game: GameScope, late: Millis, context: &Context) -> Result<Vec<GameFact>, Problem> {
    let side = game.play.game.state().to_move;
    if game.play.is_crowds_turn() {
        return by_crowd(game, late, context);
    }
    if game.play.clock.is_some_and(|clock| clock.per_turn().is_some())
        && !turn_decision(game, side, context).times_out()
    {
        return automatically(game, Cause::TimeUp, late, context);
    }
    end(game, Entry::Timeout(side))
}

/// A crowd that has gone loses on time, as a team does.
fn by_crowd(game: GameScope, late: Millis, context: &Context) -> Result<Vec<GameFact>, Problem> {
    let (boards, side) = (&game.play.game, game.play.game.state().to_move);
    let tally = context.votes.tally.clone().unwrap_or_else(|| crowd::tally(boards, Vec::new(), 0));
    let earlier = game.play.turns.iter().rev().filter(|turn| turn.side == side);
    let unattended = earlier.take_while(|turn| turn.tally.as_ref().is_some_and(|tally| tally.voters == 0));
    if tally.voters == 0 && unattended.count() >= UNATTENDED_TURNS as usize {
        return end(game, Entry::Timeout(side));
    }
    let (turn, automatic) = crowd::filled(boards, &tally);
    let mut facts = play_turn(game, &turn, automatic, None, late)?;
    if let Some(GameFact::Play(PlayFact::Turn { tally: stored, .. })) = facts.first_mut() {
        *stored = Some(Box::new(tally));
    }
    Ok(facts)
}

/// The rules run here, once. A team's room is told the `cause`; the computer and a crowd have no room.
pub(super) fn play_turn(
    game: GameScope,
    sent: &Turn,
    automatic: Vec<Whole>,
    cause: Option<Cause>,
    refund_ms: Millis,
) -> Result<Vec<GameFact>, Problem> {
    let side = game.play.game.state().to_move;
    let checked = Box::new(game.play.game.check(&Entry::Turn(sent.clone()))?);
    let Entry::Turn(turn) = checked.entry().clone() else { unreachable!("a turn is checked as a turn") };
    let record = cause.map(|cause| work(game, side, WorkFact::Sent(game.rooms[side].procedure.mode, cause)));
    let (sent, following) =
        ((turn != *sent).then(|| Box::new(sent.clone())), stop::following(game, &checked));
    let played = GameFact::Play(PlayFact::Turn {
        turn,
        sent,
        refund_ms,
        automatic,
        tally: None,
        checked: Some(checked),
    });
    Ok(record.into_iter().chain([played]).chain(following).collect())
}

/// A resignation, a timeout or an adjudication.
pub(super) fn end(game: GameScope, entry: Entry) -> Result<Vec<GameFact>, Problem> {
    let checked = Box::new(game.play.game.check(&entry)?);
    let following = stop::following(game, &checked);
    let ending = GameFact::Play(PlayFact::Ending(Ending { entry, checked: Some(checked) }));
    Ok([ending].into_iter().chain(following).collect())
}

/// A step toward the team's turn.
pub(super) fn prepare(
    game: GameScope,
    actor: Seat,
    ply: Whole,
    after_seq: Option<Seq>,
    step: &Decision,
    context: &Context,
) -> Result<Vec<GameFact>, Problem> {
    let (side, mut step) = (actor.own_side()?, step.clone());
    check_current(game, ply, after_seq)?;
    if let Decision::Propose { reason, .. } = &mut step {
        // An empty one removes the reason that there is.
        let given = reason.take().filter(|_| !actor.muted);
        *reason = given.map(|given| text::reason(Some(&given)).map(Option::unwrap_or_default)).transpose()?;
    }
    Ok(vec![work(game, side, turn_decision(game, side, context).decide(actor.seat, step)?)])
}

/// Where a team's decision stands.
pub(crate) fn turn_decision<'a>(game: GameScope<'a>, side: Side, context: &Context) -> TurnDecision<'a> {
    let (play, began) = (&game.state.play, game.play.turn_began);
    let deadline = play.flag_at(0).map(|flag| match play.clock {
        Some(clock) if clock.per_turn().is_some() => Deadline::TimeUp(flag),
        _ => Deadline::LastChance(flag - LAST_CHANCE.min(flag.saturating_sub(began) / 2)),
    });
    let is_on_move =
        play.phase() == Phase::Playing && play.game.state().to_move == side && !play.is_crowds_turn();
    let (lineup, timing) =
        (game.lineup(side, &context.attendance), Timing { began, deadline, slow_turn: play.slow_turn() });
    TurnDecision::new(
        &game.state.rooms[side],
        &play.game,
        turn_key(game),
        lineup,
        is_on_move.then_some(timing),
    )
}

/// The longest round trip of those who could send the turn that is due.
pub(super) fn lag(game: GameScope, context: &Context) -> Millis {
    let side = game.play.game.state().to_move;
    let senders = game.lineup(side, &context.attendance).senders(game.rooms[side].procedure.mode);
    senders
        .into_iter()
        .filter_map(|seat| context.attendance.socket(seat))
        .map(|s| s.lag_ms)
        .max()
        .unwrap_or(0)
}

pub(super) fn work(game: GameScope, side: Side, fact: WorkFact) -> GameFact {
    GameFact::Room(side, RoomFact::Work(turn_key(game), fact))
}

pub(crate) fn turn_key(game: GameScope) -> TurnKey {
    TurnKey { ply: game.play.game.state().ply, last_takeback: game.play.last_takeback }
}

/// Whether something made for a `ply`, having seen events up to a `seq`, is about the turn that is due.
pub(super) fn check_current(game: GameScope, ply: Whole, seen: Option<Seq>) -> Result<(), Problem> {
    let TurnKey { ply: now, last_takeback } = turn_key(game);
    if ply.0 != i64::from(now) {
        return Err(Problem::OtherPly { ply, now });
    }
    if seen.is_some_and(|seen| seen < last_takeback) {
        return Err(Problem::TakenBackSince);
    }
    game.check_under_way()
}
