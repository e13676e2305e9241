//! Straight rays cast outward from one tile, a turn at a time. They tell the dealer which tiles one
//! can reach, and tell the player why a twin is out of reach.

use super::{MAX_TURNS, Path};
use crate::board::{Board, Cell, Direction, EMPTY};

/// Why two tiles do not connect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The route with the fewest turns, which has three or more.
    TooManyTurns(Path),
    /// No route at all: `walls` close `tile` in.
    BoxedIn { tile: Cell, walls: Vec<Cell> },
}

/// For each cell (ring included) that a ray reached, the cell that the ray was cast from.
struct Rays<'a> {
    board: &'a Board,
    cast_from: Vec<Option<Cell>>,
    touched_ring: bool,
}

impl<'a> Rays<'a> {
    fn cast(board: &'a Board, start: Cell, max_turns: usize) -> Self {
        let mut rays = Self { board, cast_from: vec![None; board.area_with_ring()], touched_ring: false };
        // Each stretch of a row or column is swept once, which keeps the work linear in the area.
        let mut swept = vec![[false; 2]; board.area_with_ring()];
        let mut frontier = vec![start];
        for _ in 0..=max_turns {
            let mut reached = Vec::new();
            for &origin in &frontier {
                for direction in Direction::ALL {
                    let axis = direction as usize % 2;
                    if swept[board.index_with_ring(origin)][axis] {
                        continue;
                    }
                    let mut cell = origin.step(direction);
                    while board.contains_with_ring(cell) && cell != start {
                        let index = board.index_with_ring(cell);
                        let is_new = rays.cast_from[index].is_none();
                        rays.cast_from[index].get_or_insert(origin);
                        if board.kind(cell) != EMPTY {
                            break;
                        }
                        swept[index][axis] = true;
                        rays.touched_ring |= !board.contains(cell);
                        if is_new {
                            reached.push(cell);
                        }
                        cell = cell.step(direction);
                    }
                }
            }
            if reached.is_empty() {
                break;
            }
            frontier = reached;
        }
        rays
    }

    fn source(&self, cell: Cell) -> Option<Cell> {
        self.cast_from[self.board.index_with_ring(cell)]
    }

    fn tiles_hit(&self) -> Vec<Cell> {
        self.board.tiles().filter(|&tile| self.source(tile).is_some()).collect()
    }
}

/// The tiles of any kind that a legal path joins to `from`, in reading order.
pub fn reachable(board: &Board, from: Cell) -> Vec<Cell> {
    Rays::cast(board, from, MAX_TURNS.into()).tiles_hit()
}

/// What keeps two tiles apart. They must have no legal path.
pub fn obstacle(board: &Board, a: Cell, b: Cell) -> Obstacle {
    let from_b = Rays::cast(board, b, board.area_with_ring());
    if from_b.source(a).is_some() {
        let corners: Vec<_> = std::iter::successors(Some(a), |&cell| from_b.source(cell)).collect();
        return Obstacle::TooManyTurns(Path::through(&corners));
    }
    // At most one of the two can reach the ring. If neither does, show the tighter box.
    let from_a = Rays::cast(board, a, board.area_with_ring());
    let (walls_a, walls_b) = (from_a.tiles_hit(), from_b.tiles_hit());
    if (from_a.touched_ring, walls_a.len()) <= (from_b.touched_ring, walls_b.len()) {
        Obstacle::BoxedIn { tile: a, walls: walls_a }
    } else {
        Obstacle::BoxedIn { tile: b, walls: walls_b }
    }
}
