//! The people of format 1, as its events and games had them, gathered into one access log.

use std::collections::BTreeMap;

use branchess_protocol::{GameId, InviteKind, SeatId, TeamId};
use branchess_rules::{BySide, Millis, Side};
use serde::Deserialize;

use crate::{
    access::{AccessFact, Credentials, Digest, Entry, Group, Invite, JoinKey, Transfer},
    game::ArbiterFact,
    log::Stamped,
    text,
};

/// In an event's log.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PeopleFact {
    Entered(OldTeam),
    Renamed(TeamId, String),
    Relinked(TeamId, String, String),
    AudienceInvite(String),
    Joined(Option<TeamId>, OldPerson),
    Keyed(SeatId, Vec<Digest>, Option<Digest>),
    Admitted(SeatId),
    Removed(SeatId),
    Captain(TeamId, SeatId),
    Recovered(Option<Digest>),
}

#[derive(Deserialize)]
pub(super) struct OldTeam {
    name: String,
    invite: String,
    code: String,
    open: bool,
    members: Vec<OldPerson>,
    captain: Option<SeatId>,
}

#[derive(Deserialize)]
pub(super) struct OldPerson {
    #[serde(alias = "id")]
    seat: SeatId,
    name: String,
    #[serde(default)]
    applicant: bool,
    #[serde(default)]
    tokens: Vec<Digest>,
    key: Option<Digest>,
    /// In a game's log.
    door: Option<InviteKind>,
}

/// In a game's log of seats.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SeatFact {
    Invited(InviteKind, Invite),
    Joined(OldPerson),
    TokenIssued(SeatId, Digest),
    Closed(Side, bool),
    Admitted(SeatId),
    Removed(SeatId),
    Captain(SeatId),
    Deputy(SeatId),
    MoveOffered(SeatId, Transfer),
    Moved(SeatId, Option<Digest>),
    Vacated(SeatId),
    Muted(SeatId, bool),
    Sealed,
}

#[derive(Clone)]
struct Person {
    seat: SeatId,
    name: String,
    group: Group,
    entry: Entry,
    tokens: Vec<Digest>,
    key: Option<Digest>,
    /// The tokens that come from games, since the event had none for the seat.
    claims: Vec<(GameId, Digest)>,
    /// The Unix time at which its own log last changed the tokens.
    keyed_at: Millis,
    transfer: Option<Transfer>,
    is_muted: bool,
    is_removed: bool,
}

#[derive(Clone, Default)]
struct Team {
    name: String,
    closed: bool,
    captain: Option<SeatId>,
    deputy: Option<SeatId>,
}

#[derive(Clone, Default)]
pub(super) struct People {
    teams: BTreeMap<TeamId, Team>,
    invites: BTreeMap<Group, Invite>,
    /// In order of joining.
    all: Vec<Person>,
}

/// One game's own people.
pub(super) struct Seats {
    pub(super) teams: BySide<TeamId>,
    pub(super) people: People,
}

impl Seats {
    pub(super) fn fold(teams: BySide<TeamId>, facts: Vec<Stamped<SeatFact>>) -> Seats {
        let mut people = People::default();
        people.teams.extend(Side::BOTH.map(|side| (teams[side], Team::default())));
        let group = |kind: InviteKind| match kind.side() {
            Some(side) => Group::Team(teams[side]),
            None if kind == InviteKind::Audience => Group::Audience,
            None => Group::Officials,
        };
        for Stamped { stamp, fact } in facts {
            match fact {
                SeatFact::Invited(kind, invite) => drop(people.invites.insert(group(kind), invite)),
                SeatFact::Joined(old) => {
                    let group = group(old.door.unwrap_or(InviteKind::Audience));
                    people.add(old, group, Entry::Joined, stamp.at);
                }
                SeatFact::TokenIssued(seat, token) => people.change(seat, |person| {
                    person.tokens.push(token);
                    person.keyed_at = stamp.at;
                }),
                SeatFact::Closed(side, closed) => people.team(teams[side]).closed = closed,
                SeatFact::Admitted(seat) => people.change(seat, |person| person.entry = Entry::Joined),
                SeatFact::Removed(seat) => people.change(seat, |person| person.is_removed = true),
                SeatFact::Captain(seat) => people.change_team_of(seat, |team| {
                    (team.captain, team.deputy) = (Some(seat), team.deputy.filter(|&deputy| deputy != seat));
                }),
                SeatFact::Deputy(seat) => people.change_team_of(seat, |team| team.deputy = Some(seat)),
                SeatFact::MoveOffered(seat, offer) => {
                    people.change(seat, |person| person.transfer = Some(offer));
                }
                SeatFact::Moved(seat, key) => people.rekey(seat, Vec::new(), key, stamp.at),
                SeatFact::Vacated(seat) => people.rekey(seat, Vec::new(), None, stamp.at),
                SeatFact::Muted(seat, muted) => people.change(seat, |person| person.is_muted = muted),
                SeatFact::Sealed => {}
            }
            // A team whose captain was not named, or had been removed, was led by its first member to have come.
            for team in Side::BOTH.map(|side| teams[side]) {
                let named = people.team(team).captain.filter(|&seat| people.find(seat).is_some());
                let first =
                    people.members(team).find(|member| !member.tokens.is_empty()).map(|member| member.seat);
                people.team(team).captain = named.or(first);
            }
        }
        Seats { teams, people }
    }

