//! Who may do what in an event. A sitting adds facts to its log and gathers orders for its games; it does no I/O.

mod desk;
mod entries;
mod founding;
mod rounds;

use std::collections::HashMap;

use branchess_protocol::{
    EventAction, EventReceipt, EventStep, Fault, GameId, NoticeKind, Problem, SeatId, TeamId,
};

pub(super) use self::founding::found;
use super::{
    people::Post,
    state::{Event, Fact},
    view::{Lens, Reading},
};
use crate::{
    game::{NoticeEntry, Order, Report, text},
    store::{Log, Stamp},
};

pub(crate) struct Sitting<'a> {
    pub(super) log: &'a mut Log<Event>,
    pub(super) reports: &'a HashMap<GameId, Report>,
    pub(super) stamp: Stamp,
    pub(super) orders: Vec<(GameId, Order)>,
}

/// Who does something, and why.
struct Word {
    by: String,
    reason: Option<String>,
}

impl Word {
    fn of_the_server(reason: &str) -> Word {
        Word { by: "The server".to_owned(), reason: Some(reason.to_owned()) }
    }

    fn entry(&self, kind: NoticeKind, text: String) -> NoticeEntry {
        NoticeEntry { kind, by: self.by.clone(), text, reason: self.reason.clone(), side: None }
    }
}

impl Sitting<'_> {
    pub(super) fn reading(&self) -> Reading<'_> {
        Reading { event: self.log, reports: self.reports, now: self.stamp, lens: Lens::Live }
    }

    pub(super) fn push(&mut self, fact: Fact) -> Result<(), Problem> {
        self.log.push(self.stamp, fact)
    }

    fn note(&mut self, team: Option<TeamId>, word: &Word, text: String) -> Result<(), Problem> {
        self.push(Fact::Noted(team, word.entry(NoticeKind::Ruling, text)))
    }

    pub(crate) fn act(
        &mut self,
        token: &str,
        EventAction { step, reason }: &EventAction,
    ) -> Result<EventReceipt, Problem> {
        let (post, actor) = self.log.people.holder(token)?;
        self.may(post, actor.seat, step)?;
        let word = &Word { by: actor.name.clone(), reason: text::reason(reason.as_deref())? };
        self.stamp.by = Some(actor.seat);
        let mut receipt = EventReceipt::default();
        match *step {
            EventStep::AddTeams { ref teams } => {
                teams.iter().try_for_each(|team| self.enter(team).map(drop))?;
            }
            EventStep::RenameTeam { team, ref name } => self.rename(team, name)?,
            EventStep::AddMember { team, ref name } => {
                self.push(Fact::Joined(Some(team), self.log.people.team(team)?.newcomer(name)?))?;
            }
            EventStep::Withdraw { team } => self.withdraw(team, word)?,
            EventStep::Pair => self.push(Fact::Drafted(self.between_rounds()?.pair()?))?,
            EventStep::Amend { ref pairing } => self.amend(pairing)?,
            EventStep::Schedule { at } => self.schedule(at)?,
            EventStep::AddArbiter { ref name } => receipt.token = Some(self.appoint(name)?),
            EventStep::Registration { open } => self.set_registration(open)?,
            EventStep::Revoke { link } => receipt.token = self.revoke(link)?,
            EventStep::Pause => self.set_paused(true, word)?,
            EventStep::Resume => self.set_paused(false, word)?,
            EventStep::Announce { ref text } => self.announce(text, word)?,
            EventStep::Deadline { at } => self.push(Fact::Deadline(at.map(rounds::a_time).transpose()?))?,
            EventStep::Correct { game, score } => self.correct(game, score, word)?,
            EventStep::Forfeit { round, table, teams } => {
                self.forfeit((round.wrapping_sub(1), table.wrapping_sub(1)), teams, word)?;
            }
            EventStep::Captain { seat } => self.make_captain(seat, word)?,
            EventStep::Admit { ref seats } => seats.iter().try_for_each(|&seat| self.admit(seat))?,
            EventStep::Remove { seat } => self.remove(seat, word)?,
        }
        Ok(receipt)
    }

    fn may(&self, post: Post, actor: SeatId, step: &EventStep) -> Result<(), Problem> {
        use EventStep::*;
        let people = &self.log.people;
        let post_of = |seat: &SeatId| people.find(*seat).map(|(post, _)| post).ok();
        let allowed = match (post, step) {
            (Post::Organiser, _) => true,
            (Post::Arbiter, Remove { seat }) => post_of(seat) != Some(Post::Arbiter),
            (Post::Arbiter, Pause | Resume | Announce { .. } | Deadline { .. }) => true,
            (Post::Arbiter, Correct { .. } | Forfeit { .. } | Captain { .. } | Admit { .. }) => true,
            (Post::Member(team), _) if people.team(team)?.captain != Some(actor) => false,
            (Post::Member(_), Admit { seats }) => seats.iter().all(|seat| post_of(seat) == Some(post)),
            (Post::Member(_), Remove { seat }) => post_of(seat) == Some(post) && *seat != actor,
            _ => false,
        };
        allowed
            .then_some(())
            .ok_or_else(|| Fault::Forbidden.because("Your part in the event does not allow this."))
    }
}
