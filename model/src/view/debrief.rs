//! A team's debrief, from the logs of a game that has ended.

use std::collections::BTreeSet;

use branchess_protocol::{
    Cause, Evaluation, HowDecided, InviteKind, MemberDebrief, Operation, OperationDebrief, Overruled,
    Problem, SeatId, TeamDebrief, TurnDebrief,
};
use branchess_rules::{Board, Branch, Entry, Game, Refusal, Side, State, Status, Turn, Whole};

use crate::{
    access::Digest,
    game::{GameScope, Milestone, turn_key},
    room::{DecisionRecord, contribution},
    text,
};

/// An overruled move is worth naming when it would have raised the branch's chances by this much.
const CLEARLY_BETTER: f64 = 0.05;

/// One of the team's turns, with the engine's view before and after it where there is one.
struct Played<'a> {
    side: Side,
    turn: &'a Turn,
    milestone: Milestone,
    /// The branches that were live before it, without their earlier moves.
    before: Vec<Branch>,
    changes: State,
    evaluations: [Option<&'a Evaluation>; 2],
    record: Option<&'a DecisionRecord>,
}

/// A debrief is about people, so it is for their own team and for whoever is in charge.
pub fn for_viewer(game: GameScope, token: &Digest) -> Result<Vec<TeamDebrief>, Problem> {
    let viewer = game.holder(token)?;
    let sides = match (viewer.kind, viewer.side()) {
        (InviteKind::Arbiter, _) => Side::BOTH.into(),
        (_, Some(side)) => vec![side],
        _ => return Err(Problem::DebriefIsPrivate),
    };
    if !game.play.phase().has_ended() {
        return Err(Problem::DebriefComesLater);
    }
    sides.into_iter().map(|side| of(game, side)).collect()
}

fn of(game: GameScope, side: Side) -> Result<TeamDebrief, Problem> {
    let played = replay(game, side)?;
    let mut overruled: Vec<Overruled> =
        played.iter().flat_map(|turn| turn.overruled(game)).flatten().collect();
    overruled.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    Ok(TeamDebrief {
        side,
        name: game.play.shown_setup().names[side].clone().unwrap_or_else(|| side.to_string()),
        members: members(game, side, &played)?,
        turns: played.iter().map(|turn| turn.summary(game)).collect(),
        operations: played.iter().flat_map(Played::operations).collect(),
        overruled,
    })
}

