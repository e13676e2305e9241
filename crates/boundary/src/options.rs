//! Reading the options of `new_game`.

use super::args::{self, bad, text};
use play::game::{Options, Placement};
use rules::OnStuck;
use rules::board::{MAX_SIDE, MAX_TURN_LIMIT};
use rules::deal::MAX_DEALT_KINDS;
use rules::error::{Error, ErrorCode};
use wasm_bindgen::JsValue;

/// The element reads the same file. Stored games are found by a hash of their options in this order, so add new
/// names at the end.
pub fn names() -> Vec<&'static str> {
    include_str!("option-names.txt").lines().collect()
}

pub fn fresh_seed() -> Result<String, Error> {
    getrandom::u32().map(|number| number.to_string()).map_err(|_| ErrorCode::NoRandomness.into())
}

/// All but a given board and a list of pairs, whose readers are large: see `given_board` and `list`.
pub fn read(value: &JsValue) -> Result<Options, Error> {
    let (mut options, names) = (Options::default(), names());
    for (name, value) in names.iter().copied().zip(args::fields(value, &names)?) {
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
            "turns" => options.path_rule.turns = turns(name, value)?,
            _ => {}
        }
    }
    Ok(options)
}

fn placement(name: &str, value: &JsValue) -> Result<Placement, Error> {
    let refusal = || bad(name, value, "0, 1, 2, …; [[row, col], …]");
    let Some(items) = args::items(value, (MAX_SIDE * MAX_SIDE) as u32) else {
        return args::count(name, value).map(|count| Placement::Count(count as usize)).map_err(|_| refusal());
    };
    let mut cells = Vec::new();
    for item in &items {
        // A number too large for `i32` is cut down to fit, and an error must not quote that.
        let is_exact = |number: i32| number != i32::MIN && number != i32::MAX;
        let cell = args::cell(name, item).ok().filter(|cell| is_exact(cell.row) && is_exact(cell.col));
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
