//! Which symbols are tiles, which are empty, and which are stones.

use super::source::{Hashes, Source};
use super::symbol::Symbol;
use super::write::STONE_NOTE;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Tile,
    Empty,
    Stone,
}

/// What the user has said about a text. The default has said nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Notation {
    /// `0` is a tile, and every number goes up by one.
    pub minus_one_is_empty: bool,
    /// Takes the place of `0`, `-1`, `_` and `-`.
    pub empty: Option<String>,
    /// Takes the place of `*` and `#`.
    pub stone: Option<String>,
    /// Roles for single symbols, which leave the others as they are.
    pub legend: Vec<(String, Role)>,
    /// A line that is as wide as the board is a row, whatever it holds.
    pub keeps_doubtful_lines: bool,
    /// Gives every symbol its default role, and refuses none. A legend starts from such a reading.
    pub accepts_any_symbol: bool,
}

impl Notation {
    /// From the options `empty` and `stone`. As `empty`, `0` is the default and `-1` makes `0` a tile.
    pub fn with_options(empty: Option<String>, stone: Option<String>) -> Self {
        let minus_one_is_empty = empty.as_deref() == Some("-1");
        let empty = empty.filter(|symbol| symbol != "0" && symbol != "-1");
        Self { minus_one_is_empty, empty, stone, ..Self::default() }
    }
}

/// A [`Notation`] with its symbols parsed.
pub struct Roles<'a> {
    pub notation: &'a Notation,
    named: Vec<(Symbol, Role)>,
    pub spaces_are_cells: bool,
}

impl<'a> Roles<'a> {
    pub fn new(notation: &'a Notation, text: &str) -> Self {
        let mut roles = Self { notation, named: Vec::new(), spaces_are_cells: false };
        let legend = notation.legend.iter().map(|(text, role)| (text, *role));
        let options = [(&notation.empty, Role::Empty), (&notation.stone, Role::Stone)];
        for (text, role) in
            legend.chain(options.iter().filter_map(|(text, role)| Some((text.as_ref()?, *role))))
        {
            let source = Source::new(text, Hashes::MayBeCells);
            let symbol = source.symbol(source.trim(source.all()));
            roles.spaces_are_cells |= symbol == Symbol::Blank && !text.is_empty();
            roles.named.push((symbol, role));
        }
        // What the user says comes first, and then what an exported array says of itself.
        if text.contains(STONE_NOTE) && !notation.minus_one_is_empty {
            roles.named.push((Symbol::Number(-1), Role::Stone));
        }
        roles
    }

    /// The role that the user gave to a symbol.
    pub fn named(&self, symbol: Symbol) -> Option<Role> {
        self.named.iter().find(|(known, _)| *known == symbol).map(|&(_, role)| role)
    }

    pub fn of(&self, symbol: Symbol) -> Role {
        let Notation { empty, stone, minus_one_is_empty, .. } = self.notation;
        self.named(symbol).unwrap_or(match symbol {
            Symbol::Blank | Symbol::Dot | Symbol::Null => Role::Empty,
            Symbol::Number(-1) | Symbol::Sign(b'_' | b'-') if empty.is_none() => Role::Empty,
            Symbol::Number(0) if empty.is_none() && !minus_one_is_empty => Role::Empty,
            Symbol::Sign(b'*' | b'#') if stone.is_none() => Role::Stone,
            _ => Role::Tile,
        })
    }

    /// Whoever names a symbol has looked at the text, so a symbol that occurs once is no longer suspect.
    pub fn trusts_single_symbols(&self) -> bool {
        self.notation.empty.is_some() || self.notation.stone.is_some()
    }
}
