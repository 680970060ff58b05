//! What captains do to the game as a whole: resigning, aborting, and agreeing.

use branchess_protocol::{Agreement, GameId, Hold, InviteKind, Problem};
use branchess_rules::Entry;

use super::{GameFact, GameScope, PlayFact, Seat, stop, turn};
use crate::{
    access::{Group, manage},
    context::Context,
};

pub(super) fn resign(game: GameScope, actor: Seat, context: &Context) -> Result<Vec<GameFact>, Problem> {
    let side = game.captains_side(actor)?;
    game.check_under_way()?;
    turn::turn_decision(game, side, context).approves_resignation()?;
    turn::end(game, Entry::Resignation(side))
}

pub(super) fn abort(game: GameScope, actor: Seat) -> Result<Vec<GameFact>, Problem> {
    if actor.kind != InviteKind::Arbiter {
        game.captains_side(actor)?;
    }
    game.check_not_ended()?;
    if game.is_in_an_event() {
        Err(Problem::NoAbortInEvent)
    } else if game.play.both_have_moved() {
        Err(Problem::TooLateToAbort)
    } else {
        Ok(vec![GameFact::Play(PlayFact::Aborted)])
    }
}

/// The first captain to agree makes an offer, and the second settles it. The computer and a crowd agree to everything.
pub(super) fn agree(
    game: GameScope,
    actor: Seat,
    agreement: Agreement,
    context: &Context,
) -> Result<Vec<GameFact>, Problem> {
    let (side, play) = (game.captains_side(actor)?, &game.play);
    let (invited, closed) = match agreement {
        Agreement::Start => (None, Problem::NotWaitingToStart),
        Agreement::Pause => (None, Problem::NotInPlay),
        Agreement::Resume => (None, Problem::NotPausedByCaptains),
        Agreement::Rematch => (None, Problem::NoRematch),
        Agreement::Stop => (None, Problem::NotDecided),
        Agreement::Audience => (Some(Group::Audience), Problem::InviteExists),
        Agreement::Arbiter => (Some(Group::Officials), Problem::InviteExists),
    };
    let lacks_opponents =
        agreement == Agreement::Rematch && game.access.invites.values().any(|invite| invite.once);
    if lacks_opponents
        || !play.is_open(agreement)
        || invited.is_some_and(|group| game.access.invites.contains_key(&group))
    {
        return Err(closed);
    }
    let offered_by = play.offer(agreement).map(|(by, _)| by).or(play.has_no_seats(!side).then_some(!side));
    let fact = match (offered_by, agreement) {
        (None, _) => return Ok(vec![GameFact::Play(PlayFact::Offered(agreement, side))]),
        (Some(by), _) if by == side => return Ok(Vec::new()),
        (_, Agreement::Pause) => PlayFact::Held { hold: Hold::Captains, refund_ms: 0 },
        (_, Agreement::Resume) => PlayFact::Released(vec![Hold::Captains]),
        (_, Agreement::Stop) => return Ok(stop::by_agreement(game)),
        (_, Agreement::Rematch) => PlayFact::Followed(GameId::new((context.random)())),
        _ => PlayFact::Agreed { agreement, by_arbiter: false },
    };
    let invite = invited.map(|group| GameFact::Access(manage::fresh_invite(group, context)));
    Ok([GameFact::Play(fact)].into_iter().chain(invite).collect())
}

pub(super) fn decline(game: GameScope, actor: Seat, agreement: Agreement) -> Result<Vec<GameFact>, Problem> {
    let side = game.captains_side(actor)?;
    match game.play.offer(agreement) {
        None => Ok(Vec::new()),
        Some((by, _)) if by != side && matches!(agreement, Agreement::Start | Agreement::Resume) => {
            Err(Problem::OthersReadiness)
        }
        Some(_) => Ok(vec![GameFact::Play(PlayFact::Declined(agreement))]),
    }
}
