//! The WebAssembly module and its types.

use super::shrink;
use crate::{
    files,
    shell::{Run, Shell},
};
use anyhow::{Context, Result};
use std::path::Path;

/// Shrinks the module, and rewrites the newer instructions that Rust's precompiled library brings in.
pub fn optimise(shell: &Shell, module: &Path, script: &Path) -> Result<()> {
    let pass = |options: &str| {
        let mut command = shell.command(&format!("wasm-opt {options}"));
        command.arg(module).arg("-o").arg(module).run().context("the module is not baseline WebAssembly")
    };
    pass(
        "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
         --llvm-memory-copy-fill-lowering --llvm-nontrapping-fptoint-lowering --signext-lowering \
         --strip-target-features --emit-text",
    )?;
    let text = shrink::trap_on_panic(&files::read_text(module)?.replace('\r', ""));
    let (text, glue) = shrink::shorten_imports(text, files::read_text(script)?);
    files::write(module, text)?;
    files::write(script, glue)?;
    // With every later feature off, wasm-opt refuses a module that uses one, and adds none. Small
    // functions, with like next to like, compress better than what inlining would make of them.
    pass(
        "--mvp-features --one-caller-inline-max-function-size 20 --zero-filled-memory -Oz -Oz \
         --reorder-functions-by-name --strip-producers",
    )
}

/// wasm-bindgen's declarations, less those that serve the element alone.
pub fn public_types(declarations: &str) -> String {
    let mut kept = String::new();
    let mut comment = String::new();
    let mut open_brackets = 0;
    for line in declarations.split_inclusive('\n') {
        let text = line.trim();
        if text.starts_with("/**") || text.starts_with('*') {
            comment += line;
            continue;
        }
        if open_brackets > 0 || declares_internal(text) {
            open_brackets += text.matches(['{', '(']).count();
            open_brackets -= text.matches(['}', ')']).count();
        } else if !(text.is_empty() && kept.ends_with("\n\n")) {
            kept += &comment;
            kept += line;
        }
        comment.clear();
    }
    kept
}

fn declares_internal(line: &str) -> bool {
    const KEYWORDS: [&str; 10] =
        ["export", "function", "class", "interface", "type", "enum", "readonly", "static", "get", "set"];
    let name = line.split(' ').find(|word| !KEYWORDS.contains(word)).unwrap_or_default();
    // `Symbol.dispose` would make every user of the types switch on TypeScript's newest library.
    name.contains("__")
        || ["Internal", "internal", "_", "[Symbol."].iter().any(|prefix| name.starts_with(prefix))
}

#[cfg(test)]
mod tests {
    #[test]
    fn internal_declarations_go_with_their_comments() {
        let all = "/**\n * Hidden.\n */\nexport class InternalView {\n  /** { */\n  draw(): void;\n}\n\
                   /** Shown. */\nexport class Game {\n  /** Hidden. */\n  _tick(): void;\n  free(): void;\n}\n\
                   export function internal_text(a: { b: 1 }): string;\n";
        assert_eq!(super::public_types(all), "/** Shown. */\nexport class Game {\n  free(): void;\n}\n");
    }
}
