//! A playable page for a machine that has Rust but can get neither esbuild nor wasm-opt.

use crate::files;
use anyhow::Result;
use std::path::Path;

/// Copies the page's modules as they are, doing by hand the two things that a browser cannot import.
pub fn page(site: &Path) -> Result<()> {
    for name in files::list("www/src")? {
        let source = files::read_text(Path::new("www/src").join(&name))?;
        let target = site.join("src").join(&name);
        if name.ends_with(".css") {
            let quoted = source.replace('\\', "\\\\").replace('`', "\\`");
            files::write(target.with_extension("css.js"), format!("export default `{quoted}`;\n"))?;
        } else if name.ends_with(".js") {
            let glue = format!("\"{}lianliankan.js\"", "../".repeat(name.split('/').count()));
            files::write(target, source.replace("\"#wasm\"", &glue).replace(".css\";", ".css.js\";"))?;
        }
    }
    files::write(site.join("page.js"), "import \"./src/page.js\";\n")?;
    files::copy("www/page.css", site.join("page.css"))
}
