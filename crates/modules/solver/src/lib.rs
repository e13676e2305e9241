//! The solver, for a worker or for slices of the page's own thread. Questions and verdicts come and go as bytes.

#![cfg(target_arch = "wasm32")]

use rules::solve::{DEFAULT_NODES, PATIENT_NODES, Question, Solver, Verdict};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Search {
    solver: Option<Solver>,
    /// It has spent its budget, and proved nothing.
    #[wasm_bindgen(readonly)]
    pub gave_up: bool,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &[u8], is_patient: bool) -> Search {
        let budget = if is_patient { PATIENT_NODES } else { DEFAULT_NODES };
        let solver =
            Question::from_bytes(question).map(|asked| Solver::new(&asked.board, asked.gravity, budget));
        Self { solver, gave_up: false }
    }

    /// Searches a little further, and gives the verdict once there is one.
    pub fn run(&mut self, nodes: u32) -> Option<Vec<u8>> {
        let verdict = self.solver.as_mut().map_or(Some(Verdict::Unknown), |solver| solver.run(nodes))?;
        self.gave_up = verdict == Verdict::Unknown;
        Some(verdict.to_bytes())
    }
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
