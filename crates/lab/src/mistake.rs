//! The classic mistakes, and pairs that expose them.

use super::cost;
use super::trace::{Finder, Trace};
use rules::board::{Board, Cell, Move};
use rules::path::scan;
use serde::{Deserialize, Serialize};

/// The search for a pair ends after this much work, so that even a huge board answers at once.
const SEARCH_BUDGET: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// Paths may not leave the board.
    NoRing,
    /// The scan tries only the corridors that lie between the two tiles.
    BetweenOnly,
    /// BFS marks cells as visited, not states.
    VisitPerCell,
    /// DFS leaves a cell marked when it backs out of it.
    MarkNotUndone,
    /// The first step counts as a turn.
    FirstStepTurn,
    /// A plain queue is trusted to reach the goal with the fewest turns.
    FifoOrder,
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
    pub const ALL: [Self; 6] = [
        Self::NoRing,
        Self::BetweenOnly,
        Self::VisitPerCell,
        Self::MarkNotUndone,
        Self::FirstStepTurn,
        Self::FifoOrder,
    ];

    /// The finders that can make this mistake. It is best shown in the first.
    pub fn finders(self) -> &'static [Finder] {
        match self {
            Self::NoRing => &Finder::ALL,
            Self::BetweenOnly => &[Finder::Scan],
            Self::VisitPerCell => &[Finder::Bfs],
            Self::MarkNotUndone => &[Finder::Dfs],
            Self::FirstStepTurn => &[Finder::Bfs, Finder::Dfs, Finder::ZeroOne],
            Self::FifoOrder => &[Finder::ZeroOne],
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::NoRing => "no outer ring",
            Self::BetweenOnly => "corridors only between the tiles",
            Self::VisitPerCell => "visited marked per cell",
            Self::MarkNotUndone => "a visited mark that is not undone",
            Self::FirstStepTurn => "a turn counted at the first step",
            Self::FifoOrder => "queue order trusted to give the fewest turns",
        }
    }

    /// A search with this mistake alone.
    pub fn trace(self, board: &Board, ends: [Cell; 2]) -> Trace {
        Trace::record(board, ends, self.finders()[0], &[self])
    }

    pub fn harm(self, board: &Board, ends: [Cell; 2]) -> Harm {
        harm_of(board, &self.trace(board, ends))
    }

    /// A legal move that this mistake misses, or failing that, one that it joins by a worse path.
    pub fn exposed_on(self, board: &Board) -> Option<[Cell; 2]> {
        let (mut worse, mut work) = (None, 0);
        // Which route reaches a cell first depends on the end that a search starts from.
        for ends in board.moves().into_iter().flat_map(|Move { a, b }| [[a, b], [b, a]]) {
            let trace = self.trace(board, ends);
            match harm_of(board, &trace) {
                Harm::MissedPath => return Some(ends),
                Harm::WorsePath => worse = worse.or(Some(ends)),
                Harm::None => {}
            }
            work += board.area_with_ring() + trace.steps.len();
            if work > SEARCH_BUDGET {
                break;
            }
        }
        worse
    }

    /// A small board on which this mistake goes wrong, under the classic rule.
    pub fn example(self) -> (Board, [Cell; 2]) {
        let (text, ends) = match self {
            Self::NoRing => ("21341\n5...5\n23646", [(0, 1), (0, 4)]),
            Self::BetweenOnly => ("23432\n5...5\n61716\n8478.", [(2, 1), (2, 3)]),
            Self::VisitPerCell => ("23456\n7.184\n3..52\n6.789\n9..1.", [(1, 2), (4, 3)]),
            Self::MarkNotUndone => ("73.17\n8..22\n71.85\n2876.", [(2, 1), (0, 3)]),
            Self::FirstStepTurn => ("23432\n51..5\n687.6\n847.1\n.2323", [(1, 1), (3, 4)]),
            Self::FifoOrder => ("27347\n78.15\n31..7\n46525", [(2, 1), (1, 3)]),
        };
        let board = readers::board::read(text, &Default::default()).expect("the examples are boards").board;
        (board, ends.map(|(row, col)| Cell::new(row, col)))
    }
}

/// How the path of a search compares with the best. A search that was stopped is not judged.
pub fn harm_of(board: &Board, trace: &Trace) -> Harm {
    match (scan::find(board, trace.ends[0], trace.ends[1], &mut ()), &trace.path) {
        _ if trace.was_stopped => Harm::None,
        (Some(_), None) => Harm::MissedPath,
        (Some(right), Some(found)) if cost(found) > cost(&right) => Harm::WorsePath,
        _ => Harm::None,
    }
}