    pub(super) fn mutes(&self) -> impl Iterator<Item = ArbiterFact> {
        self.people
            .all
            .iter()
            .filter(|person| person.is_muted)
            .map(|person| ArbiterFact::Muted(person.seat, true))
    }
}

impl People {
    pub(super) fn apply(&mut self, fact: PeopleFact, at: Millis) -> Result<(), String> {
        let card = |secret, code| Invite { secret, once: false, code };
        match fact {
            PeopleFact::Entered(OldTeam { name, invite, code, open, members, captain }) => {
                let team = TeamId(self.teams.len());
                self.teams.insert(team, Team { name, closed: !open, captain, deputy: None });
                self.invites.insert(Group::Team(team), card(invite, Some(code)));
                members.into_iter().for_each(|member| self.add(member, Group::Team(team), Entry::Roster, at));
            }
            PeopleFact::Renamed(team, name) => self.team(team).name = name,
            PeopleFact::Relinked(team, invite, code) => {
                self.invites.insert(Group::Team(team), card(invite, Some(code)));
            }
            PeopleFact::AudienceInvite(invite) => {
                self.invites.insert(Group::Audience, card(invite, None));
            }
            PeopleFact::Joined(Some(team), member) => self.add(member, Group::Team(team), Entry::Roster, at),
            PeopleFact::Joined(None, official) => {
                // The first is the organiser, who has no name.
                let name = self.organiser().map(|_| official.name.clone()).unwrap_or_default();
                self.add(OldPerson { name, ..official }, Group::Officials, Entry::Joined, at);
            }
            PeopleFact::Keyed(seat, tokens, key) => self.rekey(seat, tokens, key, at),
            PeopleFact::Admitted(seat) => self.change(seat, |person| person.entry = Entry::Joined),
            PeopleFact::Removed(seat) => self.change(seat, |person| person.is_removed = true),
            PeopleFact::Captain(team, seat) => self.team(team).captain = Some(seat),
            PeopleFact::Recovered(Some(token)) => {
                self.rekey(self.organiser().ok_or("the organiser is missing")?, vec![token], None, at);
            }
            PeopleFact::Recovered(None) => {}
        }
        Ok(())
    }

    /// Takes in what was decided in one game and holds everywhere now. Games come in the order in which they were played.
    pub(super) fn merge(&mut self, id: GameId, game: &Seats) {
        for there in &game.people.all {
            let claims = there
                .tokens
                .iter()
                .filter(|_| matches!(there.group, Group::Team(_)))
                .map(|token| (id, token.clone()));
            let Some(here) = self.all.iter().find(|here| here.seat == there.seat).cloned() else {
                self.all.push(Person { claims: claims.collect(), ..there.clone() });
                continue;
            };
            // Where the event has given the seat to someone, or taken it away since, the event's word stands.
            let is_unclaimed = here.tokens.is_empty() || !here.claims.is_empty();
            if here.entry == Entry::Applied && !here.is_removed {
                self.settle_application(&here, there);
            } else if is_unclaimed
                && !there.is_removed
                && there.keyed_at > here.keyed_at
                && !there.tokens.is_empty()
            {
                self.change(here.seat, |person| {
                    person.tokens.extend(there.tokens.iter().cloned());
                    person.claims.extend(claims);
                    person.key.clone_from(&there.key);
                });
            }
        }
        for (&id, there) in &game.people.teams {
            let team = self.team(id);
            (team.closed, team.deputy) = (team.closed || there.closed, there.deputy.or(team.deputy));
        }
    }

