//! Two savings that wasm-opt cannot make by itself, done on the module's text form.

/// Functions that only word a panic. The module has nowhere to print one, and traps either way.
const PANICS: &[&str] = &[
    "::panicking::panic",
    "::slice_index_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::len_mismatch_fail",
    "::panic_already",
    "::raw_vec::handle_error",
    "::handle_alloc_error",
];

/// Makes each of those trap at once, so that the code and arguments that served it fall away.
pub fn trap_on_panic(module: &str) -> String {
    let mut functions = module.split("\n (func ");
    let mut text = functions.next().unwrap_or_default().to_owned();
    let mut functions = functions.peekable();
    while let Some(function) = functions.next() {
        let header = function.lines().next().unwrap_or_default();
        // The last piece also holds the end of the module.
        let is_panic = PANICS.iter().any(|name| header.contains(name)) && functions.peek().is_some();
        text += "\n (func ";
        text += &if is_panic { format!("{header} (unreachable))") } else { function.to_owned() };
    }
    text
}

/// Renames the module's imports in it and in its script. Their hashes do not compress.
pub fn shorten_imports(mut module: String, mut script: String) -> (String, String) {
    let imports = module.lines().filter(|line| line.starts_with(" (import "));
    let mut names: Vec<_> = imports.filter_map(|line| line.split('"').nth(3)).map(String::from).collect();
    // One name may begin with another.
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    for (number, name) in names.iter().enumerate() {
        module = module.replace(&format!("\"{name}\""), &format!("\"_{number}\""));
        script = script.replace(name, &format!("_{number}"));
    }
    (module, script)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_panics_lose_their_bodies() {
        let module = "(module\n (func $core::panicking::panic_fmt (param $0 i32)\n  (call $f)\n )\n (func $f\n  (nop)\n )\n)";
        let expected = "(module\n (func $core::panicking::panic_fmt (param $0 i32) (unreachable))\n (func $f\n  (nop)\n )\n)";
        assert_eq!(super::trap_on_panic(module), expected);
    }

    #[test]
    fn imports_are_renamed_alike_on_both_sides() {
        let module = " (import \"m\" \"get\" (func $a))\n (import \"m\" \"get_2\" (func $b))";
        let (module, script) = super::shorten_imports(module.into(), "{ get: a, get_2: b }".into());
        assert_eq!(module, " (import \"m\" \"_1\" (func $a))\n (import \"m\" \"_0\" (func $b))");
        assert_eq!(script, "{ _1: a, _0: b }");
    }
}
