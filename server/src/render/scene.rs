//! What a diagram shows, whatever its format.

use std::collections::BTreeMap;

use branchess_protocol::{GameResult, Problem};
use branchess_rules::{
    Board, Branch, BySide, Game, Outcome, Points, Rating, Side, Status, Whole, Words, say,
};
use shakmaty::{Color, Square, fen::Fen, uci::UciMove};

use super::lettering::tidy;

/// Pieces on squares. It need not be legal: a teacher's diagram may have no kings.
pub(crate) struct Position {
    pub(super) pieces: shakmaty::Board,
    pub(super) last_move: Vec<Square>,
}

impl Position {
    /// A FEN, or just its first field.
    pub(crate) fn read(fen: &str) -> Result<Position, Problem> {
        let fen: Fen = branchess_rules::plain_fen(fen)
            .parse()
            .map_err(|cause| Problem::BadDiagramFen { detail: format!("{cause}") })?;
        Ok(Position { pieces: fen.into_setup().board, last_move: Vec::new() })
    }

    /// The squares of kings in check.
    pub(super) fn checks(&self) -> impl Iterator<Item = Square> {
        Color::ALL.into_iter().filter_map(|color| {
            let king = self.pieces.king_of(color)?;
            self.pieces.attacks_to(king, !color, self.pieces.occupied()).any().then_some(king)
        })
    }
}

/// One of a game's boards.
pub(super) struct Panel {
    pub(super) board: Board,
    pub(super) rating: Rating,
    pub(super) position: Position,
    pub(super) ended: bool,
    /// The last move, or how the branch ended.
    pub(super) note: String,
}

/// A game at one moment.
pub(crate) struct Scene {
    /// `None` if the scene is of one board alone.
    pub(super) heading: Option<Heading>,
    pub(super) panels: Vec<Panel>,
    pub(super) words: Words,
}

pub(crate) struct Heading {
    pub(crate) names: BySide<String>,
    /// Such as "6½".
    pub(super) score: BySide<String>,
    /// Such as "After turn 4 · White to move".
    pub(crate) standing: String,
}

impl Heading {
    pub(crate) fn of(
        game: &Game,
        names: &BySide<Option<String>>,
        result: Option<GameResult>,
        words: Words,
    ) -> Heading {
        let state = game.state();
        let when = if state.ply == 0 {
            say!(words, "At the start")
        } else {
            say!(words, "After turn {turn}", turn = state.ply)
        };
        let score = result.map_or(state.score, |result| result.score);
        let outcome = match winner(Outcome::of(score)) {
            Some(Side::White) => say!(words, "White wins"),
            Some(Side::Black) => say!(words, "Black wins"),
            None => say!(words, "Drawn"),
        };
        let what = match (result, state.to_move) {
            (None, Side::White) if !state.over => say!(words, "White to move"),
            (None, Side::Black) if !state.over => say!(words, "Black to move"),
            (Some(result), _) if result.is_forfeit() && Outcome::of(score) == Outcome::Draw => {
                say!(words, "Both forfeit")
            }
            (Some(result), _) if result.is_forfeit() => {
                say!(words, "{outcome} by forfeit", outcome = outcome)
            }
            (Some(result), _) if result.corrected => {
                say!(words, "{outcome}, as corrected", outcome = outcome)
            }
            _ => outcome,
        };
        Heading {
            names: BySide::from_fn(|side| names[side].clone().unwrap_or_else(|| words.side(side))),
            score: BySide::from_fn(|side| points(score[side])),
            standing: format!("{when} · {what}"),
        }
    }

    /// Such as "Red Rooks 4 – 2½ Black".
    pub(crate) fn scoreline(&self) -> String {
        let Heading { names, score, .. } = self;
        tidy(&format!("{} {} – {} {}", names.white, score.white, score.black, names.black))
    }
}

