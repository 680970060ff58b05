//! How fast one address may do the things that need no seat.

use std::{net::IpAddr, num::NonZeroU32};

use branchess_protocol::{Fault, Problem};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

/// Each may be spent at once, and comes back over a minute. A hall of 300 behind one address stays below all.
const GAMES_A_MINUTE: NonZeroU32 = NonZeroU32::new(600).unwrap();
const JOINS_A_MINUTE: NonZeroU32 = NonZeroU32::new(2_400).unwrap();
const CODES_A_MINUTE: NonZeroU32 = NonZeroU32::new(900).unwrap();
const DIAGRAMS_A_MINUTE: NonZeroU32 = NonZeroU32::new(60_000).unwrap();
const PNGS_A_MINUTE: NonZeroU32 = NonZeroU32::new(3_000).unwrap();
/// Beyond this many addresses, those that have gone quiet are forgotten.
const ADDRESSES: usize = 10_000;

pub(crate) struct RateLimits {
    pub(super) new_games: Limit,
    pub(super) joins: Limit,
    pub(super) codes: Limit,
    /// As SVG or text.
    pub(super) diagrams: Limit,
    pub(super) pngs: Limit,
}

pub(super) struct Limit(Option<DefaultKeyedRateLimiter<IpAddr>>);

impl RateLimits {
    pub(crate) fn new(enforced: bool) -> RateLimits {
        let limit = |a_minute| Limit(enforced.then(|| RateLimiter::keyed(Quota::per_minute(a_minute))));
        RateLimits {
            new_games: limit(GAMES_A_MINUTE),
            joins: limit(JOINS_A_MINUTE),
            codes: limit(CODES_A_MINUTE),
            diagrams: limit(DIAGRAMS_A_MINUTE),
            pngs: limit(PNGS_A_MINUTE),
        }
    }
}

impl Limit {
    pub(super) fn check(&self, address: IpAddr) -> Result<(), Problem> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        if limiter.len() > ADDRESSES {
            limiter.retain_recent();
        }
        limiter.check_key(&address).map_err(|_| {
            Fault::RateLimited
                .because("Too many requests have come from your address. Wait a moment and try again.")
        })
    }
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, Ipv6Addr};

    use super::*;

    #[test]
    fn one_address_is_slowed_unless_limits_are_off() {
        let refusals = |limits: &RateLimits, address: IpAddr, tries| {
            (0..tries).filter(|_| limits.new_games.check(address).is_err()).count()
        };
        let limits = RateLimits::new(true);
        assert_eq!(refusals(&limits, Ipv4Addr::LOCALHOST.into(), 600), 0);
        assert!(refusals(&limits, Ipv4Addr::LOCALHOST.into(), 600) > 0);
        assert_eq!(refusals(&limits, Ipv6Addr::LOCALHOST.into(), 1), 0);
        assert_eq!(refusals(&RateLimits::new(false), Ipv4Addr::LOCALHOST.into(), 2_000), 0);
    }
}
