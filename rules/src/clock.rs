//! Clock arithmetic. The caller says what time it is.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{BySide, Refusal, Side};

/// A span in milliseconds, or a moment on a timeline of the caller's choosing.
pub type Millis = u64;

/// The most lag refunded for one turn.
const REFUND_PER_TURN: Millis = 1_000;
/// Refunds draw on a quota of this size, so that a team that fakes lag gains little.
const QUOTA: Millis = 3_000;
/// What the quota regains with each turn.
const QUOTA_GAIN: Millis = 200;

const LONGEST_BASE_S: f64 = 30.0 * 24.0 * 3600.0;
const LONGEST_INCREMENT_S: f64 = 24.0 * 3600.0;
const SHORTEST_TURN_S: f64 = 2.0;
const LONGEST_TURN_S: f64 = 7.0 * 24.0 * 3600.0;

/// Each team's time, in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(untagged)]
pub enum TimeControl {
    /// A team whose time runs out loses.
    PerGame {
        base_s: f64,
        /// Added once for each move made in a turn.
        #[serde(default)]
        increment_s: f64,
    },
    /// When it runs out, the team's turn is sent for it.
    PerTurn { per_turn_s: f64 },
}

/// Unlike serde's own reading of an untagged enum, this one says what is wrong.
impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TimeControl, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Written {
            base_s: Option<f64>,
            increment_s: Option<f64>,
            per_turn_s: Option<f64>,
        }

        match Written::deserialize(deserializer)? {
            Written { base_s: Some(base_s), increment_s, per_turn_s: None } => {
                Ok(TimeControl::PerGame { base_s, increment_s: increment_s.unwrap_or(0.0) })
            }
            Written { base_s: None, increment_s: None, per_turn_s: Some(per_turn_s) } => {
                Ok(TimeControl::PerTurn { per_turn_s })
            }
            Written { per_turn_s: None, .. } => Err(de::Error::missing_field("base_s")),
            _ => Err(de::Error::custom("`per_turn_s` stands in place of `base_s` and `increment_s`")),
        }
    }
}

/// The two teams' clocks.
///
/// ```
/// use branchess_rules::{Clock, Side, TimeControl};
///
/// let mut clock = Clock::new(TimeControl::PerGame { base_s: 60.0, increment_s: 2.0 })?;
/// clock.run(Some(Side::White), 0);
/// clock.press(10_000, 0, 3); // three moves, after ten seconds
/// assert_eq!(clock.left(10_000).white, 56_000);
/// # Ok::<(), branchess_rules::Refusal>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    increment: Millis,
    /// What each turn begins with, where time is not saved up.
    per_turn: Option<Millis>,
    /// As of the moment when the running clock was started.
    left: BySide<Millis>,
    quota: BySide<Millis>,
    running: Option<(Side, Millis)>,
}

impl Clock {
    pub fn new(time: TimeControl) -> Result<Clock, Refusal> {
        let (base, increment, per_turn) = match time {
            TimeControl::PerGame { base_s, increment_s } => {
                let base = millis(base_s, LONGEST_BASE_S)
                    .filter(|&base| base > 0)
                    .ok_or_else(|| Refusal::BaseTimeOutOfRange { seconds: base_s.to_string() })?;
                let increment = millis(increment_s, LONGEST_INCREMENT_S)
                    .ok_or_else(|| Refusal::IncrementOutOfRange { seconds: increment_s.to_string() })?;
                (base, increment, None)
            }
            TimeControl::PerTurn { per_turn_s } => {
                let each = millis(per_turn_s, LONGEST_TURN_S)
                    .filter(|_| per_turn_s >= SHORTEST_TURN_S)
                    .ok_or_else(|| Refusal::TurnTimeOutOfRange { seconds: per_turn_s.to_string() })?;
                (each, 0, Some(each))
            }
        };
        let (left, quota) = (BySide::from_fn(|_| base), BySide::from_fn(|_| QUOTA));
        Ok(Clock { increment, per_turn, left, quota, running: None })
    }

    /// The time for each turn, if that is what it counts.
    pub fn per_turn(&self) -> Option<Millis> {
        self.per_turn
    }

    /// Whose clock is running.
    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub fn left(&self, now: Millis) -> BySide<Millis> {
        let mut left = self.left;
        if let Some((side, since)) = self.running {
            left[side] = left[side].saturating_sub(now.saturating_sub(since));
        }
        left
    }

