//! Boards drawn a character to a cell, with a space for an empty one.

use super::Notice;
use super::source::{Source, Span};
use super::split::Row;
use rules::board::MAX_SIDE;
use rules::error::{Error, ErrorCode};

/// Every line as a row. Editors strip spaces from the ends of lines, so short rows are filled up.
pub fn rows(source: &Source, notices: &mut Vec<Notice>) -> Result<Vec<Row>, Error> {
    let mut lines = lines(source);
    let first = lines.iter().position(|&line| !source.trim(line).is_empty()).unwrap_or(0);
    let size = take_size_line(source, &mut lines, first, notices)?;
    if size.is_none() {
        let leading = lines.iter().take_while(|line| line.is_empty()).count();
        lines.drain(..leading);
    }
    let (height, width) = size.unwrap_or((lines.len(), widest(source, &lines)));
    // One row or column too many is enough to have the board refused.
    lines.resize(height.min(MAX_SIDE + 1), Span::at(source.all().end));
    Ok(lines.iter().map(|&line| row(source, line, width.min(MAX_SIDE + 1))).collect())
}

/// One line, filled up to `width` cells.
pub fn row(source: &Source, line: Span, width: usize) -> Row {
    let mut fields: Vec<Span> = source.characters(line).into_iter().map(|cell| source.trim(cell)).collect();
    fields.resize(width.max(fields.len()), Span::at(source.all().end));
    Row { packed: true, ..Row::new(fields) }
}

/// The lines as far as they were typed, up to the last one that holds anything.
pub fn lines(source: &Source) -> Vec<Span> {
    let lines = source.cut(source.all(), b"\n").into_iter();
    let mut lines: Vec<Span> = lines.filter_map(|line| source.without_comment(line)).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}

fn widest(source: &Source, lines: &[Span]) -> usize {
    lines.iter().map(|&line| source.characters(line).len()).max().unwrap_or(0)
}

/// Takes off a line of two numbers that the drawing fits in, and gives its rows and columns.
fn take_size_line(
    source: &Source,
    lines: &mut Vec<Span>,
    first: usize,
    notices: &mut Vec<Notice>,
) -> Result<Option<(usize, usize)>, Error> {
    let Some((&line, below)) = lines[first..].split_first() else { return Ok(None) };
    let numbers: Vec<_> = source.words(line).into_iter().map(|word| source.symbol(word).side()).collect();
    let [Some(one), Some(other)] = numbers[..] else { return Ok(None) };
    let (height, width) = (below.len(), widest(source, below));
    let has_digits = below.iter().any(|&line| source.get(line).iter().any(u8::is_ascii_digit));
    let orders = [(one, other), (other, one)].into_iter().filter(|&(_, cols)| cols >= width);
    let exact = orders.clone().find(|&(rows, _)| rows == height);
    match exact.or_else(|| orders.clone().find(|&(rows, _)| rows > height && !has_digits)) {
        _ if below.is_empty() => Ok(None),
        None if has_digits => Ok(None),
        None => Err(source.error(ErrorCode::WrongSizeLine, line.start, &[&one, &other, &height, &width])),
        size => {
            notices.push(Notice::SizeLine { line: source.line(line.start) });
            lines.drain(..=first);
            Ok(size)
        }
    }
}

/// What became of the text when its spaces were taken to divide cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Divided {
    Read,
    /// It was read, but without a line.
    LostLine,
    Ragged,
    Unreadable,
}

/// The place of the first space, if the text makes as much sense as a drawing.
pub fn rival_reading(source: &Source, divided: Divided) -> Option<usize> {
    if source.bytes.iter().any(|byte| b",;|\t[{.".contains(byte)) {
        return None;
    }
    let rows = rows(source, &mut Vec::new()).ok().filter(|rows| rows.len() > 1)?;
    let cells = || rows.iter().flat_map(|row| row.fields.iter().copied().enumerate());
    let drawn = || cells().filter(|(_, cell)| !cell.is_empty());
    let first_space = cells().map(|(_, cell)| cell).find(|cell| source.is_space(cell.start))?;

    // Cells that are merely spaced out stand in every second or third column, or further apart still.
    let first_col = drawn().next()?.0;
    let is_spaced_out = (2..=8).any(|gap| drawn().all(|(col, _)| col % gap == first_col % gap));
    let width = drawn().map(|(col, _)| col + 1).max()? - drawn().map(|(col, _)| col).min()?;
    let is_solid = drawn().count() == width * rows.iter().filter(|row| !row.is_blank()).count();
    let symbols: Vec<_> = drawn().take(MAX_SIDE * MAX_SIDE).map(|(_, cell)| source.symbol(cell)).collect();
    let is_one_symbol = symbols.iter().all(|&symbol| symbol == symbols[0]);
    let has_digits = symbols.iter().any(|symbol| symbol.number().is_some());
    let typed =
        |row: &Row| row.fields.iter().filter(|cell| !cell.is_empty() || source.is_space(cell.start)).count();
    let is_even = rows.iter().all(|row| typed(row) == rows[0].len());
    let singles = symbols.iter().filter(|&one| symbols.iter().filter(|&other| other == one).count() == 1);
    let has = |is_case: fn(&u8) -> bool| source.bytes.iter().any(is_case);
    let is_prose = has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase);
    let is_tiles = || !is_prose && singles.count() * 4 <= symbols.len();

    let is_rival = match divided {
        Divided::Ragged => is_one_symbol || (is_even && is_tiles()),
        _ if has_digits => false,
        Divided::Read => is_one_symbol,
        Divided::LostLine | Divided::Unreadable => is_one_symbol || (is_even && is_tiles()),
    };
    (!is_spaced_out && !is_solid && is_rival).then_some(first_space.start)
}
