//! The requests that change nothing.

use std::time::Duration;

use branchess_protocol::{ClockView, Debrief, Door, Fault, GameHealth, GameView, Message, Problem, Receipt};
use branchess_rules::{BySide, Game, Millis, Side};
use tokio::time::Instant;

use super::Task;
use crate::{
    bus::Frame,
    game::{
        Export, Feed, Subscription, Tuning, Vitals, debrief,
        play::Play,
        seats::Seat,
        secret::Digest,
        view::{self, coverage::Onlooker},
    },
};

/// A socket is pinged every 5 s, so one that has missed two answers is as good as gone.
const RESPONSIVE: Duration = Duration::from_secs(12);

impl Task {
    fn viewer(&self, token: Option<&Digest>) -> Result<Option<&Seat>, Problem> {
        token.map(|token| self.logs.seats.holder(token)).transpose()
    }

    fn seen_with(&self, token: Option<&Digest>) -> Result<(&Play, Millis), Problem> {
        Ok(view::play(&self.logs, self.viewer(token)?, self.store.uptime()))
    }

    pub(super) fn view(&self, token: Option<&Digest>) -> Result<GameView, Problem> {
        self.seen_with(token).map(|(play, now)| play.view(now))
    }

    pub(super) fn receipt(&self, token: Option<&Digest>) -> Result<Receipt, Problem> {
        self.seen_with(token).map(|(play, now)| self.receipt_of(play, now))
    }

    pub(super) fn receipt_of(&self, play: &Play, now: Millis) -> Receipt {
        let stalled = self.store.is_stalled();
        let clock =
            play.clock_view(now).map(|clock| ClockView { running: clock.running && !stalled, ..clock });
        Receipt { seq: play.seq, clock, stalled }
    }

    pub(super) fn export(&self, token: Option<&Digest>) -> Result<Export, Problem> {
        let (play, _) = self.seen_with(token)?;
        let created_at = self.logs.play.entries().first().map_or(0, |entry| entry.stamp.at);
        Ok(Export { seq: play.seq, game: play.game.clone(), setup: play.setup.clone(), created_at })
    }

    pub(super) fn debrief(&mut self, token: &Digest) -> Result<Debrief, Problem> {
        let sides = view::debriefs(&self.logs, self.logs.seats.holder(token)?)?;
        let teams = sides.into_iter().map(|side| debrief::of(&self.logs, side)).collect::<Result<_, _>>()?;
        let engine = self.analyst.debrief(&self.logs, &self.computer);
        self.settle();
        Ok(Debrief { teams, engine })
    }

    pub(super) fn for_arbiter(&self, token: &Digest) -> Result<Game, Problem> {
        match self.logs.seats.holder(token)?.door {
            Door::Arbiter => Ok(self.logs.play.game.clone()),
            _ => Err(Fault::Forbidden.because("This is for the arbiter.")),
        }
    }

    pub(super) fn health(&mut self) -> GameHealth {
        self.listeners.report(&mut self.presence);
        let (play, now) = (&self.logs.play, self.store.uptime());
        let responsive = self.presence.sockets().filter(|(_, signs)| signs.heard.elapsed() < RESPONSIVE);
        let responsive: Vec<_> = responsive.map(|(seat, _)| seat).collect();
        let (state, teams) =
            (play.game.state(), BySide::from_fn(|side| self.logs.seats.team(side, &[]).members));
        GameHealth {
            id: play.id,
            phase: play.phase(),
            ply: state.ply,
            to_move: state.to_move,
            boards: play.game.live().count(),
            score: state.score,
            clock: play.clock_view(now),
            waiting_ms: now.saturating_sub(play.turn_began),
            online: BySide::from_fn(|side| {
                teams[side].iter().filter(|seat| responsive.contains(seat)).count()
            }),
            silent_ms: teams.map(|team| self.presence.silence(&team)?.as_millis().try_into().ok()),
            calls: Side::BOTH
                .into_iter()
                .filter_map(|side| self.logs.notices.waiting_call(side).cloned())
                .collect(),
        }
    }

    /// Everything private that a seat may see, as it stands.
    pub(super) fn private(&mut self, token: &Digest) -> Result<Vec<Message>, Problem> {
        self.presence.hear(self.logs.seats.holder(token)?.id, Instant::now());
        let moment = self.moment();
        self.settle();
        Ok(view::history(&self.logs, &self.presence, self.logs.seats.holder(token)?, &moment))
    }

    pub(super) fn subscribe(
        &mut self,
        seat: Option<(Digest, Vitals)>,
        tuning: Tuning,
    ) -> Result<(Subscription, Receipt), Problem> {
        let token = seat.as_ref().map(|(token, _)| token);
        let (viewer, receipt, now) =
            (self.viewer(token)?.cloned(), self.receipt(token)?, self.store.uptime());
        let mut backlog = self.listeners.missed(&self.logs, viewer.as_ref(), tuning.since, now);
        let seated = match seat.zip(viewer.as_ref()) {
            None => None,
            Some(((token, vitals), viewer)) => {
                backlog.extend(self.private(&token)?.iter().map(Frame::from));
                Some(self.listeners.seat(viewer.id, token, view::rooms(viewer), vitals))
            }
        };
        let coverage = tuning.coverage.then(|| {
            let (history, rest) = self.channels.join(Onlooker::of(viewer.as_ref()), &self.logs, now);
            backlog.extend(history);
            rest
        });
        if viewer.is_some() || tuning.coverage {
            self.settle();
        }
        Ok((
            Subscription { backlog, feed: Feed { seated, coverage }, stand: self.listeners.crowd.stand() },
            receipt,
        ))
    }
}
