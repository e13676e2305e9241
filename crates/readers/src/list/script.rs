//! Lines with nothing but a change of script between their sides: `ice cream 冰淇淋`.

use super::{cut, is_among};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Script {
    /// With Greek, whose letters occur in phonetics and formulas.
    Latin,
    /// Cyrillic, Arabic, Thai and the like.
    OtherAlphabet,
    /// Chinese, Japanese, Korean and emoji.
    Wide,
}

/// There is none for digits, punctuation and symbols.
fn script(letter: char) -> Option<Script> {
    match letter {
        'A'..='Z' | 'a'..='z' | 'À'..='Ͽ' | 'Ḁ'..='῿' => Some(Script::Latin),
        'Ѐ'..='᳿' => Some(Script::OtherAlphabet),
        '\u{3040}'..='\u{faff}' | '\u{1f000}'.. => Some(Script::Wide),
        _ => None,
    }
}

/// Where the second script begins. A word such as `T恤` belongs to the wider of its scripts, unless it is
/// two sides with no space between them, such as `apple苹果`.
pub fn change(line: &str) -> Option<usize> {
    let (mut first, mut at) = (None, 0);
    for word in line.split(' ') {
        let mut own = None;
        let mut is_after_word = false;
        for (offset, letter) in word.char_indices() {
            if is_after_word
                && first != Some(Script::Wide)
                && (script(letter) == Some(Script::Wide) || letter == '（')
            {
                return Some(at + offset);
            }
            own = own.max(script(letter));
            is_after_word = own < Some(Script::Wide) && (is_after_word || letter.is_ascii_lowercase());
        }
        if own.is_some() && first.is_some() && own != first {
            return Some(at);
        }
        first = first.or(own);
        at += word.len() + 1;
    }
    None
}

/// Such as `/ˈæpl/` or `[ˈæpl]`.
pub fn is_phonetic(text: &str) -> bool {
    let text = text.trim_start_matches(['英', '美', ' ']);
    text.starts_with(['/', '[', '［']) && text.ends_with(['/', ']', '］'])
}

/// Such as `n.` or `adj.`.
pub fn is_part_of_speech(text: &str) -> bool {
    let first = text.split(['.', '/', '&']).next().unwrap_or("");
    is_among(first, "n,v,vt,vi,adj,adv,prep,pron,conj,num,art,int,interj,phr,noun,verb,adjective,adverb")
}

/// Parts `apple /ˈæpl/ n.` into its word and what a dictionary adds to it.
pub fn without_notes(entry: &str) -> (&str, &str) {
    let mut end = entry.len();
    for at in (1..entry.len()).rev() {
        if entry.as_bytes()[at] == b'[' || b" ]".contains(&entry.as_bytes()[at - 1]) {
            let note = entry[at..end].trim();
            if is_phonetic(note)
                || (note.ends_with(".") && cut(note, " ").is_none() && is_part_of_speech(note))
            {
                end = at;
            }
        }
    }
    entry.split_at(end)
}
