//! `lianliankan check`, and a report as text.

use super::cases::SuiteArguments;
use super::files::{files_in, named, read_text};
use super::{Outcome, print_json};
use lab::marking::{self, Report, Summary, class};
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of answers, or folders of them; - for the standard input
    #[arg(required = true, value_name = "ANSWERS")]
    answers: Vec<PathBuf>,
    /// Print a table that a spreadsheet opens
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    suite: SuiteArguments,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let suite = arguments.suite.suite()?;
    let mut marked = Vec::new();
    for given in &arguments.answers {
        for path in files_in(given).map_err(|error| named(given, error))? {
            let report = read_text(&path, marking::MOST_BYTES).map(|text| marking::check(&suite, &text));
            // In a folder, a file that cannot be read is one student's problem, and gets a line in the table.
            match report {
                Err(error) if path == *given => return Err(named(&path, error).into()),
                _ if path == *given || arguments.answers.len() > 1 => {
                    marked.push((path.display().to_string(), report))
                }
                _ => marked.push((path.strip_prefix(given)?.display().to_string(), report)),
            }
        }
    }
    let rows: Vec<class::Row> = marked.iter().map(|(name, report)| row(name, report)).collect();

    match &marked[..] {
        [] => return Err("There are no files of answers there.".into()),
        _ if arguments.csv => {
            let columns = ["file", "mark", "right", "note"];
            out.write_all(class::csv(&rows, columns, |category| category.name().into()).as_bytes())?;
        }
        _ if arguments.json => marked.iter().try_for_each(|(file, report)| match report {
            Ok(report) => print_json(out, &json!({ "file": file, "report": report })),
            Err(error) => print_json(out, &json!({ "file": file, "error": error })),
        })?,
        [(_, Ok(report))] => print_report(out, report)?,
        _ => rows.iter().try_for_each(|row| print_row(out, row))?,
    }
    Ok(marked.iter().all(|(_, report)| report.as_ref().is_ok_and(Report::is_all_right)))
}

fn row(name: &str, report: &Result<Report, String>) -> class::Row {
    let summary = report.as_ref().ok().map(|report| report.summary.clone());
    let mistake = summary.as_ref().and_then(|summary| summary.mistake);
    let note = report.as_ref().err().cloned().or(mistake.map(|mistake| mistake.title().into()));
    class::Row { name: name.into(), summary, note: note.unwrap_or_default() }
}

fn print_row(out: &mut impl Write, class::Row { name, summary, note }: &class::Row) -> io::Result<()> {
    let colon = if note.is_empty() { "" } else { ": " };
    match summary {
        Some(Summary { mark, right, count, .. }) => {
            writeln!(out, "{mark:3}  {right:5} of {count}  {name}{colon}{note}")
        }
        None => writeln!(out, "  -  {name}{colon}{note}"),
    }
}

pub fn print_report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    for wrong in &report.wrong {
        let [a, b] = wrong.ends;
        let place = wrong.cell.map_or(String::new(), |cell| format!(", at {cell:?}"));
        writeln!(out, "Case {}, from {a:?} to {b:?}: {}{place}.", wrong.case, wrong.fault.sentence())?;
        if let Some(given) = &wrong.given {
            writeln!(out, "  line {}: {}\n  a right answer: {}", given.line, given.text, wrong.expected)?;
        }
    }
    for stray in &report.stray {
        writeln!(out, "Line {} was skipped as no answer: {}", stray.line, stray.text)?;
    }
    if report.stray_count > report.stray.len() {
        writeln!(out, "Lines skipped in all: {}.", report.stray_count)?;
    }
    if report.extra > 0 {
        writeln!(out, "Answers after the last case, which were not checked: {}.", report.extra)?;
    }
    let Summary { mark, right, count, categories, mistake } = &report.summary;
    for score in categories {
        writeln!(out, "{:9}{:5} of {}", score.name.name(), score.right, score.count)?;
    }
    if let Some(mistake) = mistake {
        writeln!(out, "The wrong answers fit a classic mistake: {}.", mistake.title())?;
    }
    writeln!(out, "Mark: {mark} of 100. Right answers: {right} of {count}.")
}
