//! What others have done to the game: an event, or another node.

use branchess_protocol::{Drawing, Message, Problem};

use super::Task;
use crate::game::{peers::Word, presence::Mark};

impl Task {
    pub(super) async fn catch_up(&mut self) -> Result<(), Problem> {
        let news = self.logs.catch_up(&self.store).await?;
        self.tell(&news);
        Ok(())
    }

    /// `None` is the time for a roll call. If the store cannot be read now, the registry's poll comes back to it.
    pub(super) async fn hear(&mut self, word: Option<Word>) {
        self.listeners.report(&mut self.presence);
        let Some(peers) = &mut self.peers else { return };
        match word {
            Some(Word::Stored(appends)) => {
                metrics::counter!("branchess_news_heard_total").increment(1);
                match self.logs.take_in(&appends) {
                    Some(news) => self.tell(&news),
                    None => drop(self.catch_up().await),
                }
            }
            Some(Word::Grown) => drop(self.catch_up().await),
            Some(Word::Hello) => {
                peers.call_roll(&self.presence, |_, _| true);
                self.presence.marks().for_each(|mark| peers.say(&Word::Mark(mark)));
            }
            Some(Word::Roll(roll)) => self.presence.take_in(roll),
            Some(Word::Mark(mark)) => self.show(mark),
            None if peers.is_cut_off() => self.presence.assume_no_change(),
            None => {
                self.presence.forget_silent_nodes();
                peers.call_roll(&self.presence, |_, _| self.presence.has_visitors());
            }
        }
        self.settle();
    }

    pub(super) fn show(&mut self, mark: Mark) {
        let (Mark::Look(seat, _) | Mark::Draw(seat, ..)) = mark;
        let Some(side) = self.logs.seats.get(seat).and_then(|seat| seat.team()) else { return };
        let message = match mark {
            Mark::Look(_, gaze) => {
                self.presence.gazes.insert(seat, gaze.clone());
                Message::Look { side, seat, gaze }
            }
            Mark::Draw(_, spot, shapes) => {
                let drawing = Drawing { side, seat, spot, shapes };
                self.presence.draw(drawing.clone());
                Message::Drawing(drawing)
            }
        };
        self.listeners.tell_room(side, &message);
    }
}
