//! An event's teams and officials.

use branchess_protocol::{Door, EventMember, Fault, Problem, RosterTeam, SeatId, TeamId};
use branchess_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        CAPACITY, Guest, Guests, bad_invite,
        secret::{self, Digest},
        text,
    },
    store::Stamp,
};

/// No two of them look alike.
const CODE_LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 8;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct People {
    pub(super) teams: Vec<Team>,
    /// The organiser first.
    pub(super) officials: Vec<Person>,
    pub(super) audience: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Team {
    pub(super) name: String,
    pub(super) invite: String,
    pub(super) code: String,
    /// It came without a roster, so its invite is enough to get in.
    pub(super) open: bool,
    pub(super) members: Vec<Person>,
    pub(super) captain: Option<SeatId>,
    #[serde(skip)]
    pub(super) withdrawn: Option<Stamp>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Person {
    pub(super) seat: SeatId,
    pub(super) name: String,
    pub(super) applicant: bool,
    pub(super) tokens: Vec<Digest>,
    /// Of the invite and the key that the seat was claimed with.
    pub(super) key: Option<Digest>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Post {
    Organiser,
    Arbiter,
    Member(TeamId),
}

pub(super) fn fresh_code() -> String {
    let letter = |bytes| char::from(CODE_LETTERS[u32::from_le_bytes(bytes) as usize % CODE_LETTERS.len()]);
    (0..CODE_LENGTH).map(|_| letter(secret::random())).collect()
}

impl Person {
    pub(super) fn new(name: &str) -> Result<Person, Problem> {
        let seat = SeatId(u32::from_le_bytes(secret::random()));
        Ok(Person { seat, name: text::name(name)?, applicant: false, tokens: Vec::new(), key: None })
    }

    fn guest(&self, door: Door) -> Guest {
        Guest {
            seat: self.seat,
            name: self.name.clone(),
            door,
            applicant: self.applicant,
            tokens: self.tokens.clone(),
        }
    }
}

impl Team {
    pub(super) fn from_roster(RosterTeam { name, members }: &RosterTeam) -> Result<Team, Problem> {
        let mut team = Team {
            name: text::name(name)?,
            invite: secret::fresh(),
            code: fresh_code(),
            open: members.is_empty(),
            members: Vec::new(),
            captain: None,
            withdrawn: None,
        };
        for member in members {
            let person = team.newcomer(&member.name)?;
            if member.captain && team.captain.replace(person.seat).is_some() {
                return Err(Problem::malformed(format!("{} has two captains. Mark one.", team.name)));
            }
            team.members.push(person);
        }
        Ok(team)
    }

    /// Someone for the roster, if there is room and the name is new to it.
    pub(super) fn newcomer(&self, name: &str) -> Result<Person, Problem> {
        self.has_room()?;
        if self.named(name).is_some() {
            return Err(Problem::malformed(format!("{} has {name} twice. Tell the two apart.", self.name)));
        }
        Person::new(name)
    }

    /// Applicants are counted apart, so that a full team can still come back on new devices.
    pub(super) fn has_room(&self) -> Result<(), Problem> {
        if self.members.iter().filter(|member| !member.applicant).count() >= CAPACITY {
            return Err(
                Fault::Full.because(format!("{} has {CAPACITY} members, which is the most.", self.name))
            );
        }
        Ok(())
    }

    pub(super) fn named(&self, name: &str) -> Option<&Person> {
        self.members.iter().find(|member| !member.applicant && text::same_name(&member.name, name))
    }

    pub(super) fn listing(&self) -> Vec<EventMember> {
        let members = self.members.iter().map(|member| EventMember {
            seat: member.seat,
            name: member.name.clone(),
            captain: self.captain == Some(member.seat),
            claimed: !member.tokens.is_empty(),
            applicant: member.applicant,
        });
        members.collect()
    }
}

impl People {
    pub(super) fn team(&self, id: TeamId) -> Result<&Team, Problem> {
        self.teams.get(id.0).ok_or_else(no_such_team)
    }

    pub(super) fn team_mut(&mut self, id: TeamId) -> Result<&mut Team, Problem> {
        self.teams.get_mut(id.0).ok_or_else(no_such_team)
    }

    pub(super) fn behind(&self, invite: &str) -> Result<TeamId, Problem> {
        let given = Digest::of(invite);
        self.teams
            .iter()
            .position(|team| Digest::of(&team.invite) == given)
            .map(TeamId)
            .ok_or_else(bad_invite)
    }

    fn everyone(&self) -> impl Iterator<Item = (Post, &Person)> {
        let posts = [Post::Organiser].into_iter().chain(std::iter::repeat(Post::Arbiter));
        let members =
            self.teams.iter().enumerate().flat_map(|(id, team)| {
                team.members.iter().map(move |member| (Post::Member(TeamId(id)), member))
            });
        posts.zip(&self.officials).chain(members)
    }

    pub(super) fn find(&self, seat: SeatId) -> Result<(Post, &Person), Problem> {
        self.everyone().find(|(_, person)| person.seat == seat).ok_or_else(no_such_person)
    }

    pub(super) fn find_mut(&mut self, seat: SeatId) -> Result<&mut Person, Problem> {
        let members = self.teams.iter_mut().flat_map(|team| &mut team.members);
        self.officials.iter_mut().chain(members).find(|person| person.seat == seat).ok_or_else(no_such_person)
    }

    pub(super) fn holder(&self, token: &str) -> Result<(Post, &Person), Problem> {
        let given = Digest::of(token);
        let found = self.everyone().find(|(_, person)| person.tokens.contains(&given));
        found.ok_or_else(|| {
            Fault::Unauthorized.because("This link is not valid for the event, or has been revoked.")
        })
    }

    /// Whom a game between two teams seats.
    pub(super) fn guests(&self, teams: BySide<TeamId>) -> Guests {
        let teams = teams.map(|id| &self.teams[id.0]);
        let members = Side::BOTH
            .into_iter()
            .flat_map(|side| teams[side].members.iter().map(move |m| m.guest(side.into())));
        let invites = Side::BOTH.map(|side| (side.into(), teams[side].invite.clone()));
        Guests {
            invites: invites.into_iter().chain([(Door::Audience, self.audience.clone())]).collect(),
            closed: teams.map(|team| !team.open),
            captains: teams.map(|team| team.captain),
            people: members
                .chain(self.officials.iter().map(|official| official.guest(Door::Arbiter)))
                .collect(),
        }
    }
}

fn no_such_team() -> Problem {
    Fault::NotFound.because("There is no such team in the event.")
}

fn no_such_person() -> Problem {
    Fault::NotFound.because("There is no such person in the event.")
}
