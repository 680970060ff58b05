//! What happens in an event when nobody does anything: rounds open on time, and stop when the hall's network fails.

use std::ops::Range;

use branchess_protocol::{Deed, Hold, Phase, Problem, SeatId, TeamId};
use branchess_rules::{Millis, Side};

use super::{EventFact, EventTransaction, Undecided, rounds};
use crate::{access::Group, game::PlayFact};

/// Sockets are pinged every 5 s, so a team that has been silent for this long has missed two pings. A silence that was
/// no outage when it was this long is not looked at again.
const SILENCE: Range<Millis> = 12_000..40_000;
/// Teams that were cut off together were last heard within this of each other.
const TOGETHER: Millis = 8_000;
/// Nodes differ a little on the time, and on when a team was last heard. The doubt goes to the team.
const DOUBT: Millis = 500;

pub(super) fn run(tx: &mut EventTransaction) -> Result<(), Undecided> {
    open_if_due(tx)?;
    hold_if_cut_off(tx)
}

/// A round whose time has come waits for the one before it.
fn open_if_due(tx: &mut EventTransaction) -> Result<(), Undecided> {
    let (log, context) = (&tx.event.log, tx.context);
    let Some((at, set_at)) = log.scheduled.filter(|&(at, _)| at <= context.stamp.at) else { return Ok(()) };
    let snapshot = tx.snapshot()?;
    if !snapshot.games_under_way().is_empty() {
        return Ok(());
    }
    let (round, due) = (log.rounds.len() + 1, at.max(set_at).max(snapshot.results_changed_at().unwrap_or(0)));
    let deed = if context.last_outage.is_some_and(|outage| due < outage.ended_at) {
        Deed::MissSchedule { round }
    } else {
        match rounds::open(tx, None) {
            Err(Undecided::Refused(Problem::RoundInPlay { .. })) => return Ok(()),
            Err(Undecided::Refused(_)) => Deed::FailToOpen { round },
            outcome => return outcome,
        }
    };
    tx.add(EventFact::ScheduleMissed);
    tx.note(None, deed);
    Ok(())
}

/// For an event that comes from an archive: nobody is here yet for a round whose time has passed.
pub(super) fn miss_if_overdue(tx: &mut EventTransaction) {
    if tx.event.log.scheduled.is_some_and(|(at, _)| at <= tx.context.stamp.at) {
        tx.add(EventFact::ScheduleMissed);
        tx.note(None, Deed::MissSchedule { round: tx.event.log.rounds.len() + 1 });
    }
}

/// No team is heard any more, playing or not, and at least two that were playing fell silent together. A running
/// clock gets its team's silence back. Each game goes on when its team is back.
fn hold_if_cut_off(tx: &mut EventTransaction) -> Result<(), Undecided> {
    let (log, access, attendance) = (&tx.event.log, &tx.event.access, &tx.context.attendance);
    let matters = log.setup.pause_on_outage && log.setup.games.time_control.is_some() && !log.paused;
    let is_in_a_team = |seat: SeatId| access.person(seat).is_ok_and(|person| person.team().is_some());
    let heard = attendance.contacts.iter().filter(|&(&seat, _)| is_in_a_team(seat));
    let since_resuming = tx.context.stamp.uptime.saturating_sub(log.resumed);
    let Some(shortest) = heard.map(|(_, contact)| contact.silent_ms).min().filter(|shortest| {
        matters && attendance.first_hand.is_none() && SILENCE.contains(shortest) && *shortest < since_resuming
    }) else {
        return Ok(());
    };

    let silence = |team: TeamId| {
        let seats: Vec<SeatId> = access.group(Group::Team(team)).map(|person| person.seat).collect();
        attendance.silence_ms(&seats)
    };
    let mut games = tx.games(tx.snapshot()?.games_under_way())?;
    games.retain(|game| game.play.phase() == Phase::Playing && game.play.slow_turn().is_none());
    let silences = games.iter().flat_map(|game| Side::BOTH.map(|side| silence(game.teams()[side]))).flatten();
    if silences.filter(|&silent| silent <= shortest + TOGETHER).count() < 2 {
        return Ok(());
    }
    let deed = Deed::HoldForNetwork { round: log.rounds.len() };
    for game in games {
        let lost = silence(game.teams()[game.play.game.state().to_move]).map_or(0, |silent| silent + DOUBT);
        tx.add_play(game, PlayFact::Held { hold: Hold::Outage, refund_ms: lost });
        tx.note_in(game, None, &deed);
    }
    tx.add(EventFact::NetworkFailed);
    tx.note(None, deed);
    Ok(())
}
