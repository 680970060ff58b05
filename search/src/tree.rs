//! Alpha-beta below the root. Every score is for the side to move in its position.

use std::cmp::Reverse;

use branchess_rules::Line;
use shakmaty::{Chess, EnPassantMode, Move, MoveList, Position, zobrist::Zobrist64};

use crate::{
    Candidate, MATE, MATES,
    evaluation::evaluate,
    exchange::{loses_material, worth},
    table::{Entry, Table},
};

const MOST_PLIES: usize = 64;
/// What one quiet move is taken to gain at most, in centipawns.
const QUIET_GAIN: i32 = 120;

pub(crate) struct Node {
    position: Chess,
    hash: Zobrist64,
    /// From the root.
    ply: usize,
    follows_a_pass: bool,
}

impl Node {
    fn new(position: Chess, ply: usize) -> Node {
        Node { hash: position.zobrist_hash(EnPassantMode::Legal), position, ply, follows_a_pass: false }
    }

    fn after(&self, legal: Move) -> Node {
        let hash = self.position.update_zobrist_hash(self.hash, legal, EnPassantMode::Legal);
        let position = played(&self.position, legal);
        let hash = hash.unwrap_or_else(|| position.zobrist_hash(EnPassantMode::Legal));
        Node { position, hash, ply: self.ply + 1, follows_a_pass: false }
    }

    /// The same position with the other side to move. With only pawns, having to move is often what loses.
    fn after_a_pass(&self) -> Option<Node> {
        let board = self.position.board();
        let has_pieces = (self.position.us() & !board.pawns() & !board.kings()).any();
        let position =
            (has_pieces && !self.follows_a_pass).then(|| self.position.clone().swap_turn().ok())??;
        Some(Node { follows_a_pass: true, ..Node::new(position, self.ply + 1) })
    }
}

fn played(position: &Chess, legal: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(legal);
    next
}

fn is_quiet(legal: Move) -> bool {
    !legal.is_capture() && !legal.is_promotion()
}

/// For a side that has no move.
fn ending_score(position: &Chess, ply: usize) -> i32 {
    if position.is_check() { i32::try_from(ply).unwrap_or(0) - MATE } else { 0 }
}

pub(crate) struct Tree {
    table: Table,
    /// The positions before the one being searched, those of the game first.
    path: Vec<Zobrist64>,
    /// How many of them are the game's.
    played: usize,
    /// By ply, the best line found from there.
    lines: Vec<Vec<Move>>,
    /// By ply, the last quiet move that refuted another.
    refutations: [Option<Move>; MOST_PLIES],
    /// By piece and target square, how often a quiet move has done so.
    successes: [[i32; 64]; 12],
    nodes: u32,
    most_nodes: u32,
}

impl Tree {
    pub(crate) fn new(line: &Line, most_nodes: u32) -> (Tree, Node) {
        let path: Vec<Zobrist64> = line.seen().iter().map(|&hash| hash.into()).collect();
        let tree = Tree {
            table: Table::for_search_of(most_nodes),
            played: path.len(),
            path,
            lines: vec![Vec::new(); MOST_PLIES + 1],
            refutations: [None; MOST_PLIES],
            successes: [[0; 64]; 12],
            nodes: 0,
            most_nodes,
        };
        (tree, Node::new(line.position().clone(), 0))
    }

    /// From here on, positions are judged as they stand.
    pub(crate) fn is_spent(&self) -> bool {
        self.nodes >= self.most_nodes
    }

    /// One more ply takes about as much as all before it.
    pub(crate) fn has_room_to_deepen(&self) -> bool {
        self.nodes < self.most_nodes / 5 * 3
    }

    /// A move at the root, if it scores more than `to_beat`.
    pub(crate) fn try_move(
        &mut self,
        root: &Node,
        legal: Move,
        depth: i32,
        to_beat: i32,
    ) -> Option<Candidate> {
        let next = root.after(legal);
        if to_beat > -MATE && -self.best(&next, depth - 1, -to_beat - 1, -to_beat) <= to_beat {
            return None;
        }
        let score = -self.best(&next, depth - 1, -MATE, -to_beat);
        (score > to_beat).then(|| Candidate { line: [&[legal], &self.lines[1][..]].concat(), score })
    }

    /// A repetition inside the search counts at once, since it could be repeated again.
    fn is_drawn(&self, node: &Node) -> bool {
        let (game, search) = self.path.split_at(self.played);
        search.contains(&node.hash)
            || game.last() == Some(&node.hash)
            || game.iter().filter(|&&hash| hash == node.hash).count() >= 2
            || node.position.halfmoves() >= 100 && !node.position.is_checkmate()
            || node.position.is_insufficient_material()
    }

