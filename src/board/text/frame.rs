//! Setting aside what stands around the board: titles, a size line, labels and trailing separators.

use super::Notice;
use super::cells::{Value, value};
use super::source::Source;
use super::split::Row;
use crate::error::{Error, ErrorCode};

pub fn board_rows(source: &Source, mut rows: Vec<Row>, notices: &mut Vec<Notice>) -> Result<Vec<Row>, Error> {
    drop_titles(source, &mut rows, notices);
    let is_sized = drop_size_line(source, &mut rows, notices)?;
    drop_labels(source, &mut rows, notices);
    if !is_sized {
        drop_trailing_separators(&mut rows, notices);
        settle_two_digit_lines(source, &mut rows)?;
    }
    if let Some(blank) = rows.iter().find(|row| row.is_blank()) {
        notices.push(Notice::BlankRow { line: source.line(blank.start()) });
    }
    Ok(rows)
}

fn values<'a>(source: &'a Source, row: &'a Row) -> impl Iterator<Item = Value> + 'a {
    row.fields.iter().map(|&field| value(source.get(field)))
}

/// Drops the lines above and below the board that are plainly no rows of it. A row with a slip in it
/// must stay, to be reported.
fn drop_titles(source: &Source, rows: &mut Vec<Row>, notices: &mut Vec<Notice>) {
    let has_letters = |row: &Row| values(source, row).any(|value| matches!(value, Value::Letter(_)));
    let (lettered, numbered): (Vec<_>, Vec<_>) = rows
        .iter()
        .filter(|row| !row.is_blank() && values(source, row).all(|value| value != Value::Other))
        .partition(|row| has_letters(row));
    let last_start = |rows: &[&Row]| rows.last().map(|row| row.start());
    let in_letters = (lettered.len(), last_start(&lettered)) > (numbered.len(), last_start(&numbered));
    let sound = if in_letters { lettered } else { numbered };
    let Some(typical) = sound.get(sound.len() / 2) else { return };
    let (width, is_packed) = (typical.len(), typical.packed);

    // Two signs out of three make a row: its length, its first field, and most of its fields. So do
    // its length and two numbers.
    let is_row = |row: &Row, letters_count: bool| {
        let is_cell = |field| match value(source.get(field)) {
            Value::Letter(_) => letters_count,
            Value::Other => false,
            _ => true,
        };
        let written: Vec<bool> = row.fields.iter().filter(|f| !f.is_empty()).map(|&f| is_cell(f)).collect();
        let cells = written.iter().filter(|&&is_cell| is_cell).count();
        let signs = [row.len() == width, written.first() == Some(&true), cells * 2 > written.len()];
        let numbers = values(source, row).filter(|value| matches!(value, Value::Number(_))).count();
        signs.iter().filter(|&&sign| sign).count() >= 2 || (signs[0] && !row.packed && numbers >= 2)
    };
    // A date or a size such as `3x4` is one word, though most of its characters could be cells.
    let is_word = |row: &Row| {
        let has_others = values(source, row).any(|value| value == Value::Other);
        row.packed
            && if is_packed {
                has_others && row.len().abs_diff(width) > 1
            } else {
                has_others || has_letters(row) && !in_letters
            }
    };
    // Letters above numbers are a spreadsheet's column heads; below them they have no such excuse.
    let is_title = |row: &Row, is_below: bool| {
        !row.is_blank() && (is_word(row) || !is_row(row, in_letters || (is_below && !row.packed)))
    };

    // Blank spreadsheet rows are rows of the board, unless it spells empty as 0 or they set a title apart.
    let spells_empty = sound.iter().any(|row| values(source, row).any(|value| value == Value::Number(0)));
    rows.retain(|row| !row.is_blank() || (row.len() == width && !spells_empty));
    let below = rows.iter().rev().take_while(|row| row.is_blank() || is_title(row, true)).count();
    let mut end = rows.len() - below;
    let note = rows[end..].iter().find(|row| !row.is_blank()).map(Row::start);
    if note.is_none() {
        end = rows.len();
    }
    let mut start = rows[..end].iter().take_while(|row| row.is_blank() || is_title(row, false)).count();
    let title = rows[..start].iter().find(|row| !row.is_blank()).map(Row::start);
    if title.is_none() {
        start = 0;
    }
    notices.extend([title, note].into_iter().flatten().map(|at| Notice::Title { line: source.line(at) }));
    rows.truncate(end);
    rows.drain(..start);
}

