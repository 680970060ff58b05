//! The first facts of a game.

use branchess_protocol::{Door, GameId, Invites, NewGame, Problem, Setup};
use branchess_rules::BySide;

use super::{log::Stamp, logs::Logs, play::PlayFact, seats::SeatFact, text, view};

impl Logs {
    /// A new game, all of it pending, and the invites that its creator gets.
    pub(super) fn create(request: NewGame, stamp: Stamp) -> Result<(Logs, Invites), Problem> {
        let name =
            |name: Option<String>| name.filter(|name| !name.trim().is_empty()).map(|name| text::name(&name));
        let setup = Setup {
            names: BySide {
                white: name(request.white).transpose()?,
                black: name(request.black).transpose()?,
            },
            settings: request.settings.unwrap_or_default(),
            time_control: request.clock,
            listed: request.listed.unwrap_or(true),
            challenge: request.challenge.is_some(),
            ready_check: request.ready_check.unwrap_or(false),
        };
        let invites = match request.challenge {
            Some(side) => {
                vec![SeatFact::fresh_invite(side.into(), false), SeatFact::fresh_invite((!side).into(), true)]
            }
            None => Door::ALL.map(|door| SeatFact::fresh_invite(door, false)).into(),
        };
        let logs = Logs::begin(setup, invites, stamp)?;
        let invites = view::invites(&logs.seats, |_| true);
        Ok((logs, invites))
    }

    /// The same game again with colours swapped. Every seat, token and invite carries over.
    pub(super) fn rematch(&self, stamp: Stamp) -> Result<Logs, Problem> {
        let mut setup = self.play.setup.clone();
        std::mem::swap(&mut setup.names.white, &mut setup.names.black);
        // Both captains have just agreed to play.
        setup.ready_check = false;
        Logs::begin(setup, self.seats.entries().iter().map(|entry| entry.fact.swapped()).collect(), stamp)
    }

    fn begin(setup: Setup, seats: Vec<SeatFact>, stamp: Stamp) -> Result<Logs, Problem> {
        let mut logs = Logs::new(GameId::random(), setup.clone())?;
        logs.play.push(stamp, PlayFact::Created(setup))?;
        seats.into_iter().try_for_each(|fact| logs.seats.push(stamp, fact))?;
        Ok(logs)
    }
}
