//! What the server's runtime does, in memory: it keeps the logs, the time and who is connected, and runs timers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use branchess_model::{
    Answer, Attendance, Command, Contact, Context, CrowdVotes, Outage, SocketContact, State,
    access::Digest,
    apply, decide,
    event::{self, EventCommand, EventState, Reports, Undecided},
    game::{self, GameCommand, GameLog, GameScope, GameState, Poll, Report, Source},
    log::{Append, LogSet, Stamp},
    view::{self, absence::Push, event::EventViewer},
};
use branchess_protocol::{
    Debrief, GameId, Invites, JoinRequest, NewRound, Person, Problem, SeatId, TeamHome,
};
use branchess_rules::{Game, Millis, Side};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

const EPOCH: Millis = 1_800_000_000_000;
pub(crate) const TEAMS: [&str; 7] = ["Ants", "Bees", "Cats", "Dogs", "Eels", "Foxes", "Gnus"];

pub(crate) fn typed<T: DeserializeOwned>(value: &Value) -> T {
    branchess_rules::json::from_str(&value.to_string()).unwrap()
}

pub(crate) fn shown(view: impl Serialize) -> Value {
    serde_json::to_value(view).unwrap()
}

pub(crate) struct World {
    /// Uptime.
    pub(crate) now: Millis,
    /// Everyone's round trip.
    pub(crate) lag: Millis,
    /// For how long each command has been in the server.
    pub(crate) waited: Millis,
    pub(crate) organiser: String,
    /// Of the members that [`World::event`] has let in, by team.
    pub(crate) captains: Vec<String>,
    pub(crate) event: Option<EventState>,
    pub(crate) games: Vec<GameState>,
    /// For the first game.
    pub(crate) poll: Poll,
    /// All that would have been sent.
    pub(crate) pushes: Vec<Push>,
    store: BTreeMap<String, Vec<String>>,
    /// How far Unix time is ahead of the uptime.
    offset: Millis,
    started: Millis,
    outage: Option<Outage>,
    /// The uptime at which each was last heard. `None` while connected.
    heard: HashMap<SeatId, Option<Millis>>,
}

impl World {
    fn empty() -> World {
        World {
            now: 0,
            lag: 0,
            waited: 0,
            organiser: String::new(),
            captains: Vec::new(),
            poll: Poll::default(),
            event: None,
            games: Vec::new(),
            pushes: Vec::new(),
            store: BTreeMap::new(),
            offset: EPOCH,
            started: 0,
            outage: None,
            heard: HashMap::new(),
        }
    }

    pub(crate) fn standalone(request: &Value) -> (World, GameId, Invites) {
        World::resumed(request, None)
    }

    /// A standalone game that goes on from an `earlier` one, if there is one.
    pub(crate) fn resumed(request: &Value, earlier: Option<&Game>) -> (World, GameId, Invites) {
        let mut world = World::empty();
        let game = game::create::standalone(&typed(request), earlier, &world.context()).unwrap();
        let (id, invites) = (game.play.id, view::game::first_invites(GameScope::of(&game, None)));
        world.games.push(game);
        world.confirm();
        (world, id, invites)
    }

    /// A round robin unless `settings` say otherwise. Each roster is Ana, the captain, Bo and Cy. Nobody has joined.
    pub(crate) fn unattended_event(teams: usize, settings: &Value) -> World {
        let members = json!([{"name": "Ana", "captain": true}, {"name": "Bo"}, {"name": "Cy"}]);
        let teams: Value =
            TEAMS[..teams].iter().map(|name| json!({"name": name, "members": members})).collect();
        let mut request = json!({"name": "Cup", "format": "round_robin", "teams": teams});
        request.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        let mut world = World::empty();
        let (event, organiser) = event::create::event(&typed(&request), &world.context()).unwrap();
        (world.event, world.organiser) = (Some(event), organiser);
        world.confirm();
        world
    }

    /// The same, with every captain connected.
    pub(crate) fn event(teams: usize, settings: &Value) -> World {
        let mut world = World::unattended_event(teams, settings);
        world.captains = (0..teams).map(|team| world.join(team, "Ana")).collect();
        world.connect_captains();
        world
    }

    // Time and connections.

    pub(crate) fn unix_time(&self) -> Millis {
        self.offset + self.now
    }

