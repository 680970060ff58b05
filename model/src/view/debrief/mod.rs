//! A team's debrief, from the logs of a game that has ended or is paused.

mod contests;
mod findings;
mod people;
mod tables;
mod turning_points;

use branchess_protocol::{
    Debrief, EngineWork, Figures, InviteKind, Mark, MarkedMove, MemberDebrief, Operation, Phase, Problem,
    Review, TeamDebrief,
};
use branchess_rules::{Board, Millis, Side, Words};

use self::people::People;
use crate::{
    access::Digest,
    game::{GameScope, Seat},
    review::{self, Depth, EngineResults, PlayedTurn},
    room::DecisionRecord,
};

/// All that a team's debrief is made from.
struct Team<'a> {
    game: GameScope<'a>,
    side: Side,
    people: People,
    /// Its own, and only those that were played here.
    turns: Vec<TeamTurn<'a>>,
    /// Once the game has ended and the engine is done.
    engine: Option<&'a (Review, EngineResults)>,
}

struct TeamTurn<'a> {
    played: &'a PlayedTurn,
    /// The game's `ply` after it.
    number: u32,
    took: Millis,
    /// The computer has none.
    record: Option<&'a DecisionRecord>,
}

/// The part of a debrief that takes a while, and is the same for every reader.
pub struct Replayed {
    turns: Vec<PlayedTurn>,
    engine: Option<(Review, EngineResults)>,
}

impl Replayed {
    /// The work, to be done without the game. It holds until the boards change, or the engine becomes done.
    pub fn prepare(game: GameScope, work: EngineWork) -> impl FnOnce() -> Replayed + use<> {
        let (boards, imported) = (game.play.game.clone(), game.play.setup.imported_turns);
        let results = (work == EngineWork::Done).then(|| game.engine_results());
        move || {
            let turns = review::replay(&boards, imported);
            Replayed { engine: results.map(|results| (review::of_turns(&turns, &results), results)), turns }
        }
    }
}

/// A debrief is about people, so it is for their own team and for whoever is in charge.
fn sides_for(viewer: Seat) -> Result<Vec<Side>, Problem> {
    match (viewer.kind, viewer.side()) {
        (InviteKind::Arbiter, _) => Ok(Side::BOTH.into()),
        (_, Some(side)) => Ok(vec![side]),
        _ => Err(Problem::DebriefIsPrivate),
    }
}

/// Refuses whoever may not have it now. In a pause it has nothing from the engine even for the arbiter, who may hand it
/// to the team.
pub fn engine_work(game: GameScope, token: &Digest) -> Result<EngineWork, Problem> {
    sides_for(game.holder(token)?)?;
    match game.play.phase() {
        Phase::Over | Phase::Aborted => Ok(game.engine_work(Depth::Debrief)),
        Phase::Paused => Ok(EngineWork::AfterGame),
        Phase::Waiting | Phase::Playing => Err(Problem::DebriefComesLater),
    }
}

pub fn for_viewer(
    game: GameScope,
    token: &Digest,
    replayed: &Replayed,
    words: Words,
) -> Result<Debrief, Problem> {
    let (viewer, work) = (game.holder(token)?, engine_work(game, token)?);
    let engine = replayed.engine.as_ref().filter(|_| work == EngineWork::Done);
    let teams = sides_for(viewer)?.into_iter().map(|side| {
        Team::new(game, side, People::new(game, side, viewer, words), &replayed.turns, engine).debrief()
    });
    let evaluators = engine.map(|(review, _)| review.evaluators.clone()).unwrap_or_default();
    Ok(Debrief { teams: teams.collect::<Result<_, _>>()?, engine: work, evaluators })
}