/// Drops a first line that gives the rows and columns in either order, or the side of a square.
fn drop_size_line(source: &Source, rows: &mut Vec<Row>, notices: &mut Vec<Notice>) -> Result<bool, Error> {
    let [first, rest @ ..] = &mut rows[..] else { return Ok(false) };
    let Some(width) = rest.first().map(Row::len) else { return Ok(false) };
    let mut written: Vec<_> = values(source, first).collect();
    // A spreadsheet pads the line to the width of the board.
    let padding = first.fields.iter().rev().take_while(|field| field.is_empty()).count();
    written.truncate(first.len() - padding);
    let (height, cols) = match written[..] {
        [Value::Number(side @ 2..)] if padding == 0 && width > 1 => (side as usize, side as usize),
        [Value::Number(height @ 1..), Value::Number(cols @ 1..)] => (height as usize, cols as usize),
        _ => return Ok(false),
    };
    let at = first.start();

    if first.len() == width && !rest[0].packed {
        // It fits as a row too. It is one, unless the sizes agree and the tiles pair up without it.
        if (height, cols) == (rest.len(), width) && tiles_pair_up(source, rest) {
            return Err(source.error(ErrorCode::AmbiguousSize, at, &[]));
        }
        return Ok(false);
    }
    if (width, cols) == (1, 2) && rest.len() == height {
        rest.iter_mut().for_each(Row::unpack);
    }
    if rest.len() == 1 && width == height * cols {
        let wrapped = rest[0].wrap(cols);
        rows.truncate(1);
        rows.extend(wrapped);
    }
    let mut rest = rows.split_off(1);
    if rest.len() == height && rest[0].len() == cols + 1 {
        drop_trailing_separators(&mut rest, notices);
    }
    let found = (rest.len(), rest[0].len());
    let fits = found == (height, cols) || found == (cols, height);
    if fits {
        notices.push(Notice::SizeLine { line: source.line(at) });
        rows.clear();
    } else if found.0 > 1 && found.1 > 3 && rest.iter().all(|row| row.len() == found.1) {
        return Err(source.error(ErrorCode::WrongSizeLine, at, &[&height, &cols, &found.0, &found.1]));
    }
    rows.append(&mut rest);
    Ok(fits)
}

fn tiles_pair_up(source: &Source, rows: &[Row]) -> bool {
    let mut odd_kinds = 0u128;
    for value in rows.iter().flat_map(|row| values(source, row)) {
        match value {
            Value::Number(kind @ 1..128) => odd_kinds ^= 1 << kind,
            Value::Letter(kind) => odd_kinds ^= 1 << kind,
            _ => {}
        }
    }
    odd_kinds == 0
}

/// Drops row and column numbers around a blank corner, as pandas saves them.
fn drop_labels(source: &Source, rows: &mut Vec<Row>, notices: &mut Vec<Notice>) {
    let [heads, rest @ ..] = &rows[..] else { return };
    // Counting from 1, a few labels could be tiles by chance.
    let from = i32::from(values(source, heads).nth(1) != Some(Value::Number(0)));
    let counts = |index: usize, field| value(source.get(field)) == Value::Number(from + index as i32);
    if heads.fields[0].is_empty()
        && (heads.len() - 1).min(rest.len()) > 1 + from as usize
        && heads.fields[1..].iter().enumerate().all(|(index, &field)| counts(index, field))
        && rest.iter().enumerate().all(|(index, row)| row.len() > 1 && counts(index, row.fields[0]))
    {
        rows.remove(0);
        for row in rows {
            row.fields.remove(0);
        }
        notices.push(Notice::Labels);
    }
}

fn drop_trailing_separators(rows: &mut [Row], notices: &mut Vec<Notice>) {
    let [others @ .., last] = rows else { return };
    // Rows cut out of a program end with a comma, all but the last.
    let last_is_bare = others.first().is_some_and(|first| first.len() == last.len() + 1);
    if others.iter().all(Row::ends_with_separator) && (last_is_bare || last.ends_with_separator()) {
        let count = rows.len() - usize::from(last_is_bare);
        for row in &mut rows[..count] {
            row.fields.pop();
        }
        notices.push(Notice::TrailingSeparator);
    }
}

/// A line such as `12` is one cell or two. The other lines must tell which.
fn settle_two_digit_lines(source: &Source, rows: &mut [Row]) -> Result<(), Error> {
    let is_two_digits = |row: &Row| row.len() == 1 && matches!(source.get(row.fields[0]), [b'0'..=b'9', _]);
    if rows.iter().any(|row| row.packed) {
        rows.iter_mut().for_each(Row::unpack);
    } else if let Some(first) = rows.first().filter(|_| rows.iter().all(is_two_digits)) {
        return Err(source.error(
            ErrorCode::AmbiguousDigits,
            first.start(),
            &[&source.quote(first.fields[0])],
        ));
    }
    Ok(())
}
