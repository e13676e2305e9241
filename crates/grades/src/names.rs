//! Which names may be one pupil's. Two pupils can have such names too, so the teacher decides.

/// What is left of a name without its case, accents, spaces and punctuation.
#[derive(Debug)]
pub struct Spelling {
    letters: String,
    /// The same with its words in order, since the family name may come first or last.
    sorted: String,
    /// A seat's or a student's.
    number: Option<String>,
}

impl Spelling {
    /// Of a name in Unicode's form NFKD, which has no wide letters and parts accents from theirs.
    pub fn of(name: &str) -> Self {
        let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
        let name: String = name.to_lowercase().chars().filter(|letter| !is_accent(letter)).collect();
        let is_gap = |letter: char| {
            letter.is_whitespace()
                || (letter.is_ascii() && !letter.is_ascii_alphabetic())
                || "·・•’、。号號".contains(letter)
        };
        let mut words = Vec::from_iter(name.split(is_gap));
        let letters = words.concat();
        words.sort_unstable();
        let digits: String = name.chars().filter(char::is_ascii_digit).collect();
        let number = (!digits.is_empty()).then(|| digits.trim_start_matches('0').into());
        Self { letters, sorted: words.concat(), number }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        if self.letters.is_empty() || other.letters.is_empty() {
            return self.number.is_some() && self.number == other.number;
        }
        (self.letters == other.letters || self.sorted == other.sorted)
            && (self.number == other.number || self.number.is_none() || other.number.is_none())
    }
}
