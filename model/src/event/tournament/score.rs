//! What games, matches and byes are worth. Sums are exact fractions, and become floats only to be shown.

use std::cmp::Ordering;

use branchess_protocol::{Format, KnockoutTie, MatchScore, TeamId};
use branchess_rules::Points;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

use super::{Match, Tournament};

pub(super) type Exact = BigRational;

/// The match points of a win.
pub(super) const WIN: u8 = 2;

pub(super) fn fraction(numerator: u64, denominator: u64) -> Exact {
    Exact::new(numerator.into(), denominator.into())
}

pub(super) fn float(value: &Exact) -> f64 {
    value.to_f64().unwrap_or_default()
}

/// A [`MatchScore`] before rounding.
pub(super) struct ExactScore {
    pub(super) game_points: [Exact; 2],
    pub(super) match_points: Option<[u8; 2]>,
}

impl Tournament {
    /// What a game with these raw scores counts for: its chips, shared in proportion.
    pub(crate) fn game_points(&self, scores: [Points; 2]) -> [f64; 2] {
        self.shares(scores).each_ref().map(float)
    }

    pub(crate) fn score(&self, played: &Match) -> MatchScore {
        let ExactScore { game_points, match_points } = self.exact_score(played);
        let winner = match match_points {
            Some([WIN, _]) => Some(played.teams[0]),
            Some([_, WIN]) => Some(played.teams[1]),
            Some([1, 1]) if self.scheme.format == Format::Knockout => Some(self.winner_of_tie(played)),
            _ => None,
        };
        MatchScore { game_points: game_points.each_ref().map(float), match_points, winner }
    }

    pub(super) fn exact_score(&self, played: &Match) -> ExactScore {
        if played.is_forfeited() {
            let points = played.forfeited.map(|forfeited| if forfeited { 0 } else { WIN });
            return ExactScore {
                game_points: points.map(|own| self.unplayed(own)),
                match_points: Some(points),
            };
        }
        let game_points = (played.games.iter().flatten())
            .map(|&scores| self.shares(scores))
            .reduce(|[first, second], [to_first, to_second]| [first + to_first, second + to_second])
            .unwrap_or_default();
        let match_points = played.is_over().then(|| match game_points[0].cmp(&game_points[1]) {
            Ordering::Greater => [WIN, 0],
            Ordering::Equal => [1, 1],
            Ordering::Less => [0, WIN],
        });
        ExactScore { game_points, match_points }
    }

    /// A bye's game points.
    pub(crate) fn bye_game_points(&self) -> Option<f64> {
        self.bye_points().map(|points| float(&self.unplayed(points)))
    }

    /// A bye's match points. In a round robin everyone has the same opponents, so it is only a rest.
    pub(super) fn bye_points(&self) -> Option<u8> {
        (self.scheme.format != Format::RoundRobin).then_some(self.scheme.bye_points)
    }

    /// The game points that go with match points given without play: none, half or all of a match's.
    pub(super) fn unplayed(&self, match_points: u8) -> Exact {
        let at_stake = u64::from(self.chips) * u64::from(self.scheme.games_per_match);
        fraction(at_stake * u64::from(match_points), WIN.into())
    }

    fn shares(&self, scores: [Points; 2]) -> [Exact; 2] {
        let halves = scores.map(|score| u64::from(score.halves()));
        match halves[0] + halves[1] {
            0 => [Exact::zero(), Exact::zero()],
            both => halves.map(|own| fraction(u64::from(self.chips) * own, both)),
        }
    }

    fn winner_of_tie(&self, played: &Match) -> TeamId {
        let [first, second] = played.teams;
        let last_decided = played.games.iter().flatten().rfind(|scores| scores[0] != scores[1]);
        match (self.scheme.knockout_tie, last_decided) {
            (KnockoutTie::LastGame, Some(scores)) => played.teams[usize::from(scores[1] > scores[0])],
            _ => first.min(second),
        }
    }
}
