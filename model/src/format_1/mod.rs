//! Upgrades logs of format 1, in which an event and each of its games kept their own people, pauses and results.
//!
//! Every public event keeps its `seq`. Results that an event had ruled, and its pause, follow as further events.

mod people;

use std::collections::{BTreeMap, HashMap, HashSet};

use branchess_protocol::{Author, Deed, GameId, Hold, NoticeKind, Setup, TeamId};
use branchess_rules::{BySide, Millis, Points, Side};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use self::people::{People, PeopleFact, Seats};
use crate::{
    event::EventFact,
    game::{ArbiterFact, PlayFact, ResultRuling, by_colour},
    log::{Append, Stamp, Stamped},
    notices::Note,
};

type Logs = BTreeMap<String, Vec<String>>;

/// Takes the whole logs of a standalone game, or of an event and its games. A game of an event that cannot be read
/// stays as it is, so that the rest can go on.
pub fn upgrade(logs: Vec<Append>) -> Result<Vec<Append>, String> {
    let owner =
        |kind: &str| logs.iter().map(Append::owner).find(|owner| owner.starts_with(kind)).map(str::to_owned);
    let (event, game) = (owner("event/"), owner("game/"));
    let mut logs: Logs = logs.into_iter().map(|append| (append.log, append.entries)).collect();
    match (event, game) {
        (Some(event), _) => upgrade_event(&mut logs, &event)?,
        (None, Some(game)) => upgrade_standalone(&mut logs, &game)?,
        (None, None) => return Err("there are no logs".to_owned()),
    }
    Ok(logs.into_iter().map(|(log, entries)| Append { log, len: 0, entries }).collect())
}

/// The facts of an event's log that change.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldEventFact {
    Forfeited(usize, usize, [bool; 2]),
    Corrected(GameId, BySide<Points>),
    Noted(Option<TeamId>, OldNote),
    #[serde(untagged)]
    People(PeopleFact),
    #[serde(untagged)]
    Unchanged(EventFact),
}

#[derive(Deserialize)]
struct OldNote {
    kind: NoticeKind,
    by: String,
    text: String,
    reason: Option<String>,
    side: Option<Side>,
}

/// What an event had decided about its games.
#[derive(Default)]
struct Rulings {
    /// The games of each table of each round.
    rounds: Vec<Vec<Vec<GameId>>>,
    results: HashMap<GameId, Vec<Stamped<ResultRuling>>>,
    /// The Unix times at which it paused a round, and whether the last such pause stands.
    pauses: HashSet<Millis>,
    is_paused: bool,
}

/// One game's logs, as far as they change.
struct OldGame {
    owner: String,
    setup: Setup,
    play: Vec<Stamped<Value>>,
    notes: Vec<Stamped<OldNote>>,
    seats: Seats,
}

fn upgrade_standalone(logs: &mut Logs, owner: &str) -> Result<(), String> {
    let game = OldGame::read(logs, owner)?;
    let (people, stamp) = (game.seats.people.clone(), game.last_stamp());
    let exceptions = game.seats.mutes().collect();
    game.write(logs, exceptions, &Rulings::default(), None);
    put(logs, format!("{owner}/seats"), people.facts().into_iter().map(|fact| Stamped { stamp, fact }));
    Ok(())
}

fn upgrade_event(logs: &mut Logs, owner: &str) -> Result<(), String> {
    let (mut people, mut rulings, mut own) = (People::default(), Rulings::default(), Vec::new());
    for Stamped { stamp, fact } in parse::<OldEventFact>(logs, owner)? {
        let fact = match fact {
            OldEventFact::Forfeited(round, table, teams) => {
                let games = rulings
                    .rounds
                    .get(round)
                    .and_then(|tables| tables.get(table))
                    .ok_or("a table is missing")?;
                for (index, &game) in games.iter().enumerate() {
                    let fact = ResultRuling::Forfeited(by_colour(teams, index));
                    rulings.results.entry(game).or_default().push(Stamped { stamp, fact });
                }
                continue;
            }
            OldEventFact::Corrected(game, score) => {
                rulings.correct(game, Stamped { stamp, fact: ResultRuling::Corrected(score) });
                continue;
            }
            OldEventFact::Noted(team, note) => EventFact::Noted(team, note.upgraded(true)),
            OldEventFact::People(fact) => {
                let is_an_entry = matches!(fact, PeopleFact::Entered(_));
                people.apply(fact, stamp.at)?;
                if !is_an_entry {
                    continue;
                }
                EventFact::Drafted(None)
            }
            OldEventFact::Unchanged(fact) => fact,
        };
        rulings.follow(&fact, stamp);
        own.push(Stamped { stamp, fact });
    }

    let ids = rulings.rounds.iter().flatten().flatten();
    let games: Vec<_> =
        ids.filter_map(|&id| Some((id, OldGame::read(logs, &format!("game/{id}")).ok()?))).collect();
    games.iter().for_each(|(id, game)| people.merge(*id, &game.seats));
    for (id, mut game) in games {
        let names = game.seats.teams.map(|team| people.team_name(team));
        game.play[0].fact["created"]["names"] = json!(names);
        let exceptions = game.seats.mutes().chain(people.exceptions(&game.seats)).collect();
        game.write(logs, exceptions, &rulings, Some(id));
    }
    let stamp = Stamp { by: None, ..own.last().ok_or("the event's log is empty")?.stamp };
    put(logs, format!("{owner}/seats"), people.facts().into_iter().map(|fact| Stamped { stamp, fact }));
    put(logs, owner.to_owned(), own);
    Ok(())
}

