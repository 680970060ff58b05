//! Who gets which part of the coverage, and when.

use branchess_protocol::{Ballot, Message, Motion, Scene, Seq};
use branchess_rules::{Millis, Side};

use crate::game::{logs::Logs, seats::Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::game) enum Onlooker {
    /// The audience and the arbiter: everything, live.
    Insider,
    /// Commentary and evaluation, once the game has ended.
    Player,
    /// The overlay's scene; evaluation once the game has ended; and in a showcase game, everything, late.
    Public,
}

/// One message of the coverage, by its place in the logs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::game) enum Item {
    Scene(usize),
    Commentary(usize),
    Evaluation(Seq),
    Chat(Side, usize),
    Ballot(Side, usize),
}

impl Onlooker {
    pub(in crate::game) fn of(viewer: Option<&Seat>) -> Onlooker {
        match viewer {
            Some(seat) if seat.door.side().is_none() => Onlooker::Insider,
            Some(seat) if seat.team().is_some() => Onlooker::Player,
            _ => Onlooker::Public,
        }
    }

    /// Whether it is worth an engine's time that this onlooker is there.
    pub(in crate::game) fn awaits_evaluation(self, logs: &Logs) -> bool {
        self == Onlooker::Insider
            || logs.play.phase().has_ended()
            || (self == Onlooker::Public && logs.play.setup.showcase.is_some())
    }

    pub(in crate::game) fn items(self, logs: &Logs, now: Millis) -> Vec<Item> {
        let (live, booth) = (&*logs.play, &logs.booth);
        let play = if self == Onlooker::Public { logs.public() } else { live };
        let ended = play.phase().has_ended() && live.phase().has_ended();
        let showcase = play.setup.showcase.filter(|_| self == Onlooker::Public);
        // After a takeback the live game can be behind the delayed one.
        let reached = play.game.state().ply.min(live.game.state().ply);
        let is_old = |ply: u32| ended || showcase.is_some_and(|late| ply + late <= reached);
        // Nothing said after the last move that the public has seen: so the delay holds, and talk after the game is private.
        let until = play.milestones.last().map_or(0, |milestone| milestone.at);
        let is_showcased = |ply, at| showcase.is_some() && is_old(ply) && at <= until;

        let mut items = Vec::from_iter(self.scene(logs, now).map(Item::Scene));
        let hears = |ply, at| {
            self == Onlooker::Insider || (self == Onlooker::Player && ended) || is_showcased(ply, at)
        };
        items
            .extend(booth.commentary.iter().filter(|c| hears(c.ply, c.at)).map(|c| Item::Commentary(c.line)));
        let evaluated =
            play.milestones.iter().filter(|milestone| booth.evaluations.contains_key(&milestone.seq));
        items.extend(
            evaluated.filter(|m| self == Onlooker::Insider || is_old(m.ply)).map(|m| Item::Evaluation(m.seq)),
        );
        for side in Side::BOTH {
            let room = &logs.rooms[side];
            items.extend(
                room.chat.iter().filter(|c| is_showcased(c.ply, c.at)).map(|c| Item::Chat(side, c.line)),
            );
            let minutes = room.minutes.iter().enumerate().filter(|(_, minute)| {
                !minute.proposals.is_empty()
                    && (self == Onlooker::Insider || is_showcased(minute.ply, minute.stamp.at))
            });
            items.extend(minutes.map(|(index, _)| Item::Ballot(side, index)));
        }
        items
    }

    /// The public stays on the last scene that was not the commentator's analysis.
    pub(in crate::game) fn scene(self, logs: &Logs, now: Millis) -> Option<usize> {
        logs.booth.scenes.iter().rposition(|(chosen, scene)| match self {
            Onlooker::Insider => true,
            Onlooker::Player => false,
            Onlooker::Public => chosen + logs.play.delay() <= now && !matches!(scene, Scene::Analysis { .. }),
        })
    }
}

impl Item {
    pub(in crate::game) fn message(self, logs: &Logs) -> Message {
        match self {
            Item::Scene(index) => Message::Scene { scene: logs.booth.scenes[index].1.clone() },
            Item::Commentary(line) => Message::Commentary(logs.booth.commentary[line].clone()),
            Item::Evaluation(seq) => Message::Evaluation(logs.booth.evaluations[&seq].clone()),
            Item::Chat(side, line) => Message::Chat(logs.rooms[side].chat[line].clone()),
            Item::Ballot(side, index) => {
                let minute = &logs.rooms[side].minutes[index];
                let motions = minute.proposals.iter().map(|proposal| Motion {
                    idea: proposal.idea.clone(),
                    reason: proposal.reason.clone(),
                    voters: proposal.votes.iter().map(|&seat| logs.seats.name(seat)).collect(),
                });
                Message::Ballot(Ballot { side, ply: minute.ply, motions: motions.collect() })
            }
        }
    }
}
