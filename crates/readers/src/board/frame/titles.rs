//! Titles above the board, and notes below it.
//!
//! First the lines that hold nothing but cells tell what a row of this board looks like. Then lines at
//! either edge that look different are dropped. A row with a slip in it must stay, to be reported.

use super::size_line;
use crate::board::Notice;
use crate::board::notation::{Role, Roles};
use crate::board::source::Source;
use crate::board::split::{Row, Shape};
use crate::board::symbol::{Symbol, Tally};
use std::ops::{Range, RangeInclusive};

pub fn drop(source: &Source, rows: &mut Vec<Row>, roles: &Roles, notices: &mut Vec<Notice>) {
    let text = Vocabulary::new(source, rows, roles);
    let Some(model) = Model::new(&text, rows) else { return };

    // Blank spreadsheet rows are rows of the board, unless it spells empty as 0 or they set a title apart.
    rows.retain(|row| !row.is_blank() || (row.len() == model.width && !model.spells_empty));
    let is_outside = |row: &Row, is_below| row.is_blank() || model.is_title(row, is_below);
    let below = rows.iter().rev().take_while(|row| is_outside(row, true)).count();
    let notes = split_off_unless_blank(rows, rows.len() - below..rows.len());
    let above = rows.iter().take_while(|row| is_outside(row, false)).count();
    let titles = split_off_unless_blank(rows, 0..above);

    for dropped in [titles, notes] {
        let is_doubtful =
            |row: &&Row| model.has_shape(row) && row.fields.iter().all(|field| !field.is_empty());
        if let Some(row) = dropped.iter().find(is_doubtful) {
            notices.push(Notice::PossibleRow { line: source.line(row.start()) });
        } else if let Some(row) = dropped.iter().find(|row| !row.is_blank()) {
            notices.push(Notice::Title { line: source.line(row.start()) });
        }
    }
}

fn split_off_unless_blank(rows: &mut Vec<Row>, range: Range<usize>) -> Vec<Row> {
    if rows[range.clone()].iter().all(Row::is_blank) { Vec::new() } else { rows.drain(range).collect() }
}

/// The symbols of the whole text, by the shape of their lines. Tiles come in pairs, whereas the words of a title seldom repeat.
struct Vocabulary<'a> {
    source: &'a Source,
    roles: &'a Roles<'a>,
    tally: Tally<(Symbol, Shape)>,
}

impl<'a> Vocabulary<'a> {
    fn new(source: &'a Source, rows: &[Row], roles: &'a Roles) -> Self {
        let lines =
            rows.iter().filter(|row| banner_sign(source, row).is_none() && !is_capitalised(source, row));
        let symbols = lines.flat_map(|row| row.symbols(source).map(|symbol| (symbol, row.shape())));
        Self { source, roles, tally: Tally::new(symbols.filter(|(symbol, _)| symbol.number().is_none())) }
    }

    /// Whether a symbol is likely to be a cell of a board whose rows have this shape.
    fn is_likely_cell(&self, symbol: Symbol, shape: Shape) -> bool {
        match symbol {
            _ if self.roles.named(symbol).is_some() => true,
            Symbol::Number(_) => true,
            Symbol::Slip(_) => false,
            _ => self.roles.of(symbol) != Role::Tile || self.tally.count((symbol, shape)) > 1,
        }
    }

    /// The sort of symbols in a line that holds nothing but cells.
    fn style(&self, row: &Row) -> Option<Style> {
        let symbols = || row.symbols(self.source);
        if row.is_blank() {
            None
        } else if symbols().all(Symbol::is_plain) {
            Some(if symbols().any(Symbol::is_letter) { Style::Letters } else { Style::Numbers })
        } else {
            let is_all_cells =
                symbols().all(|symbol| symbol.is_plain() || self.is_likely_cell(symbol, row.shape()));
            (is_all_cells && banner_sign(self.source, row).is_none()).then_some(Style::Symbols)
        }
    }
}

/// The sign that a line such as `*****` repeats.
fn banner_sign(source: &Source, row: &Row) -> Option<Symbol> {
    row.only_symbol(source).filter(|symbol| row.packed && matches!(symbol, Symbol::Sign(_)))
}

