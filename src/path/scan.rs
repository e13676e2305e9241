//! The direct scan: a straight line, then one corner, then two corners.

use super::{Mistakes, Observer, Path};
use crate::board::{Board, Cell, EMPTY};

/// One candidate route: from the first tile through both `corners` to the second tile.
/// With fewer than two turns, the spare corners repeat a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub turns: u8,
    pub corners: [Cell; 2],
    /// The first tile in the way, if any.
    pub blocker: Option<Cell>,
    /// How many cells were looked at.
    pub looked_at: u32,
}

/// The path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(
    board: &Board,
    a: Cell,
    b: Cell,
    mistakes: Mistakes,
    observer: &mut impl Observer<Step>,
) -> Option<Path> {
    let mut attempt = |turns, corners: [Cell; 2]| {
        let points = [a, corners[0], corners[1], b];
        let (blocker, looked_at) = first_blocker(board, points);
        observer.see(Step { turns, corners, blocker, looked_at });
        blocker.is_none().then(|| Path::through(&points))
    };

    let straight_or_cornered = if a.row == b.row || a.col == b.col {
        attempt(0, [a, a])
    } else {
        attempt(1, [Cell::new(a.row, b.col); 2]).or_else(|| attempt(1, [Cell::new(b.row, a.col); 2]))
    };
    if straight_or_cornered.is_some() {
        return straight_or_cornered;
    }

    // The middle leg of a two-corner path runs along a corridor: a row or column of neither tile.
    let corridors = |from: i32, to: i32, count: usize| {
        let ring = i32::from(!mistakes.no_ring);
        let lines =
            if mistakes.between_only { from.min(to)..from.max(to) } else { -ring..count as i32 + ring };
        lines.filter(move |&line| line != from && line != to)
    };
    let along_rows = corridors(a.row, b.row, board.rows())
        .filter(|_| a.col != b.col)
        .map(|row| [Cell::new(row, a.col), Cell::new(row, b.col)]);
    let along_columns = corridors(a.col, b.col, board.cols())
        .filter(|_| a.row != b.row)
        .map(|col| [Cell::new(a.row, col), Cell::new(b.row, col)]);
    along_rows.chain(along_columns).filter_map(|corners| attempt(2, corners)).min_by_key(Path::length)
}

/// Walks the legs, and gives the first tile between the two ends and the number of cells looked at.
fn first_blocker(board: &Board, points: [Cell; 4]) -> (Option<Cell>, u32) {
    let [mut cell, .., goal] = points;
    let mut looked_at = 0;
    for target in points {
        while cell != target {
            cell.row += (target.row - cell.row).signum();
            cell.col += (target.col - cell.col).signum();
            looked_at += 1;
            if cell != goal && board.kind(cell) != EMPTY {
                return (Some(cell), looked_at);
            }
        }
    }
    (None, looked_at)
}
