//! The `lianliankan` command. The web build carries none of it.

mod cases;
mod check;
mod files;
mod judge;
mod solve;

use clap::{Parser, Subcommand};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

/// Whether all is right, or why the command could not tell.
type Outcome = Result<bool, Box<dyn Error>>;

/// Solves Lianliankan boards, and sets and marks the path-finding assignment.
#[derive(Parser)]
#[command(
    name = "lianliankan",
    version,
    after_help = "\
Exit codes: 0 if all is right, 1 for a wrong answer or a failed program, 2 for a fault in the arguments or files."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints a board's legal moves and a solution, or the answers to an online judge's input
    Solve(solve::Arguments),
    /// Writes test cases, their answers, a starter, a handout, or a problem for an online judge
    Cases(cases::Arguments),
    /// Marks one file of answers, or a whole class's
    Check(check::Arguments),
    /// Runs a program on the cases, and marks it. This is no sandbox: the program can do whatever you can
    Judge(judge::Arguments),
}

pub fn run() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Arguments::parse().command {
        Command::Solve(arguments) => solve::run(arguments, out),
        Command::Cases(arguments) => cases::run(arguments, out),
        Command::Check(arguments) => check::run(arguments, out),
        Command::Judge(arguments) => judge::run(arguments, out),
    };
    match outcome {
        Ok(is_right) => ExitCode::from(u8::from(!is_right)),
        // The output went to a program such as `head`, which has seen enough.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

/// A limit on turns: none stands for "any".
#[derive(Clone, Copy)]
struct Turns(Option<u8>);

impl std::str::FromStr for Turns {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(turns @ 1..=rules::board::MAX_TURN_LIMIT) => Ok(Self(Some(turns))),
            _ if text == "any" => Ok(Self(None)),
            _ => Err("expected 1 to 9, or any"),
        }
    }
}
