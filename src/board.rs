//! The public board. It wraps that of the rules, whose many other methods are no part of the promised interface.

use crate::{Cell, Error, Gravity, Move, Path, Verdict};
use readers::board::{self as text, Notation};
use std::fmt;

/// A grid of 1 to 50 rows and columns. A cell holds `0` for empty, or a kind from 1 to 99.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) rules::board::Board);

impl Board {
    /// A board from its rows, taken as it stands.
    ///
    /// ```
    /// let board = lianliankan::Board::from_rows(&[[1, 2], [0, 1]])?;
    /// assert_eq!(board.remaining(), 3);
    /// # Ok::<(), lianliankan::Error>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        rules::board::Board::from_rows(rows).map(Self)
    }

    /// Reads a board as people write one: rows of numbers, letters or other symbols, CSV, or an array from a program.
    ///
    /// `0`, `.`, `-1`, `_`, `-` and an empty spreadsheet cell are empty, and `*` is a stone.
    /// Text with both `-1` and `0` is refused unless `minus_one_is_empty` is set, which raises every number by one.
    /// [`str::parse`] reads with it unset. An error gives the line and column.
    ///
    /// ```
    /// use lianliankan::Board;
    ///
    /// let board: Board = "AB\n.A".parse()?;
    /// assert_eq!(board.to_rows(), [[1, 2], [0, 1]]);
    /// assert_eq!(Board::from_text("{{0, 1}, {-1, 0}}", true)?, board);
    /// # Ok::<(), lianliankan::Error>(())
    /// ```
    pub fn from_text(text: &str, minus_one_is_empty: bool) -> Result<Self, Error> {
        text::read(text, &Notation { minus_one_is_empty, ..Notation::default() }).map(|read| Self(read.board))
    }

    /// Like [`from_text`](Self::from_text), for a file in UTF-8, UTF-16 with a byte-order mark, or GBK.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_bytes(bytes: &[u8], minus_one_is_empty: bool) -> Result<Self, Error> {
        Self::from_text(&readers::encoding::decode(bytes)?, minus_one_is_empty)
    }

    /// The rows of numbers that [`from_rows`](Self::from_rows) reads.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        self.0.to_rows()
    }

    /// How many rows, without the ring.
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    /// How many columns, without the ring.
    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    /// The kind in a cell: `0` if it is empty or off the board.
    pub fn kind(&self, cell: Cell) -> u8 {
        self.0.kind(cell)
    }

    /// How many tiles are left.
    pub fn remaining(&self) -> usize {
        self.0.remaining()
    }

    /// The path that joins two equal tiles, with the fewest turns and then the least length.
    /// There is none if they differ, or if every route needs more than two turns.
    ///
    /// ```
    /// use lianliankan::{Board, Cell};
    ///
    /// let board = Board::from_rows(&[[1, 2, 1]])?;
    /// let path = board.path(Cell::new(0, 0), Cell::new(0, 2)).unwrap();
    /// assert_eq!((path.turns(), path.length()), (2, 4));
    /// # Ok::<(), lianliankan::Error>(())
    /// ```
    pub fn path(&self, a: Cell, b: Cell) -> Option<Path> {
        self.0.path(a, b)
    }

    /// Every legal move, in reading order.
    pub fn moves(&self) -> Vec<Move> {
        self.0.moves()
    }

    /// Removes a pair, lets gravity act, and gives the path from `a` to `b`. An illegal move changes nothing.
    pub fn play(&mut self, pair: Move, gravity: Gravity) -> Result<Path, Error> {
        self.0.play(pair, gravity)
    }
}

impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_text(text, false)
    }
}

/// Rows of numbers, one a line, that read back as the same board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::write::rows(&self.0))
    }
}

/// Searches for a way to clear the board. The answer is the same on every platform.
///
/// `nodes` limits the work. A node is about the work of looking at one position of a preset's size, so
/// a position of a larger board counts as several. Memory is bounded whatever the budget,
/// so under gravity a loss with too many positions to hold stays [`Verdict::Unknown`].
///
/// ```
/// use lianliankan::{Board, DEFAULT_NODES, Gravity, Verdict, solve};
///
/// let crossed = Board::from_rows(&[[1, 2], [2, 1]])?;
/// assert_eq!(solve(&crossed, Gravity::None, DEFAULT_NODES), Verdict::Unwinnable);
/// # Ok::<(), lianliankan::Error>(())
/// ```
pub fn solve(board: &Board, gravity: Gravity, nodes: u32) -> Verdict {
    rules::solve::solve(&board.0, gravity, nodes)
}
