//! The text with one plain byte for each character, so that an offset tells its line and column.

use crate::error::{Error, ErrorCode};
use std::fmt::Display;

/// Stands for any character that has no ASCII twin.
const FOREIGN: u8 = 0x80;

/// The characters from `start` up to `end`.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

pub struct Source<'a> {
    original: &'a str,
    /// Lines end with `\n`, every quotation mark is `"`, and comments are spaces.
    pub bytes: Vec<u8>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let original = text.trim_start_matches('\u{feff}');
        let mut bytes: Vec<u8> = original.chars().map(plain).collect();
        for at in 0..bytes.len() {
            if bytes[at] == b'\r' {
                bytes[at] = if bytes[at..].starts_with(b"\r\n") || bytes[at..].starts_with(b"\r\r\n") {
                    b' '
                } else {
                    b'\n'
                };
            }
        }
        blank_comments(&mut bytes);
        Self { original, bytes }
    }

    pub fn all(&self) -> Span {
        Span { start: 0, end: self.bytes.len() }
    }

    pub fn get(&self, span: Span) -> &[u8] {
        &self.bytes[span.start..span.end]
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

    pub fn line(&self, at: usize) -> usize {
        1 + self.bytes[..at].iter().filter(|&&byte| byte == b'\n').count()
    }

    /// The start of a span as the user wrote it.
    pub fn quote(&self, span: Span) -> String {
        let letters = self.original.chars().skip(span.start).take(span.len().min(20));
        letters.map(|letter| if letter < ' ' { ' ' } else { letter }).collect()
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

/// Undoes what Chinese input methods and word processors do to ASCII.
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
        '【' => b'[',
        '】' => b']',
        _ => FOREIGN,
    }
}

/// Overwrites `// ...`, `/* ... */` and `# ...` with spaces.
fn blank_comments(bytes: &mut [u8]) {
    let mut block_start = None;
    let mut line_start = 0;
    while line_start < bytes.len() {
        let line_end = line_start + bytes[line_start..].iter().take_while(|&&byte| byte != b'\n').count();
        // `#` is also the wall of a maze, and the start of a spreadsheet's `#N/A`. Those must be refused.
        let is_walled = bytes[line_start..line_end].trim_ascii_end().ends_with(b"#");
        for at in line_start..line_end {
            let starts_word = at == line_start || bytes[at - 1] == b' ';
            let comment = match (block_start, &bytes[at..line_end]) {
                (Some(start), [b'*', b'/', ..]) => start..at + 2,
                (None, [b'/', b'*', ..]) => {
                    block_start = Some(at);
                    continue;
                }
                (None, [b'/', b'/', ..]) => at..line_end,
                (None, [b'#', b' ' | FOREIGN, ..]) if starts_word && !is_walled => at..line_end,
                _ => continue,
            };
            block_start = None;
            bytes[comment].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        line_start = line_end + 1;
    }
}
