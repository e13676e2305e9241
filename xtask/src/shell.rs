//! Runs programs, with the tools found so far at the front of the path.

use anyhow::{Context, Result, ensure};
use std::{
    env,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// Says what is happening, on standard error so that a command's results can be redirected.
pub fn say(message: impl AsRef<str>) {
    eprintln!("==> {}", message.as_ref());
}

#[derive(Clone)]
pub struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    pub fn new() -> Self {
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Self { path, variables: Vec::new() }
    }

    /// Also looks for programs, first, wherever conda, Cargo or npm puts them under a prefix.
    pub fn with_prefix(&self, prefix: &Path) -> Self {
        let folders = ["bin", "Library/bin", "node_modules/.bin"].map(|folder| prefix.join(folder));
        let mut shell = self.clone();
        shell.path.splice(0..0, folders.into_iter().filter(|folder| folder.is_dir()));
        shell
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// Where this shell's Cargo puts what it builds.
    pub fn target_folder(&self) -> PathBuf {
        const NAME: &str = "CARGO_TARGET_DIR";
        let own = self.variables.iter().find(|(name, _)| *name == NAME).map(|(_, value)| value.clone());
        own.or_else(|| env::var_os(NAME)).unwrap_or_else(|| "target".into()).into()
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(self.search_path()), ".").ok()
    }

    /// A command from words separated by spaces. Add paths and the like with `arg`.
    pub fn command(&self, words: &str) -> Command {
        let mut words = words.split_whitespace();
        let program = words.next().expect("a command starts with a program");
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).env("PATH", self.search_path()).envs(self.variables.iter().cloned());
        // Set by the Cargo that runs xtask; a Cargo of another toolchain must not take it for itself.
        command.env_remove("CARGO");
        command
    }

    fn search_path(&self) -> OsString {
        env::join_paths(&self.path).expect("a tool's folder has no path separator in its name")
    }
}

pub trait Execute {
    /// Runs to the end, and fails if the program does.
    fn run(&mut self) -> Result<()>;
    /// Likewise, with all its output on standard error.
    fn run_aside(&mut self) -> Result<()>;
    /// Likewise, and returns what the program printed.
    fn read(&mut self) -> Result<String>;
    /// What the program printed, if it exists and succeeds. Its complaints are not shown.
    fn probe(&mut self) -> Option<String>;
}

impl Execute for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn run_aside(&mut self) -> Result<()> {
        self.stdout(io::stderr()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let name = describe(self);
        let output =
            self.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start `{name}`"))?;
        ensure!(output.status.success(), "`{name}` failed ({})", output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn probe(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
