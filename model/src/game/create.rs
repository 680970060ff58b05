//! The first facts of a game.

use std::ops::RangeInclusive;

use branchess_protocol::{Agreement, ComputerTeam, GameId, InviteKind, NewGame, Problem, Setup, TeamId};
use branchess_rules::{BySide, Entry, Game, Side, TimeControl, Whole, plain_fen};

use super::{ArbiterFact, Ending, GameFact, GameLog, GameScope, GameState, PlayFact, scenario};
use crate::{
    access::{Access, AccessFact, Group, Invite, secret},
    context::Context,
    room::RoomFact,
    text,
};

/// The computer's strongest.
pub const TOP_LEVEL: u8 = 5;
const LONGEST_TURN_LIMIT: u32 = 500;
const LONGEST_DELAY_S: u32 = 3_600;
/// A school of 500 behind one router can vote.
const VOTERS_PER_ADDRESS: u32 = 600;
const MOST_VOTERS_PER_ADDRESS: u32 = 200_000;
/// What a team says while it waits is about its next turn, so one turn late would not be late enough.
const SHOWCASE_TURNS: RangeInclusive<u32> = 2..=100;

/// A standalone game, all of it pending. With `earlier`, that game's entries have been played in it already.
pub fn standalone(
    request: &NewGame,
    earlier: Option<&Game>,
    context: &Context,
) -> Result<GameState, Problem> {
    let (mut setup, opening) = setup(request, earlier, 1)?;
    if let Some(team) = request.computer {
        setup.computer[team.side] = Some(check_computer(team, request.challenge, context.computer_levels)?);
    }
    add_crowds(&mut setup, request)?;
    let invites = InviteKind::ALL.into_iter().filter_map(|kind| {
        let group = match (kind.side(), request.challenge) {
            (Some(side), _) if setup.computer[side].is_some() || setup.crowd[side] => return None,
            (Some(side), _) => Group::Team(TeamId(usize::from(side == Side::Black))),
            (None, Some(_)) => return None,
            (None, None) if kind == InviteKind::Audience => Group::Audience,
            (None, None) => Group::Officials,
        };
        let once = request.challenge.is_some_and(|creator| kind.side() != Some(creator));
        Some(GameFact::Access(AccessFact::Invited(
            group,
            Invite { secret: secret::fresh(context), once, code: None },
        )))
    });
    let facts = invites.chain(replayed(opening)).collect();
    begin(setup, facts, context)
}

/// The computer against itself. It has no invites: there is nothing to do but watch.
pub fn exhibition(level: u8, context: &Context) -> Result<GameState, Problem> {
    begin(
        Setup { listed: true, computer: BySide::from_fn(|_| Some(level)), ..Setup::default() },
        Vec::new(),
        context,
    )
}

fn begin(setup: Setup, facts: Vec<GameFact>, context: &Context) -> Result<GameState, Problem> {
    let mut game = GameState::new(GameId::new((context.random)()), setup.clone())?;
    let teams = Side::BOTH.map(|_| GameFact::Access(AccessFact::TeamAdded(String::new())));
    let mut all = [created(setup)].into_iter().chain(teams).chain(facts);
    all.try_for_each(|fact| game.apply(context.stamp, fact))?;
    Ok(game)
}

/// A game of an event. All the clocks of a round start together, unless its games wait for their captains.
pub(crate) fn for_event(setup: Setup, opening: &[Entry], access: &Access) -> Vec<GameFact> {
    let starts = setup.time_control.is_some() && !setup.ready_check && setup.earlier.is_empty();
    let start = GameFact::Play(PlayFact::Agreed { agreement: Agreement::Start, by_arbiter: true });
    let procedures = procedures(&setup, access);
    [created(setup)]
        .into_iter()
        .chain(replayed(opening.to_vec()))
        .chain(procedures)
        .chain(starts.then_some(start))
        .collect()
}

/// For a match's later game, when the one before it has ended.
pub(crate) fn call(setup: &Setup, access: &Access) -> Vec<GameFact> {
    procedures(setup, access).into_iter().chain([GameFact::Play(PlayFact::Called)]).collect()
}

