//! Anki's sentences with a gap. The sentence is the front, and what fills the gap is the back.

use super::Row;
use super::text::{cut, leading_number};

/// How Anki shows a gap on a card.
const CARD_GAP: &str = "[...]";
const GAP: &str = "___";

/// The answer takes the cell after its sentence. Anki has only remarks there, which could be taken for the back if kept.
pub fn open_gaps(rows: &mut [Row]) {
    for row in rows {
        let sides_at = |at| of_note(row.cell(at)).or_else(|| of_card(row.cell(at), row.cell(at + 1)));
        if let Some((at, [front, back])) = (0..row.cells.len()).find_map(|at| Some((at, sides_at(at)?))) {
            row.cells.resize(row.cells.len().max(at + 2), String::new());
            row.cells[at] = front;
            row.cells[at + 1] = back;
        }
    }
}

/// Of a text such as `The {{c1::cat::animal}} sat on the {{c2::mat}}`. The first number is asked, and the others are shown.
fn of_note(mut text: &str) -> Option<[String; 2]> {
    let (mut front, mut answers, mut asked) = (String::new(), Vec::new(), None);
    while let Some((before, rest)) = cut(text, "{{c") {
        let (number, rest) = leading_number(rest)?;
        let (inner, after) = cut(rest.strip_prefix("::")?, "}}")?;
        let (answer, hint) = cut(inner, "::").unwrap_or((inner, ""));
        front += before;
        if number != *asked.get_or_insert(number) {
            front += answer;
        } else {
            front.extend(if hint.is_empty() { [GAP, "", "", ""] } else { [GAP, " (", hint, ")"] });
            answers.push(answer.trim());
        }
        text = after;
    }
    front += text;
    // With no sentence round it, it is a lesson on Anki.
    (asked.is_some() && front != GAP).then(|| [front, answers.join(" … ")])
}

/// A card's back repeats its front, with the gap filled.
fn of_card(front: &str, back: &str) -> Option<[String; 2]> {
    let (before, after) = cut(front, CARD_GAP)?;
    let answer = back.strip_prefix(before)?.strip_suffix(after)?;
    Some([[before, GAP, after].concat(), answer.into()])
}