impl Scene {
    /// The game just after `turn`, or as it stands, which is with its `result`.
    pub(crate) fn of(
        game: Game,
        names: &BySide<Option<String>>,
        result: Option<GameResult>,
        turn: Option<u32>,
        words: Words,
    ) -> Result<Scene, Problem> {
        let game = match turn {
            None => game,
            Some(turn) => game
                .after_turns(turn)
                .ok_or_else(|| Problem::NoSuchTurn { turn, latest: game.state().ply })?,
        };
        let state = game.state();
        // As on the pages, a branch that has just ended stays for one turn, unless a later one has its board.
        let shown = state.branches.iter().filter(|branch| match branch.status {
            Status::Live => true,
            Status::Split => false,
            _ => state.over || branch.ended_ply == Some(state.ply),
        });
        let boards: BTreeMap<Board, &Branch> = shown.map(|branch| (branch.board, branch)).collect();
        let panels =
            boards.into_values().map(|branch| panel(&game, branch, words)).collect::<Result<_, _>>()?;
        Ok(Scene {
            heading: Some(Heading::of(&game, names, result.filter(|_| turn.is_none()), words)),
            panels,
            words,
        })
    }

    /// Only that board, if one is named.
    pub(crate) fn narrowed(mut self, board: Option<u8>) -> Result<Scene, Problem> {
        let Some(number) = board else { return Ok(self) };
        self.panels.retain(|panel| Whole::from(panel.board) == Whole(number.into()));
        if self.panels.is_empty() {
            return Err(Problem::NoBranchToDraw { board: number });
        }
        Ok(Scene { heading: None, ..self })
    }
}

fn panel(game: &Game, branch: &Branch, words: Words) -> Result<Panel, Problem> {
    let last_move = match branch.last_move.as_deref().map(str::parse) {
        Some(Ok(UciMove::Normal { from, to, .. })) => vec![from, to],
        _ => Vec::new(),
    };
    let note = branch
        .result
        .map(|result| verdict(branch, result, words))
        .or_else(|| numbered_move(game, branch, words));
    Ok(Panel {
        board: branch.board,
        rating: branch.rating,
        position: Position { last_move, ..Position::read(&branch.fen)? },
        ended: branch.result.is_some(),
        note: note.unwrap_or_default(),
    })
}

/// "2. Nf3" or "2… Nc6", and in other languages with a figurine.
fn numbered_move(game: &Game, branch: &Branch, words: Words) -> Option<String> {
    let mut san = game.moves_to(branch.id)?.pop()?.to_owned();
    if !words.is_english() {
        let figurines = [('K', "♔"), ('Q', "♕"), ('R', "♖"), ('B', "♗"), ('N', "♘")];
        san = figurines.iter().fold(san, |san, (letter, figurine)| san.replace(*letter, figurine));
    }
    let setup = branch.fen.parse::<Fen>().ok()?.into_setup();
    let number = setup.fullmoves.get();
    Some(if setup.turn.is_black() { format!("{number}. {san}") } else { format!("{}… {san}", number - 1) })
}

fn verdict(branch: &Branch, result: Outcome, words: Words) -> String {
    let how = match branch.status {
        Status::Live | Status::Split => say!(words, "Ended"),
        Status::Selected => say!(words, "Selection"),
        Status::Checkmate => say!(words, "Checkmate"),
        Status::Stalemate => say!(words, "Stalemate"),
        Status::InsufficientMaterial => say!(words, "Too little material"),
        Status::Repetition => say!(words, "Repetition"),
        Status::FiftyMoves => say!(words, "Fifty-move rule"),
        Status::Agreed => say!(words, "Draw agreed"),
        Status::Resigned => say!(words, "Resigned"),
        Status::Timeout => say!(words, "Out of time"),
        // It is also the form in which a file gives the result of an ordinary game.
        Status::Adjudicated => say!(words, "Result"),
    };
    match winner(result) {
        Some(side) => format!("{how}: {} +{}", words.side(side), branch.rating.chips()),
        None => say!(
            words,
            "{how}: +{points} each",
            how = how,
            points = points(result.points(Side::White, branch.rating))
        ),
    }
}

fn winner(outcome: Outcome) -> Option<Side> {
    match outcome {
        Outcome::WhiteWins => Some(Side::White),
        Outcome::BlackWins => Some(Side::Black),
        Outcome::Draw => None,
    }
}

fn points(points: Points) -> String {
    if points.halves() == 1 { "½".to_owned() } else { points.to_string().replace(".5", "½") }
}
