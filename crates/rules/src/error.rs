//! The one error type. Each code has one sentence, so the page can translate an error by its code.

use std::fmt;

macro_rules! codes {
    ($($variant:ident $name:literal $sentence:literal,)*) => {
        /// Why input was refused.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ErrorCode { $(#[doc = $sentence] $variant,)* }

        pub const CODES: &[ErrorCode] = &[$(ErrorCode::$variant,)*];
        const WORDS: &[(&str, &str)] = &[$(($name, $sentence),)*];
    };
}

codes! {
    UnknownOption "unknown_option" "Unknown option \"{0}\". The options are: {1}.",
    BadOption "bad_option" "{0} cannot be {1}. Expected: {2}.",
    ConflictingOptions "conflicting_options" "{0} cannot be given together with {1}.",
    MissingOption "missing_option" "{0} needs {1} as well.",
    BadSize "bad_size" "{0} must be from 1 to 50, not {1}.",
    OddTiles "odd_tiles" "A deal needs an even number of tiles, at least 2, not {0}.",
    BadKinds "bad_kinds" "kinds must be from 1 to {0} on this board, not {1}.",
    RaggedBoard "ragged_board" "Row {0} has {1} cells, but row 0 has {2}.",
    BadTile "bad_tile" "The cell [{0}, {1}] holds {2}, but must be a whole number from {3} to {4}.",
    BadCoordinate "bad_coordinate" "{0} must be an integer, not {1}.",
    BadCell "bad_cell" "{0} must be the [row, col] of a tile, not {1}.",
    BadGame "bad_game" "Expected a game from new_game or load, not {0}.",
    IllegalMove "illegal_move" "[{0}, {1}] and [{2}, {3}] are not equal tiles joined by a path.",
    TooLong "too_long" "The text is longer than the limit of 1 MB.",
    NoBoard "no_board" "The text holds no board. Write one row a line, such as 1 2 0 1.",
    NotText "not_text" "This is not a text file in UTF-8, UTF-16 with a byte-order mark, or GBK. Save a spreadsheet as CSV.",
    UnreadableCell "unreadable_cell" "Line {0}, column {1}: \"{2}\" is not a cell. Write a whole number up to {3} or one letter, or a dot for empty.",
    RaggedLine "ragged_line" "Line {0}, column {1}: this row's length is {2}, but another's is {3}.",
    BoardTooLarge "board_too_large" "Line {0}, column {1}: a board has at most 50 rows and 50 columns.",
    AmbiguousEmpty "ambiguous_empty" "Line {0}, column {1}: both {2} and 0 appear, and either could mean empty. If 0 is a tile, set the option empty to {2}. If {2} is a wall, set the option stone to {2}.",
    MixedKinds "mixed_kinds" "Line {0}, column {1}: \"{2}\" mixes letters and numbers in one board. Use one or the other.",
    AmbiguousSize "ambiguous_size" "Line {0}, column {1}: this could be the board's size or its first row. Delete it, or put each row in [ ].",
    AmbiguousDigits "ambiguous_digits" "Line {0}, column {1}: {2} could be one cell or two. Put spaces between cells, or each row in [ ].",
    WrongSizeLine "wrong_size_line" "Line {0}, column {1}: the size is given as {2} x {3}, but the rows below make {4} x {5}.",
    UnclosedBracket "unclosed_bracket" "Line {0}, column {1}: this bracket is never closed.",
    OutsideBrackets "outside_brackets" "Line {0}, column {1}: this number is outside the brackets of any row.",
    EmptyRow "empty_row" "Line {0}, column {1}: this row has no cells.",
    SecondBoard "second_board" "Line {0}, column {1}: a second board starts here. Give one at a time.",
    NoPairs "no_pairs" "A list needs two pairs or more. Write one a line, such as apple - 苹果.",
    UnpairedLine "unpaired_line" "Line {0} has only one side of a pair.",
    AmbiguousSeparator "ambiguous_separator" "Either {0} or {1} could separate the sides of a pair. Put a tab between them.",
    LongSide "long_side" "Line {0} has a side of more than 200 characters.",
    LongList "long_list" "A list holds at most 1,000 pairs.",
    NotASave "not_a_save" "This is not a saved Lianliankan game.",
    NewerSave "newer_save" "This save is of version {0}, from a newer release. Update the game to open it.",
    CutSave "cut_save" "This save is cut short: its end is missing.",
    DamagedSave "damaged_save" "This save is damaged ({0}).",
    NoRandomness "no_randomness" "This platform has no random numbers. Give a seed.",
    NoCanvas "no_canvas" "The browser could not provide a canvas to draw on.",
    NoDeal "no_deal" "No deal that can be cleared was found for this shape, stones and ice. Use fewer stones or less ice, or place them elsewhere.",
    AmbiguousSpaces "ambiguous_spaces" "Line {0}, column {1}: spaces could divide the cells, or be empty cells. If they are cells, set the option empty to \" \". If not, put commas between the cells.",
    WrongCellCount "wrong_cell_count" "Line {0}, column {1}: the rows are declared {2} long, but {3} cells do not fill whole rows.",
    TooManyKinds "too_many_kinds" "Line {0}, column {1}: a board has at most 99 kinds, and this is one more.",
}

impl ErrorCode {
    /// The stable name that JavaScript sees as `error.code`.
    pub fn name(self) -> &'static str {
        if matches!(self, Self::LongSide | Self::LongList) { Self::TooLong } else { self }.sentence_name()
    }

    /// What the page translates it by. Several sentences may share one [`name`](Self::name).
    #[doc(hidden)]
    pub fn sentence_name(self) -> &'static str {
        WORDS[self as usize].0
    }

    #[doc(hidden)]
    pub fn with(self, values: &[&dyn fmt::Display]) -> Error {
        Error { code: self, values: values.iter().map(ToString::to_string).collect() }
    }
}

/// Refused input: a stable [`code`](Error::code), and a message that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    /// What fills the sentence's `{0}`, `{1}`...: names and numbers, never English prose.
    #[doc(hidden)]
    pub values: Vec<String>,
}

impl Error {
    /// What kind of fault this is.
    pub fn code(&self) -> ErrorCode {
        self.code
    }
}

impl From<ErrorCode> for Error {
    fn from(code: ErrorCode) -> Self {
        code.with(&[])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = WORDS[self.code as usize].1.chars();
        while let Some(letter) = letters.next() {
            if letter == '{' {
                let slot = letters.next().and_then(|digit| digit.to_digit(10));
                letters.next();
                let value = slot.and_then(|slot| self.values.get(slot as usize));
                f.write_str(value.map_or("?", String::as_str))?;
            } else {
                fmt::Write::write_char(f, letter)?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// The page translates it by `_sentence` and `_values`.
#[cfg(feature = "js")]
impl From<Error> for js_sys::wasm_bindgen::JsValue {
    fn from(error: Error) -> Self {
        use js_sys::{Array, Reflect};
        let thrown = js_sys::Error::new(&error.to_string());
        let values: Array = error.values.iter().map(Self::from).collect();
        // Setting a property on a new Error cannot fail.
        _ = Reflect::set(&thrown, &"code".into(), &error.code.name().into());
        _ = Reflect::set(&thrown, &"_sentence".into(), &error.code.sentence_name().into());
        _ = Reflect::set(&thrown, &"_values".into(), &values);
        thrown.into()
    }
}

/// The most bytes of text that any reader accepts.
pub const MAX_TEXT: usize = 1_000_000;
