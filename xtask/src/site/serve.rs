//! Serves dist/, and builds it again whenever a source changes.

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

pub fn serve(shell: &mut Shell, port: u16) -> Result<()> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot use port {port}; choose another with `--port`"))?;
    let mut built = sources();
    super::build(shell)?;
    // The server ends when this pipe closes, however xtask is stopped.
    let mut server = shell.command(&format!("node www/build/main.js serve {port}"));
    let mut server = server.stdin(Stdio::piped()).spawn().context("cannot start the server")?;
    say(format!("Serving the game at http://127.0.0.1:{port}/ until Ctrl+C"));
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
