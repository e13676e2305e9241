//! Reading a list of pairs as people type or save it.
//!
//! 1. [`split`] finds what separates the sides, and cuts each line into cells.
//! 2. [`headings`] tells titles and the header from the rows of the list.
//! 3. [`columns`] chooses the front's column and the back's.
//!
//! The [`Table`] that comes of it keeps every line and cell, so the maker can show what was passed over.

mod anki;
mod columns;
mod headings;
mod script;
mod split;

pub use split::Separator;

use crate::pairs::{List, MAX_PAIRS, Side};
use rules::error::{Error, ErrorCode};

/// Enough for the longest list with all its headings.
pub const MAX_LINES: usize = 2 * MAX_PAIRS;
/// Cells beyond these are never read.
pub const MAX_COLUMNS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It should hold a pair.
    Pair,
    /// A title, a section's heading or a comment.
    Title,
    /// It names the columns.
    Header,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<String>,
    pub role: Role,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// How many of its cells hold something.
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Every line that is not blank.
    pub rows: Vec<Row>,
    /// The front's and the back's.
    pub columns: [usize; 2],
}

impl Table {
    /// With no `separator`, it finds the one that fits best.
    pub fn from_text(text: &str, separator: Option<Separator>) -> Result<Self, Error> {
        let text = with_plain_line_ends(text);
        let notes = anki::Notes::read(&text);
        let mut rows = match separator.or(notes.separator) {
            Some(separator) => separator.split(&text),
            None => split::split_by_best(&text)?,
        };
        if rows.len() > MAX_LINES {
            return Err(ErrorCode::LongList.into());
        }
        if notes.has_markup {
            rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = anki::plain_text(cell));
        }
        if cut(&text, "\t").is_none() {
            headings::mark_cut_headings(&mut rows);
        }
        Ok(Self::from_rows(rows, &notes.other_columns))
    }

    /// Rows that are already cut into trimmed cells, as a spreadsheet's are. `passed_over` are columns that
    /// are known to hold no side.
    pub fn from_rows(mut rows: Vec<Row>, passed_over: &[usize]) -> Self {
        // People line a list up with as many tabs as it takes.
        if rows.iter().all(|row| row.filled() <= 2) {
            rows.iter_mut()
                .filter(|row| row.filled() == 2)
                .for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        }
        headings::mark(&mut rows);
        let columns = columns::choose(&rows, passed_over);
        columns::tidy_fronts(&mut rows, columns[0]);
        Self { rows, columns }
    }

    pub fn list(&self) -> Result<List, Error> {
        let [front, back] = self.columns;
        let mut lines = Vec::new();
        for row in self.rows.iter().filter(|row| row.role == Role::Pair) {
            lines.push((row.line, [Side::text(row.cell(front)), Side::text(row.cell(back))]));
        }
        // A text with no pair at all is no list, whatever its first line lacks.
        if self.rows.iter().all(|row| row.filled() < 2) {
            return Err(ErrorCode::NoPairs.into());
        }
        List::new(lines)
    }
}

/// Also without the invisible marks that editors and web pages leave behind.
fn with_plain_line_ends(text: &str) -> String {
    let mut plain = String::new();
    let mut last = ' ';
    for letter in text.chars() {
        match (last, letter) {
            ('\r', '\n') | (_, '\u{feff}' | '\u{200b}' | '\u{1a}') => {}
            (_, '\r' | '\u{2028}') => plain.push('\n'),
            (_, '\u{a0}') => plain.push(' '),
            _ => plain.push(letter),
        }
        last = letter;
    }
    plain
}

/// The text before the first `mark`, which is not empty, and the text after it.
fn cut<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (bytes, sought) = (text.as_bytes(), mark.as_bytes());
    let at = (0..bytes.len()).find(|&at| bytes[at] == sought[0] && bytes[at..].starts_with(sought))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// The first line, and the rest.
fn next_line(text: &str) -> (&str, &str) {
    cut(text, "\n").unwrap_or((text, ""))
}

/// The number that a text begins with, and the rest.
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// Whether a word is among some that are written with commas between them.
fn is_among(word: &str, words: &str) -> bool {
    words.split(',').any(|known| known.eq_ignore_ascii_case(word))
}
