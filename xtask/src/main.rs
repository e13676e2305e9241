//! The project's commands. Each installs what it needs: see docs/development.md.

mod check;
mod files;
mod package;
mod setup;
mod shell;
mod site;

use anyhow::{Context, Result, bail};
use shell::Shell;
use std::{env, process::ExitCode};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve             Build the game and serve it, with a broker for live play, on 127.0.0.1
    --port N          on another port than 8080
    --lan             to the local network too
  build             Write the site to dist/
  package           Write the site zip, single file, live script, SCORM zip and npm tarball to target/package/
  art               Draw the picture sets again, and name their pictures in every language
  quick             Build, then check the formatting and the types, and run the Node tests
  weight            Build, then weigh each kind of visit against its limit
  lint              Run the formatters' checks, the linters and the type check
  test              Lint, then run the native, Node and browser tests
  engines           Play in Chromium, Firefox and WebKit
  judges            Check the exported problems with the tools of real judges
  bench             Measure speed and memory, and print a table
  fuzz [SECONDS]    Fuzz each reader for that long (60)";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    env::set_current_dir(files::root())?;
    let shell = &mut Shell::new();
    match *arguments {
        ["serve", ref options @ ..] => site::serve(shell, options),
        ["build"] => site::build(shell),
        // Trunk's hook: see Trunk.toml.
        ["assemble"] => {
            let folder = env::var_os("TRUNK_STAGING_DIR").context("only Trunk runs `assemble`")?;
            site::build_in(shell, folder.as_ref())
        }
        ["art"] => site::redraw_art(shell),
        ["quick"] => check::quick(shell),
        ["weight"] => check::weight(shell),
        ["package"] => site::build(shell).and_then(|()| package::write_all(shell)),
        ["lint"] => check::lint(shell),
        ["test"] => check::test(shell),
        ["engines"] => check::engines(shell),
        ["judges"] => check::judges(shell),
        ["bench"] => check::bench(shell),
        ["fuzz"] => check::fuzz(shell, 60),
        ["fuzz", seconds] => match seconds.parse() {
            Ok(seconds @ 1..) => check::fuzz(shell, seconds),
            _ => bail!("`{seconds}` is not a positive number of seconds"),
        },
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}
