//! Savings that neither the stable compiler nor wasm-opt has an option for.

use crate::{
    files,
    shell::{Run, Shell},
};
use anyhow::{Context, Result};
use std::collections::HashMap;
use walrus::{ConstExpr, DataKind, Module, ir::Value};

/// Long names, and the short ones that replace them.
type Names = HashMap<String, String>;

/// Functions of the standard library that only word a panic. The module has nowhere to print one, and
/// traps either way.
const PANICS: [&str; 10] = [
    "::panicking::panic",
    "::panicking::assert_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::option::expect_failed",
    "::unwrap_failed",
    "::cell::panic_already",
    "::raw_vec::handle_error",
    "::alloc::handle_alloc_error",
];

/// Has esbuild rename what the bindings offer to the module. wasm-bindgen ends each of those names with a
/// hash, which does not compress.
pub fn shorten_names(shell: &Shell, bindings: &str) -> Result<Names> {
    let list = format!("{bindings}.names.json");
    files::write(&list, "{}")?;
    let mut esbuild = shell.command("esbuild --log-level=warning --allow-overwrite");
    esbuild.arg("--mangle-props=^__wb.*_[0-9a-f]{16}$").arg(format!("--mangle-cache={list}"));
    esbuild.arg(bindings).arg(format!("--outfile={bindings}")).run_aside()?;
    Ok(serde_json::from_slice(&files::read(list)?)?)
}

/// Gives a module's imports their short names, and makes its panics trap at once, as the nightly compiler's
/// `panic = "immediate-abort"` would.
pub fn apply(path: &str, names: &Names) -> Result<()> {
    let mut module = Module::from_file(path).with_context(|| format!("cannot read {path}"))?;
    for import in module.imports.iter_mut() {
        if let Some(short) = names.get(&import.name) {
            import.name.clone_from(short);
        }
    }
    let is_panic = |name: &str| PANICS.iter().any(|panic| name.contains(panic));
    let panics = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    for id in panics.map(|function| function.id()).collect::<Vec<_>>() {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = segment.kind {
            blank_panic_locations(&mut segment.value, address as usize);
        }
    }
    files::write(path, module.emit_wasm())
}

/// Zeroes each `panic::Location` and the path that it names, as the nightly compiler's `location-detail=none`
/// would leave them out. A location is four words: its path's address and length, a line and a column.
fn blank_panic_locations(data: &mut [u8], address: usize) {
    let original = data.to_vec();
    for (index, location) in original.windows(16).enumerate().step_by(4) {
        let word = |n: usize| u32::from_le_bytes(location.as_chunks().0[n]) as usize;
        let Some(start) = word(0).checked_sub(address) else { continue };
        let Some(path) = original.get(start..=start + word(1)).and_then(|path| path.strip_suffix(b".rs\0"))
        else {
            continue;
        };
        if !path.contains(&0) {
            data[start..][..word(1)].fill(0);
            data[index..][..16].fill(0);
        }
    }
}
