//! Arrays as JSON, C, Python, Java and MATLAB write them.

use super::source::{Source, Span};
use super::split::{self, Row};
use super::{Notice, declared, drawing};
use rules::error::{Error, ErrorCode};

/// The rows of the array, or `None` if the text holds none.
pub fn rows(
    source: &Source,
    spaces_are_cells: bool,
    notices: &mut Vec<Notice>,
) -> Result<Option<Vec<Row>>, Error> {
    let bytes = &source.bytes;
    let nested = nested_from(bytes, 0);
    let Some(start) = nested.or_else(|| (0..bytes.len()).find(|&at| opens_flat(bytes, at))) else {
        return Ok(None);
    };
    let groups = innermost_groups(source, start, nested.is_some())?;
    let is_flat = groups.len() == 1 && nested.is_none();
    let mut rows = Vec::new();
    if is_flat {
        rows = flat_rows(source, groups[0], spaces_are_cells);
    } else {
        for &group in &groups {
            let row = split::row(source, group);
            rows.push(row.ok_or_else(|| source.error(ErrorCode::EmptyRow, group.start, &[]))?);
        }
    }
    // A comma may end a row, but a pair of quotation marks after it is an empty cell.
    let is_quoted = |field: Span| bytes[field.start..].trim_ascii_start().starts_with(b"\"");
    let has_spare =
        |row: &Row| row.ends_with_separator() && !row.packed && !is_quoted(row.fields[row.len() - 1]);
    for row in rows.iter_mut().filter(|row| has_spare(row)) {
        row.fields.pop();
    }
    let end = groups.last().map_or(start, |group| group.end);
    declared::apply(source, Span { start, end }, &mut rows, is_flat, notices)?;
    Ok(Some(rows))
}

/// A list of strings has a row in each. Any other has a row on each line, unless its size is declared.
fn flat_rows(source: &Source, list: Span, spaces_are_cells: bool) -> Vec<Row> {
    if !matches!(source.get(list).trim_ascii(), [b'"', _, third, ..] if *third != b'"') {
        let mut rows = split::rows_between(source, list, b"\n;");
        rows.retain(|row| !row.is_rule || row.only_symbol(source).is_some() && !row.packed);
        return rows;
    }
    if spaces_are_cells {
        let strings = source.cut(list, b"\"").into_iter().skip(1).step_by(2);
        return strings.map(|string| drawing::row(source, string, 1)).collect();
    }
    let mut rows = split::rows_between(source, list, b"\n,");
    rows.iter_mut().for_each(|row| row.unpack(source));
    rows
}

/// What the innermost brackets hold. A second closing bracket after one of them ends the board.
fn innermost_groups(source: &Source, start: usize, is_nested: bool) -> Result<Vec<Span>, Error> {
    let bytes = &source.bytes;
    let mut groups = Vec::new();
    let mut opened = None;
    let mut is_closed = !is_nested;
    let is_value = !is_nested && follows_key(bytes, start);
    let is_last_list = !bytes[start + 1..].contains(&b'[');
    for at in start..bytes.len() {
        match (bytes[at], opened) {
            (b'[' | b'{', Some(start)) if bytes[start..at].iter().any(u8::is_ascii_digit) => {
                return Err(source.error(ErrorCode::UnclosedBracket, start - 1, &[]));
            }
            (b'[' | b'{', None) if is_value && !groups.is_empty() => {
                return Err(source.error(ErrorCode::SecondBoard, at, &[]));
            }
            (b'[' | b'{', _) => opened = Some(at + 1),
            (b']' | b'}', Some(start)) => {
                groups.push(Span { start, end: at });
                opened = None;
            }
            (b']' | b'}', None) => {
                if let Some(second) = nested_from(bytes, at) {
                    return Err(source.error(ErrorCode::SecondBoard, second, &[]));
                }
                is_closed = true;
                break;
            }
            // The list was the only one among an object's values.
            (b'"', None) if is_value && is_last_list && !groups.is_empty() => break,
            (b'.', None) if bytes[at..].starts_with(b".reshape") => break,
            (b'0'..=b'9', None) => return Err(source.error(ErrorCode::OutsideBrackets, at, &[])),
            _ => {}
        }
    }
    if opened.is_some() || !is_closed {
        return Err(source.error(ErrorCode::UnclosedBracket, opened.map_or(start, |at| at - 1), &[]));
    }
    Ok(groups)
}

fn nested_from(bytes: &[u8], from: usize) -> Option<usize> {
    (from..bytes.len()).find(|&at| opens_nested(bytes, at))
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
    let list = bytes[at + 1..].trim_ascii_start();
    let starts_with_cell = list.starts_with(b"null,")
        || list.starts_with(b"None,")
        || matches!(list,
        [b'0'..=b'9' | b'-' | b'.' | b'"', ..] | [b'*' | b'_', b',', ..] | [b'A'..=b'Z' | b'a'..=b'z', b',' | b' ', ..]);
    let is_placed =
        b"\n=(".contains(before) || (bytes[at], *before) == (b'{', b']') || follows_key(bytes, at);
    starts_with_cell && is_placed && !opens_object(&bytes[at..])
}

fn follows_key(bytes: &[u8], at: usize) -> bool {
    bytes[..at].trim_ascii_end().ends_with(b"\":")
}

/// Such as `{"cells": …`.
fn opens_object(rest: &[u8]) -> bool {
    let mut pieces = rest.splitn(3, |&byte| byte == b'"').map(<[u8]>::trim_ascii_start);
    pieces.next().is_some_and(|opening| opening.trim_ascii_end() == b"{")
        && matches!(pieces.nth(1), Some([b':', ..]))
}
