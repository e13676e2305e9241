//! Separators that are there but divide nothing, and ones that are missing.

use crate::board::Notice;
use crate::board::source::Source;
use crate::board::split::Row;
use rules::error::{Error, ErrorCode};

/// Drops one separator that ends every row.
pub fn drop_trailing(rows: &mut [Row], notices: &mut Vec<Notice>) {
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
pub fn settle_two_digit_lines(source: &Source, rows: &mut [Row]) -> Result<(), Error> {
    let is_two_digits =
        |row: &Row| row.len() == 1 && matches!(source.get(row.fields[0]), [b'0'..=b'9', b'0'..=b'9']);
    if rows.iter().any(|row| row.packed) {
        rows.iter_mut().for_each(|row| row.unpack(source));
    } else if let Some(first) = rows.first().filter(|_| rows.iter().all(is_two_digits)) {
        let digits = source.quote(first.fields[0]);
        return Err(source.error(ErrorCode::AmbiguousDigits, first.start(), &[&digits]));
    }
    Ok(())
}