    fn best(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.lines[node.ply].clear();
        if self.is_drawn(node) {
            return 0;
        }
        let depth = depth + i32::from(node.position.is_check());
        if depth <= 0 || node.ply >= MOST_PLIES || self.is_spent() {
            return self.after_captures(&node.position, node.ply, alpha, beta);
        }
        self.nodes += 1;
        let known = self.table.get(node.hash);
        // Off the main line, the only question is whether the score reaches `beta`.
        let is_main_line = beta - alpha > 1;
        match known.filter(|known| !is_main_line && known.depth >= depth) {
            Some(known) if known.least >= beta => return known.least,
            Some(known) if known.most <= alpha => return known.most,
            _ => {}
        }

        self.path.push(node.hash);
        let standing = (!is_main_line && !node.position.is_check() && beta.abs() < MATES)
            .then(|| evaluate(&node.position));
        let score = if standing.is_some_and(|standing| self.is_ahead_anyway(node, standing, depth, beta)) {
            beta
        } else {
            let is_hopeless =
                standing.is_some_and(|standing| depth <= 2 && standing + QUIET_GAIN * depth <= alpha);
            self.best_move(node, known.and_then(|known| known.best), is_hopeless, depth, [alpha, beta])
        };
        self.path.pop();
        score
    }

    /// Whether `beta` is reached by a wide margin, or even without moving.
    fn is_ahead_anyway(&mut self, node: &Node, standing: i32, depth: i32, beta: i32) -> bool {
        if depth <= 3 && standing - QUIET_GAIN * depth >= beta {
            return true;
        }
        let passed = (depth >= 2 && standing >= beta).then(|| node.after_a_pass()).flatten();
        passed.is_some_and(|passed| -self.best(&passed, depth - 3 - depth / 4, -beta, 1 - beta) >= beta)
    }

    /// With `is_hopeless`, quiet moves that give no check are skipped.
    fn best_move(
        &mut self,
        node: &Node,
        first: Option<Move>,
        is_hopeless: bool,
        depth: i32,
        window: [i32; 2],
    ) -> i32 {
        let ([mut alpha, beta], mut best) = (window, None);
        let moves = self.ordered(node, first);
        if moves.is_empty() {
            return ending_score(&node.position, node.ply);
        }
        for (index, legal) in moves.into_iter().enumerate() {
            let next = node.after(legal);
            let is_unlikely =
                index > 0 && is_quiet(legal) && !node.position.is_check() && !next.position.is_check();
            if is_unlikely && is_hopeless {
                continue;
            }
            let less =
                if is_unlikely && depth >= 3 { i32::from(index >= 3) + i32::from(index >= 10) } else { 0 };
            if index > 0 && -self.best(&next, depth - 1 - less, -alpha - 1, -alpha) <= alpha {
                continue;
            }
            let score = -self.best(&next, depth - 1, -beta, -alpha);
            if score > alpha {
                (alpha, best) = (score, Some(legal));
                self.extend_line(node.ply, legal);
            }
            if alpha >= beta {
                self.note_refutation(node, legal, depth);
                break;
            }
        }
        // A mate's score depends on the ply, so only its move is kept.
        let depth = if alpha.abs() > MATES { 0 } else { depth };
        let (least, most) =
            (if best.is_some() { alpha } else { -MATE }, if alpha < beta { alpha } else { MATE });
        self.table.put(Entry { hash: node.hash, depth, least, most, best: best.or(first) });
        alpha
    }

    /// Quiescence: a side that is not in check may capture, promote, or leave things as they are.
    fn after_captures(&mut self, position: &Chess, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let (is_check, is_cut_short) = (position.is_check(), self.is_spent() || ply >= MOST_PLIES);
        let standing = if is_check && !is_cut_short { -MATE } else { evaluate(position) };
        alpha = alpha.max(standing);
        if alpha >= beta {
            return alpha;
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return ending_score(position, ply);
        }
        moves.retain(|&mut legal| {
            let may_matter = legal.is_promotion()
                || legal.capture().is_some_and(|taken| standing + worth(taken) + 2 * QUIET_GAIN > alpha);
            !is_cut_short && (is_check || may_matter && !loses_material(position, legal))
        });
        moves.sort_unstable_by_key(|legal| (Reverse(legal.capture()), legal.role()));
        for legal in moves {
            alpha = alpha.max(-self.after_captures(&played(position, legal), ply + 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    /// The likeliest to be best come first.
    fn ordered(&self, node: &Node, first: Option<Move>) -> MoveList {
        let mut moves = node.position.legal_moves();
        moves.sort_by_cached_key(|&legal| {
            let won = legal.capture().map_or(0, worth) + legal.promotion().map_or(0, worth);
            Reverse(match legal {
                _ if Some(legal) == first => (3, 0),
                _ if won > 0 && !loses_material(&node.position, legal) => (2, 10 * won - legal.role() as i32),
                _ if won > 0 || Some(legal) == self.refutations[node.ply] => (1, -won),
                _ => (0, self.successes[piece_index(node, legal)][legal.to() as usize]),
            })
        });
        moves
    }

    fn extend_line(&mut self, ply: usize, legal: Move) {
        let (ours, later) = self.lines.split_at_mut(ply + 1);
        ours[ply].clear();
        ours[ply].push(legal);
        ours[ply].extend(&later[0]);
    }

    fn note_refutation(&mut self, node: &Node, legal: Move, depth: i32) {
        if is_quiet(legal) {
            self.refutations[node.ply] = Some(legal);
            self.successes[piece_index(node, legal)][legal.to() as usize] += depth * depth;
        }
    }
}

fn piece_index(node: &Node, legal: Move) -> usize {
    2 * (legal.role() as usize - 1) + node.position.turn() as usize
}