impl Rulings {
    fn follow(&mut self, fact: &EventFact, stamp: Stamp) {
        match fact {
            EventFact::Opened { matches, .. } => {
                self.rounds.push(matches.iter().map(|(_, games)| games.clone()).collect());
                self.is_paused = false;
            }
            EventFact::Paused(paused) => {
                self.is_paused = *paused;
                self.pauses.extend(paused.then_some(stamp.at));
            }
            _ => {}
        }
    }

    /// In format 1 a forfeit outlasted a correction, so it is ruled again after it.
    fn correct(&mut self, game: GameId, correction: Stamped<ResultRuling>) {
        let results = self.results.entry(game).or_default();
        let forfeit =
            results.last().map(|last| last.fact).filter(|last| matches!(last, ResultRuling::Forfeited(_)));
        let stamp = correction.stamp;
        results.extend([correction].into_iter().chain(forfeit.map(|fact| Stamped { stamp, fact })));
    }
}

impl OldGame {
    fn read(logs: &Logs, owner: &str) -> Result<OldGame, String> {
        let play: Vec<Stamped<Value>> = parse(logs, owner)?;
        let setup = play.first().and_then(|first| Setup::deserialize(&first.fact["created"]).ok());
        let setup = setup.ok_or_else(|| format!("the first entry of {owner} is not the game's creation"))?;
        let own = by_colour([0, 1].map(TeamId), setup.earlier.len());
        let seats = Seats::fold(
            setup.event.as_ref().map_or(own, |event| event.teams),
            parse(logs, &format!("{owner}/seats"))?,
        );
        Ok(OldGame {
            owner: owner.to_owned(),
            setup,
            play,
            notes: parse(logs, &format!("{owner}/notices"))?,
            seats,
        })
    }

    fn last_stamp(&self) -> Stamp {
        Stamp { by: None, ..self.play[self.play.len() - 1].stamp }
    }

    /// Without its seats, which its owner's access log has now.
    fn write(mut self, logs: &mut Logs, exceptions: Vec<ArbiterFact>, rulings: &Rulings, id: Option<GameId>) {
        let (stamp, mut has_round_hold) = (self.last_stamp(), false);
        let held = |hold| json!(PlayFact::Held { hold, refund_ms: 0 });
        for Stamped { stamp, fact } in &mut self.play {
            match (fact["agreed"]["matter"].as_str(), fact["agreed"]["by_arbiter"] == true) {
                (Some("pause"), false) => *fact = held(Hold::Captains),
                (Some("pause"), true) if rulings.pauses.contains(&stamp.at) => {
                    (*fact, has_round_hold) = (held(Hold::Round), true);
                }
                (Some("pause"), true) => *fact = held(Hold::Arbiter),
                (Some("resume"), _) => {
                    let all = PlayFact::Released(vec![Hold::Round, Hold::Arbiter, Hold::Captains]);
                    (*fact, has_round_hold) = (json!(all), false);
                }
                _ => {}
            }
        }
        let is_in_latest_round =
            self.setup.event.as_ref().is_some_and(|event| event.round == rulings.rounds.len());
        if rulings.is_paused && is_in_latest_round && !has_round_hold {
            self.play.push(Stamped { stamp, fact: held(Hold::Round) });
        }
        let results = id.and_then(|id| rulings.results.get(&id)).into_iter().flatten();
        self.play.extend(
            results.map(|ruling| Stamped { stamp: ruling.stamp, fact: json!(PlayFact::Ruled(ruling.fact)) }),
        );

        let notes = self.notes.into_iter().map(|Stamped { stamp, fact }| Stamped {
            stamp,
            fact: ArbiterFact::Noted(fact.side, fact.upgraded(id.is_some())),
        });
        let exceptions = exceptions.into_iter().map(|fact| Stamped { stamp, fact });
        logs.remove(&format!("{}/seats", self.owner));
        put(logs, format!("{}/notices", self.owner), notes.chain(exceptions));
        put(logs, self.owner, self.play);
    }
}

impl OldNote {
    fn upgraded(self, is_in_an_event: bool) -> Note {
        let OldNote { kind, by: name, text, reason, .. } = self;
        let unnamed =
            [Author::Organiser, Author::Server].into_iter().find(|author| author.to_string() == name);
        let deed = match kind {
            NoticeKind::Ruling => Deed::Worded { text },
            NoticeKind::Announcement => Deed::Announce { text },
            NoticeKind::Call => Deed::Call { text: Some(text) },
            NoticeKind::Answer => Deed::Answer,
        };
        Note { author: unnamed.filter(|_| is_in_an_event).unwrap_or(Author::Person { name }), deed, reason }
    }
}

fn parse<F: DeserializeOwned>(logs: &Logs, log: &str) -> Result<Vec<Stamped<F>>, String> {
    let entries = logs.get(log).into_iter().flatten().enumerate();
    let parse = |(position, body): (usize, &String)| {
        serde_json::from_str(body).map_err(|error| format!("entry {position} of {log}: {error}"))
    };
    entries.map(parse).collect()
}

fn put<F: Serialize>(logs: &mut Logs, log: String, entries: impl IntoIterator<Item = Stamped<F>>) {
    let bodies =
        entries.into_iter().map(|entry| serde_json::to_string(&entry).expect("a fact has a JSON form"));
    logs.insert(log, bodies.collect());
}
