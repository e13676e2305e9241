//! The second WebAssembly module, loaded on demand. It takes and gives plain data, never a game's handle.

#![cfg(target_arch = "wasm32")]

mod data;
mod lab;
mod lists;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
