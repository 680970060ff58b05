//! One game: who may do what in it, and when. [`decide`] is the way in.

mod agreements;
mod arbiter_log;
pub(crate) mod challenge;
mod club_game;
mod commentary;
mod coverage_rules;
pub mod create;
mod delay;
mod engine_jobs;
mod facts;
mod log;
mod poll;
mod reminders;
mod report;
mod result;
mod rulings;
pub mod scenario;
mod scope;
mod state;
mod stop;
mod talk;
mod team;
pub(crate) mod team_names;
pub(crate) mod timers;
mod turn;

use branchess_protocol::{
    Action, Agreement, InviteKind, JoinRequest, Management, Problem, Ruling, SeatId, Seq,
};
use branchess_rules::{BySide, Turn};

pub use self::{
    arbiter_log::{ArbiterFact, ArbiterLog},
    commentary::{CommentaryFact, CommentaryLog},
    facts::{Ending, PlayFact},
    log::GameLog,
    poll::{Poll, Source, Vote},
    report::Report,
    result::ResultRuling,
    scope::GameScope,
    state::{GameNews, GameState},
};
pub(crate) use self::{
    club_game::ClubGame,
    coverage_rules::coverage_rules,
    log::PastTurn,
    report::Stage,
    result::Results,
    scope::Seat,
    turn::{turn_decision, turn_key},
};
use crate::{
    access::{
        AccessFact, Digest,
        join::{Route, join},
    },
    context::Context,
    review::EngineResult,
    room::RoomFact,
};

#[derive(Debug, Clone)]
pub enum GameCommand {
    /// By the holder of a token.
    Act(Digest, Action),
    Join(JoinRequest),
    /// Found for the boards as they stood at that event.
    ComputerTurn(Turn, Seq),
    /// What the engine has found, about the boards as that event left them.
    EngineResult(Seq, EngineResult),
    /// A push service no longer knows this endpoint of a member's.
    PushExpired(SeatId, String),
    /// Nothing but what has fallen due.
    RunTimers,
}

/// A fact for one of the game's logs.
#[derive(Debug, Clone)]
pub enum GameFact {
    Play(PlayFact),
    Room(branchess_rules::Side, RoomFact),
    Commentary(CommentaryFact),
    Arbiter(ArbiterFact),
    /// For the access log of the game's owner.
    Access(AccessFact),
}

/// What a command comes to.
#[derive(Default)]
pub(crate) struct Decided {
    pub(crate) facts: Vec<GameFact>,
    pub(crate) by: Option<SeatId>,
    /// A turn's own event.
    pub(crate) seq: Option<Seq>,
    pub(crate) token: Option<String>,
}

impl From<Vec<GameFact>> for Decided {
    fn from(facts: Vec<GameFact>) -> Decided {
        Decided { facts, ..Decided::default() }
    }
}

pub(crate) fn decide(game: GameScope, command: &GameCommand, context: &Context) -> Result<Decided, Problem> {
    match command {
        GameCommand::Act(token, action) => {
            let actor = game.holder(token)?;
            Ok(Decided { by: Some(actor.seat), ..act(game, actor, token, action, context)? })
        }
        GameCommand::Join(request) => {
            game.check_challenge_stands(&request.invite)?;
            challenge::check_welcome(game, request)?;
            let is_in_play = game.play.both_have_moved() && !game.play.phase().has_ended();
            let at = game.is_in_an_event().then_some(Route { game: game.play.id, is_in_play });
            let group = game.group_invited_by(&request.invite);
            let (facts, token) =
                join(game.access, request, group, at, |group| game.kind_of(group).is_some(), context)?;
            Ok(Decided { token: Some(token), ..of_access(facts).into() })
        }
        GameCommand::ComputerTurn(turn, boards) => turn::by_computer(game, turn, *boards).map(Decided::from),
        GameCommand::EngineResult(seq, result) => {
            Ok(Vec::from_iter(game.commentary.fact_if_new(*seq, result).map(GameFact::Commentary)).into())
        }
        GameCommand::PushExpired(seat, endpoint) => {
            Ok(reminders::switch_off(game.seat(*seat)?, endpoint).into())
        }
        GameCommand::RunTimers => Ok(Decided::default()),
    }
}

