//! Writing a table as a CSV file that a spreadsheet opens, with its texts still texts, and reading one back.

use csv_core::{ReadFieldResult, ReaderBuilder};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Text(String),
    Number(usize),
    Empty,
}

pub fn write(rows: &[Vec<Field>]) -> String {
    // Without a byte-order mark, Excel takes the file for the system's own encoding.
    let mut file = String::from('\u{feff}');
    for row in rows {
        file += &row.iter().map(written).collect::<Vec<_>>().join(",");
        file += "\r\n";
    }
    file
}

fn written(field: &Field) -> String {
    match field {
        Field::Text(text) => quoted(&guarded(text)),
        Field::Number(number) => number.to_string(),
        Field::Empty => String::new(),
    }
}

/// Whether a spreadsheet would run it as a formula, or make a number or a date of it.
fn is_taken_for_more(text: &str) -> bool {
    let is_figure = text.bytes().all(|byte| byte.is_ascii_digit() || b" .,:/eE%+-".contains(&byte));
    is_formula(text) || (is_figure && text.bytes().any(|byte| byte.is_ascii_digit()))
}

pub(crate) fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// An apostrophe keeps a text a text. One that already has such an apostrophe gains another, so that it reads back.
fn guarded(text: &str) -> String {
    if is_taken_for_more(text.trim_start_matches('\'').trim()) { format!("'{text}") } else { text.into() }
}

pub(crate) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'')
        .filter(|rest| is_taken_for_more(rest.trim_start_matches('\'').trim()))
        .unwrap_or(text)
}

/// The mark between the cells of a table that a program wrote: a tab, a semicolon or a comma.
pub fn separator(text: &str) -> u8 {
    let start = (0..=20_000).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or("");
    let widths = |mark| Vec::from_iter(read(start, mark).iter().map(Vec::len));
    let by_tab = widths(b'\t');
    if 2 * by_tab.iter().filter(|&&width| width > 1).count() >= by_tab.len() {
        return b'\t';
    }
    // Cells hold the other two as well, but only the separator cuts the rows alike.
    let evenness = |mark| {
        let widths = widths(mark);
        let first = widths.iter().find(|&&width| width > 1);
        widths.iter().filter(|&width| Some(width) == first).count()
    };
    if evenness(b';') >= evenness(b',') { b';' } else { b',' }
}

/// The trimmed cells of each row that has any.
pub fn read(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut cell, mut length) = (text.as_bytes(), vec![0; text.len() + 1], 0);
    let (mut rows, mut row) = (Vec::new(), Vec::<String>::new());
    loop {
        let (result, taken, given) = reader.read_field(rest, &mut cell[length..]);
        (rest, length) = (&rest[taken..], length + given);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::End | ReadFieldResult::OutputFull => return rows,
            ReadFieldResult::Field { record_end } => {
                row.push(String::from_utf8_lossy(&cell[..std::mem::take(&mut length)]).trim().into());
                if record_end {
                    rows.extend(Some(std::mem::take(&mut row)).filter(|row| !row.concat().is_empty()));
                }
            }
        }
    }
}
