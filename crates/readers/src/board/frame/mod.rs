//! Setting aside what stands around the board. Each step has a file of its own.

mod labels;
mod rule_lines;
mod separators;
mod size_line;
mod titles;

use super::notation::Roles;
use super::source::{Source, Span};
use super::split::Row;
use super::{Notice, declared};
use rules::error::Error;

pub fn board_rows(
    source: &Source,
    mut rows: Vec<Row>,
    roles: &Roles,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Row>, Error> {
    rule_lines::drop(source, &mut rows, roles, notices);
    if !labels::drop_around_table(source, &mut rows, notices) {
        titles::drop(source, &mut rows, roles, notices);
        // A title that looks like a row hides the table until it is gone.
        if !labels::drop_around_table(source, &mut rows, notices) {
            labels::note_numbered_rows(source, &rows, notices);
        }
    }
    let is_sized = !notices.contains(&Notice::Labels) && size_line::drop(source, &mut rows, notices)?;
    if !is_sized {
        separators::drop_trailing(&mut rows, notices);
        separators::settle_two_digit_lines(source, &mut rows)?;
    }
    if let (Some(first), Some(last)) = (rows.first(), rows.last()) {
        let board = Span { start: first.start(), end: last.fields[last.len() - 1].end };
        declared::apply(source, board, &mut rows, false, notices)?;
    }
    if let Some(blank) = rows.iter().find(|row| row.is_blank()) {
        notices.push(Notice::BlankRow { line: source.line(blank.start()) });
    }
    Ok(rows)
}
