//! What an event does to its games. It all goes into the event's own write, so it happens whole or not at all, and
//! the games in memory then catch up from the store.

use std::collections::{HashMap, HashSet, hash_map::Entry};

use branchess_protocol::{EventId, Fault, GameId, Matter, Phase, Problem, Ruling, Setup};

use super::{
    Games, Guests, NoticeEntry,
    logs::{self, Logs},
    play::PlayFact,
    referee::Moment,
    seats::{SeatFact, Seats},
};
use crate::store::{Log, Stamp, Write};

pub(crate) enum Order {
    Create(Box<Setup>, Guests),
    /// One that does not apply to the game as it stands is passed over.
    Rule {
        by: String,
        step: Ruling,
        reason: Option<String>,
    },
    Note(NoticeEntry),
    /// Ends a game without a result, unless it has ended.
    CallOff,
    /// The game must have ended, and now stays so.
    Seal,
    Reseat(Box<[Guests; 2]>),
}

/// Keeps the games that it has loaded from one attempt to the next, so that a second is quick and seldom loses a race.
pub(crate) struct Workbench {
    games: Games,
    loaded: HashMap<GameId, Logs>,
}

impl Workbench {
    pub(crate) fn new(games: &Games) -> Workbench {
        Workbench { games: games.clone(), loaded: HashMap::new() }
    }

    pub(crate) async fn prepare(
        &mut self,
        orders: &[(GameId, Order)],
        stamp: Stamp,
    ) -> Result<Write, Problem> {
        let (moment, mut write, mut touched) = (self.games.moment(stamp), Write::default(), HashSet::new());
        for (id, order) in orders {
            match order {
                Order::Create(setup, guests) => {
                    write.absorb(
                        Logs::for_event(*id, setup, guests, stamp)?.pending(&moment).unwrap_or_default(),
                    );
                }
                Order::Reseat(_) => {}
                _ => self.load(*id, touched.insert(*id), stamp).await?.obey(order, &moment)?,
            }
        }
        for (id, order) in orders {
            let Order::Reseat(lists) = order else { continue };
            match self.loaded.get_mut(id).filter(|_| touched.contains(id)) {
                Some(logs) => logs.seats.reseat(&lists[0], &lists[1], stamp),
                // On its own it needs one small log, and cannot be upset by a turn.
                None => {
                    let mut seats = Log::new(logs::seats_log(*id), Seats::default());
                    let [entries] = self.games.store.read([seats.head()]).await?;
                    seats.read(&entries).map_err(|damage| logs::damaged(&damage))?;
                    seats.confirm();
                    seats.reseat(&lists[0], &lists[1], stamp);
                    write.appends.push(seats.pending());
                }
            }
        }
        for id in touched {
            let mut own = self.loaded[&id].pending(&moment).unwrap_or_default();
            // Talk in the rooms has no bearing on an order, and must not hold one up.
            own.appends.retain(|append| !append.entries.is_empty() || append.log == logs::play_log(id));
            // But it may have set a timer meanwhile. So the game stays awake until its own next write says when.
            if self.loaded[&id].play.phase() == Phase::Playing {
                own.games.iter_mut().for_each(|row| row.due = Some(0));
            }
            write.absorb(own);
        }
        Ok(write)
    }

    async fn load(&mut self, id: GameId, afresh: bool, stamp: Stamp) -> Result<&mut Logs, Problem> {
        let logs = match self.loaded.entry(id) {
            Entry::Vacant(place) => place.insert(Logs::load(&self.games.store, id).await?.0),
            Entry::Occupied(known) if !afresh => return Ok(known.into_mut()),
            Entry::Occupied(known) => {
                let logs = known.into_mut();
                logs.roll_back();
                logs.catch_up(&self.games.store).await?;
                logs
            }
        };
        logs.air(stamp.uptime);
        Ok(logs)
    }
}

