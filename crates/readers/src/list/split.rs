//! Finding what separates the sides, and cutting lines into cells.

use super::{MAX_COLUMNS, MAX_LINES, Role, Row, anki, cut, leading_number, next_line, script};
use rules::error::{Error, ErrorCode};

/// In order of preference, where several fit equally well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Tab,
    Bar,
    Arrow,
    Equals,
    Dash,
    Colon,
    Semicolon,
    Comma,
    /// Several spaces, or a wide one.
    Gap,
    /// Where one script gives way to another.
    Script,
    /// Between the two words of a line.
    Space,
}

use Separator::*;

impl Separator {
    pub const ALL: [Self; 11] = [Tab, Bar, Arrow, Equals, Dash, Colon, Semicolon, Comma, Gap, Script, Space];

    /// The ways to write it. A line is cut by the first of them that it holds.
    pub fn marks(self) -> &'static [&'static str] {
        match self {
            Tab => &["\t"],
            Bar => &["|", "｜"],
            Arrow => &["→", "->", "=>"],
            Equals => &[" = ", "=", "＝"],
            Dash => &[" - ", " – ", " — ", "——", "—", "--", "–", "－", "-"],
            Colon => &[": ", "：", ":"],
            Semicolon => &[";", "；"],
            Comma => &[",", "，"],
            Gap => &["  ", "　"],
            Script | Space => &[" "],
        }
    }

    /// By its mark, or as Anki calls it.
    pub(super) fn is_called(self, name: &str) -> bool {
        const NAMES: [&str; 8] = ["tab", "pipe", "", "", "", "colon", "semicolon", "comma"];
        name == self.marks()[0] || NAMES.get(self as usize).is_some_and(|own| own.eq_ignore_ascii_case(name))
    }

    /// Programs write these, with quotes and any number of columns. People type the rest, once in a line.
    fn makes_columns(self) -> bool {
        matches!(self, Tab | Bar | Semicolon | Comma | Gap)
    }

    /// Whether it leaves real doubt by fitting as well as one that is preferred to it.
    fn rivals(self, preferred: Self, text: &str) -> bool {
        let after = cut(text, self.mark_in(text)).map_or("", |(_, after)| after);
        match (preferred, self) {
            // `3 - 1 = 2` is a sum, and every line has spaces.
            (Tab | Bar | Arrow | Equals, _) | (_, Gap | Script | Space) => false,
            // Punctuation, as in `cat: a small, furry animal`.
            (Dash | Colon, Semicolon | Comma) => !after.starts_with(" ") && self.mark_in(text).is_ascii(),
            // A decimal comma, or a time of day.
            (Semicolon, Comma) | (Dash, Colon) => leading_number(after).is_none(),
            _ => true,
        }
    }

    /// The rows that are not blank. It stops once there are too many.
    pub(super) fn split(self, text: &str) -> Vec<Row> {
        // A spreadsheet gives every row the same width. If many have two cells, a further mark is inside one.
        let is_typed =
            matches!(self, Semicolon | Comma) && share_of_lines(text, 4, &mut |line| self.parts_two(line));
        self.split_lines(text, !is_typed)
    }

    /// Whether a line has the mark once, or once besides those that have a space after them.
    fn parts_two(self, mut line: &str) -> bool {
        // Quotes may hide a mark, or hold a line's end.
        if cut(line, "\"").is_some() {
            return false;
        }
        let (mark, mut all, mut unspaced) = (self.mark_in(line), 0, 0);
        while let Some((_, rest)) = cut(line, mark) {
            all += 1;
            unspaced += usize::from(!rest.starts_with(" "));
            line = rest;
        }
        !line.is_empty() && (all == 1 || unspaced == 1)
    }

    fn split_lines(self, whole: &str, has_many_columns: bool) -> Vec<Row> {
        let is_numbered = self >= Script && counts_up(whole);
        let (mut rows, mut text, mut line) = (Vec::<Row>::new(), whole, 1);
        while !text.is_empty() && rows.len() <= MAX_LINES {
            let (first, mut rest) = next_line(text);
            let is_comment = anki::note(first).is_some()
                || first.starts_with("```")
                || (self != Tab && (first.starts_with("# ") || first.starts_with("##")));
            let mut cells = Vec::new();
            let is_above_numbers = is_numbered
                && leading_number(first.trim()).is_none()
                && rows.iter().all(|row| row.filled() < 2);
            if is_comment || is_above_numbers {
                cells.push(first.trim().into());
            } else if self >= Script {
                cells = self.split_words(first.trim(), is_numbered);
            } else if self.makes_columns() && (has_many_columns || cut(first, "\"").is_some()) {
                (cells, rest) = self.split_columns(text);
            } else {
                cells = self.split_in_two(first);
            }
            let row = Row { line, cells, role: if is_comment { Role::Title } else { Role::Pair } };
            // The rule under the header of a Markdown table.
            let is_rule = cut(first, "--").is_some() && first.bytes().all(|byte| b"|-:+ ".contains(&byte));
            match rows.last_mut() {
                Some(above) if is_rule && self == Bar => above.role = Role::Header,
                _ if is_rule || row.filled() == 0 => {}
                _ => rows.push(row),
            }
            line += text[..text.len() - rest.len()].bytes().filter(|&byte| byte == b'\n').count();
            text = rest;
        }
        rows
    }

    fn mark_in(self, line: &str) -> &'static str {
        self.marks().iter().find(|mark| cut(line, mark).is_some()).unwrap_or(&self.marks()[0])
    }

    /// The cells of the first row, whose quotes may span lines, and the text after that row.
    fn split_columns(self, mut text: &str) -> (Vec<String>, &str) {
        let (mut line, mut after) = next_line(text);
        let mark = self.mark_in(line);
        let mut cells = Vec::new();
        while cells.len() < MAX_COLUMNS {
            if let Some((cell, rest)) = quoted(text, mark) {
                cells.push(cell);
                (line, after) = next_line(rest);
                text = rest;
            } else {
                let cell = cut(line, mark).map_or(line, |(cell, _)| cell);
                // Spaces pad a column to any width.
                if self != Gap || !cell.trim().is_empty() {
                    cells.push(cell.trim().into());
                }
                (line, text) = (&line[cell.len()..], &text[cell.len()..]);
            }
            let Some(rest) = line.strip_prefix(mark) else { break };
            (line, text) = (rest, &text[mark.len()..]);
        }
        (cells, after)
    }

    /// Of several marks it takes the first that leaves each side in one script, and prefers one with no
    /// space after it: `well, then,那么`.
    fn split_in_two(self, line: &str) -> Vec<String> {
        let mark = self.mark_in(line);
        let (mut best, mut least_faults, mut rest) = ((line, ""), u8::MAX, line);
        for _ in 0..MAX_COLUMNS {
            let Some((_, back)) = cut(rest, mark) else { break };
            let front = &line[..line.len() - back.len() - mark.len()];
            let is_blank = front.trim().is_empty() || back.trim().is_empty();
            let faults = 4 * u8::from(is_blank)
                + 2 * u8::from(mixes_scripts(front) || mixes_scripts(back))
                + u8::from(back.starts_with(' '));
            if faults < least_faults {
                (best, least_faults) = ((front, back), faults);
            }
            rest = back;
        }
        vec![best.0.trim().into(), best.1.trim().into()]
    }

    /// The cells are the line's number, the front, a dictionary's notes on it, and the back.
    fn split_words(self, line: &str, is_numbered: bool) -> Vec<String> {
        let words = match leading_number(line).filter(|_| is_numbered) {
            // In `1 one` the number is a side.
            Some((_, rest)) if self == Space && rest.starts_with(" ") && cut(rest.trim(), " ").is_none() => {
                line
            }
            Some((_, rest)) => rest.trim_start_matches(['.', '．', '、', ')', '）', ' ']),
            None => line.trim_start_matches(['-', '*', '•', ' ']),
        };
        let at = match self {
            Script => script::change(words),
            _ => cut(words, " ").filter(|(_, back)| cut(back, " ").is_none()).map(|(front, _)| front.len()),
        };
        let Some((entry, back)) = at.map(|at| words.split_at(at)) else {
            return vec![String::new(), line.into()];
        };
        let (front, notes) = script::without_notes(entry.trim());
        let number = if is_numbered { &line[..line.len() - words.len()] } else { "" };
        let mut cells = Vec::new();
        for cell in [number, front, back, notes] {
            cells.push(cell.trim().into());
        }
        cells
    }
}

