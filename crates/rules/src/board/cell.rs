//! Places on the board, and steps between them.

/// A place, zero-based over the visible board. The empty ring is at `-1`, `rows` and `cols`.
///
/// Cells compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from the top.
    pub row: i32,
    /// Counted from the left.
    pub col: i32,
}

impl Cell {
    /// The cell `[row, col]`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[doc(hidden)]
    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.row - 1, self.col),
            Direction::Right => Self::new(self.row, self.col + 1),
            Direction::Down => Self::new(self.row + 1, self.col),
            Direction::Left => Self::new(self.row, self.col - 1),
        }
    }

    /// One step nearer to `target`, which should share its row or column.
    #[doc(hidden)]
    pub fn toward(self, target: Self) -> Self {
        Self::new(self.row + (target.row - self.row).signum(), self.col + (target.col - self.col).signum())
    }

    #[doc(hidden)]
    pub fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// Two cells to match, whichever is picked first. The order of picking belongs to a [`Path`](crate::Path).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The earlier cell in reading order, in every move that this crate gives.
    pub a: Cell,
    /// The other cell.
    pub b: Cell,
}

impl Move {
    /// The move on these two cells, the earlier in reading order first.
    pub fn new(a: Cell, b: Cell) -> Self {
        Self { a: a.min(b), b: a.max(b) }
    }
}
