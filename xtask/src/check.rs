//! Linters, tests, benchmarks and fuzzers.

use crate::{
    files,
    setup::{self, WASM_TARGET, tools},
    shell::{Run, Shell, say},
    site,
};
use anyhow::{Result, ensure};

/// Leaves a fresh site in dist/, since the type check reads the module's generated types.
pub fn lint(shell: &mut Shell) -> Result<()> {
    setup::npm_packages(shell)?;
    step(shell, "cargo fmt --all --check")?;
    step(shell, "biome ci --error-on-warnings")?;
    step(shell, "cargo clippy --workspace --all-targets -- -D warnings")?;
    step(&setup::wasm_toolchain(shell)?, &format!("cargo clippy --target {WASM_TARGET} -- -D warnings"))?;
    site::build(shell)?;
    step(shell, "tsc")
}

pub fn test(shell: &mut Shell) -> Result<()> {
    setup::chromium(shell)?;
    lint(shell)?;
    step(shell, "cargo test --workspace")?;
    say("node --test");
    let node_tests = files::ending_with("tests/node", ".test.js")?;
    ensure!(!node_tests.is_empty(), "there are no tests in tests/node");
    shell.command("node --test --test-reporter=spec").args(node_tests).run()?;
    step(shell, "playwright test")
}

pub fn bench(shell: &mut Shell) -> Result<()> {
    setup::chromium(shell)?;
    site::build(shell)?;
    let mut table = String::from("| What | Measured | Target | Met |\n|---|---|---|---|\n");
    for words in ["cargo bench --bench targets", "node benches/web/main.js"] {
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
    for target in shell.command("cargo fuzz list").read()?.lines() {
        // Sanitizers need a nightly compiler, and have little to find in a crate without unsafe code.
        step(
            shell,
            &format!("cargo fuzz run --sanitizer none {target} -- -max_total_time={seconds} -timeout=10"),
        )?;
    }
    Ok(())
}

fn step(shell: &Shell, words: &str) -> Result<()> {
    say(words);
    shell.command(words).run()
}
