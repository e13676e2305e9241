//! Serves dist/ with a broker, and builds the site again whenever a source changes.

use crate::{
    files,
    shell::{Shell, say},
};
use anyhow::{Context, Result, bail};
use std::{
    fs,
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    process::Stdio,
    thread,
    time::{Duration, SystemTime},
};

const SOURCE_FOLDERS: [&str; 3] = ["src", "crates", "www"];
const SOURCE_FILES: [&str; 2] = ["Cargo.toml", "package-lock.json"];

fn port_of(options: &[&str]) -> Result<u16> {
    match *options {
        [] | ["--lan"] => Ok(8080),
        ["--port", port] | ["--lan", "--port", port] | ["--port", port, "--lan"] => {
            port.parse().with_context(|| format!("`{port}` is not a port number"))
        }
        _ => bail!("`serve` takes `--port N` and `--lan`, not `{}`", options.join(" ")),
    }
}

pub fn serve(shell: &mut Shell, options: &[&str]) -> Result<()> {
    // The server would say so too, but only after the build.
    let port = port_of(options)?;
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot use port {port}; choose another with `--port`"))?;
    let mut built = sources();
    super::build(shell)?;
    // The server ends when this pipe closes, however xtask is stopped.
    let mut server = shell.command("node www/build/main.js serve");
    let mut server = server.args(options).stdin(Stdio::piped()).spawn().context("cannot start the server")?;
    while server.try_wait()?.is_none() {
        thread::sleep(Duration::from_millis(300));
        let now = sources();
        if now != built {
            built = now;
            match super::build(&mut shell.clone()) {
                Ok(()) => say("Built: reload the page"),
                Err(error) => eprintln!("error: {error:#}"),
            }
        }
    }
    bail!("the server has stopped")
}

/// Every source, and when it was last written.
fn sources() -> Vec<(Option<SystemTime>, PathBuf)> {
    let in_folders =
        SOURCE_FOLDERS.iter().flat_map(|folder| files::ending_with(folder, "").unwrap_or_default());
    let paths = in_folders.chain(SOURCE_FILES.map(PathBuf::from));
    paths.map(|path| (fs::metadata(&path).and_then(|file| file.modified()).ok(), path)).collect()
}
