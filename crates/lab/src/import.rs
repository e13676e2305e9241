//! Whatever is pasted or opened in the lab: a board, a judge's input, or something to point elsewhere.

use super::judge_input::JudgeInput;
use super::scanner::FileError;
use super::suite::file::form_of;
use readers::board::{self as text, Meaning, Notation, Reading};
use rules::error::{Error, ErrorCode};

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
    if form_of(text).is_some() {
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
    const MOST_PIECES: usize = 12;
    let pieces =
        |line| str::split(line, |letter: char| !letter.is_alphanumeric()).filter(|piece| !piece.is_empty());
    // Three letters, or one Chinese character.
    let is_word = |piece: &str| {
        piece.chars().filter(|letter| letter.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 2
    };
    let is_pair = |line| (2..=MOST_PIECES).contains(&pieces(line).count()) && pieces(line).any(is_word);

    let lines: Vec<&str> =
        text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).take(200).collect();
    let pairs = lines.iter().filter(|&&line| is_pair(line)).count();
    let all: Vec<&str> = lines.iter().flat_map(|&line| pieces(line).take(MOST_PIECES)).collect();
    let distinct = (0..all.len()).filter(|&at| !all[..at].contains(&all[at])).count();
    pairs >= 2 && pairs * 3 >= lines.len() * 2 && distinct * 5 > all.len() * 3
}
