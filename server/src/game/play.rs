//! The public log of a game: boards, clocks, and what the captains have agreed. An entry's position is its `seq`.

use branchess_protocol::{
    ClockView, Fault, GameId, GameView, Matter, Message, Offer, Phase, Problem, Progress, Seq, Setup,
};
use branchess_rules::{Clock, Entry, Game, Millis, Refusal, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::store::{Fold, Stamped};

/// How long after one team asks to resume the game goes on anyway, so that a pause cannot be held for ever.
const RESUME_NOTICE: Millis = 60_000;
/// Between two games of a match, for reading the result and getting to the next board.
const BREATHER: Millis = 30_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PlayFact {
    Created(Setup),
    Turn {
        /// With its moves in SAN.
        turn: Turn,
        /// As the team spelled it, where that differs. A retry is known by it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sent: Option<Box<Turn>>,
        refund_ms: Millis,
    },
    /// A resignation, a timeout or an adjudication.
    Ending(Entry),
    Offered(Matter, Side),
    Declined(Matter),
    Agreed {
        matter: Matter,
        by_arbiter: bool,
    },
    Rematch(GameId),
    Aborted,
    TakenBack,
    ClockSet(Side, Millis),
    /// The game before it in the match has ended.
    Called,
}

#[derive(Debug, Clone)]
pub(super) struct Play {
    pub(super) id: GameId,
    pub(super) setup: Setup,
    pub(super) game: Game,
    pub(super) clock: Option<Clock>,
    pub(super) seq: Seq,
    /// The Unix time of that event.
    pub(super) updated_at: Millis,
    /// The standing turns, by the ply that each was played at.
    pub(super) turns: Vec<PastTurn>,
    pub(super) last_takeback: Seq,
    /// The start, and then each entry of the record.
    pub(super) milestones: Vec<Milestone>,
    /// The latest event that changed the boards.
    pub(super) boards_changed: Seq,
    /// The uptime at which the present turn began, or play last resumed.
    pub(super) turn_began: Millis,
    pub(super) held_by_arbiter: bool,
    pub(super) rematch: Option<GameId>,
    pub(super) queued: bool,
    /// Any phase but `Over`, which is for the boards to say.
    stage: Phase,
    started_by_arbiter: bool,
    /// The uptime at which the game before it in the match ended.
    called_at: Option<Millis>,
    /// The time spent on the present turn before its last pause.
    thought: Millis,
    /// Each with the uptime at which it was made.
    offers: Vec<(Offer, Millis)>,
}

#[derive(Debug, Clone)]
pub(super) struct PastTurn {
    pub(super) side: Side,
    pub(super) sent: Turn,
    pub(super) seq: Seq,
    /// Without pauses.
    pub(super) took: Millis,
    clock_before: Option<Clock>,
}

/// An event that set the boards.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Milestone {
    pub(super) seq: Seq,
    /// The game's, after it.
    pub(super) ply: u32,
    /// Unix time.
    pub(super) at: Millis,
}

impl Play {
    pub(super) fn new(id: GameId, setup: Setup) -> Result<Play, Refusal> {
        let queued = setup.event.is_some() && !setup.earlier.is_empty();
        Ok(Play {
            queued,
            id,
            game: Game::new(setup.settings.clone())?,
            clock: setup.time_control.map(Clock::new).transpose()?,
            seq: 0,
            updated_at: 0,
            turns: Vec::new(),
            last_takeback: 0,
            milestones: vec![Milestone::default()],
            thought: 0,
            boards_changed: 0,
            turn_began: 0,
            held_by_arbiter: false,
            rematch: None,
            stage: if setup.ready_check || queued { Phase::Waiting } else { Phase::Playing },
            started_by_arbiter: false,
            called_at: None,
            offers: Vec::new(),
            setup,
        })
    }

    pub(super) fn phase(&self) -> Phase {
        if self.game.state().over { Phase::Over } else { self.stage }
    }

    pub(super) fn delay(&self) -> Millis {
        1000 * Millis::from(self.setup.delay_s)
    }

