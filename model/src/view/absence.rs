//! For the members of a slow game, who are mostly away: what is pushed to them, and what they have seen.

use branchess_protocol::{Message, PushDevice, PushMessage, Reminder, SeatId};
use branchess_rules::Side;

use crate::{
    game::{GameNews, GameScope, turn_key},
    room::RoomNews,
};

#[derive(Debug)]
pub struct Push {
    pub seat: SeatId,
    pub device: PushDevice,
    pub message: PushMessage,
}

/// Those that facts which have just been stored call for.
pub fn pushes(game: GameScope, news: &GameNews) -> Vec<Push> {
    let reminders = Side::BOTH.into_iter().flat_map(|side| {
        news.rooms[side].iter().filter_map(move |news| match *news {
            RoomNews::Reminded(reminder) => Some((side, reminder)),
            _ => None,
        })
    });
    reminders.flat_map(|(side, reminder)| pushes_to(game, side, reminder)).collect()
}

/// Whoever has given something to the turn is not asked to again; but the captain, who may have to send it, is warned.
fn pushes_to(game: GameScope, side: Side, reminder: Reminder) -> Vec<Push> {
    let contributors = game.rooms[side].contributors(turn_key(game));
    let is_told = |seat: SeatId| match reminder {
        Reminder::Turn | Reminder::SecondVote => true,
        Reminder::Vote => !contributors.contains(&seat),
        Reminder::Deadline => !contributors.contains(&seat) || game.captain(side) == Some(seat),
    };
    let names = game.play.shown_setup().names;
    let teams = Side::BOTH.map(|side| names[side].clone().unwrap_or_else(|| side.to_string()));
    let message = PushMessage { game: game.play.id, teams, reminder, message: reminder.to_string() };
    let mut pushes = Vec::new();
    for member in game.seats(side.into()).filter(|member| is_told(member.seat)) {
        let push = |(_, device): &(_, PushDevice)| Push {
            seat: member.seat,
            device: device.clone(),
            message: message.clone(),
        };
        pushes.extend(member.push_devices.iter().map(push));
    }
    pushes
}

/// How far a member has followed the game, on whichever device.
pub(super) fn seen(game: GameScope, seat: SeatId) -> Option<Message> {
    let at = game.seen_at(game.seat(seat).ok()?)?;
    let steps = game.play.milestones[1..].partition_point(|milestone| milestone.at <= at);
    Some(Message::Seen { at, steps })
}
