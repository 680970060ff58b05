//! A crowd's votes in memory. The tally goes out a few times a second however many vote, and so do the new votes to
//! other nodes.

use std::sync::{Arc, Weak};

use branchess_model::{
    game::{GameLog, GameScope, Poll, Source, Vote},
    log::Stamp,
};
use branchess_protocol::{CrowdVote, Problem, Seq, Tally};
use branchess_rules::Millis;

use super::{live_game::LiveGame, presence::Presence, subscribers::Subscribers};
use crate::cluster::PeerMessage;

const TALLY_EVERY: Millis = 200;
/// How long after a vote has closed its turn is played in a cluster, so that each node's last votes are in.
pub(super) const SETTLING: Millis = 3 * TALLY_EVERY;
/// The same for a node that has not heard the others yet.
pub(super) const SETTLING_ALONE: Millis = 2_000;
/// Well below what NATS takes in one message.
const VOTES_A_MESSAGE: usize = 1_000;

#[derive(Default)]
pub(super) struct Crowd {
    poll: Poll,
    /// Those that other nodes have not been told of.
    untold: Vec<Vote>,
    has_new_votes: bool,
    /// What it told the other nodes meanwhile was lost.
    was_out_of_reach: bool,
    /// The uptime at which the tally last went out, and the `seq` of the boards that it was for.
    told: Option<(Millis, Seq)>,
    /// Votes are nowhere else, so the game stays in memory while it has any.
    game: Option<Arc<LiveGame>>,
}

impl Crowd {
    pub(super) fn cast(
        &mut self,
        game: GameScope,
        vote: &CrowdVote,
        from: Source,
        now: Stamp,
    ) -> Result<(), Problem> {
        self.untold.push(self.poll.cast(game, vote, from, now)?);
        self.has_new_votes = true;
        metrics::counter!("branchess_crowd_votes_total").increment(1);
        Ok(())
    }

    pub(super) fn merge(&mut self, play: &GameLog, votes: &[Vote]) {
        self.poll.merge(play, votes);
        self.has_new_votes = true;
    }

    pub(super) fn tally(&self, play: &GameLog) -> Option<Tally> {
        self.poll.tally(play)
    }

    /// The uptime at which new votes are to be told.
    pub(super) fn due(&self) -> Option<Millis> {
        self.has_new_votes.then(|| self.told.map_or(0, |(at, _)| at + TALLY_EVERY))
    }

    /// Tells what is due: new votes, or that the boards have changed under the tally.
    pub(super) fn refresh(
        &mut self,
        play: &GameLog,
        live: &Weak<LiveGame>,
        subscribers: &mut Subscribers,
        presence: &Presence,
        now: Millis,
    ) {
        self.poll.follow(play);
        if let Some(peers) = presence.peers().filter(|_| play.has_a_crowd()) {
            let is_out_of_reach = peers.are_out_of_reach();
            if std::mem::replace(&mut self.was_out_of_reach, is_out_of_reach) && !is_out_of_reach {
                self.tell_all(presence);
                // Those that were back first have told theirs too early.
                peers.send(&PeerMessage::Hello);
            }
        }
        let is_outdated = self.told.is_some_and(|(_, boards)| boards != play.boards_changed);
        if is_outdated || self.due().is_some_and(|due| due <= now) {
            tell(presence, &std::mem::take(&mut self.untold));
            let tally = self.poll.tally(play);
            (self.has_new_votes, self.told) = (false, tally.as_ref().map(|_| (now, play.boards_changed)));
            subscribers.send_tally(tally);
        }
        self.game = live.upgrade().filter(|_| self.told.is_some() && !play.phase().has_ended());
    }

    /// For a node that has just loaded the game, or that could not be reached.
    pub(super) fn tell_all(&self, presence: &Presence) {
        tell(presence, &Vec::from_iter(self.poll.votes()));
    }
}

fn tell(presence: &Presence, votes: &[Vote]) {
    if let Some(peers) = presence.peers() {
        votes.chunks(VOTES_A_MESSAGE).for_each(|votes| peers.send(&PeerMessage::Votes(votes.to_vec())));
    }
}
