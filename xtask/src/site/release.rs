//! Ends each of the page's files with a mark that names its release. www/src/release/ reads the marks.
//!
//! A mark, unlike a checksum, survives a host that changes line ends or adds to the HTML.

use crate::files;
use anyhow::{Result, ensure};
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

/// Stands for the release in scripts and file names.
pub const PLACEHOLDER: &str = "__RELEASE__";

pub fn mark(site: &Path) -> Result<()> {
    let names = files::list(site)?;
    let mut hasher = DefaultHasher::new();
    for name in &names {
        (name, files::read(site.join(name))?).hash(&mut hasher);
    }
    let release = format!("{:016x}", hasher.finish());
    let mark = format!("lianliankan-release-{release}");

    for name in &names {
        let path = site.join(name);
        let text = || files::read_text(&path).map(|text| text.replace(PLACEHOLDER, &release));
        let marked = match name.as_str() {
            "index.html" => {
                let page = text()?;
                ensure!(page.contains("</body>"), "index.html has no </body>");
                page.replace(
                    "</body>",
                    &format!("<data id=\"release\" value=\"{mark}\" hidden></data></body>"),
                )
                .into()
            }
            "page.css" => format!("{}:root{{--release:{mark}}}\n", text()?).into(),
            "lianliankan.js" => format!("{}export const _release=\"{mark}\";\n", text()?).into(),
            "lianliankan_bg.wasm" => [files::read(&path)?, custom_section(&mark)].concat(),
            // It holds the module, so there is nothing to mix it with.
            "embed.js" => continue,
            _ if name.ends_with(".js") => format!("{}//{mark}\n", text()?).into(),
            _ => continue,
        };
        std::fs::remove_file(&path)?;
        files::write(site.join(name.replace(PLACEHOLDER, &release)), marked)?;
    }
    Ok(())
}

/// An empty WebAssembly section with a name of under 127 bytes, which engines skip.
fn custom_section(name: &str) -> Vec<u8> {
    [&[0, name.len() as u8 + 1, name.len() as u8], name.as_bytes()].concat()
}
