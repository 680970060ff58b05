//! The Swiss: every possible match has a cost, and the round is the cheapest way to seat everyone.

use std::cmp::Reverse;

use branchess_protocol::TeamId;
use integer_blossom::min_weight_perfect_matching;

use super::{
    Tournament,
    history::{Due, History},
    lookahead::{self, Seating},
};

// What one unit of each flaw costs. Each outweighs all those below it, summed over the largest round.
const REPEAT: i128 = 1 << 80;
const BYE_PLACE: i128 = 1 << 70;
const URGENT_COLOUR: i128 = 1 << 61;
const SCORE_GAP: i128 = 1 << 33;
const COLOUR: i128 = 1 << 24;

/// Enough to leave at most one team that has won every match.
pub(super) fn default_rounds(teams: usize) -> usize {
    teams.max(2).next_power_of_two().ilog2() as usize
}

/// The matches, leaders first. In an odd field, the team in none of them has the bye.
pub(super) fn next_round(tournament: &Tournament, history: &History) -> Vec<[TeamId; 2]> {
    let field = Field::of(tournament, history);
    let seats = field.teams.len().next_multiple_of(2);
    let pairs = || (0..seats * seats).map(|index| [index / seats, index % seats]);
    let costs: Vec<i128> = pairs().map(|pair| field.cost(pair)).collect();
    let partners = min_weight_perfect_matching(&costs, seats);
    let cheapest: Seating = (0..seats).map(|seat| [seat, partners[seat]]).filter(|[a, b]| a < b).collect();

    // Once everyone has met, it is second meetings that are to be shared out without a repeat.
    let fewest = pairs().filter(|[a, b]| a < b).map(|pair| field.meetings(pair)).min();
    let is_fresh = |[a, b]: [usize; 2]| Some(field.meetings([a.min(b), a.max(b)])) == fewest;
    let mut seating = lookahead::keep_open(cheapest, &costs, is_fresh, tournament.rounds_left());
    seating.iter_mut().for_each(|pair| pair.sort_unstable());
    seating.sort_unstable();

    let teams = |[upper, lower]: [usize; 2]| Some([field.teams[upper].id, field.teams.get(lower)?.id]);
    let with_colours = |(table, [upper, lower]): (usize, [TeamId; 2])| {
        // Where neither team has had a colour yet, the upper one has White at every other table.
        let is_swapped = table % 2 == 1 && history.due(upper).or(history.due(lower)).is_none();
        history.with_colours(if is_swapped { [lower, upper] } else { [upper, lower] })
    };
    seating.into_iter().filter_map(teams).enumerate().map(with_colours).collect()
}

/// The teams by match points, then seeding. The seat after the last is the bye's.
struct Field<'a> {
    teams: Vec<Candidate>,
    history: &'a History,
}

struct Candidate {
    id: TeamId,
    points: u32,
    /// How many teams have these points.
    group: usize,
    is_in_top_half: bool,
    /// How many teams should have the bye before this one.
    bye_place: usize,
    /// `None` also where matches have an even number of games, and so balance their own colours.
    due: Option<Due>,
}

impl<'a> Field<'a> {
    fn of(tournament: &Tournament, history: &'a History) -> Field<'a> {
        let points: Vec<u32> = tournament.records().iter().map(|record| record.match_points).collect();
        let mut teams = tournament.active();
        teams.sort_by_key(|team| Reverse(points[team.0]));
        // Of the lowest teams, one that has just entered should be the last to sit out.
        let mut for_bye = teams.clone();
        for_bye.sort_by_cached_key(|&team| (points[team.0], Reverse((history.matches(team), team))));
        let mut seats = Vec::new();
        for group in teams.chunk_by(|a, b| points[a.0] == points[b.0]) {
            seats.extend(group.iter().enumerate().map(|(place, &id)| Candidate {
                id,
                points: points[id.0],
                group: group.len(),
                is_in_top_half: place < group.len() / 2,
                bye_place: for_bye.iter().take_while(|&&other| other != id).count(),
                due: history.due(id).filter(|_| tournament.has_odd_games()),
            }));
        }
        Field { teams: seats, history }
    }

    /// A bye counts as a meeting with the bye's seat.
    fn meetings(&self, [upper, lower]: [usize; 2]) -> u32 {
        match (self.teams.get(upper), self.teams.get(lower)) {
            (Some(upper), Some(lower)) => self.history.meetings([upper.id, lower.id]),
            (Some(upper), None) => self.history.byes(upper.id),
            (None, _) => 0,
        }
    }

    fn cost(&self, [a, b]: [usize; 2]) -> i128 {
        let (upper, lower) = (a.min(b), a.max(b));
        let distance = lower - upper;
        let repeats = REPEAT * i128::from(self.meetings([upper, lower])).pow(2);
        let (upper, lower) = match (self.teams.get(upper), self.teams.get(lower)) {
            (Some(upper), Some(lower)) => (upper, lower),
            (Some(resting), None) => return repeats + BYE_PLACE * resting.bye_place as i128,
            (None, _) => return 0,
        };
        let colours =
            match (upper.due, lower.due) {
                (Some(one), Some(other)) if one.colour == other.colour => {
                    if one.is_urgent && other.is_urgent { URGENT_COLOUR } else { COLOUR }
                }
                _ => 0,
            };
        let gap = upper.points - lower.points;
        // A group's top half meets its bottom half, and its last team meets the next group's first.
        let seeding = match gap {
            0 if upper.is_in_top_half == lower.is_in_top_half => upper.group,
            0 => distance.abs_diff(upper.group / 2),
            _ => distance - 1,
        };
        repeats + SCORE_GAP * i128::from(gap).pow(2) + colours + (seeding as i128).pow(2)
    }
}
