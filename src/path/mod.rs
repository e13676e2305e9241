//! Finding paths: two finders to learn from, and a bit-mask generator of all moves.

pub mod bfs;
pub mod detour;
pub mod masks;
pub mod occupancy;
pub mod reach;
pub mod route;
pub mod scan;

use crate::board::{Board, Cell};

pub const MAX_TURNS: u8 = 2;

/// The legal path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(board: &Board, a: Cell, b: Cell) -> Option<Path> {
    if board.allows_turns(3) {
        route::find(board, a, b, board.path_rule().turns)
    } else {
        scan::find(board, a, b, Mistakes::default(), &mut ())
    }
}

/// A route between two tiles, as its two ends and its corners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    points: Vec<Cell>,
}

impl Path {
    /// The path along these cells, keeping only the ends and the corners.
    pub(crate) fn through(cells: &[Cell]) -> Self {
        let mut points: Vec<Cell> = Vec::with_capacity(4);
        for &cell in cells {
            match points[..] {
                [.., last] if last == cell => continue,
                [.., before, last]
                    if (before.row == last.row && last.row == cell.row)
                        || (before.col == last.col && last.col == cell.col) =>
                {
                    points.pop();
                }
                _ => {}
            }
            points.push(cell);
        }
        Self { points }
    }

    /// The first tile, each corner, and the second tile.
    pub fn points(&self) -> &[Cell] {
        &self.points
    }

    /// The tile it starts from, and the tile it leads to.
    pub(crate) fn ends(&self) -> [Cell; 2] {
        [self.points[0], self.points[self.points.len() - 1]]
    }

    /// How many corners it has.
    pub fn turns(&self) -> usize {
        self.points.len().saturating_sub(2)
    }

    /// How many steps it takes from cell to cell.
    pub fn length(&self) -> u32 {
        self.points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }
}

/// Watches a finder work. Normal play passes `()`, which compiles to nothing.
pub trait Observer<Step> {
    fn see(&mut self, step: Step);
}

impl<Step> Observer<Step> for () {
    #[inline(always)]
    fn see(&mut self, _: Step) {}
}

impl<Step> Observer<Step> for Vec<Step> {
    fn see(&mut self, step: Step) {
        self.push(step);
    }
}

/// Classic bugs that the lab can switch on in the real finders. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// Paths may not leave the board.
    pub no_ring: bool,
    /// The scan tries only the corridors that lie between the two tiles.
    pub between_only: bool,
    /// BFS marks cells as visited, not (cell, direction, turns) states.
    pub visit_per_cell: bool,
}
