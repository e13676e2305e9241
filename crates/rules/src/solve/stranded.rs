//! Under gravity along one axis: proof that some tile can never go, as when stones wall it in or its ice
//! can never thaw. A search would first have to try every order of all the other moves.
//!
//! This is the relaxed game of `jam`, with sliding. A tile may lie anywhere from its cell to where it would
//! be if every tile that may go had gone, and only the cells that are full even then block paths.

use super::{Search, Verdict};
use crate::board::{Board, Cell, Direction, EMPTY, Gravity};
use crate::path::occupancy::Occupancy;
use crate::path::reach::OpenCells;

/// On a larger board the relaxed game would take much of the budget.
const MAX_AREA: usize = 400;

pub struct Stranded {
    board: Board,
    gravity: Gravity,
    /// The board without the tiles that may go, settled.
    emptiest: Board,
    /// For each cell, the cells in which its tile may come to lie, the farthest last.
    courses: Vec<Vec<Cell>>,
    may_go: Vec<bool>,
    /// The other tiles, to be tried in turn.
    waiting: Vec<Cell>,
    failures_in_a_row: usize,
}

impl Stranded {
    /// There is none for a large board, or for one with tiles in mid-air.
    pub fn new(board: &Board, gravity: Gravity) -> Option<Self> {
        let mut emptiest = board.clone();
        gravity.settle(&mut emptiest, &mut |_| {});
        (board.area() <= MAX_AREA && emptiest == *board).then(|| Self {
            board: board.clone(),
            gravity,
            emptiest,
            courses: (0..board.area()).map(|index| vec![board.cell(index)]).collect(),
            may_go: vec![false; board.area()],
            waiting: board.tiles().collect(),
            failures_in_a_row: 0,
        })
    }

    fn course(&self, tile: Cell) -> &[Cell] {
        &self.courses[self.board.index(tile)]
    }

    /// Whether a tile has no ice, or may come to lie beside one that may go.
    fn may_thaw(&self, tile: Cell) -> bool {
        let touches = |cell: &Cell| self.course(tile).iter().any(|own| own.distance(*cell) == 1);
        let thaws =
            |other: Cell| self.may_go[self.board.index(other)] && self.course(other).iter().any(touches);
        !self.board.has_ice(tile) || self.board.tiles().any(thaws)
    }

    fn may_match(&self, tile: Cell, work: &mut u64) -> bool {
        let open_cells = OpenCells::new(&Occupancy::new(&self.emptiest));
        let is_twin = |&other: &Cell| other != tile && self.board.kind(other) == self.board.kind(tile);
        let twins: Vec<Cell> =
            self.board.tiles().filter(is_twin).filter(|&twin| self.may_thaw(twin)).collect();
        self.may_thaw(tile)
            && self.course(tile).iter().any(|&cell| {
                let reached = open_cells.reach(cell, self.board.path_rule().turns, work);
                twins.iter().any(|&twin| self.course(twin).iter().any(|&cell| reached.contains(cell)))
            })
    }

    /// Notes that a tile may go, and so that each tile behind it may slide one cell farther.
    fn let_go(&mut self, tile: Cell) {
        self.may_go[self.board.index(tile)] = true;
        self.emptiest.set(end_of(self.course(tile)), EMPTY);
        self.gravity.settle(&mut self.emptiest, &mut |_| {});
        let [rows, cols] = self.gravity.upstream(&self.board, tile);
        let (upstream, place, sides) = match (rows, cols) {
            (Some(rows), _) => (rows, tile.row, [Direction::Up, Direction::Down]),
            (_, Some(cols)) => (cols, tile.col, [Direction::Left, Direction::Right]),
            (None, None) => return,
        };
        let back = sides[usize::from(upstream.start > place as usize)];
        let mut behind = tile;
        for _ in upstream {
            behind = behind.step(back);
            if self.board.tile(behind).is_none() {
                break;
            }
            let course = &mut self.courses[self.board.index(behind)];
            course.push(end_of(course).step(back.opposite()));
        }
    }
}

fn end_of(course: &[Cell]) -> Cell {
    course[course.len() - 1]
}

impl Search for Stranded {
    /// Tries one tile. The verdict is unknown if every tile may go.
    fn step(&mut self, work: &mut u64) -> Option<Verdict> {
        *work += 2 * self.board.area() as u64;
        let tile = self.waiting.remove(0);
        if self.may_match(tile, work) {
            self.let_go(tile);
            self.failures_in_a_row = 0;
        } else {
            self.waiting.push(tile);
            self.failures_in_a_row += 1;
        }
        match self.waiting.len() {
            0 => Some(Verdict::Unknown),
            waiting => (self.failures_in_a_row == waiting).then_some(Verdict::Unwinnable),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::PathRule;
    use crate::deal::{Deal, Random, Scatter};

    fn is_refuted(board: &Board, gravity: Gravity) -> bool {
        let mut stranded = Stranded::new(board, gravity).unwrap();
        std::iter::repeat_with(|| stranded.step(&mut 0)).flatten().next() == Some(Verdict::Unwinnable)
    }

    #[test]
    fn ice_that_no_match_can_reach_is_a_loss() {
        let mut board = Board::from_rows(&[[1, 0, 2], [1, 0, 2]]).unwrap();
        board.set_ice(Cell::new(1, 0), true);
        assert!(is_refuted(&board, Gravity::Down));
    }

    #[test]
    fn never_refutes_a_position_of_a_known_win() {
        let (random, mut checked) = (&mut Random::new(b"stranded"), 0);
        for gravity in Gravity::all().filter(|gravity| !matches!(gravity, Gravity::Inward | Gravity::Outward))
        {
            for seed in 0..60 {
                let mut shape = Board::filled(6, 5, 1).unwrap();
                shape.set_path_rule(PathRule {
                    ring: seed % 3 > 0,
                    turns: [Some(1), Some(2), None][random.below(3)],
                });
                let scatter = Scatter { stones: 2 * random.below(3), ice: random.below(7) };
                let dealt = Deal::scattered(&shape, scatter, 13, gravity, &seed.to_string());
                let Ok(Deal { mut board, solution }) = dealt else { continue };
                for pair in solution {
                    assert!(!is_refuted(&board, gravity), "{gravity:?} {board:?}");
                    board.play(pair, gravity).unwrap();
                    checked += 1;
                }
            }
        }
        assert!(checked > 5000, "only {checked} positions");
    }
}
