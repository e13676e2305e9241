//! The direct scan: a straight line, then one corner, then two corners.
//!
//! Routes with more corners are too many to list. Where the rule allows them, [`rays`] takes over.

use super::{Observer, Path, rays};
use crate::board::{Board, Cell};

/// One candidate route: from the first tile through both `corners` to the second tile.
/// With fewer than two turns, the spare corners repeat a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub turns: usize,
    pub corners: [Cell; 2],
    /// The first tile or stone in the way, if any.
    pub blocker: Option<Cell>,
    /// How many cells were looked at.
    pub looked_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Route(Route),
    Ray(rays::Ray),
}

impl Step {
    pub fn name(self) -> &'static str {
        match self {
            Self::Route(Route { turns: 0, .. }) => "straight",
            Self::Route(Route { turns: 1, .. }) => "corner",
            Self::Route(Route { corners: [from, to], .. }) if from.row == to.row => "row_corridor",
            Self::Route(_) => "column_corridor",
            Self::Ray(_) => "ray",
        }
    }
}

/// The path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(board: &Board, a: Cell, b: Cell, observer: &mut impl Observer<Step>) -> Option<Path> {
    let mut attempt = |turns, corners: [Cell; 2]| {
        let points = [a, corners[0], corners[1], b];
        let (blocker, looked_at) = first_blocker(board, points);
        observer.see(Step::Route(Route { turns, corners, blocker, looked_at }));
        blocker.is_none().then(|| Path::through(&points))
    };

    let mut path = if a.row == b.row || a.col == b.col {
        attempt(0, [a, a])
    } else {
        attempt(1, [Cell::new(a.row, b.col); 2]).or_else(|| attempt(1, [Cell::new(b.row, a.col); 2]))
    };
    if path.is_none() && board.allows_turns(2) {
        path = corridors(board, a, b).filter_map(|corners| attempt(2, corners)).min_by_key(Path::length);
    }
    if path.is_none() && board.allows_turns(3) {
        path = rays::find(board, a, b, &mut |ray| observer.see(Step::Ray(ray)));
    }
    path
}

/// The corners of every route with two. Its middle leg runs along a corridor: a row or column of neither
/// tile, which may lie beyond both of them, or on the ring.
fn corridors(board: &Board, a: Cell, b: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let along_rows = (-1..=board.rows() as i32)
        .filter(move |&row| a.col != b.col && row != a.row && row != b.row)
        .map(move |row| [Cell::new(row, a.col), Cell::new(row, b.col)]);
    let along_columns = (-1..=board.cols() as i32)
        .filter(move |&col| a.row != b.row && col != a.col && col != b.col)
        .map(move |col| [Cell::new(a.row, col), Cell::new(b.row, col)]);
    along_rows.chain(along_columns).filter(|corners| board.is_in_bounds(corners[0]))
}

/// Walks the legs, and gives the first thing between the two ends and the number of cells looked at.
fn first_blocker(board: &Board, points: [Cell; 4]) -> (Option<Cell>, u32) {
    let [mut cell, .., goal] = points;
    let mut looked_at = 0;
    for target in points {
        while cell != target {
            cell = cell.toward(target);
            looked_at += 1;
            if cell != goal && !board.is_passable(cell) {
                return (Some(cell), looked_at);
            }
        }
    }
    (None, looked_at)
}
