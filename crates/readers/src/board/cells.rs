//! From fields to tiles, empty cells and stones.

use super::Notice;
use super::notation::{Role, Roles};
use super::source::{Source, Span};
use super::split::Row;
use super::symbol::{Symbol, Tally};
use rules::board::{Board, Cell, EMPTY, MAX_KIND, MAX_SIDE};
use rules::error::{Error, ErrorCode};
use serde::Serialize;

/// One line of a legend: a symbol as it was first written, and what it was read as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Meaning {
    pub text: String,
    pub role: Role,
    /// `0` unless it is a tile.
    pub kind: u8,
    pub count: usize,
}

pub fn board(
    source: &Source,
    rows: &[Row],
    roles: &Roles,
    notices: &mut Vec<Notice>,
) -> Result<(Board, Vec<Meaning>), Error> {
    let cols = match rows {
        [] => return Err(ErrorCode::NoBoard.into()),
        // Where two rows agree against the first, the first is the one to mend.
        [_, second, third, ..] if second.len() == third.len() => second.len(),
        [first, ..] => first.len(),
    };
    let mut board = Board::filled(rows.len().min(MAX_SIDE), cols.min(MAX_SIDE), EMPTY)?;
    let mut legend = Legend::new(source, rows, roles);
    for (index, row) in rows.iter().enumerate() {
        for (col, &field) in row.fields.iter().enumerate() {
            let &Meaning { role, kind, .. } = legend.meaning(field)?;
            let cell = Cell::new(index as i32, col as i32);
            match role {
                _ if index.max(col) >= MAX_SIDE => {
                    return Err(source.error(ErrorCode::BoardTooLarge, field.start, &[]));
                }
                _ if col >= cols => {}
                Role::Stone => board.set_stone(cell),
                _ => board.set(cell, kind),
            }
        }
        if row.len() != cols {
            let at = row.fields.get(cols).map_or(row.fields[row.len() - 1].end, |extra| extra.start);
            return Err(source.error(ErrorCode::RaggedLine, at, &[&row.len(), &cols]));
        }
    }
    if legend.zero_may_be_tile() {
        let mut fields = rows.iter().flat_map(|row| &row.fields);
        let zero = fields.find(|&&field| source.symbol(field) == Symbol::Number(0));
        notices.extend(zero.map(|field| Notice::PossibleTile { line: source.line(field.start) }));
    }
    Ok((board, legend.meanings))
}

/// Gives each symbol its meaning when it is first met.
///
/// A board is written in numbers or in letters, and those keep their own values as kinds. Every other
/// symbol takes the lowest kind that is free.
struct Legend<'a> {
    source: &'a Source,
    roles: &'a Roles<'a>,
    tally: Tally<Symbol>,
    is_in_letters: bool,
    symbols: Vec<Symbol>,
    meanings: Vec<Meaning>,
}

impl<'a> Legend<'a> {
    fn new(source: &'a Source, rows: &[Row], roles: &'a Roles) -> Self {
        let rows = rows.iter().take(MAX_SIDE + 1);
        let tally = Tally::new(rows.flat_map(|row| row.symbols(source).take(MAX_SIDE + 1)));
        let (mut letters_lead, mut first_is_letter) = (0, None);
        for &(symbol, count) in &tally.0 {
            if symbol.is_plain() && roles.of(symbol) == Role::Tile {
                letters_lead += if symbol.is_letter() { count as isize } else { -(count as isize) };
                first_is_letter.get_or_insert(symbol.is_letter());
            }
        }
        let is_in_letters = letters_lead > 0 || (letters_lead == 0 && first_is_letter == Some(true));
        Self { source, roles, tally, is_in_letters, symbols: Vec::new(), meanings: Vec::new() }
    }

