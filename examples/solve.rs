//! Prints a board file, its legal moves and a solution.
//!
//! ```text
//! cargo run --example solve -- FILE [--gravity NAME] [--empty -1]
//! ```

use lianliankan::{Board, DEFAULT_NODES, Gravity, Path, Verdict, solve};
use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

const USAGE: &str = "Usage: cargo run --example solve -- FILE [--gravity NAME] [--empty -1]

  FILE            a board as text, CSV, JSON or a C array; - for standard input
  --gravity NAME  where tiles slide after a match, such as down (default: none)
  --empty -1      -1 is empty and 0 is a tile";

/// More than the reader accepts, so that it refuses a huge file without all of it being read.
const READ_LIMIT: u64 = 2_000_000;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        // The output went to a program such as `head`, which has seen enough.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn run() -> Result<(), Box<dyn Error>> {
    let out = &mut io::stdout().lock();
    let (mut file, mut gravity, mut minus_one_is_empty) = (None, Gravity::None, false);
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match &*argument.to_string_lossy() {
            "-h" | "--help" => return Ok(writeln!(out, "{USAGE}")?),
            "--gravity" => gravity = arguments.next().ok_or(USAGE)?.to_string_lossy().parse()?,
            "--empty" if arguments.next().is_some_and(|value| value == "-1") => minus_one_is_empty = true,
            name if file.is_none() && !name.starts_with("--") => file = Some(argument.clone()),
            name => return Err(format!("Cannot use {name} like this.\n\n{USAGE}").into()),
        }
    }
    let file = file.ok_or(USAGE)?;
    let board =
        read_board(&file, minus_one_is_empty).map_err(|error| format!("{}: {error}", file.display()))?;
    report(out, board, gravity)
}

fn read_board(file: &std::ffi::OsStr, minus_one_is_empty: bool) -> Result<Board, Box<dyn Error>> {
    let input: Box<dyn Read> = if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    input.take(READ_LIMIT).read_to_end(&mut bytes)?;
    Ok(Board::from_bytes(&bytes, minus_one_is_empty)?)
}

fn report(out: &mut impl Write, mut board: Board, gravity: Gravity) -> Result<(), Box<dyn Error>> {
    writeln!(out, "Board, {} x {}:\n{board}", board.rows(), board.cols())?;

    let moves = board.moves();
    writeln!(out, "\nLegal moves: {}", moves.len())?;
    for path in moves.iter().filter_map(|pair| board.path(pair.a, pair.b)) {
        writeln!(out, "  {}", describe(&path))?;
    }

    match solve(&board, gravity, DEFAULT_NODES) {
        Verdict::Winnable(solution) => {
            writeln!(out, "\nSolution, with gravity {}:", gravity.name())?;
            for (number, pair) in (1..).zip(solution) {
                writeln!(out, "{number:4}. {}", describe(&board.play(pair, gravity)?))?;
            }
        }
        Verdict::Unwinnable => writeln!(out, "\nNo solution: this board cannot be cleared.")?,
        Verdict::Unknown => writeln!(out, "\nUndecided after searching {DEFAULT_NODES} positions.")?,
    }
    Ok(())
}

fn describe(path: &Path) -> String {
    let points: Vec<_> = path.points().iter().map(|cell| format!("[{}, {}]", cell.row, cell.col)).collect();
    format!("{}  (turns {}, length {})", points.join(" -> "), path.turns(), path.length())
}
