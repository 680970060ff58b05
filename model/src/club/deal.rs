//! Splitting those who are here into teams. Nothing is stored: the organiser adjusts the teams, and then starts.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use branchess_protocol::{Deal, DealRequest, Dealing, Problem, SeatId};
use fastrand::Rng;

use super::{ClubState, History, Meeting, strength::Strengths};
use crate::access::{CAPACITY, Digest, Person};

/// How much it counts against two members to have been teammates last time, the time before, and so on.
const REUNION_COSTS: [f64; 3] = [100.0, 10.0, 1.0];

/// Those who share a device, and so stay together.
type Party = Vec<SeatId>;

pub fn deal(
    club: &ClubState,
    history: &History,
    token: &Digest,
    request: &DealRequest,
    seed: u64,
) -> Result<Deal, Problem> {
    club.check_organiser(token)?;
    let (meetings, mut random) = (history.meetings(club), Rng::with_seed(seed));
    let mut parties = parties(club, &request.here)?;
    random.shuffle(&mut parties);
    parties.sort_by_key(|party| std::cmp::Reverse(party.len()));

    let kept = meetings.last().filter(|_| request.by == Dealing::Same).and_then(|last| as_in(last, &parties));
    let mut teams = match kept {
        Some(teams) => teams,
        None => fill(vec![Vec::new(); checked_count(request.teams, &parties)?], parties),
    };
    match request.by {
        Dealing::Random | Dealing::Same => {}
        Dealing::Strength => {
            let strengths = Strengths::after(&history.games);
            let mean =
                |team: &[SeatId]| team.iter().map(|&one| strengths.of(one)).sum::<f64>() / team.len() as f64;
            let overall = mean(&teams.concat().concat());
            improve(&mut teams, &mut random, |team| (mean(team) - overall).powi(2));
        }
        Dealing::NewTeammates => {
            let earlier: Vec<_> =
                meetings.iter().rev().take(REUNION_COSTS.len()).map(|m| team_of_each(m)).collect();
            improve(&mut teams, &mut random, |team| reunions(team, &earlier));
        }
    }
    let turns = turns_as_captain(&meetings);
    let with_captain_first = |team: Vec<Party>| {
        let mut members = team.concat();
        random.shuffle(&mut members);
        let has_no_device = |&seat: &SeatId| !club.member(seat).is_ok_and(Person::is_claimed);
        members.sort_by_key(|member| (has_no_device(member), turns.get(member)));
        members
    };
    Ok(Deal { teams: teams.into_iter().map(with_captain_first).collect() })
}

fn parties(club: &ClubState, here: &[SeatId]) -> Result<Vec<Party>, Problem> {
    let mut by_device: BTreeMap<Result<usize, SeatId>, Party> = BTreeMap::new();
    for &seat in BTreeSet::from_iter(here) {
        let device = club.log.sharing.get(&club.member(seat)?.seat).copied();
        by_device.entry(device.ok_or(seat)).or_default().push(seat);
    }
    Ok(by_device.into_values().collect())
}

fn checked_count(teams: usize, parties: &[Party]) -> Result<usize, Problem> {
    let (least, most) = (size(parties).div_ceil(CAPACITY).max(2), parties.len());
    match (least..=most).contains(&teams) {
        true => Ok(teams),
        false if most < least => Err(Problem::TooFewToSplit),
        false => Err(Problem::BadTeamCount { least, most }),
    }
}

fn size(team: &[Party]) -> usize {
    team.iter().map(Vec::len).sum()
}

/// Each party goes into the team that is then the smallest.
fn fill(mut teams: Vec<Vec<Party>>, parties: Vec<Party>) -> Vec<Vec<Party>> {
    for party in parties {
        teams.iter_mut().min_by_key(|team| size(team)).into_iter().for_each(|team| team.push(party.clone()));
    }
    teams
}

/// `None` if fewer than two of its teams have anyone here.
fn as_in(meeting: &Meeting, parties: &[Party]) -> Option<Vec<Vec<Party>>> {
    let (team_of, mut teams, mut new) =
        (team_of_each(meeting), vec![Vec::new(); meeting.teams.len()], Vec::new());
    for party in parties {
        party
            .iter()
            .find_map(|member| team_of.get(member))
            .map_or(&mut new, |&team| &mut teams[team])
            .push(party.clone());
    }
    teams.retain(|team| !team.is_empty());
    // The last team has the first bye, which must not be the same one every week.
    if teams.len() % 2 == 1 {
        teams.rotate_right(1);
    }
    (teams.len() >= 2).then(|| fill(teams, new))
}

fn team_of_each(meeting: &Meeting) -> HashMap<SeatId, usize> {
    let teams = meeting.teams.iter().enumerate();
    teams.flat_map(|(index, team)| team.iter().map(move |&member| (member, index))).collect()
}

/// `earlier` has the latest first.
fn reunions(team: &[SeatId], earlier: &[HashMap<SeatId, usize>]) -> f64 {
    let pairs = |team_of: &HashMap<SeatId, usize>| {
        let mut old: Vec<usize> = team.iter().filter_map(|member| team_of.get(member).copied()).collect();
        old.sort_unstable();
        old.chunk_by(|a, b| a == b).map(|mates| mates.len() * (mates.len() - 1) / 2).sum::<usize>() as f64
    };
    earlier.iter().zip(REUNION_COSTS).map(|(team_of, cost)| cost * pairs(team_of)).sum()
}

/// Swaps parties of the same size at random, and keeps each swap that costs no more.
fn improve(teams: &mut [Vec<Party>], random: &mut Rng, cost: impl Fn(&[SeatId]) -> f64) {
    let parties: usize = teams.iter().map(Vec::len).sum();
    for _ in 0..2_000 + 40 * parties {
        let drawn = [(); 2].map(|()| random.usize(..teams.len()));
        let Ok([one, other]) = teams.get_disjoint_mut(drawn) else { continue };
        let (i, j) = (random.usize(..one.len()), random.usize(..other.len()));
        if one[i].len() != other[j].len() {
            continue;
        }
        let before = cost(&one.concat()) + cost(&other.concat());
        std::mem::swap(&mut one[i], &mut other[j]);
        if cost(&one.concat()) + cost(&other.concat()) > before {
            std::mem::swap(&mut one[i], &mut other[j]);
        }
    }
}

/// How often each has been captain, and at which meeting last. The least comes next.
fn turns_as_captain(meetings: &[&Meeting]) -> HashMap<SeatId, (usize, usize)> {
    let mut turns: HashMap<SeatId, (usize, usize)> = HashMap::new();
    for (index, meeting) in meetings.iter().enumerate() {
        for &captain in &meeting.captains {
            let (times, last) = turns.entry(captain).or_default();
            (*times, *last) = (*times + 1, index);
        }
    }
    turns
}
