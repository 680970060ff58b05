//! From the searches' opinions to a whole turn: moves, draws, and the three operations.

use std::cmp::Reverse;

use branchess_rules::{Branch, ByBoard, Game, Line, Outcome, Pass, Select, Split, Turn, Whole};
use branchess_search::Candidate;
use fastrand::Rng;
use shakmaty::Position;

/// Two moves within this many centipawns are near enough to play both.
const NEAR_EQUAL: i32 = 25;
/// A Pass needs the two branches' chances to differ by this much.
const WORTH_A_PASS: f64 = 0.05;
/// A Selection hands the opponents `r` points and plays for `r` again elsewhere. That beats playing on when
/// `-r + r(2·best - 1) > r(2·worst - 1)`, so when the chances differ by more than a half. The rest is caution.
const WORTH_A_SELECTION: f64 = 0.6;
/// A branch in which its best move leaves it this many centipawns behind is lost.
const LOST: i32 = 600;
/// A level branch is dead once this many plies have had no capture or pawn move.
const DEAD_PLIES: u32 = 20;
/// For each branch that it has added, it waits this many plies before it adds another; and twice that for the last board.
const PLIES_A_BRANCH: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// Moves, draws and resignations only: what the three operations are measured against.
    Plain,
    /// Branches now and then, so that people are not handed five boards at once.
    Measured,
    /// Branches as soon as it may.
    Eager,
}

/// The result that it expects, from 0 to 1, when it is `score` centipawns ahead. It wins won games more surely than people do.
fn own_chances(score: i32) -> f64 {
    1.0 / (1.0 + 10f64.powf(f64::from(-score) / 400.0))
}

/// A live branch, as the computer sees it.
struct Prospect<'a> {
    branch: &'a Branch,
    board: Whole,
    chips: i64,
    /// In SAN, with its score.
    chosen: (String, i32),
    /// Another move that is about as good.
    rival: Option<String>,
    /// The result to expect, from 0 to 1.
    chances: f64,
    is_lost: bool,
    /// It is level, and nothing is left to play for.
    is_dead: bool,
}

impl<'a> Prospect<'a> {
    fn new(
        branch: &'a Branch,
        line: &Line,
        candidates: Vec<Candidate>,
        noise: i32,
        rng: &mut Rng,
    ) -> Option<Self> {
        let judged = candidates.into_iter().map(|candidate| {
            let mut after = line.clone();
            let (san, score) = (after.play(candidate.legal()).0, candidate.score);
            // The search sees only the position, not how often it has stood.
            let drawish =
                after.occurrences() > 1 || after.ending().is_some_and(|(_, end)| end == Outcome::Draw);
            (san, if drawish { 0 } else { score })
        });
        let mut moves: Vec<(String, i32)> = judged.collect();
        let best = moves.iter().map(|&(_, score)| score).max()?;
        let (position, board) = (line.position(), line.position().board());
        let is_bare = board.pawns().is_empty() && board.occupied().count() <= 4;
        // Noise must not blur the way to a mate.
        moves.sort_by_cached_key(|&(_, score)| {
            Reverse(score + if score.abs() < 2_000 { rng.i32(0..=noise) } else { 0 })
        });
        let mut moves = moves.into_iter();
        let chosen = moves.next()?;
        Some(Prospect {
            branch,
            board: branch.board.into(),
            chips: branch.rating.chips().into(),
            rival: moves.find(|(_, score)| (chosen.1 - score).abs() <= NEAR_EQUAL).map(|(san, _)| san),
            chances: own_chances(chosen.1),
            is_lost: best <= -LOST,
            is_dead: best.abs() <= 2 * NEAR_EQUAL && (is_bare || position.halfmoves() >= DEAD_PLIES),
            chosen,
        })
    }

    /// It takes a draw in a dead position, when it stands worse, or no better late in the game.
    fn takes_a_draw(&self, game: &Game) -> bool {
        let on_offer = self.branch.draw_offer || self.branch.draw_claim.is_some();
        on_offer && (self.is_dead || self.chances < if game.state().ply < 60 { 0.42 } else { 0.53 })
    }
}

/// `found` has the candidates of each live branch, in board order.
pub(super) fn turn(game: &Game, found: Vec<Vec<Candidate>>, noise: i32, style: Style, rng: &mut Rng) -> Turn {
    let prospects =
        game.lines().zip(found).filter_map(|((b, line), found)| Prospect::new(b, line, found, noise, rng));
    let mut live: Vec<Prospect> = prospects.collect();
    live.sort_by(|a, b| a.chances.total_cmp(&b.chances));

    let mut turn = Turn::default();
    turn.draw.extend(live.extract_if(.., |prospect| prospect.takes_a_draw(game)).map(|drawn| drawn.board));
    if style != Style::Plain {
        turn.select = select(&mut live);
    }
    turn.resign.extend(live.extract_if(.., |prospect| prospect.is_lost).map(|lost| lost.board));
    // At every third turn, so that a team which plays on is not asked all the time.
    let offers = |prospect: &&Prospect| prospect.is_dead && game.state().ply % 6 < 2;
    turn.offer_draw.extend(live.iter().filter(offers).map(|dead| dead.board));
    if style != Style::Plain {
        if may_branch(game) && (style == Style::Eager || rng.u8(..4) == 0) {
            turn.split = split(&mut live);
        }
        turn.pass = pass(&live);
    }
    turn.moves.0.extend(live.into_iter().map(|prospect| (prospect.board, prospect.chosen.0)));
    turn
}

