//! Judging Branchings, Selections and Passes, those that were missed too.
//!
//! A chip that goes from chances `a` to chances `b` gains `b - a`. A Selection also hands the opponents a point for
//! each chip, which moves the lead as much as losing half a chip does.

use branchess_protocol::{
    BoardChances, Choice, Idea, JudgedOperation, Judgement, Mark, MarkedMove, Operation,
};
use branchess_rules::{Branch, BranchId, ByBoard, BySide, Pass, Select, Whole};

use super::{EngineResults, PlayedTurn, rounded};

/// For each chip that is moved, the least gain over the choice made that is worth a word.
const CLEAR_GAIN: f64 = 0.25;
/// A Selection moves many chips at once, and so counts from less.
const CLEAR_GAIN_BY_SELECTION: f64 = 0.1;

/// Beside the one that was made.
const MOST_CHOICES: usize = 3;

/// The branches from which each side should have moved chips in its last turn. A chance that lasts is named once.
pub(super) type Missed = BySide<Vec<(Operation, BranchId)>>;

struct Judge<'a> {
    turn: &'a PlayedTurn,
    results: &'a EngineResults,
    marks: &'a [MarkedMove],
    /// Those that the turn has moved on, each with the mover's chances.
    branches: Vec<(&'a Branch, f64)>,
}

pub(super) fn judge(
    turn: &PlayedTurn,
    results: &EngineResults,
    marks: &[MarkedMove],
    missed: &mut Missed,
) -> Vec<JudgedOperation> {
    let branches = turn.moved.iter().map(|branch| Some((branch, results.chances_after(turn, branch)?)));
    let Some(branches) = branches.collect() else { return Vec::new() };
    let judge = Judge { turn, results, marks, branches };
    let earlier = std::mem::take(&mut missed[turn.side]);
    let mut judged = Vec::from_iter(judge.branching().or_else(|| judge.missed_branching()));
    for (operation, giver) in [judge.selection(), judge.passing()].into_iter().flatten() {
        if operation.judgement == Judgement::Missed {
            // A team that has erred did not know how its boards stood.
            if marks.iter().any(|marked| marked.mark >= Mark::Mistake) {
                continue;
            }
            missed[turn.side].push((operation.kind, giver));
            if earlier.contains(&(operation.kind, giver)) {
                continue;
            }
        }
        judged.push(operation);
    }
    judged
}

fn choice(idea: Idea, gain: f64) -> Choice {
    Choice { idea: Some(idea), gain: rounded(gain) }
}

fn shown(branch: &Branch, chances: f64) -> BoardChances {
    let (fen, last_move) = (branch.fen.clone(), branch.last_move.clone());
    BoardChances {
        board: branch.board,
        chips: branch.rating.chips(),
        fen,
        last_move,
        chances: rounded(chances),
    }
}

const NOTHING: Choice = Choice { idea: None, gain: 0.0 };

impl<'a> Judge<'a> {
    /// The first of `choices` is what gains are measured against. What was `played` is faulted if the best gains `clear`
    /// more.
    fn judged(
        &self,
        kind: Operation,
        mut choices: Vec<Choice>,
        played: &Choice,
        clear: f64,
    ) -> JudgedOperation {
        while choices.len() > MOST_CHOICES {
            let worst = (1..choices.len()).min_by(|&a, &b| choices[a].gain.total_cmp(&choices[b].gain));
            choices.remove(worst.unwrap_or(1));
        }
        if !choices.contains(played) {
            choices.push(played.clone());
        }
        let index = choices.iter().position(|other| other == played).unwrap_or(0);
        let best = (0..choices.len())
            .fold(index, |best, i| if choices[i].gain > choices[best].gain { i } else { best });
        let cost = rounded(choices[best].gain - played.gain);
        let judgement = match played.idea {
            _ if cost < clear => Judgement::Sound,
            Some(_) => Judgement::Costly,
            None => Judgement::Missed,
        };
        let boards = self.branches.iter().map(|&(branch, chances)| shown(branch, chances)).collect();
        let (ply, side) = (self.turn.ply, self.turn.side);
        JudgedOperation { ply, side, kind, judgement, cost, choices, played: index, best, boards }
    }

    fn chances_on(&self, board: Whole) -> Option<f64> {
        self.results.chances_after(self.turn, self.turn.moved_on(board)?)
    }

