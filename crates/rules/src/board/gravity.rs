//! How tiles slide after a match.

use super::tile::STONE;
use super::{Board, Cell, EMPTY, Move};
use crate::error::{Error, ErrorCode};
use std::ops::Range;

/// Where tiles slide after each match. They keep their order along a line, and the first half of a
/// line of `n` cells is its first `n / 2`, rounded down.
// Saves store the position in this list: add new modes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gravity {
    /// Tiles stay where they are.
    #[default]
    None,
    /// To the bottom.
    Down,
    /// To the top.
    Up,
    /// To the left.
    Left,
    /// To the right.
    Right,
    /// The top half up, the bottom half down.
    SplitVertical,
    /// The left half left, the right half right.
    SplitHorizontal,
    /// The top and bottom halves toward the middle, never across it.
    CenterVertical,
    /// The left and right halves toward the middle, never across it.
    CenterHorizontal,
    /// The left half of the columns down, the others up.
    ShearVertical,
    /// The top half of the rows left, the others right.
    ShearHorizontal,
    /// `SplitVertical`, then `SplitHorizontal`.
    Outward,
    /// `CenterVertical`, then `CenterHorizontal`.
    Inward,
}

/// What happens along one axis.
#[derive(Clone, Copy)]
enum Pull {
    Still,
    ToStart,
    ToEnd,
    Apart,
    Together,
    Shear { first_half_to_end: bool },
}

/// Each mode's name, its pull on columns, and then its pull on rows.
const MODES: [(Gravity, &str, Pull, Pull); 13] = {
    use {Gravity as G, Pull::*};
    [
        (G::None, "none", Still, Still),
        (G::Down, "down", ToEnd, Still),
        (G::Up, "up", ToStart, Still),
        (G::Left, "left", Still, ToStart),
        (G::Right, "right", Still, ToEnd),
        (G::SplitVertical, "split-vertical", Apart, Still),
        (G::SplitHorizontal, "split-horizontal", Still, Apart),
        (G::CenterVertical, "center-vertical", Together, Still),
        (G::CenterHorizontal, "center-horizontal", Still, Together),
        (G::ShearVertical, "shear-vertical", Shear { first_half_to_end: true }, Still),
        (G::ShearHorizontal, "shear-horizontal", Still, Shear { first_half_to_end: false }),
        (G::Outward, "outward", Apart, Apart),
        (G::Inward, "inward", Together, Together),
    ]
};

/// One tile's move along one axis. Slides are listed in an order in which they can be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Places in reading order, kept small because a game's log holds every slide.
    pub from: u16,
    pub to: u16,
}

impl Slide {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// Carries along whatever is kept per cell. The place left behind gets the target's old value.
    pub fn carry<T>(self, per_cell: &mut [T]) {
        per_cell.swap(self.from.into(), self.to.into());
    }
}

/// The rows and columns, a bit each, that have lost or gained a tile since they last settled.
pub(crate) struct Unsettled {
    rows: u64,
    cols: u64,
}

impl Unsettled {
    pub const ALL: Self = Self { rows: u64::MAX, cols: u64::MAX };

    pub fn add(&mut self, cell: Cell) {
        self.rows |= 1 << cell.row;
        self.cols |= 1 << cell.col;
    }
}

impl Gravity {
    /// Every mode.
    pub fn all() -> impl Iterator<Item = Self> {
        MODES.iter().map(|mode| mode.0)
    }