fn mixes_scripts(text: &str) -> bool {
    let text = text.trim();
    // `n. 苹果` is one side.
    script::change(text).is_some_and(|at| !script::is_part_of_speech(text[..at].trim()))
}

/// A cell in quotes at the start of a text, and the text from the mark or the line's end that follows it.
fn quoted<'a>(text: &'a str, mark: &str) -> Option<(String, &'a str)> {
    let mut rest = text.trim_start_matches([' ']).strip_prefix("\"")?;
    let mut cell = String::new();
    loop {
        let (part, after) = cut(rest, "\"")?;
        cell.push_str(part);
        let Some(more) = after.strip_prefix("\"") else {
            let after = if after.starts_with(mark) { after } else { after.trim_start_matches([' ']) };
            let is_closed = after.is_empty() || after.starts_with("\n") || after.starts_with(mark);
            return is_closed.then(|| (cell.trim().into(), after));
        };
        cell.push('"');
        rest = more;
    }
}

/// Whether at least one in `ratio` of the lines that are not blank pass a test.
fn share_of_lines(mut text: &str, ratio: usize, passes: &mut dyn FnMut(&str) -> bool) -> bool {
    let (mut lines, mut passed) = (0, 0);
    while !text.is_empty() {
        let (line, rest) = next_line(text);
        if !line.trim().is_empty() {
            lines += 1;
            passed += usize::from(passes(line.trim()));
        }
        text = rest;
    }
    ratio * passed >= lines
}

