//! Compiles the WebAssembly modules into the stage.

use super::{STAGE, stamp::unless_done, trim};
use crate::{
    files,
    setup::WASM_TARGET,
    shell::{Run, Shell, say},
};
use anyhow::{Context, Result};

struct Module {
    package: &'static str,
    /// What its files are called in the stage.
    name: &'static str,
    bindgen_options: &'static str,
}

const MODULES: [Module; 3] = [
    Module { package: "lianliankan-module", name: "lianliankan", bindgen_options: "" },
    Module { package: "lianliankan-tools", name: "tools", bindgen_options: "--omit-default-module-path" },
    Module { package: "lianliankan-race", name: "race", bindgen_options: "--omit-default-module-path" },
];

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
    MODULES.iter().try_for_each(|module| module.stage(shell))?;
    list_crates(shell)
}

impl Module {
    fn stage(&self, shell: &Shell) -> Result<()> {
        let Self { package, name, bindgen_options } = self;
        // One package at a time: together they would share features, and each hold the other's exports.
        let build = format!("cargo build -p {package} --profile web --target {WASM_TARGET}");
        shell.command(&build).arg("--target-dir").arg(shell.target_folder()).run_aside()?;
        let file = format!("{WASM_TARGET}/web/{}.wasm", package.replace('-', "_"));
        let compiled = shell.target_folder().join(file);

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
}

/// Tells the bundler which crates are linked, and where their licences are, for NOTICE.txt.
fn list_crates(shell: &Shell) -> Result<()> {
    let manifests = ["Cargo.lock", "Cargo.toml", "module/Cargo.toml", "race/Cargo.toml", "tools/Cargo.toml"]
        .map(files::read);
    let inputs = (manifests.into_iter().collect::<Result<Vec<_>>>()?, files::root());
    unless_done("crates", inputs, || {
        let tree = format!("cargo tree -q --target {WASM_TARGET} -e normal,no-proc-macro --prefix=none");
        let mut tree = shell.command(&format!("{tree} --color=never --no-dedupe"));
        tree.args(MODULES.iter().flat_map(|module| ["-p", module.package]));
        files::write(format!("{STAGE}/crates.txt"), tree.read()?)?;
        let metadata = format!("cargo metadata -q --format-version=1 --filter-platform {WASM_TARGET}");
        files::write(format!("{STAGE}/crates.json"), shell.command(&metadata).read()?)
    })
}
