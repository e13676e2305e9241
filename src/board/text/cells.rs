//! From fields to kinds.

use super::source::{Source, Span};
use super::split::Row;
use crate::board::{Board, EMPTY, MAX_KIND, MAX_SIDE};
use crate::error::{Error, ErrorCode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    Empty,
    /// Possibly out of range.
    Number(i32),
    /// From 1 for `A`.
    Letter(u8),
    Other,
}

pub fn value(field: &[u8]) -> Value {
    match field {
        [] | [b'.'] => Value::Empty,
        [letter] if letter.is_ascii_alphabetic() => Value::Letter(letter.to_ascii_uppercase() - b'A' + 1),
        [b'-', digits @ ..] => whole_number(digits).map_or(Value::Other, |number| Value::Number(-number)),
        [b'+', digits @ ..] | digits => whole_number(digits).map_or(Value::Other, Value::Number),
    }
}

/// Reads `12`, and also `12.0` and `1.20e+01`, as pandas and NumPy save it.
fn whole_number(text: &[u8]) -> Option<i32> {
    const HUGE: i32 = 9_999;
    let (digits, mut shift) = match text {
        [digits @ .., b'e' | b'E', b'+', b'0', exponent @ b'0'..=b'9'] => (digits, exponent - b'0'),
        _ => (text, 0),
    };
    digits.first().filter(|first| first.is_ascii_digit())?;
    let (mut number, mut in_fraction) = (0, false);
    for &digit in digits {
        match digit {
            b'.' if !in_fraction => in_fraction = true,
            b'0'..=b'9' if !in_fraction || shift > 0 => {
                number = HUGE.min(number * 10 + i32::from(digit - b'0'));
                shift -= u8::from(in_fraction);
            }
            b'0' => {}
            _ => return None,
        }
    }
    (shift == 0).then_some(number)
}

pub fn board(source: &Source, rows: &[Row], minus_one_is_empty: bool) -> Result<Board, Error> {
    let cols = match rows {
        [] => return Err(ErrorCode::NoBoard.into()),
        // Where two rows agree against the first, the first is the one to mend.
        [_, second, third, ..] if second.len() == third.len() => second.len(),
        [first, ..] => first.len(),
    };
    let mut reader = KindReader { source, minus_one_is_empty, empty_number: None, has_letters: None };
    let mut kinds = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for (col, &field) in row.fields.iter().enumerate() {
            kinds.push(reader.kind(field)?);
            if index.max(col) >= MAX_SIDE {
                return Err(source.error(ErrorCode::BoardTooLarge, field.start, &[]));
            }
        }
        if row.len() != cols {
            let at = row.fields.get(cols).map_or(row.fields[row.len() - 1].end, |extra| extra.start);
            return Err(source.error(ErrorCode::RaggedLine, at, &[&row.len(), &cols]));
        }
    }
    Ok(Board { kinds, ..Board::filled(rows.len(), cols, EMPTY)? })
}

/// Remembers the notation so far, because a file that mixes two can be read in two ways.
struct KindReader<'a> {
    source: &'a Source<'a>,
    minus_one_is_empty: bool,
    empty_number: Option<i32>,
    has_letters: Option<bool>,
}

impl KindReader<'_> {
    fn kind(&mut self, field: Span) -> Result<u8, Error> {
        let raise = i32::from(self.minus_one_is_empty);
        let highest = i32::from(MAX_KIND) - raise;
        let refuse = |code| Err(self.source.error(code, field.start, &[&self.source.quote(field), &highest]));
        let (kind, is_letter) = match value(self.source.get(field)) {
            Value::Empty => return Ok(EMPTY),
            Value::Number(number) if number == -1 || number + raise == 0 => {
                let agrees = *self.empty_number.get_or_insert(number) == number;
                return if agrees { Ok(EMPTY) } else { refuse(ErrorCode::AmbiguousEmpty) };
            }
            Value::Number(number) if (0..=highest).contains(&number) => ((number + raise) as u8, false),
            Value::Letter(kind) => (kind, true),
            _ => return refuse(ErrorCode::UnreadableCell),
        };
        if *self.has_letters.get_or_insert(is_letter) == is_letter {
            Ok(kind)
        } else {
            refuse(ErrorCode::MixedKinds)
        }
    }
}