/// Each team of an event goes on deciding as its captain last chose.
fn procedures(setup: &Setup, access: &Access) -> Vec<GameFact> {
    let chosen = |side| access.team(setup.event.as_ref()?.teams[side]).ok()?.procedure;
    let fact = |side| Some(GameFact::Room(side, RoomFact::Procedure(chosen(side)?)));
    Side::BOTH.into_iter().filter_map(fact).collect()
}

/// The same game again with colours swapped. Every seat, token, invite and mute carries over, as do the rooms' settings.
pub(crate) fn rematch(game: GameScope, context: &Context) -> Result<Vec<GameFact>, Problem> {
    let old = &game.play.setup;
    if context.computer_levels == 0 && old.computer != BySide::default() {
        return Err(Problem::ComputerIsOff);
    }
    // The rematch starts from a scenario too, and from imported turns that never branched, which only set a position.
    let is_a_start = |opening: &Game| old.scenario.is_some() || opening.state().branches.len() == 1;
    let opening = game.play.game.after_turns(old.imported_turns);
    let opening = opening.filter(|opening| is_a_start(opening) && !opening.state().over);
    let setup = Setup {
        imported_turns: opening.as_ref().map_or(0, |game| game.state().ply),
        names: BySide::from_fn(|side| old.names[!side].clone()),
        computer: BySide::from_fn(|side| old.computer[!side]),
        crowd: BySide::from_fn(|side| old.crowd[!side]),
        earlier: old.earlier.iter().copied().chain([game.play.id]).collect(),
        // Both captains have just agreed to play.
        ready_check: false,
        open: false,
        open_to_programs: false,
        programs: BySide::default(),
        ..old.clone()
    };

    let mut facts = vec![created(setup)];
    let access = game.state.access.iter().flat_map(|log| log.entries(0)).map(|entry| entry.fact);
    // An offer to move a seat works once, and so in one game only.
    facts.extend(access.filter(|fact| !matches!(fact, AccessFact::MoveOffered(..))).map(GameFact::Access));
    facts.extend(game.arbiter.muted.iter().map(|&seat| GameFact::Arbiter(ArbiterFact::Muted(seat, true))));
    facts.extend(opening.into_iter().flat_map(|opening| replayed(opening.record().log.clone())));
    for side in Side::BOTH {
        let room = &game.rooms[!side];
        let settings = [RoomFact::Procedure(room.procedure), RoomFact::VoiceLink(room.voice_link.clone())];
        facts.extend(settings.map(|fact| GameFact::Room(side, fact)));
    }
    Ok(facts)
}

