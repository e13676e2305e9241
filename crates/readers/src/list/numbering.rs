//! The numbers and bullets before the fronts.

use super::text::{leading_number, pieces, share, share_of_lines, start_of};
use super::{Role, Row, script};

pub fn after_bullet(line: &str) -> Option<&str> {
    let rest = line
        .strip_prefix(['-', '*', '•', '+', '·', '●', '▪'])
        .filter(|rest| rest.starts_with([' ', '\t', '　']))?;
    // A task list's box.
    Some(["[ ] ", "[x] "].iter().find_map(|ticked| rest.trim().strip_prefix(ticked)).unwrap_or(rest).trim())
}

/// What may follow a line's number. The last two make an emoji of it.
pub const AFTER_NUMBER: [char; 7] = ['.', '．', '、', ')', '）', '\u{fe0f}', '\u{20e3}'];

/// The text after `1.`, `(2)`, `3、`, `④` or a bullet. The number in `1.5` is no numbering.
pub fn after_numbering(cell: &str) -> Option<&str> {
    let rest = match leading_number(cell.trim_start_matches(['(', '（'])) {
        Some((_, rest)) if rest.strip_prefix(['.', '．']).and_then(leading_number).is_some() => None,
        Some((_, rest)) => rest.strip_prefix(AFTER_NUMBER).map(|rest| rest.trim_start_matches('\u{20e3}')),
        None => cell.strip_prefix(|letter| matches!(letter, '①'..='⑳')).or(after_bullet(cell)),
    };
    rest.map(str::trim).filter(|rest| !rest.is_empty())
}

/// A question keeps its colon, so this is only for a word or two.
fn before_colon(cell: &str) -> Option<&str> {
    cell.strip_suffix([':', '：'])
        .filter(|word| !word.is_empty() && word.len() <= 20 && pieces(word, " ").nth(2).is_none())
}

/// Whether most lines begin with the number after the last.
pub fn counts_up(text: &str) -> bool {
    let mut last = 0;
    let mut follows = |number: u32| number.wrapping_sub(std::mem::replace(&mut last, number)) == 1;
    share_of_lines(text, &mut |line| {
        leading_number(line).is_some_and(|(number, rest)| !rest.starts_with('/') && follows(number))
    }) >= 50
}

/// Takes numbers or bullets off the fronts, or a colon that was typed before a tab, if most have one.
pub fn tidy_fronts(rows: &mut [Row], front: usize) {
    let (mut numbered, mut last) = (0, (0, ""));
    for cell in rows.iter().map(|row| row.cell(front)) {
        let Some(entry) = after_numbering(cell) else { continue };
        let number = leading_number(cell.trim_start_matches(['(', '（'])).map(|(number, _)| number);
        // The dates `1. Mai` and `3. Oktober` do not count up, and `1. Mai` and `2. Mai` differ only in that.
        // Markdown lets every item be `1.`.
        let counts_up = number.is_none_or(|number| {
            last.0 == 0
                || number.wrapping_sub(last.0) == 1
                || (number == 1 && last.0 > 1)
                || (number, last.0) == (1, 1) && rows.len() > 6
        });
        numbered += usize::from(counts_up && (number.is_none() || entry != last.1));
        last = (number.unwrap_or(0), entry);
    }
    let is_numbered = numbered > 5 || 2 * numbered > rows.iter().filter(|row| row.role == Role::Pair).count();
    let has_colons =
        share(&mut rows.iter().map(|row| row.cell(front)), &mut |cell| before_colon(cell).is_some()) > 50;
    for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(front)) {
        // A bullet before a word is one, however few lines have it.
        let bare =
            after_bullet(cell).filter(|rest| script::of(start_of(rest, 4)).is_some() && rest.len() > 2);
        let entry = after_numbering(cell).filter(|_| is_numbered).or(bare).unwrap_or(cell);
        *cell = before_colon(entry).filter(|_| has_colons).unwrap_or(entry).into();
    }
}