    /// Lets time pass, and runs each timer when it is due.
    pub(crate) fn wait(&mut self, ms: Millis) {
        let end = self.now + ms;
        while self.now < end {
            let context = self.context();
            let due = self
                .games
                .iter()
                .filter_map(|game| view::index::timers_due(self.scope(game.play.id), &context));
            self.now = due.filter(|&at| at > self.now).chain([self.now + 1_000, end]).min().unwrap();
            self.run_timers();
        }
    }

    pub(crate) fn wait_until(&mut self, uptime: Millis) {
        self.wait(uptime - self.now);
    }

    /// The server stops, and starts again from what is stored. Nobody has reconnected yet.
    pub(crate) fn restart_after(&mut self, off: Millis) {
        (self.event, self.games) = self.read_back();
        self.offset += off;
        self.outage = Some(Outage { uptime: self.now, ended_at: self.unix_time() });
        self.now += 1;
        (self.started, self.heard, self.poll) = (self.now, HashMap::new(), Poll::default());
        self.run_timers();
    }

    pub(crate) fn connect(&mut self, token: &str) {
        self.heard.insert(self.seat(token).unwrap(), None);
        self.run_timers();
    }

    pub(crate) fn connect_captains(&mut self) {
        self.captains.clone().iter().for_each(|token| self.connect(token));
    }

    pub(crate) fn disconnect(&mut self, token: &str) {
        self.heard.insert(self.seat(token).unwrap(), Some(self.now));
    }

    pub(crate) fn context(&self) -> Context {
        let contact = |(&seat, heard): (&SeatId, &Option<Millis>)| {
            let socket = heard.is_none().then_some(SocketContact { silent_ms: 0, lag_ms: self.lag });
            (seat, Contact { silent_ms: heard.map_or(0, |at| self.now - at), has_had_socket: true, socket })
        };
        Context {
            stamp: Stamp { at: self.unix_time(), uptime: self.now, by: None },
            waited_ms: self.waited,
            attendance: Attendance {
                contacts: self.heard.iter().map(contact).collect(),
                listening_ms: self.now - self.started,
                first_hand: None,
            },
            last_outage: self.outage,
            votes: CrowdVotes {
                tally: self.games.first().and_then(|game| self.poll.tally(&game.play)),
                settling_ms: 0,
            },
            computer_levels: 3,
            random: || fastrand::u128(..),
        }
    }

    // Commands.

    pub(crate) fn run(&mut self, command: &Command) -> Result<Answer, Problem> {
        let answer = self.transact(command);
        self.run_timers();
        answer
    }

    pub(crate) fn act(&mut self, game: GameId, token: &str, action: &Value) -> Result<Answer, Problem> {
        self.run(&Command::Game(game, GameCommand::Act(Digest::of(token), typed(action))))
    }

    /// A crowd's, in the first game.
    pub(crate) fn vote(&mut self, vote: &Value, source: Source) -> Result<(), Problem> {
        let now = self.context().stamp;
        self.poll.cast(GameScope::of(&self.games[0], None), &typed(vote), source, now)?;
        self.run_timers();
        Ok(())
    }

    pub(crate) fn agree(&mut self, game: GameId, token: &str, to: &str) -> Result<(), Problem> {
        self.act(game, token, &json!({"type": "agree", "to": to})).map(drop)
    }

    pub(crate) fn manage(&mut self, game: GameId, token: &str, step: &Value) -> Result<(), Problem> {
        self.act(game, token, &json!({"type": "manage", "step": step})).map(drop)
    }

    /// By the organiser, as the game's arbiter.
    pub(crate) fn rule(&mut self, game: GameId, step: &Value) -> Result<(), Problem> {
        self.act(game, &self.organiser.clone(), &json!({"type": "rule", "step": step})).map(drop)
    }

    pub(crate) fn adjudicate(&mut self, game: GameId, result: &str) {
        self.rule(game, &json!({"do": "adjudicate", "board": 1, "result": result})).unwrap();
    }

    pub(crate) fn send(&mut self, game: GameId, token: &str, turn: &Value) -> Result<(), Problem> {
        let ply = self.game(game).game.state().ply;
        self.act(game, token, &json!({"type": "turn", "ply": ply, "turn": turn})).map(drop)
    }

