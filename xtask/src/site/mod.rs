//! Builds dist/. Trunk compiles the module, then calls `assemble` for the rest.

mod module;
mod scripts;

use crate::{
    files,
    setup::{self, tools},
    shell::{Run, Shell, say},
};
use anyhow::{Context, Result};
use std::{
    env,
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    process::Command,
};

/// What the scripts are bundled from. package.json's `imports` points here too.
const STAGE: &str = "target/stage";

pub fn build(shell: &mut Shell) -> Result<()> {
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
    for tool in [tools::WASM_OPT, tools::ESBUILD, tools::TRUNK, tools::WASM_BINDGEN] {
        tool.require(shell)?;
    }
    let mut trunk = setup::wasm_toolchain(shell)?.command(&format!("trunk --skip-version-check {arguments}"));
    // Trunk refuses the usual NO_COLOR=1.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}

pub fn assemble(shell: &mut Shell) -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs `assemble`")?);
    tools::WASM_OPT.require(shell)?;
    tools::ESBUILD.require(shell)?;
    files::remove_folder(STAGE)?;
    module::optimise(shell, &site.join("lianliankan_bg.wasm"))?;
    files::copy_folder(&site, STAGE)?;
    let types = site.join("lianliankan.d.ts");
    files::write(&types, module::public_types(&files::read_text(&types)?))?;

    scripts::stage(shell)?;
    files::write(site.join("lianliankan.js"), scripts::glue(shell)?)?;
    files::write(site.join("embed.js"), scripts::classic(shell, "embed.js")?)?;
    scripts::page(shell, &site)?;
    files::copy("www/index.html", site.join("index.html"))?;
    files::write(site.join("page.css"), scripts::style(shell, "www/page.css")?)?;
    files::copy_folder("www/public", &site)
}
