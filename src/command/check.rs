//! `lianliankan check`, and a report as text.

use super::cases::SuiteArguments;
use super::files::{files_in, named, read_text};
use super::{Outcome, print_json};
use lab::marking::class::{Class, Row, Table};
use lab::marking::files::{self, Kind};
use lab::marking::{self, Report, Summary};
use serde_json::json;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of answers, or folders of them; - for the standard input
    #[arg(required = true, value_name = "ANSWERS")]
    answers: Vec<PathBuf>,
    /// Print a table that a spreadsheet opens
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a line of JSON for each student
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    suite: SuiteArguments,
}

/// A file that was given, and what came of it. One that is passed over has no report.
struct Checked {
    file: String,
    report: Result<Option<Report>, String>,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let suite = arguments.suite.suite()?;
    let (mut class, mut checked) = (Class::default(), Vec::new());
    for given in &arguments.answers {
        for path in files_in(given).map_err(|error| named(given, error))? {
            let is_in_only_folder = path != *given && arguments.answers.len() == 1;
            let file =
                if is_in_only_folder { path.strip_prefix(given)? } else { &path }.display().to_string();
            // A hidden folder that the user names on purpose hides nothing.
            let named_folder = if path == *given { given.parent().unwrap_or(given) } else { given };
            let name = class_path(&file, if is_in_only_folder { Path::new("") } else { named_folder });
            let is_read = files::kind(&name) == Kind::MayHoldAnswers;
            let text = is_read.then(|| read_text(&path, marking::MOST_BYTES)).transpose();
            // Among others, a file that cannot be read is one student's problem, and gets a line in the table.
            if let Err(error) = &text
                && path == *given
                && (arguments.answers.len() == 1 || !path.exists())
            {
                return Err(named(&path, error).into());
            }
            let report = class.add(&suite, &name, text.as_ref().ok().and_then(Option::as_deref));
            checked.push(Checked { file, report: text.map(|_| report) });
        }
    }
    let table = class.table(&[]);
    table.passed_over.iter().for_each(|name| eprintln!("Passed over: {name}"));
    if table.doubts_suite {
        eprintln!("Most of the class seems to have answered other cases. Give the suite that they were set.");
    }
    let notes: Vec<String> = table.rows.iter().map(|row| note(row, &checked)).collect();

    match &checked[..] {
        _ if checked.iter().all(|it| matches!(it.report, Ok(None))) => {
            return Err("There are no files of answers there.".into());
        }
        _ if arguments.csv => {
            let scores = table.rows.iter().find_map(|row| row.summary.as_ref()).map(|it| &it.categories);
            let categories = scores.into_iter().flatten().map(|score| score.name.name());
            let heads = ["file", "mark", "right"].into_iter().chain(categories).chain(["note"]);
            out.write_all(table.csv(&heads.map(Into::into).collect::<Vec<_>>(), &notes).as_bytes())?;
        }
        _ if arguments.json => {
            for (Row { name, file, summary, .. }, note) in table.rows.iter().zip(&notes) {
                let checked = file.map(|index| &checked[index]);
                let file = checked.map_or(name, |checked| &checked.file);
                let line = match checked.map(|checked| &checked.report) {
                    Some(Ok(Some(report))) if summary.is_some() || table.rows.len() == 1 => {
                        json!({ "student": name, "file": file, "report": report })
                    }
                    _ => json!({ "student": name, "file": file, "error": note }),
                };
                print_json(out, &line)?;
            }
        }
        [Checked { report: Ok(Some(report)), .. }] => print_report(out, report)?,
        _ => print_table(out, &table, &notes)?,
    }
    let is_all_right = |row: &Row| {
        row.file
            .is_some_and(|index| matches!(&checked[index].report, Ok(Some(report)) if report.is_all_right()))
    };
    Ok(!table.rows.is_empty() && table.rows.iter().all(is_all_right))
}

/// A file's path as the class takes it: with `/`, and with no dot to hide a part of `shown`, which it starts with.
fn class_path(file: &str, shown: &Path) -> String {
    let (start, rest) = file.split_at(shown.display().to_string().len().min(file.len()));
    let parts = start.split(MAIN_SEPARATOR).map(|part| part.trim_start_matches('.'));
    parts.collect::<Vec<_>>().join("/") + &rest.replace(MAIN_SEPARATOR, "/")
}

fn note(row: &Row, checked: &[Checked]) -> String {
    let error = row.file.and_then(|index| checked[index].report.as_ref().err().cloned());
    let mistake = row.summary.as_ref().and_then(|summary| Some(summary.mistake?.title().into()));
    let sentences = error.into_iter().chain(row.notes.iter().map(ToString::to_string)).chain(mistake);
    sentences.collect::<Vec<_>>().join(" ")
}

fn print_table(out: &mut impl Write, table: &Table, notes: &[String]) -> io::Result<()> {
    for (Row { name, summary, .. }, note) in table.rows.iter().zip(notes) {
        let colon = if note.is_empty() { "" } else { ": " };
        match summary {
            Some(Summary { mark, right, count, .. }) => {
                writeln!(out, "{mark:3}  {right:5} of {count}  {name}{colon}{note}")
            }
            None => writeln!(out, "  -  {name}{colon}{note}"),
        }?;
    }
    let &Table { marked, mean, full_marks, .. } = table;
    eprintln!("Students marked: {marked}. Mean mark: {}.{}. Full marks: {full_marks}.", mean / 10, mean % 10);
    Ok(())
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
    let Summary { mark, right, count, categories, mistake, notes } = &report.summary;
    for score in categories {
        writeln!(out, "{:9}{:5} of {}", score.name.name(), score.right, score.count)?;
    }
    if let Some(mistake) = mistake {
        writeln!(out, "The wrong answers fit a classic mistake: {}.", mistake.title())?;
    }
    notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    writeln!(out, "Mark: {mark} of 100. Right answers: {right} of {count}.")
}
