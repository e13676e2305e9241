//! The Journey's levels: their plans, and what the map shows of them.

use boundary::{args, from_js, to_js};
use play::modes::journey::{self, BETWEEN, CHAPTERS, Level};
use play::progress::Progress;
use rules::board::{Board, Cell, Ground};
use rules::error::Error;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

fn drawn_row(shape: &Board, row: i32) -> String {
    let mark = |cell| match (shape.tile(cell), shape.ground(cell)) {
        (Some(tile), _) if tile.ice => '*',
        (Some(_), _) => 'o',
        (None, Ground::Stone) => '#',
        (None, Ground::Open) => '.',
    };
    (0..shape.cols() as i32).map(|col| mark(Cell::new(row, col))).collect()
}

fn level(number: &JsValue) -> Result<Level, Error> {
    let level = args::count("level", number).ok().and_then(Level::get);
    level.ok_or_else(|| args::bad("level", number, &format!("1–{}", BETWEEN - 1)))
}

/// For the game's module to deal.
#[wasm_bindgen]
pub fn level_plan(number: &JsValue) -> Result<Vec<u8>, Error> {
    Ok(level(number)?.plan().to_bytes())
}

/// A row each: "o" is a tile, "*" one under ice, "#" a stone. What the seed places is not shown.
#[wasm_bindgen]
pub fn level_shape(number: &JsValue) -> Result<Vec<String>, Error> {
    let shape = level(number)?.shape;
    Ok((0..shape.rows() as i32).map(|row| drawn_row(&shape, row)).collect())
}

/// The rules of a level that this player has not met.
#[wasm_bindgen(unchecked_return_type = "Idea[]")]
pub fn new_ideas(progress: JsValue, number: &JsValue, is_untimed: bool) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_js::<Progress>(progress)?.new_ideas(&level(number)?, is_untimed)))
}

/// A chapter, or a wave of endless levels.
#[derive(Serialize, Tsify)]
pub struct Chapter {
    /// From 0, through the chapters and then the waves.
    index: u32,
    /// Of its backdrop.
    id: &'static str,
    /// From 1. It is 0 for a chapter.
    wave: u32,
    levels: Vec<u32>,
    /// Those that the player has there, and the most that there are.
    stars: [u32; 2],
    has_postcard: bool,
}

#[wasm_bindgen(unchecked_return_type = "Chapter")]
pub fn chapter_at(progress: JsValue, index: u32) -> Result<JsValue, JsValue> {
    let progress: Progress = from_js(progress)?;
    let levels: Vec<u32> = journey::numbers_in(index).collect();
    Ok(to_js(&Chapter {
        index,
        id: journey::scene_of(index),
        wave: (index + 1).saturating_sub(CHAPTERS.len() as u32),
        stars: [levels.iter().map(|&level| progress.stars_on(level)).sum(), 3 * levels.len() as u32],
        has_postcard: progress.has_postcard(index),
        levels,
    }))
}

/// The level that follows another on the map.
#[wasm_bindgen]
pub fn level_after(number: u32) -> Option<u32> {
    journey::after(number)
}

/// The index of a level's chapter.
#[wasm_bindgen]
pub fn chapter_of(number: u32) -> u32 {
    journey::chapter_of(number)
}

/// The id of a level's chapter, which is that of its backdrop.
#[wasm_bindgen]
pub fn scene_of(number: u32) -> String {
    journey::scene_of(journey::chapter_of(number)).into()
}

#[wasm_bindgen]
pub fn chapter_count() -> usize {
    CHAPTERS.len()
}
