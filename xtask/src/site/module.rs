//! Compiles the WebAssembly modules into the stage.

use super::{STAGE, stamp::unless_done, trim};
use crate::{
    files,
    setup::WASM_TARGET,
    shell::{Run, Shell, say},
};
use anyhow::{Context, Result};

/// Each folder in it is a module.
const MODULES: &str = "crates/modules";

/// The runs of wasm-opt.
const PASSES: [&str; 2] = [
    // Rewrites the newer instructions that Rust's precompiled library brings in.
    "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
     --llvm-memory-copy-fill-lowering --llvm-nontrapping-fptoint-lowering --signext-lowering \
     --strip-target-features",
    // With every later feature off, wasm-opt refuses a module that uses one, and adds none. Small functions
    // and repeated expressions compress better than what inlining and local-cse would make of them. The
    // lowest kilobyte of memory is the far end of Rust's stack.
    "--mvp-features --one-caller-inline-max-function-size 20 --skip-pass=local-cse --zero-filled-memory \
     --low-memory-unused -Oz --strip-producers",
];

pub fn stage_all(shell: &Shell) -> Result<()> {
    let folders = files::list(MODULES)?;
    let folders: Vec<&str> = folders.iter().filter_map(|file| file.strip_suffix("/Cargo.toml")).collect();
    let packages: Vec<String> =
        folders.iter().map(|folder| format!("-plianliankan-module-{folder}")).collect();
    let mut build = shell.command(&format!("cargo build --profile web --target {WASM_TARGET}"));
    build.args(&packages).arg("--target-dir").arg(shell.target_folder()).run_aside()?;
    folders.iter().try_for_each(|folder| stage(shell, folder))?;
    list_crates(shell, &packages)
}

fn stage(shell: &Shell, folder: &str) -> Result<()> {
    let (name, bindgen_options) =
        if folder == "api" { ("lianliankan", "") } else { (folder, "--omit-default-module-path") };
    let compiled = shell.target_folder().join(format!("{WASM_TARGET}/web/lianliankan_module_{folder}.wasm"));

    unless_done(name, (files::read(&compiled)?, bindgen_options, PASSES, include_str!("trim.rs")), || {
        say(format!("Binding and optimising {name}_bg.wasm"));
        let bind = format!("wasm-bindgen --target web --out-dir {STAGE} --out-name {name}");
        shell.command(&format!("{bind} {bindgen_options}")).arg(&compiled).run_aside()?;
        let staged = format!("{STAGE}/{name}_bg.wasm");
        trim::apply(&staged, &trim::shorten_names(shell, &format!("{STAGE}/{name}.js"))?)?;
        PASSES.iter().try_for_each(|options| {
            let mut pass = shell.command(&format!("wasm-opt {options} {staged} -o {staged}"));
            pass.run_aside().context("the module is not baseline WebAssembly")
        })
    })
}

/// Tells the bundler which crates are linked, and where their licences are, for NOTICE.txt.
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
