//! Links the WebAssembly module. As a program it gets link-time optimisation, which Cargo denies to
//! a library that is also an rlib, and which makes the download a tenth smaller.

#![cfg_attr(target_arch = "wasm32", no_main)]

use lianliankan as _;

/// Smaller and quicker than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("The game runs in a browser: `cargo xtask serve` builds and serves it.");
    std::process::ExitCode::FAILURE
}
