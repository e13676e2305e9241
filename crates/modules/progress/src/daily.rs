//! The calendar's boards.

use boundary::{args, from_js, to_js};
use play::modes::Date;
use play::modes::daily::{self, Timing, Twist};
use play::progress::{Piece, Progress};
use rules::error::Error;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// For the game's module to deal.
#[wasm_bindgen]
pub fn daily_plan(date: &JsValue) -> Result<Vec<u8>, Error> {
    Ok(daily::plan(&args::text("date", date)?.parse()?)?.to_bytes())
}

/// What is special about a date's board. The earliest dates have nothing.
#[wasm_bindgen(
    unchecked_return_type = r#""gravity" | "stones" | "ice" | "no-ring" | "shape" | "three-turns" | "everything" | null"#
)]
pub fn daily_twist(date: &str) -> Result<JsValue, Error> {
    Ok(Twist::on(&date.parse()?).map_or(JsValue::NULL, |twist| twist.name().into()))
}

/// What it means to begin a date's Daily on the player's own `today`.
#[wasm_bindgen(unchecked_return_type = r#""late" | "on_time" | "not_out""#)]
pub fn daily_timing(date: &str, today: &str) -> Result<String, Error> {
    let timing = match Timing::of(&date.parse()?, &today.parse()?) {
        Timing::Late => "late",
        Timing::OnTime => "on_time",
        Timing::NotOut => "not_out",
    };
    Ok(timing.into())
}

/// A month's picture, and how much of it the player has.
#[derive(Serialize, Tsify)]
pub struct Month {
    /// A backdrop's id.
    picture: &'static str,
    days: Vec<Day>,
    stamped: usize,
}

#[derive(Serialize, Tsify)]
pub struct Day {
    date: String,
    #[tsify(type = r#""on-time" | "made-up" | "missed" | "today" | "future""#)]
    piece: Piece,
    is_stamped: bool,
}

#[wasm_bindgen(unchecked_return_type = "Month")]
pub fn month_of(progress: JsValue, date: &str, today: &str) -> Result<JsValue, JsValue> {
    let (progress, date, today): (Progress, Date, Date) = (from_js(progress)?, date.parse()?, today.parse()?);
    let day = |date: Date| {
        let piece = progress.piece(&date, &today);
        Day { date: date.as_str().into(), piece, is_stamped: piece.is_stamped() }
    };
    let days: Vec<Day> = date.whole_month().map(day).collect();
    let stamped = days.iter().filter(|day| day.is_stamped).count();
    Ok(to_js(&Month { picture: daily::MONTH_PICTURES[date.month as usize - 1], days, stamped }))
}
