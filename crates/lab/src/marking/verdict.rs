//! Judging the answer that a student's program gave to a case.

use super::answers::Answer;
use crate::cost;
use crate::suite::Case;
use rules::board::Cell;
use rules::path::Path;
use serde::Serialize;

/// Why an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Missing,
    Unreadable,
    MissedPath,
    NoSuchPath,
    PathNotGiven,
    DifferentKinds,
    WrongEnds,
    Outside,
    Diagonal,
    Blocked,
    DoublesBack,
    TooManyTurns,
    MoreTurns,
    Longer,
}

/// Right, or what is wrong and at which cell of the path.
pub type Verdict = Result<(), (Fault, Option<Cell>)>;

impl Fault {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Missing => "the answers end before it",
            Self::Unreadable => "the line is not a count followed by that many rows and columns",
            Self::MissedPath => "there is a path, but the answer says there is none",
            Self::NoSuchPath => "there is no path, but the answer says there is one",
            Self::PathNotGiven => "the answer says yes, but this suite requires the path",
            Self::DifferentKinds => "the two tiles are of different kinds, so they never match",
            Self::WrongEnds => "the path does not run between these tiles (count from 0, row first)",
            Self::Outside => "the path is out of bounds",
            Self::Diagonal => "a leg is neither horizontal nor vertical",
            Self::Blocked => "the path runs through a tile or a stone",
            Self::DoublesBack => "the path doubles back",
            Self::TooManyTurns => "the path turns more often than the rule allows",
            Self::MoreTurns => "the path is legal, but another has fewer turns",
            Self::Longer => "the path is legal, but a shorter one has as few turns",
        }
    }
}

/// Any legal path with the fewest turns and then the least length is right, from either end. Unless the
/// path is required, all that counts is whether there is one.
pub fn judge(case: &Case, answer: &Answer, requires_path: bool) -> Verdict {
    let fault = match (answer, &case.path) {
        (Answer::No, None) => return Ok(()),
        (Answer::No, Some(_)) => Fault::MissedPath,
        _ if !case.board.are_twins(case.ends[0], case.ends[1]) => Fault::DifferentKinds,
        (_, Some(_)) if !requires_path => return Ok(()),
        (Answer::Yes, None) => Fault::NoSuchPath,
        (Answer::Yes, Some(_)) => Fault::PathNotGiven,
        (Answer::Points(points), best) => {
            walk(case, points)?;
            let theirs = Path::through(points);
            match best.as_ref().filter(|_| case.board.allows_turns(theirs.turns())) {
                None => Fault::TooManyTurns,
                Some(ours) if cost(&theirs) <= cost(ours) => return Ok(()),
                Some(ours) if theirs.turns() > ours.turns() => Fault::MoreTurns,
                Some(_) => Fault::Longer,
            }
        }
    };
    Err((fault, None))
}

/// Follows the points from one tile to the other, cell by cell.
fn walk(Case { board, ends: [a, b], .. }: &Case, points: &[Cell]) -> Verdict {
    let &[mut cell, .., goal] = points else { return Err((Fault::WrongEnds, None)) };
    if (cell, goal) != (*a, *b) && (cell, goal) != (*b, *a) {
        return Err((Fault::WrongEnds, None));
    }
    let mut heading = (0, 0);
    for &target in points {
        if !board.is_in_bounds(target) {
            return Err((Fault::Outside, Some(target)));
        }
        if target.row != cell.row && target.col != cell.col {
            return Err((Fault::Diagonal, Some(target)));
        }
        while cell != target {
            let step = ((target.row - cell.row).signum(), (target.col - cell.col).signum());
            if step == (-heading.0, -heading.1) {
                return Err((Fault::DoublesBack, Some(cell)));
            }
            heading = step;
            cell = Cell::new(cell.row + step.0, cell.col + step.1);
            if cell != goal && !board.is_passable(cell) {
                return Err((Fault::Blocked, Some(cell)));
            }
        }
    }
    Ok(())
}
