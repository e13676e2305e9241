//! Linters, tests, benchmarks and fuzzers.

use crate::{
    files, package,
    setup::{self, WASM_TARGET, tools},
    shell::{Execute, Shell, say},
    site,
};
use anyhow::{Result, ensure};

/// Leaves a fresh site in dist/, since the type check reads the module's generated types.
pub fn lint(shell: &mut Shell) -> Result<()> {
    setup::npm_packages(shell)?;
    formatting(shell)?;
    step(shell, "cargo clippy --workspace --all-targets -- -D warnings")?;
    for (folder, options) in [("tests/fuzz", "--no-default-features"), ("www/art", "--all-targets")] {
        step(shell, &format!("cargo fmt --manifest-path {folder}/Cargo.toml --check"))?;
        step(shell, &format!("cargo clippy {} {options} -- -D warnings", crate_apart(folder)))?;
    }
    say("cargo clippy, on the WebAssembly modules");
    site::cargo_on_modules(&setup::wasm_toolchain(shell)?, "clippy")?.args(["--", "-D", "warnings"]).run()?;
    match tools::ACTIONLINT.require(shell) {
        Ok(()) => step(shell, "actionlint")?,
        Err(reason) => say(format!("The workflow is not checked: {reason:#}")),
    }
    site::build(shell)?;
    types(shell)
}

/// Cargo's options for a crate outside the workspace, which can still use what the workspace has compiled.
pub fn crate_apart(folder: &str) -> String {
    format!("--manifest-path {folder}/Cargo.toml --target-dir target")
}

/// What takes seconds once the modules are compiled.
pub fn quick(shell: &mut Shell) -> Result<()> {
    site::build(shell)?;
    formatting(shell)?;
    types(shell)?;
    node_tests(shell, "tests/node")
}

fn formatting(shell: &Shell) -> Result<()> {
    step(shell, "cargo fmt --all --check")?;
    step(shell, "biome ci --error-on-warnings")
}

fn types(shell: &Shell) -> Result<()> {
    step(shell, "tsc")?;
    step(shell, "tsc --project tsconfig.declarations.json")?;
    step(shell, "tsc --project www/build")
}

pub fn weight(shell: &mut Shell) -> Result<()> {
    setup::chromium(shell)?;
    site::build(shell)?;
    step(shell, "node --import ./www/build/register.js benches/web/weight.js")
}

pub fn test(shell: &mut Shell) -> Result<()> {
    setup::chromium(shell)?;
    setup::compilers(shell)?;
    setup::mosquitto(shell);
    lint(shell)?;
    // Together they would need the libraries that they share with other features, and so compiled anew.
    step(shell, "cargo test --package xtask")?;
    step(shell, "cargo test --workspace --exclude xtask")?;
    step(shell, &format!("cargo test {}", crate_apart("www/art")))?;
    package::write_all(shell)?;
    node_tests(shell, "tests/node")?;
    node_tests(shell, "tests/crate")?;
    for generator in [tools::MKDOCS, tools::MDBOOK] {
        if let Err(reason) = generator.require(shell) {
            say(format!("Its test will be skipped, or fail in CI: {reason:#}"));
        }
    }
    step(shell, "playwright test")
}

pub fn engines(shell: &mut Shell) -> Result<()> {
    setup::engines(shell)?;
    site::build(shell)?;
    node_tests(shell, "tests/engines")
}

pub fn judges(shell: &mut Shell) -> Result<()> {
    setup::judge_tools(shell)?;
    step(shell, "cargo test --test native command -- --ignored")
}

pub fn bench(shell: &mut Shell) -> Result<()> {
    setup::chromium(shell)?;
    site::build(shell)?;
    let probe = format!(
        "cargo build --example wasm_moves --profile web --target {WASM_TARGET} --target-dir target/probe"
    );
    step(&setup::wasm_toolchain(shell)?, &probe)?;
    let mut table = String::from("| What | Measured | Target | Result |\n|---|---|---|---|\n");
    for words in ["cargo bench --bench targets", "node --import ./www/build/register.js benches/web/main.js"]
    {
        say(words);
        for line in shell.command(words).read()?.lines() {
            if line.starts_with('|') {
                table += line;
                table.push('\n');
            } else {
                eprintln!("{line}");
            }
        }
    }
    print!("{table}");
    Ok(())
}

pub fn fuzz(shell: &mut Shell, seconds: u32) -> Result<()> {
    tools::CARGO_FUZZ.require(shell)?;
    for target in shell.command("cargo fuzz list --fuzz-dir tests/fuzz").read()?.lines() {
        let corpus = format!("tests/fuzz/corpus/{target}");
        for seeds in [
            "tests/fuzz/seeds",
            "tests/fixtures/cases/boards",
            "tests/fixtures/cases/lists",
            "tests/fixtures/formats",
            "tests/fixtures/lab",
        ] {
            files::copy_folder(seeds, &corpus)?;
        }
        // Sanitizers need a nightly compiler, and have little to find in a crate without unsafe code.
        step(
            shell,
            &format!(
                "cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none {target} -- -max_total_time={seconds} -timeout=10"
            ),
        )?;
    }
    Ok(())
}

fn node_tests(shell: &Shell, folder: &str) -> Result<()> {
    say(format!("node --test {folder}"));
    let tests = files::ending_with(folder, ".test.js")?;
    ensure!(!tests.is_empty(), "there are no tests in {folder}");
    shell.command("node --import ./www/build/register.js --test --test-reporter=spec").args(tests).run()
}

fn step(shell: &Shell, words: &str) -> Result<()> {
    say(words);
    shell.command(words).run()
}
