//! The public log of a game: boards, clocks, holds, and what the captains have agreed. An entry's position is its `seq`.

use std::collections::BTreeMap;

use branchess_protocol::{
    Agreement, ClockView, GameId, GameResult, GameView, Hold, Message, Offer, Phase, Problem, Progress, Seq,
    Setup, Stop, Tally,
};
use branchess_rules::{
    BySide, Checked, Clock, Entry, Game, Millis, Outcome, Refusal, Side, State, Turn, Whole, Words,
};

use super::team_names::shown_names;
use super::{
    facts::{Ending, PlayFact},
    result::{ResultRuling, Results},
};
use crate::log::{Fold, Stamp};

/// How long after one team asks to resume the game goes on anyway, so that a pause cannot be held for ever.
/// In a slow game it is a turn's time.
const RESUME_NOTICE: Millis = 60_000;
/// Between two games of a match, for reading the result and getting to the next board.
const BETWEEN_GAMES: Millis = 30_000;
/// With this long for each turn, a game is slow.
const SLOW: Millis = 3_600_000;

#[derive(Debug, Clone)]
pub struct GameLog {
    pub id: GameId,
    pub setup: Setup,
    pub game: Game,
    pub clock: Option<Clock>,
    pub seq: Seq,
    /// The latest event that changed the boards.
    pub boards_changed: Seq,
    pub last_takeback: Seq,
    /// The Unix time of the latest event.
    pub(crate) updated_at: Millis,
    /// The uptime of the latest event that could have started a clock or a timer.
    pub(crate) last_active: Millis,
    /// The standing turns, by the ply that each was played at.
    pub(crate) turns: Vec<PastTurn>,
    /// The start, and then each entry of the record.
    pub(crate) milestones: Vec<Milestone>,
    /// The uptime at which the present turn began, or play last stopped or resumed.
    pub(crate) turn_began: Millis,
    /// Each with the uptime at which it began.
    pub(crate) holds: BTreeMap<Hold, Millis>,
    pub(crate) next_game: Option<GameId>,
    /// It waits for the game before it in the match.
    pub(crate) queued: bool,
    /// Each with its Unix time.
    pub(crate) rulings: Vec<(Millis, ResultRuling)>,
    stopped: Option<Stop>,
    has_begun: bool,
    aborted: bool,
    started_by_arbiter: bool,
    /// The `ply` of the crowd's first turn that has had a vote.
    first_vote: Option<u32>,
    /// For a match's later game, the uptime at which play could first begin, or last resumed.
    called_at: Option<Millis>,
    /// The time spent on the present turn before its last pause.
    thought: Millis,
    /// The clocks when the present turn began, but for what the arbiter has set since.
    clock_before: Option<Clock>,
    /// Each with the uptime at which it was made.
    offers: Vec<(Offer, Millis)>,
}

#[derive(Debug, Clone)]
pub(crate) struct PastTurn {
    pub(crate) side: Side,
    pub(crate) sent: Turn,
    pub(crate) seq: Seq,
    /// Without pauses.
    pub(crate) took: Millis,
    pub(crate) automatic: Vec<Whole>,
    pub(super) tally: Option<Box<Tally>>,
    clock_before: Option<Clock>,
}

impl PastTurn {
    /// What is told of it besides the turn itself: the boards with a waiting move, and a crowd's tally.
    pub(crate) fn notes(&self) -> (Vec<Whole>, Option<Box<Tally>>) {
        (self.automatic.clone(), self.tally.clone())
    }
}

/// An event that set the boards.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Milestone {
    pub(crate) seq: Seq,
    /// The game's, after it.
    pub(crate) ply: u32,
    /// Unix time.
    pub(crate) at: Millis,
}

impl GameLog {
    pub(crate) fn new(id: GameId, setup: Setup) -> Result<GameLog, Refusal> {
        let queued = setup.event.is_some() && !setup.earlier.is_empty();
        Ok(GameLog {
            id,
            game: Game::new(setup.settings.clone())?,
            clock: setup.time_control.map(Clock::new).transpose()?,
            seq: 0,
            boards_changed: 0,
            last_takeback: 0,
            updated_at: 0,
            last_active: 0,
            turns: Vec::new(),
            milestones: vec![Milestone::default()],
            turn_began: 0,
            holds: BTreeMap::new(),
            next_game: None,
            queued,
            rulings: Vec::new(),
            has_begun: !setup.ready_check && !queued,
            stopped: None,
            aborted: false,
            started_by_arbiter: false,
            first_vote: None,
            called_at: None,
            thought: 0,
            clock_before: None,
            offers: Vec::new(),
            setup,
        })
    }

