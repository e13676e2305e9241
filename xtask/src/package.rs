//! Writes the packaged forms from a site that has just been built.

use crate::{
    files,
    shell::{Run, Shell, say},
    site::STAGE,
};
use anyhow::{Context, Result};
use std::{
    io::{Cursor, Write},
    path::Path,
};
use zip::{ZipWriter, write::SimpleFileOptions};

const OUTPUT: &str = "target/package";

pub fn write_all(shell: &Shell) -> Result<()> {
    say(format!("Packaging in {OUTPUT}/"));
    files::remove_folder(OUTPUT)?;
    shell.command("node www/build/main.js packages").run_aside()?;
    let output = Path::new(OUTPUT);
    files::write(output.join("lianliankan-site.zip"), zip("dist")?)?;
    files::copy("dist/lianliankan.html", output.join("lianliankan.html"))?;
    files::write(output.join("lianliankan-scorm.zip"), zip(&format!("{STAGE}/scorm"))?)?;
    let mut pack = shell.command("npm pack --loglevel=error --pack-destination");
    pack.arg(files::root().join(OUTPUT)).current_dir(files::root().join(STAGE).join("npm"));
    pack.read().context("cannot write the npm tarball; the other three forms are ready")?;
    for name in files::list(output)? {
        println!("{OUTPUT}/{name}");
    }
    Ok(())
}

fn zip(folder: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in files::list(folder)? {
        zip.start_file(&name, SimpleFileOptions::default())?;
        zip.write_all(&files::read(Path::new(folder).join(&name))?)?;
    }
    Ok(zip.finish()?.into_inner())
}
