//! How strong each member is, from the results of their teams, by the Weng-Lin method.

use std::{cmp::Ordering, collections::HashMap};

use branchess_protocol::SeatId;
use branchess_rules::{BySide, Side};
use skillratings::{
    Outcomes,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_two_teams},
};

use crate::game::ClubGame;

/// The method starts everyone at 25, which is shown as 1000.
const SCALE: f64 = 40.0;

pub(crate) struct Strengths(HashMap<SeatId, WengLinRating>);

impl Strengths {
    /// `games` are in the order in which they ended.
    pub(crate) fn after(games: &[ClubGame]) -> Strengths {
        let mut strengths = Strengths(HashMap::new());
        games.iter().for_each(|game| strengths.add(game));
        strengths
    }

    /// Someone without games counts as average.
    pub(crate) fn of(&self, member: SeatId) -> f64 {
        SCALE * self.rating(member).rating
    }

    /// With its standard deviation, and only for someone whose games have counted.
    pub(crate) fn measured(&self, member: SeatId) -> Option<(f64, f64)> {
        self.0.get(&member).map(|one| (SCALE * one.rating, SCALE * one.uncertainty))
    }

    fn rating(&self, member: SeatId) -> WengLinRating {
        self.0.get(&member).copied().unwrap_or_default()
    }

    /// A game against guests says nothing, since nothing is known of them.
    fn add(&mut self, game: &ClubGame) {
        let members = BySide::from_fn(|side| &game.teams[side].members);
        if members.white.is_empty() || members.black.is_empty() {
            return;
        }
        // The method adds a team's strengths up, but one more head does not win a game. So the smaller team is filled
        // up with its own mean.
        let size = members.white.len().max(members.black.len());
        let [white, black] = Side::BOTH.map(|side| {
            let mut team: Vec<WengLinRating> =
                members[side].iter().map(|one| self.rating(one.member)).collect();
            let mean = |of: fn(&WengLinRating) -> f64| team.iter().map(of).sum::<f64>() / team.len() as f64;
            let usual =
                WengLinRating { rating: mean(|one| one.rating), uncertainty: mean(|one| one.uncertainty) };
            team.resize(size, usual);
            team
        });
        let outcome = match game.score.white.cmp(&game.score.black) {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        let (white, black) = weng_lin_two_teams(&white, &black, &outcome, &WengLinConfig::new());
        for (members, ratings) in [(members.white, white), (members.black, black)] {
            self.0.extend(members.iter().map(|one| one.member).zip(ratings));
        }
    }
}
