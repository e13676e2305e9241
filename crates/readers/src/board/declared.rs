//! Sizes that the text around a board declares: `int map[3][4]`, `reshape(3, 4)`, `3x4`, `rows = 3`.

use super::Notice;
use super::source::{Source, Span};
use super::split::Row;
use rules::error::{Error, ErrorCode};

/// Only this many characters on either side of the board are searched.
const REACH: usize = 2000;

struct Size {
    at: usize,
    rows: Option<usize>,
    cols: usize,
    /// An array's rows have this length, whatever lines its list is written on. Prose may be mistaken.
    is_array: bool,
}

/// Cuts a flat list into the rows that are declared, and notes a size that the rows do not have.
pub fn apply(
    source: &Source,
    board: Span,
    rows: &mut Vec<Row>,
    is_flat_list: bool,
    notices: &mut Vec<Notice>,
) -> Result<(), Error> {
    let before = Span { start: board.start.saturating_sub(REACH), end: board.start };
    let after = Span { start: board.end, end: source.all().end.min(board.end + REACH) };
    let tokens =
        Tokens { source, spans: [before, after].iter().flat_map(|&span| cut(source, span)).collect() };

    for size in tokens.sizes().into_iter().rev() {
        let Some(first) = rows.first() else { break };
        let (is_packed, is_one_line) = (first.packed, rows.len() == 1);
        let cells: usize = rows.iter().map(Row::len).sum();
        let is_exact = size.rows.is_some_and(|height| height * size.cols == cells);
        let is_overlong = is_flat_list && size.is_array && !is_packed && first.len() > size.cols;
        if (is_exact && (is_one_line || (is_flat_list && size.is_array))) || is_overlong {
            if !cells.is_multiple_of(size.cols) {
                return Err(source.error(ErrorCode::WrongCellCount, size.at, &[&size.cols, &cells]));
            }
            let fields = rows.iter().flat_map(|row| &row.fields).copied().collect();
            *rows = Row::new(fields).wrap(size.cols);
        }

        let (height, width) = (rows.len(), rows[0].len());
        // A C string takes one more place than it has letters.
        let has_width = size.cols == width || (is_packed && size.is_array && size.cols == width + 1);
        let is_turned = !size.is_array && (size.rows, size.cols) == (Some(width), height);
        if !(is_turned || (has_width && size.rows.is_none_or(|rows| rows == height))) {
            let (line, rows) = (source.line(size.at), size.rows.unwrap_or(height));
            notices.push(Notice::OtherSize { line, rows, cols: size.cols });
            break;
        }
    }
    Ok(())
}

/// Runs of digits, runs of letters, and single signs. Spaces, quotation marks, `=` and `:` only divide.
fn cut(source: &Source, span: Span) -> Vec<Span> {
    let class = |at: usize| (source.bytes[at].is_ascii_digit(), source.bytes[at].is_ascii_alphabetic());
    let mut tokens: Vec<Span> = Vec::new();
    for at in (span.start..span.end).filter(|&at| !b" \t\n\"=:".contains(&source.bytes[at])) {
        match tokens.last_mut() {
            Some(last) if last.end == at && class(at) == class(at - 1) && class(at) != (false, false) => {
                last.end += 1;
            }
            _ => tokens.push(Span { start: at, end: at + 1 }),
        }
    }
    tokens
}

struct Tokens<'a> {
    source: &'a Source,
    spans: Vec<Span>,
}

impl Tokens<'_> {
    fn sizes(&self) -> Vec<Size> {
        let words: Vec<String> =
            self.spans.iter().map(|&span| self.source.text(span).to_ascii_lowercase()).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let number = |index: usize| self.source.symbol(*self.spans.get(index)?).side();
        // The number itself, or the one after `#define N` or `int n =`.
        let value = |index: usize| {
            number(index)
                .or_else(|| (0..index).filter(|&at| words[at] == words[index]).find_map(|at| number(at + 1)))
        };

        let mut sizes = Vec::new();
        let (mut named_rows, mut named_cols) = (None, None);
        for (index, span) in self.spans.iter().enumerate() {
            let (rows, cols, is_array) = match words[index..] {
                ["[", "]", "[", _, "]", ..] => (None, value(index + 3), true),
                ["[", _, "]", "[", _, "]", ..] => (value(index + 1), value(index + 4), true),
                ["reshape", "(", "-", "1", ",", _, ..] => (None, value(index + 5), true),
                ["reshape", "(", "(", _, ",", _, ..] => (value(index + 3), value(index + 5), true),
                ["reshape", "(", _, ",", _, ..] => (value(index + 2), value(index + 4), true),
                [_, "x" | "×" | "*", ..] | [_, "行", _, "列", ..] if number(index).is_some() => {
                    (number(index), number(index + 2), false)
                }
                [_, "rows", ",", _, "cols" | "columns", ..] => (number(index), number(index + 3), false),
                ["rows" | "height", ..] => {
                    named_rows = named_rows.or(number(index + 1));
                    continue;
                }
                ["cols" | "columns" | "width", ..] => {
                    named_cols = named_cols.or(number(index + 1).map(|cols| (span.start, cols)));
                    continue;
                }
                _ => continue,
            };
            sizes.extend(cols.map(|cols| Size { at: span.start, rows, cols, is_array }));
        }
        if let (Some(_), Some((at, cols))) = (named_rows, named_cols) {
            sizes.insert(0, Size { at, rows: named_rows, cols, is_array: false });
        }
        sizes
    }
}