/// Whether most lines begin with the number after the last.
fn counts_up(text: &str) -> bool {
    let mut last = 0;
    share_of_lines(text, 2, &mut |line| {
        leading_number(line)
            .is_some_and(|(number, _)| number.wrapping_sub(std::mem::replace(&mut last, number)) == 1)
    })
}

/// Cuts the text by the separator that fits it best.
pub fn split_by_best(text: &str) -> Result<Vec<Row>, Error> {
    // Only a program puts every cell in quotes, and then nothing inside them counts.
    for (separator, between_cells) in [(Tab, "\"\t\""), (Semicolon, "\";\""), (Comma, "\",\"")] {
        if share_of_lines(text, 4, &mut |line| cut(line, between_cells).is_some()) {
            return Ok(separator.split_lines(text, true));
        }
    }
    let (mut best, mut best_rows, mut best_fit, mut rival) = (Tab, Vec::new(), (0, 0), None);
    for separator in Separator::ALL {
        let rows = separator.split(text);
        let fit = fit(&rows);
        // Nobody types a tab or a bar inside a side, so half the lines settle it.
        if separator <= Bar && 2 * fit.0 >= rows.iter().filter(|row| row.role != Role::Title).count() {
            return Ok(rows);
        }
        // A few lines that lack the mark are slips. They are no reason to cut every line at a space.
        let needed = if separator >= Gap && best < Gap && best_fit.1 > 0 {
            (2 * best_fit.0, usize::MAX)
        } else {
            best_fit
        };
        if fit > needed || (fit.0 >= best_fit.0 && fit.1 > 2 * best_fit.1) || separator == Tab {
            (best, best_rows, best_fit, rival) = (separator, rows, fit, None);
        } else if fit == best_fit && fit.0 > 0 && separator.rivals(best, text) {
            rival = Some(separator);
        }
    }
    match rival {
        Some(rival) => {
            Err(ErrorCode::AmbiguousSeparator
                .with(&[&best.mark_in(text).trim(), &rival.mark_in(text).trim()]))
        }
        None => Ok(best_rows),
    }
}

/// How many rows have two sides, and how many of those have no cell that looks like two sides itself.
fn fit(rows: &[Row]) -> (usize, usize) {
    let (mut split, mut clean) = (0, 0);
    for row in rows.iter().filter(|row| row.filled() >= 2) {
        let is_clean = |cell: &String| {
            !mixes_scripts(cell) && !has_column_mark(cell) && cell.starts_with("\"") == cell.ends_with("\"")
        };
        split += 1;
        clean += usize::from(row.cells.iter().all(is_clean));
    }
    (split, clean)
}

/// A mark with a letter right after it, and so no punctuation.
fn has_column_mark(cell: &str) -> bool {
    cell.as_bytes().windows(2).any(|two| b",;:".contains(&two[0]) && two[1].is_ascii_alphabetic())
}
