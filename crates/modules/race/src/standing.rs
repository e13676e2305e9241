//! How a race stands.

use boundary::to_js;
use play::race::{self, Help, Outcome, Run, computer};
use play::save;
use rules::error::Error;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RaceSide {
    position: u32,
    done: u32,
    total: u32,
    finish_ms: Option<u32>,
    next_ms: Option<u32>,
    has_stopped: bool,
    #[tsify(type = r#""assisted" | "autoplayed" | null"#)]
    help: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Standing {
    sides: Vec<RaceSide>,
    is_decided: bool,
    /// The side that has won. A race that is decided with none is a tie.
    winner: Option<u32>,
}

impl Standing {
    pub fn new(race::Standing { sides, outcome }: race::Standing, total_of: impl Fn(usize) -> u32) -> Self {
        let side = |(index, progress)| {
            let race::Progress { position, done, finish_ms, next_ms, has_stopped, help } = progress;
            let help = help.map(|help| if help == Help::Assisted { "assisted" } else { "autoplayed" });
            let (position, total) = (position as u32, total_of(index));
            RaceSide { position, done, total, finish_ms, next_ms, has_stopped, help }
        };
        let sides = sides.into_iter().enumerate().map(side).collect();
        Self { sides, is_decided: outcome.is_some(), winner: outcome.and_then(winner_of) }
    }
}

pub fn winner_of(outcome: Outcome) -> Option<u32> {
    if let Outcome::Won(side) = outcome { Some(side as u32) } else { None }
}

/// The log of each side, read once.
#[wasm_bindgen]
#[derive(Default)]
pub struct Race(Vec<Run>);

impl Race {
    pub fn at(&self, now_ms: u32) -> race::Standing {
        race::Standing::at(&Vec::from_iter(&self.0), now_ms)
    }
}

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Race {
        Self::default()
    }

    /// Replaces a side's log, or adds the next side. It is `live`, or `recorded` and so over, finished or not.
    pub fn set_side(
        &mut self,
        side: usize,
        save: &str,
        #[wasm_bindgen(unchecked_param_type = r#""live" | "recorded""#)] source: &str,
    ) -> Result<(), Error> {
        let read = if source == "live" { Run::live } else { Run::recorded };
        let run = read(save::load(save)?);
        match self.0.get_mut(side) {
            Some(old) => *old = run,
            None => self.0.push(run),
        }
        Ok(())
    }

    /// With no time, it is how the race stands once every side has done all that is known.
    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self, now_ms: Option<u32>) -> JsValue {
        to_js(&Standing::new(self.at(now_ms.unwrap_or(u32::MAX)), |side| self.0[side].total))
    }

    /// As a race with the computer on this rung.
    pub fn rungs_climbed(&self, rung: usize) -> usize {
        computer::rungs_climbed(rung, &self.at(u32::MAX))
    }
}
