//! Judging the answer that a student's program gave to a case.

use super::cases::Case;
use super::cost;
use crate::board::{Cell, EMPTY};
use crate::path::Path;

/// Why an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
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
    match case.path.as_ref().filter(|_| case.board.allows_turns(theirs.turns())) {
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