    /// The computer's level, if the game is waiting for its turn.
    pub(super) fn computer_to_move(&self) -> Option<u8> {
        self.setup.computer[self.game.state().to_move].filter(|_| self.phase() == Phase::Playing)
    }

    pub(super) fn both_have_moved(&self) -> bool {
        self.game.state().ply >= self.setup.imported_turns + 2
    }

    pub(super) fn clocks_have_started(&self) -> bool {
        self.both_have_moved() || self.started_by_arbiter
    }

    /// Whether the captains have anything to agree on in `matter` at this stage.
    pub(super) fn is_open(&self, matter: Matter) -> bool {
        match matter {
            Matter::Start => self.phase() == Phase::Waiting && !self.queued,
            Matter::Pause => self.phase() == Phase::Playing,
            Matter::Resume => self.phase() == Phase::Paused && !self.held_by_arbiter,
            Matter::Rematch => {
                self.phase().has_ended() && self.rematch.is_none() && self.setup.event.is_none()
            }
            Matter::Audience | Matter::Arbiter => self.setup.challenge,
        }
    }

    pub(super) fn offered_by(&self, matter: Matter) -> Option<Side> {
        self.offer(matter).map(|(offer, _)| offer.by)
    }

    pub(super) fn resumes_at(&self) -> Option<Millis> {
        self.offer(Matter::Resume).map(|(_, since)| since + RESUME_NOTICE)
    }

    /// A match's later games have no round to start their clocks.
    pub(super) fn clocks_start_at(&self) -> Option<Millis> {
        let waits = self.clock.is_some() && self.phase() == Phase::Playing && !self.clocks_have_started();
        self.called_at.filter(|_| waits && !self.setup.ready_check).map(|at| at + BREATHER)
    }

    pub(super) fn flag_at(&self, lag: Millis) -> Option<Millis> {
        self.clock?.flag_at(lag)
    }

    fn offer(&self, matter: Matter) -> Option<(Offer, Millis)> {
        self.offers.iter().copied().find(|(offer, _)| offer.matter == matter)
    }

    pub(super) fn view(&self, now: Millis) -> GameView {
        let last_turn = self.game.record().log.iter().rev().find_map(|entry| match entry {
            Entry::Turn(turn) => Some(turn.clone()),
            _ => None,
        });
        GameView {
            id: self.id,
            seq: self.seq,
            state: self.game.state().clone(),
            clock: self.clock_view(now),
            setup: self.setup.clone(),
            progress: self.progress(now),
            last_turn,
        }
    }

    pub(super) fn clock_view(&self, now: Millis) -> Option<ClockView> {
        let clock = self.clock?;
        let left = clock.left(now);
        Some(ClockView { white_ms: left.white, black_ms: left.black, running: clock.running().is_some() })
    }

    pub(super) fn progress(&self, now: Millis) -> Progress {
        Progress {
            phase: self.phase(),
            offers: self.offers.iter().map(|&(offer, _)| offer).collect(),
            held_by_arbiter: self.held_by_arbiter,
            resumes_in_ms: self.resumes_at().map(|at| at.saturating_sub(now)),
            rematch: self.rematch,
            queued: self.queued,
        }
    }

    fn take_up(&mut self, matter: Matter, by_arbiter: bool) {
        self.offers.retain(|(offer, _)| offer.matter != matter);
        match matter {
            Matter::Start => {
                self.stage = Phase::Playing;
                self.started_by_arbiter = by_arbiter;
            }
            Matter::Pause => (self.stage, self.held_by_arbiter) = (Phase::Paused, by_arbiter),
            Matter::Resume => (self.stage, self.held_by_arbiter) = (Phase::Playing, false),
            Matter::Rematch | Matter::Audience | Matter::Arbiter => {}
        }
    }

    /// Both clocks go back to where they stood when the team began to think about that turn.
    fn take_back(&mut self) {
        if let (Some(game), Some(turn)) = (self.game.before_last_turn(), self.turns.pop()) {
            self.milestones.truncate(game.record().log.len() + 1);
            self.game = game;
            self.clock = turn.clock_before.map(Clock::rewound);
            self.last_takeback = self.seq + 1;
        }
    }
}

