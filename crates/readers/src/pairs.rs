//! A list of pairs that has been read and checked.

use rules::error::{Error, ErrorCode};

pub const MAX_PAIRS: usize = 1000;
/// The most characters on one side.
pub const MAX_SIDE_LENGTH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// What it says, or the name of its picture or recording.
    pub text: String,
    /// A hash of each other thing by which a pupil knows it, such as its picture. The things stay with the page.
    pub looks: Vec<u64>,
}

impl Side {
    pub fn text(text: &str) -> Self {
        Self { text: text.trim().into(), looks: Vec::new() }
    }
}

/// A front and a back.
pub type Pair = [Side; 2];

/// Pairs within the limits, each with both its sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List(Vec<Pair>);

impl List {
    /// Each pair comes with the line to name if it is at fault.
    pub fn new(lines: Vec<(usize, Pair)>) -> Result<Self, Error> {
        let mut pairs = Vec::new();
        for (line, pair) in lines {
            if pair.iter().any(|side| side.text.is_empty() && side.looks.is_empty()) {
                return Err(ErrorCode::UnpairedLine.with(&[&line]));
            }
            if pair.iter().any(|side| side.text.chars().nth(MAX_SIDE_LENGTH).is_some()) {
                return Err(ErrorCode::LongSide.with(&[&line]));
            }
            pairs.push(pair);
        }
        match pairs.len() {
            0 | 1 => Err(ErrorCode::NoPairs.into()),
            2..=MAX_PAIRS => Ok(Self(pairs)),
            _ => Err(ErrorCode::LongList.into()),
        }
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.0
    }
}

/// How many pairs a board should hold for these sides to be legible on a phone. The longest tenth may be small.
pub fn suggested_per_round(sides: &[String]) -> usize {
    // A Chinese character is as wide as two letters.
    let width =
        |side: &String| side.chars().map(|letter| if letter >= '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
    let holds = |most| 10 * sides.iter().filter(|side| width(side) > most).count() <= sides.len();
    [(30, 8), (50, 6), (90, 4)].into_iter().find(|&(most, _)| holds(most)).map_or(3, |(_, pairs)| pairs)
}
