//! The numbers and bullets before the fronts.

use super::entry::{has_phonetic_letters, without_notes};
use super::text::{leading_number, share_of_lines};
use super::{Role, Row};

pub fn after_bullet(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(['-', '*', '•', '+']).filter(|rest| rest.starts_with([' ', '\t']))?;
    // A task list's box.
    Some(["[ ] ", "[x] "].iter().find_map(|ticked| rest.trim().strip_prefix(ticked)).unwrap_or(rest).trim())
}

/// The text after `1.`, `(2)`, `3、` or a bullet. The number in `1.5` is no numbering.
pub fn after_numbering(cell: &str) -> Option<&str> {
    let rest = match leading_number(cell.trim_start_matches(['(', '（'])) {
        Some((_, rest)) => {
            rest.strip_prefix(['.', '．', '、', ')', '）']).filter(|rest| leading_number(rest).is_none())
        }
        None => after_bullet(cell),
    };
    rest.map(str::trim).filter(|rest| !rest.is_empty())
}

/// Whether most lines begin with the number after the last.
pub fn counts_up(text: &str) -> bool {
    let mut last = 0;
    let mut follows = |number: u32| number.wrapping_sub(std::mem::replace(&mut last, number)) == 1;
    share_of_lines(text, &mut |line| {
        leading_number(line).is_some_and(|(number, rest)| !rest.starts_with('/') && follows(number))
    }) >= 50
}

/// Takes phonetics off the fronts, and numbers or bullets too if most have one.
pub fn tidy_fronts(rows: &mut [Row], front: usize) {
    let (mut numbered, mut last) = (0, (0, ""));
    for cell in rows.iter().map(|row| row.cell(front)) {
        let Some(entry) = after_numbering(cell) else { continue };
        let number = leading_number(cell.trim_start_matches(['(', '（'])).map(|(number, _)| number);
        // The dates `1. Mai` and `3. Oktober` do not count up, and `1. Mai` and `2. Mai` differ only in that.
        // Markdown lets every item be `1.`.
        let counts_up = number.is_none_or(|number| {
            last.0 == 0 || number.wrapping_sub(last.0) == 1 || (number, last.0) == (1, 1) && rows.len() > 12
        });
        numbered += usize::from(counts_up && entry != last.1);
        last = (number.unwrap_or(0), entry);
    }
    let is_numbered = 2 * numbered > rows.iter().filter(|row| row.role == Role::Pair).count();
    for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(front)) {
        let entry = after_numbering(cell).filter(|_| is_numbered).unwrap_or(cell);
        let (word, notes) = without_notes(entry);
        *cell = if has_phonetic_letters(notes) { word.trim() } else { entry }.into();
    }
}
