//! Who gets which part of the coverage, and when.

use std::{collections::HashMap, mem::discriminant};

use branchess_protocol::{
    Ballot, BallotEntry, ChatLine, CoverageRule, Message, Problem, Scene, SeatId, Seq, Timing,
};
use branchess_rules::{Millis, Side};

use crate::{
    access::Digest,
    game::{GameScope, coverage_rules},
    log::AnyLog,
};

/// How many of each kind of item a socket gets on arrival.
const LATEST: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// The audience and the arbiter: everything, live.
    Commentator,
    /// Commentary and evaluation, once the game has ended.
    Player,
    /// The overlay's scene; evaluation once the game has ended; and in a showcase game, everything, late.
    Public,
    /// A public screen in front of the teams. A showcase adds nothing to what it gets.
    Hall,
}

/// One message of the coverage, by its place in the logs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    Scene(usize),
    Commentary(usize),
    Evaluation(Seq),
    Chat(Side, usize),
    Ballot(Side, usize),
}

/// A viewer's items are the same for as long as this is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Version(Seq, Seq, usize, Option<usize>, bool);

impl Viewer {
    pub fn of(game: GameScope, token: Option<&Digest>) -> Result<Viewer, Problem> {
        Ok(match token.map(|token| game.holder(token)).transpose()? {
            Some(seat) if seat.kind.side().is_none() => Viewer::Commentator,
            Some(seat) if seat.side().is_some() => Viewer::Player,
            _ => Viewer::Public,
        })
    }

    /// On a socket that has said that it is for the teams' hall. A seat still gets what is its due.
    pub fn in_the_hall(self) -> Viewer {
        if self == Viewer::Public { Viewer::Hall } else { self }
    }

    fn rule(self, game: GameScope) -> CoverageRule {
        let rules = coverage_rules(&game.play.setup);
        match self {
            Viewer::Commentator => rules.audience,
            Viewer::Player => rules.team,
            Viewer::Public => rules.public,
            Viewer::Hall => rules.hall,
        }
    }

    /// Whether it is worth an engine's time that this viewer is there.
    pub fn awaits_evaluation(self, game: GameScope) -> bool {
        game.play.phase().has_ended()
            || matches!(self.rule(game).evaluation, Timing::Live | Timing::Late { .. })
    }

    pub fn version(self, game: GameScope, now: Millis) -> Version {
        Version(
            game.play.seq,
            game.public().seq,
            game.commentary.head().1,
            self.scene(game, now),
            game.hides_members,
        )
    }

    pub fn items(self, game: GameScope, now: Millis) -> Vec<Item> {
        let (live, commentary, rule) = (&*game.play, &game.commentary, self.rule(game));
        let play = if matches!(self, Viewer::Public | Viewer::Hall) { game.public() } else { live };
        let ended = play.phase().has_ended() && live.phase().has_ended();
        // After a takeback the live game can be behind the delayed one.
        let reached = play.game.state().ply.min(live.game.state().ply);
        // Nothing said after the last move that the public has seen: so the delay holds, and talk after the game is private.
        let until = play.milestones.last().map_or(0, |milestone| milestone.at);
        let is_due = |timing: Timing, ply: u32, at: Millis| match timing {
            Timing::Live => true,
            Timing::Late { turns } => (ended || ply + turns <= reached) && at <= until,
            Timing::AfterGame => ended,
            Timing::Never => false,
        };

        let mut items = Vec::from_iter(self.scene(game, now).map(Item::Scene));
        let heard = commentary.lines.iter().filter(|c| is_due(rule.commentary, c.ply, c.at));
        items.extend(heard.map(|c| Item::Commentary(c.line)));
        let evaluated =
            play.milestones.iter().filter(|milestone| commentary.evaluations.contains_key(&milestone.seq));
        let evaluated = evaluated.filter(|milestone| is_due(rule.evaluation, milestone.ply, until));
        items.extend(evaluated.map(|milestone| Item::Evaluation(milestone.seq)));
        for side in Side::BOTH {
            let room = &game.rooms[side];
            // Live chat comes with the rooms themselves.
            if rule.discussion != Timing::Live {
                let chat = room.chat.iter().filter(|c| is_due(rule.discussion, c.ply, c.at));
                items.extend(chat.map(|c| Item::Chat(side, c.line)));
            }
            let records = room.records.iter().enumerate().filter(|(_, record)| {
                !record.proposals.is_empty() && is_due(rule.discussion, record.ply, record.stamp.at)
            });
            items.extend(records.map(|(index, _)| Item::Ballot(side, index)));
        }
        items
    }

    /// The public stays on the last scene that was not the commentator's analysis.
    fn scene(self, game: GameScope, now: Millis) -> Option<usize> {
        game.commentary.scenes.iter().rposition(|(chosen, scene)| match self {
            Viewer::Commentator => true,
            Viewer::Player => false,
            Viewer::Public | Viewer::Hall => {
                chosen + game.play.delay() <= now && !matches!(scene, Scene::Analysis { .. })
            }
        })
    }
}

impl Item {
    pub fn message(self, game: GameScope, viewer: Viewer) -> Message {
        let alias = |side, seat| alias(game, side, seat).filter(|_| viewer == Viewer::Public);
        match self {
            Item::Scene(index) => Message::Scene { scene: game.commentary.scenes[index].1.clone() },
            Item::Commentary(line) => Message::Commentary(game.commentary.lines[line].clone()),
            Item::Evaluation(seq) => Message::Evaluation(game.commentary.evaluations[&seq].clone()),
            Item::Chat(side, line) => {
                let line = game.rooms[side].chat[line].clone();
                Message::Chat(ChatLine { name: alias(side, line.seat).unwrap_or(line.name), ..line })
            }
            Item::Ballot(side, index) => {
                let record = &game.rooms[side].records[index];
                let motions = record.proposals.iter().map(|proposal| BallotEntry {
                    idea: proposal.idea.clone(),
                    reason: proposal.reason.clone(),
                    voters: proposal
                        .votes
                        .iter()
                        .map(|&seat| alias(side, seat).unwrap_or_else(|| game.name(seat)))
                        .collect(),
                });
                Message::Ballot(Ballot { side, ply: record.ply, motions: motions.collect() })
            }
        }
    }
}

/// Where members are not named in public: the team's name, and the member's number in it.
fn alias(game: GameScope, side: Side, seat: SeatId) -> Option<String> {
    let number = game.access.anyone(seat).map_or(0, |person| person.number + 1);
    game.hides_members
        .then(|| format!("{} {number}", game.play.setup.names[side].as_deref().unwrap_or_default()))
}

/// The last few of each kind, and of each room.
pub fn latest(items: &[Item]) -> Vec<Item> {
    let mut counts = HashMap::new();
    let is_recent = |item: &Item| {
        let is_whites = matches!(item, Item::Chat(Side::White, _) | Item::Ballot(Side::White, _));
        let count = counts.entry((discriminant(item), is_whites)).or_insert(0);
        *count += 1;
        *count <= LATEST
    };
    let mut latest: Vec<Item> = items.iter().copied().rev().filter(is_recent).collect();
    latest.reverse();
    latest
}

/// The uptime at which the delay next lets the public have a scene.
pub fn next_scene(game: GameScope, now: Millis) -> Option<Millis> {
    let scenes = game.commentary.scenes.iter().rev().map(|(chosen, _)| chosen + game.play.delay());
    scenes.take_while(|&at| at > now).last()
}