fn act(
    game: GameScope,
    actor: Seat,
    token: &Digest,
    action: &Action,
    context: &Context,
) -> Result<Decided, Problem> {
    if talk::is_repeated(game, actor, action) {
        return Ok(Decided::default());
    }
    if actor.muted && is_speech(action) {
        return Err(Problem::Muted);
    }
    let is_arbiter = actor.kind == InviteKind::Arbiter;
    let rule = |step| rulings::rule(game, actor, &step, None);
    let facts = match *action {
        Action::Turn(ref request) => return turn::by_person(game, actor, request, context),
        Action::Decide { ply, after_seq, ref step } => {
            turn::prepare(game, actor, ply, after_seq, step, context)
        }

        Action::Rule { ref step, ref reason } => rulings::rule(game, actor, step, reason.as_deref()),
        Action::Adjudicate(ref request) => rule(Ruling::Adjudicate(request.clone())),
        Action::TakeBack { seq } => rule(Ruling::TakeBack { seq }),
        Action::Agree { to: Agreement::Start } if is_arbiter => rule(Ruling::Start),
        Action::Agree { to: Agreement::Pause } if is_arbiter => rule(Ruling::Pause),
        Action::Agree { to: Agreement::Resume } if is_arbiter => rule(Ruling::Resume),
        Action::Manage { step: Management::HandOver { seat } } if is_arbiter => {
            rule(Ruling::Captain { seat })
        }
        Action::CallArbiter { ref text, ref key } => rulings::call(game, actor, text, key.as_deref()),

        Action::Resign => agreements::resign(game, actor, context),
        Action::Abort => agreements::abort(game, actor),
        Action::Agree { to } => agreements::agree(game, actor, to, context),
        Action::Decline { to } => agreements::decline(game, actor, to),

        Action::Chat { ref text, ref about, ref key } => {
            talk::chat(game, actor, text, about.as_ref(), key.as_deref())
        }
        Action::Look(ref focus) => talk::check_focus(actor, focus),
        Action::Draw { ref spot, ref shapes } => talk::check_drawing(game, actor, spot, shapes, context),
        Action::VoiceLink { ref link } => talk::set_voice_link(actor, link.as_deref()),
        Action::Study { ref step } => talk::study(game, actor, step),
        Action::Manage { step } => team::manage(game, actor, step, context),
        Action::AllowNames { allowed } => talk::allow_names(game, actor, allowed),
        Action::MoveSeat { keep } => team::offer_to_move(game, actor, keep == Some(true), context),
        Action::Seen => talk::mark_seen(game, actor),
        Action::PushOn { ref device } => reminders::switch_on(game, actor, token, device),
        Action::PushOff { ref endpoint } => actor.own_side().map(|_| reminders::switch_off(actor, endpoint)),

        Action::Commentary { ref text, ref about, ref key } => {
            talk::comment(game, actor, text, about.as_ref(), key.as_deref())
        }
        Action::Steer { ref scene } => talk::steer(game, actor, scene),
    };
    facts.map(Decided::from)
}

fn is_speech(action: &Action) -> bool {
    matches!(
        action,
        Action::Chat { .. }
            | Action::Draw { .. }
            | Action::VoiceLink { .. }
            | Action::Commentary { .. }
            | Action::Steer { .. }
    )
}

fn of_access(facts: Vec<AccessFact>) -> Vec<GameFact> {
    facts.into_iter().map(GameFact::Access).collect()
}

/// Of a pair in the order of a match's teams, who has which colour in the game of that index.
pub fn by_colour<T>([first, second]: [T; 2], game: usize) -> BySide<T> {
    if game.is_multiple_of(2) {
        BySide { white: first, black: second }
    } else {
        BySide { white: second, black: first }
    }
}

/// The other way round.
pub(crate) fn by_team<T>(BySide { white, black }: BySide<T>, game: usize) -> [T; 2] {
    if game.is_multiple_of(2) { [white, black] } else { [black, white] }
}
