//! Bundles the scripts and styles with esbuild.

use super::STAGE;
use crate::{
    files,
    shell::{Run, Shell},
};
use anyhow::{Result, ensure};
use std::{path::Path, process::Command};

fn esbuild(shell: &Shell, arguments: &str) -> Command {
    shell.command(&format!(
        "esbuild --minify --charset=utf8 --log-level=warning --target=safari14.1,chrome80,firefox78 {arguments}"
    ))
}

/// Copies the sources with their style sheets minified, since those are imported as text.
pub fn stage(shell: &Shell) -> Result<()> {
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
    let options = "--bundle --format=iife --charset=ascii --loader:.css=text --loader:.wasm=base64 \
                   --define:import.meta.url=location.href";
    esbuild(shell, &format!("{options} {STAGE}/src/{entry}")).read()
}

/// Writes page.js, which imports lianliankan.js, and the lab, which is loaded when it is opened.
pub fn page(shell: &Shell, site: &Path) -> Result<()> {
    // esbuild moves what the page and the lab share into a third file. Once the lab imports the whole
    // page, that file is the whole page, and can take its place.
    let lab = Path::new(STAGE).join("src/lab/lab.js");
    let lab_source = files::read_text(&lab).ok();
    if let Some(source) = &lab_source {
        files::write(&lab, format!("import \"../page.js\";{source}"))?;
    }
    let output = Path::new(STAGE).join("page");
    let options = "--bundle --format=esm --splitting --loader:.css=text --external:#wasm";
    esbuild(shell, &format!("{options} --outdir={STAGE}/page {STAGE}/src/page.js")).run()?;
    if let Some(source) = lab_source {
        files::write(&lab, source)?;
    }

    let names = files::list(&output)?;
    let chunks: Vec<_> = names.iter().filter(|name| name.starts_with("chunk-")).collect();
    ensure!(chunks.len() <= 1, "only lab/lab.js may be imported dynamically");
    let page = chunks.first().map_or("page.js", |name| name.as_str());
    for name in names.iter().filter(|name| *name == page || *name != "page.js") {
        let script = files::read_text(output.join(name))?
            .replace(&format!("\"./{page}\""), "\"./page.js\"")
            .replace("\"#wasm\"", "\"./lianliankan.js\"");
        files::write(site.join(if name == page { "page.js" } else { name }), script)?;
    }
    Ok(())
}
