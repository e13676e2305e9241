//! What the Journey's map and the calendar show of their boards.

use boundary::output::Turns;
use boundary::to_js;
use play::modes::daily::Twist;
use play::modes::journey::{self, Level};
use rules::Goal;
use rules::board::{Board, Cell, Ground};
use rules::error::Error;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Chapter {
    id: &'static str,
    /// What its first level teaches.
    #[tsify(type = r#""basics" | "split" | "two-way" | "items" | "collect" | "stones" | "ice" | "no-ring"
        | "one-turn" | "more-turns" | "combo" | "finale""#)]
    idea: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct LevelSheet {
    /// A place in `chapters`.
    chapter: u32,
    /// The most that the clock may show for two stars, and for three.
    star_seconds: [u32; 2],
    /// A row each: "o" is a tile, "*" one under ice, "#" a stone. What the seed places is not shown.
    shape: Vec<String>,
    #[tsify(type = "Gravity")]
    gravity: &'static str,
    #[tsify(type = r#""clear" | "thaw" | "collect" | "combo""#)]
    goal: &'static str,
    /// In tiles, pieces of ice, or matches of a combo.
    goal_total: u32,
    stones: u32,
    ice: u32,
    ring: bool,
    #[tsify(type = "Turns")]
    turns: Turns,
    items: bool,
}

impl From<Level> for LevelSheet {
    fn from(level: Level) -> Self {
        let Level { shape, scatter, goal, .. } = &level;
        let total = match *goal {
            Goal::Clear => (shape.remaining() - scatter.stones) as u32,
            Goal::Thaw { ice: total }
            | Goal::Collect { tiles: total, .. }
            | Goal::Combo { length: total } => total,
        };
        Self {
            chapter: level.chapter(),
            star_seconds: level.star_seconds(),
            shape: (0..shape.rows() as i32).map(|row| drawn_row(shape, row)).collect(),
            gravity: level.gravity.name(),
            goal: goal.name(),
            goal_total: total,
            stones: (shape.stones().count() + scatter.stones) as u32,
            ice: (shape.ice().count() + scatter.ice) as u32,
            ring: shape.path_rule().ring,
            turns: shape.path_rule().turns.into(),
            items: level.has_items(),
        }
    }
}

fn drawn_row(shape: &Board, row: i32) -> String {
    let mark = |cell| match (shape.tile(cell), shape.ground(cell)) {
        (Some(tile), _) if tile.ice => '*',
        (Some(_), _) => 'o',
        (None, Ground::Stone) => '#',
        (None, Ground::Open) => '.',
    };
    (0..shape.cols() as i32).map(|col| mark(Cell::new(row, col))).collect()
}

/// What is special about a date's board. The earliest dates have nothing.
#[wasm_bindgen(
    unchecked_return_type = r#""gravity" | "stones" | "ice" | "no-ring" | "shape" | "three-turns" | "everything" | null"#
)]
pub fn daily_twist(date: &str) -> Result<JsValue, Error> {
    Ok(Twist::on(&date.parse()?).map_or(JsValue::NULL, |twist| twist.name().into()))
}

#[derive(Serialize, Tsify)]
pub struct Journey {
    chapters: Vec<Chapter>,
    levels: Vec<LevelSheet>,
}

#[wasm_bindgen(unchecked_return_type = "Journey")]
pub fn journey() -> JsValue {
    to_js(&Journey {
        chapters: journey::CHAPTERS.iter().map(|&(id, idea)| Chapter { id, idea }).collect(),
        levels: journey::levels().map(LevelSheet::from).collect(),
    })
}
