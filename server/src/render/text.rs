//! Diagrams in Unicode's chess figures, for a terminal or a message.

use branchess_rules::say;
use shakmaty::Piece;

use super::{Position, Scene, Style, board::square_at};

pub(super) fn position(position: &Position, style: &Style) -> String {
    let mut text = String::new();
    let line = |label: char, cells: [char; 8]| {
        let cells = style.has_coordinates().then_some(label).into_iter().chain(cells);
        cells.map(String::from).collect::<Vec<_>>().join(" ") + "\n"
    };
    let row = |row| [0, 1, 2, 3, 4, 5, 6, 7].map(|column| square_at(column, row, style.flip));
    for squares in (0..8).map(row) {
        let figures = squares.map(|square| position.pieces.piece_at(square).map_or('·', figure));
        text += &line(squares[0].rank().char(), figures);
    }
    text.extend(style.has_coordinates().then(|| line(' ', row(0).map(|square| square.file().char()))));
    text
}

pub(super) fn game(scene: &Scene, style: &Style) -> String {
    let heading =
        scene.heading.iter().map(|heading| format!("{}\n{}\n", heading.scoreline(), heading.standing));
    let boards = scene.panels.iter().map(|panel| {
        let note = if panel.note.is_empty() { String::new() } else { format!(" · {}", panel.note) };
        let board = say!(scene.words, "Board {board}", board = panel.board);
        format!("{board} · {}{note}\n{}", panel.rating, position(&panel.position, style))
    });
    heading.chain(boards).collect::<Vec<_>>().join("\n")
}

fn figure(piece: Piece) -> char {
    let figures = piece.color.fold_wb(['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']);
    figures[piece.role as usize - 1]
}
