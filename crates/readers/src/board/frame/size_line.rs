//! A first line that gives the size: rows and columns in either order, the side of a square, or rows,
//! columns and kinds.

use super::separators;
use crate::board::Notice;
use crate::board::source::Source;
use crate::board::split::Row;
use crate::board::symbol::Symbol;
use rules::board::MAX_SIDE;
use rules::error::{Error, ErrorCode};

/// Drops such a line, and tells whether there was one.
pub fn drop(source: &Source, rows: &mut Vec<Row>, notices: &mut Vec<Notice>) -> Result<bool, Error> {
    let [first, rest @ ..] = &rows[..] else { return Ok(false) };
    let (Some(second), Some((height, width))) = (rest.first(), size_in(source, first)) else {
        return Ok(false);
    };
    if first.len() == 1 && second.len() == 1 {
        return Ok(false);
    }
    let at = first.start();
    if first.len() == second.len() && !second.packed {
        // The line also fits as a row. Where both readings are fair, it stays one.
        if (height, width) == (rest.len(), second.len()) {
            if numbers_in(source, first).len() == 2 && tiles_pair_up(source, rest) {
                return Err(source.error(ErrorCode::AmbiguousSize, at, &[]));
            }
            notices.push(Notice::PossibleSize { line: source.line(at) });
        }
        return Ok(false);
    }

    let has_kinds = numbers_in(source, first).len() == 3;
    let mut below = rows.split_off(1);
    reshape(source, &mut below, height, width, notices);
    let found = (below.len(), below[0].len());
    let fits = found == (height, width) || found == (width, height);
    if fits {
        notices.push(Notice::SizeLine { line: source.line(at) });
        rows.clear();
    } else if found.0 > 1 && found.1 > 3 && !has_kinds && below.iter().all(|row| row.len() == found.1) {
        return Err(source.error(ErrorCode::WrongSizeLine, at, &[&height, &width, &found.0, &found.1]));
    }
    rows.append(&mut below);
    Ok(fits)
}

/// The rows that fit a size line above them, among the first lines of a text.
pub fn rows_below<'a>(source: &Source, rows: &'a [Row]) -> Option<&'a [Row]> {
    rows.iter().take(MAX_SIDE).enumerate().find_map(|(index, line)| {
        let (height, width) = size_in(source, line).filter(|_| line.len() > 1)?;
        let below = rows.get(index + 1..index + 1 + height)?;
        below.iter().all(|row| row.len() == width).then_some(below)
    })
}

/// The first two numbers of a line that could give a size.
pub fn size_in(source: &Source, line: &Row) -> Option<(usize, usize)> {
    match numbers_in(source, line)[..] {
        [Some(side @ 2..)] if line.len() == 1 => Some((side, side)),
        [Some(height), Some(width)] => Some((height, width)),
        [Some(height), Some(width), Some(_)] if !line.packed => Some((height, width)),
        _ => None,
    }
}

/// Without the blanks with which a spreadsheet pads a line to the width of the board.
fn numbers_in(source: &Source, line: &Row) -> Vec<Option<usize>> {
    let padding = line.fields.iter().rev().take_while(|field| field.is_empty()).count();
    line.symbols(source).take(line.len() - padding).map(Symbol::side).collect()
}

/// Where the rows can be cut in more than one way, the size tells which.
fn reshape(source: &Source, rows: &mut Vec<Row>, height: usize, width: usize, notices: &mut Vec<Notice>) {
    if (rows[0].len(), width) == (1, 2) && rows.len() == height {
        rows.iter_mut().for_each(|row| row.unpack(source));
    } else if rows.len() == 1 && rows[0].len() == height * width {
        *rows = rows[0].wrap(width);
    }
    if rows.len() == height && rows[0].len() == width + 1 {
        separators::drop_trailing(rows, notices);
    }
}

fn tiles_pair_up(source: &Source, rows: &[Row]) -> bool {
    let mut odd_kinds = 0u128;
    for symbol in rows.iter().flat_map(|row| row.symbols(source)) {
        match symbol {
            Symbol::Number(kind @ 1..128) => odd_kinds ^= 1 << kind,
            Symbol::Letter(kind) => odd_kinds ^= 1 << kind,
            _ => {}
        }
    }
    odd_kinds == 0
}
