//! A first board, the turns taken from it, and a cursor.
//!
//! Position `n` is the board after `n` turns. Turns hold changes, not boards, so a long game on a
//! large board stays small.

use crate::board::Board;
use crate::rules::Match;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    pub before: Board,
    pub after: Board,
}

/// What one undo takes back: a match, a shuffle, or a match and the shuffle that it caused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub matched: Option<Match>,
    pub shuffle: Option<Box<Shuffle>>,
    /// The game clock when it was taken.
    pub at_ms: u32,
    pub points: u32,
}

impl Turn {
    fn redo(&self, board: &mut Board) {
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    turns: Vec<Turn>,
    cursor: usize,
    board: Board,
    score: u32,
    matches: u32,
}

impl History {
    /// `score` is zero, except in a game whose oldest turns were dropped from its save.
    pub fn new(board: Board, score: u32) -> Self {
        Self { turns: Vec::new(), cursor: 0, board, score, matches: 0 }
    }

    /// Every turn, those that can be redone included.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The turns that led to the present position.
    pub fn past(&self) -> &[Turn] {
        &self.turns[..self.cursor]
    }

    /// The game clock when the present position was reached.
    pub fn reached_ms(&self) -> u32 {
        self.past().last().map_or(0, |turn| turn.at_ms)
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn matches(&self) -> u32 {
        self.matches
    }

    /// The board at the present position or an earlier one.
    pub fn board_at(&self, position: usize) -> Board {
        let mut board = self.board.clone();
        self.past()[position..].iter().rev().for_each(|turn| turn.undo(&mut board));
        board
    }

    pub fn score_at(&self, position: usize) -> u32 {
        self.score - self.past()[position..].iter().map(|turn| turn.points).sum::<u32>()
    }

    /// Takes a new turn, in place of any that could be redone.
    pub fn push(&mut self, turn: Turn) {
        self.turns.truncate(self.cursor);
        self.turns.push(turn);
        self.redo();
    }

    pub fn undo(&mut self) -> Option<&Turn> {
        self.cursor = self.cursor.checked_sub(1)?;
        let turn = &self.turns[self.cursor];
        turn.undo(&mut self.board);
        self.score -= turn.points;
        self.matches -= u32::from(turn.matched.is_some());
        Some(turn)
    }

    pub fn redo(&mut self) -> Option<&Turn> {
        let turn = self.turns.get(self.cursor)?;
        self.cursor += 1;
        turn.redo(&mut self.board);
        self.score += turn.points;
        self.matches += u32::from(turn.matched.is_some());
        Some(turn)
    }

    pub fn seek(&mut self, position: usize) {
        while self.cursor > position && self.undo().is_some() {}
        while self.cursor < position && self.redo().is_some() {}
    }
}
