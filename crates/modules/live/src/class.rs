//! A class's two sides. Times are `Date.now()`.

use boundary::{from_js, to_js};
use live::class::{Host, Mark, Notice, Pupil, Work};
use live::wire;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("class.d.ts");

#[derive(Serialize)]
struct Outcome<'a> {
    nickname: Option<u16>,
    name: &'a str,
    score: u8,
    ms: u32,
    missed: Vec<usize>,
    untried: Vec<usize>,
    is_finished: bool,
}

fn outcome<'a>(nickname: Option<u16>, name: &'a str, work: &Work) -> Outcome<'a> {
    let Work { ref answers, ms, is_finished, .. } = *work;
    let (missed, untried) = (answers.rows(Mark::Missed), answers.rows(Mark::Untried));
    Outcome { nickname, name, score: answers.score(), ms, missed, untried, is_finished }
}

#[wasm_bindgen(unchecked_return_type = "ClassNotice | null")]
pub fn read_class_notice(message: &[u8]) -> JsValue {
    to_js(&wire::read::<Notice>(message))
}

#[wasm_bindgen]
pub struct ClassHost(Host);

#[wasm_bindgen]
impl ClassHost {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ClassTask")] task: JsValue,
        chance: u16,
    ) -> Result<ClassHost, JsValue> {
        Ok(Self(Host::new(from_js(task)?, chance)))
    }

    pub fn restore(save: &[u8]) -> Option<ClassHost> {
        Host::restore(save).map(Self)
    }

    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    /// Tells whether it was news.
    pub fn hear(&mut self, from: &str, message: &[u8], now_ms: f64) -> bool {
        wire::id(from).is_some_and(|from| self.0.hear(from, message, now_ms as u64))
    }

    pub fn obey(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ClassOrder")] order: JsValue,
        now_ms: f64,
    ) -> Result<(), JsValue> {
        self.0.obey(from_js(order)?, now_ms as u64);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "ClassProjection[]")]
    pub fn projections(&self) -> JsValue {
        to_js(&self.0.projections())
    }

    pub fn is_over(&self, now_ms: f64) -> bool {
        self.0.is_over(now_ms as u64)
    }

    pub fn notice(&self) -> Vec<u8> {
        wire::write(&self.0.notice())
    }

    pub fn notice_gap_ms(&self) -> u32 {
        self.0.notice_gap_ms()
    }

    #[wasm_bindgen(unchecked_return_type = "ClassLine[]")]
    pub fn roster(&self, now_ms: f64) -> JsValue {
        to_js(&self.0.roster(now_ms as u64))
    }

    #[wasm_bindgen(unchecked_return_type = "ClassOutcome[]")]
    pub fn results(&self) -> JsValue {
        let results = self.0.results().into_iter();
        to_js(&Vec::from_iter(results.map(|(nickname, name, work)| outcome(Some(nickname), name, work))))
    }
}

#[wasm_bindgen]
pub struct ClassPupil(Pupil);

#[wasm_bindgen]
impl ClassPupil {
    /// One whose save is empty or damaged begins afresh.
    #[wasm_bindgen(constructor)]
    pub fn new(save: &[u8]) -> ClassPupil {
        Self(Pupil::restore(save).unwrap_or_default())
    }

    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    pub fn join(&mut self, name: &str, chance: u32) {
        self.0.join(name, chance);
    }

    /// Tells whether it was news, as `hear` does.
    pub fn see(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ClassSight")] sight: JsValue,
        chance: u32,
    ) -> Result<bool, JsValue> {
        Ok(self.0.see(from_js(sight)?, chance))
    }

    pub fn hear(&mut self, me: &str, message: &[u8]) -> bool {
        wire::id(me).is_some_and(|me| self.0.hear(me, message))
    }

    /// There is none until they have asked to join.
    pub fn report(&self) -> Option<Vec<u8>> {
        self.0.report().map(wire::write)
    }

    #[wasm_bindgen(unchecked_return_type = "ClassDesk")]
    pub fn desk(&self) -> JsValue {
        to_js(self.0.desk())
    }

    #[wasm_bindgen(unchecked_return_type = "ClassOutcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.0.report().map(|report| outcome(self.0.desk().nickname, &report.name, &report.work)))
    }
}
