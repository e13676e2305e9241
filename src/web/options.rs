//! Reading the options of `new_game`.

use super::args::{self, bad, text};
use super::{given_board, list};
use play::game::{Options, Placement};
use play::pairs::{MAX_PAIRS, PairOptions};
use rules::OnStuck;
use rules::board::{MAX_SIDE, MAX_TURN_LIMIT};
use rules::deal::MAX_DEALT_KINDS;
use rules::error::Error;
use wasm_bindgen::JsValue;

/// Stored games are found by a hash of their options in this order: add new names at the end.
pub const NAMES: [&str; 18] = [
    "preset",
    "rows",
    "cols",
    "kinds",
    "shape",
    "board",
    "empty",
    "gravity",
    "seed",
    "on_stuck",
    "stones",
    "ice",
    "ring",
    "turns",
    "pairs",
    "per_round",
    "round",
    "stone",
];

/// For a mode that deals pictures.
pub fn read(value: &JsValue) -> Result<Options, Error> {
    read_with_pairs(value).map(|(options, _)| options)
}

pub fn read_with_pairs(value: &JsValue) -> Result<(Options, PairOptions), Error> {
    let (mut options, mut pairs) = (Options::default(), PairOptions::default());
    for (name, value) in NAMES.into_iter().zip(args::fields(value, &NAMES)?) {
        let Some(value) = &value else { continue };
        match name {
            "preset" => options.preset = Some(text(name, value)?.parse()?),
            "rows" => options.rows = Some(args::side(name, value)?),
            "cols" => options.cols = Some(args::side(name, value)?),
            // A whole number is left to the dealer, whose error names the most that the board can take.
            "kinds" => {
                let unreadable = |_| bad(name, value, &format!("1–{MAX_DEALT_KINDS}"));
                options.kinds = Some(args::count(name, value).map_err(unreadable)? as usize);
            }
            "shape" => options.shape = Some(args::grid(name, value, 0, 1)?),
            "board" | "empty" | "stone" => {}
            "gravity" => options.gravity = text(name, value)?.parse()?,
            "seed" => options.seed = Some(text(name, value)?),
            "on_stuck" => {
                let choice = args::choice(name, value, &["shuffle", "wait"])?;
                options.on_stuck = Some([OnStuck::Shuffle, OnStuck::Wait][choice]);
            }
            "stones" => options.stones = placement(name, value)?,
            "ice" => options.ice = placement(name, value)?,
            "ring" => {
                options.path_rule.ring = value.as_bool().ok_or_else(|| bad(name, value, "true, false"))?
            }
            "pairs" => pairs.list = Some(list::read(value)?),
            "per_round" => pairs.per_round = Some(list::per_round(value)?),
            "round" => pairs.round = Some(args::number_in(name, value, 1, MAX_PAIRS as u32)? as usize),
            _ => options.path_rule.turns = turns(name, value)?,
        }
    }
    options.board = given_board::read(value)?.map(|(board, _)| board);
    Ok((options, pairs))
}

fn placement(name: &str, value: &JsValue) -> Result<Placement, Error> {
    let refusal = || bad(name, value, "0, 1, 2, …; [[row, col], …]");
    let Some(items) = args::items(value, (MAX_SIDE * MAX_SIDE) as u32) else {
        return args::count(name, value).map(|count| Placement::Count(count as usize)).map_err(|_| refusal());
    };
    let mut cells = Vec::new();
    for item in &items {
        // A number too large for `i32` comes out as its least value, which an error must not quote.
        let cell = args::cell(name, item).ok().filter(|cell| cell.row.min(cell.col) > i32::MIN);
        cells.push(cell.ok_or_else(refusal)?);
    }
    Ok(Placement::Cells(cells))
}

fn turns(name: &str, value: &JsValue) -> Result<Option<u8>, Error> {
    match args::number_in(name, value, 1, MAX_TURN_LIMIT.into()) {
        Ok(limit) => Ok(Some(limit as u8)),
        Err(_) if *value == "any" => Ok(None),
        Err(_) => Err(bad(name, value, &format!("1–{MAX_TURN_LIMIT}, \"any\""))),
    }
}
