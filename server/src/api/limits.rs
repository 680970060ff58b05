//! How fast one address may do the things that need no seat.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc};

use branchess_protocol::Problem;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::runtime::Allowance;

/// Each may be spent at once, and comes back over a minute. A hall of 300 behind one address stays below all.
const GAMES_A_MINUTE: NonZeroU32 = NonZeroU32::new(600).unwrap();
const JOINS_A_MINUTE: NonZeroU32 = NonZeroU32::new(2_400).unwrap();
const CODES_A_MINUTE: NonZeroU32 = NonZeroU32::new(900).unwrap();
const DIAGRAMS_A_MINUTE: NonZeroU32 = NonZeroU32::new(60_000).unwrap();
const PNGS_A_MINUTE: NonZeroU32 = NonZeroU32::new(3_000).unwrap();
const SUGGESTIONS_A_MINUTE: NonZeroU32 = NonZeroU32::new(600).unwrap();
/// On one socket, seated or not.
const COMMANDS_A_MINUTE: u32 = 6_000;

#[derive(Clone)]
pub(crate) struct AddressLimits {
    enforced: bool,
    pub(super) new_games: Limit,
    pub(super) joins: Limit,
    pub(super) codes: Limit,
    /// As SVG or text.
    pub(super) diagrams: Limit,
    pub(super) pngs: Limit,
    pub(super) suggestions: Limit,
}

#[derive(Clone)]
pub(super) struct Limit(Option<Arc<DefaultKeyedRateLimiter<IpAddr>>>);

impl AddressLimits {
    pub(crate) fn new(enforced: bool) -> AddressLimits {
        let limit =
            |a_minute| Limit(enforced.then(|| Arc::new(RateLimiter::keyed(Quota::per_minute(a_minute)))));
        AddressLimits {
            enforced,
            new_games: limit(GAMES_A_MINUTE),
            joins: limit(JOINS_A_MINUTE),
            codes: limit(CODES_A_MINUTE),
            diagrams: limit(DIAGRAMS_A_MINUTE),
            pngs: limit(PNGS_A_MINUTE),
            suggestions: limit(SUGGESTIONS_A_MINUTE),
        }
    }

    pub(super) fn commands(&self) -> Allowance {
        Allowance::new(self.enforced.then_some(COMMANDS_A_MINUTE))
    }

    /// Forgets the addresses that have gone quiet.
    pub(crate) fn tidy(&self) {
        for Limit(limiter) in
            [&self.new_games, &self.joins, &self.codes, &self.diagrams, &self.pngs, &self.suggestions]
        {
            limiter.iter().for_each(|limiter| limiter.retain_recent());
        }
    }
}

impl Limit {
    pub(super) fn check(&self, address: IpAddr) -> Result<(), Problem> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        limiter.check_key(&address).map_err(|_| {
            metrics::counter!("branchess_rate_limited_total").increment(1);
            Problem::TooManyRequests
        })
    }
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, Ipv6Addr};

    use super::*;

    #[test]
    fn one_address_is_slowed_unless_limits_are_off() {
        let refusals = |limits: &AddressLimits, address: IpAddr, tries| {
            (0..tries).filter(|_| limits.new_games.check(address).is_err()).count()
        };
        let limits = AddressLimits::new(true);
        assert_eq!(refusals(&limits, Ipv4Addr::LOCALHOST.into(), 600), 0);
        assert!(refusals(&limits, Ipv4Addr::LOCALHOST.into(), 600) > 0);
        assert_eq!(refusals(&limits, Ipv6Addr::LOCALHOST.into(), 1), 0);
        assert_eq!(refusals(&AddressLimits::new(false), Ipv4Addr::LOCALHOST.into(), 2_000), 0);
    }
}
