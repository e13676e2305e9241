//! The text with one plain byte for each character, so that an offset tells its line and column.

use super::symbol::Symbol;
use rules::error::{Error, ErrorCode};
use std::fmt::Display;

/// Stands for any character that has no ASCII twin.
const FOREIGN: u8 = 0x80;
/// Stands for a character that is part of the one before it, as in many emoji.
const JOINED: u8 = 0x81;

/// The characters from `start` up to `end`.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn at(place: usize) -> Self {
        Self { start: place, end: place }
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// What to make of a `#` that is followed by nothing but short words, as in `1 # 2`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hashes {
    StartComments,
    MayBeCells,
}

pub struct Source {
    written: Vec<char>,
    /// Lines end with `\n`, every quotation mark is `"`, and comments are spaces.
    pub bytes: Vec<u8>,
    /// A `#` that could be a cell as well as a comment: one inside a line, if there is one.
    pub doubtful_hash: Option<usize>,
}

impl Source {
    pub fn new(text: &str, hashes: Hashes) -> Self {
        let written: Vec<char> = text.trim_start_matches('\u{feff}').chars().collect();
        let mut bytes: Vec<u8> = written.iter().copied().map(plain).collect();
        join_emoji(&written, &mut bytes);
        for at in 0..bytes.len() {
            if bytes[at] == b'\r' {
                bytes[at] = if bytes[at..].starts_with(b"\r\n") || bytes[at..].starts_with(b"\r\r\n") {
                    b' '
                } else {
                    b'\n'
                };
            }
        }
        let doubtful_hash = blank_comments(&mut bytes, hashes);
        Self { written, bytes, doubtful_hash }
    }

    pub fn all(&self) -> Span {
        Span { start: 0, end: self.bytes.len() }
    }

    pub fn get(&self, span: Span) -> &[u8] {
        &self.bytes[span.start..span.end]
    }

    pub fn symbol(&self, span: Span) -> Symbol {
        Symbol::new(self.get(span), &self.written[span.start..span.end])
    }

    /// Without the white space and quotation marks at either end.
    pub fn trim(&self, Span { mut start, mut end }: Span) -> Span {
        while start < end && is_padding(self.bytes[end - 1]) {
            end -= 1;
        }
        while start < end && is_padding(self.bytes[start]) {
            start += 1;
        }
        Span { start, end }
    }

    /// The pieces between separators, untrimmed.
    pub fn cut(&self, span: Span, separators: &[u8]) -> Vec<Span> {
        let mut pieces = Vec::new();
        let mut start = span.start;
        for end in span.start..=span.end {
            if end == span.end || separators.contains(&self.bytes[end]) {
                pieces.push(Span { start, end });
                start = end + 1;
            }
        }
        pieces
    }

    pub fn words(&self, span: Span) -> Vec<Span> {
        let mut words = self.cut(span, b" \t\n\"");
        words.retain(|word| !word.is_empty());
        words
    }

    /// The characters as a reader sees them: an emoji is one, however many code points it has.
    pub fn characters(&self, span: Span) -> Vec<Span> {
        let mut characters: Vec<Span> = Vec::new();
        for at in span.start..span.end {
            match characters.last_mut() {
                Some(last) if self.bytes[at] == JOINED => last.end += 1,
                _ => characters.push(Span { start: at, end: at + 1 }),
            }
        }
        characters
    }

    /// Whether the user typed a space here. A blanked comment is none.
    pub fn is_space(&self, at: usize) -> bool {
        self.written.get(at).is_some_and(|&letter| plain(letter) == b' ')
    }

    /// A line as far as its comment or its line break. Nothing, if it is all comment.
    pub fn without_comment(&self, line: Span) -> Option<Span> {
        let Some(end) = (line.start..line.end).find(|&at| self.bytes[at] == b' ' && !self.is_space(at))
        else {
            return Some(line);
        };
        let typed = Span { end, ..line };
        if self.written[end] == '\r' {
            return Some(typed);
        }
        Some(Span { end: self.trim(typed).end, ..line }).filter(|typed| !typed.is_empty())
    }

    pub fn is_indented(&self, at: usize) -> bool {
        at > 0 && self.bytes[at - 1] != b'\n'
    }

    /// The rest of the line from `at`.
    pub fn rest_of_line(&self, at: usize) -> &[u8] {
        self.bytes[at..].split(|&byte| byte == b'\n').next().unwrap_or_default()
    }