/// A word such as `Level`, whose letters may repeat without being tiles.
fn is_capitalised(source: &Source, row: &Row) -> bool {
    row.packed && matches!(source.rest_of_line(row.start()), [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Numbers,
    Letters,
    Symbols,
}

/// What a row of this board looks like.
struct Model<'a> {
    text: &'a Vocabulary<'a>,
    width: usize,
    is_packed: bool,
    has_letters: bool,
    has_symbols: bool,
    spells_empty: bool,
    /// Where the first and the last of the sure rows start.
    sure: RangeInclusive<usize>,
}

impl<'a> Model<'a> {
    fn new(text: &'a Vocabulary, rows: &[Row]) -> Option<Self> {
        let in_style = |style| rows.iter().filter(|row| text.style(row) == Some(style)).collect::<Vec<_>>();
        let [numbers, letters, symbols] = [Style::Numbers, Style::Letters, Style::Symbols].map(in_style);
        // Titles stand above the board, so of two styles with as many lines the later is the board's.
        let weight = |rows: &[&Row]| (rows.len(), rows.last().map(|row| row.start()));
        let plain = if weight(&letters) > weight(&numbers) { letters } else { numbers };
        // A single word of symbols, such as a date, does not outweigh a plain line.
        let is_spaced = symbols.last().is_some_and(|row| !row.packed);
        let sound = match size_line::rows_below(text.source, rows) {
            Some(sized) if sized.len() > plain.len() => sized.iter().collect(),
            _ if symbols.len() + usize::from(is_spaced) > plain.len() => symbols,
            _ => plain,
        };
        let typical = sound.get(sound.len() / 2)?;
        let has = |wanted: fn(Symbol) -> bool| sound.iter().any(|row| row.symbols(text.source).any(wanted));
        Some(Self {
            text,
            width: typical.len(),
            is_packed: typical.packed,
            has_letters: has(Symbol::is_letter),
            has_symbols: has(|symbol| !symbol.is_plain()),
            sure: sound[0].start()..=sound[sound.len() - 1].start(),
            spells_empty: has(|symbol| symbol == Symbol::Number(0)),
        })
    }

    fn is_title(&self, row: &Row, is_below: bool) -> bool {
        // Letters above numbers are a spreadsheet's column heads. Below them they are a row with a slip.
        let letters_are_cells = self.has_letters || (is_below && !row.packed);
        !self.could_be_row(row) && (self.is_word(row) || !self.resembles_row(row, letters_are_cells))
    }

    fn has_shape(&self, row: &Row) -> bool {
        row.shape() == (self.width, self.is_packed)
    }

    /// It has the board's shape, and all that it holds occurs elsewhere too.
    fn could_be_row(&self, row: &Row) -> bool {
        let Vocabulary { source, roles, tally } = self.text;
        let is_all_cells = match banner_sign(source, row) {
            Some(sign) => roles.named(sign).is_some() || tally.count((sign, row.shape())) > 0,
            None => self.written(row).all(|symbol| self.text.is_likely_cell(symbol, row.shape())),
        };
        let is_full = self.written(row).count() == row.len();
        let is_sure =
            self.sure.contains(&row.start()) || self.written(row).any(|symbol| roles.named(symbol).is_some());
        self.has_shape(row) && (is_sure || is_all_cells || (is_full && roles.notation.keeps_doubtful_lines))
    }

    /// A date or a size such as `3x4` is one word, though most of its characters could be cells.
    fn is_word(&self, row: &Row) -> bool {
        let has_others = self.written(row).any(|symbol| !self.is_cell(symbol, true));
        match (row.packed, self.is_packed) {
            (false, _) => false,
            (true, true) => has_others && row.len().abs_diff(self.width) > 1,
            (true, false) => {
                let is_foreign =
                    |symbol: Symbol| !symbol.is_plain() || (symbol.is_letter() && !self.has_letters);
                self.written(row).any(is_foreign)
            }
        }
    }

    /// Two signs out of three make a row: its length, its first field, and most of its fields. So do its
    /// length and two numbers.
    fn resembles_row(&self, row: &Row, letters_are_cells: bool) -> bool {
        let cells: Vec<bool> =
            self.written(row).map(|symbol| self.is_cell(symbol, letters_are_cells)).collect();
        let has_length = row.len() == self.width;
        let starts_with_cell = cells.first() == Some(&true);
        let is_mostly_cells = cells.iter().filter(|&&is_cell| is_cell).count() * 2 > cells.len();
        let numbers = self.written(row).filter_map(Symbol::number).count();
        u8::from(has_length) + u8::from(starts_with_cell) + u8::from(is_mostly_cells) >= 2
            || (has_length && !row.packed && numbers >= 2)
    }

    fn is_cell(&self, symbol: Symbol, letters_are_cells: bool) -> bool {
        match symbol {
            Symbol::Letter(_) => letters_are_cells,
            _ => {
                symbol.is_plain()
                    || (self.has_symbols && self.text.is_likely_cell(symbol, (self.width, self.is_packed)))
            }
        }
    }

    fn written(&self, row: &Row) -> impl Iterator<Item = Symbol> {
        row.symbols(self.text.source).filter(|&symbol| symbol != Symbol::Blank)
    }
}
