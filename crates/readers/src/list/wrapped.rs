//! A page, a PDF or an editor wraps a long back. Its rest is then under one of the longest lines.

use super::document::{Lead, Line, item, looks_like_pair};
use super::headings::is_heading;
use super::oddities::is_left_open;
use super::script::{self, Script};
use super::text::{has, pieces, width};
use super::{Doubt, Role, Row, Table};

/// No page is narrower, in Chinese and in Latin letters.
const LEAST_WIDTHS: [usize; 2] = [40, 55];
const ENDS: [char; 6] = ['.', '。', '!', '?', '？', '；'];

/// Where the rest is indented to stand under its own start, in an item or a table's last cell, that shows before the text
/// is cut. Its line is left blank.
pub fn with_hanging_lines_joined(text: &str) -> String {
    let lines = Vec::from_iter(pieces(text, "\n"));
    let widest = lines.iter().map(|line| width(unpadded(line))).max().unwrap_or(0);
    let (mut joined, mut start) = (Vec::<String>::new(), 0);
    for (at, line) in lines.iter().enumerate() {
        let above = lines[..at].last().map_or("", |above| unpadded(above));
        let rest = unpadded(line).trim_start_matches([' ', '|']);
        let is_cut_off = widest >= LEAST_WIDTHS[1] && fills(above, widest) && !above.ends_with(ENDS);
        if is_cut_off && hangs(rest, unpadded(line).len() - rest.len(), above) {
            let padding = &line[unpadded(line).len()..];
            let length = unpadded(&joined[start]).len();
            joined[start].truncate(length);
            joined[start].extend([" ", rest, padding]);
            joined.push(String::new());
        } else {
            start = at;
            joined.push((*line).into());
        }
    }
    joined.join("\n")
}

/// Whether a line is nearly as wide as the widest.
fn fills(line: &str, widest: usize) -> bool {
    10 * width(line) >= 8 * widest
}

fn unpadded(line: &str) -> &str {
    line.trim_end_matches([' ', '|'])
}

/// Whether a text with this indent goes on from the last part of the line above.
fn hangs(rest: &str, indent: usize, above: &str) -> bool {
    let Some((at, _)) = above.char_indices().nth(indent).filter(|_| indent > 1) else { return false };
    let (before, last) = above.split_at(at);
    let begins_there = before.ends_with("  ") || before.ends_with("| ") || item(above.trim()) == last;
    let is_one_part = !last.starts_with(' ') && !has(last, "  ") && !has(last, "|");
    begins_there && is_one_part && script::could_go_on(last, rest) && !looks_like_pair(rest)
}

/// Otherwise the rest is a row with one side. It may also be under an open bracket.
pub fn join(table: &mut Table, lines: &[Line]) {
    let (columns, has_wide_fronts) = (table.columns, table.scripts()[0] == Some(Script::Wide));
    let widest = table.pairs().map(|row| width(Line::of(row, lines).text)).max().unwrap_or(0);
    let goes_on = |back: &str, above: &Line, next: &str| {
        let is_full = fills(above.text, widest) && !back.ends_with(ENDS) && !back.ends_with([')', '）']);
        let is_end = if script::is_wide(back) {
            let is_no_front = !has_wide_fronts && next.chars().all(|letter| !letter.is_ascii());
            widest >= LEAST_WIDTHS[0] && (is_no_front || next.ends_with('。'))
        } else {
            widest >= LEAST_WIDTHS[1] && script::could_go_on(back, next)
        };
        (is_full && is_end) || (is_left_open(back) && next.contains([')', '）']))
    };
    let (mut rows, mut above) = (Vec::<Row>::new(), Line::default());
    for row in std::mem::take(&mut table.rows) {
        let line = Line::of(&row, lines);
        let is_alone = row.role == Role::Pair && row.filled() == 1 && !is_heading(line.text);
        let is_under = line.gap == 0
            && line.shape.lead == Lead::Plain
            && !has(above.text, "\t")
            && !has(line.text, "\t");
        let pair = rows.last_mut().filter(|pair| is_alone && is_under && pair.is_pair_in(columns));
        match pair.map(|pair| &mut pair.cells[columns[1]]).filter(|back| goes_on(back, &above, line.text)) {
            Some(back) => {
                back.extend([if script::is_wide(line.text) { "" } else { " " }, line.text]);
                // It may have been a front that lacks its back.
                table.doubt(Doubt::Layout);
            }
            None => rows.push(row),
        }
        above = line;
    }
    table.rows = rows;
}
