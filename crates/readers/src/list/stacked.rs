//! Lists with each back on a line under its front.

use super::entry::{begins_with_notes, is_phonetic};
use super::numbering::{after_bullet, after_numbering};
use super::script;
use super::split::is_comment;
use super::text::{cut, pieces, replaced, share};
use super::{MAX_COLUMNS, Role, Row};
use crate::pairs::MAX_SIDE_LENGTH;

struct Line<'a> {
    number: usize,
    text: &'a str,
    indent: usize,
    is_after_blank: bool,
}

/// What shows where a card begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// The backs are indented.
    Indent,
    /// Such as `Q:` and `A:`.
    Labels,
    BlankLines,
    /// Each front is a heading, with a dictionary's entry under it.
    Headings,
    /// The script of the fronts, or their question mark, comes back after so many lines.
    Period(usize),
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let mut is_after_blank = true;
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(pieces(text, "\n")) {
        let text = line.trim();
        if !text.is_empty() {
            lines.push(Line { number, text, indent: line.len() - line.trim_start().len(), is_after_blank });
        }
        is_after_blank = text.is_empty() || is_comment(text);
    }
    lines
}

fn label(line: &str) -> Option<(&str, &str)> {
    let line = after_bullet(line).unwrap_or(line);
    cut(line, ":").or_else(|| cut(line, "：")).filter(|(label, _)| label.len() <= 12)
}

/// Whether most headings have notes such as `n.` or phonetics right under them.
pub fn has_headwords(text: &str) -> bool {
    let lines = lines_of(text);
    let under = || lines.windows(2).filter(|two| two[0].text.starts_with('#')).map(|two| two[1].text);
    under().nth(1).is_some()
        && share(&mut under(), &mut |line| begins_with_notes(after_bullet(line).unwrap_or(line))) >= 60
}

/// The sign that nine cards in ten bear out, if there is one.
pub fn sign(text: &str) -> Option<Sign> {
    if has_headwords(text) {
        return Some(Sign::Headings);
    }
    let mut lines = lines_of(text);
    lines.retain(|line| !is_comment(line.text));
    let repeats = |period: usize, is_alike: &dyn Fn(&Line, &Line) -> bool| {
        let mut at = 0;
        let mut fits = |_| {
            at += 1;
            is_alike(&lines[at - 1], &lines[(at - 1) % period])
        };
        lines.len() >= 2 * period
            && (1..period).all(|other| !is_alike(&lines[0], &lines[other]))
            && share(&mut lines.iter().map(|line| line.text), &mut fits) >= 90
    };
    let count = |passes: &dyn Fn(&[Line]) -> bool| lines.windows(2).filter(|two| passes(two)).count();
    let name = |line: &Line<'_>| label(line.text).map(|(name, _)| String::from(name));
    let is_question = |line: &Line| line.text.ends_with(['?', '？']);
    let indented = count(&|two| two[0].indent < two[1].indent);
    let blocks = lines.iter().filter(|line| line.is_after_blank).count();
    let opened = count(&|two| two[0].is_after_blank && !two[1].is_after_blank);
    if indented >= 2 && 5 * indented >= 2 * lines.len() {
        Some(Sign::Indent)
    } else if lines.iter().take(2).all(|line| label(line.text).is_some())
        && repeats(2, &|a, b| name(a) == name(b))
    {
        Some(Sign::Labels)
    } else if opened >= 2 && 10 * (opened + 1) > 9 * blocks && lines.len() <= 4 * blocks {
        Some(Sign::BlankLines)
    } else if lines.first().is_some_and(is_question) && repeats(2, &|a, b| is_question(a) == is_question(b)) {
        Some(Sign::Period(2))
    } else {
        (2..=3)
            .find(|&period| {
                repeats(period, &|a, b| script::of(a.text) == script::of(b.text) && !script::is_mixed(a.text))
            })
            .map(Sign::Period)
    }
}

/// With no sign, the lines are taken two by two.
pub fn rows(text: &str) -> Vec<Row> {
    let sign = sign(text);
    let (mut rows, mut front_indent) = (Vec::<Row>::new(), 0);
    for line in lines_of(text) {
        let open = rows.last_mut().filter(|row| row.role == Role::Pair && !is_comment(line.text));
        let open = open.filter(|row| match sign {
            Some(Sign::Indent) => line.indent > front_indent,
            Some(Sign::Headings) => true,
            Some(Sign::BlankLines) => !line.is_after_blank,
            Some(Sign::Period(period)) => row.cells.len() < period,
            Some(Sign::Labels) | None => row.cells.len() < 2,
        });
        let side = match sign {
            Some(Sign::Labels) => label(line.text).map(|(_, side)| side.trim()),
            Some(Sign::Indent) => after_numbering(line.text),
            Some(Sign::Headings) => {
                after_bullet(line.text).or(Some(line.text.trim_start_matches(['#', ' '])))
            }
            _ => None,
        };
        let side = side.unwrap_or(line.text);
        let (is_entry, side) = (sign == Some(Sign::Headings), String::from(side));
        if let Some(row) = open {
            if is_entry {
                add_to_entry(row, &side);
            } else if row.cells.len() < MAX_COLUMNS {
                row.cells.push(side);
            }
        } else {
            let role = if is_comment(line.text) == is_entry { Role::Pair } else { Role::Title };
            rows.push(Row { line: line.number, cells: vec![side], role });
            front_indent = line.indent;
        }
    }
    rows
}

/// The cells are the word, its first meaning, its first phonetics, and all the rest.
fn add_to_entry(row: &mut Row, line: &str) {
    row.cells.resize(4, String::new());
    let own = if is_phonetic(line) { 2 } else { 1 };
    let at = if row.cell(own).is_empty() { own } else { 3 };
    let cell = &mut row.cells[at];
    if cell.len() < MAX_SIDE_LENGTH {
        *cell = [cell.as_str(), " ", &replaced(line, "\t", " ")].concat().trim().into();
    }
}