    fn meaning(&mut self, field: Span) -> Result<&Meaning, Error> {
        let symbol = self.source.symbol(field);
        if let Some(known) = self.symbols.iter().position(|&known| known == symbol) {
            return Ok(&self.meanings[known]);
        }
        let (role, count) = (self.roles.of(symbol), self.tally.count(symbol));
        if !self.roles.notation.accepts_any_symbol && self.roles.named(symbol).is_none() {
            match role {
                Role::Tile => self.refuse_slip(symbol, field)?,
                Role::Empty => self.refuse_second_empty(symbol, field)?,
                Role::Stone => {}
            }
        }
        let kind = if role == Role::Tile { self.own_kind(symbol).or(self.free_kind()) } else { Some(EMPTY) };
        let kind = kind.ok_or_else(|| self.source.error(ErrorCode::TooManyKinds, field.start, &[]))?;
        self.symbols.push(symbol);
        self.meanings.push(Meaning { text: self.source.text(field), role, kind, count });
        Ok(&self.meanings[self.meanings.len() - 1])
    }

    fn highest_number(&self) -> i32 {
        i32::from(MAX_KIND) - i32::from(self.roles.notation.minus_one_is_empty)
    }

    /// The kind that a symbol would have in a board of its own sort.
    fn plain_kind(&self, symbol: Symbol) -> Option<u8> {
        let raise = i32::from(self.roles.notation.minus_one_is_empty);
        match symbol {
            Symbol::Letter(kind) => Some(kind),
            Symbol::Number(number) if (1 - raise..=self.highest_number()).contains(&number) => {
                Some((number + raise) as u8)
            }
            _ => None,
        }
    }

    fn own_kind(&self, symbol: Symbol) -> Option<u8> {
        let is_own = symbol.is_letter() == self.is_in_letters && self.roles.of(symbol) == Role::Tile;
        self.plain_kind(symbol).filter(|_| is_own)
    }

    fn free_kind(&self) -> Option<u8> {
        let owned = self.tally.0.iter().filter_map(|&(symbol, _)| self.own_kind(symbol));
        let taken: Vec<u8> = owned.chain(self.meanings.iter().map(|meaning| meaning.kind)).collect();
        (1..=MAX_KIND).find(|kind| !taken.contains(kind))
    }

    /// Tiles come in pairs, so an odd symbol that occurs once is more likely a slip than a kind.
    fn refuse_slip(&self, symbol: Symbol, field: Span) -> Result<(), Error> {
        let is_single = self.tally.count(symbol) == 1 && !self.roles.trusts_single_symbols();
        let code = match symbol {
            Symbol::Slip(_) => ErrorCode::UnreadableCell,
            _ if !is_single || self.own_kind(symbol).is_some() => return Ok(()),
            _ if self.plain_kind(symbol).is_some() => ErrorCode::MixedKinds,
            _ => ErrorCode::UnreadableCell,
        };
        Err(self.source.error(code, field.start, &[&self.source.quote(field), &self.highest_number()]))
    }

    /// Whether `0` is empty by default alone, though the board spells empty in another way too, or has both
    /// digits and letters for tiles, as hexadecimal does.
    fn zero_may_be_tile(&self) -> bool {
        let has = |role, is_sort: fn(Symbol) -> bool| {
            self.symbols.iter().any(|&symbol| is_sort(symbol) && self.roles.of(symbol) == role)
        };
        let is_mixed = has(Role::Tile, Symbol::is_letter) && has(Role::Tile, |it| it.number().is_some());
        self.roles.named(Symbol::Number(0)).is_none()
            && has(Role::Empty, |it| it == Symbol::Number(0))
            && (is_mixed || has(Role::Empty, |it| matches!(it, Symbol::Dot | Symbol::Null)))
    }

    /// Beside `-1`, `-` or `_`, either `0` is a tile or the other is a stone.
    fn refuse_second_empty(&self, symbol: Symbol, field: Span) -> Result<(), Error> {
        let is_guess =
            |known: Symbol| self.roles.of(known) == Role::Empty && self.roles.named(known).is_none();
        for &earlier in self.symbols.iter().filter(|&&earlier| is_guess(earlier)) {
            let rival = match [earlier, symbol] {
                [Symbol::Number(0), rival] | [rival, Symbol::Number(0)] => rival,
                _ => continue,
            };
            let name = match rival {
                Symbol::Number(_) => "-1",
                Symbol::Sign(b'-') => "\"-\"",
                Symbol::Sign(_) => "\"_\"",
                _ => continue,
            };
            return Err(self.source.error(ErrorCode::AmbiguousEmpty, field.start, &[&name]));
        }
        Ok(())
    }
}
