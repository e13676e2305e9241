//! Reading arguments from JavaScript. wasm-bindgen would coerce a wrong value, and serde would name
//! no cause, so every value arrives untyped and is checked here.

use js_sys::{Array, JSON, JsString, Reflect};
use rules::board::{Board, Cell, MAX_SIDE};
use rules::error::{Error, ErrorCode, MAX_TEXT};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_js_string(value: &JsValue) -> Result<JsString, JsValue>;

    #[wasm_bindgen(js_namespace = Object, js_name = entries, catch)]
    fn object_entries(value: &JsValue) -> Result<Array, JsValue>;
}

/// A value as its writer would recognise it, cut short.
pub fn describe(value: &JsValue) -> String {
    const LONGEST: u32 = 40;
    let json = JSON::stringify(value).ok().filter(|text| text.is_string() && value.as_f64().is_none());
    let Some(text) = json.or_else(|| to_js_string(value).ok()) else { return "?".into() };
    String::from(text.slice(0, LONGEST)) + if text.length() > LONGEST { "…" } else { "" }
}

pub fn bad(name: &str, value: &JsValue, expected: &str) -> Error {
    ErrorCode::BadOption.with(&[&name, &describe(value), &expected])
}

pub fn whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.is_finite() && number.trunc() == *number)
}

/// An integer too large for `i32` is off the board like any other.
pub fn coordinate(name: &str, value: &JsValue) -> Result<i32, Error> {
    whole(value)
        .map(|number| number as i32)
        .ok_or_else(|| ErrorCode::BadCoordinate.with(&[&name, &describe(value)]))
}

pub fn cell(name: &str, value: &JsValue) -> Result<Cell, Error> {
    match items(value, 2).as_deref() {
        Some([row, col]) => Ok(Cell::new(coordinate("row", row)?, coordinate("col", col)?)),
        _ => Err(ErrorCode::BadCell.with(&[&name, &describe(value)])),
    }
}

pub fn count(name: &str, value: &JsValue) -> Result<u32, Error> {
    let fits = |number: &f64| (0.0..=u32::MAX.into()).contains(number);
    whole(value).filter(fits).map(|number| number as u32).ok_or_else(|| bad(name, value, "0, 1, 2, …"))
}

/// A whole number in a range, which the error names.
pub fn number_in(name: &str, value: &JsValue, least: u32, most: u32) -> Result<u32, Error> {
    let number = count(name, value).ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| bad(name, value, &format!("{least}–{most}")))
}

pub fn side(name: &str, value: &JsValue) -> Result<usize, Error> {
    let length = whole(value).ok_or_else(|| bad(name, value, "1–50"))?;
    let fits = (1.0..=MAX_SIDE as f64).contains(&length);
    fits.then_some(length as usize).ok_or_else(|| ErrorCode::BadSize.with(&[&name, &describe(value)]))
}

pub fn text(name: &str, value: &JsValue) -> Result<String, Error> {
    let string: &JsString = value.dyn_ref().ok_or_else(|| bad(name, value, "string"))?;
    // Refused before it is copied. A UTF-16 unit is never more than one character.
    if string.length() as usize > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    Ok(string.into())
}

fn length(list: &JsValue) -> Option<u32> {
    let length = Reflect::get(list, &"length".into()).ok().filter(|_| list.is_object())?;
    whole(&length).map(|length| length as u32)
}

/// The items of an array or typed array of at most `most`.
pub fn items(list: &JsValue, most: u32) -> Option<Vec<JsValue>> {
    (0..length(list).filter(|&length| length <= most)?)
        .map(|index| Reflect::get_u32(list, index).ok())
        .collect()
}

/// Rows of numbers from `lowest` to `highest`, of which `lowest` is the empty cell.
pub fn grid(name: &str, value: &JsValue, lowest: i32, highest: i32) -> Result<Board, Error> {
    let line = |side_name: &str, list: &JsValue| {
        items(list, MAX_SIDE as u32).ok_or_else(|| match length(list) {
            Some(length) => ErrorCode::BadSize.with(&[&side_name, &length]),
            None => bad(name, value, "number[][]"),
        })
    };
    let mut rows = Vec::new();
    for (r, row) in line("rows", value)?.iter().enumerate() {
        let mut kinds = Vec::new();
        for (c, item) in line("cols", row)?.iter().enumerate() {
            let Some(number) =
                whole(item).map(|number| number as i32).filter(|n| (lowest..=highest).contains(n))
            else {
                return Err(ErrorCode::BadTile.with(&[&r, &c, &describe(item), &lowest, &highest]));
            };
            kinds.push((number - lowest) as u8);
        }
        rows.push(kinds);
    }
    Board::from_rows(&rows)
}

/// The values of an options object in the order of `names`. `undefined` stands for one not given.
pub fn fields(options: &JsValue, names: &[&str]) -> Result<Vec<Option<JsValue>>, Error> {
    let mut values = vec![None; names.len()];
    if options.is_undefined() || options.is_null() {
        return Ok(values);
    }
    let entries = object_entries(options).ok().filter(|_| options.is_object() && !Array::is_array(options));
    for entry in entries.ok_or_else(|| bad("options", options, "{…}"))?.iter() {
        let entry: Array = entry.unchecked_into();
        let key = text("options", &entry.get(0))?;
        let Some(place) = names.iter().position(|&name| name == key) else {
            return Err(ErrorCode::UnknownOption.with(&[&key, &names.join(", ")]));
        };
        values[place] = Some(entry.get(1)).filter(|value| !value.is_undefined());
    }
    Ok(values)
}

/// An option, if it is given. Unlike a missing one, `null` is a value to refuse.
pub fn given(options: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(options, &name.into()).ok().filter(|value| !value.is_undefined())
}

/// One property of an object, if it is there and is not `undefined` or `null`.
pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    given(object, name).filter(|value| !value.is_null())
}

/// The place in `names` of the name that a value holds.
pub fn choice(name: &str, value: &JsValue, names: &[&str]) -> Result<usize, Error> {
    let given = value.as_string();
    names
        .iter()
        .position(|&name| Some(name) == given.as_deref())
        .ok_or_else(|| bad(name, value, &names.join(", ")))
}
