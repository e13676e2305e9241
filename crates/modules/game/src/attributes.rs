//! Options as the page handles them: read from attributes, spelled out for storage, and written for a game.

use boundary::args::property;
use boundary::options::{self, fresh_seed};
use boundary::output::{Turns, cells};
use boundary::to_js;
use js_sys::{Object, Reflect};
use play::game::Game;
use rules::OnStuck;
use rules::board::{Board, Cell, PathRule};
use rules::deal::Preset;
use rules::error::Error;
use wasm_bindgen::prelude::*;

fn set(object: &Object, name: &str, value: impl Into<JsValue>) {
    // Setting a property on a plain object cannot fail.
    _ = Reflect::set(object, &name.into(), &value.into());
}

/// Options from attributes or URL parameters. Text that cannot be converted is passed on as it is, so that
/// opening the game names the fault.
#[wasm_bindgen(unchecked_return_type = "Options")]
pub fn parse_options(
    #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] attributes: &JsValue,
) -> Object {
    let options = Object::new();
    for name in options::names() {
        if let Some(value) = property(attributes, name) {
            set(&options, name, convert(name, &value).unwrap_or(value));
        }
    }
    options
}

fn convert(name: &str, value: &JsValue) -> Option<JsValue> {
    let text = value.as_string()?;
    let text = text.trim_matches(is_space);
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    match name {
        "rows" | "cols" | "kinds" | "empty" | "stone" | "stones" | "ice" | "turns" | "per_round"
        | "round"
            if is_integer =>
        {
            Some(value.unchecked_into_f64().into())
        }
        "shape" => shape(text).map(|rows| to_js(&rows)),
        "stones" | "ice" => cell_list(text).map(|list| to_js(&cells(&list))),
        "ring" if matches!(text, "true" | "false" | "") => Some((text != "false").into()),
        _ => None,
    }
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn is_numbers_and_punctuation(text: &str) -> bool {
    text.chars().all(|letter| {
        letter.is_ascii_digit() || is_space(letter) || matches!(letter, ',' | ';' | '/' | '[' | ']')
    })
}

/// Rows of digits: as JSON, one to a line, or as words such as `0110 1111`.
fn shape(text: &str) -> Option<Vec<Vec<u8>>> {
    const ROW_ENDS: [char; 4] = [']', '\n', ';', '/'];
    let has_row_ends = text.chars().any(|letter| ROW_ENDS.contains(&letter));
    let ends_row =
        |letter| if has_row_ends { ROW_ENDS.contains(&letter) } else { is_space(letter) || letter == ',' };
    let mut rows = vec![Vec::new()];
    for letter in text.chars() {
        if ends_row(letter) {
            rows.push(Vec::new());
        }
        rows.last_mut()?.extend(letter.to_digit(10).map(|digit| digit as u8));
    }
    rows.retain(|row| !row.is_empty());
    is_numbers_and_punctuation(text).then_some(rows)
}

/// Cells as JSON, or as words such as `0,0 2,4`.
fn cell_list(text: &str) -> Option<Vec<Cell>> {
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut list = Vec::new();
    while let Some(row) = numbers.next() {
        let [row, col] = [row, numbers.next()?].map(|digits| digits.parse::<u32>().ok()?.try_into().ok());
        list.push(Cell::new(row?, col?));
    }
    is_numbers_and_punctuation(text).then_some(list)
}

/// The options that give the same game every time. A preset becomes its size, turned to suit an upright
/// screen unless a seed or a list of cells makes it everyone's puzzle.
#[wasm_bindgen(unchecked_return_type = "Options")]
pub fn spell_out(
    #[wasm_bindgen(unchecked_param_type = "Options")] asked: &JsValue,
    upright: bool,
) -> Result<Object, Error> {
    let given = |name| property(asked, name);
    let terrain = [given("stones"), given("ice")];
    let is_dealt = given("board").is_none();
    let has_own_size =
        !is_dealt || ["rows", "cols", "kinds", "shape"].into_iter().any(|name| given(name).is_some());
    let preset = given("preset").map_or(Some(Preset::default()), |name| name.as_string()?.parse().ok());

    let options = Object::new();
    let size = preset.filter(|_| !has_own_size).map(Preset::size);
    if let Some((rows, cols, kinds)) = size {
        let is_turned =
            upright && given("seed").is_none() && !terrain.iter().flatten().any(JsValue::is_object);
        set(&options, "rows", if is_turned { cols } else { rows } as u32);
        set(&options, "cols", if is_turned { rows } else { cols } as u32);
        set(&options, "kinds", kinds as u32);
    }
    Object::assign(&options, asked.unchecked_ref::<Object>());
    if size.is_some() {
        _ = Reflect::delete_property(&options, &"preset".into());
    }
    let is_left_to_chance = is_dealt || terrain.iter().flatten().any(|value| value.as_f64().is_some());
    if is_left_to_chance && given("seed").is_none() {
        set(&options, "seed", fresh_seed()?);
    }
    Ok(options)
}

/// The options that give this game's first board. Terrain and rules are listed only where they are not the default.
pub fn first_options(game: &Game) -> Object {
    let options = Object::new();
    let first = game.log().board_at(0);
    set(&options, "board", to_js(&first.to_rows()));
    set(&options, "gravity", game.rules().gravity.name());
    if game.on_stuck() == OnStuck::Wait {
        set(&options, "on_stuck", "wait");
    }
    set_terrain(&options, &first);
    options
}

fn set_terrain(options: &Object, board: &Board) {
    for (name, list) in [("stones", board.stones().collect::<Vec<_>>()), ("ice", board.ice().collect())] {
        if !list.is_empty() {
            set(options, name, to_js(&cells(&list)));
        }
    }
    let PathRule { ring, turns } = board.path_rule();
    if !ring {
        set(options, "ring", false);
    }
    if turns != PathRule::CLASSIC.turns {
        set(options, "turns", to_js(&Turns::from(turns)));
    }
}
