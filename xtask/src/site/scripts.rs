//! Bundles the scripts and styles with esbuild.

use super::{STAGE, release::PLACEHOLDER};
use crate::{
    files,
    shell::{Run, Shell},
};
use anyhow::{Context, Result, bail, ensure};
use std::{path::Path, process::Command};

/// Heads a script that may travel without NOTICE.txt.
pub const CREDIT: &str = "/*! Lianliankan, (c) The Lianliankan authors, MIT licence. Tile pictures: Twemoji, (c) Twitter, \
                          Inc. and other contributors, https://creativecommons.org/licenses/by/4.0/ */\n";

fn esbuild(shell: &Shell, arguments: &str) -> Command {
    shell.command(&format!(
        "esbuild --minify --charset=utf8 --log-level=warning --target=safari14.1,chrome80,firefox78 {arguments}"
    ))
}

/// Gathers Trunk's output and the sources, whose style sheets are minified since they are imported as text.
pub fn stage(shell: &Shell, compiled: &Path) -> Result<()> {
    files::remove_folder(STAGE)?;
    files::copy_folder(compiled, STAGE)?;
    files::copy_folder("www/src", format!("{STAGE}/src"))?;
    for sheet in files::ending_with(format!("{STAGE}/src"), ".css")? {
        files::write(&sheet, style(shell, &sheet)?.trim_end())?;
    }
    Ok(())
}

pub fn style(shell: &Shell, sheet: impl AsRef<Path>) -> Result<String> {
    esbuild(shell, "").arg(sheet.as_ref()).read()
}

/// wasm-bindgen's module, minified.
pub fn glue(shell: &Shell) -> Result<String> {
    esbuild(shell, &format!("--format=esm {STAGE}/lianliankan.js")).read()
}

/// One classic script with all that an entry imports. It is pure ASCII, so it reads the same in a host
/// page of any encoding.
pub fn classic(shell: &Shell, entry: &str) -> Result<String> {
    let options = "--bundle --format=iife --charset=ascii --loader:.css=text --loader:.cpp=text --loader:.wasm=base64 \
                   --define:import.meta.url=location.href";
    esbuild(shell, &format!("{options} {STAGE}/src/{entry}")).read()
}

/// One ES module with all that an entry imports, but for lianliankan.js.
pub fn module(shell: &Shell, entry: &str) -> Result<String> {
    let options = "--bundle --format=esm --loader:.css=text --loader:.cpp=text --external:#wasm";
    let script = esbuild(shell, &format!("{options} {STAGE}/src/{entry}")).read()?;
    Ok(script.replace("\"#wasm\"", "\"./lianliankan.js\""))
}

/// Writes page.js, which imports lianliankan.js, and the lab, which is loaded when it is opened.
pub fn page(shell: &Shell, site: &Path) -> Result<()> {
    // esbuild moves what the page and the lab share into a third file. Once the lab imports the whole
    // page, that file is the whole page, and can take its place.
    let lab = Path::new(STAGE).join("src/lab/lab.js");
    let source = files::read_text(&lab)?;
    files::write(&lab, format!("import \"../page.js\";{source}"))?;
    let output = Path::new(STAGE).join("page");
    let options = "--bundle --format=esm --splitting --loader:.css=text --loader:.cpp=text --conditions=page --external:#glue";
    files::write(format!("{STAGE}/late-bound.js"), late_bound(&glue(shell)?)?)?;
    esbuild(shell, &format!("{options} --outdir={STAGE}/page {STAGE}/src/page.js")).run()?;
    files::write(&lab, source)?;

    let names = files::list(&output)?;
    let named = |prefix| names.iter().find(|name| name.starts_with(prefix));
    let (Some(page), Some(lab)) = (named("chunk-"), named("lab-")) else {
        bail!("the page must import the lab")
    };
    ensure!(names.len() == 3, "only lab/lab.js may be imported dynamically");
    let lab_name = format!("lab-{PLACEHOLDER}.js");
    for (from, to) in [(page, "page.js"), (lab, &lab_name)] {
        let script = files::read_text(output.join(from))?;
        let script =
            script.replace(page, "page.js").replace(lab, &lab_name).replace("#glue", "./lianliankan.js");
        files::write(site.join(to), script)?;
    }
    Ok(())
}

/// Passes on the exports of lianliankan.js without importing them by name. If a cache supplies another
/// release's copy, a missing name would stop page.js before it could notice and recover.
fn late_bound(glue: &str) -> Result<String> {
    let (_, list) = glue.rsplit_once("export{").context("lianliankan.js has no export list")?;
    let exports =
        list.trim_end().trim_end_matches("};").split(',').filter_map(|item| item.split(' ').next_back());
    let mut script = String::from("import * as glue from \"#glue\";\n");
    for name in exports.chain(["_release"]) {
        script += &format!("const ${name} = glue.{name}; export {{ ${name} as {name} }};\n");
    }
    Ok(script)
}
