//! The knockout: a seeded bracket, which follows the rounds as they were really paired.

use branchess_protocol::{Format, TeamId};

use super::{ScoredRound, Tournament, history::History};

/// One place of a bracket. Two neighbouring places are a slot, which fills one place of the next round.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Team(TeamId),
    Undecided,
    Empty,
}

type Slot = [Place; 2];

impl Place {
    fn team(self) -> Option<TeamId> {
        match self {
            Place::Team(team) => Some(team),
            Place::Undecided | Place::Empty => None,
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
        let mut places = seeded(&self.field());
        let mut bracket = Vec::new();
        for (index, round) in self.rounds.iter().enumerate() {
            let slots = as_paired(round, &next_slots(places).unwrap_or_default());
            places = slots.iter().map(|&slot| self.through(index, slot)).collect();
            bracket.push(slots);
        }
        while let Some(slots) = next_slots(places) {
            places = slots.iter().map(|&slot| unplayed(slot)).collect();
            bracket.push(slots);
        }
        let shown = |slot: Slot| match slot {
            [Place::Empty, only] => [only.team(), None],
            _ => slot.map(Place::team),
        };
        bracket.into_iter().map(|slots| slots.into_iter().map(shown).collect()).collect()
    }

    /// The matches from which another team went on than the one that has won, as results stand now: each with the
    /// index of its round, who went on, and the winner.
    pub(crate) fn contradictions(&self) -> Vec<(usize, Option<TeamId>, Option<TeamId>)> {
        let mut found = Vec::new();
        let rounds = self.rounds.array_windows().enumerate();
        for (index, [round, next]) in rounds.filter(|_| self.scheme.format == Format::Knockout) {
            for played in &round.matches {
                let went_on = next.teams().find(|team| played.teams.contains(team));
                let winner = self.score(played).winner;
                if went_on != winner && (went_on.is_some() || winner.is_some_and(|t| !self.has_withdrawn(t)))
                {
                    found.push((index, went_on, winner));
                }
            }
        }
        found
    }

    /// Whether the team has a bye in this round, or a match that it has won or may still win.
    pub(super) fn survives(&self, round: &ScoredRound, team: TeamId) -> bool {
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
    fn through(&self, round: usize, slot: Slot) -> Place {
        let goes_on = |team| match self.rounds.get(round + 1) {
            Some(next) => next.teams().any(|other| other == team),
            None => !self.has_withdrawn(team) && self.survives(&self.rounds[round], team),
        };
        unplayed(slot.map(|place| if place.team().is_some_and(goes_on) { place } else { Place::Empty }))
    }
}

/// Seeds 1 and 2 can meet only in the final, 1 to 4 not before the semi-finals, and so on.
fn seeded(field: &[TeamId]) -> Vec<Place> {
    let mut seeds = vec![0];
    while seeds.len() < field.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| field.get(seed).map_or(Place::Empty, |&team| Place::Team(team))).collect()
}

/// What a slot sends on, as far as that is known without a result.
fn unplayed(slot: Slot) -> Place {
    match slot {
        [only, Place::Empty] | [Place::Empty, only] => only,
        _ => Place::Undecided,
    }
}

/// The next round that has a match in it, if any: one of byes alone is skipped.
fn next_slots(mut places: Vec<Place>) -> Option<Vec<Slot>> {
    while places.len() > 1 {
        let slots = places.as_chunks().0.to_vec();
        if slots.iter().any(|slot| !slot.contains(&Place::Empty)) {
            return Some(slots);
        }
        places = slots.into_iter().map(unplayed).collect();
    }
    None
}

/// Lays a round over the slots that were `expected`. Each match or bye takes the slot of its higher seed, or
/// the nearest that is free. Extra byes given by hand can double the number of slots.
fn as_paired(round: &ScoredRound, expected: &[Slot]) -> Vec<Slot> {
    let place_of = |team| expected.as_flattened().iter().position(|&place| place == Place::Team(team));
    let matches = round.matches.iter().map(|played| played.teams.to_vec());
    let mut entries: Vec<Vec<TeamId>> = matches.chain(round.byes.iter().map(|&team| vec![team])).collect();
    entries.sort_by_key(|teams| teams.iter().min().copied());

    let size = entries.len().next_power_of_two().max(expected.len());
    let mut slots = vec![[Place::Empty; 2]; size];
    for mut teams in entries {
        let place = teams.iter().min().and_then(|&team| place_of(team)).unwrap_or(0);
        let home = place * size / expected.as_flattened().len().max(1);
        let free = (0..size).filter(|&slot| slots[slot][0] == Place::Empty).min_by_key(|slot| slot ^ home);
        teams.sort_by_key(|&team| place_of(team));
        for (place, team) in slots[free.unwrap_or(home)].iter_mut().zip(teams) {
            *place = Place::Team(team);
        }
    }
    slots
}
