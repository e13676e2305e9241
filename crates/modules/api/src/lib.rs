//! Links the public WebAssembly module. As a crate of its own it gets link-time optimisation, which Cargo
//! denies to a library that is also an rlib, and which makes the download a tenth smaller.

#![cfg(target_arch = "wasm32")]

use lianliankan as _;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