impl Fold for Play {
    type Fact = PlayFact;
    type News = Message;

    fn apply(&mut self, Stamped { stamp, fact }: &Stamped<PlayFact>) -> Result<Message, Problem> {
        let now = stamp.uptime;
        let before = (self.game.state().ply, self.phase());
        let thought =
            self.thought + if before.1 == Phase::Playing { now.saturating_sub(self.turn_began) } else { 0 };
        let mut changes = None;
        match *fact {
            PlayFact::Created(_) => {
                (self.turn_began, self.updated_at) = (now, stamp.at);
                return Ok(Message::Snapshot(Box::new(self.view(now))));
            }
            PlayFact::Turn { ref turn, ref sent, refund_ms } => {
                let side = self.game.state().to_move;
                changes = Some(self.game.play(&Entry::Turn(turn.clone()))?);
                let sent = sent.as_deref().unwrap_or(turn).clone();
                self.turns.push(PastTurn {
                    side,
                    sent,
                    seq: self.seq + 1,
                    took: thought,
                    clock_before: self.clock,
                });
                if let Some(clock) = &mut self.clock {
                    clock.press(now, refund_ms, turn.move_count());
                }
                // Playing on declines a pause, as it does a draw.
                self.offers.retain(|&(offer, _)| offer != Offer { matter: Matter::Pause, by: !side });
            }
            PlayFact::Ending(ref entry) => changes = Some(self.game.play(entry)?),
            PlayFact::Offered(matter, by) => self.offers.push((Offer { matter, by }, now)),
            PlayFact::Declined(matter) => self.offers.retain(|(offer, _)| offer.matter != matter),
            PlayFact::Agreed { matter, by_arbiter } => self.take_up(matter, by_arbiter),
            PlayFact::Rematch(id) => self.rematch = Some(id),
            PlayFact::Aborted => (self.stage, self.queued) = (Phase::Aborted, false),
            PlayFact::ClockSet(side, left) => {
                self.clock
                    .as_mut()
                    .ok_or_else(|| Fault::NotNow.because("This game has no clock."))?
                    .set(side, left, now)?;
            }
            PlayFact::Called => {
                self.called_at = Some(now);
                (self.stage, self.queued) =
                    (if self.setup.ready_check { Phase::Waiting } else { Phase::Playing }, false);
            }
            PlayFact::TakenBack => self.take_back(),
        }

        self.seq += 1;
        self.updated_at = stamp.at;
        self.milestones.extend(changes.as_ref().map(|changes| Milestone {
            seq: self.seq,
            ply: changes.ply,
            at: stamp.at,
        }));
        if changes.is_some() || self.last_takeback == self.seq {
            self.boards_changed = self.seq;
        }
        if before != (self.game.state().ply, self.phase()) {
            self.turn_began = now;
            self.thought = if before.0 == self.game.state().ply { thought } else { 0 };
        }
        self.offers = self.offers.iter().copied().filter(|(offer, _)| self.is_open(offer.matter)).collect();
        let runs = self.phase() == Phase::Playing && self.clocks_have_started();
        if let Some(clock) = &mut self.clock {
            clock.run(runs.then_some(self.game.state().to_move), now);
        }

        let (seq, clock, progress) = (self.seq, self.clock_view(now), self.progress(now));
        Ok(match (fact, changes) {
            (PlayFact::Turn { turn, .. }, Some(changes)) => {
                Message::Turn { seq, ply: changes.ply, turn: turn.clone(), changes, clock, progress }
            }
            (PlayFact::Ending(entry), Some(changes)) => {
                Message::Ending { seq, entry: entry.clone(), changes, clock, progress }
            }
            (PlayFact::TakenBack, _) => Message::Snapshot(Box::new(self.view(now))),
            _ => Message::Progress { seq, clock, progress },
        })
    }
}
