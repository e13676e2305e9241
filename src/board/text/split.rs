//! Finding rows and their fields, in lines or in brackets.

use super::cells::{Value, value};
use super::source::{Source, Span};
use crate::error::{Error, ErrorCode};

pub struct Row {
    /// At least one.
    pub fields: Vec<Span>,
    /// Written without separators, a character to a cell.
    pub packed: bool,
}

impl Row {
    pub fn start(&self) -> usize {
        self.fields[0].start
    }

    pub fn len(&self) -> usize {
        self.fields.len()
    }

    pub fn is_blank(&self) -> bool {
        self.fields.iter().all(|field| field.is_empty())
    }

    pub fn ends_with_separator(&self) -> bool {
        matches!(self.fields[..], [_, .., last] if last.is_empty())
    }

    /// Makes a cell of each character of a row that has one field.
    pub fn unpack(&mut self) {
        if let [Span { start, end }] = self.fields[..]
            && start < end
        {
            self.fields = (start..end).map(|start| Span { start, end: start + 1 }).collect();
            self.packed = true;
        }
    }

    /// Cuts one long row into rows of `cols` cells.
    pub fn wrap(&self, cols: usize) -> Vec<Self> {
        self.fields.chunks(cols).map(|fields| Self { fields: fields.to_vec(), packed: self.packed }).collect()
    }
}

/// Every line that holds something, other than the rules of a drawn table.
pub fn lines(source: &Source) -> Vec<Row> {
    rows_between(source, source.all(), b"\n")
}

fn rows_between(source: &Source, span: Span, separators: &[u8]) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in source.cut(span, separators) {
        let text = source.get(line);
        let is_rule =
            text.iter().all(|byte| b"-=+|: ".contains(byte)) && text.iter().any(|b| b"-=".contains(b));
        let Some(mut row) = row(source, line).filter(|_| !is_rule) else { continue };
        // A lone number of two digits may be one cell: only the other rows can tell.
        if !matches!(source.get(row.fields[0]), [b'0'..=b'9' | b'-', b'0'..=b'9'] | [_] | []) {
            row.unpack();
        }
        rows.push(row);
    }
    rows
}

fn row(source: &Source, mut line: Span) -> Option<Row> {
    let words = |span| {
        let mut words = source.cut(span, b" \t\n\"");
        words.retain(|word| !word.is_empty());
        words
    };
    // In `1 2 3;` the semicolon ends the row, and does not divide it.
    let content = source.trim(line);
    if let [before @ .., last @ (b',' | b';')] = source.get(content)
        && !before.contains(last)
        && before.trim_ascii().iter().any(|byte| b", \t".contains(byte))
    {
        line.end = content.end - 1;
    }
    if let [b'|', .., b'|'] = source.get(content) {
        line = Span { start: content.start + 1, end: content.end - 1 };
    }

    let separator = b";,|\t".iter().find(|separator| source.get(line).contains(separator));
    let mut fields = separator.map_or(Vec::new(), |&separator| source.cut(line, &[separator]));
    for field in &mut fields {
        *field = source.trim(*field);
    }
    // Among spaces, a tab is only more space.
    if separator.is_none_or(|&tab| tab == b'\t' && fields.iter().any(|&field| words(field).len() > 1)) {
        fields = words(line);
    }
    (!fields.is_empty()).then_some(Row { fields, packed: false })
}

/// The rows of an array as JSON, C, Python or Java write it, or `None` if the text holds no array.
pub fn bracketed(source: &Source) -> Result<Option<Vec<Row>>, Error> {
    let bytes = &source.bytes;
    let nested_from = |from| (from..bytes.len()).find(|&at| opens_nested(bytes, at));
    let nested = nested_from(0);
    let Some(start) = nested.or_else(|| (0..bytes.len()).find(|&at| opens_flat(bytes, at))) else {
        return Ok(None);
    };

    // The rows are the innermost brackets. A second closing bracket after one of them ends the board.
    let mut groups = Vec::new();
    let mut opened = None;
    let mut is_closed = nested.is_none();
    for at in start..bytes.len() {
        match (bytes[at], opened) {
            (b'[' | b'{', Some(start)) if bytes[start..at].iter().any(u8::is_ascii_digit) => {
                return Err(source.error(ErrorCode::UnclosedBracket, start - 1, &[]));
            }
            (b'[' | b'{', _) => opened = Some(at + 1),
            (b']' | b'}', Some(start)) => {
                groups.push(Span { start, end: at });
                opened = None;
            }
            (b']' | b'}', None) => {
                if let Some(second) = nested_from(at) {
                    return Err(source.error(ErrorCode::SecondBoard, second, &[]));
                }
                is_closed = true;
                break;
            }
            (b'0'..=b'9', None) => return Err(source.error(ErrorCode::OutsideBrackets, at, &[])),
            _ => {}
        }
    }
    if opened.is_some() || !is_closed {
        return Err(source.error(ErrorCode::UnclosedBracket, opened.map_or(start, |at| at - 1), &[]));
    }

    let flat = groups.first().filter(|_| groups.len() == 1 && nested.is_none());
    let mut rows = Vec::new();
    if let Some(&list) = flat {
        let of_strings = matches!(source.get(list).trim_ascii(), [b'"', _, third, ..] if *third != b'"');
        rows = rows_between(source, list, if of_strings { b"\n," } else { b"\n;" });
        if of_strings {
            rows.iter_mut().for_each(Row::unpack);
        }
    } else {
        for &group in &groups {
            rows.push(row(source, group).ok_or_else(|| source.error(ErrorCode::EmptyRow, group.start, &[]))?);
        }
    }
    for row in &mut rows {
        if row.ends_with_separator() {
            row.fields.pop();
        }
    }
    if flat.is_some()
        && let Some((height, cols)) = declared_size(source, start)
    {
        let fields: Vec<_> = rows.iter().flat_map(|row| &row.fields).copied().collect();
        if fields.len() == height * cols {
            rows = Row { fields, packed: false }.wrap(cols);
        }
    }
    Ok(Some(rows))
}

fn opens_nested(bytes: &[u8], at: usize) -> bool {
    matches!(bytes[at], b'[' | b'{') && bytes[at + 1..].trim_ascii_start().first() == Some(&bytes[at])
}

/// Whether a list of cells starts here, and not a subscript (`map[3]`) or a heading (`[Level 1]`).
fn opens_flat(bytes: &[u8], at: usize) -> bool {
    if !matches!(bytes[at], b'[' | b'{') {
        return false;
    }
    let before = bytes[..at].iter().rev().find(|byte| !b" \t".contains(byte)).unwrap_or(&b'\n');
    let starts_with_cell = matches!(bytes[at + 1..].trim_ascii_start(),
        [b'0'..=b'9' | b'-' | b'.' | b'"', ..] | [b'A'..=b'Z' | b'a'..=b'z', b',' | b' ', ..]);
    starts_with_cell && (b"\n=(".contains(before) || (bytes[at], *before) == (b'{', b']'))
}

/// The two sides in `int map[3][4] =`, which ends at `end`.
fn declared_size(source: &Source, end: usize) -> Option<(usize, usize)> {
    let [.., rows, _, cols, _] = source.cut(Span { start: 0, end }, b"[]")[..] else { return None };
    match (value(source.get(rows)), value(source.get(cols))) {
        (Value::Number(rows @ 1..), Value::Number(cols @ 1..)) => Some((rows as usize, cols as usize)),
        _ => None,
    }
}
