//! The first facts of a game.

use std::ops::RangeInclusive;

use branchess_protocol::{ComputerTeam, Door, Fault, GameId, NewGame, Problem, Setup};
use branchess_rules::{BySide, Code, Side, Whole};

use super::{
    logs::Logs,
    play::{Play, PlayFact},
    referee::Moment,
    seats::SeatFact,
    text,
};
use crate::{engine::TOP_LEVEL, store::Stamp, team::RoomFact};

const LONGEST_DELAY_S: u32 = 3_600;
/// What a team says while it waits is about its next turn, so one turn late would not be late enough.
const SHOWCASE_TURNS: RangeInclusive<u32> = 2..=100;

/// The setup of a hosted game, checked as far as creating one would check it.
pub(crate) fn hosted(request: &NewGame) -> Result<Setup, Problem> {
    Ok(Play::new(GameId::random(), setup(request)?)?.setup)
}

fn setup(request: &NewGame) -> Result<Setup, Problem> {
    let name = |name: &Option<String>| {
        name.as_deref().filter(|name| !name.trim().is_empty()).map(text::name).transpose()
    };
    Ok(Setup {
        names: BySide { white: name(&request.white)?, black: name(&request.black)? },
        settings: request.settings.clone().unwrap_or_default(),
        time_control: request.clock,
        listed: request.listed.unwrap_or(true),
        challenge: request.challenge.is_some(),
        ready_check: request.ready_check.unwrap_or(false),
        mode: request.mode,
        delay_s: request.delay_s.map_or(Ok(0), check_delay)?,
        showcase: request.showcase.map(|turns| check_showcase(turns, request.challenge)).transpose()?,
        ..Setup::default()
    })
}

impl Logs {
    /// A new game, all of it pending.
    pub(super) fn create(request: &NewGame, imported_turns: u32, moment: &Moment) -> Result<Logs, Problem> {
        let mut setup = Setup { imported_turns, ..setup(request)? };
        if let Some(team) = request.computer {
            let level = check_computer(team, request.challenge, moment.computer_levels)?;
            setup.computer[team.side] = Some(level);
            setup.names[team.side].get_or_insert_with(|| format!("Computer, level {level}"));
        }

        let invites = Door::ALL.into_iter().filter_map(|door| match (door.side(), request.challenge) {
            (Some(side), _) if setup.computer[side].is_some() => None,
            (None, Some(_)) => None,
            (side, creator) => Some(SeatFact::fresh_invite(door, creator.is_some() && side != creator)),
        });
        let invites = invites.collect();
        Logs::begin(setup, invites, moment.stamp)
    }

    /// The computer against itself. It has no invites: there is nothing to do but watch.
    pub(super) fn exhibition(level: u8, stamp: Stamp) -> Result<Logs, Problem> {
        let setup = Setup {
            names: BySide::from_fn(|side| Some(format!("{side} computer"))),
            listed: true,
            computer: BySide::from_fn(|_| Some(level)),
            ..Setup::default()
        };
        Logs::begin(setup, Vec::new(), stamp)
    }

    /// The same game again with colours swapped. Every seat, token and invite carries over, as do the rooms' settings.
    pub(super) fn rematch(&self, moment: &Moment) -> Result<Logs, Problem> {
        let old = &self.play.setup;
        if moment.computer_levels == 0 && old.computer != BySide::default() {
            return Err(switched_off());
        }
        let opening = self.opening();
        let setup = Setup {
            imported_turns: opening.as_ref().map_or(0, |game| game.state().ply),
            names: BySide::from_fn(|side| old.names[!side].clone()),
            computer: BySide::from_fn(|side| old.computer[!side]),
            earlier: old.earlier.iter().copied().chain([self.play.id]).collect(),
            // Both captains have just agreed to play.
            ready_check: false,
            ..old.clone()
        };
        let seats = self.seats.entries().iter().map(|entry| entry.fact.swapped());
        let mut next = Logs::begin(setup, seats.collect(), moment.stamp)?;
        opening.map_or(Ok(()), |game| next.catch_up_with(&game, moment.stamp))?;
        for side in Side::BOTH {
            let room = &self.rooms[!side];
            next.rooms[side].push(moment.stamp, RoomFact::Procedure(room.procedure))?;
            next.rooms[side].push(moment.stamp, RoomFact::VoiceLink(room.voice_link.clone()))?;
        }
        Ok(next)
    }

    fn begin(setup: Setup, seats: Vec<SeatFact>, stamp: Stamp) -> Result<Logs, Problem> {
        let mut logs = Logs::new(GameId::random(), setup.clone())?;
        logs.play.push(stamp, PlayFact::Created(setup))?;
        seats.into_iter().try_for_each(|fact| logs.seats.push(stamp, fact))?;
        Ok(logs)
    }
}

fn check_delay(seconds: Whole) -> Result<u32, Problem> {
    let refusal = || bad(&format!("A broadcast delay is from 0 to {LONGEST_DELAY_S} seconds."));
    seconds.within(0..=LONGEST_DELAY_S).ok_or_else(refusal)
}

fn check_showcase(turns: Whole, creator: Option<Side>) -> Result<u32, Problem> {
    if creator.is_some() {
        return Err(bad("Only a host who plays for neither team can make a game a showcase."));
    }
    let (least, most) = SHOWCASE_TURNS.into_inner();
    turns
        .within(SHOWCASE_TURNS)
        .ok_or_else(|| bad(&format!("A showcase is from {least} to {most} turns late.")))
}

/// Returns the level.
fn check_computer(team: ComputerTeam, creator: Option<Side>, levels: u8) -> Result<u8, Problem> {
    match team.level.within(1..=TOP_LEVEL) {
        _ if levels == 0 => Err(switched_off()),
        _ if creator == Some(team.side) => Err(bad("You and the computer cannot play the same side.")),
        None => Err(bad(&format!("The computer's level is from 1 to {TOP_LEVEL}."))),
        Some(level) if level > levels => {
            Err(bad("This server has no chess engine, so the computer plays at level 1 only."))
        }
        Some(level) => Ok(level),
    }
}

fn bad(message: &str) -> Problem {
    Problem::rule(Code::BadSettings, message)
}

fn switched_off() -> Problem {
    Fault::Forbidden.because(
        "Playing the computer is switched off on this server, for good or while a round is being played.",
    )
}