    /// Play goes on in `Playing` alone, and so only while there is no hold.
    pub fn phase(&self) -> Phase {
        if self.game.state().over {
            Phase::Over
        } else if self.aborted {
            Phase::Aborted
        } else if !self.has_begun {
            Phase::Waiting
        } else if self.holds.is_empty() {
            Phase::Playing
        } else {
            Phase::Paused
        }
    }

    pub fn is_held(&self, hold: Hold) -> bool {
        self.holds.contains_key(&hold)
    }

    pub(crate) fn results(&self) -> Results {
        let state = self.game.state();
        let ended_at = self.milestones.last().map_or(0, |milestone| milestone.at);
        Results {
            on_the_boards: state.over.then_some((ended_at, state.score)),
            rulings: self.rulings.clone(),
            // The first branch holds all the chips for as long as it is live.
            chips: Outcome::WhiteWins.points(Side::White, state.branches[0].rating),
        }
    }

    pub fn result(&self) -> Option<GameResult> {
        self.results().result()
    }

    pub(crate) fn delay(&self) -> Millis {
        1000 * Millis::from(self.setup.delay_s)
    }

    /// The computer's level, if the game is waiting for its turn.
    pub fn computer_to_move(&self) -> Option<u8> {
        self.setup.computer[self.game.state().to_move].filter(|_| self.phase() == Phase::Playing)
    }

    pub fn has_a_crowd(&self) -> bool {
        self.setup.crowd != BySide::default()
    }

    /// A crowd or the computer plays it, so it has no captain either.
    pub(super) fn has_no_seats(&self, side: Side) -> bool {
        self.setup.crowd[side] || self.setup.computer[side].is_some()
    }

    pub(super) fn is_crowds_turn(&self) -> bool {
        self.setup.crowd[self.game.state().to_move]
    }

    pub(super) fn awaits_first_vote(&self) -> bool {
        self.is_crowds_turn() && !self.both_have_moved() && self.first_vote != Some(self.game.state().ply)
    }

    pub(super) fn both_have_moved(&self) -> bool {
        self.game.state().ply >= self.setup.imported_turns + 2
    }

    /// The game's `ply` after the last turn that its limit allows.
    pub(super) fn last_ply(&self) -> Option<u32> {
        self.setup.turn_limit.map(|limit| self.setup.imported_turns + 2 * limit)
    }

    pub(super) fn clocks_have_started(&self) -> bool {
        if self.is_crowds_turn() {
            !self.awaits_first_vote()
        } else {
            self.both_have_moved() || self.started_by_arbiter
        }
    }

    /// Whether the captains have anything to agree on at this stage.
    pub(super) fn is_open(&self, agreement: Agreement) -> bool {
        match agreement {
            Agreement::Start => self.phase() == Phase::Waiting && !self.queued,
            Agreement::Pause => self.phase() == Phase::Playing,
            Agreement::Resume => self.phase() == Phase::Paused && self.is_held(Hold::Captains),
            Agreement::Rematch => {
                self.phase().has_ended() && self.next_game.is_none() && self.setup.event.is_none()
            }
            Agreement::Stop => {
                matches!(self.phase(), Phase::Playing | Phase::Paused) && self.game.decided().is_some()
            }
            Agreement::Audience | Agreement::Arbiter => self.setup.challenge,
        }
    }

    /// By whom, and at which uptime.
    pub(super) fn offer(&self, agreement: Agreement) -> Option<(Side, Millis)> {
        self.offers.iter().find(|(offer, _)| offer.agreement == agreement).map(|&(offer, at)| (offer.by, at))
    }

    pub(super) fn resumes_at(&self) -> Option<Millis> {
        self.offer(Agreement::Resume).map(|(_, since)| since + self.slow_turn().unwrap_or(RESUME_NOTICE))
    }

