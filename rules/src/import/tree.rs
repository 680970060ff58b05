//! A game's moves and variations, parsed by `pgn-reader`.

use std::ops::ControlFlow::{self, Break, Continue};

use pgn_reader::{RawComment, Reader, SanPlus, Skip, Visitor};

use super::{
    mend::{NUMBER, WORD},
    split::PgnGame,
};
use crate::{PgnFlaw, pgn::Mark};

const DEEPEST: usize = 200;

pub(super) struct Tree {
    /// As far as the first flaw. The position before the first move is node 0.
    pub(super) nodes: Vec<Node>,
    pub(super) flaw: Option<PgnFlaw>,
    /// The first number in the main line that is ahead of its moves.
    pub(super) jump: Option<u32>,
}

#[derive(Default)]
pub(super) struct Node {
    /// Whatever stands where a move should. It is checked only if the line is played.
    pub(super) written: String,
    /// This project's commands in the comments after it.
    pub(super) marks: Vec<String>,
    /// The move that continues the line, and then its alternatives.
    pub(super) children: Vec<usize>,
}

impl Tree {
    pub(super) fn parse(game: &PgnGame) -> Tree {
        let tree = Tree { nodes: vec![Node::default()], flaw: None, jump: None };
        let has_tags = !game.tags.is_empty();
        let mut builder =
            Builder { tree, has_tags, cursor: Cursor::default(), outer: Vec::new(), comment: Vec::new() };
        let read = Reader::new(game.movetext.as_str().as_bytes()).read_game(&mut builder);
        let flaw = read.map_or(Some(PgnFlaw::UnclosedComment), Option::flatten);
        let unclosed = (!builder.outer.is_empty()).then_some(PgnFlaw::UnclosedVariation);
        Tree { flaw: flaw.or(game.flaw).or(unclosed), ..builder.tree }
    }

    pub(super) fn main_line(&self) -> impl Iterator<Item = &str> {
        let next = |node: &&Node| node.children.first().map(|&next| &self.nodes[next]);
        std::iter::successors(self.nodes.first(), next).skip(1).map(|node| node.written.as_str())
    }
}

struct Builder {
    tree: Tree,
    has_tags: bool,
    cursor: Cursor,
    /// Where the lines go on that the open variations interrupt.
    outer: Vec<Cursor>,
    /// The start of a long comment, which comes in parts.
    comment: Vec<u8>,
}

/// The end of a line that is being read.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The node that the next move follows.
    last: usize,
    /// The node before it, once the line has a move.
    previous: Option<usize>,
    /// The latest move number, and how many moves have followed it.
    numbered: Option<(u32, u64)>,
}

/// Parsing stops at the first flaw.
type Flow<T = ()> = ControlFlow<Option<PgnFlaw>, T>;

impl Builder {
    fn add_move(&mut self, written: String) {
        let (nodes, Cursor { last, numbered, .. }) = (&mut self.tree.nodes, self.cursor);
        let node = nodes.len();
        nodes.push(Node { written, ..Node::default() });
        nodes[last].children.push(node);
        let numbered = numbered.map(|(number, moves)| (number, moves + 1));
        self.cursor = Cursor { last: node, previous: Some(last), numbered };
    }

    /// A stray `;` or `{` hides moves, and what is left may still be legal.
    fn check_number(&mut self, number: u32) -> Flow {
        match self.cursor.numbered.replace((number, 0)) {
            _ if !self.outer.is_empty() => {}
            None if number > 1 && !self.has_tags && self.cursor.last == 0 => {
                return Break(Some(PgnFlaw::LateFirstMove { number }));
            }
            Some((latest, moves)) if 2 * u64::from(number.saturating_sub(latest)) > moves + 1 => {
                self.tree.jump.get_or_insert(number);
            }
            _ => {}
        }
        Continue(())
    }

    /// Keeps this project's commands, however another program has wrapped or merged them.
    fn add_marks(&mut self, comment: &str) {
        for command in comment.split("[%").skip(1) {
            let words: Vec<&str> = command.split(']').next().unwrap_or_default().split_whitespace().collect();
            if words.first().is_some_and(|name| Mark::is_name(name)) {
                self.tree.nodes[self.cursor.last].marks.push(words.join(" "));
            }
        }
    }
}

impl Visitor for Builder {
    type Tags = ();
    type Movetext = ();
    type Output = Option<PgnFlaw>;

    fn begin_tags(&mut self) -> Flow {
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> Flow {
        Continue(())
    }

    fn san(&mut self, (): &mut (), san: SanPlus) -> Flow {
        self.add_move(san.san.to_string());
        Continue(())
    }

    fn partial_comment(&mut self, (): &mut (), part: RawComment<'_>) -> Flow {
        self.comment.extend(part.as_bytes());
        Continue(())
    }

    fn comment(&mut self, (): &mut (), end: RawComment<'_>) -> Flow {
        let bytes = [&std::mem::take(&mut self.comment), end.as_bytes()].concat();
        let text = String::from_utf8_lossy(&bytes);
        if let Some(number) = text.strip_prefix(NUMBER).and_then(|number| number.parse().ok()) {
            return self.check_number(number);
        }
        match text.strip_prefix(WORD) {
            Some(word) => self.add_move(word.to_owned()),
            None => self.add_marks(&text),
        }
        Continue(())
    }

    fn begin_variation(&mut self, (): &mut ()) -> Flow<Skip> {
        if self.outer.len() == DEEPEST {
            return Break(Some(PgnFlaw::NestedTooDeep { most: DEEPEST }));
        }
        self.outer.push(self.cursor);
        // With no move to be an alternative to, it can only be commentary.
        let Some(last) = self.cursor.previous else { return Continue(Skip(true)) };
        self.cursor = Cursor { last, ..Cursor::default() };
        Continue(Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> Flow {
        let Some(outer) = self.outer.pop() else { return Break(Some(PgnFlaw::UnopenedVariation)) };
        self.cursor = outer;
        Continue(())
    }

    fn end_game(&mut self, (): ()) -> Option<PgnFlaw> {
        None
    }
}
