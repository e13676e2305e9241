//! Live rooms: their frames, and the rules of each kind of room. Messages come and go as bytes.

#![cfg(target_arch = "wasm32")]

mod class;
mod friends;
mod gate;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
