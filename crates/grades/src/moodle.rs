//! Reading the Interactions report that Moodle gives for a SCORM package.
//!
//! A row is one attempt: the name, the fields that identify a user on that site, the attempt's number, two times and
//! two scores. Up to four cells follow for each interaction, as the teacher has ticked them: its id, the response, the
//! right answer and the result. Headings are in the site's language, so cells are known by what the game wrote in them.

use crate::editions::{Edition, Texts};
use crate::roster;
use crate::table::Try;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
struct Answer {
    /// The row's identity, or its place if release 2.0 wrote it.
    number: u32,
    /// `front → back`, each perhaps cut short. It is empty if only the results were ticked.
    text: String,
    is_known: bool,
}

#[derive(Clone, Debug)]
struct Attempt {
    name: String,
    /// Such as an email address.
    identity: String,
    number: u32,
    answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
pub struct Report(Vec<Attempt>);

/// The same attempt has the same `key` in a later download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub key: String,
    pub result: Try,
}

impl Report {
    /// There is none if no cell holds an answer, or if answers stand where the names should.
    pub fn read(rows: &[Vec<String>]) -> Option<Self> {
        let is_wide = |row: &&Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count() >= 3;
        let top = rows.iter().position(|row| is_wide(&row))?;
        let has_header = answers(&rows[top], &[]).is_empty() && !rows[top].iter().any(|cell| cell == "-");
        let header = if has_header { &rows[top][..] } else { &[] };
        let body = Vec::from_iter(rows[top + usize::from(has_header)..].iter().filter(is_wide));
        // The teacher may have put a column of their own before the names.
        let first = header.iter().take(3).position(|cell| roster::is_heading(cell));
        let first = first.or(rows[top].iter().position(|cell| !cell.is_empty()))?;
        if body.iter().any(|row| !answers(&row[..row.len().min(first + 1)], header).is_empty()) {
            return None;
        }
        let counter = (first + 1..rows[top].len())
            .find(|&at| 2 * body.iter().filter(|row| counts_attempts(row, at)).count() > body.len());

        let mut attempts = Vec::new();
        for (line, row) in
            (1..).zip(body).filter(|(_, row)| !cell(row, first).is_empty() && row[..] != *header)
        {
            let identity =
                (first + 1..counter.unwrap_or(0)).map(|at| cell(row, at)).find(|cell| !cell.is_empty());
            attempts.push(Attempt {
                name: Vec::from_iter(cell(row, first).split_whitespace()).join(" "),
                identity: unescaped(identity.unwrap_or("")),
                number: counter.map_or(line, |at| cell(row, at).parse().unwrap_or(0)),
                answers: answers(row, header),
            });
        }
        // Moodle sorts attempt 10 before attempt 2, and the teacher may sort by anything.
        attempts.sort_by_key(|attempt| attempt.number);
        attempts.iter().any(|attempt| !attempt.answers.is_empty()).then_some(Self(attempts))
    }

    fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.0.iter().flat_map(|attempt| &attempt.answers)
    }

    /// The list as far as the report shows it, for a computer that does not have the activity.
    pub fn list(&self) -> Vec<(u32, Texts)> {
        let sides = self.answers().filter_map(|answer| {
            let (front, back) = answer.text.split_once(" → ").or(answer.text.split_once('→'))?;
            Some((answer.number, [front, back].map(|side| side.trim().into())))
        });
        let mut rows = BTreeMap::new();
        rows.extend(sides);
        rows.into_iter().collect()
    }

    /// There are none if it is the report of some other activity than the one with these editions.
    pub fn entries(&self, editions: &[Edition]) -> Option<Vec<Entry>> {
        let known = editions.iter().rev().flat_map(|edition| edition.rows.iter().zip(&edition.texts));
        let known =
            Vec::from_iter(known.map(|(&row, texts)| (row, texts.each_ref().map(|text| squeezed(text)))));
        let exists = |row: &u32| editions.iter().any(|edition| edition.rows.contains(row));
        let mut rows = BTreeMap::new();
        for Answer { number, text, .. } in self.answers() {
            rows.entry((*number, text)).or_insert_with(|| {
                if text.is_empty() {
                    return Some(*number).filter(exists);
                }
                let text = squeezed(text);
                let alike =
                    known.iter().filter(|(_, texts)| is_written_as(texts, &text)).map(|(row, _)| *row);
                alike.min_by_key(|row| row != number)
            });
        }
        if 2 * rows.values().flatten().count() <= rows.len() {
            return None;
        }
        // A word that has since been corrected is known by its number.
        let row_of =
            |answer: &Answer| rows[&(answer.number, &answer.text)].or(Some(answer.number).filter(exists));
        Some(self.0.iter().map(|attempt| self.entry(attempt, editions, &row_of)).collect())
    }

    fn entry(
        &self,
        attempt: &Attempt,
        editions: &[Edition],
        row_of: &dyn Fn(&Answer) -> Option<u32>,
    ) -> Entry {
        let Attempt { name, identity, number, answers } = attempt;
        let mut marks = BTreeMap::new();
        marks.extend(answers.iter().filter_map(|answer| Some((row_of(answer)?, answer.is_known))));
        // The report does not say which edition was played: it is the longest that was finished, or else the latest.
        let finished =
            editions.iter().filter(|edition| edition.rows.iter().all(|row| marks.contains_key(row)));
        let played = finished.max_by_key(|edition| edition.rows.len()).or(editions.last());
        let rows = played.map_or(&[][..], |edition| &edition.rows);
        let [known, missed] = [true, false]
            .map(|mark| rows.iter().copied().filter(|row| marks.get(row) == Some(&mark)).collect());
        let has_namesake = self.0.iter().any(|other| other.name == *name && other.identity != *identity);
        let shown =
            if has_namesake && !identity.is_empty() { format!("{name} ({identity})") } else { name.clone() };
        let result = Try { name: shown, known, missed, count: rows.len(), seconds: None };
        Entry { key: format!("{name}/{identity}/{number}"), result }
    }
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// Whether a column has the attempt's number. A student's number is not followed by two times.
fn counts_attempts(row: &[String], column: usize) -> bool {
    let is_time = |text: &str| text.contains(':') || text.bytes().filter(u8::is_ascii_digit).count() >= 7;
    let cells = [0, 1, 2].map(|step| cell(row, column + step));
    cells == ["-"; 3] || (cells[0].parse::<u8>().is_ok() && is_time(cells[1]) && is_time(cells[2]))
}

fn answers(row: &[String], header: &[String]) -> Vec<Answer> {
    let mut answers = Vec::<Answer>::new();
    for (at, text) in row.iter().enumerate() {
        let response = text.strip_prefix(['✓', '✗']).and_then(numbered).map(|(number, rest)| {
            let confusion =
                rest.match_indices(" ≠").find(|(at, mark)| numbered(&rest[at + mark.len()..]).is_some());
            (number, confusion.map_or(rest, |(at, _)| &rest[..at]))
        });
        let last = answers.last_mut();
        if let Some((number, rest)) = response {
            answers.push(Answer { number, text: unescaped(rest), is_known: text.starts_with('✓') });
        } else if text == "correct" || text == "wrong" {
            let heading: String = cell(header, at).chars().filter(char::is_ascii_digit).collect();
            let right_answer = numbered(cell(row, at.wrapping_sub(1)));
            if let Some((number, rest)) = right_answer.or(heading.parse().ok().map(|number| (number, "")))
                && last.is_none_or(|last| last.number != number)
            {
                answers.push(Answer { number, text: unescaped(rest), is_known: text == "correct" });
            }
        } else if let Some((last, (number, whole))) = last.zip(numbered(text))
            && last.number == number
            && last.text.contains('…')
            && whole.len() > last.text.len()
            && whole.encode_utf16().count() < 240
        {
            // The right answer has both sides whole, unless it came near SCORM's own limit.
            last.text = unescaped(whole);
        }
    }
    answers
}

/// `3. cat → 猫`, as the number from 0 and the texts.
fn numbered(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.trim_start().split_once('.')?;
    Some((number.parse::<u32>().ok()?.checked_sub(1)?, rest.trim())).filter(|_| rest.contains('→'))
}

/// Moodle escapes its cells for HTML, even in a download.
fn unescaped(text: &str) -> String {
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#039;", "'"), ("&#39;", "'"), ("&amp;", "&")];
    entities.iter().fold(text.into(), |text, (entity, letter)| text.replace(entity, letter))
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// A side may hold an arrow of its own.
fn is_written_as([front, back]: &Texts, text: &str) -> bool {
    let fits = |side: &str, part: &str| {
        side == part || part.strip_suffix('…').is_some_and(|start| side.starts_with(start))
    };
    text.match_indices('→')
        .any(|(at, arrow)| fits(front, &text[..at]) && fits(back, &text[at + arrow.len()..]))
}
