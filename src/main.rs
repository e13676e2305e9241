//! Links the WebAssembly module. As a program it gets link-time optimisation, which Cargo denies to
//! a library that is also an rlib, and which makes the download a tenth smaller.

#![cfg_attr(target_arch = "wasm32", no_main)]

use lianliankan as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("The game runs in a browser: `cargo xtask serve` builds and serves it.");
    std::process::ExitCode::FAILURE
}
