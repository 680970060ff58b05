//! The round robin: Berger tables, and what is left of one after the rounds so far.

use branchess_protocol::TeamId;

use super::{
    Match, Tournament,
    history::History,
    timetable::{self, Matches},
};

pub(super) struct Schedule<'a> {
    tournament: &'a Tournament,
    /// Of every cycle, in full.
    rounds: Vec<Matches>,
    cycles: u32,
    /// The number of rounds, where the scheme asks for fewer than the table has.
    early_stop: Option<usize>,
}

/// One round of the table for an even number of seats, White first. Everything counts from 0.
fn berger_round(seats: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    // The last seat stays put, and the others turn by half a circle each round.
    let last = seats - 1;
    let pivot = round * (seats / 2) % last;
    let top = if round.is_multiple_of(2) { [pivot, last] } else { [last, pivot] };
    let others = (1..seats / 2).map(move |step| [(pivot + step) % last, (pivot + last - step) % last]);
    [top].into_iter().chain(others)
}

/// The teams by their number in the table, which is their seeding unless round 1 was changed by hand. Then
/// they are numbered so that it is the table's first round after all. An odd field's last seat is empty.
fn seating(tournament: &Tournament) -> Vec<Option<TeamId>> {
    let field = tournament.field();
    let mut seats: Vec<Option<TeamId>> = field.iter().copied().map(Some).collect();
    seats.resize(field.len().next_multiple_of(2).max(2), None);
    let Some(first) = tournament.rounds.first().filter(|first| first.matches.len() == field.len() / 2) else {
        return seats;
    };
    let mut matches: Matches = first.matches.iter().map(|played| played.teams).collect();
    matches.sort_by_key(|&[white, black]| white.min(black));
    let resting = field.iter().find(|team| !matches.as_flattened().contains(team));
    let pairs = resting
        .map(|&team| [Some(team), None])
        .into_iter()
        .chain(matches.iter().map(|teams| teams.map(Some)));
    let last = seats.len() - 1;
    for (seat, [white, black]) in pairs.enumerate() {
        (seats[seat], seats[last - seat]) = (white, black);
    }
    seats
}

impl Schedule<'_> {
    pub(super) fn of(tournament: &Tournament) -> Schedule<'_> {
        let seats = seating(tournament);
        let cycle = seats.len() - 1;
        let seated = |[white, black]: [usize; 2]| Some([seats[white]?, seats[black]?]);
        let mut rounds: Vec<Matches> =
            (0..cycle).map(|round| berger_round(seats.len(), round).filter_map(seated).collect()).collect();
        let wanted = tournament.scheme.rounds.map(|rounds| rounds as usize);
        let is_double = tournament.scheme.double || wanted.is_some_and(|wanted| wanted > cycle);
        if is_double {
            rounds.extend_from_within(..);
            rounds[cycle..].iter_mut().flatten().for_each(|teams| teams.reverse());
            // Otherwise two teams would have one colour three times running where the cycles join.
            if cycle > 1 {
                rounds.swap(cycle - 2, cycle - 1);
            }
        }
        let early_stop = wanted.filter(|&wanted| wanted < rounds.len());
        Schedule { tournament, rounds, cycles: 1 + u32::from(is_double), early_stop }
    }

    pub(super) fn cycles(&self) -> u32 {
        self.cycles
    }

    pub(super) fn rounds_left(&self) -> Vec<Matches> {
        let played = self.tournament.rounds.len();
        let mut owed = self.owed();
        for round in &mut owed {
            round.retain(|teams| !teams.iter().any(|&team| self.tournament.has_withdrawn(team)));
        }
        let mut left = timetable::arrange(owed, played, self.tournament.teams.len());
        if let Some(stop) = self.early_stop {
            left.truncate(stop.saturating_sub(played));
        }
        left
    }

    pub(super) fn next_round(&self, history: &History) -> Matches {
        let mut round = self.rounds_left().into_iter().next().unwrap_or_default();
        let as_in_table = self.rounds.get(self.tournament.rounds.len());
        for teams in &mut round {
            let [white, black] = *teams;
            if history.meetings(*teams) > 0 {
                // The second meeting reverses the colours that the first really had.
                if self.tournament.matches().any(|played| played.teams == *teams) {
                    *teams = [black, white];
                }
            } else if !as_in_table.is_some_and(|matches| matches.contains(teams)) {
                *teams = history.with_colours(*teams);
            }
        }
        round
    }

    /// The matches that withdrawn teams will never play, as forfeits, so that everyone has the same opponents. Each
    /// has the index of its round in the table.
    pub(super) fn walkovers(&self) -> Vec<(usize, Match)> {
        let rounds = self.owed().into_iter().take(self.early_stop.unwrap_or(usize::MAX)).enumerate();
        let forfeit = |teams: [TeamId; 2]| {
            let forfeited = teams.map(|team| self.tournament.has_withdrawn(team));
            Match { teams, games: Vec::new(), forfeited }
        };
        let all = rounds.flat_map(|(round, owed)| owed.into_iter().map(move |teams| (round, forfeit(teams))));
        all.filter(|(_, unplayed)| unplayed.is_forfeited()).collect()
    }

    /// The table without the matches that have been paired, in whichever round that was.
    fn owed(&self) -> Vec<Matches> {
        let history = History::of(self.tournament);
        let cycle = self.rounds.len() / self.cycles as usize;
        let mut owed = self.rounds.clone();
        for (index, round) in owed.iter_mut().enumerate() {
            round.retain(|&teams| history.meetings(teams) as usize <= index / cycle);
        }
        owed
    }
}
