//! What is written in a field, before it has a meaning.

use rules::hash::fnv1a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Blank,
    Dot,
    /// How a program writes a cell that holds nothing: `null`, `None` or `undefined`.
    Null,
    Number(i32),
    /// From 1 for `A`, in either case.
    Letter(u8),
    /// Any other single ASCII character.
    Sign(u8),
    /// Anything else that can stand for a kind, by its hash.
    Word(u64),
    /// What is never meant as a kind, such as a fraction or a spreadsheet's `#N/A`.
    Slip(u64),
}

impl Symbol {
    /// `plain` is the field in ASCII, and `written` is the same as the user wrote it.
    pub fn new(plain: &[u8], written: &[char]) -> Self {
        let number = match plain {
            [] => return Self::Blank,
            [b'.'] => return Self::Dot,
            [letter] if letter.is_ascii_alphabetic() => {
                return Self::Letter(letter.to_ascii_uppercase() - b'A' + 1);
            }
            [sign] if sign.is_ascii_punctuation() => return Self::Sign(*sign),
            [b'-', digits @ ..] => whole_number(digits).map(|number| -number),
            [b'+', digits @ ..] | digits => whole_number(digits),
        };
        match number {
            Some(number) => Self::Number(number),
            None if is_any_of(plain, &["null", "none", "undefined"]) => Self::Null,
            None if is_slip(plain) => Self::Slip(hash(plain, written)),
            None => Self::Word(hash(plain, written)),
        }
    }

    /// Whether it could be nothing but a cell: a number, a letter or a gap.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Blank | Self::Dot | Self::Null | Self::Number(_) | Self::Letter(_))
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// Its value, if it could be a number of rows or columns.
    pub fn side(self) -> Option<usize> {
        self.number().filter(|number| (1..10_000).contains(number)).map(|number| number as usize)
    }
}

/// Reads `12`, and also `12.0` and `1.20e+01`, as pandas and NumPy save it.
fn whole_number(text: &[u8]) -> Option<i32> {
    let (digits, mut shift) = match text {
        [digits @ .., b'e' | b'E', b'+', b'0', exponent @ b'0'..=b'9'] => (digits, exponent - b'0'),
        _ => (text, 0),
    };
    digits.first().filter(|first| first.is_ascii_digit())?;
    let (mut number, mut in_fraction) = (0i32, false);
    for &digit in digits {
        match digit {
            b'.' if !in_fraction => in_fraction = true,
            b'0'..=b'9' if !in_fraction || shift > 0 => {
                number = number.checked_mul(10)?.checked_add((digit - b'0').into())?;
                shift -= u8::from(in_fraction);
            }
            b'0' => {}
            _ => return None,
        }
    }
    (shift == 0).then_some(number)
}

fn is_any_of(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()))
}

fn is_slip(text: &[u8]) -> bool {
    let has = |bytes: &[u8]| text.iter().any(|byte| bytes.contains(byte));
    let is_fraction = matches!(text, [b'0'..=b'9' | b'-' | b'+' | b'.', ..]) && has(b"./% ");
    let is_spreadsheet_error = matches!(text, [b'#', b'A'..=b'Z', _, .., b'A' | b'!' | b'?']);
    let is_missing_value = is_any_of(text, &["nan", "n/a"]);
    // Control characters and brackets mean that the text was cut in the wrong places.
    let is_miscut = has(b"()[]{},;") || text.iter().any(u8::is_ascii_control);
    // `***` adorns a title, and `--` stands for nothing.
    let is_filler = text.iter().all(|&byte| byte == text[0] && byte.is_ascii_punctuation());
    is_filler || is_fraction || is_spreadsheet_error || is_missing_value || is_miscut
}

fn hash(plain: &[u8], written: &[char]) -> u64 {
    let mut bytes = Vec::new();
    for (&byte, &letter) in plain.iter().zip(written) {
        match letter {
            _ if byte.is_ascii() => bytes.push(byte.to_ascii_lowercase()),
            // An emoji is the same with and without its variation selector.
            '\u{fe0e}' | '\u{fe0f}' => {}
            _ => bytes.extend(u32::from(letter).to_le_bytes()),
        }
    }
    fnv1a(&bytes)
}

/// How often each thing occurs, in the order of their first occurrence.
pub struct Tally<T>(pub Vec<(T, usize)>);

impl<T: PartialEq> Tally<T> {
    /// More than any board has symbols. The limit keeps a long text from taking quadratic time.
    const MOST: usize = 256;

    pub fn new(things: impl Iterator<Item = T>) -> Self {
        let mut counts: Vec<(T, usize)> = Vec::new();
        for thing in things {
            if let Some((_, count)) = counts.iter_mut().find(|(known, _)| *known == thing) {
                *count += 1;
            } else if counts.len() < Self::MOST {
                counts.push((thing, 1));
            }
        }
        Self(counts)
    }

    pub fn count(&self, thing: T) -> usize {
        self.0.iter().find(|(known, _)| *known == thing).map_or(0, |&(_, count)| count)
    }
}