/// A setup without a computer team, checked as far as creating a game would check it, and the entries that the game
/// begins with. Those are played into so many `games` of a match.
pub(crate) fn setup(
    request: &NewGame,
    earlier: Option<&Game>,
    games: u32,
) -> Result<(Setup, Vec<Entry>), Problem> {
    if usize::from(request.settings.is_some())
        + usize::from(request.scenario.is_some())
        + usize::from(earlier.is_some())
        > 1
    {
        return Err(Problem::SettingsBesideRecord);
    }
    let (scenario, start) =
        request.scenario.as_ref().map(|given| scenario::read(given, games)).transpose()?.unzip();
    let earlier = earlier.or(start.as_ref());
    let open = request.open == Some(true);
    let is_for_strangers = request.challenge.is_some() && request.computer.is_none();
    if open && (!is_for_strangers || [request.listed, request.ready_check].contains(&Some(false))) {
        return Err(Problem::BadOpenChallenge);
    }
    let turn_limit = |limit: Whole| {
        limit.within(1..=LONGEST_TURN_LIMIT).ok_or(Problem::BadTurnLimit { most: LONGEST_TURN_LIMIT })
    };
    let name = |name: &Option<String>| {
        name.as_deref().filter(|name| !name.trim().is_empty()).map(text::name).transpose()
    };
    let bad_delay = Problem::BadDelay { most: LONGEST_DELAY_S };
    let mut settings = earlier
        .map(|game| &game.record().settings)
        .or(request.settings.as_ref())
        .cloned()
        .unwrap_or_default();
    settings.fen = settings.fen.as_deref().map(plain_fen);
    let setup = Setup {
        names: BySide { white: name(&request.white)?, black: name(&request.black)? },
        settings,
        imported_turns: earlier.map_or(0, |game| game.state().ply),
        scenario,
        time_control: request.clock,
        turn_limit: request.turn_limit.map(turn_limit).transpose()?,
        stop_when_decided: request.stop_when_decided.unwrap_or(false),
        listed: request.listed.unwrap_or(true),
        challenge: request.challenge.is_some(),
        open,
        open_to_programs: open && request.open_to_programs == Some(true),
        ready_check: request.ready_check.unwrap_or(open),
        mode: request.mode,
        blind_votes: request.blind_votes.unwrap_or(false),
        adviser: request.adviser.unwrap_or(false),
        delay_s: request
            .delay_s
            .map_or(Some(0), |seconds| seconds.within(0..=LONGEST_DELAY_S))
            .ok_or(bad_delay)?,
        showcase: request.showcase.map(|turns| check_showcase(turns, request.challenge)).transpose()?,
        ..Setup::default()
    };
    let opening = earlier.map(|game| game.record().log.clone()).unwrap_or_default();
    Ok((GameLog::new(GameId::new(0), setup)?.setup, opening))
}

fn created(setup: Setup) -> GameFact {
    GameFact::Play(PlayFact::Created(Box::new(setup)))
}

/// The entries of a game that was played somewhere else, as facts like any others.
fn replayed(entries: Vec<Entry>) -> impl Iterator<Item = GameFact> {
    entries.into_iter().map(|entry| {
        GameFact::Play(match entry {
            Entry::Turn(turn) => PlayFact::Turn {
                turn,
                sent: None,
                refund_ms: 0,
                automatic: Vec::new(),
                tally: None,
                checked: None,
            },
            entry => PlayFact::Ending(Ending { entry, checked: None }),
        })
    })
}

fn check_showcase(turns: Whole, creator: Option<Side>) -> Result<u32, Problem> {
    let (least, most) = SHOWCASE_TURNS.into_inner();
    match creator {
        Some(_) => Err(Problem::ShowcaseInChallenge),
        None => turns.within(SHOWCASE_TURNS).ok_or(Problem::BadShowcase { least, most }),
    }
}

/// A delay would keep a crowd from its own turn, and only seats have an adviser.
fn add_crowds(setup: &mut Setup, request: &NewGame) -> Result<(), Problem> {
    for &side in request.crowd.iter().flatten() {
        if !matches!(setup.time_control, Some(TimeControl::PerTurn { .. })) {
            return Err(Problem::CrowdNeedsTurnTime);
        } else if request.challenge == Some(side) || setup.computer[side].is_some() || setup.open {
            return Err(Problem::CrowdOnTakenSide { side });
        } else if setup.delay_s > 0 || setup.adviser {
            return Err(Problem::CrowdWithDelayOrAdviser);
        }
        let most = MOST_VOTERS_PER_ADDRESS;
        let bound =
            request.voters_per_address.map_or(Some(VOTERS_PER_ADDRESS), |given| given.within(1..=most));
        setup.voters_per_address = Some(bound.ok_or(Problem::BadVotersPerAddress { most })?);
        setup.crowd[side] = true;
    }
    Ok(())
}

/// Returns the level.
fn check_computer(team: ComputerTeam, creator: Option<Side>, levels: u8) -> Result<u8, Problem> {
    match team.level.within(1..=TOP_LEVEL) {
        _ if levels == 0 => Err(Problem::ComputerIsOff),
        _ if creator == Some(team.side) => Err(Problem::ComputerOnOwnSide),
        None => Err(Problem::BadComputerLevel { most: TOP_LEVEL }),
        Some(level) if level > levels => Err(Problem::LevelNeedsEngine),
        Some(level) => Ok(level),
    }
}
