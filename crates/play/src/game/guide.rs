//! A newcomer's first three matches. The guide is worked out from the present position, so the player may
//! make any other move, or undo, and it still holds.

use super::{Effect, Game, Hint, Status};
use rules::board::{Board, Move};
use rules::path::Path;

/// In the order in which they are taught, one to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Straight,
    Corner,
    Outside,
}

const LESSONS: [Lesson; 3] = [Lesson::Straight, Lesson::Corner, Lesson::Outside];

impl Lesson {
    fn of(path: &Path, board: &Board) -> Self {
        match path.turns() {
            0 => Self::Straight,
            _ if path.points().iter().all(|&point| board.contains(point)) => Self::Corner,
            _ => Self::Outside,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    /// From 1.
    pub step: u32,
    /// What the path shows, which is this step's lesson if any move can show it.
    pub lesson: Lesson,
    pub path: Path,
}

impl Game {
    /// There is none after three matches, or while there is no move to make.
    pub fn guide(&self) -> Option<Guide> {
        let (board, done) = (self.board(), self.totals().matches);
        let wanted = *LESSONS.get(done as usize).filter(|_| self.status() == Status::Playing)?;
        let paths = self.moves().iter().filter_map(|pair| board.path(pair.a, pair.b));
        let path =
            paths.min_by_key(|path| (Lesson::of(path, board) != wanted, path.turns(), path.length()))?;
        Some(Guide { step: done + 1, lesson: Lesson::of(&path, board), path })
    }

    /// Shows the guide as a hint that costs nothing.
    pub(super) fn show_guide(&self) -> Option<Vec<Effect>> {
        let path = self.guide()?.path;
        let [a, b] = path.ends();
        let pair = Move::new(a, b);
        Some(vec![Effect::Hinted(Hint { pair, path, safe: self.knowledge.mends_after(&self.log, pair) })])
    }
}
