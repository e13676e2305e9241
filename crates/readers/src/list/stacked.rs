//! Lists with each back on a line under its front.

use super::document::{item, label, looks_like_pair, repeated_labels};
use super::entry::{self, begins_with_notes, is_part_of_speech, is_phonetic};
use super::names::{self, Name};
use super::script::{self, Script};
use super::split::is_comment;
use super::text::{pieces, replaced, share};
use super::{MAX_COLUMNS, Role, Row};
use crate::pairs::MAX_SIDE_LENGTH;

/// The column of an outline that has all but the first lines of each entry.
pub const REST: usize = 4;

struct Line<'a> {
    number: usize,
    text: &'a str,
    indent: usize,
    is_after_blank: bool,
}

impl Line<'_> {
    /// Whether it is a heading with so many `#`, or with none a line at the margin.
    fn is_at(&self, level: usize) -> bool {
        let own = self.text.bytes().take_while(|&byte| byte == b'#').count();
        own == level && is_comment(self.text) == (level > 0) && (level > 0 || self.indent == 0)
    }
}

/// What shows where a card begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// The backs are indented.
    Indent,
    /// Such as `Q:` and `A:`, which come back after so many lines.
    Labels(usize),
    BlankLines,
    /// Each front is a heading of this level, or a line at the margin, with an entry under it.
    Outline {
        level: usize,
        is_sure: bool,
    },
    /// The script of the fronts, or the mark that ends them, comes back after so many lines.
    Period(usize),
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let mut is_after_blank = true;
    let mut lines = Vec::<Line>::new();
    for (number, line) in (1..).zip(pieces(text, "\n")) {
        let text = line.trim();
        if !text.is_empty() {
            // A line that cannot be a front belongs to the one above, as if it were indented.
            let follows_sound = lines.last().is_some_and(|above| is_phonetic(above.text))
                && script::of(text) > Some(Script::Latin);
            let is_under = follows_sound || begins_with_notes(text) || text.starts_with(": ");
            let indent = line.len() - line.trim_start().len() + usize::from(is_under);
            lines.push(Line { number, text, indent, is_after_blank });
        }
        is_after_blank = text.is_empty() || is_comment(text);
    }
    lines
}

/// Whether a line has two sides, of which the first is none of the `labels`.
fn is_own_pair(line: &Line, labels: &[&str]) -> bool {
    !label(line.text).is_some_and(|(name, _)| labels.contains(&name)) && looks_like_pair(line.text)
}

/// A heading is a front, and no topic, if what is under it is one entry rather than several pairs.
fn outline(lines: &[Line], labels: &[&str], level: usize) -> Option<Sign> {
    let is_labelled = |line: &Line| label(line.text).is_some_and(|(name, _)| labels.contains(&name));
    let heads = lines.iter().filter(|line| line.is_at(level)).count();
    let most = |passes: &dyn Fn(&[Line]) -> bool| {
        let is_entry = |at: &usize| {
            lines[at - 1].is_at(level) && !lines[*at].is_at(level) && !is_comment(lines[*at].text)
        };
        heads > 1
            && 5 * (1..lines.len()).filter(is_entry).filter(|at| passes(&lines[at - 1..])).count()
                >= 3 * heads
    };
    let pairs = || lines.iter().filter(|line| line.is_at(0) && is_own_pair(line, labels)).count();
    let has_few_pairs = |each: usize| if level == 0 { 2 * pairs() < heads } else { pairs() < each * heads };
    // Under a heading it has a paragraph to itself, which the first of several pairs would not.
    let is_one_side = |from: &[Line]| {
        let is_last = |next: &Line| next.is_after_blank || is_comment(next.text) || is_labelled(next);
        heads > 2
            && (level == 0 || from.get(2).is_none_or(is_last))
            && !from[1].text.ends_with([':', '：'])
            && !looks_like_pair(from[1].text)
    };
    let is_sure = (most(&|from| begins_with_notes(item(from[1].text))) && (level > 0 || has_few_pairs(1)))
        || (most(&|from| is_labelled(&from[1])) && has_few_pairs(2))
        || (most(&|from| is_one_side(from) && from[1].text.ends_with(['.', '。'])) && has_few_pairs(1));
    let is_likely = || level > 0 && lines.len() <= 7 * heads && most(&is_one_side) && has_few_pairs(1);
    (is_sure || is_likely()).then_some(Sign::Outline { level, is_sure })
}