    /// A match's later games have no round to start their clocks.
    pub(super) fn clocks_start_at(&self) -> Option<Millis> {
        let waits = self.clock.is_some() && self.phase() == Phase::Playing && !self.clocks_have_started();
        self.called_at.filter(|_| waits && !self.setup.ready_check).map(|at| at + BETWEEN_GAMES)
    }

    /// The time for each turn, if it is so long that nobody is expected to be at the game.
    pub(crate) fn slow_turn(&self) -> Option<Millis> {
        self.clock?.per_turn().filter(|&length| length >= SLOW)
    }

    pub(super) fn flag_at(&self, lag: Millis) -> Option<Millis> {
        self.clock?.flag_at(lag)
    }

    pub fn shown_setup(&self) -> Setup {
        Setup { names: shown_names(&self.setup, Words::default()), ..self.setup.clone() }
    }

    pub fn view(&self, now: Millis) -> GameView {
        let last_turn = self.game.record().log.iter().rev().find_map(|entry| match entry {
            Entry::Turn(turn) => Some(turn.clone()),
            _ => None,
        });
        GameView {
            id: self.id,
            seq: self.seq,
            state: self.game.state().clone(),
            clock: self.clock_view(now),
            setup: self.shown_setup(),
            progress: self.progress(now),
            last_turn,
            coverage: super::coverage_rules(&self.setup),
        }
    }

    pub fn clock_view(&self, now: Millis) -> Option<ClockView> {
        let clock = self.clock?;
        let left = clock.left(now);
        Some(ClockView { white_ms: left.white, black_ms: left.black, running: clock.running().is_some() })
    }

    pub fn progress(&self, now: Millis) -> Progress {
        let phase = self.phase();
        let holds: Vec<Hold> = self.holds.keys().copied().filter(|_| !phase.has_ended()).collect();
        Progress {
            phase,
            offers: self.offers.iter().map(|&(offer, _)| offer).collect(),
            held_by_arbiter: holds.iter().any(|hold| matches!(hold, Hold::Round | Hold::Arbiter)),
            holds,
            resumes_in_ms: self.resumes_at().map(|at| at.saturating_sub(now)),
            rematch: self.next_game,
            queued: self.queued,
            result: self.result(),
            decided: self.game.decided(),
            stopped: self.stopped.clone(),
        }
    }

    /// Returns what has changed on the boards.
    fn play(&mut self, entry: &Entry, checked: Option<Box<Checked>>, at: Millis) -> Result<State, Refusal> {
        let checked = checked.map_or_else(|| self.game.check(entry), |checked| Ok(*checked))?;
        let changes = self.game.commit(checked);
        self.milestones.push(Milestone { seq: self.seq, ply: changes.ply, at });
        self.boards_changed = self.seq;
        Ok(changes)
    }

    /// Both clocks go back to where they stood when the team began to think about that turn.
    fn take_back(&mut self) {
        if let (Some(game), Some(turn)) = (self.game.before_last_turn(), self.turns.pop()) {
            self.milestones.truncate(game.record().log.len() + 1);
            self.game = game;
            (self.clock, self.stopped, self.first_vote) = (turn.clock_before, None, None);
            (self.last_takeback, self.boards_changed) = (self.seq, self.seq);
        }
    }

    /// What follows from any fact: which offers still stand, and whose clock runs.
    fn follow_up(&mut self, now: Millis) {
        self.offers =
            self.offers.iter().copied().filter(|(offer, _)| self.is_open(offer.agreement)).collect();
        let runs = self.phase() == Phase::Playing && self.clocks_have_started();
        if let Some(clock) = &mut self.clock {
            clock.run(runs.then_some(self.game.state().to_move), now);
        }
    }
}

impl Fold for GameLog {
    type Fact = PlayFact;
    type News = Message;

