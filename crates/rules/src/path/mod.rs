//! Finding paths: finders to learn from, and a bit-mask generator of all moves.

pub mod bfs;
pub mod dfs;
pub mod masks;
pub mod obstacle;
pub mod occupancy;
pub mod rays;
pub mod reach;
pub mod report;
pub mod scan;
pub mod state;
pub mod zero_one;

use crate::board::Cell;

/// A route between two tiles, as its two ends and its corners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    points: Vec<Cell>,
}

impl Path {
    /// The path along these cells, keeping only the ends and the corners.
    #[doc(hidden)]
    pub fn through(cells: &[Cell]) -> Self {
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
    #[doc(hidden)]
    pub fn ends(&self) -> [Cell; 2] {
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

    /// Whether a finder that could go on for ever should stop now.
    fn has_seen_enough(&mut self) -> bool {
        false
    }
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
