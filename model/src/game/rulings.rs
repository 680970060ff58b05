//! The arbiter's rulings, which need nobody's agreement and are logged with who gave them and why.

use branchess_protocol::{
    AdjudicationRequest, Agreement, Deed, Hold, InviteKind, Phase, Problem, Ruling, SeatId, Seq,
};
use branchess_rules::{Adjudication, Board, Entry, Millis, Side, Status};

use super::{ArbiterFact, GameFact, GameScope, PlayFact, Seat, team, turn};
use crate::{notices::Note, text};

/// One that is repeated changes nothing, and is not logged again.
pub(super) fn rule(
    game: GameScope,
    actor: Seat,
    step: &Ruling,
    reason: Option<&str>,
) -> Result<Vec<GameFact>, Problem> {
    if actor.kind != InviteKind::Arbiter {
        return Err(Problem::ForArbiter);
    }
    let reason = text::reason(reason)?;
    let play = |fact| vec![GameFact::Play(fact)];
    // What concerns a team's member is shown to that team alone.
    let (mut facts, deed, side) = match *step {
        Ruling::Announce { ref text } => (Vec::new(), Deed::Announce { text: text::message(text)? }, None),
        Ruling::Answer { side } if game.arbiter.waiting_call(side).is_none() => return Ok(Vec::new()),
        Ruling::Answer { side } => (Vec::new(), Deed::Answer, Some(side)),
        Ruling::Start => (play(start(game)?), Deed::Start, None),
        Ruling::Pause => (play(pause(game)?), Deed::Pause, None),
        Ruling::Resume => (play(resume(game)?), Deed::Resume, None),
        Ruling::SetClock { side, ms } => {
            (play(set_clock(game, side, ms)?), Deed::SetClock { side, ms }, None)
        }
        Ruling::TakeBack { seq } => {
            (play(take_back(game, seq)?), Deed::TakeBack { turn: game.play.game.state().ply }, None)
        }
        Ruling::Adjudicate(ref request) if is_repeated(game, request)? => return Ok(Vec::new()),
        Ruling::Adjudicate(AdjudicationRequest { board, result, .. }) => {
            game.check_under_way()?;
            let facts = turn::end(game, Entry::Adjudication(Adjudication { board, result }))?;
            (facts, Deed::Adjudicate { board, result }, None)
        }
        Ruling::Captain { seat } => {
            let seat = subject(game, seat)?;
            let fact = team::make_captain(seat, game.is_in_an_event())?;
            (vec![fact], Deed::MakeCaptain { name: seat.name.clone() }, seat.kind.side())
        }
        Ruling::Mute { seat, muted } => {
            let seat = subject(game, seat)?;
            let fact = GameFact::Arbiter(ArbiterFact::Muted(seat.seat, muted));
            (vec![fact], Deed::Mute { name: seat.name.clone(), muted }, seat.kind.side())
        }
        Ruling::Remove { seat } => {
            let seat = subject(game, seat)?;
            let fact = team::remove(seat, game.is_in_an_event());
            (vec![fact], Deed::Remove { name: seat.name.clone() }, seat.kind.side())
        }
    };
    facts.push(GameFact::Arbiter(ArbiterFact::Noted(side, Note { author: actor.author(), deed, reason })));
    Ok(facts)
}

pub(super) fn call(
    game: GameScope,
    actor: Seat,
    text: &str,
    key: Option<&str>,
) -> Result<Vec<GameFact>, Problem> {
    let side = actor.own_side()?;
    if game.arbiter.waiting_call(side).is_some() {
        return Err(Problem::CalledAlready);
    }
    let note =
        Note { author: actor.author(), deed: Deed::Call { text: text::reason(Some(text))? }, reason: None };
    let facts =
        [ArbiterFact::Noted(Some(side), note)].into_iter().chain(text::key(key)?.map(ArbiterFact::CallKey));
    Ok(facts.map(GameFact::Arbiter).collect())
}

fn start(game: GameScope) -> Result<PlayFact, Problem> {
    game.check_under_way()?;
    if game.play.phase() == Phase::Paused || game.play.clocks_have_started() {
        return Err(Problem::NotWaitingToStart);
    }
    Ok(PlayFact::Agreed { agreement: Agreement::Start, by_arbiter: true })
}

fn pause(game: GameScope) -> Result<PlayFact, Problem> {
    game.check_not_ended()?;
    if game.play.is_held(Hold::Arbiter) {
        return Err(Problem::NotInPlay);
    }
    Ok(PlayFact::Held { hold: Hold::Arbiter, refund_ms: 0 })
}

/// The arbiter's word also settles the captains' pause and an outage. The round's hold is lifted for the whole round.
fn resume(game: GameScope) -> Result<PlayFact, Problem> {
    game.check_not_ended()?;
    let holds: Vec<Hold> = game.play.holds.keys().copied().filter(|&hold| hold != Hold::Round).collect();
    match holds.is_empty() {
        true if game.play.is_held(Hold::Round) => Err(Problem::WholeRoundPaused),
        true => Err(Problem::NotPaused),
        false => Ok(PlayFact::Released(holds)),
    }
}

fn set_clock(game: GameScope, side: Side, ms: Millis) -> Result<PlayFact, Problem> {
    game.check_not_ended()?;
    let mut trial = game.play.clock.ok_or(Problem::NoClock)?;
    trial.set(side, ms, 0)?;
    Ok(PlayFact::ClockSet(side, ms))
}

fn take_back(game: GameScope, seen: Seq) -> Result<PlayFact, Problem> {
    let play = &game.play;
    if game.is_past || play.phase() == Phase::Aborted || play.next_game.is_some() || !play.rulings.is_empty()
    {
        Err(Problem::GameIsFinal)
    } else if play.game.state().ply <= play.setup.imported_turns {
        Err(Problem::NothingToTakeBack)
    } else if seen < play.boards_changed {
        Err(Problem::BoardsChanged)
    } else {
        Ok(PlayFact::TakenBack)
    }
}

/// Fails if the request names a branch that is neither live on its board nor adjudicated just so.
fn is_repeated(game: GameScope, request: &AdjudicationRequest) -> Result<bool, Problem> {
    let &AdjudicationRequest { board, result, branch: Some(id) } = request else { return Ok(false) };
    let mut branches = game.play.game.state().branches.iter();
    match branches.find(|branch| branch.id == id && Some(branch.board) == Board::named(board)) {
        Some(branch) if branch.status == Status::Live => Ok(false),
        Some(branch) if branch.status == Status::Adjudicated && branch.result == Some(result) => Ok(true),
        _ => game.check_not_ended().and(Err(Problem::BranchNotLive { branch: id, board })),
    }
}

/// The person whom a ruling is about.
fn subject(game: GameScope<'_>, seat: SeatId) -> Result<Seat<'_>, Problem> {
    let seat = game.seat(seat)?;
    if seat.kind == InviteKind::Arbiter { Err(Problem::NotOnAnArbiter) } else { Ok(seat) }
}
