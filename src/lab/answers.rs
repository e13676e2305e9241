//! Checking what a student's program printed for a suite of cases.

use super::cases::{Case, Suite};
use super::cost;
use crate::board::{Cell, EMPTY};
use crate::error::{Error, ErrorCode, MAX_TEXT};
use crate::path::{MAX_TURNS, Path};
use std::ops::Range;

/// Why an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The answers ended before this case.
    Missing,
    Unreadable,
    /// It says there is no path, but there is.
    MissedPath,
    /// It says yes, but there is no path.
    NoSuchPath,
    DifferentKinds,
    WrongEnds,
    /// This point is beyond the ring.
    Outside(Cell),
    /// The leg to this point is neither level nor upright.
    Diagonal(Cell),
    /// This tile is in the way.
    Blocked(Cell),
    /// The path turns round at this point.
    DoublesBack(Cell),
    TooManyTurns,
    MoreTurns,
    Longer,
}

impl Fault {
    pub fn name(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
            Self::MissedPath => "missed_path",
            Self::NoSuchPath => "no_such_path",
            Self::DifferentKinds => "different_kinds",
            Self::WrongEnds => "wrong_ends",
            Self::Outside(_) => "outside",
            Self::Diagonal(_) => "diagonal",
            Self::Blocked(_) => "blocked",
            Self::DoublesBack(_) => "doubles_back",
            Self::TooManyTurns => "too_many_turns",
            Self::MoreTurns => "more_turns",
            Self::Longer => "longer",
        }
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Outside(cell) | Self::Diagonal(cell) | Self::Blocked(cell) | Self::DoublesBack(cell) => {
                Some(cell)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    No,
    /// Says that there is a path, without giving one.
    Yes,
    /// The ends and corners, with any of the cells between them.
    Points(Vec<Cell>),
}

pub struct Wrong {
    pub index: usize,
    /// Where the answer is, from 1. It is 0 if the answer is missing.
    pub line: usize,
    pub case: Case,
    pub points: Vec<Cell>,
    pub fault: Fault,
}

#[derive(Default)]
pub struct Report {
    pub right: usize,
    /// How many of the right answers were a bare yes.
    pub without_path: usize,
    /// How many answers the whole text holds.
    pub given: usize,
    pub first_wrong: Option<Wrong>,
}

/// Checks the answers to the cases in `range`. Each line that is not blank answers one case.
pub fn check(suite: &Suite, text: &str, range: Range<usize>) -> Result<Report, Error> {
    if text.len() > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    let lines = (1..).zip(text.as_bytes().split(|&byte| byte == b'\n'));
    let lines: Vec<_> = lines.filter(|(_, line)| !line.trim_ascii().is_empty()).collect();
    let mut report = Report { given: lines.len(), ..Report::default() };
    for index in range.start..range.end.min(suite.count()) {
        let case = suite.case(index);
        let (line, answer) = match lines.get(index) {
            Some(&(line, text)) => (line, read(text).ok_or(Fault::Unreadable)),
            None => (0, Err(Fault::Missing)),
        };
        match answer.as_ref().map_err(|&fault| fault).and_then(|answer| judge(&case, answer)) {
            Ok(()) => {
                report.right += 1;
                report.without_path += usize::from(matches!(answer, Ok(Answer::Yes)));
            }
            Err(fault) if report.first_wrong.is_none() => {
                let points = if let Ok(Answer::Points(points)) = answer { points } else { Vec::new() };
                report.first_wrong = Some(Wrong { index, line, case, points, fault });
            }
            Err(_) => {}
        }
    }
    Ok(report)
}

/// Reads `3 0 0 0 2 1 2`, and what people print in its place: `Case 4: (0,0) -> (0,2) -> (1,2)`, or `NO`.
pub fn read(line: &[u8]) -> Option<Answer> {
    let line = line.rsplit(|&byte| byte == b':').next()?;
    let (mut numbers, mut said) = (Vec::new(), None);
    for word in line.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'-' && byte != b'.') {
        let is_any = |words: [&str; 3]| words.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()));
        let word = word.strip_suffix(b"-").unwrap_or(word);
        let digits = word.strip_prefix(b"-").unwrap_or(word);
        if digits.is_empty() {
            continue;
        } else if digits.len() <= 4 && digits.iter().all(u8::is_ascii_digit) {
            let size = digits.iter().fold(0, |size, digit| size * 10 + i32::from(digit - b'0'));
            numbers.push(if digits.len() < word.len() { -size } else { size });
        } else if is_any(["yes", "true", "y"]) {
            said = Some(Answer::Yes);
        } else if is_any(["no", "false", "n"]) || is_any(["none", "null", "impossible"]) {
            return Some(Answer::No);
        } else {
            return None;
        }
    }
    let coordinates = match numbers[..] {
        [] => return said,
        [0 | -1] => return Some(Answer::No),
        [1] => return Some(Answer::Yes),
        [count, ..] if numbers.len() % 2 == 1 => {
            (count * 2 + 1 == numbers.len() as i32).then(|| &numbers[1..])?
        }
        _ => &numbers,
    };
    Some(Answer::Points(coordinates.chunks_exact(2).map(|point| Cell::new(point[0], point[1])).collect()))
}

/// Any legal path with the fewest turns and then the least length is right, from either end.
pub fn judge(case: &Case, answer: &Answer) -> Result<(), Fault> {
    let points = match answer {
        Answer::No => return if case.path.is_none() { Ok(()) } else { Err(Fault::MissedPath) },
        _ if !case.board.are_twins(case.pair.a, case.pair.b) => return Err(Fault::DifferentKinds),
        Answer::Yes => return if case.path.is_some() { Ok(()) } else { Err(Fault::NoSuchPath) },
        Answer::Points(points) => points,
    };
    walk(case, points)?;
    let theirs = Path::through(points);
    match case.path.as_ref().filter(|_| theirs.turns() <= MAX_TURNS.into()) {
        None => Err(Fault::TooManyTurns),
        Some(ours) if cost(&theirs) <= cost(ours) => Ok(()),
        Some(ours) if theirs.turns() > ours.turns() => Err(Fault::MoreTurns),
        Some(_) => Err(Fault::Longer),
    }
}

/// Follows the points from one tile to the other, cell by cell.
fn walk(Case { board, pair, .. }: &Case, points: &[Cell]) -> Result<(), Fault> {
    let &[mut cell, .., goal] = points else { return Err(Fault::WrongEnds) };
    if (cell, goal) != (pair.a, pair.b) && (cell, goal) != (pair.b, pair.a) {
        return Err(Fault::WrongEnds);
    }
    let mut heading = (0, 0);
    for &target in points {
        if !board.contains_with_ring(target) {
            return Err(Fault::Outside(target));
        }
        if target.row != cell.row && target.col != cell.col {
            return Err(Fault::Diagonal(target));
        }
        while cell != target {
            let step = ((target.row - cell.row).signum(), (target.col - cell.col).signum());
            if step == (-heading.0, -heading.1) {
                return Err(Fault::DoublesBack(cell));
            }
            heading = step;
            cell = Cell::new(cell.row + step.0, cell.col + step.1);
            if cell != goal && board.kind(cell) != EMPTY {
                return Err(Fault::Blocked(cell));
            }
        }
    }
    Ok(())
}
