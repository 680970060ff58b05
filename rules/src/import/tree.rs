//! A game's moves and variations, parsed by `pgn-reader`.
//!
//! That parser passes over any word that it does not know. So it is given standard words only, and any other
//! goes through it inside a comment, to be refused if it turns out to stand where a move counts.

use std::ops::ControlFlow::{self, Continue};

use pgn_reader::{RawComment, Reader, SanPlus, Skip, Visitor};
use shakmaty::san::San;

use super::{Alphabet, words::Word};

/// Begins a comment that holds a word. The other comments hold marks.
const ODD: char = '?';

/// The position before the first move is node 0.
pub(super) struct Tree(pub(super) Vec<Node>);

pub(super) struct Node {
    pub(super) written: WrittenMove,
    pub(super) marks: Vec<String>,
    /// The move that continues the line, and then its alternatives.
    pub(super) children: Vec<usize>,
}

pub(super) enum WrittenMove {
    San(San),
    Odd(String),
}

impl Tree {
    pub(super) fn parse(words: &[Word], alphabet: Alphabet) -> Tree {
        let comment = |text: &str| format!("{{{:.50}}}", text.replace(['{', '}'], "|"));
        let standard = words.iter().filter_map(|word| match word {
            Word::Move(text) => {
                let san = alphabet.spell(text).filter(|san| san.parse::<San>().is_ok());
                Some(san.unwrap_or_else(|| comment(&format!("{ODD}{text}"))))
            }
            Word::Mark(text) => Some(comment(text)),
            Word::Open => Some("(".to_owned()),
            Word::Close => Some(")".to_owned()),
            Word::Number { .. } | Word::Result(_) => None,
        });
        let text = standard.fold(String::new(), |text, word| text + &word + " ");

        let mut builder = Builder { tree: Tree(Vec::new()), line: Place::default(), outer: Vec::new() };
        builder.node(WrittenMove::San(San::Null));
        Reader::new(text.as_bytes()).read_game(&mut builder).expect("every comment is closed");
        builder.tree
    }

    pub(super) fn main_line(&self) -> impl Iterator<Item = &WrittenMove> {
        let nodes =
            std::iter::successors(self.0.first(), |node| node.children.first().map(|&next| &self.0[next]));
        nodes.skip(1).map(|node| &node.written)
    }
}

struct Builder {
    tree: Tree,
    line: Place,
    /// The lines that the open variations interrupt.
    outer: Vec<Place>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// The node that the line's next move follows.
    last: usize,
    /// The node before it, once the line has a move.
    previous: Option<usize>,
}

impl Builder {
    fn node(&mut self, written: WrittenMove) -> usize {
        self.tree.0.push(Node { written, marks: Vec::new(), children: Vec::new() });
        self.tree.0.len() - 1
    }

    fn play(&mut self, written: WrittenMove) {
        let node = self.node(written);
        self.tree.0[self.line.last].children.push(node);
        self.line = Place { last: node, previous: Some(self.line.last) };
    }
}

impl Visitor for Builder {
    type Tags = ();
    type Movetext = ();
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<()> {
        Continue(())
    }

    fn san(&mut self, (): &mut (), san: SanPlus) -> ControlFlow<()> {
        self.play(WrittenMove::San(san.san));
        Continue(())
    }

    fn comment(&mut self, (): &mut (), comment: RawComment<'_>) -> ControlFlow<()> {
        let text = String::from_utf8_lossy(comment.as_bytes());
        match text.strip_prefix(ODD) {
            Some(word) => self.play(WrittenMove::Odd(word.to_owned())),
            None => self.tree.0[self.line.last].marks.push(text.into_owned()),
        }
        Continue(())
    }

    fn begin_variation(&mut self, (): &mut ()) -> ControlFlow<(), Skip> {
        self.outer.push(self.line);
        // With no move to be an alternative to, it can only be commentary.
        let Some(last) = self.line.previous else { return Continue(Skip(true)) };
        self.line = Place { last, previous: None };
        Continue(Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> ControlFlow<()> {
        self.line = self.outer.pop().unwrap_or(self.line);
        Continue(())
    }

    fn end_game(&mut self, (): ()) {}
}