    /// What stays that game's own.
    pub(super) fn exceptions(&self, game: &Seats) -> Vec<ArbiterFact> {
        let removed =
            game.people.all.iter().filter(|there| there.is_removed && self.find(there.seat).is_some());
        let captains = Side::BOTH.into_iter().filter_map(|side| {
            let captain = |people: &People| people.teams.get(&game.teams[side])?.captain;
            let own = captain(&game.people).filter(|&seat| Some(seat) != captain(self))?;
            Some(ArbiterFact::Captain(side, Some(own)))
        });
        removed
            .map(|there| ArbiterFact::Excluded { seat: there.seat, reassignments: 0 })
            .chain(captains)
            .collect()
    }

    pub(super) fn team_name(&self, team: TeamId) -> Option<String> {
        self.teams.get(&team).map(|team| team.name.clone())
    }

    pub(super) fn facts(self) -> Vec<AccessFact> {
        let mut facts = Vec::new();
        for (&id, team) in &self.teams {
            facts.extend([AccessFact::TeamAdded(team.name.clone()), AccessFact::Closed(id, team.closed)]);
        }
        facts.extend(self.invites.iter().map(|(&group, invite)| AccessFact::Invited(group, invite.clone())));
        for Person { seat, name, group, entry, tokens, key, claims, transfer, is_removed, .. } in
            self.all.iter().cloned()
        {
            facts.push(AccessFact::Added { seat, name, group, entry });
            if is_removed {
                facts.push(AccessFact::Removed(seat));
                continue;
            }
            let key = key.map(|digest| JoinKey { digest, salt: String::new() });
            facts.extend(
                (!tokens.is_empty())
                    .then_some(AccessFact::Issued(seat, Credentials { tokens, key, claims, program: false })),
            );
            facts.extend(transfer.map(|offer| AccessFact::MoveOffered(seat, offer)));
        }
        for team in self.teams.values() {
            let is_there = |seat: &SeatId| self.find(*seat).is_some();
            facts.extend(team.captain.filter(is_there).map(AccessFact::Captain));
            facts.extend(team.deputy.filter(is_there).map(AccessFact::Deputy));
        }
        facts
    }

    /// For an applicant whom a game let in or turned away without the event hearing of it.
    fn settle_application(&mut self, here: &Person, there: &Person) {
        let Group::Team(team) = here.group else { return };
        let namesake =
            self.members(team).find(|member| text::same_name(&member.name, &here.name)).map(|m| m.seat);
        match (there.is_removed, there.entry, namesake) {
            (false, Entry::Applied, _) => {}
            (false, _, None) => self.change(here.seat, |person| person.entry = Entry::Joined),
            (is_removed, _, namesake) => {
                self.change(here.seat, |person| person.is_removed = true);
                if let Some(seat) = namesake.filter(|_| !is_removed) {
                    self.rekey(seat, here.tokens.clone(), here.key.clone(), here.keyed_at);
                }
            }
        }
    }

    fn add(
        &mut self,
        OldPerson { seat, name, applicant, tokens, key, .. }: OldPerson,
        group: Group,
        entry: Entry,
        at: Millis,
    ) {
        let entry = if applicant { Entry::Applied } else { entry };
        let (transfer, is_muted, is_removed) = (None, false, false);
        self.all.push(Person {
            seat,
            name,
            group,
            entry,
            tokens,
            key,
            claims: Vec::new(),
            keyed_at: at,
            transfer,
            is_muted,
            is_removed,
        });
    }

    fn rekey(&mut self, seat: SeatId, tokens: Vec<Digest>, key: Option<Digest>, at: Millis) {
        self.change(seat, |person| {
            (person.tokens, person.key, person.keyed_at, person.transfer) = (tokens, key, at, None);
            person.claims.clear();
        });
    }

    fn find(&self, seat: SeatId) -> Option<&Person> {
        self.all.iter().find(|person| person.seat == seat && !person.is_removed)
    }

    fn members(&self, team: TeamId) -> impl Iterator<Item = &Person> {
        self.all
            .iter()
            .filter(move |p| p.group == Group::Team(team) && p.entry != Entry::Applied && !p.is_removed)
    }

    fn organiser(&self) -> Option<SeatId> {
        self.all.iter().find(|person| person.group == Group::Officials).map(|person| person.seat)
    }

    fn team(&mut self, team: TeamId) -> &mut Team {
        self.teams.entry(team).or_default()
    }

    fn change(&mut self, seat: SeatId, change: impl FnOnce(&mut Person)) {
        self.all.iter_mut().find(|person| person.seat == seat).map(change);
    }

    fn change_team_of(&mut self, seat: SeatId, change: impl FnOnce(&mut Team)) {
        if let Some(&Person { group: Group::Team(team), .. }) = self.find(seat) {
            change(self.team(team));
        }
    }
}
