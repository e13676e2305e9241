//! Reading a list of pairs from JavaScript.

use super::args::{self, bad};
use js_sys::{Array, JSON};
use play::pairs::{List, MAX_PAIRS, MAX_PER_ROUND, PairOptions, Side};
use readers::list::Table;
use readers::pairs::MAX_SIDE_LENGTH;
use rules::error::{Error, ErrorCode};
use rules::hash::fnv1a;
use wasm_bindgen::JsValue;

const MAX_TEX_LENGTH: usize = 1000;

/// The options `pairs`, `per_round` and `round`. The list is read by [`read`], or by [`read_rows`], which is far smaller.
pub fn options(value: &JsValue, read: fn(&JsValue) -> Result<List, Error>) -> Result<PairOptions, Error> {
    let round = |round| args::number_in("round", &round, 1, MAX_PAIRS as u32).map(|round| round as usize);
    Ok(PairOptions {
        list: args::given(value, "pairs").as_ref().map(read).transpose()?,
        per_round: args::given(value, "per_round").as_ref().map(per_round).transpose()?,
        round: args::given(value, "round").map(round).transpose()?,
    })
}

/// From `[[front, back], …]`, the same as JSON, or a list as text.
pub fn read(value: &JsValue) -> Result<List, Error> {
    if !value.is_string() {
        return read_rows(value);
    }
    let text = args::text("pairs", value)?;
    // Other JSON, such as an array of records, is a list for the reader.
    let is_rows = |json: &JsValue| json.is_array() && Array::from(json).iter().all(|row| row.is_array());
    match JSON::parse(&text).ok().filter(is_rows) {
        Some(rows) => read_rows(&rows),
        None => Table::from_text(&text, None)?.list(),
    }
}

/// From `[[front, back], …]`.
pub fn read_rows(value: &JsValue) -> Result<List, Error> {
    let refusal = |value| bad("pairs", value, "[[front, back], …], string");
    let rows = args::items(value, MAX_PAIRS as u32)
        .ok_or_else(|| if value.is_array() { ErrorCode::LongList.into() } else { refusal(value) })?;
    let mut lines = Vec::new();
    for (line, row) in (1..).zip(&rows) {
        let mut pair = [Side::default(), Side::default()];
        for (side, given) in pair.iter_mut().zip(&args::items(row, 2).ok_or_else(|| refusal(row))?) {
            *side = read_side(given)?;
        }
        lines.push((line, pair));
    }
    List::new(lines)
}

/// A list's sides as text.
pub fn texts(list: &List) -> JsValue {
    crate::to_js(&Vec::from_iter(list.pairs().iter().map(|[front, back]| [&front.text, &back.text])))
}

fn read_side(value: &JsValue) -> Result<Side, Error> {
    if value.is_null() || value.is_undefined() {
        return Ok(Side::default());
    } else if value.as_f64().is_some() {
        return Ok(Side::text(&args::describe(value)));
    } else if !value.is_object() {
        return Ok(Side::text(&args::text("pairs", value)?));
    }
    let text = |key| args::property(value, key).map(|text| args::text(key, &text)).transpose();
    let short = |key, most: usize| match text(key)? {
        Some(long) if long.chars().nth(most).is_some() => {
            Err(bad(key, &long.into(), &format!("string (≤ {most})")))
        }
        text => Ok(text.filter(|text| !text.trim().is_empty())),
    };
    let (reading, tex) = (short("reading", MAX_SIDE_LENGTH)?, short("tex", MAX_TEX_LENGTH)?);
    let listen = args::property(value, "listen")
        .map(|listen| listen.as_bool().ok_or_else(|| bad("listen", &listen, "true, false")))
        .transpose()?;
    let mut side = Side::text(&text("text")?.or_else(|| tex.clone()).unwrap_or_default());
    for key in ["image", "audio"] {
        let Some(given) = args::property(value, key) else { continue };
        // Any other URL would tell a third party who is playing.
        let url = given.as_string().filter(|url| url.starts_with("data:"));
        side.looks.push(fnv1a(url.ok_or_else(|| bad(key, &given, "data:…"))?.as_bytes()));
    }
    // Words with one reading, such as `他` and `她`, are the same to the ear.
    let sound = reading.filter(|_| listen == Some(true) && !side.text.is_empty());
    side.looks.extend(tex.iter().chain(&sound).map(|text| fnv1a(text.trim().as_bytes())));
    Ok(side)
}

pub fn per_round(value: &JsValue) -> Result<usize, Error> {
    Ok(args::number_in("per_round", value, 2, MAX_PER_ROUND as u32)? as usize)
}
