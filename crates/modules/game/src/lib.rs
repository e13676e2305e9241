//! The page's own module, and the only one that a first visit downloads: a game in play, and its canvas. Reading text,
//! the solver, progress, races and pairs each have a module that loads when it is needed.

#![cfg(target_arch = "wasm32")]

mod attributes;
mod catalogue;
mod effects;
mod handle;
mod mode;
mod painter;
mod snapshot;
mod sprites;
mod stage;
mod surface;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