impl<'a> Team<'a> {
    fn new(
        game: GameScope<'a>,
        side: Side,
        people: People,
        turns: &'a [PlayedTurn],
        engine: Option<&'a (Review, EngineResults)>,
    ) -> Team<'a> {
        let turns = turns.iter().filter(|played| played.side == side).map(|played| TeamTurn {
            played,
            number: played.ply + 1,
            took: game.play.turns[played.ply as usize].took,
            record: game.state.rooms[side].record(played.ply),
        });
        Team { game, side, people, turns: turns.collect(), engine }
    }

    fn debrief(&self) -> Result<TeamDebrief, Problem> {
        let (members, contests) = (tables::members(self)?, contests::of(self));
        let listed = members.iter().zip(&self.people.all).filter(|(member, person)| {
            person.is_here
                || MemberDebrief { name: String::new(), ..(*member).clone() } != MemberDebrief::default()
        });
        let listed: Vec<MemberDebrief> = listed.map(|(member, _)| member.clone()).collect();
        Ok(TeamDebrief {
            side: self.side,
            name: self.game.play.shown_setup().names[self.side]
                .clone()
                .unwrap_or_else(|| self.side.to_string()),
            consent: self.people.consent,
            findings: findings::of(self, &members, &contests),
            figures: Figures { members: listed.len(), ..self.figures(&members) },
            turning_points: turning_points::of(self, &contests),
            members: listed,
            turns: tables::turns(self),
            operations: tables::operations(self),
            overruled: tables::overruled(self),
        })
    }

    /// `members` are in the order of `people`.
    fn figures(&self, members: &[MemberDebrief]) -> Figures {
        let sum = |count: fn(&MemberDebrief) -> usize| members.iter().map(count).sum();
        let operations = tables::operations(self);
        let made = |kind: Operation| operations.iter().filter(|operation| operation.kind == kind).count();
        let time: Millis = self.turns.iter().map(|turn| turn.took).sum();
        Figures {
            turns: self.turns.len(),
            mean_time_ms: time / self.turns.len().max(1) as Millis,
            members: members.len(),
            active: (0..members.len()).filter(|&index| self.is_active(index, members)).count(),
            proposals: sum(|member| member.proposals),
            adopted: sum(|member| member.adopted),
            messages: sum(|member| member.messages),
            branchings: made(Operation::Split),
            selections: made(Operation::Select),
            passes: made(Operation::Pass),
            mistakes: self.engine.map(|_| self.mistakes().count()),
            cost: self.engine.map(|_| review::rounded(self.mistakes().map(|marked| marked.cost).sum())),
        }
    }

    fn is_active(&self, index: usize, members: &[MemberDebrief]) -> bool {
        let MemberDebrief { proposals, votes, lines, messages, .. } = members[index];
        let has_acted = |record: &DecisionRecord| {
            record.contributors.iter().any(|&seat| self.people.index(seat) == Some(index))
        };
        proposals + votes + lines + messages > 0
            || self
                .turns
                .iter()
                .any(|turn| self.sender(turn) == Some(index) || turn.record.is_some_and(has_acted))
    }

    /// The index of the person who sent a turn.
    fn sender(&self, turn: &TeamTurn) -> Option<usize> {
        self.people.index(turn.record?.sender()?)
    }

    /// Its moves that are marked `?` or `??`.
    fn mistakes(&self) -> impl Iterator<Item = &'a MarkedMove> {
        let side = self.side;
        let marks = self.engine.into_iter().flat_map(|(review, _)| &review.marks);
        marks.filter(move |marked| marked.side == side && marked.mark >= Mark::Mistake)
    }

    /// The team's after a move that was proposed, or played where another was.
    fn chances_with(&self, turn: &TeamTurn, board: Board, san: &str) -> Option<f64> {
        let (_, scored) = self.engine?.1.comparisons.get(&turn.played.step)?;
        scored
            .iter()
            .find(|found| found.board == board && found.san == san)
            .map(|found| review::chances(found.score))
    }

    /// By how much a move that was proposed beats the best that was played there, in winning chances. It is zero
    /// unless the difference is clear.
    fn advantage_of(&self, turn: &TeamTurn, board: Board, san: &str) -> Option<f64> {
        let (by, _) = self.engine?.1.comparisons.get(&turn.played.step)?;
        let played = turn.played.moved_from(turn.played.was_on(board.into())?);
        let played = played.filter_map(|branch| self.chances_with(turn, board, &branch.moves.concat()));
        let rise = self.chances_with(turn, board, san)? - played.reduce(f64::max)?;
        Some(if rise.abs() >= review::clear_difference(by) { rise } else { 0.0 })
    }
}
