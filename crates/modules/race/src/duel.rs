//! A match between two players on one screen.

use crate::standing::{Race, winner_of};
use boundary::{from_js, to_js};
use play::race::Outcome;
use play::race::duel::{self, Phase};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DuelState {
    #[tsify(type = r#""counting" | "playing" | "paused" | "settling" | "over""#)]
    phase: &'static str,
    /// The number to show while counting.
    count: u32,
    /// How long the phase lasts, if it ends by itself.
    lasts_ms: Option<u32>,
    /// Of each round so far. A tie has none.
    winners: Vec<Option<u32>>,
    wins: [u32; 2],
    /// Of the match.
    winner: Option<u32>,
    is_ready: [bool; 2],
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Duel(duel::Duel);

#[wasm_bindgen]
impl Duel {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Duel {
        Self::default()
    }

    /// A match that was left with these `winners` of its rounds, and its last round's race as it now stands.
    pub fn reopened(winners: JsValue, race: &Race) -> Result<Duel, JsValue> {
        let winners: Vec<Option<usize>> = from_js(winners)?;
        let outcomes = winners.into_iter().map(|winner| winner.map_or(Outcome::Tied, Outcome::Won)).collect();
        Ok(Self(duel::Duel::reopened(outcomes, race.at(u32::MAX).outcome.is_some())))
    }

    pub fn time_up(&mut self) {
        self.0.time_up();
    }

    pub fn pause(&mut self) {
        self.0.pause();
    }

    pub fn resume(&mut self) {
        self.0.resume();
    }

    /// Ends the round, if its race is decided.
    pub fn judge(&mut self, race: &Race) {
        if let Some(outcome) = race.at(u32::MAX).outcome {
            self.0.end_round(outcome);
        }
    }

    /// Tells whether a round begins.
    pub fn set_ready(&mut self, side: usize) -> bool {
        self.0.set_ready(side)
    }

    #[wasm_bindgen(unchecked_return_type = "DuelState")]
    pub fn state(&self) -> JsValue {
        let duel = &self.0;
        let (phase, count) = match duel.phase {
            Phase::Counting(count) => ("counting", count),
            Phase::Playing => ("playing", 0),
            Phase::Paused => ("paused", 0),
            Phase::Settling => ("settling", 0),
            Phase::Over => ("over", 0),
        };
        to_js(&DuelState {
            phase,
            count,
            lasts_ms: duel.lasts_ms(),
            winners: duel.outcomes.iter().copied().map(winner_of).collect(),
            wins: [0, 1].map(|side| duel.wins(side) as u32),
            winner: duel.winner().map(|side| side as u32),
            is_ready: duel.is_ready,
        })
    }
}