    /// It is costly if one of its moves is marked and the other is clearly better.
    fn branching(&self) -> Option<JudgedOperation> {
        let split = self.turn.turn.split.as_ref()?;
        let mut children = self.turn.moved_from(self.turn.was_on(split.board)?);
        let [first, second] = [children.next()?, children.next()?];
        let rise =
            self.results.chances_after(self.turn, second)? - self.results.chances_after(self.turn, first)?;
        let (board, chips) = (split.board, f64::from(first.rating.chips() + second.rating.chips()));
        let alone = |child: &Branch, gain| choice(Idea::Move { board, r#move: child.moves.concat() }, gain);
        let both = Idea::Split {
            board,
            first: first.moves.concat(),
            second: split.r#move.clone(),
            rating: split.rating,
        };
        let worse = if rise < 0.0 { second } else { first };
        let is_costly = self.marks.iter().any(|marked| marked.branch == worse.id) && rise.abs() >= 0.05;
        Some(self.judged(
            Operation::Split,
            vec![alone(first, 0.0), alone(second, chips * rise)],
            &choice(both, split.rating.0 as f64 * rise),
            if is_costly { 0.0 } else { f64::INFINITY },
        ))
    }

    /// The costliest blunder that was played alone while a board was free.
    fn missed_branching(&self) -> Option<JudgedOperation> {
        let blunders =
            self.marks.iter().filter(|marked| marked.mark == Mark::Blunder && self.turn.had_free_board);
        let marked = blunders.max_by(|a, b| a.cost.total_cmp(&b.cost))?;
        let board = marked.board.into();
        let half = Some(self.turn.was_on(board)?.rating.chips() / 2).filter(|&half| half > 0)?;
        let (first, second) = (marked.r#move.clone(), marked.best.clone());
        let alone = choice(Idea::Move { board, r#move: first.clone() }, 0.0);
        let both = Idea::Split { board, first, second, rating: Whole(half.into()) };
        let both = choice(both, f64::from(half) * (marked.chances[0] - marked.chances[1]));
        let judged = self.judged(Operation::Split, vec![alone.clone(), both], &alone, 0.0);
        Some(JudgedOperation { judgement: Judgement::Missed, ..judged })
    }

    /// With the branch that gives, or should give, its chip.
    fn passing(&self) -> Option<(JudgedOperation, BranchId)> {
        let played = self.turn.turn.pass;
        let had_two = |branch: &Branch| {
            let is = |board: fn(Pass) -> Whole| u32::from(played.map(board) == Some(branch.board.into()));
            branch.rating.chips() + is(|pass| pass.from) >= 2 + is(|pass| pass.to)
        };
        let givers = self.branches.iter().filter(|(branch, _)| had_two(branch));
        let (giver, _) = givers.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let pass =
            |from, to| Some(choice(Idea::Pass { from, to }, self.chances_on(to)? - self.chances_on(from)?));
        let takers = self.branches.iter().filter(|(taker, _)| taker.id != giver.id);
        let passes = takers.filter_map(|(taker, _)| pass(giver.board.into(), taker.board.into()));
        let made = played.map_or(Some(NOTHING), |made| pass(made.from, made.to))?;
        let judged =
            self.judged(Operation::Pass, [NOTHING].into_iter().chain(passes).collect(), &made, CLEAR_GAIN);
        (played.is_some() || judged.judgement == Judgement::Missed).then_some((judged, giver.id))
    }

    fn selection(&self) -> Option<(JudgedOperation, BranchId)> {
        let Some(select) = &self.turn.turn.select else {
            let missed =
                self.turn.before.iter().filter_map(|branch| Some((self.selecting(branch, None)?, branch.id)));
            let missed = missed.filter(|(judged, _)| judged.judgement == Judgement::Missed);
            return missed.max_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
        };
        let branch = self.turn.was_on(select.board)?;
        Some((self.selecting(branch, Some(select))?, branch.id))
    }

    /// Giving up one branch, against playing it on, or against resigning it if the team did that.
    fn selecting(&self, branch: &Branch, played: Option<&Select>) -> Option<JudgedOperation> {
        let (board, chips) = (Whole::from(branch.board), i64::from(branch.rating.chips()));
        let kept = match self.turn.turn.resign.contains(&board) {
            true => 0.0,
            false if self.turn.turn.draw.contains(&board) => 0.5,
            false => self.results.chances_before(self.turn, branch)?,
        };
        let select = |select: Select| {
            let gains = select
                .to
                .0
                .iter()
                .map(|(&to, share)| Some(share.0 as f64 * (self.chances_on(to)? - kept - 0.5)));
            let gain = gains.sum::<Option<f64>>()?;
            Some(choice(Idea::Select(select), gain))
        };
        let takers = self.turn.before.iter().filter(|taker| taker.id != branch.id);
        let takers = takers.filter(|taker| self.turn.moved_from(taker).next().is_some());
        let all_to = |taker: &Branch| {
            select(Select { board, to: ByBoard([(taker.board.into(), Whole(chips))].into()) })
        };
        let choices = [NOTHING].into_iter().chain(takers.filter_map(all_to)).collect();
        let without_zeros = |made: &Select| {
            let to = made.to.0.iter().filter(|(_, share)| share.0 > 0).map(|(&to, &share)| (to, share));
            select(Select { board, to: ByBoard(to.collect()) })
        };
        let made = played.map_or(Some(NOTHING), without_zeros)?;
        let clear = CLEAR_GAIN.max(CLEAR_GAIN_BY_SELECTION * chips as f64);
        let mut judged = self.judged(Operation::Select, choices, &made, clear);
        // The board may have gone to a Branching's new branch, which was no choice.
        judged.boards.retain(|other| other.board != branch.board);
        judged.boards.push(shown(branch, kept));
        judged.boards.sort_by_key(|shown| shown.board);
        Some(judged)
    }
}
