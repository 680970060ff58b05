//! Telling the members of a slow game that they are wanted. A reminder is a timer's fact, so it is sent once however
//! many nodes there are.

use branchess_protocol::{Phase, Problem, PushDevice, Reminder};
use branchess_rules::Millis;

use super::{GameFact, GameScope, Seat, turn_key};
use crate::{
    access::{AccessFact, Digest},
    context::Context,
};

/// The deadline is near when only this part of a turn's time is left.
const LAST_PART: Millis = 6;
const LONGEST_ADDRESS: usize = 2_000;
/// Of a public key and of a secret, in base64url.
const KEY_LENGTHS: (usize, usize) = (87, 22);

/// Only the form of the address is checked here. Where it leads is checked each time that it is posted to.
pub(super) fn switch_on(
    game: GameScope,
    actor: Seat,
    token: &Digest,
    device: &PushDevice,
) -> Result<Vec<GameFact>, Problem> {
    actor.own_side()?;
    game.play.slow_turn().ok_or(Problem::PushNeedsSlowGame)?;
    let is_an_address =
        |text: &str| text.len() <= LONGEST_ADDRESS && text.bytes().all(|b| b.is_ascii_graphic());
    if !device.endpoint.starts_with("https://")
        || !is_an_address(&device.endpoint)
        || !is_an_address(&device.site)
        || (device.p256dh.len(), device.auth.len()) != KEY_LENGTHS
    {
        return Err(Problem::BadPushDevice);
    }
    let is_new = !actor.push_devices.iter().any(|(_, known)| known == device);
    let fact = AccessFact::PushOn { seat: actor.seat, token: token.clone(), device: device.clone() };
    Ok(Vec::from_iter(is_new.then_some(GameFact::Access(fact))))
}

pub(super) fn switch_off(seat: Seat, endpoint: &str) -> Vec<GameFact> {
    let known = seat.push_devices.iter().filter(|(_, device)| device.endpoint == endpoint);
    known.map(|_| GameFact::Access(AccessFact::PushOff(seat.seat, endpoint.to_owned()))).collect()
}

/// The next one for the team to move, and when. Of several that are due, only the last is sent.
pub(super) fn next(game: GameScope, context: &Context) -> Option<(Millis, Reminder)> {
    let (length, side) = (game.play.slow_turn()?, game.play.game.state().to_move);
    if game.play.phase() != Phase::Playing || game.seats(side.into()).all(|seat| seat.push_devices.is_empty())
    {
        return None;
    }
    // After a pause the team is told anew.
    let (sent, reached) = game.rooms[side].reminders(turn_key(game), game.play.turn_began);
    let deadline =
        game.play.flag_at(0).map(|flag| (flag.saturating_sub(length / LAST_PART), Reminder::Deadline));
    let reached = deadline.filter(|&(at, _)| at <= context.stamp.uptime).unwrap_or((0, reached));
    [reached].into_iter().chain(deadline).find(|&(_, reminder)| Some(reminder) > sent)
}
