//! Writes the packaged forms from a site that has just been built.

use crate::{
    files,
    shell::{Execute, Shell, say},
    site::STAGE,
};
use anyhow::{Context, Result};

const OUTPUT: &str = "target/package";

pub fn write_all(shell: &Shell) -> Result<()> {
    say(format!("Packaging in {OUTPUT}/"));
    shell.command("node www/build/main.js packages").arg(OUTPUT).run_aside()?;
    let npm_folder = files::root().join(STAGE).join("npm");
    // The workspace's version is that of every package.
    shell
        .command(concat!("npm pkg set version=", env!("CARGO_PKG_VERSION")))
        .current_dir(&npm_folder)
        .run()?;
    let mut pack = shell.command("npm pack --loglevel=error --pack-destination");
    pack.arg(files::root().join(OUTPUT)).current_dir(npm_folder);
    pack.read().context("cannot write the npm tarball; the other forms are ready")?;
    for name in files::list(OUTPUT)? {
        println!("{OUTPUT}/{name}");
    }
    Ok(())
}
