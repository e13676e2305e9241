//! Builds the site: compiles the WebAssembly modules, then has www/build/ do the rest.

mod module;
mod serve;
mod stamp;

pub use module::cargo_on_modules;
pub use serve::serve;

use crate::{
    check,
    setup::{self, tools},
    shell::{Execute, Shell, say},
};
use anyhow::Result;
use std::path::Path;

/// Where the modules and their bindings wait for the bundler.
pub const STAGE: &str = "target/stage";

pub fn build(shell: &mut Shell) -> Result<()> {
    build_in(shell, Path::new("dist"))
}

pub fn build_in(shell: &mut Shell, folder: &Path) -> Result<()> {
    setup::npm_packages(shell)?;
    tools::WASM_OPT.require(shell)?;
    module::stage_all(&setup::wasm_toolchain(shell)?)?;
    say(format!("Bundling the site in {}", folder.display()));
    shell.command("node www/build/main.js site").arg(folder).run_aside()
}

pub fn redraw_art(shell: &mut Shell) -> Result<()> {
    setup::npm_packages(shell)?;
    shell.command(&format!("cargo run {}", check::crate_apart("www/art"))).run()?;
    // It is 56 MB, and nothing else needs it.
    shell.command("npm install --no-save --prefix target/cldr cldr-annotations-full@49.0.0").run()?;
    shell.command("node www/build/picture-names.js target/cldr/node_modules/cldr-annotations-full").run()
}
