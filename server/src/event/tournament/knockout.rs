//! The knockout: a seeded bracket, which follows the rounds as they were really paired.

use branchess_protocol::{Format, TeamId};

use super::{Round, Tournament, history::History};

/// One line of a bracket. Two neighbouring lines are a slot, which fills one line of the next round.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Team(TeamId),
    Undecided,
    Empty,
}

type Slot = [Line; 2];

impl Line {
    fn team(self) -> Option<TeamId> {
        match self {
            Line::Team(team) => Some(team),
            Line::Undecided | Line::Empty => None,
        }
    }
}

/// The matches, in bracket order.
pub(super) fn next_round(tournament: &Tournament, history: &History) -> Vec<[TeamId; 2]> {
    let slots = tournament.bracket().into_iter().nth(tournament.rounds.len()).unwrap_or_default();
    let teams = slots.into_iter().filter_map(|[upper, lower]| upper.zip(lower));
    teams.map(|(upper, lower)| history.with_colours([upper.min(lower), upper.max(lower)])).collect()
}

impl Tournament {
    /// For each planned round, its slots from top to bottom. A bye is `[Some, None]`, and a place that is
    /// undecided, or that nobody will take, is `None`. Empty in other formats.
    pub(crate) fn bracket(&self) -> Vec<Vec<[Option<TeamId>; 2]>> {
        if self.scheme.format != Format::Knockout {
            return Vec::new();
        }
        let mut lines = seeded(&self.field());
        let mut bracket = Vec::new();
        for (index, round) in self.rounds.iter().enumerate() {
            let slots = as_paired(round, &next_slots(lines).unwrap_or_default());
            lines = slots.iter().map(|&slot| self.through(index, slot)).collect();
            bracket.push(slots);
        }
        while let Some(slots) = next_slots(lines) {
            lines = slots.iter().map(|&slot| unplayed(slot)).collect();
            bracket.push(slots);
        }
        let shown = |slot: Slot| match slot {
            [Line::Empty, only] => [only.team(), None],
            _ => slot.map(Line::team),
        };
        bracket.into_iter().map(|slots| slots.into_iter().map(shown).collect()).collect()
    }

    /// Whether the team has a bye in this round, or a match that it has won or may still win.
    pub(super) fn survives(&self, round: &Round, team: TeamId) -> bool {
        match round.matches.iter().find(|played| played.teams.contains(&team)) {
            Some(played) => !played.is_over() || self.score(played).winner == Some(team),
            None => round.byes.contains(&team),
        }
    }

    /// How far a team has got: the rounds it was paired in, and one more while it survives the latest.
    pub(super) fn reach(&self, team: TeamId) -> usize {
        let paired = self.rounds.iter().rposition(|round| round.teams().any(|other| other == team));
        let survives = self.rounds.last().is_some_and(|last| self.survives(last, team));
        paired.map_or(0, |index| index + 1) + usize::from(survives)
    }

    /// Who goes on from a slot. Once the next round is paired it says who did, whatever is corrected later.
    fn through(&self, round: usize, slot: Slot) -> Line {
        let goes_on = |team| match self.rounds.get(round + 1) {
            Some(next) => next.teams().any(|other| other == team),
            None => !self.has_withdrawn(team) && self.survives(&self.rounds[round], team),
        };
        unplayed(slot.map(|line| if line.team().is_some_and(goes_on) { line } else { Line::Empty }))
    }
}

/// Seeds 1 and 2 can meet only in the final, 1 to 4 not before the semi-finals, and so on.
fn seeded(field: &[TeamId]) -> Vec<Line> {
    let mut seeds = vec![0];
    while seeds.len() < field.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| field.get(seed).map_or(Line::Empty, |&team| Line::Team(team))).collect()
}

/// What a slot sends on, as far as that is known without a result.
fn unplayed(slot: Slot) -> Line {
    match slot {
        [only, Line::Empty] | [Line::Empty, only] => only,
        _ => Line::Undecided,
    }
}

/// The next round that has a match in it, if any: one of byes alone is skipped.
fn next_slots(mut lines: Vec<Line>) -> Option<Vec<Slot>> {
    while lines.len() > 1 {
        let slots = lines.as_chunks().0.to_vec();
        if slots.iter().any(|slot| !slot.contains(&Line::Empty)) {
            return Some(slots);
        }
        lines = slots.into_iter().map(unplayed).collect();
    }
    None
}

/// Lays a round over the slots that were `expected`. Each match or bye takes the slot of its higher seed, or
/// the nearest that is free. Extra byes given by hand can double the number of slots.
fn as_paired(round: &Round, expected: &[Slot]) -> Vec<Slot> {
    let line_of = |team| expected.as_flattened().iter().position(|&line| line == Line::Team(team));
    let matches = round.matches.iter().map(|played| played.teams.to_vec());
    let mut entries: Vec<Vec<TeamId>> = matches.chain(round.byes.iter().map(|&team| vec![team])).collect();
    entries.sort_by_key(|teams| teams.iter().min().copied());

    let size = entries.len().next_power_of_two().max(expected.len());
    let mut slots = vec![[Line::Empty; 2]; size];
    for mut teams in entries {
        let line = teams.iter().min().and_then(|&team| line_of(team)).unwrap_or(0);
        let home = line * size / expected.as_flattened().len().max(1);
        let free = (0..size).filter(|&slot| slots[slot][0] == Line::Empty).min_by_key(|slot| slot ^ home);
        teams.sort_by_key(|&team| line_of(team));
        for (line, team) in slots[free.unwrap_or(home)].iter_mut().zip(teams) {
            *line = Line::Team(team);
        }
    }
    slots
}
