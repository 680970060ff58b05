//! A game that fills five boards and keeps them live, for benchmarks and tests under load.

use branchess_rules::{Entry, Game, Settings, Split, Turn, Whole};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

/// Two moves for the position, of the kind that keeps a game going: a pawn move only before the
/// seventy-five-move rule would end it, and otherwise a quiet one that gives no check.
fn quiet_moves(fen: &str, seed: &mut u32) -> [String; 2] {
    let position: Chess =
        fen.parse::<Fen>().expect("a FEN").into_position(CastlingMode::Standard).expect("legal");
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&legal| {
        *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let gives_check = position.clone().play(legal).is_ok_and(|after| after.is_check());
        let is_due = position.halfmoves() > 120 || position.fullmoves().get() < 3;
        (gives_check, legal.is_zeroing() != is_due, legal.is_capture(), *seed)
    });
    [0, moves.len() - 1].map(|index| moves[index].to_uci(CastlingMode::Standard).to_string())
}

pub fn long_game(turns: usize) -> Game {
    let (mut game, mut seed) = (Game::new(Settings::default()).expect("valid"), 1992);
    for _ in 0..turns {
        let mut turn = Turn::default();
        for branch in game.live() {
            let [first, second] = quiet_moves(&branch.fen, &mut seed);
            if game.live().count() < 5 && branch.rating.chips() > 1 && first != second {
                turn.split = Some(Split { board: branch.board.into(), r#move: second, rating: Whole(1) });
            }
            turn.moves.0.insert(branch.board.into(), first);
        }
        game.play(&Entry::Turn(turn)).expect("the game goes on");
    }
    game
}
