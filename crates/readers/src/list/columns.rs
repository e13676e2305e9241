//! Choosing the front's column and the back's.

use super::headings::{is_heading, names_no_side};
use super::script::{is_part_of_speech, is_phonetic, without_notes};
use super::{Role, Row, leading_number};

/// The two columns that look most like sides, and of equals the leftmost.
pub fn choose(rows: &[Row], passed_over: &[usize]) -> [usize; 2] {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(2);
    let doubts: Vec<u8> =
        (0..width).map(|column| doubt(rows, column) + u8::from(passed_over.contains(&column))).collect();
    let best = |taken| {
        (0..width).filter(|&column| column != taken).min_by_key(|&column| doubts[column]).unwrap_or(0)
    };
    let first = best(width);
    let second = best(first);
    [first.min(second), first.max(second)]
}

/// How little a column looks like one of sides. Numbers and phonetics can be sides, if nothing else is.
fn doubt(rows: &[Row], column: usize) -> u8 {
    let (mut pairs, mut filled, mut notes, mut last) = (0, 0, 0, "");
    let mut is_named_otherwise = false;
    for row in rows {
        let cell = row.cell(column);
        is_named_otherwise |= row.role == Role::Header && names_no_side(cell);
        if row.role != Role::Pair || row.filled() < 2 {
            continue;
        }
        pairs += 1;
        if !cell.is_empty() {
            let number =
                |text| leading_number(text).filter(|(_, rest)| rest.chars().count() < 2).map(|(n, _)| n);
            let counts_on = column == 0 && number(cell) > number(last);
            let is_note = counts_on || is_phonetic(cell) || is_part_of_speech(cell) || is_heading(cell);
            filled += 1;
            notes += usize::from(is_note || (cell == last && column == 0));
            last = cell;
        }
    }
    match filled {
        0 => 6,
        _ if is_named_otherwise || 2 * notes > filled => 3,
        _ => u8::from(2 * filled <= pairs),
    }
}

/// The text after `1.`, `(2)`, `3、` or a bullet. The number in `1.5` is no numbering.
fn after_numbering(cell: &str) -> Option<&str> {
    let rest = match leading_number(cell.trim_start_matches(['(', '（'])) {
        Some((_, rest)) => {
            rest.strip_prefix(['.', '．', '、', ')', '）']).filter(|rest| leading_number(rest).is_none())
        }
        None => cell.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with(" ")),
    };
    rest.map(str::trim).filter(|rest| !rest.is_empty())
}

/// Takes phonetics off the fronts, and numbers or bullets too if most have one.
pub fn tidy_fronts(rows: &mut [Row], front: usize) {
    let (mut numbered, mut last) = (0, (0, ""));
    for cell in rows.iter().map(|row| row.cell(front)) {
        let Some(entry) = after_numbering(cell) else { continue };
        let number = leading_number(cell.trim_start_matches(['(', '（'])).map(|(number, _)| number);
        // The dates `1. Mai` and `3. Oktober` do not count up, and `1. Mai` and `2. Mai` differ only in that.
        let counts_up = number.is_none_or(|number| last.0 == 0 || number.wrapping_sub(last.0) == 1);
        numbered += usize::from(counts_up && entry != last.1);
        last = (number.unwrap_or(0), entry);
    }
    let is_numbered = 2 * numbered > rows.iter().filter(|row| row.role == Role::Pair).count();
    for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(front)) {
        let entry = after_numbering(cell).filter(|_| is_numbered).unwrap_or(cell);
        let (word, notes) = without_notes(entry);
        // Only the letters of phonetics tell `cat [kæt]` from `a[i]`.
        let has_phonetics = notes.contains(|letter| matches!(letter, 'æ' | 'ð' | 'ŋ' | 'ɐ'..='ː'));
        *cell = if has_phonetics { word.trim() } else { entry }.into();
    }
}