impl Games {
    /// The write that stores one game of an event's archive. It takes that game's logs out of `archive`.
    pub(crate) fn restore(
        &self,
        id: GameId,
        event: EventId,
        archive: &mut HashMap<String, Vec<String>>,
    ) -> Result<Write, Problem> {
        let stamp = self.store.stamp();
        let mut logs = Logs::restore(id, archive)
            .map_err(|cause| Problem::malformed(format!("The archive is damaged: {cause}.")))?;
        if logs.play.setup.event.as_ref().is_none_or(|fixture| fixture.id != event) {
            return Err(Problem::malformed(format!("Game {id} in the archive is not of its event.")));
        }
        logs.air(stamp.uptime);
        Ok(logs.pending(&self.moment(stamp)).unwrap_or_default())
    }
}

impl Logs {
    fn for_event(id: GameId, setup: &Setup, guests: &Guests, stamp: Stamp) -> Result<Logs, Problem> {
        let mut logs = Logs::new(id, setup.clone())?;
        logs.play.push(stamp, PlayFact::Created(setup.clone()))?;
        logs.seats.reseat(&Guests::default(), guests, stamp);
        if logs.play.phase() == Phase::Playing && setup.time_control.is_some() {
            logs.play.push(stamp, PlayFact::Agreed { matter: Matter::Start, by_arbiter: true })?;
        }
        Ok(logs)
    }

    fn obey(&mut self, order: &Order, moment: &Moment) -> Result<(), Problem> {
        let (stamp, ended) = (moment.stamp, self.play.phase().has_ended());
        match order {
            Order::Rule { by, step, reason } => {
                self.rule(by, step, reason.as_deref(), stamp).ok();
                Ok(())
            }
            Order::Note(entry) => self.notices.push(stamp, entry.clone()),
            Order::CallOff if !ended => self.play.push(stamp, PlayFact::Aborted),
            Order::Seal if ended => self.seats.push(stamp, SeatFact::Sealed),
            Order::Seal => {
                Err(Fault::RoundUnfinished.because("A game of the last round is being played again."))
            }
            Order::CallOff | Order::Create(..) | Order::Reseat(_) => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use branchess_protocol::JoinRequest;
    use branchess_rules::{Side, json};
    use serde_json::json;

    use super::*;
    use crate::{
        engine::{Computer, Hours},
        store::Store,
    };

    #[tokio::test]
    async fn an_order_does_not_sleep_through_a_timer_that_a_room_set_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).await.unwrap();
        let games = Games::new(store.clone(), None, Computer::new(None, 1, Hours::On), true);
        let request = json::from_str(r#"{"clock": {"base_s": 600, "increment_s": 0}}"#).unwrap();
        let created = games.create(request).await.unwrap();
        let game = games.get(created.id).await.unwrap();
        let ana = JoinRequest { invite: created.invites.white.unwrap(), name: "Ana".to_owned(), key: None };
        let captain = game.join(ana).await.unwrap().token;
        let prepare = async |step| {
            let order = Order::Rule { by: "Kim".to_owned(), step, reason: None };
            Workbench::new(&games).prepare(&[(created.id, order)], store.stamp()).await.unwrap()
        };
        let is_woken_within = async |ms| !store.due(store.uptime() + ms).await.unwrap().is_empty();
        games.write(prepare(Ruling::Start).await).await.unwrap();
        game.catch_up().await.unwrap();

        let order = prepare(Ruling::SetClock { side: Side::Black, ms: 900_000 }).await;
        let procedure = json!({"mode": "vote", "discussion_s": 60});
        let vote = json!({"type": "manage", "step": {"do": "procedure", "procedure": procedure}});
        game.act(&captain, json::from_str(&vote.to_string()).unwrap()).await.unwrap();
        assert!(is_woken_within(60_000).await && !is_woken_within(0).await);
        games.write(order).await.unwrap();
        assert!(is_woken_within(60_000).await);

        games.write(prepare(Ruling::Pause).await).await.unwrap();
        assert!(!is_woken_within(3_600_000).await);
    }
}
