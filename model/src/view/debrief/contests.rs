//! For each board of each turn, the moves that members put forward.

use branchess_protocol::{Idea, Proposal};
use branchess_rules::{Branch, Whole};

use super::{Team, TeamTurn};

pub(super) struct Contest<'a> {
    pub(super) turn: &'a TeamTurn<'a>,
    /// As it stood before the turn.
    pub(super) branch: &'a Branch,
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub(super) san: String,
    /// Indexes of people: whoever was first, and all who chose it in a blind vote. A move that nobody had proposed is
    /// its sender's.
    pub(super) authors: Vec<usize>,
    /// Those whose votes stood at the end.
    voters: Vec<usize>,
    pub(super) is_played: bool,
}

impl Contest<'_> {
    /// Different members wanted different moves.
    pub(super) fn is_dispute(&self) -> bool {
        self.entries.iter().any(|entry| entry.authors != self.entries[0].authors)
    }

    pub(super) fn by(&self, member: usize) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.authors.contains(&member))
    }

    /// A move was played that the member had proposed, or had come round to.
    pub(super) fn had_their_way(&self, member: usize) -> bool {
        self.entries.iter().any(|entry| {
            entry.is_played && (entry.authors.contains(&member) || entry.voters.contains(&member))
        })
    }

    /// A move was played that a teammate had proposed, or that had as many of the teammates' votes as any.
    pub(super) fn follows_teammates_of(&self, member: usize) -> bool {
        let support = |entry: &Entry| entry.voters.iter().filter(|&&voter| voter != member).count();
        let most = self.entries.iter().map(support).max().unwrap_or(0).max(1);
        self.entries
            .iter()
            .any(|entry| entry.is_played && (entry.authors != [member] || support(entry) == most))
    }

    /// That one of a member's moves is played, if the team chose at random among the entries.
    pub(super) fn chance_for(&self, member: usize) -> f64 {
        let played = self.entries.iter().filter(|entry| entry.is_played).count();
        ((self.by(member).count() * played) as f64 / self.entries.len() as f64).min(1.0)
    }

    /// The move that alone led the blind vote, if at least two had voted.
    pub(super) fn blind_leader(&self) -> Option<&Entry> {
        let mut votes: Vec<_> =
            moves_on(self.turn.record?.blind.as_ref()?, self.branch.board.into()).collect();
        votes.sort_by_key(|(_, proposal)| proposal.votes.len());
        let ((san, leader), others) = votes.split_last()?;
        let second = others.last().map_or(1, |(_, second)| second.votes.len());
        self.entries.iter().find(|entry| entry.san == **san && leader.votes.len() > second)
    }
}

fn moves_on(proposals: &[Proposal], on: Whole) -> impl Iterator<Item = (&String, &Proposal)> {
    proposals.iter().filter_map(move |proposal| match &proposal.idea {
        Idea::Move { board, r#move } if *board == on => Some((r#move, proposal)),
        _ => None,
    })
}

pub(super) fn of<'a>(team: &'a Team) -> Vec<Contest<'a>> {
    let boards =
        team.turns.iter().flat_map(|turn| turn.played.before.iter().map(move |branch| (turn, branch)));
    boards.filter_map(|(turn, branch)| contest(team, turn, branch)).collect()
}

fn contest<'a>(team: &Team, turn: &'a TeamTurn, branch: &'a Branch) -> Option<Contest<'a>> {
    let (record, on) = (turn.record?, Whole::from(branch.board));
    let played: Vec<&String> = turn.played.moved_from(branch).flat_map(|moved| &moved.moves).collect();
    let proposed = record.moves().filter(|&(_, board, _)| board == on).map(|(by, _, san)| (by, san));
    let sent = record.sender().into_iter().flat_map(|by| played.iter().map(move |&san| (by, san)));
    let mut entries: Vec<Entry> = Vec::new();
    for (first, san) in proposed.chain(sent) {
        if entries.iter().all(|entry| entry.san != *san) {
            let voters_in = |proposals| {
                let votes = moves_on(proposals, on).filter(|(other, _)| *other == san);
                votes.flat_map(|(_, proposal)| proposal.votes.iter().copied())
            };
            let others = voters_in(record.blind.as_deref().unwrap_or_default()).filter(|&seat| seat != first);
            let authors =
                [first].into_iter().chain(others).filter_map(|seat| team.people.index(seat)).collect();
            let voters = voters_in(&record.proposals).filter_map(|seat| team.people.index(seat)).collect();
            entries.push(Entry { san: san.clone(), authors, voters, is_played: played.contains(&san) });
        }
    }
    (!entries.is_empty() && !played.is_empty()).then_some(Contest { turn, branch, entries })
}
