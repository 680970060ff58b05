//! What needs an invite or a token.

use branchess_protocol::{Appointment, DeskView, Draft, Fault, Lodge, Official, Problem, TeamDoor, TeamFile};
use branchess_rules::Side;

use super::{Lens, Reading};
use crate::event::{
    people::{Person, Post},
    state::by_colour,
};

impl<'a> Reading<'a> {
    /// Whether the official is the organiser, and who they are.
    pub(in crate::event) fn official(&self, token: &str) -> Result<(bool, &'a Person), Problem> {
        match self.event.people.holder(token)? {
            (Post::Member(_), _) => {
                Err(Fault::Forbidden.because("This is for the organiser and the arbiters."))
            }
            (post, person) => Ok((post == Post::Organiser, person)),
        }
    }

    pub(in crate::event) fn organiser(&self, token: &str) -> Result<&'a Person, Problem> {
        match self.event.people.holder(token)? {
            (Post::Organiser, person) => Ok(person),
            _ => Err(Fault::Forbidden.because("Only the organiser can do this.")),
        }
    }

    /// Its `health` is left for the caller to fill.
    pub(crate) fn desk(&self, token: &str) -> Result<DeskView, Problem> {
        let ((is_organiser, you), event) = (self.official(token)?, self.event);
        let live = Reading { lens: Lens::Live, ..*self };
        let secret = |secret: &String| is_organiser.then(|| secret.clone());
        let teams = event.people.teams.iter().map(|team| TeamFile {
            invite: secret(&team.invite),
            code: secret(&team.code),
            members: team.listing(),
        });
        let draft = event.draft.clone().map(|pairing| Draft {
            warnings: live.tournament().check(&pairing).unwrap_or_else(|problem| vec![problem.message]),
            pairing,
        });
        Ok(DeskView {
            event: live.view(),
            you: you.seat,
            officials: event
                .people
                .officials
                .iter()
                .map(|o| Official { seat: o.seat, name: o.name.clone() })
                .collect(),
            teams: teams.collect(),
            audience_invite: secret(&event.people.audience),
            registration_invite: event.registration.as_ref().and_then(secret),
            draft,
            health: Vec::new(),
            log: event.notices.0.clone(),
            now: self.now.at,
        })
    }

    pub(crate) fn door(&self, invite: &str) -> Result<TeamDoor, Problem> {
        let (setup, team) = (&self.event.setup, self.event.people.team(self.event.people.behind(invite)?)?);
        Ok(TeamDoor {
            event: setup.name.clone(),
            team: team.name.clone(),
            members: team.listing().into_iter().filter(|member| !member.applicant).collect(),
            open: team.open,
            showcase: setup.games.showcase,
        })
    }

    /// A team learns of its own game at once, whatever the delay.
    pub(crate) fn lodge(&self, token: &str) -> Result<Lodge, Problem> {
        let (Post::Member(id), you) = self.event.people.holder(token)? else {
            return Err(Fault::Forbidden.because("This is for the members of a team."));
        };
        let (event, live) = (self.event, Reading { lens: Lens::Live, ..*self });
        let (team, round) = (event.people.team(id)?, event.rounds.last());
        let table = round.and_then(|round| round.tables.iter().find(|table| table.teams.contains(&id)));
        let game = table.and_then(|table| {
            let index = live.current(table)?;
            let teams = by_colour(table.teams, index);
            let side = if teams.white == id { Side::White } else { Side::Black };
            Some(Appointment { id: table.games[index], side, opponents: self.name(teams[!side]) })
        });
        let log = event
            .notices
            .0
            .iter()
            .zip(&event.addressees)
            .filter(|(_, to)| !you.applicant && to.is_none_or(|to| to == id));
        Ok(Lodge {
            event: event.setup.name.clone(),
            team: id,
            name: team.name.clone(),
            you: you.seat,
            members: team.listing(),
            round: event.rounds.len(),
            bye: round.is_some_and(|round| round.byes.contains(&id)),
            withdrawn: team.withdrawn.is_some(),
            finished: game.is_none() && self.tournament().is_finished(),
            game,
            scheduled: event.scheduled,
            log: log.map(|(notice, _)| notice.clone()).collect(),
        })
    }
}
