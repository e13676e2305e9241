//! The log of a game: a first board, what was done to it and when, and how much of that stands.
//! Undo, saves, replays and ghosts all read it.
//!
//! Position `n` is the board after `n` entries. Entries hold changes, not boards, so a long game on a
//! large board stays small.

use super::totals::Totals;
use rules::board::Board;
use rules::{Item, Match};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    pub before: Board,
    pub after: Board,
}

/// What one undo takes back: a match, a shuffle, a match and the shuffle that it caused, or an item.
///
/// It holds what an action came to, not the action, so that an old log depends on no dealer and on no
/// formula for points.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The time played when it was done.
    pub at_ms: u32,
    pub matched: Option<Match>,
    pub shuffle: Option<Box<Shuffle>>,
    pub points: u32,
    pub spent: Option<Item>,
    pub earned: Option<Item>,
}

impl Entry {
    pub(crate) fn redo(&self, board: &mut Board) {
        match (&self.shuffle, &self.matched) {
            (Some(shuffle), _) => board.clone_from(&shuffle.after),
            (None, Some(matched)) => matched.redo(board),
            (None, None) => {}
        }
    }

    fn undo(&self, board: &mut Board) {
        if let Some(shuffle) = &self.shuffle {
            board.clone_from(&shuffle.before);
        }
        if let Some(matched) = &self.matched {
            matched.undo(board);
        }
    }

    /// The totals once this entry is added to them.
    pub fn added_to(&self, mut totals: Totals) -> Totals {
        if let Some(matched) = &self.matched {
            totals.add_match(matched, self.points, self.at_ms);
        } else if self.spent.is_none() {
            // A shuffle ends a combo, unless it is an item.
            totals.combo = 0;
        }
        if let Some(item) = self.spent {
            totals.spend(item, self.at_ms);
        }
        if let Some(item) = self.earned {
            totals.earn(item);
        }
        totals
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    entries: Vec<Entry>,
    /// At each position, so one more than the entries.
    totals: Vec<Totals>,
    position: usize,
    board: Board,
}

impl Log {
    /// `totals` are zero, except in a game whose oldest entries were dropped from its save.
    pub fn new(board: Board, totals: Totals) -> Self {
        Self { entries: Vec::new(), totals: vec![totals], position: 0, board }
    }

    /// Every entry, those that can be redone included.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries that led to the present position.
    pub fn past(&self) -> &[Entry] {
        &self.entries[..self.position]
    }

    /// The time played when the present position was reached.
    pub fn reached_ms(&self) -> u32 {
        self.past().last().map_or(0, |entry| entry.at_ms)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board at the present position or an earlier one.
    pub fn board_at(&self, position: usize) -> Board {
        let mut board = self.board.clone();
        self.past()[position..].iter().rev().for_each(|entry| entry.undo(&mut board));
        board
    }

    pub fn totals(&self) -> &Totals {
        self.totals_at(self.position)
    }

    pub fn totals_at(&self, position: usize) -> &Totals {
        &self.totals[position]
    }

    /// Drops the entries that could be redone.
    pub fn forget_future(&mut self) {
        self.entries.truncate(self.position);
        self.totals.truncate(self.position + 1);
    }

    /// Adds an entry, in place of any that could be redone.
    pub fn push(&mut self, entry: Entry) {
        self.forget_future();
        self.totals.push(entry.added_to(*self.totals()));
        self.entries.push(entry);
        self.seek(self.position + 1);
    }

    /// The position must be one of the log's.
    pub fn seek(&mut self, position: usize) {
        while self.position > position {
            self.position -= 1;
            self.entries[self.position].undo(&mut self.board);
        }
        while self.position < position {
            self.entries[self.position].redo(&mut self.board);
            self.position += 1;
        }
    }
}
