//! Which names may be one pupil's. Two pupils can have such names too, so the teacher decides.

/// What is left of a name without its case, accents, spaces and punctuation.
#[derive(Debug)]
pub struct Spelling {
    letters: String,
    /// The same with its words in order, since the family name may come first or last.
    sorted: String,
    /// Such as a form's, a seat's or a student's.
    numbers: Vec<String>,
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
        let runs = name.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
        let numbers = runs.map(|run| run.trim_start_matches('0').into()).collect();
        Self { letters, sorted: words.concat(), numbers }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        if self.letters.is_empty() || other.letters.is_empty() {
            return !self.numbers.is_empty() && self.numbers == other.numbers;
        }
        (self.letters == other.letters || self.sorted == other.sorted)
            && (self.numbers == other.numbers || self.numbers.is_empty() || other.numbers.is_empty())
    }
}
