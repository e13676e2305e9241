//! The plain objects that the exports hand to JavaScript.

use play::game::{self, Effect, Game};
use play::pairs::Round;
use rules::board::{Cell, Move};
use rules::path::Path;
use rules::solve::Verdict;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const INPUT_TYPES: &str = include_str!("types.d.ts");

pub fn cell(cell: Cell) -> [i32; 2] {
    [cell.row, cell.col]
}

pub fn cells(cells: &[Cell]) -> Vec<[i32; 2]> {
    cells.iter().copied().map(cell).collect()
}

pub fn path(path: &Path) -> Vec<[i32; 2]> {
    cells(path.points())
}

pub fn moves(moves: &[Move]) -> Vec<[i32; 4]> {
    moves.iter().map(|Move { a, b }| [a.row, a.col, b.row, b.col]).collect()
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ClickResult {
    Selected,
    Deselected,
    Different,
    Blocked,
    Frozen,
    Ignored,
    Matched {
        #[tsify(type = "Cell[]")]
        path: Vec<[i32; 2]>,
        shuffled: bool,
    },
}

/// From the effects of a pick that was allowed.
impl From<&[Effect]> for ClickResult {
    fn from(effects: &[Effect]) -> Self {
        let shuffled = effects.iter().any(|effect| matches!(effect, Effect::Shuffled { .. }));
        let result = |effect: &Effect| match effect {
            Effect::Selected(_) => Some(Self::Selected),
            Effect::Different(_) => Some(Self::Different),
            Effect::Blocked(..) => Some(Self::Blocked),
            Effect::Frozen(_) => Some(Self::Frozen),
            Effect::Matched { matched, .. } => Some(Self::Matched { path: path(&matched.path), shuffled }),
            _ => None,
        };
        effects.iter().find_map(result).unwrap_or(Self::Deselected)
    }
}

/// A limit on turns, as the option gives it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Turns {
    Limit(u8),
    Any(&'static str),
}

impl From<Option<u8>> for Turns {
    fn from(limit: Option<u8>) -> Self {
        limit.map_or(Self::Any("any"), Self::Limit)
    }
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    #[tsify(type = "Cell")]
    a: [i32; 2],
    #[tsify(type = "Cell")]
    b: [i32; 2],
    #[tsify(type = "Cell[]")]
    path: Vec<[i32; 2]>,
    /// True only if a win is proved to follow.
    safe: bool,
}

impl From<&game::Hint> for Hint {
    fn from(hint: &game::Hint) -> Self {
        Self { a: cell(hint.pair.a), b: cell(hint.pair.b), path: path(&hint.path), safe: hint.safe }
    }
}

#[derive(Serialize, Tsify)]
pub struct State {
    rows: u32,
    cols: u32,
    board: Vec<Vec<u8>>,
    #[tsify(type = "Gravity")]
    gravity: &'static str,
    #[tsify(type = "Cell | null")]
    selected: Option<[i32; 2]>,
    #[tsify(type = "Status")]
    status: &'static str,
    score: u32,
    remaining: u32,
    elapsed_ms: u32,
    #[tsify(type = "Cell[]")]
    stones: Vec<[i32; 2]>,
    #[tsify(type = "Cell[]")]
    ice: Vec<[i32; 2]>,
    ring: bool,
    #[tsify(type = "Turns")]
    turns: Turns,
    /// In a game of pairs, each tile's text.
    #[tsify(type = "(string | null)[][] | null")]
    faces: Option<Vec<Vec<Option<String>>>>,
    #[tsify(type = "number | null")]
    round: Option<u32>,
    #[tsify(type = "number | null")]
    rounds: Option<u32>,
}

impl From<&Game> for State {
    fn from(game: &Game) -> Self {
        let (board, round) = (game.board(), Round::of(game));
        Self {
            rows: board.rows() as u32,
            cols: board.cols() as u32,
            board: board.to_rows(),
            gravity: game.rules().gravity.name(),
            selected: game.selected().map(cell),
            status: match game.status() {
                game::Status::Playing => "playing",
                game::Status::Paused => "paused",
                game::Status::Stuck => "stuck",
                game::Status::Won => "won",
                game::Status::Lost => "lost",
            },
            score: game.totals().score,
            remaining: board.remaining() as u32,
            elapsed_ms: game.elapsed_ms(),
            stones: board.stones().map(cell).collect(),
            ice: board.ice().map(cell).collect(),
            ring: board.path_rule().ring,
            turns: board.path_rule().turns.into(),
            faces: round.as_ref().map(|round| round.faces(game)),
            round: round.as_ref().map(|round| round.number),
            rounds: round.map(|round| round.count),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum SolveResult {
    Winnable {
        #[tsify(type = "Move[]")]
        moves: Vec<[i32; 4]>,
    },
    Unwinnable,
    Unknown,
}

impl From<Verdict> for SolveResult {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Winnable(solution) => Self::Winnable { moves: moves(&solution) },
            Verdict::Unwinnable => Self::Unwinnable,
            Verdict::Unknown => Self::Unknown,
        }
    }
}
