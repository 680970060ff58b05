//! An event game by game, and over a range of dates.

use branchess_protocol::{GameLine, Incident, NoticeKind, Problem, ProgressReport};
use branchess_rules::Millis;

use super::{Lens, Reading};
use crate::event::state::by_colour;

const FORTNIGHT: Millis = 14 * 24 * 3_600_000;

impl Reading<'_> {
    pub(crate) fn lines(&self) -> Vec<GameLine> {
        let mut lines = Vec::new();
        for (round, view) in (1..).zip(self.view().rounds) {
            for (table, played) in (1..).zip(view.matches) {
                lines.extend(played.games.into_iter().enumerate().map(|(index, game)| GameLine {
                    round,
                    table,
                    number: index + 1,
                    names: game.teams.map(|team| self.name(team)),
                    forfeited: by_colour(played.forfeited, index),
                    deadline: view.deadline,
                    game,
                }));
            }
        }
        lines
    }

    /// By default, of the fortnight up to now.
    pub(crate) fn report(
        &self,
        token: &str,
        from: Option<Millis>,
        to: Option<Millis>,
    ) -> Result<ProgressReport, Problem> {
        self.official(token)?;
        let to = to.unwrap_or(self.now.at);
        let from = from.unwrap_or(to.saturating_sub(FORTNIGHT));
        if from > to {
            return Err(Problem::malformed("The range ends before it begins."));
        }
        let then = Reading { lens: Lens::AsOf(to), ..*self };
        let lines = then.lines();

        let own = self.event.notices.0.iter().filter(|notice| notice.kind == NoticeKind::Ruling);
        let mut problems: Vec<Incident> =
            own.map(|notice| Incident { game: None, notice: notice.clone() }).collect();
        for line in &lines {
            let game = format!("Round {}, {} v {}", line.round, line.names.white, line.names.black);
            let incidents = self.reports.get(&line.game.id).into_iter().flat_map(|report| &report.incidents);
            // What was ruled for the whole event at once is in each game's log too.
            let of_its_own =
                incidents.filter(|notice| self.event.notices.0.iter().all(|other| other.at != notice.at));
            problems.extend(
                of_its_own.map(|notice| Incident { game: Some(game.clone()), notice: notice.clone() }),
            );
        }
        problems.retain(|incident| (from..=to).contains(&incident.notice.at));
        problems.sort_by_key(|incident| incident.notice.at);

        let (mut played, mut due): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|line| line.game.ended.is_some());
        played.retain(|line| line.game.ended >= Some(from));
        due.retain(|line| !line.forfeited.white && !line.forfeited.black);
        Ok(ProgressReport {
            name: self.event.setup.name.clone(),
            from,
            to,
            played,
            due,
            problems,
            standings: then.standings(),
        })
    }
}
