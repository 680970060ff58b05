//! The transposition table: what is known of positions that have been searched.

use shakmaty::{Move, zobrist::Zobrist64};

const MOST_ENTRIES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) hash: Zobrist64,
    pub(crate) depth: i32,
    /// The score lies between these two, inclusive.
    pub(crate) least: i32,
    pub(crate) most: i32,
    pub(crate) best: Option<Move>,
}

/// A new entry replaces whatever has its place.
pub(crate) struct Table(Vec<Option<Entry>>);

impl Table {
    /// Most positions of a search are in quiescence, and are not stored.
    pub(crate) fn for_search_of(nodes: u32) -> Table {
        Table(vec![None; (nodes as usize / 2).next_power_of_two().min(MOST_ENTRIES)])
    }

    pub(crate) fn get(&self, hash: Zobrist64) -> Option<Entry> {
        self.0[self.place(hash)].filter(|entry| entry.hash == hash)
    }

    pub(crate) fn put(&mut self, entry: Entry) {
        let place = self.place(entry.hash);
        self.0[place] = Some(entry);
    }

    #[expect(clippy::cast_possible_truncation, reason = "only the low bits are wanted")]
    fn place(&self, hash: Zobrist64) -> usize {
        hash.0 as usize & (self.0.len() - 1)
    }
}
