//! Keeps one Swiss round from forcing a rematch in a later one.
//!
//! With six teams, three careless rounds can leave two groups of three that have only each other to meet.
//! Whether later rounds can be seated depends on who has met, never on results, so it can be known now.

/// One round, as pairs of seats.
pub(super) type Seating = Vec<[usize; 2]>;

/// For one question about the future, and for all the rounds tried instead of the cheapest. Counting steps
/// rather than time keeps the answer the same on every machine.
const STEPS_TO_FORESEE: u32 = 20_000;
const STEPS_TO_CHOOSE: u32 = 400_000;

/// The cheapest round that leaves as many rounds as can be, of the `rounds` left with this one, to be seated
/// from fresh pairs alone. `costs` has a row for each seat.
pub(super) fn keep_open(
    cheapest: Seating,
    costs: &[i128],
    is_fresh: impl Fn([usize; 2]) -> bool,
    rounds: usize,
) -> Seating {
    let seats = cheapest.len() * 2;
    if seats > u64::BITS as usize {
        return cheapest;
    }
    let partners = |a| (0..seats).filter(|&b| a != b && is_fresh([a, b])).map(|b| 1 << b).sum();
    let fresh = Graph((0..seats).map(partners).collect());
    let fewest = fresh.0.iter().map(|partners| partners.count_ones() as usize).min().unwrap_or(0);
    // By Dirac's theorem, a round can be seated while everyone has yet to meet half the field.
    if fewest + 1 >= seats / 2 + rounds {
        return cheapest;
    }
    for depth in (2..=rounds.min(fewest)).rev() {
        let is_open = cheapest.iter().all(|&pair| is_fresh(pair))
            && fresh.without(&cheapest).first_of(depth - 1, &mut { STEPS_TO_FORESEE }).is_some();
        if is_open {
            break;
        }
        if let Some(best) = fresh.first_of(depth, &mut { STEPS_TO_FORESEE }) {
            let mut choice = Choice { fresh: &fresh, costs, later: depth - 1, best, steps: STEPS_TO_CHOOSE };
            choice.improve(fresh.everyone(), &mut Vec::new());
            return choice.best;
        }
    }
    cheapest
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let seat = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(seat)
    })
}

fn set_of([a, b]: [usize; 2]) -> u64 {
    1 << a | 1 << b
}

fn spend(steps: &mut u32) -> Option<()> {
    *steps = steps.checked_sub(1)?;
    Some(())
}

/// For each seat, a bit for each seat that it may still meet.
#[derive(Clone)]
struct Graph(Vec<u64>);

impl Graph {
    fn everyone(&self) -> u64 {
        (0..self.0.len()).map(|seat| 1 << seat).sum()
    }

    fn without(&self, pairs: &[[usize; 2]]) -> Graph {
        let mut graph = self.clone();
        for &[a, b] in pairs {
            graph.0[a] &= !(1 << b);
            graph.0[b] &= !(1 << a);
        }
        graph
    }

    /// The seat with the fewest partners among `waiting`, and those partners.
    fn hardest(&self, waiting: u64) -> Option<(usize, u64)> {
        members(waiting).map(|seat| (seat, self.0[seat] & waiting)).min_by_key(|(_, set)| set.count_ones())
    }

    /// One of `rounds` rounds that share no pair, if so many are found within `steps`.
    fn first_of(&self, rounds: usize, steps: &mut u32) -> Option<Seating> {
        if rounds == 0 {
            return Some(Vec::new());
        }
        // The order of the rounds is free, so any one pair is either in the first or in none.
        let mut graph = self.clone();
        loop {
            spend(steps)?;
            let (seat, partners) = graph.hardest(graph.everyone())?;
            let partner = members(partners).next().filter(|_| partners.count_ones() as usize >= rounds)?;
            let pair = [seat, partner];
            let mut round = vec![pair];
            if graph.complete(graph.everyone() ^ set_of(pair), &mut round, rounds - 1, steps) {
                return Some(round);
            }
            graph = graph.without(&[pair]);
        }
    }

    /// Seats `waiting` in `round` so that `later` more rounds can follow.
    fn complete(&self, waiting: u64, round: &mut Seating, later: usize, steps: &mut u32) -> bool {
        let Some((seat, partners)) = self.hardest(waiting) else {
            return self.without(round).first_of(later, steps).is_some();
        };
        for partner in members(partners) {
            if spend(steps).is_none() {
                break;
            }
            round.push([seat, partner]);
            if self.complete(waiting ^ set_of([seat, partner]), round, later, steps) {
                return true;
            }
            round.pop();
        }
        false
    }
}

/// A branch-and-bound search for the cheapest round that `later` more can follow.
struct Choice<'a> {
    fresh: &'a Graph,
    costs: &'a [i128],
    later: usize,
    /// Always such a round, so the search may stop anywhere.
    best: Seating,
    steps: u32,
}

impl Choice<'_> {
    fn cost(&self, pairs: &[[usize; 2]]) -> i128 {
        pairs.iter().map(|[a, b]| self.costs[a * self.fresh.0.len() + b]).sum()
    }

    fn improve(&mut self, waiting: u64, round: &mut Seating) {
        if spend(&mut self.steps).is_none() || self.cost(round) >= self.cost(&self.best) {
            return;
        }
        // From the bottom up, because the bye's seat is the last and matters most.
        let Some(seat) = members(waiting).last() else {
            let mut steps = self.steps.min(STEPS_TO_FORESEE);
            self.steps -= steps;
            if self.fresh.without(round).first_of(self.later, &mut steps).is_some() {
                self.best.clone_from(round);
            }
            self.steps += steps;
            return;
        };
        let mut pairs: Seating = members(self.fresh.0[seat] & waiting).map(|other| [other, seat]).collect();
        pairs.sort_by_key(|&pair| self.cost(&[pair]));
        for pair in pairs {
            round.push(pair);
            self.improve(waiting ^ set_of(pair), round);
            round.pop();
        }
    }
}
