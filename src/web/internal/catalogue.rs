//! What the menus list.

use super::snapshot::InternalGoal;
use crate::web::options;
use crate::web::output::{Turns, to_js};
use play::game::{COMBO_WINDOW_MS, FREEZE_MS, MATCHES_PER_ITEM};
use play::modes::COUNTDOWN_SECONDS;
use play::modes::daily::Twist;
use play::modes::journey::{self, Level};
use rules::Goal;
use rules::board::{Board, Cell, Gravity, Ground, MAX_SIDE, MAX_TURN_LIMIT};
use rules::deal::{MAX_DEALT_KINDS, Preset};
use rules::error::Error;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct InternalCatalogue {
    presets: Vec<InternalPreset>,
    #[tsify(type = "Gravity[]")]
    gravities: Vec<&'static str>,
    #[tsify(type = "(keyof Options)[]")]
    option_names: Vec<&'static str>,
    max_side: u32,
    max_kinds: u32,
    max_turns: u8,
    combo_window_ms: u32,
    freeze_ms: u32,
    matches_per_item: u32,
    countdown_seconds: u32,
    chapters: Vec<InternalChapter>,
    levels: Vec<InternalLevel>,
}

#[derive(Serialize, Tsify)]
pub struct InternalPreset {
    #[tsify(type = "Preset")]
    name: &'static str,
    rows: u32,
    cols: u32,
    kinds: u32,
}

#[derive(Serialize, Tsify)]
pub struct InternalChapter {
    id: &'static str,
    /// What its first level teaches.
    #[tsify(type = r#""basics" | "split" | "two-way" | "items" | "collect" | "stones" | "ice" | "no-ring"
        | "one-turn" | "more-turns" | "combo" | "finale""#)]
    idea: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct InternalLevel {
    /// A place in `chapters`.
    chapter: u32,
    par_seconds: u32,
    /// The most that the clock may show for two stars, and for three.
    star_seconds: [u32; 2],
    /// A row each: "o" is a tile, "*" one under ice, "#" a stone. What the seed places is not shown.
    shape: Vec<String>,
    #[tsify(type = "Gravity")]
    gravity: &'static str,
    goal: InternalGoal,
    stones: u32,
    ice: u32,
    ring: bool,
    #[tsify(type = "Turns")]
    turns: Turns,
    items: bool,
}

impl From<Level> for InternalLevel {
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
            par_seconds: level.par_seconds,
            star_seconds: level.star_seconds(),
            shape: (0..shape.rows() as i32).map(|row| drawn_row(shape, row)).collect(),
            gravity: level.gravity.name(),
            goal: InternalGoal::new(*goal, (0, total)),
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
pub fn internal_daily_twist(date: &str) -> Result<JsValue, Error> {
    Ok(Twist::on(&date.parse()?).map_or(JsValue::NULL, |twist| twist.name().into()))
}

#[wasm_bindgen(unchecked_return_type = "InternalCatalogue")]
pub fn internal_catalogue() -> JsValue {
    let listed = |preset: Preset| {
        let (rows, cols, kinds) = preset.size();
        InternalPreset { name: preset.name(), rows: rows as u32, cols: cols as u32, kinds: kinds as u32 }
    };
    to_js(&InternalCatalogue {
        presets: Preset::all().map(listed).collect(),
        gravities: Gravity::all().map(Gravity::name).collect(),
        option_names: options::NAMES.into(),
        max_side: MAX_SIDE as u32,
        max_kinds: MAX_DEALT_KINDS as u32,
        max_turns: MAX_TURN_LIMIT,
        combo_window_ms: COMBO_WINDOW_MS,
        freeze_ms: FREEZE_MS,
        matches_per_item: MATCHES_PER_ITEM,
        countdown_seconds: COUNTDOWN_SECONDS,
        chapters: journey::CHAPTERS.iter().map(|&(id, idea)| InternalChapter { id, idea }).collect(),
        levels: journey::levels().map(InternalLevel::from).collect(),
    })
}
