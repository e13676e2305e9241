//! Whatever is pasted or opened in the lab: a board, a judge's input, or something to point elsewhere.

use super::judge_input::JudgeInput;
use super::scanner::FileError;
use super::suite::file::NAME;
use crate::board::text::{self, Meaning, Notation, Reading};
use crate::error::{Error, ErrorCode};

pub enum Import {
    Board(Reading),
    /// Refused for a symbol. The legend has every symbol, so that the user can say what each is.
    Doubtful(Error, Vec<Meaning>),
    Refused(Error),
    JudgeInput(Result<JudgeInput, FileError>),
    Cases,
    WordList,
}

pub fn import(text: &str, notation: &Notation) -> Import {
    if text.lines().take(3).any(|line| line.contains(NAME)) {
        return Import::Cases;
    }
    if let Some(input) = JudgeInput::read(text) {
        return Import::JudgeInput(input);
    }
    let error = match text::read(text, notation) {
        Ok(reading) => return Import::Board(reading),
        Err(error) => error,
    };
    if error.code() != ErrorCode::TooLong && is_word_list(text) {
        return Import::WordList;
    }
    match text::read(text, &Notation { accepts_any_symbol: true, ..notation.clone() }) {
        Ok(reading) => Import::Doubtful(error, reading.legend),
        Err(_) => Import::Refused(error),
    }
}

/// Most lines hold a few words or phrases, and unlike tiles these seldom repeat.
fn is_word_list(text: &str) -> bool {
    let is_word = |piece: &&str| {
        let letters = piece.chars().filter(|letter| letter.is_alphabetic());
        letters.map(char::len_utf8).sum::<usize>() > 2
    };
    let pieces = |line| str::split(line, |letter: char| !letter.is_alphanumeric()).filter(is_word);
    let lines: Vec<&str> =
        text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).take(200).collect();
    let pairs = lines.iter().filter(|&&line| (2..=12).contains(&pieces(line).count())).count();
    let mut words: Vec<&str> = lines.iter().flat_map(|&line| pieces(line).take(12)).collect();
    let all = words.len();
    words.sort_unstable();
    words.dedup();
    pairs >= 2 && pairs * 3 >= lines.len() * 2 && words.len() * 3 > all * 2
}
