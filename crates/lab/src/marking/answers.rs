//! Reading what a student's program printed, in the ways that people print it.

use crate::scanner::Scanner;
use rules::board::Cell;
use serde_json::Value;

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
    let written = (1..).zip(lines).filter(|(_, text)| is_written(text));
    written.map(|(line, text)| Entry::new(line, text)).collect()
}

/// A list of paths, or the downloaded file with its paths replaced.
fn json_items(text: &str) -> Option<Vec<String>> {
    let data: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    let list = data.get("cases").unwrap_or(&data).as_array()?;
    // A lone line such as [[0, 0], [0, 2]] is one path.
    if list.iter().any(|item| matches!(item.as_array().map(Vec::as_slice), Some([Value::Number(_), _]))) {
        return None;
    }
    let text = |item: &Value| match if item.is_object() { item.get("path") } else { Some(item) } {
        None => "?".into(),
        Some(path) => path.to_string(),
    };
    Some(list.iter().map(text).collect())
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
    pub fn new(line: usize, text: String) -> Self {
        let plain: String = text.chars().map(narrow).collect::<String>().to_lowercase();
        let (label, body) = plain.rsplit_once(':').unwrap_or(("", &plain));
        let (label, mut body_words) = (words(label), words(body));
        // In `YES: 0` the colon follows no label.
        if label == [Word::Yes] || label == [Word::No] {
            body_words.extend(&label);
        }
        let is_doubtful = label.contains(&Word::Unknown) || body_words.contains(&Word::Unknown);
        let answer = if body.trim() == "[]" { Some(Answer::No) } else { answer(&body_words) };
        Self { line, text, answer, is_doubtful }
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
    match text.parse() {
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