    /// From `now` on, the clock of `side` runs, or neither.
    pub fn run(&mut self, side: Option<Side>, now: Millis) {
        if side != self.running() {
            self.left = self.left(now);
            self.running = side.map(|side| (side, now));
        }
    }

    /// Gives `side` exactly `left` at `now`.
    pub fn set(&mut self, side: Side, left: Millis, now: Millis) -> Result<(), Refusal> {
        if left == 0 || left as f64 > 1000.0 * LONGEST_BASE_S {
            return Err(Refusal::ClockTimeOutOfRange);
        }
        let running = self.running();
        self.run(None, now);
        self.left[side] = left;
        self.run(running, now);
        Ok(())
    }

    /// How much of a measured `lag` the team on the clock would get back.
    pub fn refund(&self, lag: Millis) -> Millis {
        self.running().map_or(0, |side| lag.min(REFUND_PER_TURN).min(self.quota[side]))
    }

    /// When the running clock's flag falls, for a team whose turns arrive `lag` late.
    pub fn flag_at(&self, lag: Millis) -> Option<Millis> {
        self.running.map(|(side, since)| since + self.left[side] + self.refund(lag))
    }

    /// Stops the running clock for a turn of `moves` moves. A clock that stands gains nothing.
    pub fn press(&mut self, now: Millis, refund: Millis, moves: usize) {
        let Some(side) = self.running() else { return };
        self.run(None, now.saturating_sub(refund));
        self.left[side] = self.per_turn.unwrap_or(self.left[side] + self.increment * moves as Millis);
        // What is refunded beyond a turn's lag is time that the turn waited in the server.
        let lag = refund.min(REFUND_PER_TURN);
        self.quota[side] = (self.quota[side].saturating_sub(lag) + QUOTA_GAIN).min(QUOTA);
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the range is checked first")]
fn millis(seconds: f64, most: f64) -> Option<Millis> {
    (0.0..=most).contains(&seconds).then(|| (seconds * 1000.0).round() as Millis)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Code;

    fn running_for_white() -> Clock {
        let mut clock = Clock::new(TimeControl::PerGame { base_s: 60.0, increment_s: 0.0 }).unwrap();
        clock.run(Some(Side::White), 1_000);
        clock
    }

    #[test]
    fn only_the_running_clock_goes_down_and_never_below_zero() {
        let clock = running_for_white();
        assert_eq!(clock.left(11_000), BySide { white: 50_000, black: 60_000 });
        assert_eq!(clock.left(999_000), BySide { white: 0, black: 60_000 });
        assert_eq!(clock.flag_at(0), Some(61_000));
    }

    #[test]
    fn a_refund_never_adds_time() {
        let mut clock = running_for_white();
        clock.press(1_100, clock.refund(900), 1);
        assert_eq!(clock.left(1_100).white, 60_000);
    }

    #[test]
    fn endless_lag_is_refunded_only_up_to_the_quota() {
        let mut clock = running_for_white();
        let refunds = [0; 6].map(|_| {
            clock.run(Some(Side::White), 0);
            let refund = clock.refund(10_000);
            clock.press(5_000, refund, 1);
            refund
        });
        assert_eq!(refunds, [1_000, 1_000, 1_000, 600, 200, 200]);
    }

    #[test]
    fn a_time_for_each_turn_is_neither_saved_up_nor_used_up() {
        let per_turn = |per_turn_s| Clock::new(TimeControl::PerTurn { per_turn_s });
        let mut clock = per_turn(30.0).unwrap();
        for took in [1_000, 29_000] {
            clock.run(Some(Side::White), 0);
            clock.press(took, 0, 5);
            assert_eq!(clock.left(took).white, 30_000);
        }
        assert_eq!([1.9, 2.0, 604_800.0, 604_801.0].map(|s| per_turn(s).is_ok()), [false, true, true, false]);
    }

    #[test]
    fn times_out_of_range_are_refused() {
        for (base_s, increment_s) in [(0.0, 1.0), (-1.0, 0.0), (1e30, 0.0), (60.0, -1.0), (60.0, 1e30)] {
            assert_eq!(
                Clock::new(TimeControl::PerGame { base_s, increment_s }).unwrap_err().code(),
                Code::BadSettings
            );
        }
    }
}