/// The sign that most cards bear out, if there is one.
pub fn sign(text: &str) -> Option<Sign> {
    let mut lines = lines_of(text);
    let labels = repeated_labels(text);
    let commonest = (1..=6).max_by_key(|&level| lines.iter().filter(|line| line.is_at(level)).count());
    if let Some(sign) = [commonest?, 0].into_iter().find_map(|level| outline(&lines, &labels, level)) {
        return Some(sign);
    }
    lines.retain(|line| !is_comment(line.text));
    let repeats = |lines: &[Line], period: usize, is_alike: &dyn Fn(&Line, &Line) -> bool| {
        let mut at = 0;
        let mut fits = |_| {
            at += 1;
            is_alike(&lines[at - 1], &lines[(at - 1) % period])
        };
        lines.len() >= 2 * period
            && (1..period).all(|other| !is_alike(&lines[0], &lines[other]))
            && share(&mut lines.iter().map(|line| line.text), &mut fits) >= 90
    };
    let count = |passes: &dyn Fn(&[Line]) -> bool| lines.windows(2).filter(|two| passes(two)).count();
    let has_same_label =
        |a: &Line, b: &Line| label(a.text).map(|(name, _)| name) == label(b.text).map(|(name, _)| name);
    let is_labelled = |&period: &usize| {
        // The cards may have a title.
        let lines = &lines[usize::from(lines.first().is_some_and(|first| label(first.text).is_none()))..];
        lines.iter().take(period).all(|line| label(line.text).is_some())
            && repeats(lines, period, &has_same_label)
            && lines[0].text != lines[period].text
    };
    let is_question = |line: &Line| line.text.ends_with(['?', '？']);
    let indented = count(&|two| two[0].indent < two[1].indent);
    let blocks = lines.iter().filter(|line| line.is_after_blank).count();
    let is_of_items = |two: &[Line]| two.iter().all(|line| item(line.text) != line.text);
    let opened = count(&|two| two[0].is_after_blank && !two[1].is_after_blank && !is_of_items(two));
    let is_sentence = |line: &Line| line.text.ends_with(['.', '。']);
    let pairs = || count(&|two| !two[1].is_after_blank && is_own_pair(&two[1], &labels));
    if let Some(period) = (2..=8).find(is_labelled) {
        Some(Sign::Labels(period))
    } else if indented >= 2 && 5 * indented >= 2 * lines.len() {
        Some(Sign::Indent)
    } else if opened >= 2
        && 10 * (opened + 1) > 9 * blocks
        && lines.len() <= 4 * blocks
        && 2 * pairs() <= lines.len()
    {
        Some(Sign::BlankLines)
    } else if lines.first().is_some_and(is_question)
        && repeats(&lines, 2, &|a, b| is_question(a) == is_question(b))
        || (lines.len() > 4
            && !is_sentence(&lines[0])
            && repeats(&lines, 2, &|a, b| is_sentence(a) == is_sentence(b)))
    {
        Some(Sign::Period(2))
    } else {
        (2..=3)
            .find(|&period| {
                repeats(&lines, period, &|a, b| {
                    script::of(a.text) == script::of(b.text) && !script::is_mixed(a.text)
                })
            })
            .map(Sign::Period)
    }
}

pub fn is_outline(text: &str) -> bool {
    matches!(sign(text), Some(Sign::Outline { .. }))
}

/// With no sign, the lines are taken two by two.
pub fn rows(text: &str) -> Vec<Row> {
    let sign = sign(text);
    if let Some(Sign::Outline { level, .. }) = sign {
        return entries(text, level);
    }
    let (mut rows, mut front_indent) = (Vec::<Row>::new(), 0);
    for line in lines_of(text) {
        let open = rows.last_mut().filter(|row| row.role == Role::Pair && !is_comment(line.text));
        let open = open.filter(|row| match sign {
            Some(Sign::Indent) => line.indent > front_indent,
            Some(Sign::BlankLines) => !line.is_after_blank,
            Some(Sign::Period(period) | Sign::Labels(period)) => row.cells.len() < period,
            _ => row.cells.len() < 2,
        });
        let side = match sign {
            Some(Sign::Labels(_)) => label(line.text).map(|(_, side)| side),
            Some(Sign::Indent) => Some(item(line.text)),
            _ => None,
        };
        let side = String::from(side.unwrap_or(line.text));
        if let Some(row) = open {
            if row.cells.len() < MAX_COLUMNS {
                row.cells.push(side);
            }
        } else {
            let role = if is_comment(line.text)
                || (rows.iter().all(|row| row.role == Role::Title)
                    && matches!(sign, Some(Sign::Labels(_)))
                    && label(line.text).is_none())
            {
                Role::Title
            } else {
                Role::Pair
            };
            rows.push(Row { line: line.number, cells: vec![side], role });
            front_indent = line.indent;
        }
    }
    rows
}

/// The rows of an outline. The cells are the word, its first meaning, its reading, its next line, and all the rest.
fn entries(text: &str, level: usize) -> Vec<Row> {
    let (mut rows, labels) = (Vec::<Row>::new(), repeated_labels(text));
    for line in lines_of(text) {
        let open = rows.last_mut().filter(|row| row.role == Role::Pair && !is_comment(line.text));
        let labelled = label(line.text).filter(|(name, _)| labels.contains(name));
        let side = labelled.map_or(item(line.text.trim_start_matches(['#', ' '])), |(_, side)| side);
        if line.is_at(level) {
            let [word, sound, meaning] = entry::headword(side);
            rows.push(Row::new(line.number, [word, meaning, sound, "", ""].map(String::from).into()));
        } else if let Some(row) = open {
            let own: &[usize] = match labelled.and_then(|(name, _)| names::loosely(name)) {
                Some(Name::Reading) => &[2],
                Some(Name::Other | Name::Unit) => &[],
                _ if is_phonetic(side) => &[2],
                _ if is_part_of_speech(side) => &[],
                _ => &[1, 3],
            };
            let at = own.iter().copied().find(|&at| row.cell(at).is_empty()).unwrap_or(REST);
            let cell = &mut row.cells[at];
            if cell.len() < MAX_SIDE_LENGTH {
                *cell = [cell.as_str(), " ", &replaced(side, "\t", " ")].concat().trim().into();
            }
        } else {
            rows.push(Row { line: line.number, cells: vec![line.text.into()], role: Role::Title });
        }
    }
    rows
}
