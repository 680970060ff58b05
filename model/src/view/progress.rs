//! What a club's members have done over a range of dates.

use std::collections::{HashMap, HashSet};

use branchess_protocol::{ClubProgress, GameId, MemberProgress, Problem, SeatId};
use branchess_rules::{Millis, Side};

use super::report::range;
use crate::{
    access::{Digest, Group, Person},
    club::{ClubState, History, strength::Strengths},
    game::ClubGame,
    log::Stamp,
};

/// Also returns the games that the engine has yet to go through, the latest first.
pub fn progress(
    club: &ClubState,
    history: &History,
    token: &Digest,
    (from, to): (Option<Millis>, Option<Millis>),
    now: Stamp,
) -> Result<(ClubProgress, Vec<GameId>), Problem> {
    let (viewer, days) = (club.holder(token)?, range(from, to, now)?);
    let is_shown = |seat: SeatId| viewer.group == Group::Officials || seat == viewer.seat;
    let people: Vec<&Person> = club.members().filter(|member| is_shown(member.seat)).collect();
    let games = &history.games[..history.games.partition_point(|game| game.ended <= *days.end())];
    let strengths = Strengths::after(games);

    let row = |member: &&Person| {
        let answers =
            || club.log.answers.get(&member.seat).into_iter().flatten().filter(|a| days.contains(&a.at));
        let (strength, uncertainty) = strengths.measured(member.seat).unzip();
        let row = MemberProgress {
            name: member.name.clone(),
            exercises: HashSet::<&String>::from_iter(answers().map(|answer| &answer.exercise)).len(),
            solved: HashSet::<&String>::from_iter(answers().filter(|a| a.is_right).map(|a| &a.exercise))
                .len(),
            strength: strength.map(f64::round),
            uncertainty: uncertainty.map(f64::round),
            ..MemberProgress::default()
        };
        (member.seat, row)
    };
    let mut rows: HashMap<SeatId, MemberProgress> = people.iter().map(row).collect();

    let mut meetings = history.meetings(club);
    meetings.retain(|meeting| days.contains(&meeting.event.at));
    for member in meetings.iter().flat_map(|meeting| meeting.members()) {
        rows.entry(member).and_modify(|row| row.attended += 1);
    }
    let mut unreviewed = Vec::new();
    for game in games.iter().rev().take_while(|game| days.contains(&game.ended)) {
        let counts = add_game(&mut rows, game);
        unreviewed.extend((counts && game.teams.white.mistakes.is_none()).then_some(game.id));
    }
    let shown =
        meetings.iter().filter(|meeting| viewer.group == Group::Officials || meeting.has(viewer.seat));
    let progress = ClubProgress {
        club: club.log.name.clone(),
        from: *days.start(),
        to: *days.end(),
        events: shown.map(|meeting| meeting.event.clone()).collect(),
        held: meetings.len(),
        members: people.iter().filter_map(|member| rows.remove(&member.seat)).collect(),
        unreviewed: unreviewed.len(),
    };
    Ok((progress, unreviewed))
}

/// Returns whether it counts for any of the rows.
fn add_game(rows: &mut HashMap<SeatId, MemberProgress>, game: &ClubGame) -> bool {
    let mut counts = false;
    for side in Side::BOTH {
        let team = &game.teams[side];
        for played in &team.members {
            let Some(row) = rows.get_mut(&played.member) else { continue };
            counts = true;
            row.games += 1;
            row.won += usize::from(game.score[side] > game.score[!side]);
            row.drawn += usize::from(game.score[side] == game.score[!side]);
            row.proposals += played.proposals;
            row.adopted += played.adopted;
            if let Some(mistakes) = team.mistakes {
                row.moves += team.moves;
                row.mistakes += mistakes;
            }
        }
    }
    counts
}
