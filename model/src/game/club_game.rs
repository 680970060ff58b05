//! What a club needs to know of a game that its members have played. It is a part of the game's report.

use branchess_protocol::{EngineWork, GameId, Mark, Phase, SeatId};
use branchess_rules::{BySide, Entry, Millis, Points, Side};
use serde::{Deserialize, Serialize};

use super::GameScope;
use crate::{
    access::Person,
    review::{self, Depth},
    room::contribution,
};

pub(crate) struct ClubGame {
    pub(crate) id: GameId,
    /// Unix time.
    pub(crate) ended: Millis,
    pub(crate) score: BySide<Points>,
    pub(crate) teams: BySide<TeamPlay>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct TeamPlay {
    /// Those who were in the team when the game ended.
    pub(crate) members: Vec<MemberPlay>,
    pub(crate) moves: usize,
    /// Once the engine has been through the game.
    pub(crate) mistakes: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MemberPlay {
    /// Their seat in the club.
    pub(crate) member: SeatId,
    pub(crate) proposals: usize,
    pub(crate) adopted: usize,
}

impl TeamPlay {
    /// `None` unless it is a club's game, and has been played to its end.
    pub(super) fn of(game: GameScope) -> Option<BySide<TeamPlay>> {
        let is_a_clubs = game.access.organiser().is_some_and(|organiser| organiser.member.is_some());
        let play = Some(&game.state.play).filter(|play| is_a_clubs && play.phase() == Phase::Over)?;
        let ended = play.results().scored_at()?;
        // This runs at each write, and the engine writes once for each position, so the game is replayed only at its end.
        let marks = (game.engine_work(Depth::Review) == EngineWork::Done).then(|| {
            review::of_turns(&review::replay(&play.game, play.setup.imported_turns), &game.engine_results())
                .marks
        });
        let turns = play.game.record().log.iter().filter_map(|entry| match entry {
            Entry::Turn(turn) => Some(turn),
            _ => None,
        });
        let turns =
            (0..).zip(turns).zip(&play.turns).filter(|((ply, _), _)| *ply >= play.setup.imported_turns);

        Some(BySide::from_fn(|side: Side| {
            let own = || turns.clone().filter(|(_, past)| past.side == side).map(|(turn, _)| turn);
            let decided =
                Vec::from_iter(own().filter_map(|(ply, turn)| Some((game.rooms[side].record(ply)?, turn))));
            let member = |person: &Person| {
                let counts = contribution::of(&[person.seat], &[], &[], &decided);
                Some(MemberPlay {
                    member: person.member?,
                    proposals: counts.proposals,
                    adopted: counts.adopted,
                })
            };
            let people =
                game.access.ever_in(game.group(side.into())).filter(|person| person.was_listed_at(ended));
            TeamPlay {
                members: people.filter_map(member).collect(),
                moves: own().map(|(_, turn)| turn.moves.0.len() + usize::from(turn.split.is_some())).sum(),
                mistakes: marks.as_ref().map(|marks| {
                    marks.iter().filter(|marked| marked.side == side && marked.mark >= Mark::Mistake).count()
                }),
            }
        }))
    }
}