fn replay(scope: GameScope<'_>, side: Side) -> Result<Vec<Played<'_>>, Refusal> {
    let (logs, mut played) = (scope.state, Vec::new());
    let mut game = Game::new(logs.play.game.record().settings.clone())?;
    let mut live = game.state().branches.clone();
    for (entry, milestones) in logs.play.game.record().log.iter().zip(logs.play.milestones.array_windows()) {
        let (ours, changes) = (game.state().to_move == side, game.play(entry)?);
        let now_live =
            changes.branches.iter().filter(|branch| branch.status == Status::Live).cloned().collect();
        let before = std::mem::replace(&mut live, now_live);
        let &[previous, milestone] = milestones;
        if let Entry::Turn(turn) = entry
            && ours
            && previous.ply >= logs.play.setup.imported_turns
        {
            let evaluations =
                [previous, milestone].map(|milestone| logs.commentary.evaluations.get(&milestone.seq));
            let record = logs.rooms[side].record(previous.ply);
            played.push(Played { side, turn, milestone, before, changes, evaluations, record });
        }
    }
    Ok(played)
}

/// Someone who was removed is listed if they had done anything here. In an event, they may have gone rounds ago.
fn members(game: GameScope, side: Side, played: &[Played]) -> Result<Vec<MemberDebrief>, Problem> {
    let ended = game.play.milestones.last().map_or(0, |milestone| milestone.at);
    let during_play = game.rooms[side].entries(0).filter(|entry| entry.stamp.at <= ended);
    let facts: Vec<_> = during_play.map(|entry| entry.fact).collect();
    let analysed = contribution::analysed_moves(&facts)?;
    let has_resigned = game.play.game.record().log.last() == Some(&Entry::Resignation(side));
    let (resignation, no_moves) =
        (has_resigned.then(|| game.rooms[side].resignation(turn_key(game))), Turn::default());
    let turns = played.iter().filter_map(|played| Some((played.record?, played.turn)));
    let turns: Vec<_> = turns.chain(resignation.iter().map(|record| (record, &no_moves))).collect();
    let listed = people(game, side).into_iter().filter_map(|(name, seats)| {
        let member = contribution::of(&seats, &facts, &analysed, &turns);
        let counts =
            seats.iter().any(|&seat| game.access.person(seat).is_ok()) || member != MemberDebrief::default();
        counts.then_some(MemberDebrief { name, ..member })
    });
    Ok(listed.collect())
}

/// Each with their seats: whoever joins under the name of someone who has been removed is that person.
fn people(game: GameScope, side: Side) -> Vec<(String, Vec<SeatId>)> {
    let mut people: Vec<(String, Vec<SeatId>)> = Vec::new();
    for person in game.access.ever_in(game.group(side.into())).filter(|person| !person.is_applicant()) {
        let returning = people.iter_mut().find(|(name, seats)| {
            text::same_name(name, &person.name) && seats.iter().all(|&seat| game.access.person(seat).is_err())
        });
        match returning {
            Some((_, seats)) => seats.push(person.seat),
            None => people.push((person.name.clone(), vec![person.seat])),
        }
    }
    people
}

impl Played<'_> {
    fn summary(&self, game: GameScope) -> TurnDebrief {
        let decision = self.record.map(|record| HowDecided {
            mode: record.mode,
            cause: record.cause,
            by: record.stamp.by.filter(|_| record.cause == Cause::Person).map(|seat| game.name(seat)),
            proposals: record.ideas().count(),
            voters: record
                .proposals
                .iter()
                .flat_map(|proposal| &proposal.votes)
                .collect::<BTreeSet<_>>()
                .len(),
        });
        let turn = self.milestone.ply;
        TurnDebrief {
            turn,
            time_ms: game.play.turns[turn as usize - 1].took,
            boards: self.before.len(),
            decision,
        }
    }

    /// Moving a chip from chances `a` to chances `b` adds `b - a` to the team's points and takes as much from the
    /// opponents'. A Selection also hands the opponents a point for each chip.
    fn operations(&self) -> Vec<OperationDebrief> {
        let moved =
            |chips: Whole, from: Option<f64>, to: Option<f64>| Some(2.0 * chips.0 as f64 * (to? - from?));
        let debrief = |kind, board, chips: i64, gain: Option<f64>| {
            let (board, chips) = (Board::named(board)?, chips.try_into().ok()?);
            Some(OperationDebrief {
                turn: self.milestone.ply,
                kind,
                board,
                chips,
                gain: gain.map(to_the_cent),
            })
        };
        let Turn { select, split, pass, .. } = self.turn;
        let select = select.as_ref().and_then(|select| {
            let (given_up, chips) =
                (self.chances_before(select.board), select.to.0.values().map(|share| share.0).sum());
            let shares =
                select.to.0.iter().map(|(&board, &share)| moved(share, given_up, self.chances_after(board)));
            debrief(
                Operation::Select,
                select.board,
                chips,
                shares.sum::<Option<f64>>().map(|sum| sum - chips as f64),
            )
        });
        let split = split.as_ref().and_then(|split| {
            let child = self.changes.branches.last()?.board.into();
            let gain = moved(split.rating, self.chances_after(split.board), self.chances_after(child));
            debrief(Operation::Split, split.board, split.rating.0, gain)
        });
        let pass = pass.and_then(|pass| {
            let gain = moved(Whole(1), self.chances_after(pass.from), self.chances_after(pass.to));
            debrief(Operation::Pass, pass.from, 1, gain)
        });
        [select, split, pass].into_iter().flatten().collect()
    }

    fn overruled(&self, game: GameScope) -> Option<Vec<Overruled>> {
        let rivals = contribution::rivals(self.record?, self.turn)
            .into_iter()
            .zip(game.commentary.alternatives.get(&self.milestone.seq)?);
        let better = rivals.filter_map(|((by, board, proposed), &for_white)| {
            let (branch, rise) = (self.moved_on(board)?, self.ours(for_white) - self.chances_after(board)?);
            (rise >= CLEARLY_BETTER).then(|| Overruled {
                turn: self.milestone.ply,
                board: branch.board,
                proposed,
                by: game.name(by),
                played: branch.moves.concat(),
                gain: to_the_cent(2.0 * f64::from(branch.rating.chips()) * rise),
            })
        });
        Some(better.collect())
    }

    /// The branch that this turn made a move with on a board.
    fn moved_on(&self, board: Whole) -> Option<&Branch> {
        self.changes
            .branches
            .iter()
            .find(|branch| Whole::from(branch.board) == board && !branch.moves.is_empty())
    }

    fn chances_before(&self, board: Whole) -> Option<f64> {
        self.chances(
            self.before.iter().find(|branch| Whole::from(branch.board) == board)?,
            self.evaluations[0]?,
        )
    }

    fn chances_after(&self, board: Whole) -> Option<f64> {
        self.chances(self.moved_on(board)?, self.evaluations[1]?)
    }

    fn chances(&self, branch: &Branch, evaluation: &Evaluation) -> Option<f64> {
        match branch.result {
            Some(result) => {
                Some(f64::from(result.points(self.side, branch.rating)) / f64::from(branch.rating.chips()))
            }
            None => {
                Some(self.ours(evaluation.branches.iter().find(|found| found.branch == branch.id)?.chances))
            }
        }
    }

    fn ours(&self, for_white: f64) -> f64 {
        if self.side == Side::White { for_white } else { 1.0 - for_white }
    }
}

fn to_the_cent(points: f64) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (points * 100.0).round() / 100.0 + 0.0
}
