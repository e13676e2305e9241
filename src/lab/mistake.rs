//! The three classic mistakes, and pairs that expose them.

use super::cost;
use super::trace::{Finder, Trace};
use crate::board::{Board, Cell, Move};
use crate::path::Mistakes;

/// The area times the pairs tried stays below this, so that even a huge board answers at once.
const SEARCH_BUDGET: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoRing,
    BetweenOnly,
    VisitPerCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    None,
    /// A path is found, but not the best.
    WorsePath,
    /// No path is found, though there is one.
    MissedPath,
}

impl Mistake {
    pub const ALL: [Self; 3] = [Self::NoRing, Self::BetweenOnly, Self::VisitPerCell];

    pub fn alone(self) -> Mistakes {
        Mistakes {
            no_ring: self == Self::NoRing,
            between_only: self == Self::BetweenOnly,
            visit_per_cell: self == Self::VisitPerCell,
        }
    }

    /// A finder that can make this mistake.
    pub fn finder(self) -> Finder {
        if self == Self::VisitPerCell { Finder::Bfs } else { Finder::Scan }
    }

    pub fn harm(self, board: &Board, pair: Move) -> Harm {
        let Some(right) = Trace::record(board, pair, Finder::Scan, Mistakes::default()).path else {
            return Harm::None;
        };
        match Trace::record(board, pair, self.finder(), self.alone()).path {
            None => Harm::MissedPath,
            Some(found) if cost(&found) > cost(&right) => Harm::WorsePath,
            Some(_) => Harm::None,
        }
    }

    /// A legal move that this mistake misses, or failing that, one that it joins by a worse path.
    pub fn exposed_on(self, board: &Board) -> Option<Move> {
        let mut worse = None;
        for &Move { a, b } in board.moves().iter().take(SEARCH_BUDGET / board.area_with_ring()) {
            // Which route reaches a cell first depends on the end that BFS starts from.
            for pair in [Move { a, b }, Move { a: b, b: a }] {
                match self.harm(board, pair) {
                    Harm::MissedPath => return Some(pair),
                    Harm::WorsePath => worse = worse.or(Some(pair)),
                    Harm::None => {}
                }
            }
        }
        worse
    }

    /// A small board on which this mistake misses the pair.
    pub fn example(self) -> (Board, Move) {
        let (text, [a, b]) = match self {
            Self::NoRing => ("21341\n5...5\n23646", [(0, 1), (0, 4)]),
            Self::BetweenOnly => ("23432\n5...5\n61716\n8478.", [(2, 1), (2, 3)]),
            Self::VisitPerCell => ("23456\n7.184\n3..52\n6.789\n9..1.", [(1, 2), (4, 3)]),
        };
        let board = text.parse().unwrap_or_else(|_| unreachable!());
        (board, Move { a: Cell::new(a.0, a.1), b: Cell::new(b.0, b.1) })
    }
}
