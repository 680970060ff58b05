//! Fits the matches that a round robin still owes into rounds, after its table was departed from.

use branchess_protocol::TeamId;

/// The matches of one round, White first.
pub(super) type Matches = Vec<[TeamId; 2]>;

/// Up to this many matches, a shorter timetable is searched for.
const MOST_SEARCHED: usize = 132;
/// For each length tried: a search that starts badly seldom recovers, so many short ones beat one long one.
const ATTEMPTS: usize = 24;
/// For each attempt. Counting steps rather than time keeps the answer the same on every machine.
const STEPS: u32 = 1_000;

/// `owed` holds what is left of each round of the table. No round of the answer is empty.
pub(super) fn arrange(mut owed: Vec<Matches>, played: usize, teams: usize) -> Vec<Matches> {
    let room = owed.len().saturating_sub(played);
    if owed.iter().filter(|round| !round.is_empty()).count() > room {
        let mut ahead = owed.split_off(owed.len() - room);
        catch_up(&mut ahead, owed.concat(), teams);
        ahead.retain(|round| !round.is_empty());
        owed = shorten(&ahead, room, teams).unwrap_or(ahead);
    }
    owed.retain(|round| !round.is_empty());
    owed
}

/// Puts each overdue match in the first round where both teams are free, or in a new one at the end.
fn catch_up(rounds: &mut Vec<Matches>, overdue: Matches, teams: usize) {
    let mut busy = vec![vec![false; rounds.len() + overdue.len()]; teams];
    for (index, round) in rounds.iter().enumerate() {
        round.as_flattened().iter().for_each(|team| busy[team.0][index] = true);
    }
    for pair in overdue {
        let is_free = |&index: &usize| pair.iter().all(|team| !busy[team.0][index]);
        let index = (0..rounds.len()).find(is_free).unwrap_or(rounds.len());
        rounds.resize(rounds.len().max(index + 1), Vec::new());
        rounds[index].push(pair);
        pair.iter().for_each(|team| busy[team.0][index] = true);
    }
}

/// The same matches in fewer rounds, though in no fewer than `room`.
fn shorten(rounds: &[Matches], room: usize, teams: usize) -> Option<Vec<Matches>> {
    let matches = rounds.concat();
    if matches.len() > MOST_SEARCHED {
        return None;
    }
    let mut load = vec![0; teams];
    matches.as_flattened().iter().for_each(|team| load[team.0] += 1);
    let fewest = load.into_iter().fold(room, usize::max);
    let attempt = |length: usize, number: usize| {
        let mut matches = matches.clone();
        let start = number * matches.len() / ATTEMPTS;
        matches.rotate_left(start);
        let free = vec![(1 << length) - 1; teams];
        let mut search = Search { rounds: vec![Vec::new(); length], free, steps: STEPS };
        search.place(&matches).then_some(search.rounds)
    };
    (fewest..rounds.len().min(u64::BITS as usize))
        .find_map(|length| (0..ATTEMPTS).find_map(|number| attempt(length, number)))
}

struct Search {
    rounds: Vec<Matches>,
    /// For each team, a bit for each round in which it has no match yet.
    free: Vec<u64>,
    steps: u32,
}

impl Search {
    /// Backtracks, always on the match that has the fewest rounds to choose from.
    fn place(&mut self, matches: &[[TeamId; 2]]) -> bool {
        let choices = |[white, black]: [TeamId; 2]| self.free[white.0] & self.free[black.0];
        let Some(next) = (0..matches.len()).min_by_key(|&index| choices(matches[index]).count_ones()) else {
            return true;
        };
        let mut rest = matches.to_vec();
        let pair = rest.remove(next);
        let choices = choices(pair);
        for round in (0..self.rounds.len()).filter(|round| choices >> round & 1 == 1) {
            if self.steps == 0 {
                break;
            }
            self.steps -= 1;
            pair.iter().for_each(|team| self.free[team.0] ^= 1 << round);
            self.rounds[round].push(pair);
            if self.place(&rest) {
                return true;
            }
            self.rounds[round].pop();
            pair.iter().for_each(|team| self.free[team.0] ^= 1 << round);
            // One empty round is as good as another.
            if self.rounds[round].is_empty() {
                break;
            }
        }
        false
    }
}
