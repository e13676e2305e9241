//! How tiles slide after a match.

use super::{Board, Cell, EMPTY};
use crate::error::{Error, ErrorCode};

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
    /// Places in reading order, kept small because a game's history holds every slide.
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

impl Gravity {
    /// Every mode.
    pub fn all() -> impl Iterator<Item = Self> {
        MODES.iter().map(|mode| mode.0)
    }

    /// The name used in options and links, such as `"split-vertical"`.
    pub fn name(self) -> &'static str {
        MODES[self as usize].1
    }

    /// Slides every tile as far as it goes.
    pub(crate) fn settle(self, board: &mut Board, on_slide: &mut impl FnMut(Slide)) {
        let (_, _, on_columns, on_rows) = MODES[self as usize];
        let (rows, cols) = (board.rows(), board.cols());
        for col in 0..cols {
            let line = Line { first: board.index(Cell::new(0, col as i32)), stride: cols, len: rows };
            line.pull(on_columns, col < cols / 2, &mut board.kinds, on_slide);
        }
        for row in 0..rows {
            let line = Line { first: row * cols, stride: 1, len: cols };
            line.pull(on_rows, row < rows / 2, &mut board.kinds, on_slide);
        }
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

/// A row or column, or half of one.
#[derive(Clone, Copy)]
struct Line {
    first: usize,
    stride: usize,
    len: usize,
}

impl Line {
    fn pull(self, pull: Pull, in_first_half: bool, kinds: &mut [u8], on_slide: &mut impl FnMut(Slide)) {
        match pull {
            Pull::Still => {}
            Pull::ToStart => self.pack(false, kinds, on_slide),
            Pull::ToEnd => self.pack(true, kinds, on_slide),
            Pull::Shear { first_half_to_end } => {
                self.pack(in_first_half == first_half_to_end, kinds, on_slide);
            }
            Pull::Apart | Pull::Together => {
                let together = matches!(pull, Pull::Together);
                let half = self.len / 2;
                let rest = Self { first: self.first + half * self.stride, len: self.len - half, ..self };
                Self { len: half, ..self }.pack(together, kinds, on_slide);
                rest.pack(!together, kinds, on_slide);
            }
        }
    }

    fn pack(self, to_end: bool, kinds: &mut [u8], on_slide: &mut impl FnMut(Slide)) {
        let place = |n: usize| self.first + self.stride * if to_end { self.len - 1 - n } else { n };
        let mut packed = 0;
        for n in 0..self.len {
            if kinds[place(n)] == EMPTY {
                continue;
            }
            if n != packed {
                let slide = Slide { from: place(n) as u16, to: place(packed) as u16 };
                slide.carry(kinds);
                on_slide(slide);
            }
            packed += 1;
        }
    }
}
