//! A crowd's votes for the turn that is due. They are in no log: only the final tally is stored, with its turn.

use std::collections::HashMap;

use branchess_protocol::{CrowdVote, Idea, Phase, Problem, Seq, Tally};
use branchess_rules::Millis;
use serde::{Deserialize, Serialize};

use super::{GameLog, GameScope, turn};
use crate::{
    access::{join::SHORTEST_KEY, secret},
    log::Stamp,
    room::crowd,
};

/// In one turn.
const MOST_VOTERS: usize = 200_000;

/// Where a vote has come from.
#[derive(Clone, Copy)]
pub enum Source {
    /// A voter's own, with a number for its address if voters from one address are bounded.
    Device(Option<u64>),
    /// The host's chat bot, which names the viewers itself.
    Relay,
}

/// A vote that one node has accepted, as it tells the others.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Vote {
    turn: (u32, Seq),
    voter: u64,
    address: Option<u64>,
    idea: Idea,
    /// Unix time. Of one voter's two answers, the later stands.
    at: Millis,
}

#[derive(Default)]
pub struct Poll {
    /// The game's `ply`, and its last takeback.
    turn: (u32, Seq),
    choices: Vec<Choice>,
    voters: HashMap<u64, Voter>,
    voters_by_address: HashMap<u64, u32>,
}

struct Choice {
    idea: Idea,
    votes: u32,
    /// The Unix time since which it has had any.
    since: Millis,
}

struct Voter {
    address: Option<u64>,
    /// Each an index into the choices, and the Unix time of that vote.
    answers: Vec<(usize, Millis)>,
}

fn due_turn(play: &GameLog) -> (u32, Seq) {
    (play.game.state().ply, play.last_takeback)
}

impl Vote {
    pub fn is_for(&self, play: &GameLog) -> bool {
        self.turn == due_turn(play)
    }
}

impl Poll {
    /// Counts a vote, unless it is refused.
    pub fn cast(
        &mut self,
        game: GameScope,
        vote: &CrowdVote,
        source: Source,
        now: Stamp,
    ) -> Result<Vote, Problem> {
        let (kind, address) = match source {
            Source::Device(_) if vote.voter.chars().count() < SHORTEST_KEY => {
                return Err(Problem::VoterTooShort { least: SHORTEST_KEY });
            }
            Source::Device(address) => ("device", address),
            Source::Relay => ("relay", None),
        };
        check_open(game, vote, now.uptime)?;
        let (idea, voter) = (crowd::idea_of(&game.play.game, vote)?, secret::number(&[kind, &vote.voter]));
        self.follow(&game.play);
        if !self.voters.contains_key(&voter) {
            let most = game.play.setup.voters_per_address.unwrap_or(u32::MAX);
            if address.and_then(|address| self.voters_by_address.get(&address)).is_some_and(|&n| n >= most) {
                return Err(Problem::AddressHasVoted { most });
            } else if self.voters.len() >= MOST_VOTERS {
                return Err(Problem::CrowdIsFull { most: MOST_VOTERS });
            }
        }
        // Later than the voter's last, even if that came by a node whose clock is ahead.
        let earlier = self.voters.get(&voter).into_iter().flat_map(|voter| &voter.answers);
        let at = earlier.map(|&(_, at)| at + 1).fold(now.at, Millis::max);
        let vote = Vote { turn: self.turn, voter, address, idea, at };
        self.count(&vote);
        Ok(vote)
    }

    /// Votes that another node has accepted. They may come in any order, and more than once.
    pub fn merge(&mut self, play: &GameLog, votes: &[Vote]) {
        self.follow(play);
        votes.iter().filter(|vote| vote.is_for(play)).for_each(|vote| self.count(vote));
    }

    /// Forgets the votes for a turn that has been played or taken back.
    pub fn follow(&mut self, play: &GameLog) {
        if self.turn != due_turn(play) || play.phase().has_ended() {
            *self = Poll { turn: due_turn(play), ..Poll::default() };
        }
    }

    /// `None` until someone has voted for the turn that is due.
    pub fn tally(&self, play: &GameLog) -> Option<Tally> {
        if self.voters.is_empty() || self.turn != due_turn(play) {
            return None;
        }
        let mut choices: Vec<&Choice> = self.choices.iter().filter(|choice| choice.votes > 0).collect();
        choices.sort_by_key(|choice| choice.since);
        let votes = choices.into_iter().map(|choice| (&choice.idea, choice.votes)).collect();
        Some(crowd::tally(&play.game, votes, u32::try_from(self.voters.len()).unwrap_or(u32::MAX)))
    }

    /// Every vote that stands.
    pub fn votes(&self) -> impl Iterator<Item = Vote> {
        self.voters.iter().flat_map(move |(&voter, &Voter { address, ref answers })| {
            answers.iter().map(move |&(choice, at)| Vote {
                turn: self.turn,
                voter,
                address,
                idea: self.choices[choice].idea.clone(),
                at,
            })
        })
    }

    fn count(&mut self, &Vote { voter, address, ref idea, at, .. }: &Vote) {
        let Poll { choices, voters, voters_by_address, .. } = self;
        let voter = voters.entry(voter).or_insert_with(|| {
            address.into_iter().for_each(|address| *voters_by_address.entry(address).or_default() += 1);
            Voter { address, answers: Vec::new() }
        });
        let earlier =
            voter.answers.iter().position(|&(old, _)| crowd::answer_one_question(&choices[old].idea, idea));
        if earlier.is_some_and(|earlier| voter.answers[earlier].1 >= at) {
            return;
        }
        let chosen = choices.iter().position(|choice| choice.idea == *idea).unwrap_or_else(|| {
            choices.push(Choice { idea: idea.clone(), votes: 0, since: at });
            choices.len() - 1
        });
        let choice = &mut choices[chosen];
        choice.since = if choice.votes == 0 { at } else { choice.since.min(at) };
        choice.votes += 1;
        if let Some(earlier) = earlier {
            choices[voter.answers.swap_remove(earlier).0].votes -= 1;
        }
        voter.answers.push((chosen, at));
    }
}

fn check_open(game: GameScope, vote: &CrowdVote, now: Millis) -> Result<(), Problem> {
    let play = &game.play;
    if !play.has_a_crowd() {
        return Err(Problem::NoCrowd);
    }
    game.check_not_ended()?;
    turn::check_current(game, vote.ply, None)?;
    match play.phase() {
        Phase::Waiting => Err(Problem::WaitingForCaptains),
        Phase::Paused => Err(Problem::GameIsPaused),
        _ if !play.is_crowds_turn() => Err(Problem::OtherTeamToMove { side: play.game.state().to_move }),
        _ if play.flag_at(0).is_some_and(|flag| flag <= now) => Err(Problem::VoteHasClosed),
        _ => Ok(()),
    }
}
