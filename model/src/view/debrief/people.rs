//! A team's people, as one reader may know them.

use branchess_protocol::{Consent, SeatId};
use branchess_rules::{Millis, Side, Words, say};
use sha2::{Digest, Sha256};

use crate::{
    game::{GameScope, Seat},
    names::without_names,
    text,
};

pub(super) struct People {
    pub(super) all: Vec<Person>,
    pub(super) consent: Consent,
    /// Their names, which the team may have used.
    opponents: Vec<String>,
    words: Words,
}

pub(super) struct Person {
    /// As the reader is told it.
    pub(super) name: String,
    real_name: String,
    /// Whoever joins under the name of someone who has been removed is that person.
    pub(super) seats: Vec<SeatId>,
    /// Still one of the team.
    pub(super) is_here: bool,
    /// The Unix time since which somebody has been in the seat.
    pub(super) seated_at: Option<Millis>,
}

impl People {
    pub(super) fn new(game: GameScope, side: Side, viewer: Seat, words: Words) -> People {
        let (mut all, consent) = (Vec::<Person>::new(), consent(game, side, viewer));
        for person in game.access.ever_in(game.group(side.into())).filter(|person| !person.is_applicant()) {
            let returning =
                all.iter().position(|known| !known.is_here && text::same_name(&known.name, &person.name));
            let index = returning.unwrap_or_else(|| {
                let (name, real_name) = (person.name.clone(), person.name.clone());
                all.push(Person { name, real_name, seats: Vec::new(), is_here: false, seated_at: None });
                all.len() - 1
            });
            all[index].seats.push(person.seat);
            all[index].is_here = game.access.person(person.seat).is_ok();
            all[index].seated_at = person.seated_at.filter(|_| game.seat(person.seat).is_ok());
        }
        if !consent.has_names {
            // The order of joining is on the game's page, and would tell who is who.
            all.sort_by_cached_key(|person| {
                Sha256::digest(format!("{} {:?}", game.play.id, person.seats[0]))
            });
            (1..)
                .zip(&mut all)
                .for_each(|(number, person)| person.name = say!(words, "Member {number}", number = number));
        }
        let opponents = game.access.ever_in(game.group((!side).into())).map(|person| person.name.clone());
        People { all, consent, opponents: opponents.collect(), words }
    }

    pub(super) fn index(&self, seat: SeatId) -> Option<usize> {
        self.all.iter().position(|person| person.seats.contains(&seat))
    }

    pub(super) fn name(&self, seat: SeatId) -> String {
        self.index(seat).map(|index| self.all[index].name.clone()).unwrap_or_default()
    }

    pub(super) fn quote(&self, said: &str) -> String {
        if self.consent.has_names {
            return said.to_owned();
        }
        let members = self.all.iter().map(|person| (person.real_name.as_str(), person.name.as_str()));
        let (opponent, someone) = (say!(self.words, "an opponent"), say!(self.words, "someone"));
        let opponents = self.opponents.iter().map(|name| (name.as_str(), opponent.as_str()));
        without_names(said, &Vec::from_iter(members.chain(opponents)), &someone)
    }
}

/// More than half of those who have a seat must agree.
fn consent(game: GameScope, side: Side, viewer: Seat) -> Consent {
    let allowing = &game.rooms[side].allowing_names;
    let members: Vec<Seat> =
        game.seats(side.into()).filter(|seat| seat.side().is_some() && seat.is_claimed()).collect();
    let (agreed, needed) =
        (members.iter().filter(|seat| allowing.contains(&seat.seat)).count(), members.len() / 2 + 1);
    let yours = (viewer.side() == Some(side)).then(|| allowing.contains(&viewer.seat));
    Consent { agreed, needed, yours, has_names: yours.is_some() || agreed >= needed }
}
