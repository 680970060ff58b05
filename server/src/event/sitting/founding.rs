//! The first facts of an event.

use std::collections::HashMap;

use branchess_protocol::{
    CreatedEvent, EventId, EventSetup, Format, NewEvent, NewGame, Problem, Scheme, TieBreak,
};
use branchess_rules::{Code, Whole};

use super::Sitting;
use crate::{
    event::{
        state::{Event, Fact},
        tournament::check_scheme,
    },
    game::{self, secret, text},
    store::{Stamp, Write},
};

const LONGEST_ROUND_MINUTES: u32 = 366 * 24 * 60;
const TIE_BREAKS: [TieBreak; 4] =
    [TieBreak::GamePoints, TieBreak::DirectEncounter, TieBreak::SonnebornBerger, TieBreak::Buchholz];

pub(in crate::event) fn found(request: &NewEvent, stamp: Stamp) -> Result<(CreatedEvent, Write), Problem> {
    let (id, setup) = (EventId::random(), setup(request)?);
    let mut log = Event::log(id, setup.clone());
    let mut sitting = Sitting { log: &mut log, reports: &HashMap::new(), stamp, orders: Vec::new() };
    sitting.push(Fact::Created(Box::new(setup)))?;
    sitting.push(Fact::AudienceInvite(secret::fresh()))?;
    let token = sitting.appoint("The organiser")?;
    let teams = request.teams.iter().flatten().map(|team| sitting.enter(team)).collect::<Result<_, _>>()?;
    Ok((CreatedEvent { id, token, teams }, log.write()))
}

fn setup(request: &NewEvent) -> Result<EventSetup, Problem> {
    // A number that does not fit becomes one that the scheme's own check refuses.
    let count = |number: Whole| number.within(0..=u32::MAX).unwrap_or(u32::MAX);
    let usual_bye = if request.format == Format::Swiss { 2 } else { 0 };
    let scheme = Scheme {
        format: request.format,
        rounds: request.rounds.map(count),
        double: request.double.unwrap_or(false),
        games_per_match: request.games_per_match.map_or(1, count),
        bye_points: request
            .bye_points
            .map_or(usual_bye, |points| points.within(0..=u8::MAX).unwrap_or(u8::MAX)),
        tie_breaks: request.tie_breaks.clone().unwrap_or(TIE_BREAKS.into()),
        knockout_tie: request.knockout_tie.unwrap_or_default(),
    };
    check_scheme(&scheme)?;
    let &NewEvent { ref settings, clock, mode, delay_s, showcase, listed, ready_check, .. } = request;
    let games = NewGame {
        settings: settings.clone(),
        clock,
        mode,
        delay_s,
        showcase,
        listed,
        ready_check,
        ..NewGame::default()
    };
    let minutes = |minutes: Whole| {
        minutes
            .within(1..=LONGEST_ROUND_MINUTES)
            .ok_or_else(|| Problem::rule(Code::BadSettings, "A round lasts from a minute to a year."))
    };
    Ok(EventSetup {
        name: text::name(&request.name)?,
        scheme,
        games: game::hosted(&games)?,
        round_minutes: request.round_minutes.map(minutes).transpose()?,
        show_members: request.show_members.unwrap_or(false),
        pause_on_outage: request.pause_on_outage.unwrap_or(true),
    })
}