    /// By the captain of the team to move.
    pub(crate) fn play(&mut self, game: GameId, san: &str) -> Result<(), Problem> {
        let captain = self.captain(game, self.game(game).game.state().to_move);
        self.send(game, &captain, &json!({"moves": {"1": san}}))
    }

    /// Returns the token that the step makes, if it makes one.
    pub(crate) fn step_by(&mut self, token: &str, step: &Value) -> Result<Option<String>, Problem> {
        let command = EventCommand::Act(Digest::of(token), typed(&json!({"step": step})));
        self.run(&Command::Event(command)).map(|answer| answer.token)
    }

    /// By the organiser.
    pub(crate) fn step(&mut self, step: &Value) -> Result<Option<String>, Problem> {
        self.step_by(&self.organiser.clone(), step)
    }

    /// Returns the games, table after table.
    pub(crate) fn try_open_round(&mut self) -> Result<Vec<GameId>, Problem> {
        let command = EventCommand::OpenRound(Digest::of(&self.organiser), NewRound::default());
        self.run(&Command::Event(command))?;
        let round = view::event::latest_round(self.event.as_ref().unwrap())?;
        Ok(round.matches.into_iter().flat_map(|table| table.games).collect())
    }

    pub(crate) fn open_round(&mut self) -> Vec<GameId> {
        self.try_open_round().unwrap()
    }

    /// Opens a round, in which White wins every game.
    pub(crate) fn play_round(&mut self) -> Vec<GameId> {
        let games = self.open_round();
        games.iter().for_each(|&game| self.adjudicate(game, "1-0"));
        games
    }

    /// With a team's card, at a game's own route or else at the event's.
    pub(crate) fn join_at(&mut self, game: Option<GameId>, request: JoinRequest) -> Result<String, Problem> {
        let command = match game {
            Some(game) => Command::Game(game, GameCommand::Join(request)),
            None => Command::Event(EventCommand::Join(request)),
        };
        self.run(&command).map(|answer| answer.token.unwrap())
    }

    pub(crate) fn card(&self, team: usize, name: &str) -> JoinRequest {
        let invite =
            view::event::created(self.event.as_ref().unwrap(), String::new()).teams.remove(team).invite;
        JoinRequest { invite, name: name.to_owned(), ..JoinRequest::default() }
    }

    pub(crate) fn join(&mut self, team: usize, name: &str) -> String {
        self.join_at(None, self.card(team, name)).unwrap()
    }

    // Views.

