//! What follows from a player's progress.

use boundary::{from_js, to_js};
use play::progress::{Coin, PRIZES, Progress};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Overview {
    total_stars: u32,
    total_levels: usize,
    /// Dailies won, on their day or later.
    total_days: u32,
    next_level: u32,
    /// In the order of the map.
    open_levels: Vec<u32>,
    streak: u32,
    longest_streak: u32,
    prizes: Vec<Prize>,
    /// The next of each coin, while there is one.
    next_prizes: Vec<NextPrize>,
}

/// See `play::progress::Prize`.
#[derive(Serialize, Tsify)]
pub struct Prize {
    #[tsify(type = r#""pictures" | "edge""#)]
    setting: &'static str,
    id: &'static str,
    #[tsify(type = r#""stars" | "days""#)]
    coin: Coin,
    price: u32,
    /// What is still needed. With nothing, it is unlocked.
    lacking: u32,
}

#[derive(Serialize, Tsify)]
pub struct NextPrize {
    prize: Prize,
    /// The price of the prize before it.
    from: u32,
}

#[wasm_bindgen(unchecked_return_type = "Overview")]
pub fn overview(progress: JsValue, today: &str) -> Result<JsValue, JsValue> {
    let progress: Progress = from_js(progress)?;
    let listed = |play::progress::Prize { setting, id, coin, price }| Prize {
        setting,
        id,
        coin,
        price,
        lacking: price.saturating_sub(progress.holds(coin)),
    };
    let next = [Coin::Stars, Coin::Days].into_iter().filter_map(|coin| progress.next_prize(coin));
    Ok(to_js(&Overview {
        total_stars: progress.holds(Coin::Stars),
        total_levels: progress.won_levels().count(),
        total_days: progress.holds(Coin::Days),
        next_level: progress.next_level(),
        open_levels: progress.open_levels(),
        streak: progress.streak(&today.parse()?),
        longest_streak: progress.longest_streak(),
        prizes: PRIZES.map(listed).into(),
        next_prizes: next.map(|(prize, from)| NextPrize { prize: listed(prize), from }).collect(),
    }))
}
