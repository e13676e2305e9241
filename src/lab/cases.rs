//! Seeded test cases for students' programs. The formats are described in docs/lab.md.
//!
//! A seed is a promise: a change to the order of random draws here changes every published exercise.

use super::mistake::{Harm, Mistake};
use crate::board::text::write_rows;
use crate::board::{Board, Cell, EMPTY, Move};
use crate::deal::Random;
use crate::error::{Error, ErrorCode};
use crate::path::{Mistakes, Path, scan};
use std::fmt::{self, Write};
use std::ops::Range;

pub const VERSION: usize = 1;
/// Their answers fit in the most text that the checker reads.
pub const MAX_CASES: usize = 10_000;
const KINDS: usize = 9;
/// How many boards are tried for one lesson. A board too small for it keeps the last try.
const TRIES: usize = 400;

/// What a case is meant to test.
#[derive(Clone, Copy)]
enum Lesson {
    Turns(usize),
    NoPath,
    /// Joined by a path, but of two kinds.
    Strangers,
    Exposes(Mistake),
}

/// Cases take these in turn, from easy to hard, so that the first wrong answer is the simplest to study.
const LESSONS: [Lesson; 10] = [
    Lesson::Turns(0),
    Lesson::Turns(1),
    Lesson::NoPath,
    Lesson::Turns(2),
    Lesson::Strangers,
    Lesson::Exposes(Mistake::NoRing),
    Lesson::NoPath,
    Lesson::Exposes(Mistake::BetweenOnly),
    Lesson::Exposes(Mistake::VisitPerCell),
    Lesson::Turns(2),
];

impl Lesson {
    fn fits(self, board: &Board, pair: Move) -> bool {
        let turns = scan::find(board, pair.a, pair.b, Mistakes::default(), &mut ()).map(|path| path.turns());
        match self {
            Self::Turns(wanted) => turns == Some(wanted),
            Self::NoPath => turns.is_none(),
            Self::Strangers => turns.is_some(),
            Self::Exposes(mistake) => turns == Some(2) && mistake.harm(board, pair) == Harm::MissedPath,
        }
    }
}

pub struct Case {
    pub board: Board,
    pub pair: Move,
    /// The right answer.
    pub path: Option<Path>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Boards and pairs, as whole numbers that `cin` can read.
    Cases,
    /// A line for each case, as a program should print it.
    Answers,
    /// Both.
    Json,
}

pub struct Suite {
    seed: usize,
    count: usize,
    blank: Board,
}

impl Suite {
    pub fn new(seed: u32, count: usize, rows: usize, cols: usize) -> Result<Self, Error> {
        let blank = Board::filled(rows, cols, EMPTY)?;
        if rows * cols < 2 {
            return Err(ErrorCode::OddTiles.with(&[&(rows * cols)]));
        }
        if !(1..=MAX_CASES).contains(&count) {
            return Err(ErrorCode::BadCaseCount.with(&[&MAX_CASES, &count]));
        }
        Ok(Self { seed: seed as usize, count, blank })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// A case depends on the seed, the size and its index, but not on how many there are.
    pub fn case(&self, index: usize) -> Case {
        let random = &mut Random::new(format!("{} {index}", self.seed).as_bytes());
        let lesson = LESSONS[index % LESSONS.len()];
        let (mut board, mut pair) = self.scatter(random);
        for _ in 1..TRIES {
            if lesson.fits(&board, pair) {
                break;
            }
            (board, pair) = self.scatter(random);
        }
        if let Lesson::Strangers = lesson {
            board.set(pair.b, board.kind(pair.a) % KINDS as u8 + 1);
        }
        Case { path: board.path(pair.a, pair.b), board, pair }
    }

    /// A board from a fifth to seven tenths full, and two twins on it within a few cells of each other.
    fn scatter(&self, random: &mut Random) -> (Board, Move) {
        const REACH: usize = 6;
        let mut board = self.blank.clone();
        let area = board.kinds.len();
        let tenths = 2 + random.below(6);
        for kind in &mut board.kinds {
            let draw = random.below(10 * KINDS);
            if draw < tenths * KINDS {
                *kind = (draw % KINDS) as u8 + 1;
            }
        }
        let a = board.cell(random.below(area));
        let mut near = |line: i32, lines: usize| {
            let first = (line as usize).saturating_sub(REACH);
            (first + random.below(lines.min(line as usize + REACH + 1) - first)) as i32
        };
        let mut b = Cell::new(near(a.row, board.rows()), near(a.col, board.cols()));
        if b == a {
            b = board.cell((board.index(a) + 1) % area);
        }
        let kind = random.below(KINDS) as u8 + 1;
        board.set(a, kind);
        board.set(b, kind);
        (board, Move { a, b })
    }

    /// The part of a file that holds these cases. The parts for consecutive ranges join into the file.
    pub fn write(&self, format: Format, range: Range<usize>) -> String {
        let mut text = String::new();
        for index in range.start..range.end.min(self.count) {
            // Writing to a string cannot fail.
            let _ = self.write_case(&mut text, format, index);
        }
        text
    }

    fn write_case(&self, out: &mut String, format: Format, index: usize) -> fmt::Result {
        let Case { board, pair: Move { a, b }, path } = self.case(index);
        let Self { seed, count, .. } = *self;
        let points = path.as_ref().map_or(&[][..], Path::points);
        match format {
            Format::Cases => {
                if index == 0 {
                    writeln!(out, "lianliankan-cases {VERSION} seed {seed}\n{count}")?;
                }
                writeln!(out, "\n{} {}", board.rows(), board.cols())?;
                write_rows(out, &board, ["", " ", "", "\n"])?;
                writeln!(out, "\n{} {} {} {}", a.row, a.col, b.row, b.col)
            }
            Format::Answers => {
                write!(out, "{}", points.len())?;
                points.iter().try_for_each(|point| write!(out, " {} {}", point.row, point.col))?;
                writeln!(out)
            }
            Format::Json => {
                if index == 0 {
                    writeln!(
                        out,
                        r#"{{"format":"lianliankan-cases","version":{VERSION},"seed":{seed},"cases":["#
                    )?;
                }
                out.push_str(r#"{"board":["#);
                write_rows(out, &board, ["[", ",", "]", ","])?;
                write!(out, r#"],"a":[{},{}],"b":[{},{}],"path":"#, a.row, a.col, b.row, b.col)?;
                for (n, point) in points.iter().enumerate() {
                    write!(out, "{}[{},{}]", if n == 0 { "[" } else { "," }, point.row, point.col)?;
                }
                let after = if index + 1 == count { "\n]}" } else { "," };
                writeln!(out, "{}}}{after}", if points.is_empty() { "null" } else { "]" })
            }
        }
    }
}
