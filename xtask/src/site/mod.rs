//! Builds dist/. Trunk compiles the module, then calls `assemble` for the rest.

mod module;
mod release;
pub mod scripts;
mod shrink;
mod unbundled;

use crate::{
    files,
    setup::{self, WASM_TARGET, tools},
    shell::{Run, Shell, say},
};
use anyhow::{Context, Result};
use std::{
    env,
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    process::Command,
};

/// What the scripts are bundled from. package.json's `imports` points here too.
const STAGE: &str = "target/stage";

pub fn build(shell: &mut Shell) -> Result<()> {
    optimisers(shell)?;
    let mut trunk = trunk(shell, "build")?;
    say("Building the site in dist/");
    trunk.run_aside()
}

pub fn serve(shell: &mut Shell, port: u16) -> Result<()> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot use port {port}; choose another with `--port`"))?;
    let mut trunk = trunk(shell, &format!("serve --port {port}"))?;
    say(format!("Building the game, then serving it at http://127.0.0.1:{port}/ until Ctrl+C"));
    trunk.run()
}

fn trunk(shell: &mut Shell, arguments: &str) -> Result<Command> {
    tools::TRUNK.require(shell)?;
    tools::WASM_BINDGEN.require(shell)?;
    let mut trunk = setup::wasm_toolchain(shell)?.command(&format!("trunk --skip-version-check {arguments}"));
    // Trunk refuses the usual NO_COLOR=1.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}

fn optimisers(shell: &mut Shell) -> Result<()> {
    tools::ESBUILD.require(shell)?;
    tools::WASM_OPT.require(shell)
}

pub fn assemble(shell: &mut Shell) -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs `assemble`")?);
    match optimisers(shell) {
        Ok(()) => bundle(shell, &site)?,
        Err(reason) => {
            say(format!("{reason:#}"));
            say("Going on unoptimised, without embed.js or offline play: fine to play, not to publish");
            unbundled::page(&site)?;
        }
    }
    files::copy("www/index.html", site.join("index.html"))?;
    files::copy_folder("www/public", &site)?;
    files::copy("LICENSE", site.join("LICENSE.txt"))?;
    files::write(site.join("NOTICE.txt"), notice(shell)?)?;
    release::mark(&site)
}

fn bundle(shell: &Shell, site: &Path) -> Result<()> {
    module::optimise(shell, &site.join("lianliankan_bg.wasm"), &site.join("lianliankan.js"))?;
    scripts::stage(shell, site)?;
    let types = site.join("lianliankan.d.ts");
    files::write(&types, module::public_types(&files::read_text(&types)?))?;
    files::write(site.join("lianliankan.js"), scripts::glue(shell)?)?;
    files::write(
        site.join("embed.js"),
        format!("{}{}", scripts::CREDIT, scripts::classic(shell, "embed.js")?),
    )?;
    files::write(site.join("worker.js"), scripts::classic(shell, "release/worker.js")?)?;
    files::write(site.join("page.css"), scripts::style(shell, "www/page.css")?)?;
    scripts::page(shell, site)
}

/// The credits, followed by the crates that are compiled into the module.
fn notice(shell: &Shell) -> Result<String> {
    let mut tree = shell.command(&format!("cargo tree -q --target {WASM_TARGET} -e normal,no-proc-macro"));
    let tree = tree.args(["--color=never", "--prefix=none", "--format={p}, {l}, {r}"]).read()?;
    let mut crates: Vec<_> = tree.lines().skip(1).map(|line| line.trim_end_matches(" (*)")).collect();
    crates.sort_unstable();
    crates.dedup();
    Ok(format!("{}\n{}\n", files::read_text("www/NOTICE.txt")?, crates.join("\n")))
}
