//! The first facts of an event.

use branchess_protocol::{
    EventId, EventSetup, Format, NewEvent, NewGame, Problem, RosterTeam, Scheme, TieBreak,
};
use branchess_rules::{Entry, Whole};

use super::{EventFact, EventSnapshot, EventState, Reports, Visibility, people, tournament::check_scheme};
use crate::{
    access::{Group, manage},
    context::Context,
    game, text,
};

const LONGEST_ROUND_MINUTES: u32 = 366 * 24 * 60;
const TIE_BREAKS: [TieBreak; 4] =
    [TieBreak::GamePoints, TieBreak::DirectEncounter, TieBreak::SonnebornBerger, TieBreak::Buchholz];

/// An event, all of it pending, and its organiser's token.
pub fn event(request: &NewEvent, context: &Context) -> Result<(EventState, String), Problem> {
    let (setup, opening) = setup(request, false)?;
    with_setup(setup, opening, request.teams.as_deref().unwrap_or_default(), context)
}

pub(crate) fn with_setup(
    setup: EventSetup,
    opening: Vec<Entry>,
    teams: &[RosterTeam],
    context: &Context,
) -> Result<(EventState, String), Problem> {
    let stamp = context.stamp;
    let mut event = EventState::new(EventId::new((context.random)()), setup.clone());
    event.log.push(stamp, EventFact::Created(Box::new(setup)))?;
    if !opening.is_empty() {
        event.log.push(stamp, EventFact::Opening(opening))?;
    }
    // The organiser is the first official, and has no name.
    let (organiser, token) = manage::official(&event.access, String::new(), context)?;
    for fact in organiser.into_iter().chain([manage::fresh_invite(Group::Audience, context)]) {
        event.access.push(stamp, fact)?;
    }
    let empty = EventSnapshot {
        event: &event,
        reports: &Reports::default(),
        now: stamp,
        visibility: Visibility::Live,
    };
    for fact in people::entries(&empty, teams, context)? {
        event.access.push(stamp, fact)?;
    }
    Ok((event, token))
}

/// A bye's match points, unless the organiser says otherwise. A club has few rounds, where a win for resting would
/// decide the event.
pub(super) fn usual_bye(format: Format, in_a_club: bool) -> u8 {
    match format {
        Format::Swiss if in_a_club => 1,
        Format::Swiss => 2,
        _ => 0,
    }
}

/// With the entries of its scenario.
pub(crate) fn setup(request: &NewEvent, in_a_club: bool) -> Result<(EventSetup, Vec<Entry>), Problem> {
    // A number that does not fit becomes one that the scheme's own check refuses.
    let count = |number: Whole| number.within(0..=u32::MAX).unwrap_or(u32::MAX);
    let scheme = Scheme {
        format: request.format,
        rounds: request.rounds.map(count),
        double: request.double.unwrap_or(false),
        games_per_match: request.games_per_match.map_or(1, count),
        bye_points: request.bye_points.map_or(usual_bye(request.format, in_a_club), |points| {
            points.within(0..=u8::MAX).unwrap_or(u8::MAX)
        }),
        tie_breaks: request.tie_breaks.clone().unwrap_or(TIE_BREAKS.into()),
        knockout_tie: request.knockout_tie.unwrap_or_default(),
    };
    check_scheme(&scheme)?;
    let &NewEvent { ref settings, clock, mode, delay_s, showcase, listed, ready_check, .. } = request;
    let games = NewGame {
        settings: settings.clone(),
        clock,
        turn_limit: request.turn_limit,
        stop_when_decided: request.stop_when_decided,
        scenario: request.scenario.clone(),
        mode,
        blind_votes: request.blind_votes,
        adviser: request.adviser,
        delay_s,
        showcase,
        listed: listed.or(Some(!in_a_club)),
        ready_check,
        ..NewGame::default()
    };
    let minutes = |minutes: Whole| minutes.within(1..=LONGEST_ROUND_MINUTES).ok_or(Problem::BadRoundLength);
    let name = text::name(&request.name)?;
    let (games, opening) = game::create::setup(&games, None, scheme.games_per_match)?;
    let setup = EventSetup {
        name,
        scheme,
        games,
        round_minutes: request.round_minutes.map(minutes).transpose()?,
        show_members: request.show_members.unwrap_or(false),
        pause_on_outage: request.pause_on_outage.unwrap_or(true),
    };
    Ok((setup, opening))
}
