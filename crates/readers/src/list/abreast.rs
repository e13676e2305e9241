//! Lines that hold several pairs side by side, to fill a page: `apple 苹果   cat 猫`.

use super::entry::{self, begins_with_notes};
use super::numbering::after_numbering;
use super::script;
use super::split::is_comment;
use super::text::{has, pieces, replaced};

/// The front of a text that is a short word or phrase in Latin letters, and then its meaning in another script.
fn front_of(pair: &str) -> Option<&str> {
    let pair = after_numbering(pair).unwrap_or(pair);
    let [front, _, back] = entry::parts(pair, false)?;
    let front = front.trim_end_matches([':', '：', '-', ' ']);
    let is_word = front.is_ascii()
        && front.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && front.contains(|letter: char| letter.is_ascii_lowercase())
        && !front.contains([',', ';', '|', '"'])
        && !front.ends_with(['.', '!', '?'])
        && front.split_whitespace().count() <= 4;
    (is_word && !begins_with_notes(pair) && script::of(back) > script::of(front)).then_some(front)
}

/// The pairs of a line, if it has several. A pair may end only at `gap`.
fn pairs_in(line: &str, gap: &str) -> Option<Vec<String>> {
    let mut pairs = Vec::<String>::new();
    let mut has_back = true;
    for piece in pieces(line, gap).map(str::trim).filter(|piece| !piece.is_empty()) {
        let words =
            piece.trim_start_matches(|letter: char| letter.is_ascii_digit() || ".、) ".contains(letter));
        let begins = (words.is_empty() || words.starts_with(|letter: char| letter.is_ascii_alphabetic()))
            && !begins_with_notes(words);
        match pairs.last_mut().filter(|_| !(has_back && begins)) {
            Some(pair) => *pair = [pair, gap, piece].concat(),
            None => {
                pairs.push(piece.into());
                has_back = false;
            }
        }
        has_back |= script::is_wide(piece);
    }
    let fronts = pairs.iter().map(|pair| front_of(pair)).collect::<Option<Vec<_>>>()?;
    // In `apple 苹果  an apple 一个苹果` the second is an example of the first.
    let stem = fronts.first()?.to_ascii_lowercase();
    let is_example = |front: &&str| has(&front.to_ascii_lowercase(), &stem[..stem.len().min(5)]);
    (fronts.len() > 1 && !fronts[1..].iter().all(is_example)).then_some(pairs)
}

/// The text with a line for each pair, if any line has several.
pub fn one_pair_a_line(text: &str) -> Option<String> {
    let lines: Vec<_> = pieces(text, "\n").collect();
    let cut_at = |gap: &str| -> Vec<_> {
        let pairs = |line: &&str| {
            let spaced = replaced(&replaced(line, "\t", "  "), "　", "  ");
            pairs_in(&spaced, gap).filter(|_| !is_comment(line))
        };
        lines.iter().map(pairs).collect()
    };
    let count = |cuts: &[Option<Vec<String>>]| cuts.iter().flatten().count();
    let filled = lines.iter().filter(|line| !line.trim().is_empty()).count();
    let (by_gap, by_space) = (cut_at("  "), cut_at(" "));
    // A meaning may have a Latin word in it, so one space parts pairs only where most lines bear that out.
    let cuts = if count(&by_space) > count(&by_gap).max(filled / 2).max(1) { by_space } else { by_gap };
    // A table's further columns may be an example or an opposite, so the maker asks. A topic repeats.
    let mut seconds: Vec<_> = cuts.iter().flatten().map(|pairs| &pairs[1]).collect();
    seconds.dedup();
    let is_table = 2 * lines.iter().filter(|line| has(line.trim(), "\t")).count() > filled;
    if seconds.is_empty() || seconds.len() < count(&cuts) || is_table {
        return None;
    }
    let cut =
        lines.iter().zip(cuts).map(|(line, pairs)| pairs.map_or(line.trim().into(), |own| own.join("\n")));
    Some(cut.collect::<Vec<_>>().join("\n"))
}
