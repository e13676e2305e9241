//! Reading what a student's program printed, in the ways that people print it.

use crate::json::{self, Value};
use crate::scanner::Scanner;
use crate::suite::file::{Form, form_of};
use rules::board::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    No,
    /// Says that there is a path, without giving one.
    Yes,
    /// The ends and corners, with any of the cells between them.
    Points(Vec<Cell>),
}

/// A line that is not blank, or an item of a JSON list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// From 1.
    pub line: usize,
    pub text: String,
    pub answer: Option<Answer>,
    /// It reads as an answer, but has words that a debug line would have, as in `visited: 0`.
    pub is_doubtful: bool,
}

const NO: [&str; 9] = ["n", "no", "not", "false", "none", "null", "impossible", "cannot", "unreachable"];
const YES: [&str; 7] = ["y", "yes", "true", "ok", "connected", "possible", "reachable"];
/// Words that go with an answer, and change nothing.
const FILLERS: [&str; 10] =
    ["path", "found", "exists", "case", "test", "pair", "ans", "answer", "result", "turns"];
/// A Chinese answer is a run of these. It is a no if it has one of the first.
const CHINESE: [&str; 3] =
    ["不无没否未", "能可是有通连消在", "以接除去路径解法相存到达线被够第组例用答案结果"];

pub fn entries(text: &str) -> Vec<Entry> {
    let lines = json_items(text).unwrap_or_else(|| {
        let mut scanner = Scanner::new(text);
        std::iter::from_fn(|| (!scanner.has_ended()).then(|| scanner.rest_of_line().to_owned())).collect()
    });
    let is_written = |text: &str| text.chars().any(|letter| !letter.is_whitespace() && letter != '\u{1a}');
    let written: Vec<(usize, String)> = (1..).zip(lines).filter(|(_, text)| is_written(text)).collect();
    let is_numbered = counts_up(written.iter().filter_map(|(_, text)| Some(leading_number(text)?.0)));
    written.into_iter().map(|(line, text)| Entry::new(line, text, is_numbered)).collect()
}

/// Whether the lines start with 1, 2, 3… or 0, 1, 2…, for longer than answers would by chance.
fn counts_up(mut numbers: impl Iterator<Item = usize>) -> bool {
    let Some(first @ (0 | 1)) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |last, number| (number == last + 1).then_some(number));
    last.is_some_and(|last| last >= 8)
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A line without the number of its case, as in `1. Yes`, `[2] 0` or `Case 3 NO`. A bare number is
/// dropped only in a file that `is_numbered`, since a path starts with one too.
fn unnumbered(line: &str, is_numbered: bool) -> &str {
    let line = line.trim();
    let named = ["case #", "test #", "case", "test", "#"].iter().find_map(|word| line.strip_prefix(word));
    let Some((_, rest)) = leading_number(named.unwrap_or(line.trim_start_matches(['(', '[']))) else {
        return line;
    };
    // Neither `2.0` nor `[2][3]` starts with a label.
    let goes_on = matches!(rest.as_bytes(), [b'.', b'0'..=b'9', ..] | [b']', b'[', ..]);
    match rest.strip_prefix(['.', ')', ']', '、']).filter(|_| is_numbered || !goes_on) {
        Some("") => line,
        Some(answer) => answer,
        None if !rest.is_empty() && (is_numbered || named.is_some()) => rest,
        None => line,
    }
}

