//! Teams and people coming and going, and their links.

use branchess_protocol::{
    EventLink, EventSeat, Fault, JoinRequest, NoticeKind, Problem, Registration, RosterTeam, SeatId, TeamId,
    TeamInvite,
};
use branchess_rules::Side;

use super::{Sitting, Word};
use crate::{
    event::{
        people::{Person, Post, Team, fresh_code},
        state::Fact,
    },
    game::{
        CAPACITY, NoticeEntry, Order, bad_invite, key_of,
        secret::{self, Digest},
        text,
    },
};

/// With those that have withdrawn.
const MOST_ENTRIES: usize = 512;
/// A repeated join gets one more token. Beyond this many, the oldest goes.
const MOST_TOKENS: usize = 8;

impl Sitting<'_> {
    pub(super) fn enter(&mut self, roster: &RosterTeam) -> Result<TeamInvite, Problem> {
        self.reading().tournament().may_enter()?;
        if self.log.people.teams.len() >= MOST_ENTRIES {
            return Err(
                Fault::Full.because(format!("An event takes {MOST_ENTRIES} entries, withdrawn or not."))
            );
        }
        let team = Team::from_roster(roster)?;
        self.is_free(&team.name, None)?;
        let invite = TeamInvite { name: team.name.clone(), invite: team.invite.clone() };
        self.push(Fact::Entered(team))?;
        Ok(invite)
    }

    pub(crate) fn register(
        &mut self,
        Registration { invite, team }: &Registration,
    ) -> Result<TeamInvite, Problem> {
        if self.log.registration.as_deref().map(Digest::of) != Some(Digest::of(invite)) {
            return Err(bad_invite());
        }
        self.enter(team)
    }

    pub(super) fn rename(&mut self, team: TeamId, name: &str) -> Result<(), Problem> {
        self.is_free(name, Some(team))?;
        self.push(Fact::Renamed(team, text::name(name)?))
    }

    /// A team that left before it played has given its name back.
    fn is_free(&self, name: &str, own: Option<TeamId>) -> Result<(), Problem> {
        let mut others = self.log.people.teams.iter().enumerate().filter(|&(id, _)| Some(TeamId(id)) != own);
        if others.any(|(_, team)| {
            text::same_name(&team.name, name) && (team.withdrawn.is_none() || !self.log.rounds.is_empty())
        }) {
            return Err(Problem::malformed(format!(
                "There is a team called {name} already. Choose another name."
            )));
        }
        Ok(())
    }

    /// A roster seat is claimed once, by its name. Anyone else waits for approval, unless the team has no roster.
    pub(crate) fn join(&mut self, request: &JoinRequest) -> Result<EventSeat, Problem> {
        let (id, key, token) = (self.log.people.behind(&request.invite)?, key_of(request)?, secret::fresh());
        let team = self.log.people.team(id)?;
        let again = team.members.iter().find(|member| key.is_some() && member.key == key);
        let person = match again.or(team.named(&request.name).filter(|member| member.tokens.is_empty())) {
            Some(known) => known.clone(),
            None if team.members.len() >= 2 * CAPACITY => {
                return Err(Fault::Full.because("Too many are waiting to join this team."));
            }
            None => {
                let applicant = !team.open || team.named(&request.name).is_some() || team.has_room().is_err();
                let person = Person { applicant, ..Person::new(&request.name)? };
                self.push(Fact::Joined(Some(id), person.clone()))?;
                person
            }
        };
        let kept = person.tokens.iter().skip(usize::from(person.tokens.len() == MOST_TOKENS)).cloned();
        self.push(Fact::Keyed(person.seat, kept.chain([Digest::of(&token)]).collect(), key))?;
        self.find_captain(id)?;
        Ok(EventSeat { token, team: id })
    }

    /// A team without a captain is led by its first member to have come.
    fn find_captain(&mut self, id: TeamId) -> Result<(), Problem> {
        let team = self.log.people.team(id)?;
        match team
            .members
            .iter()
            .find(|member| team.captain.is_none() && !member.applicant && !member.tokens.is_empty())
        {
            Some(first) => self.push(Fact::Captain(id, first.seat)),
            None => Ok(()),
        }
    }

    fn member(&self, seat: SeatId) -> Result<(TeamId, Person), Problem> {
        match self.log.people.find(seat)? {
            (Post::Member(team), person) => Ok((team, person.clone())),
            _ => Err(Fault::NotFound.because("That is not a member of a team.")),
        }
    }

    /// An applicant with a member's name takes that seat over, and whoever held it is put out.
    pub(super) fn admit(&mut self, seat: SeatId) -> Result<(), Problem> {
        let (id, applicant) = self.member(seat)?;
        let team = self.log.people.team(id)?;
        match team.named(&applicant.name).map(|member| member.seat) {
            _ if !applicant.applicant => return Ok(()),
            Some(taken) => {
                self.push(Fact::Removed(seat))?;
                self.push(Fact::Keyed(taken, applicant.tokens, applicant.key))?;
            }
            None => {
                team.has_room()?;
                self.push(Fact::Admitted(seat))?;
            }
        }
        self.find_captain(id)
    }

    pub(super) fn make_captain(&mut self, seat: SeatId, word: &Word) -> Result<(), Problem> {
        let (team, member) = self.member(seat)?;
        if member.applicant {
            return Err(Fault::NotNow.because(format!("Let {} in first.", member.name)));
        }
        self.push(Fact::Captain(team, seat))?;
        self.tell_team(team, word, format!("made {} the captain", member.name))
    }

    pub(super) fn remove(&mut self, seat: SeatId, word: &Word) -> Result<(), Problem> {
        let member = self.member(seat);
        self.push(Fact::Removed(seat))?;
        match member {
            Ok((team, member)) if !member.applicant => {
                self.find_captain(team)?;
                self.tell_team(team, word, format!("removed {}", member.name))
            }
            _ => Ok(()),
        }
    }

    /// On the team's page, and in the game that it is playing.
    fn tell_team(&mut self, team: TeamId, word: &Word, text: String) -> Result<(), Problem> {
        let under_way = self.reading().games_under_way();
        let game = self.log.games().filter(|(game, _)| under_way.contains(game)).find_map(|(game, teams)| {
            Some((game, Side::BOTH.into_iter().find(|&side| teams[side] == team)?))
        });
        let entry = word.entry(NoticeKind::Ruling, text.clone());
        self.orders
            .extend(game.map(|(game, side)| (game, Order::Note(NoticeEntry { side: Some(side), ..entry }))));
        self.note(Some(team), word, text)
    }

    /// The first official is the organiser. Returns the token.
    pub(super) fn appoint(&mut self, name: &str) -> Result<String, Problem> {
        if self.log.people.officials.len() >= CAPACITY {
            return Err(Fault::Full.because(format!("An event has at most {CAPACITY} officials.")));
        }
        let token = secret::fresh();
        self.push(Fact::Joined(None, Person { tokens: vec![Digest::of(&token)], ..Person::new(name)? }))?;
        Ok(token)
    }

    pub(super) fn set_registration(&mut self, open: bool) -> Result<(), Problem> {
        self.push(Fact::RegistrationInvite(open.then(secret::fresh)))
    }

    /// Returns an official's new token.
    pub(super) fn revoke(&mut self, link: EventLink) -> Result<Option<String>, Problem> {
        let (fact, token) = match link {
            EventLink::Team { team } => (Fact::Relinked(team, secret::fresh(), fresh_code()), None),
            EventLink::Audience => (Fact::AudienceInvite(secret::fresh()), None),
            EventLink::Person { seat } => {
                let token = self.member(seat).is_err().then(secret::fresh);
                (Fact::Keyed(seat, token.iter().map(|token| Digest::of(token)).collect(), None), token)
            }
        };
        self.push(fact)?;
        Ok(token)
    }

    /// Takes up a token that the operator has made on the command line.
    pub(in crate::event) fn recover(&mut self) -> Result<(), Problem> {
        let (Some(token), Some(organiser)) = (self.log.recovery.clone(), self.log.people.officials.first())
        else {
            return Ok(());
        };
        self.push(Fact::Keyed(organiser.seat, vec![token], None))?;
        self.push(Fact::Recovered(None))
    }
}
