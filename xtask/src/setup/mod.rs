//! Finds or installs what the commands need.

mod install;
pub mod tools;

use crate::{
    files,
    shell::{Execute, Shell, say},
};
use anyhow::{Context, Result, bail};
use install::Source;
use std::{env, path::Path};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// A shell whose Rust can compile to WebAssembly.
pub fn wasm_toolchain(shell: &Shell) -> Result<Shell> {
    let has_target = |shell: &Shell| {
        let folder = shell.command("rustc --print target-libdir --target").arg(WASM_TARGET).probe();
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    };
    if has_target(shell) {
        return Ok(shell.clone());
    }
    let prefix = install::cache_folder()?.join("rust-1.96.0");
    // Two compilers in one target folder would keep rebuilding each other's work.
    let conda =
        || shell.with_prefix(&prefix).with_variable("CARGO_TARGET_DIR", files::root().join("target/conda"));
    let _lock = install::lock(&prefix)?;
    if has_target(&conda()) {
        return Ok(conda());
    }
    say(format!("Adding Rust's {WASM_TARGET} target"));
    if shell.command("rustup target add").arg(WASM_TARGET).run_aside().is_ok() && has_target(shell) {
        return Ok(shell.clone());
    }
    say("rustup could not add it; trying conda-forge's Rust");
    Source::Conda("rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0")
        .install(shell, &prefix)
        .with_context(|| format!("cannot install Rust's {WASM_TARGET} target with rustup or conda"))?;
    Ok(conda())
}

/// Installs package.json's packages, unless they are there, and makes their programs available.
pub fn npm_packages(shell: &mut Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    tools::NODE
        .require(shell)
        .context("the build needs Node.js, with npm: install it from https://nodejs.org")?;
    if files::read(INSTALLED).ok() != Some(files::read("package-lock.json")?) {
        say("Installing the npm packages");
        shell
            .command("npm ci --no-audit --no-fund")
            .run_aside()
            .context("cannot install the npm packages")?;
        files::copy("package-lock.json", INSTALLED)?;
    }
    *shell = shell.with_prefix(files::root());
    Ok(())
}

/// The browser of the tests and benchmarks, with a font for Chinese.
pub fn chromium(shell: &mut Shell) -> Result<()> {
    npm_packages(shell)?;
    let is_found = || shell.command("node tests/browser/support/chromium.js").probe().is_some();
    if !is_found() {
        say("Installing Chromium");
        let installed = install::apt(shell, "chromium").or_else(|reason| {
            say(format!("{reason:#}; trying Playwright's own download"));
            shell.command("playwright install chromium").run_aside()
        });
        if installed.is_err() || !is_found() {
            bail!("cannot install Chromium: install it or Chrome, or set CHROMIUM to the program's path");
        }
    }
    if shell.find("apt-get").is_some()
        && let Err(reason) = system_program(shell, &["chromium-headless-shell"], "chromium-headless-shell")
    {
        say(format!("Going on with the whole Chromium, which is slower: {reason:#}"));
    }
    if cfg!(target_os = "linux")
        && shell.command("fc-list :lang=zh").probe().is_none_or(|fonts| fonts.is_empty())
    {
        say("Installing a font for Chinese");
        if let Err(reason) = install::apt(shell, "fontconfig fonts-noto-cjk") {
            say(format!("Going on without fonts-noto-cjk: {reason:#}"));
        }
    }
    Ok(())
}

/// The three engines and their WebDriver servers. A Mac has WebKit's already, and Windows has no WebKit.
pub fn engines(shell: &mut Shell) -> Result<()> {
    chromium(shell)?;
    tools::GECKODRIVER.require(shell)?;
    system_program(shell, &["chromedriver"], "chromium-driver")?;
    if cfg!(target_os = "linux") {
        system_program(shell, &["firefox", "firefox-esr"], "firefox-esr")?;
        system_program(shell, &["WebKitWebDriver"], "webkit2gtk-driver")?;
        system_program(shell, &["xvfb-run"], "xvfb")?;
        system_program(shell, &["xauth"], "xauth")?;
    }
    Ok(())
}

/// The second broker of the live tests, where tests/browser/support/broker.js looks for it.
pub fn mosquitto(shell: &Shell) {
    let places = ["mosquitto", "/usr/sbin/mosquitto", "target/mosquitto/usr/sbin/mosquitto"];
    if env::var_os("MOSQUITTO").is_none() && places.iter().all(|place| shell.find(place).is_none()) {
        say("Unpacking mosquitto in target/");
        if let Err(reason) = install::apt_without_service(shell, "mosquitto", Path::new("target/mosquitto")) {
            say(format!("Its tests will be skipped, or fail in CI: {reason:#}"));
        }
    }
}

/// What the lab's tests run a student's programs with.
pub fn compilers(shell: &Shell) -> Result<()> {
    [("gcc", "gcc"), ("g++", "g++"), ("javac", "default-jdk-headless"), ("python3", "python3")]
        .iter()
        .try_for_each(|(program, package)| system_program(shell, &[program], package))
}

/// The tools with which contest judges check a problem. Their programs do not all tell a version.
pub fn judge_tools(shell: &mut Shell) -> Result<()> {
    const PACKAGES: &str = "bapctools==2026.10.0 problemtools==1.20260907 online-judge-tools==11.5.1";
    compilers(shell)?;
    // BAPCtools fails without it, even for a problem that has no Python.
    system_program(shell, &["pypy3"], "pypy3")?;
    let prefix = install::cache_folder()?.join("judge-tools");
    let _lock = install::lock(&prefix)?;
    let installed = prefix.join("installed.txt");
    if files::read(&installed).ok().as_deref() != Some(PACKAGES.as_bytes()) {
        say(format!("Installing {PACKAGES} in {}", prefix.display()));
        Source::Pip(PACKAGES).install(shell, &prefix).context("cannot install the judges' tools with pip")?;
        files::write(installed, PACKAGES)?;
    }
    *shell = shell.with_prefix(&prefix);
    Ok(())
}

fn system_program(shell: &Shell, names: &[&str], package: &str) -> Result<()> {
    if names.iter().all(|name| shell.find(name).is_none()) {
        say(format!("Installing {package}"));
        install::apt(shell, package)
            .with_context(|| format!("cannot install {}; put it on the path", names[0]))?;
    }
    Ok(())
}
