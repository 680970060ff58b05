//! Who has met whom, with which colour, and who has had a bye.

use branchess_protocol::TeamId;
use branchess_rules::Side;

use super::Tournament;

pub(super) struct History(Vec<Past>);

#[derive(Clone)]
struct Past {
    /// By opponent.
    meetings: Vec<u32>,
    byes: u32,
    /// In the first game of each match, but for matches forfeited without a game.
    colours: Vec<Side>,
}

/// The colour that a team should have next.
#[derive(Clone, Copy)]
pub(super) struct Due {
    pub(super) colour: Side,
    /// The other colour would be its third running, or put it three ahead.
    pub(super) is_urgent: bool,
    /// How many more times it has had the other colour.
    lag: usize,
}

impl History {
    pub(super) fn of(tournament: &Tournament) -> History {
        let teams = tournament.teams.len();
        let mut pasts = vec![Past { meetings: vec![0; teams], byes: 0, colours: Vec::new() }; teams];
        for played in tournament.matches() {
            let [first, second] = played.teams;
            for (team, opponent, colour) in [(first, second, Side::White), (second, first, Side::Black)] {
                pasts[team.0].meetings[opponent.0] += 1;
                if !played.is_forfeited() || played.games.iter().any(Option::is_some) {
                    pasts[team.0].colours.push(colour);
                }
            }
        }
        tournament.rounds.iter().flat_map(|round| &round.byes).for_each(|team| pasts[team.0].byes += 1);
        History(pasts)
    }

    pub(super) fn meetings(&self, [team, opponent]: [TeamId; 2]) -> u32 {
        self.0[team.0].meetings[opponent.0]
    }

    pub(super) fn matches(&self, team: TeamId) -> u32 {
        self.0[team.0].meetings.iter().sum()
    }

    pub(super) fn byes(&self, team: TeamId) -> u32 {
        self.0[team.0].byes
    }

    pub(super) fn had_twice_running(&self, team: TeamId, colour: Side) -> bool {
        self.0[team.0].colours.ends_with(&[colour, colour])
    }

    pub(super) fn due(&self, team: TeamId) -> Option<Due> {
        let colours = &self.0[team.0].colours;
        let last = *colours.last()?;
        let like_last = colours.iter().filter(|&&colour| colour == last).count();
        let unlike_last = colours.len() - like_last;
        Some(if like_last >= unlike_last || self.had_twice_running(team, last) {
            let lag = like_last.saturating_sub(unlike_last);
            Due { colour: !last, is_urgent: lag >= 2 || self.had_twice_running(team, last), lag }
        } else {
            let lag = unlike_last - like_last;
            Due { colour: last, is_urgent: lag >= 2, lag }
        })
    }

    /// Puts White first. The stronger claim is met, and of equal ones the first team's.
    pub(super) fn with_colours(&self, [first, second]: [TeamId; 2]) -> [TeamId; 2] {
        let claim = |team| self.due(team).map(|due| (due.is_urgent, due.lag));
        let (chooser, other) = if claim(second) > claim(first) { (second, first) } else { (first, second) };
        match self.due(chooser) {
            Some(Due { colour: Side::Black, .. }) => [other, chooser],
            _ => [chooser, other],
        }
    }
}
