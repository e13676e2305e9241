//! Compiles the WebAssembly modules into the stage: Cargo, then wasm-bindgen, then wasm-opt.

use super::{STAGE, stamp::unless_done};
use crate::{
    files,
    setup::WASM_TARGET,
    shell::{Execute, Shell, say},
};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::{collections::BTreeSet, path::Path, process::Command, thread};
use wasm_bindgen_cli_support::Bindgen;

/// Each folder in it is a module.
const MODULES: &str = "crates/modules";

/// Those of .cargo/config.toml. wasm-opt refuses a module that uses any other.
const FEATURES: &str = "--mvp-features --enable-bulk-memory --enable-multivalue --enable-mutable-globals \
     --enable-nontrapping-float-to-int --enable-sign-ext";

/// Small functions and repeated expressions compress better than what inlining and local-cse would make
/// of them. The lowest kilobyte of memory is the far end of Rust's stack.
const PASSES: &str = "--one-caller-inline-max-function-size 20 --skip-pass=local-cse --zero-filled-memory \
     --low-memory-unused -Oz -Oz --strip-producers";

/// A Cargo command on every module. Those that it gives share one build of the macros.
pub fn cargo_on_modules(shell: &Shell, subcommand: &str) -> Result<Command> {
    let packages: Vec<String> =
        folders()?.iter().map(|folder| format!("-plianliankan-module-{folder}")).collect();
    list_crates(shell, &packages)?;
    let mut cargo = shell.command(&format!("cargo {subcommand} --profile web --target {WASM_TARGET}"));
    cargo.args(&packages).arg("--target-dir").arg(shell.target_folder());
    cargo.arg("--config").arg(path_remapping(shell)?);
    Ok(cargo)
}

fn folders() -> Result<Vec<String>> {
    let names = files::list(MODULES)?;
    Ok(names.iter().filter_map(|name| name.strip_suffix("/Cargo.toml")).map(String::from).collect())
}

pub fn stage_all(shell: &Shell) -> Result<()> {
    cargo_on_modules(shell, "build")?.run_aside()?;
    let folders = folders()?;
    thread::scope(|scope| {
        let jobs: Vec<_> = folders.iter().map(|folder| scope.spawn(|| stage(shell, folder))).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("staging does not panic"))
    })
}

fn stage(shell: &Shell, folder: &str) -> Result<()> {
    let is_public = folder == "api";
    let name = if is_public { "lianliankan" } else { folder };
    let compiled = shell.target_folder().join(format!("{WASM_TARGET}/web/lianliankan_module_{folder}.wasm"));

    unless_done(name, (files::read(&compiled)?, include_str!("module.rs")), || {
        say(format!("Binding and optimising {name}_bg.wasm"));
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&compiled).out_name(name).web(true)?.typescript(true);
        bindgen.omit_default_module_path(!is_public).generate(STAGE)?;
        let staged = format!("{STAGE}/{name}_bg.wasm");
        shell.command(&format!("wasm-opt {FEATURES} {PASSES} {staged} -o {staged}")).run_aside()
    })
}

/// A setting for Cargo that keeps the builder's own folders out of the modules' panic messages.
fn path_remapping(shell: &Shell) -> Result<String> {
    let metadata: Value = serde_json::from_slice(&files::read(format!("{STAGE}/crates.json"))?)?;
    let sysroot = shell.command("rustc --print sysroot").read()?;
    let packages = metadata["packages"].as_array().context("Cargo lists no packages")?;
    let registries: BTreeSet<&Path> = packages
        .iter()
        .filter(|package| !package["source"].is_null())
        .filter_map(|package| Path::new(package["manifest_path"].as_str()?).ancestors().nth(2))
        .collect();
    let folders = [Path::new(sysroot.trim())].into_iter().chain(registries);
    let flags: Vec<_> = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    Ok(format!("target.{WASM_TARGET}.rustflags={}", json!(flags)))
}

/// Notes which crates are linked, and where their sources and licences are.
fn list_crates(shell: &Shell, packages: &[String]) -> Result<()> {
    let inputs = (files::read("Cargo.lock")?, files::root());
    unless_done("crates", inputs, || {
        let tree = format!("cargo tree -q --target {WASM_TARGET} -e normal,no-proc-macro --prefix=none");
        let mut tree = shell.command(&format!("{tree} --color=never --no-dedupe"));
        tree.args(packages);
        files::write(format!("{STAGE}/crates.txt"), tree.read()?)?;
        let metadata = format!("cargo metadata -q --format-version=1 --filter-platform {WASM_TARGET}");
        files::write(format!("{STAGE}/crates.json"), shell.command(&metadata).read()?)
    })
}
