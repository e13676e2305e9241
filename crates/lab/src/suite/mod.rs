//! Test cases for students' programs: a board and two of its tiles, with the best path as the answer.

pub mod file;
mod generate;

pub use generate::Generator;

use super::cost;
use super::position::checked_rule;
use rules::board::{Board, Cell, PathRule};
use rules::error::{Error, ErrorCode};
use rules::path::Path;
use serde::{Deserialize, Serialize};

pub const MOST_CASES: usize = 10_000;

/// All that names a suite. The same settings give the same cases in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub seed: u32,
    pub count: usize,
    pub rows: usize,
    pub cols: usize,
    pub ring: bool,
    pub turns: Option<u8>,
    pub stones: bool,
    /// Whether an answer must give its path. If not, yes or no is enough.
    pub paths: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { seed: 1, count: 100, rows: 6, cols: 8, ring: true, turns: Some(2), stones: false, paths: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suite {
    /// Hidden cases have none.
    pub seed: Option<u32>,
    pub rule: PathRule,
    pub paths: bool,
    pub cases: Vec<Case>,
}

impl Suite {
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let (mut suite, generator) = Self::start(settings)?;
        suite.cases.extend((0..settings.count).map(|index| generator.case(index)));
        Ok(suite)
    }

    /// A suite with no case yet, and what makes its cases, for a caller that cannot wait for them all.
    pub fn start(settings: Settings) -> Result<(Self, Generator), Error> {
        let Settings { seed, count, ring, turns, paths, .. } = settings;
        if !(1..=MOST_CASES).contains(&count) {
            return Err(ErrorCode::BadOption.with(&[&"count", &count, &"1, 2, … 10000"]));
        }
        let suite = Self { seed: Some(seed), rule: checked_rule(ring, turns)?, paths, cases: Vec::new() };
        Ok((suite, Generator::new(settings)?))
    }

    pub fn has_stones(&self) -> bool {
        self.cases.iter().any(|case| case.board.stones().next().is_some())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub board: Board,
    pub ends: [Cell; 2],
    /// The right answer.
    pub path: Option<Path>,
    pub category: Category,
}

/// What a case asks of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Straight,
    /// The path turns, but never heads away from the goal.
    Corners,
    /// Every best path uses the ring.
    Ring,
    /// The path runs beyond one of the tiles and comes back.
    Detour,
    /// The tiles differ.
    Kinds,
    /// The tiles are twins, and there is no path.
    Blocked,
}

impl Category {
    pub const ALL: [Self; 6] =
        [Self::Straight, Self::Corners, Self::Ring, Self::Detour, Self::Kinds, Self::Blocked];

    pub fn name(self) -> &'static str {
        ["straight", "corners", "ring", "detour", "kinds", "blocked"][self as usize]
    }
}

impl Case {
    pub fn new(board: Board, [a, b]: [Cell; 2]) -> Self {
        let path = board.path(a, b);
        let needs_ring = |best: &Path| {
            let mut inner = board.clone();
            inner.set_path_rule(PathRule { ring: false, ..board.path_rule() });
            inner.path(a, b).is_none_or(|inside| cost(&inside) > cost(best))
        };
        let category = match &path {
            None if board.kind(a) != board.kind(b) => Category::Kinds,
            None => Category::Blocked,
            Some(path) if path.turns() == 0 => Category::Straight,
            Some(path) if path.length() == a.distance(b) => Category::Corners,
            Some(path) if needs_ring(path) => Category::Ring,
            Some(_) => Category::Detour,
        };
        Self { board, ends: [a, b], path, category }
    }
}
