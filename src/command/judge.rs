//! `lianliankan judge`: runs a program within limits, and marks what it prints.

use super::cases::SuiteArguments;
use super::check::print_report;
use super::{Outcome, print_json};
use lab::marking;
use lab::suite::Suite;
use readers::encoding::decode_any_length;
use serde::Serialize;
use serde_json::json;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
#[command(after_help = "\
This is no sandbox. The program runs with your rights, and can read, change and send your files. Only the \
program itself is stopped at a limit, not any that it starts. To run code that you do not trust, use an online \
judge: see `lianliankan cases icpc`.")]
pub struct Arguments {
    /// Seconds by the clock, for all the cases together
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// The most that the program may print
    #[arg(long, value_name = "BYTES", default_value_t = marking::MOST_BYTES)]
    output_limit: usize,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments. It gets the cases as its standard input
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
    #[command(flatten)]
    suite: SuiteArguments,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    OutputLimit,
    RunTimeError,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let suite = Suite { seed: None, ..arguments.suite.suite()? };
    let mut child = Command::new(&arguments.program[0])
        .args(&arguments.program[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("Cannot run {}: {error}", arguments.program[0].display()))?;
    let start = Instant::now();
    let (printed, exceeded) = watch(&mut child, suite.cases_text(), &arguments)?;
    if exceeded.is_some() {
        child.kill()?;
    }
    let (status, seconds) = (child.wait()?, start.elapsed().as_secs_f64());

    let report = marking::check(&suite, &decode_any_length(&printed));
    let verdict = exceeded.unwrap_or(match report.is_all_right() {
        _ if !status.success() => Verdict::RunTimeError,
        true => Verdict::Accepted,
        false => Verdict::WrongAnswer,
    });
    if arguments.json {
        let exit_code = status.code();
        print_json(
            out,
            &json!({ "verdict": verdict, "seconds": seconds, "exit_code": exit_code, "report": report }),
        )?;
    } else {
        print_report(out, &report)?;
        match verdict {
            Verdict::Accepted => writeln!(out, "Accepted, in {seconds:.2} s."),
            Verdict::WrongAnswer => writeln!(out, "Wrong answer, in {seconds:.2} s."),
            Verdict::TimeLimit => writeln!(out, "Stopped at the time limit of {:?}.", arguments.time_limit),
            Verdict::OutputLimit => {
                writeln!(out, "Stopped at the output limit of {} bytes.", arguments.output_limit)
            }
            Verdict::RunTimeError => writeln!(out, "The program failed ({status})."),
        }?;
    }
    Ok(verdict == Verdict::Accepted)
}

/// Feeds the program and gathers what it prints, until it ends or passes a limit.
fn watch(child: &mut Child, input: String, limits: &Arguments) -> io::Result<(Vec<u8>, Option<Verdict>)> {
    const PAUSE: Duration = Duration::from_millis(5);
    let deadline = Instant::now() + limits.time_limit;
    let (Some(mut stdin), Some(mut stdout)) = (child.stdin.take(), child.stdout.take()) else {
        return Err(io::ErrorKind::NotConnected.into());
    };
    // A program need not read all of its input, so a failure to write is ignored.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let (sender, chunks) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = stdout.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });

    let mut printed = Vec::new();
    while Instant::now() < deadline {
        match chunks.recv_timeout(PAUSE) {
            Ok(chunk) => printed.extend(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) if child.try_wait()?.is_some() => return Ok((printed, None)),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(PAUSE),
        }
        if printed.len() > limits.output_limit {
            printed.truncate(limits.output_limit);
            return Ok((printed, Some(Verdict::OutputLimit)));
        }
    }
    Ok((printed, Some(Verdict::TimeLimit)))
}
