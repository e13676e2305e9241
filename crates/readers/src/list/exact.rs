//! Writing a list out so that it reads back the same.
//!
//! The reader tidies what people type: it would take `1. Mai` for a numbered `Mai`, or a first pair for a heading. A
//! list that it would change is written under a header of its own, and every cell under that is taken as it stands.

use super::text::{lines, start_of};
use super::{Role, Row, Table};
use crate::csv::{self, Field};

const HEADER: [&str; 3] = ["Lianliankan front", "Back", "Reading"];

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// With tabs, as Quizlet and a spreadsheet take it from the clipboard.
    Text,
    Csv,
}

/// Each row is a front, a back and, if the list has them, readings.
pub fn write(rows: &[Vec<String>], form: Form) -> String {
    let plain = written(rows, form);
    let width = rows.first().map_or(2, Vec::len).min(HEADER.len());
    let is_same = |table: Table| {
        (table.columns, table.reading, table.doubts.len()) == ([0, 1], (width > 2).then_some(2), 0)
            && table
                .rows
                .iter()
                .map(|row| (row.role, &row.cells))
                .eq(rows.iter().map(|cells| (Role::Pair, cells)))
    };
    if Table::from_text(&plain, None).is_ok_and(is_same) {
        return plain;
    }
    written(&[&[HEADER[..width].iter().map(|&name| name.into()).collect()], rows].concat(), form)
}

fn written(rows: &[Vec<String>], form: Form) -> String {
    let cell = |text: &String| {
        // A figure needs no guard here, unless it seems to have one.
        let needs_guard = csv::is_formula(text.trim()) || csv::unguarded(text) != text;
        let text = if needs_guard { format!("'{text}") } else { text.clone() };
        if text.contains(['\t', '\n', '\r', '"']) { csv::quoted(&text) } else { text }
    };
    match form {
        Form::Text => rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join("\t") + "\n").collect(),
        Form::Csv => {
            csv::write(&Vec::from_iter(rows.iter().map(|row| row.iter().cloned().map(Field::Text).collect())))
        }
    }
}

pub fn from_text(text: &str) -> Option<Table> {
    let first = lines(start_of(text, 100)).next()?.trim_start_matches(['\u{feff}', '"']);
    let separator = first.strip_prefix(HEADER[0])?.trim_start_matches('"').bytes().next()?;
    let rows = (1..).zip(csv::read(text, separator)).map(|(line, cells)| Row::new(line, cells));
    from_rows(&Vec::from_iter(rows))
}

pub fn from_rows(rows: &[Row]) -> Option<Table> {
    let header = rows.first().filter(|row| row.cell(0) == HEADER[0])?;
    let reading = (header.cell(2) == HEADER[2]).then_some(2);
    let mut table = Table { rows: rows.to_vec(), columns: [0, 1], reading, ..Table::default() };
    table.rows[0].role = Role::Header;
    for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        *cell = csv::unguarded(cell).into();
    }
    Some(table)
}
