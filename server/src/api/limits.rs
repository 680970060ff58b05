//! How fast one address may do the things that need no seat.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc};

use branchess_protocol::{Action, Agreement, Problem};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::runtime::Allowance;

/// Each may be spent at once, and comes back over a minute. A hall of 300 behind one address stays below all.
const GAMES_A_MINUTE: NonZeroU32 = NonZeroU32::new(600).unwrap();
const JOINS_A_MINUTE: NonZeroU32 = NonZeroU32::new(2_400).unwrap();
const CODES_A_MINUTE: NonZeroU32 = NonZeroU32::new(900).unwrap();
const DIAGRAMS_A_MINUTE: NonZeroU32 = NonZeroU32::new(60_000).unwrap();
const PNGS_A_MINUTE: NonZeroU32 = NonZeroU32::new(3_000).unwrap();
const SUGGESTIONS_A_MINUTE: NonZeroU32 = NonZeroU32::new(600).unwrap();
/// The games of an event's rounds. The largest round has 2,560.
const ROUND_GAMES: Quota = Quota::per_minute(GAMES_A_MINUTE).allow_burst(NonZeroU32::new(3_000).unwrap());
/// Of records, scenarios, events and archives.
const STORED_KIB: Quota = Quota::per_hour(NonZeroU32::new(512 << 10).unwrap());
/// On one socket, seated or not.
const COMMANDS_A_MINUTE: u32 = 6_000;

#[derive(Clone)]
pub(crate) struct AddressLimits {
    enforced: bool,
    pub(super) new_games: Limit,
    pub(super) round_games: Limit,
    pub(super) stored_kib: Limit,
    pub(super) joins: Limit,
    pub(super) codes: Limit,
    /// As SVG or text.
    pub(super) diagrams: Limit,
    pub(super) pngs: Limit,
    pub(super) suggestions: Limit,
}

#[derive(Clone)]
pub(super) struct Limit(Option<Arc<DefaultKeyedRateLimiter<IpAddr>>>, Problem);

impl AddressLimits {
    pub(crate) fn new(enforced: bool) -> AddressLimits {
        let quota = |quota, problem| Limit(enforced.then(|| Arc::new(RateLimiter::keyed(quota))), problem);
        let limit = |a_minute| quota(Quota::per_minute(a_minute), Problem::TooManyRequests);
        AddressLimits {
            enforced,
            new_games: limit(GAMES_A_MINUTE),
            round_games: quota(ROUND_GAMES, Problem::TooManyGames),
            stored_kib: quota(STORED_KIB, Problem::TooManyBytes),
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

    /// What the voters of a crowd are bounded by: an IPv4 address, or the 64 bits of IPv6 that one household has.
    pub(super) fn network(&self, address: IpAddr) -> Option<u64> {
        self.enforced.then(|| match address.to_canonical() {
            IpAddr::V4(address) => address.to_bits().into(),
            IpAddr::V6(address) => u64::try_from(address.to_bits() >> 64).unwrap_or_default(),
        })
    }

    /// A rematch is a new game too.
    pub(super) fn check_action(&self, address: IpAddr, action: &Action) -> Result<(), Problem> {
        self.new_games.spend(address, matches!(action, Action::Agree { to: Agreement::Rematch }).into())
    }

    /// Forgets the addresses that have gone quiet.
    pub(crate) fn tidy(&self) {
        for Limit(limiter, _) in [
            &self.new_games,
            &self.round_games,
            &self.stored_kib,
            &self.joins,
            &self.codes,
            &self.diagrams,
            &self.pngs,
            &self.suggestions,
        ] {
            limiter.iter().for_each(|limiter| limiter.retain_recent());
        }
    }
}

impl Limit {
    pub(super) fn check(&self, address: IpAddr) -> Result<(), Problem> {
        self.spend(address, 1)
    }

    pub(super) fn spend(&self, address: IpAddr, amount: usize) -> Result<(), Problem> {
        let amount = NonZeroU32::new(amount.try_into().unwrap_or(u32::MAX));
        let Some((limiter, amount)) = self.0.as_ref().zip(amount) else { return Ok(()) };
        if matches!(limiter.check_key_n(&address, amount), Ok(Ok(()))) {
            return Ok(());
        }
        metrics::counter!("branchess_rate_limited_total").increment(1);
        Err(self.1.clone())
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
