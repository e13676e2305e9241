//! Why two twins do not connect.

use super::occupancy::Occupancy;
use super::reach::OpenCells;
use super::{Path, rays};
use crate::board::{Board, Cell, PathRule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The route with the fewest turns, which has more than the board allows.
    TooManyTurns(Path),
    /// No route at all: `walls`, which are tiles and stones, close `tile` in.
    BoxedIn { tile: Cell, walls: Vec<Cell> },
}

/// What keeps two tiles apart. They must have no legal path.
pub fn find(board: &Board, a: Cell, b: Cell) -> Obstacle {
    let mut unlimited = board.clone();
    unlimited.set_path_rule(PathRule { turns: None, ..board.path_rule() });
    if let Some(path) = rays::find(&unlimited, a, b, &mut |_| {}) {
        return Obstacle::TooManyTurns(path);
    }
    let open_cells = OpenCells::new(&Occupancy::new(board));
    let [box_a, box_b] = [a, b].map(|tile| {
        let reached = open_cells.reach(tile, None, &mut 0);
        let is_wall = |&cell: &Cell| cell != tile && reached.contains(cell) && !board.is_passable(cell);
        let walls: Vec<Cell> = (0..board.area()).map(|index| board.cell(index)).filter(is_wall).collect();
        let reaches_ring = reached.contains(Cell::new(-1, -1));
        ((reaches_ring, walls.len()), Obstacle::BoxedIn { tile, walls })
    });
    // At most one of the two can reach the ring. If neither does, show the tighter box.
    if box_a.0 <= box_b.0 { box_a.1 } else { box_b.1 }
}
