//! What a club's events have come to, from the reports of their games.

use std::collections::{HashMap, HashSet};

use branchess_protocol::EventId;

use super::{ClubState, Meeting};
use crate::{event::Reports, game::ClubGame};

#[derive(Default)]
pub struct History {
    /// Those that have had a round.
    played: HashSet<EventId>,
    /// Those with a score, in the order in which they ended.
    pub(crate) games: Vec<ClubGame>,
}

impl History {
    pub fn of(reports: HashMap<EventId, Reports>) -> History {
        let mut history = History::default();
        for (event, reports) in reports.into_iter().filter(|(_, reports)| reports.count() > 0) {
            history.played.insert(event);
            history
                .games
                .extend(reports.by_game.into_iter().filter_map(|(id, report)| report.into_club_game(id)));
        }
        history.games.sort_by_cached_key(|game| (game.ended, game.id.to_string()));
        history
    }

    /// The oldest first. An event that was deleted, or that never began, is as if it had not been.
    pub(crate) fn meetings<'a>(&self, club: &'a ClubState) -> Vec<&'a Meeting> {
        club.log.meetings.iter().filter(|meeting| self.played.contains(&meeting.event.id)).collect()
    }
}