    pub fn line(&self, at: usize) -> usize {
        1 + self.bytes[..at].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// A span as the user wrote it.
    pub fn text(&self, span: Span) -> String {
        self.written[span.start..span.end].iter().map(|&letter| letter.max(' ')).collect()
    }

    /// The start of a span, for a message.
    pub fn quote(&self, span: Span) -> String {
        self.text(Span { end: span.start + span.len().min(20), ..span })
    }

    /// An error whose first two values are the line and the column of `at`.
    pub fn error(&self, code: ErrorCode, at: usize, more: &[&dyn Display]) -> Error {
        let column = 1 + self.bytes[..at].iter().rev().take_while(|&&byte| byte != b'\n').count();
        let mut error = code.with(&[&self.line(at), &column]);
        error.values.append(&mut code.with(more).values);
        error
    }
}

fn is_padding(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'"')
}

/// Undoes what Chinese input methods, word processors and box-drawing characters do to ASCII.
fn plain(letter: char) -> u8 {
    match letter {
        '\'' | '`' | '‘' | '’' | '“' | '”' | '＇' => b'"',
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => b' ',
        '\0'..='\u{7f}' => letter as u8,
        '！'..='～' => (letter as u32 - '！' as u32) as u8 + b'!',
        '、' => b',',
        '。' | '·' => b'.',
        '−' | '–' => b'-',
        '│' | '┃' | '║' => b'|',
        '─' | '━' | '═' => b'-',
        '┌'..='╋' | '╒'..='╰' => b'+',
        '【' => b'[',
        '】' => b']',
        _ => FOREIGN,
    }
}

/// Marks variation selectors, skin tones, joiners and what they join, and the second half of a flag.
fn join_emoji(written: &[char], bytes: &mut [u8]) {
    let is_flag_half = |letter| ('\u{1f1e6}'..='\u{1f1ff}').contains(&letter);
    for at in 1..written.len() {
        let (before, follows_foreign) = (written[at - 1], bytes[at - 1] >= FOREIGN);
        let is_joined = match written[at] {
            '\u{300}'..='\u{36f}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' => bytes[at - 1] > b' ',
            '\u{200d}' | '\u{1f3fb}'..='\u{1f3ff}' => follows_foreign,
            letter if is_flag_half(letter) => is_flag_half(before) && bytes[at - 1] == FOREIGN,
            _ => before == '\u{200d}' && follows_foreign && bytes[at] == FOREIGN,
        };
        if is_joined {
            bytes[at] = JOINED;
        }
    }
}

/// Overwrites `// ...`, `/* ... */` and `# ...` with spaces. Gives a `#` that could be a cell.
fn blank_comments(bytes: &mut [u8], hashes: Hashes) -> Option<usize> {
    let (mut block_start, mut doubtful_hash) = (None, None);
    let mut line_start = 0;
    while line_start < bytes.len() {
        let line_end = line_start + bytes[line_start..].iter().take_while(|&&byte| byte != b'\n').count();
        // `#` is also the wall of a maze, and the start of a spreadsheet's `#N/A`.
        let mut is_walled = bytes[line_start..line_end].trim_ascii_end().ends_with(b"#");
        for at in line_start..line_end {
            let starts_word = at == line_start || bytes[at - 1] == b' ';
            let comment = match (block_start, &bytes[at..line_end]) {
                (Some(start), [b'*', b'/', ..]) => start..at + 2,
                (None, [b'/', b'*', ..]) => {
                    block_start = Some(at);
                    continue;
                }
                (None, [b'/', b'/', ..]) => at..line_end,
                (None, rest @ [b'#', b' ' | FOREIGN, ..]) if starts_word && !is_walled => {
                    let is_short = |word: &[u8]| word.len() <= 2 || word.iter().all(u8::is_ascii_digit);
                    if rest.split(|&byte| byte == b' ').all(is_short) {
                        doubtful_hash = if at > line_start { Some(at) } else { doubtful_hash.or(Some(at)) };
                        is_walled = hashes == Hashes::MayBeCells;
                    }
                    if is_walled { continue } else { at..line_end }
                }
                _ => continue,
            };
            block_start = None;
            bytes[comment].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        line_start = line_end + 1;
    }
    doubtful_hash
}
