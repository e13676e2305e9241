//! Writes the packaged forms from a site that has just been built.

use crate::{
    files,
    setup::tools,
    shell::{Run, Shell, say},
    site::scripts,
};
use anyhow::{Context, Result};
use std::{
    io::{Cursor, Write},
    path::Path,
};
use zip::{ZipWriter, write::SimpleFileOptions};

const OUTPUT: &str = "target/package";
const LICENCES: [&str; 2] = ["LICENSE.txt", "NOTICE.txt"];

pub fn write_all(shell: &mut Shell) -> Result<()> {
    say(format!("Packaging in {OUTPUT}/"));
    files::remove_folder(OUTPUT)?;
    let output = Path::new(OUTPUT);
    files::write(output.join("lianliankan-site.zip"), zip("dist")?)?;
    files::write(output.join("lianliankan.html"), single_file(shell)?)?;
    files::write(output.join("lianliankan-scorm.zip"), scorm(shell)?)?;
    npm(shell).context("cannot write the npm tarball; the other three forms are ready")?;
    for name in files::list(output)? {
        println!("{OUTPUT}/{name}");
    }
    Ok(())
}

fn single_file(shell: &Shell) -> Result<String> {
    let mut page = files::read_text("www/index.html")?;
    for (start, end) in [("<link", ">"), ("<script", "</script>")] {
        while let Some((before, rest)) = page.split_once(start) {
            let (_, after) = rest.split_once(end).context("a tag in index.html is not closed")?;
            page = format!("{}{after}", before.trim_end());
        }
    }
    let licences = LICENCES.map(|name| files::read_text(Path::new("dist").join(name)));
    let licences = licences.into_iter().collect::<Result<Vec<_>>>()?.join("\n");
    let icon = files::read_text("www/public/icon.svg")?.replace('#', "%23").replace('\n', "");
    let style = scripts::style(shell, "www/page.css")?;
    // Inside a script, `<!--` can keep the parser from seeing the end tag.
    let script = scripts::classic(shell, "packaged/single-file.js")?.replace("<!--", "\\x3C!--");
    let head =
        format!("<link rel=\"icon\" href='data:image/svg+xml,{icon}'>\n<style>{style}</style>\n</head>");
    let body = format!("<!--\n{licences}-->\n<script>{script}</script>\n</body>");
    Ok(page.replacen("</head>", &head, 1).replacen("</body>", &body, 1))
}

fn scorm(shell: &Shell) -> Result<Vec<u8>> {
    let folder = gather("scorm", &[])?;
    files::write(format!("{folder}/scorm.js"), scripts::classic(shell, "packaged/scorm.js")?)?;
    zip(&folder)
}

fn npm(shell: &mut Shell) -> Result<()> {
    tools::NODE.require(shell)?;
    let folder = gather("npm", &["lianliankan.js", "lianliankan_bg.wasm", "lianliankan.d.ts", "embed.js"])?;
    files::write(format!("{folder}/element.js"), scripts::module(shell, "packaged/npm-element.js")?)?;
    let mut pack = shell.command("npm pack --loglevel=error --pack-destination");
    pack.arg(files::root().join(OUTPUT)).current_dir(files::root().join(folder)).read().map(drop)
}

/// A new folder with a package's own files, the licences, and some files of the site.
fn gather(package: &str, from_site: &[&str]) -> Result<String> {
    let folder = format!("target/stage/{package}");
    files::remove_folder(&folder)?;
    files::copy_folder(format!("www/packages/{package}"), &folder)?;
    for name in LICENCES.iter().chain(from_site) {
        files::copy(format!("dist/{name}"), format!("{folder}/{name}"))?;
    }
    Ok(folder)
}

fn zip(folder: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in files::list(folder)? {
        zip.start_file(&name, SimpleFileOptions::default())?;
        zip.write_all(&files::read(Path::new(folder).join(&name))?)?;
    }
    Ok(zip.finish()?.into_inner())
}