    pub(crate) fn scope(&self, id: GameId) -> GameScope<'_> {
        GameScope::of(self.games.iter().find(|game| game.play.id == id).unwrap(), self.event.as_ref())
    }

    pub(crate) fn game(&self, id: GameId) -> &GameLog {
        &self.games.iter().find(|game| game.play.id == id).unwrap().play
    }

    pub(crate) fn team(&self, game: GameId, side: Side) -> usize {
        self.game(game).setup.event.as_ref().unwrap().teams[side].0
    }

    pub(crate) fn captain(&self, game: GameId, side: Side) -> String {
        self.captains[self.team(game, side)].clone()
    }

    /// White's time, Black's, and whether one of them is running.
    pub(crate) fn clock(&self, game: GameId) -> (Millis, Millis, bool) {
        let clock = self.game(game).clock_view(self.now).unwrap();
        (clock.white_ms, clock.black_ms, clock.running)
    }

    pub(crate) fn seat(&self, token: &str) -> Option<SeatId> {
        match &self.event {
            Some(event) => event.access.seat_of(&Digest::of(token)),
            None => GameScope::of(&self.games[0], None).seat_of(&Digest::of(token)).ok(),
        }
    }

    pub(crate) fn people(&self, game: GameId, token: &str) -> Vec<Person> {
        let viewer = view::room::Rooms::of(self.scope(game), &Digest::of(token)).unwrap();
        view::people::People::of(self.scope(game), &BTreeSet::new()).known_to(viewer)
    }

    /// The names and roles that a game's page lists for one side.
    pub(crate) fn room(&self, game: GameId, token: &str, side: Side) -> Value {
        self.people(game, token)
            .iter()
            .filter(|person| person.side == Some(side))
            .map(|p| json!([p.name, p.role]))
            .collect()
    }

    pub(crate) fn viewed<T>(
        &self,
        token: Option<&str>,
        view: impl FnOnce(EventViewer) -> T,
    ) -> Result<T, Problem> {
        let (event, reports) = (self.event.as_ref().unwrap(), self.reports());
        EventViewer::new(event, &reports, token.map(Digest::of).as_ref(), self.context().stamp).map(view)
    }

    pub(crate) fn public_view(&self) -> Value {
        self.viewed(None, |viewer| shown(viewer.view())).unwrap()
    }

    pub(crate) fn desk(&self) -> Value {
        let desk = self.viewed(Some(&self.organiser), |viewer| viewer.desk(&Digest::of(&self.organiser)));
        shown(desk.unwrap().unwrap())
    }

    pub(crate) fn home(&self, token: &str) -> Result<TeamHome, Problem> {
        let attendance = self.context().attendance;
        self.viewed(Some(token), |viewer| view::team::home(viewer, &Digest::of(token), &attendance))?
    }

    pub(crate) fn debrief(&self, game: GameId, token: &str) -> Result<Debrief, Problem> {
        let (game, token) = (self.scope(game), Digest::of(token));
        let replay = view::debrief::Replayed::prepare(game, view::debrief::engine_work(game, &token)?);
        view::debrief::for_viewer(game, &token, &replay(), branchess_rules::Words::default())
    }

    // The store.

    pub(crate) fn stored_entries(&self) -> usize {
        self.store.values().map(Vec::len).sum()
    }

    pub(crate) fn stored_text(&self) -> String {
        self.store.values().flatten().map(String::as_str).collect()
    }

    /// The state that the stored entries fold to.
    pub(crate) fn read_back(&self) -> (Option<EventState>, Vec<GameState>) {
        let logs = |owner: String| -> Vec<Append> {
            let own = self.store.iter().filter(|(log, _)| log.starts_with(&owner));
            own.map(|(log, entries)| Append { log: log.clone(), len: 0, entries: entries.clone() }).collect()
        };
        let event = self.event.as_ref().map(|event| event.log.id).map(|id| {
            let mut event = EventState::read(id, &logs(EventState::log_name(id))).unwrap();
            event.confirm();
            event
        });
        let games = self.games.iter().map(|game| game.play.id).map(|id| {
            let mut game = GameState::read(id, &logs(GameState::log_name(id))).unwrap();
            game.confirm();
            game.release_delayed(self.now);
            game
        });
        (event, games.collect())
    }

    fn reports(&self) -> Reports {
        self.games
            .iter()
            .map(|game| (game.play.id, Report::of(GameScope::of(game, self.event.as_ref()))))
            .collect()
    }

    fn transact(&mut self, command: &Command) -> Result<Answer, Problem> {
        loop {
            let (games, reports) =
                (Vec::from_iter(&self.games), matches!(command, Command::Event(_)).then(|| self.reports()));
            let state =
                State { club: None, event: self.event.as_ref(), games: &games, reports: reports.as_ref() };
            let change = match decide(state, command, &self.context()) {
                Ok(change) => change,
                Err(Undecided::Refused(problem)) => return Err(problem),
                Err(needs) => panic!("everything is loaded, and yet: {needs:?}"),
            };
            let answer = change.answer.clone();
            if !change.is_empty() {
                let created =
                    apply(self.event.as_mut(), &mut Vec::from_iter(&mut self.games), change).unwrap();
                self.games.extend(created);
                self.confirm();
            }
            if let Some(answer) = answer {
                return Ok(answer);
            }
        }
    }

    fn run_timers(&mut self) {
        if self.event.is_some() {
            self.transact(&Command::Event(EventCommand::RunTimers)).unwrap();
        }
        for index in 0..self.games.len() {
            self.games[index].release_delayed(self.now);
            self.transact(&Command::Game(self.games[index].play.id, GameCommand::RunTimers)).unwrap();
        }
    }

    /// Stores what is pending. The next write has a later Unix time.
    fn confirm(&mut self) {
        for append in
            self.event.iter().flat_map(LogSet::pending).chain(self.games.iter().flat_map(LogSet::pending))
        {
            let log = self.store.entry(append.log).or_default();
            assert_eq!(log.len(), append.len);
            log.extend(append.entries);
        }
        self.event.as_mut().map(EventState::confirm);
        for game in &mut self.games {
            let news = game.confirm();
            self.pushes.extend(view::absence::pushes(GameScope::of(game, self.event.as_ref()), &news));
        }
        self.offset += 1;
    }
}