    /// The name used in options and links, such as `"split-vertical"`.
    pub fn name(self) -> &'static str {
        MODES[self as usize].1
    }

    /// Slides every tile as far as it goes: to the end of its run, or against a stone or another tile.
    #[doc(hidden)]
    pub fn settle(self, board: &mut Board, on_slide: &mut impl FnMut(Slide)) {
        self.settle_lines(board, &mut { Unsettled::ALL }, on_slide);
    }

    /// Like [`settle`](Self::settle), but passes over the lines in which nothing can slide.
    pub(crate) fn settle_lines(
        self,
        board: &mut Board,
        unsettled: &mut Unsettled,
        on_slide: &mut impl FnMut(Slide),
    ) {
        let (_, _, on_columns, on_rows) = MODES[self as usize];
        let cols = board.cols();
        for col in (0..cols).filter(|col| unsettled.cols >> col & 1 == 1) {
            // A cell that is left and then filled again is as it was.
            let mut changed = 0;
            Line::column(board, col).pull(on_columns, board.bytes_mut(), &mut |slide| {
                changed ^= 1 << (usize::from(slide.from) / cols) | 1 << (usize::from(slide.to) / cols);
                on_slide(slide);
            });
            unsettled.rows |= changed;
        }
        unsettled.cols = 0;
        for row in (0..board.rows()).filter(|row| unsettled.rows >> row & 1 == 1) {
            let mut changed = 0;
            Line::row(board, row).pull(on_rows, board.bytes_mut(), &mut |slide| {
                changed ^=
                    1 << (usize::from(slide.from) - row * cols) | 1 << (usize::from(slide.to) - row * cols);
                on_slide(slide);
            });
            unsettled.cols |= changed;
        }
        unsettled.rows = 0;
    }

    /// Like `settle`, but quicker, for a board that was settled until `pair` left it.
    #[doc(hidden)]
    pub fn resettle(self, board: &mut Board, pair: Move) {
        for gap in [pair.a, pair.b] {
            let (line, pull) = match MODES[self as usize] {
                (.., pull, Pull::Still) => (Line::column(board, gap.col as usize), pull),
                (.., Pull::Still, pull) => (Line::row(board, gap.row as usize), pull),
                _ => return self.settle(board, &mut |_| {}),
            };
            line.pull(pull, board.bytes_mut(), &mut |_| {});
        }
    }

    /// The rows of a cell's column, and the columns of its row, from which tiles slide toward it.
    #[doc(hidden)]
    pub fn upstream(self, board: &Board, cell: Cell) -> [Option<Range<usize>>; 2] {
        let (_, _, on_columns, on_rows) = MODES[self as usize];
        let (row, col) = (cell.row as usize, cell.col as usize);
        [Line::column(board, col).upstream(on_columns, row), Line::row(board, row).upstream(on_rows, col)]
    }
}

impl std::str::FromStr for Gravity {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::all().find(|mode| mode.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(Self::name).collect();
            ErrorCode::BadOption.with(&[&"gravity", &format_args!("\"{name}\""), &names.join(", ")])
        })
    }
}

/// A row or column.
#[derive(Clone, Copy)]
struct Line {
    first: usize,
    stride: usize,
    len: usize,
    in_first_half: bool,
}

/// Places along a line, and whether their tiles pack toward its end.
type Run = (Range<usize>, bool);

impl Line {
    fn column(board: &Board, col: usize) -> Self {
        Self { first: col, stride: board.cols(), len: board.rows(), in_first_half: col < board.cols() / 2 }
    }

    fn row(board: &Board, row: usize) -> Self {
        Self {
            first: row * board.cols(),
            stride: 1,
            len: board.cols(),
            in_first_half: row < board.rows() / 2,
        }
    }

    fn runs(self, pull: Pull) -> [Run; 2] {
        let whole = |to_end| [(0..self.len, to_end), (0..0, false)];
        let halves = |together: bool| [(0..self.len / 2, together), (self.len / 2..self.len, !together)];
        match pull {
            Pull::Still => [(0..0, false), (0..0, false)],
            Pull::ToStart => whole(false),
            Pull::ToEnd => whole(true),
            Pull::Shear { first_half_to_end } => whole(self.in_first_half == first_half_to_end),
            Pull::Apart => halves(false),
            Pull::Together => halves(true),
        }
    }

    fn upstream(self, pull: Pull, place: usize) -> Option<Range<usize>> {
        let (places, to_end) = self.runs(pull).into_iter().find(|(places, _)| places.contains(&place))?;
        Some(if to_end { places.start..place } else { place + 1..places.end })
    }

    fn pull(self, pull: Pull, bytes: &mut [u8], on_slide: &mut impl FnMut(Slide)) {
        for (places, to_end) in self.runs(pull) {
            let index =
                |n| self.first + self.stride * if to_end { places.end - 1 - n } else { places.start + n };
            let mut packed = 0;
            for n in 0..places.len() {
                if bytes[index(n)] == EMPTY {
                    continue;
                }
                if bytes[index(n)] == STONE {
                    packed = n;
                } else if n != packed {
                    let slide = Slide { from: index(n) as u16, to: index(packed) as u16 };
                    slide.carry(bytes);
                    on_slide(slide);
                }
                packed += 1;
            }
        }
    }
}