/// A list of paths, or the downloaded file with its paths replaced.
fn json_items(text: &str) -> Option<Vec<String>> {
    let read = |text| json::read(text, |reader| reader.value(Some)).ok();
    let data = if form_of(text) == Some(Form::Json) {
        // Line by line, the boards of a damaged file would pass for answers.
        let object = text.find('{').and_then(|start| text.get(start..=text.rfind('}')?));
        let Some(data) = object.and_then(read) else { return Some(Vec::new()) };
        data
    } else {
        read(text)?
    };
    json::list(json::field(&data, "cases").unwrap_or(&data), |item| match item {
        // A lone line such as [[0, 0], [0, 2]] is one path.
        Value::Array(point) if matches!(point[..], [Value::Number(_), _]) => None,
        Value::Object(_) => Some(json::field(item, "path").map_or("?".into(), Value::to_string)),
        path => Some(path.to_string()),
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    No,
    Yes,
    Filler,
    Number(i32),
    Unknown,
}

impl Entry {
    /// Reads `3 0 0 0 2 1 2`, and what stands in its place: `Case 4: (0,0) -> (0,2) -> (1,2)`, or `NO`.
    fn new(line: usize, text: String, is_numbered: bool) -> Self {
        let plain: String = text.chars().map(|letter| narrow(letter).to_ascii_lowercase()).collect();
        let plain = unnumbered(&plain, is_numbered);
        let (label, body) = plain.rsplit_once(':').unwrap_or(("", plain));
        let (label, mut body_words) = (words(label), words(body));
        // In `YES: 0` the colon follows no label.
        if label == [Word::Yes] || label == [Word::No] {
            body_words.extend(&label);
        }
        let is_doubtful = label.contains(&Word::Unknown) || body_words.contains(&Word::Unknown);
        let answer = if body.trim() == "[]" { Some(Answer::No) } else { answer(&body_words) };
        Self { line, text, answer, is_doubtful }
    }

    /// Whether it is an answer, and could be nothing else.
    pub fn is_sure(&self) -> bool {
        self.answer.is_some() && !self.is_doubtful
    }
}

fn answer(words: &[Word]) -> Option<Answer> {
    let numbers: Vec<i32> =
        words.iter().filter_map(|&word| if let Word::Number(n) = word { Some(n) } else { None }).collect();
    let says_yes = words.contains(&Word::Yes);
    let coordinates = match numbers[..] {
        _ if words.contains(&Word::No) => return Some(Answer::No),
        _ if words.contains(&Word::Unknown) => return None,
        // A number or two after a yes are its turns or its length.
        [] | [_] | [_, _] if says_yes => return Some(Answer::Yes),
        [0 | -1] => return Some(Answer::No),
        [1] => return Some(Answer::Yes),
        [] | [_, _] => return None,
        [count, ref rest @ ..] if rest.len() % 2 == 0 => (rest.len() as i32 == 2 * count).then_some(rest)?,
        _ => &numbers,
    };
    Some(Answer::Points(coordinates.chunks(2).map(|point| Cell::new(point[0], point[1])).collect()))
}

/// Runs of letters, and numbers. All else only divides.
fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let digits = rest.strip_prefix('-').unwrap_or(rest);
        let length = if digits.starts_with(|letter: char| letter.is_ascii_digit()) {
            let tail =
                digits.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '.');
            rest.len() - tail.len()
        } else {
            rest.len() - rest.trim_start_matches(char::is_alphabetic).len()
        };
        words.extend((length > 0).then(|| word(&rest[..length])));
        rest = &rest[length.max(first.len_utf8())..];
    }
    words
}

fn word(text: &str) -> Word {
    let has = |letters: &str| text.chars().any(|letter| letters.contains(letter));
    let is_chinese = text.chars().all(|letter| CHINESE.iter().any(|letters| letters.contains(letter)));
    // NumPy and MATLAB print 2 as 2.0.
    let whole = text.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
    match whole.map_or(text, |(whole, _)| whole).parse() {
        Ok(number @ -9999..=9999) => Word::Number(number),
        _ if NO.contains(&text) || (is_chinese && has(CHINESE[0])) => Word::No,
        _ if YES.contains(&text) || (is_chinese && has(CHINESE[1])) => Word::Yes,
        _ if FILLERS.contains(&text) || is_chinese => Word::Filler,
        _ => Word::Unknown,
    }
}

/// Undoes what Chinese input methods do to ASCII.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        '−' => '-',
        _ => letter,
    }
}
