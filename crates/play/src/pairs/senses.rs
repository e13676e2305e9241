//! What a side can be taken for: `adj. big, large` is also `big`, and also `large`.
//!
//! Dividing too much only keeps two rows apart, whereas dividing too little refuses a right answer.

use super::Side;
use rules::hash::fnv1a;
use serde::{Deserialize, Serialize};

/// How sides are divided. The rounds depend on it, so an attempt keeps the way that it began with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Senses {
    /// As release 2.0 did, whose stored attempts name no way.
    #[default]
    Basic,
    /// All that `Basic` finds, and more. So a list in which nothing more is shared has the same rounds.
    Full,
}

const DIVIDERS: [char; 4] = [';', '；', '，', '、'];
const MOST_BASIC_SENSES: usize = 8;

const PARTS_OF_SPEECH: &str = "n v a ad adj adv vt vi prep conj pron num art int interj aux det abbr pl phr \
    noun verb adjective adverb 名 动 動 形 副";
const OPERATORS: &str = "=≈≠<>≤≥±×÷^√∫∑";
/// Those of one letter need no listing.
const UNIT_SYMBOLS: &str = "km cm mm nm dm kg mg µg μg mol mmol ml dl kj kcal kw kwh hz pa rad rev min hr sec lb ft mi mb kb \
    dx dy dt км см кг моль мин";
/// These are ordinary words too, so it takes two of them to make a unit.
const UNIT_NAMES: &str = "metre meter kilometre kilometer mile foot feet second minute hour gram kilogram \
    litre liter mole joule newton 米 千米 公里 厘米 秒 分 分钟 时 小时 克 千克 升 摩尔 焦 牛 平方米 立方米 立方厘米";

impl Senses {
    /// Hashes of a side's looks, of its whole text, and of each meaning in that.
    pub fn of(self, side: &Side) -> Vec<u64> {
        let text = side.text.as_str();
        let basic = text.split(DIVIDERS).take(MOST_BASIC_SENSES).chain([text]);
        let mut senses = Vec::from_iter(basic.map(|part| part.trim().to_ascii_lowercase()));
        if self == Self::Full {
            let parts = divide(text).into_iter().chain([text]);
            senses.extend(parts.map(|part| part.trim().trim_end_matches(['.', '。']).to_lowercase()));
        }
        let is_sense = |sense: &&String| !sense.is_empty();
        let hashes = senses.iter().filter(is_sense).map(|sense| fnv1a(sense.as_bytes()));
        hashes.chain(side.looks.iter().copied()).collect()
    }
}

fn divide(text: &str) -> Vec<&str> {
    let is_formula = text.contains(|letter| OPERATORS.contains(letter));
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_u32);
    for (at, letter) in text.char_indices() {
        if at < start {
            continue;
        }
        let (before, after) = (&text[..at], &text[at + letter.len_utf8()..]);
        let divides = match letter {
            '\n' | ';' | '；' => true,
            _ if depth > 0 => false,
            '，' | '、' | ',' | '،' => !is_inside_figures(before, after, is_formula),
            '/' | '／' => !is_formula && !is_quotient(last_word(before), first_word(after)),
            _ => false,
        };
        let begins_word = !before.ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '.');
        let label = || label_length(&text[at..]).filter(|_| depth == 0 && (begins_word || at == start));
        if let Some(length) = divides.then_some(letter.len_utf8()).or_else(label) {
            parts.push(&text[start..at]);
            start = at + length;
        } else if "([{（【".contains(letter) {
            depth += 1;
        } else if ")]}）】".contains(letter) {
            depth = depth.saturating_sub(1);
        }
    }
    parts.push(&text[start..]);
    // What joins two labels, as in `vt. & vi.`, is no sense.
    parts.retain(|part| !matches!(part.trim(), "&" | "/"));
    parts
}

/// The length of the `adj.`, `(n)`, `2.` or `②` with which a text begins.
fn label_length(text: &str) -> Option<usize> {
    if let Some(rest) = text.strip_prefix(|letter| ('①'..='⑳').contains(&letter)) {
        return Some(text.len() - rest.len());
    }
    let bracketed = text.strip_prefix(['(', '[', '（', '【']);
    let inner = bracketed.unwrap_or(text);
    let (word, after) = inner.split_at(inner.find(|letter: char| !letter.is_alphanumeric())?);
    let rest = match bracketed {
        Some(_) => after.trim_start_matches('.').strip_prefix([')', ']', '）', '】'])?,
        // Not `a.m.` or `2.5`, nor the last word of a sentence.
        None => after.strip_prefix(['.', '．']).filter(|rest| {
            !rest.is_empty()
                && (word.len() > 1 || !rest.starts_with(|next: char| next.is_ascii_alphanumeric()))
        })?,
    };
    let is_number = word.len() == 1 && word.starts_with(|letter: char| letter.is_ascii_digit());
    // A capital alone is an initial.
    let is_part_of_speech =
        is_in(PARTS_OF_SPEECH, &if word.len() > 1 { word.to_lowercase() } else { word.into() });
    (is_number || is_part_of_speech).then_some(text.len() - rest.len())
}

/// Whether a comma is that of `1,000`, `x, y` or `x = 1, y = 2`.
fn is_inside_figures(before: &str, after: &str, is_formula: bool) -> bool {
    let words = [last_word(before), first_word(after)];
    if is_formula { words.into_iter().any(is_symbol) } else { words.into_iter().all(is_symbol) }
}

/// Whether a slash between these words is that of `1/2`, `km/h` or `F/m`, and not that of `he/she`.
fn is_quotient(above: &str, below: &str) -> bool {
    let is_unit_name = |word: &str| is_in(UNIT_NAMES, word.strip_suffix('s').unwrap_or(word));
    let is_little_word = matches!(above, "a" | "I" | "я");
    (is_symbol(above) && !is_little_word)
        || (is_symbol(below) && below != "I")
        || (is_unit_name(above) && is_unit_name(below))
}

/// A number, a variable, a product such as `nRT`, or a unit's symbol.
fn is_symbol(word: &str) -> bool {
    let is_cased = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    word.contains(char::is_numeric)
        || (word.chars().count() == 1 && word.starts_with(is_cased))
        || (word.starts_with(char::is_lowercase) && word.contains(char::is_uppercase))
        || is_in(UNIT_SYMBOLS, &word.to_lowercase())
}

fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn is_between_words(letter: char) -> bool {
    !letter.is_alphanumeric() && !"'’".contains(letter)
}

fn last_word(text: &str) -> &str {
    text.trim_end_matches([' ', ')']).rsplit(is_between_words).next().unwrap_or_default()
}

fn first_word(text: &str) -> &str {
    text.trim_start_matches([' ', '(', '-', '−']).split(is_between_words).next().unwrap_or_default()
}
