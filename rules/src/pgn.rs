//! A game as one PGN game. The child that keeps the board continues the line, the other is a variation,
//! and comment commands carry the chips and the operations.

use std::fmt::{self, Write};

use crate::{Board, Branch, BranchId, Entry, Game, Outcome, Refusal, Side, Status, Turn, Whole};

const LINE_WIDTH: usize = 79;

/// Writes a game as PGN through [`fmt::Display`].
#[derive(Debug, Clone, Copy)]
pub struct Pgn<'a> {
    pub game: &'a Game,
    /// As `2005.06.30`.
    pub date: Option<&'a str>,
    pub white: Option<&'a str>,
    pub black: Option<&'a str>,
}

/// A branch's part of the movetext.
#[derive(Default)]
struct Twig {
    tokens: Vec<Token>,
    children: Vec<BranchId>,
}

enum Token {
    Move { number: u32, side: Side, san: String },
    Command(String),
    Open,
    Close,
}

impl fmt::Display for Pgn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (state, settings) = (self.game.state(), &self.game.record().settings);
        let start = Game::new(settings.clone()).map_err(|_| fmt::Error)?;
        let result = self.result().map_or_else(|| "*".to_owned(), |outcome| outcome.to_string());

        tag(f, "Event", "Business Chess")?;
        tag(f, "Site", "?")?;
        tag(f, "Date", self.date.unwrap_or("????.??.??"))?;
        tag(f, "Round", "-")?;
        tag(f, "White", self.white.unwrap_or("?"))?;
        tag(f, "Black", self.black.unwrap_or("?"))?;
        tag(f, "Result", &result)?;
        tag(f, "Branchess", "1")?;
        tag(f, "Chips", &settings.chips.to_string())?;
        tag(f, "Boards", &settings.boards.to_string())?;
        tag(f, "Score", &format!("{}:{}", state.score.white, state.score.black))?;
        if settings.fen.is_some() {
            tag(f, "SetUp", "1")?;
            tag(f, "FEN", &start.state().branches[0].fen)?;
        }
        writeln!(f)?;

        let twigs = grow(start, &self.game.record().log).map_err(|_| fmt::Error)?;
        let mut column = 0;
        for word in spell(flatten(twigs)).into_iter().chain([result]) {
            if column > 0 {
                let fits = column + 1 + word.len() <= LINE_WIDTH;
                f.write_char(if fits { ' ' } else { '\n' })?;
                column = if fits { column + 1 } else { 0 };
            }
            f.write_str(&word)?;
            column += word.len();
        }
        writeln!(f)
    }
}

impl Pgn<'_> {
    /// The game's result, unless the main line ends in mate or stalemate: chess programs take any result
    /// but that one for an error. The `Score` tag holds the sums either way.
    fn result(&self) -> Option<Outcome> {
        let state = self.game.state();
        let main = state.branches.iter().find(|b| b.board == Board::FIRST && b.status != Status::Split)?;
        if matches!(main.status, Status::Checkmate | Status::Stalemate) {
            main.result
        } else {
            state.outcome()
        }
    }
}

fn tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    writeln!(f, "[{name} \"{value}\"]")
}

/// Plays the log again, noting what happens on each branch.
fn grow(mut game: Game, log: &[Entry]) -> Result<Vec<Twig>, Refusal> {
    let mut twigs = vec![Twig::default()];
    for entry in log {
        let side = game.state().to_move;
        let number = game.move_number();
        for branch in &game.play(entry)?.branches {
            let mut tokens = Vec::new();
            tokens.extend(branch.moves.iter().map(|san| Token::Move { number, side, san: san.clone() }));
            if let Some(parent) = branch.parent.filter(|_| branch.id.index() == twigs.len()) {
                twigs.push(Twig::default());
                twigs[parent.index()].children.push(branch.id);
                if let (Entry::Turn(Turn { split: Some(split), .. }), 2) =
                    (entry, twigs[parent.index()].children.len())
                {
                    tokens.push(Token::Command(format!("split {} {}", branch.board, split.rating)));
                }
            }
            tokens.extend(commands(entry, branch).into_iter().map(Token::Command));
            twigs[branch.id.index()].tokens.extend(tokens);
        }
    }
    Ok(twigs)
}

/// What `entry` does to `branch`, beyond moving and splitting.
fn commands(entry: &Entry, branch: &Branch) -> Vec<String> {
    let board = Whole::from(branch.board);
    let mut commands = Vec::new();
    match entry {
        Entry::Turn(turn) if !branch.moves.is_empty() => {
            commands
                .extend(turn.pass.filter(|pass| pass.from == board).map(|pass| format!("pass {}", pass.to)));
            commands.extend(turn.offer_draw.contains(&board).then(|| "offer".to_owned()));
        }
        Entry::Turn(Turn { select: Some(select), .. }) if branch.status == Status::Selected => {
            let shares = select.to.0.iter().map(|(board, share)| format!(" {board}:{share}"));
            commands.push(format!("select{}", shares.collect::<String>()));
        }
        Entry::Resignation(_) => commands.push("resignation".to_owned()),
        _ => {}
    }
    commands
        .extend(branch.result.map(|result| format!("end {} {result} {}", branch.status, branch.rating.0)));
    commands
}

/// Lays the tree out in PGN's order: a variation follows the move that it is an alternative to.
fn flatten(mut twigs: Vec<Twig>) -> Vec<Token> {
    enum Next {
        Twig(BranchId),
        Token(Token),
    }

    let mut flat = Vec::new();
    let mut stack = vec![Next::Twig(BranchId(1))];
    while let Some(next) = stack.pop() {
        match next {
            Next::Token(token) => flat.push(token),
            Next::Twig(id) => {
                flat.append(&mut twigs[id.index()].tokens);
                if let [first, second] = twigs[id.index()].children[..] {
                    let line = &mut twigs[first.index()].tokens;
                    let commands =
                        line[1..].iter().take_while(|token| matches!(token, Token::Command(_))).count();
                    flat.extend(line.drain(..=commands));
                    flat.push(Token::Open);
                    stack.extend([Next::Twig(first), Next::Token(Token::Close), Next::Twig(second)]);
                }
            }
        }
    }
    flat
}

/// The movetext in pieces that a line break may separate.
fn spell(tokens: Vec<Token>) -> Vec<String> {
    let mut after_a_move = false;
    let words = tokens.into_iter().map(|token| {
        let numbered = !std::mem::replace(&mut after_a_move, matches!(token, Token::Move { .. }));
        match token {
            Token::Move { number, side: Side::White, san } => format!("{number}. {san}"),
            Token::Move { number, san, .. } if numbered => format!("{number}... {san}"),
            Token::Move { san, .. } => san,
            Token::Command(command) => format!("{{[%{command}]}}"),
            Token::Open => "(".to_owned(),
            Token::Close => ")".to_owned(),
        }
    });
    words.collect()
}