/// A free board is worth more later, when there is a real choice to put off.
fn may_branch(game: &Game) -> bool {
    let (live, ply) = (u32::try_from(game.live().count()).expect("a game has few boards"), game.state().ply);
    let is_last = game.record().settings.boards == Whole((live + 1).into());
    let from = PLIES_A_BRANCH * (live - 1) * if is_last { 2 } else { 1 };
    game.has_free_board() && ply >= from
}

/// Each of the three takes the branches from worst to best, and leaves their chips as they will then be.
fn select(live: &mut Vec<Prospect>) -> Option<Select> {
    let [worst, .., best] = &mut live[..] else { return None };
    if best.chances - worst.chances < WORTH_A_SELECTION {
        return None;
    }
    best.chips += worst.chips;
    let select = Select { board: worst.board, to: ByBoard([(best.board, Whole(worst.chips))].into()) };
    live.remove(0);
    Some(select)
}

/// Only an open game is worth branching: the gain is in being able to choose between the two later.
fn split(live: &mut [Prospect]) -> Option<Split> {
    let open =
        live.iter_mut().filter(|p| p.chips >= 2 && p.rival.is_some() && (0.2..0.8).contains(&p.chances));
    let richest = open.max_by_key(|prospect| prospect.chips)?;
    let rating = richest.chips / 2;
    richest.chips -= rating;
    Some(Split { board: richest.board, r#move: richest.rival.take()?, rating: Whole(rating) })
}

fn pass(live: &[Prospect]) -> Option<Pass> {
    let (giver, best) = (live.iter().find(|prospect| prospect.chips > 1)?, live.last()?);
    (best.chances - giver.chances > WORTH_A_PASS).then_some(Pass { from: giver.board, to: best.board })
}

#[cfg(test)]
mod tests {
    use branchess_rules::{Record, Settings};
    use serde_json::{Value, json};

    use super::*;

    /// White's turn on two boards of five chips, given the scores of Nf3 and Nc3 on each.
    fn decide(scores: [[i32; 2]; 2], offer_draw: &[u8]) -> Value {
        decide_in(5, scores, offer_draw)
    }

    fn decide_in(boards: u8, scores: [[i32; 2]; 2], offer_draw: &[u8]) -> Value {
        let both = |san| json!({"turn": {"moves": {"1": san, "2": san}}});
        let log = json!([
            {"turn": {"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 5}}},
            both("a6"), both("a3"), both("h6"), both("h3"),
            {"turn": {"moves": {"1": "e5", "2": "d5"}, "offer_draw": offer_draw}}]);
        let game =
            Record::replay(&json!({"format": 1, "settings": {"boards": boards}, "log": log}).to_string())
                .unwrap();
        let found = game.lines().zip(scores).map(|((_, line), scores)| {
            let moves = ["Nf3", "Nc3"].into_iter().zip(scores);
            moves.map(|(san, score)| Candidate { line: vec![line.read(san).unwrap()], score }).collect()
        });
        json!(game.spell(&turn(&game, found.collect(), 0, Style::Eager, &mut Rng::with_seed(0))).unwrap())
    }

    #[test]
    fn it_branches_between_near_equal_moves_and_passes_toward_its_best_branch() {
        let turn = decide([[10, 20], [150, 0]], &[]);
        let split = json!({"board": 1, "move": "Nf3", "rating": 2});
        assert_eq!(
            turn,
            json!({"moves": {"1": "Nc3", "2": "Nf3"}, "split": split, "pass": {"from": 1, "to": 2}})
        );
    }

    #[test]
    fn it_selects_a_lost_branch_only_when_a_better_one_can_use_the_chips() {
        assert_eq!(decide([[-900, -990], [300, 0]], &[])["select"], json!({"board": 1, "to": {"2": 5}}));
        assert_eq!(decide([[-900, -990], [0, -90]], &[])["select"], Value::Null);
    }

    #[test]
    fn it_keeps_its_last_free_board_for_later() {
        assert_eq!(decide_in(3, [[10, 20], [150, 0]], &[])["split"], Value::Null);
    }

    #[test]
    fn it_resigns_a_lost_branch_whose_chips_have_nowhere_better_to_go() {
        assert_eq!(decide([[-900, -990], [0, -90]], &[]), json!({"moves": {"2": "Nf3"}, "resign": [1]}));
        assert_eq!(decide([[-900, -990], [-700, -800]], &[]), json!({"resign": [1, 2]}));
    }

    #[test]
    fn it_offers_a_draw_only_where_nothing_is_left_to_play_for() {
        let offers = |fen: &str| {
            let game = Game::new(Settings { fen: Some(fen.to_owned()), ..Settings::default() }).unwrap();
            let found = game
                .lines()
                .map(|(_, line)| branchess_search::search(line, super::super::STRONGEST))
                .collect();
            turn(&game, found, 0, Style::Plain, &mut Rng::with_seed(0)).offer_draw.len()
        };
        assert_eq!(offers("1r2k3/8/8/8/8/8/8/R3K3 w - - 0 1"), 1);
        assert_eq!(offers("1r2k3/5pp1/8/8/8/8/5PP1/2R1K3 w - - 24 60"), 1);
        assert_eq!(offers("1r2k3/5pp1/8/8/8/8/5PP1/2R1K3 w - - 0 60"), 0);
        assert_eq!(offers("4k3/8/8/8/8/8/8/R3K3 w - - 24 60"), 0);
    }

    #[test]
    fn it_takes_a_draw_where_it_stands_worse() {
        assert_eq!(decide([[-200, -300], [200, 0]], &[1, 2]), json!({"moves": {"2": "Nf3"}, "draw": [1]}));
    }
}