    fn apply(&mut self, Stamp { at, uptime: now, .. }: Stamp, fact: PlayFact) -> Result<Message, Problem> {
        let (ply, side, phase) = (self.game.state().ply, self.game.state().to_move, self.phase());
        let mut thought =
            self.thought + if phase == Phase::Playing { now.saturating_sub(self.turn_began) } else { 0 };
        let is_about_a_team = matches!(fact, PlayFact::Renamed(..) | PlayFact::ProgramSeated(_));
        let is_snapshot = is_about_a_team || matches!(fact, PlayFact::Created(_) | PlayFact::TakenBack);
        self.seq += Seq::from(!matches!(fact, PlayFact::Created(_)));
        self.updated_at = at;
        if !is_about_a_team {
            self.last_active = now;
        }

        let mut played = None;
        match fact {
            PlayFact::Created(_) => self.turn_began = now,
            PlayFact::Turn { turn, sent, refund_ms, automatic, tally, checked } => {
                let (sent, moves) = (sent.map_or_else(|| turn.clone(), |sent| *sent), turn.move_count());
                let entry = Entry::Turn(turn);
                played = Some((self.play(&entry, checked, at)?, entry));
                self.turns.push(PastTurn {
                    side,
                    sent,
                    seq: self.seq,
                    took: thought,
                    automatic,
                    tally,
                    clock_before: self.clock_before,
                });
                self.clock.iter_mut().for_each(|clock| clock.press(now, refund_ms, moves));
                // Playing on declines a pause, as it does a draw.
                self.offers.retain(|&(offer, _)| offer != Offer { agreement: Agreement::Pause, by: !side });
            }
            PlayFact::Ending(Ending { entry, checked }) => {
                played = Some((self.play(&entry, checked, at)?, entry));
            }
            PlayFact::Stopped(stop) => self.stopped = Some(stop),
            PlayFact::Offered(agreement, by) => self.offers.push((Offer { agreement, by }, now)),
            PlayFact::Declined(agreement) => self.offers.retain(|(offer, _)| offer.agreement != agreement),
            PlayFact::Agreed { agreement, by_arbiter } => {
                self.offers.retain(|(offer, _)| offer.agreement != agreement);
                if agreement == Agreement::Start {
                    (self.has_begun, self.started_by_arbiter) = (true, by_arbiter);
                }
            }
            PlayFact::Held { hold, refund_ms } => {
                self.holds.insert(hold, now);
                self.clock.iter_mut().for_each(|clock| clock.run(None, now.saturating_sub(refund_ms)));
                thought = thought.saturating_sub(refund_ms).max(self.thought);
            }
            PlayFact::Released(holds) => {
                self.holds.retain(|hold, _| !holds.contains(hold));
                self.called_at = self.called_at.map(|_| now);
            }
            PlayFact::Followed(id) => self.next_game = Some(id),
            PlayFact::Aborted => (self.aborted, self.queued) = (true, false),
            PlayFact::TakenBack => self.take_back(),
            PlayFact::ClockSet(side, left) => {
                self.clock.as_mut().ok_or(Problem::NoClock)?.set(side, left, now)?;
                self.clock_before.iter_mut().try_for_each(|clock| clock.set(side, left, now))?;
            }
            PlayFact::Called => {
                (self.called_at, self.has_begun, self.queued) = (Some(now), !self.setup.ready_check, false);
            }
            PlayFact::Ruled(ruling) => self.rulings.push((at, ruling)),
            PlayFact::Renamed(side, name) => self.setup.names[side] = Some(name),
            PlayFact::FirstVote => self.first_vote = Some(ply),
            PlayFact::ProgramSeated(side) => self.setup.programs[side] = true,
        }
        if (ply, phase) != (self.game.state().ply, self.phase()) {
            (self.turn_began, self.thought) = (now, if ply == self.game.state().ply { thought } else { 0 });
        }
        if ply != self.game.state().ply || self.seq == 0 {
            self.clock_before = self.clock;
        }
        self.follow_up(now);

        let (seq, clock, progress) = (self.seq, self.clock_view(now), self.progress(now));
        Ok(match played {
            Some((changes, Entry::Turn(turn))) => {
                let (automatic, tally) = self.turns.last().map(PastTurn::notes).unwrap_or_default();
                Message::Turn { seq, ply: changes.ply, turn, automatic, tally, changes, clock, progress }
            }
            Some((changes, entry)) => Message::Ending { seq, entry, changes, clock, progress },
            None if is_snapshot => Message::Snapshot(Box::new(self.view(now))),
            None => Message::Progress { seq, clock, progress },
        })
    }
}
