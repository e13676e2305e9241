//! Making cases from a seed.
//!
//! A seed is a promise: a change to the order of random draws here changes every published exercise.

use super::{Case, Settings};
use crate::mistake::{Harm, Mistake};
use rules::board::{Board, Cell, EMPTY, PathRule};
use rules::deal::Random;
use rules::error::{Error, ErrorCode};
use rules::path::scan;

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
    /// There is a path, but only for a program that takes the stones for empty cells.
    StoneInTheWay,
    /// There is a path, but only under the classic rule or with a turn more.
    AgainstTheRule,
}

/// The first ten cases take these in turn, from easy to hard, so that the first wrong answer is the
/// simplest to study. Each later ten has an order of its own, so that answers cannot be guessed.
const CLASSIC_LESSONS: [Lesson; 10] = [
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
    /// The ten lessons, with a substitute for each that cannot occur under this rule.
    fn all(PathRule { ring, turns }: PathRule, stones: bool) -> [Self; 10] {
        let mut lessons = CLASSIC_LESSONS;
        if turns == Some(1) {
            lessons[3..].copy_from_slice(&[
                Self::Turns(1),
                Self::Strangers,
                Self::Turns(0),
                Self::NoPath,
                Self::Turns(1),
                Self::Turns(0),
                Self::Turns(1),
            ]);
        } else if turns != Some(2) {
            let most = turns.map_or(4, usize::from).min(4);
            lessons[7..].copy_from_slice(&[
                Self::Turns(3),
                Self::Exposes(Mistake::FifoOrder),
                Self::Turns(most),
            ]);
        }
        if !ring && turns != Some(1) {
            lessons[5] = Self::Exposes(Mistake::MarkNotUndone);
        }
        if (ring, turns) != (true, Some(2)) && (ring, turns) != (true, None) {
            lessons[6] = Self::AgainstTheRule;
        }
        if stones {
            lessons[2] = Self::StoneInTheWay;
        }
        lessons
    }

    fn fits(self, board: &Board, [a, b]: [Cell; 2]) -> bool {
        let turns_on = |board: &Board| scan::find(board, a, b, &mut ()).map(|path| path.turns());
        let is_joined_after = |change: &dyn Fn(&mut Board)| {
            let mut changed = board.clone();
            change(&mut changed);
            turns_on(&changed).is_some()
        };
        let (turns, rule) = (turns_on(board), board.path_rule());
        match self {
            Self::Turns(wanted) => turns == Some(wanted),
            Self::NoPath => turns.is_none(),
            Self::Strangers => turns.is_some(),
            // With turns to spare, a mistake finds a worse path more often than none.
            Self::Exposes(mistake) if board.allows_turns(3) => mistake.harm(board, [a, b]) != Harm::None,
            Self::Exposes(mistake) => turns == Some(2) && mistake.harm(board, [a, b]) == Harm::MissedPath,
            Self::StoneInTheWay => {
                turns.is_none()
                    && is_joined_after(&|open| board.stones().for_each(|cell| open.set(cell, EMPTY)))
            }
            Self::AgainstTheRule => {
                let turns_more = rule.turns.map(|most| most + u8::from(rule.ring || most == 1));
                turns.is_none()
                    && is_joined_after(&|lax| lax.set_path_rule(PathRule { ring: true, turns: turns_more }))
            }
        }
    }

    /// Whether its cases have no path.
    fn is_blocked(self) -> bool {
        matches!(self, Self::StoneInTheWay | Self::AgainstTheRule)
    }
}

/// An endless list of cases of one size, under one rule.
pub struct Generator {
    seed: usize,
    blank: Board,
    stones: bool,
    lessons: [Lesson; 10],
}

impl Generator {
    pub(super) fn new(
        Settings { seed, rows, cols, ring, turns, stones, .. }: Settings,
    ) -> Result<Self, Error> {
        let mut blank = Board::filled(rows, cols, EMPTY)?;
        if rows * cols < 2 {
            return Err(ErrorCode::OddTiles.with(&[&(rows * cols)]));
        }
        blank.set_path_rule(PathRule { ring, turns });
        Ok(Self { seed: seed as usize, lessons: Lesson::all(blank.path_rule(), stones), blank, stones })
    }

    pub fn case(&self, index: usize) -> Case {
        let random = &mut Random::new(format!("{} {index}", self.seed).as_bytes());
        let (round, mut lessons) = (index / self.lessons.len(), self.lessons);
        if round > 0 {
            Random::new(format!("{} round {round}", self.seed).as_bytes()).shuffle(&mut lessons);
        }
        let mut lesson = lessons[index % lessons.len()];
        let (mut board, mut ends) = self.scatter(random);
        for tried in 1..TRIES {
            if tried == TRIES / 2 && lesson.is_blocked() {
                lesson = Lesson::NoPath;
            }
            if lesson.fits(&board, ends) {
                break;
            }
            (board, ends) = self.scatter(random);
        }
        if let Lesson::Strangers = lesson {
            board.set(ends[1], board.kind(ends[0]) % KINDS as u8 + 1);
        }
        Case::new(board, ends)
    }

    /// A board from a fifth to seven tenths full, and two twins on it within a few cells of each other.
    fn scatter(&self, random: &mut Random) -> (Board, [Cell; 2]) {
        const REACH: usize = 6;
        let mut board = self.blank.clone();
        let area = board.area();
        let tenths = 2 + random.below(6);
        for index in 0..area {
            match random.below(10 * KINDS) {
                draw if draw >= tenths * KINDS => {}
                draw if self.stones && draw % KINDS < 2 => board.set_stone(board.cell(index)),
                draw => board.set(board.cell(index), (draw % KINDS) as u8 + 1),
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
        (board, [a, b])
    }
}
