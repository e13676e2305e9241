//! Seeded test cases for students' programs. The page writes them as files: see docs/lab.md.
//!
//! A seed is a promise: a change to the order of random draws here changes every published exercise.

use super::mistake::{Harm, Mistake};
use crate::board::{Board, Cell, EMPTY, Move};
use crate::deal::Random;
use crate::error::{Error, ErrorCode};
use crate::path::{Path, scan};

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

/// The first ten cases take these in turn, from easy to hard, so that the first wrong answer is the
/// simplest to study. Each later ten has an order of its own, so that answers cannot be guessed.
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
        let turns = scan::find(board, pair.a, pair.b, &mut ()).map(|path| path.turns());
        match self {
            Self::Turns(wanted) => turns == Some(wanted),
            Self::NoPath => turns.is_none(),
            Self::Strangers => turns.is_some(),
            Self::Exposes(mistake) => {
                turns == Some(2) && mistake.harm(board, [pair.a, pair.b]) == Harm::MissedPath
            }
        }
    }
}

pub struct Case {
    pub board: Board,
    pub pair: Move,
    /// The right answer.
    pub path: Option<Path>,
}

/// An endless list of cases of one size.
pub struct Suite {
    seed: usize,
    blank: Board,
}

impl Suite {
    pub fn new(seed: u32, rows: usize, cols: usize) -> Result<Self, Error> {
        let blank = Board::filled(rows, cols, EMPTY)?;
        if rows * cols < 2 {
            return Err(ErrorCode::OddTiles.with(&[&(rows * cols)]));
        }
        Ok(Self { seed: seed as usize, blank })
    }

    pub fn case(&self, index: usize) -> Case {
        let random = &mut Random::new(format!("{} {index}", self.seed).as_bytes());
        let (round, mut lessons) = (index / LESSONS.len(), LESSONS);
        if round > 0 {
            Random::new(format!("{} round {round}", self.seed).as_bytes()).shuffle(&mut lessons);
        }
        let lesson = lessons[index % LESSONS.len()];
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
}
