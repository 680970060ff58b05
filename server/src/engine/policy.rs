//! From the searches' opinions to a whole turn: moves, draws, and the three operations.

use std::cmp::Reverse;

use branchess_rules::{Branch, ByBoard, Game, Line, Outcome, Pass, Select, Split, Turn, Whole};
use fastrand::Rng;

use super::{Candidate, chances};

/// Two moves within this many centipawns are near enough to play both.
const NEAR_EQUAL: i32 = 25;
/// A Pass needs the two branches' chances to differ by this much.
const WORTH_A_PASS: f64 = 0.05;
/// A Selection hands the opponents `r` points and plays for `r` again elsewhere. That beats playing on when
/// `-r + r(2·best - 1) > r(2·worst - 1)`, so when the chances differ by more than a half. The rest is caution.
const WORTH_A_SELECTION: f64 = 0.6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// Moves and draws only: what the three operations are measured against.
    Plain,
    /// Branches now and then, so that people are not handed five boards at once.
    Measured,
    /// Branches whenever it can.
    Eager,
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
}

impl<'a> Prospect<'a> {
    fn new(
        branch: &'a Branch,
        line: &Line,
        candidates: Vec<Candidate>,
        noise: i32,
        rng: &mut Rng,
    ) -> Option<Self> {
        let judged = candidates.into_iter().map(|Candidate { legal, score }| {
            let mut after = line.clone();
            let san = after.play(legal).0;
            // The search sees only the position, not how often it has stood.
            let drawish =
                after.occurrences() > 1 || after.ending().is_some_and(|(_, end)| end == Outcome::Draw);
            (san, if drawish { 0 } else { score })
        });
        let mut moves: Vec<(String, i32)> = judged.collect();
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
            chances: chances(chosen.1),
            chosen,
        })
    }

    /// It takes a draw when it stands worse, or no better late in the game.
    fn takes_a_draw(&self, game: &Game) -> bool {
        let on_offer = self.branch.draw_offer || self.branch.draw_claim.is_some();
        on_offer && self.chances < if game.state().ply < 60 { 0.42 } else { 0.53 }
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
        if game.has_free_board() && (style == Style::Eager || rng.u8(..4) == 0) {
            turn.split = split(&mut live);
        }
        turn.pass = pass(&live);
    }
    turn.moves.0.extend(live.into_iter().map(|prospect| (prospect.board, prospect.chosen.0)));
    turn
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
    use branchess_rules::Record;
    use serde_json::{Value, json};

    use super::*;

    /// White's turn on two boards of five chips, given the scores of Nf3 and Nc3 on each.
    fn decide(scores: [[i32; 2]; 2], offer_draw: &[u8]) -> Value {
        let log = json!([
            {"turn": {"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": 5}}},
            {"turn": {"moves": {"1": "e5", "2": "d5"}, "offer_draw": offer_draw}}]);
        let game = Record::replay(&json!({"format": 1, "log": log}).to_string()).unwrap();
        let found = game.lines().zip(scores).map(|((_, line), scores)| {
            let moves = ["Nf3", "Nc3"].into_iter().zip(scores);
            moves.map(|(san, score)| Candidate { legal: line.read(san).unwrap(), score }).collect()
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
    fn it_takes_a_draw_where_it_stands_worse() {
        assert_eq!(decide([[-200, -300], [200, 0]], &[1, 2]), json!({"moves": {"2": "Nf3"}, "draw": [1]}));
    }
}
