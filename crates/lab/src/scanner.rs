//! Reading a file number by number, as `scanf` does, with errors that name the line.

use serde::Serialize;
use std::fmt;
use std::ops::RangeInclusive;

/// Why a file of cases was refused. The page has a sentence for each `code`, in each language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum FileError {
    NotCases,
    NewerCases {
        version: u64,
    },
    TooLarge {
        megabytes: usize,
    },
    TooMany {
        boards: usize,
        queries: usize,
    },
    KindsOverLimit {
        line: usize,
    },
    EndsEarly {
        line: usize,
    },
    BadJson {
        line: usize,
    },
    BadNumber {
        line: usize,
        found: String,
        least: i64,
        most: i64,
    },
    Unexpected {
        line: usize,
        found: String,
    },
    /// The case, counted from 1, is not a board with two of its tiles.
    BadCase {
        case: usize,
    },
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotCases => write!(f, "This is not a file of cases: those start with lianliankan-cases."),
            Self::NewerCases { version } => {
                write!(f, "These cases are of version {version}, from a newer release.")
            }
            Self::TooLarge { megabytes } => write!(f, "The file is larger than the limit of {megabytes} MB."),
            Self::TooMany { boards, queries } => {
                write!(f, "A judge's input may hold at most {boards} boards and {queries} queries, in 1 MB.")
            }
            Self::KindsOverLimit { line } => write!(f, "Line {line}: a board has at most 99 kinds."),
            Self::BadJson { line } => write!(f, "Line {line}: this is not the JSON of a suite."),
            Self::EndsEarly { line } => write!(f, "Line {line}: the file ends in the middle of a case."),
            Self::BadNumber { line, found, least, most } => {
                write!(
                    f,
                    "Line {line}: expected a whole number from {least} to {most}, but found \"{found}\"."
                )
            }
            Self::Unexpected { line, found } => write!(f, "Line {line}: \"{found}\" does not belong here."),
            Self::BadCase { case } => write!(f, "Case {case} is not a board with two of its tiles."),
        }
    }
}

impl std::error::Error for FileError {}

#[derive(Clone)]
pub struct Scanner<'a> {
    rest: &'a str,
    /// Of the next character, from 1.
    pub line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.trim_start_matches('\u{feff}'), line: 1 }
    }

    /// The rest of this line, without its end.
    pub fn rest_of_line(&mut self) -> &'a str {
        let (line, later) = self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
        if let Some(rest) = ["\r\r\n", "\r\n", "\r", "\n"].iter().find_map(|end| later.strip_prefix(end)) {
            self.line += 1;
            self.rest = rest;
        } else {
            self.rest = later;
        }
        line
    }

    pub fn has_ended(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().word()
    }

    pub fn word(&mut self) -> Option<&'a str> {
        // DOS ends a text with Ctrl-Z.
        let is_space = |letter: char| letter.is_whitespace() || letter == '\u{1a}';
        loop {
            self.rest = self.rest.trim_start_matches(|letter| is_space(letter) && !"\r\n".contains(letter));
            if !self.rest.starts_with(['\r', '\n']) {
                break;
            }
            self.rest_of_line();
        }
        let (word, rest) = self.rest.split_at(self.rest.find(is_space).unwrap_or(self.rest.len()));
        self.rest = rest;
        Some(word).filter(|word| !word.is_empty())
    }

    pub fn number(&mut self, range: RangeInclusive<i64>) -> Result<i64, FileError> {
        let line = self.line;
        let word = self.word().ok_or(FileError::EndsEarly { line })?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| FileError::BadNumber {
            line: self.line,
            found: quote(word),
            least: *range.start(),
            most: *range.end(),
        })
    }

    pub fn unexpected(&self, found: &str) -> FileError {
        FileError::Unexpected { line: self.line, found: quote(found) }
    }

    pub fn expect_end(&mut self) -> Result<(), FileError> {
        self.word().map_or(Ok(()), |word| Err(self.unexpected(word)))
    }
}

fn quote(text: &str) -> String {
    text.chars().take(20).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
