//! Column heads and row numbers, as a spreadsheet, pandas or a student's program prints them.

use crate::board::Notice;
use crate::board::source::Source;
use crate::board::split::Row;
use crate::board::symbol::Symbol;
use rules::board::MAX_SIDE;

/// If the text holds a labelled table, keeps only its cells, and says so.
pub fn drop_around_table(source: &Source, rows: &mut Vec<Row>, notices: &mut Vec<Notice>) -> bool {
    let mut tables = (0..rows.len().min(MAX_SIDE)).map(|at| Some((at, labelled_rows(source, &rows[at..])?)));
    let Some((heads, count)) = tables.find_map(|table| table) else { return false };
    let outside = [&rows[..heads], &rows[heads + 1 + count..]];
    let is_prose = |row: &Row| {
        row.is_blank() || row.packed || row.symbols(source).next().is_some_and(|first| !first.is_plain())
    };
    if !outside.iter().all(|lines| lines.iter().all(is_prose)) {
        return false;
    }
    for title in outside.iter().filter_map(|lines| lines.iter().find(|row| !row.is_blank())) {
        notices.push(Notice::Title { line: source.line(title.start()) });
    }
    rows.drain(..=heads);
    rows.truncate(count);
    for row in rows {
        row.fields.remove(0);
    }
    notices.push(Notice::Labels);
    true
}

/// Below a heading, a first column that counts the rows may be tiles, but is more likely their numbers.
pub fn note_numbered_rows(source: &Source, rows: &[Row], notices: &mut Vec<Notice>) {
    let has_heading = notices.iter().any(|notice| matches!(notice, Notice::PossibleRow { .. }));
    if has_heading && rows.len() > 2 && counted(first_column(source, rows)) == rows.len() {
        notices.push(Notice::NumberedRows);
    }
}

/// How many labelled rows follow the first of `lines`, if that holds their column heads.
fn labelled_rows(source: &Source, lines: &[Row]) -> Option<usize> {
    let [top, below @ ..] = lines else { return None };
    let count = counted(first_column(source, below));
    let first = below.first().filter(|first| count > 1 && first.len() > 2)?;
    let symbols: Vec<Symbol> = top.symbols(source).collect();
    let (corner, heads) = match symbols.len() + 1 == first.len() {
        true => (None, &symbols[..]),
        false if symbols.len() == first.len() => (Some(symbols[0]), &symbols[1..]),
        false => return None,
    };
    let heads_count = counted(heads.iter().copied()) == heads.len();
    let (first_head, first_label) = (heads[0], source.symbol(first.fields[0]));
    let are_labels = match corner {
        _ if top.packed => false,
        // Heads are indented or in other symbols, unlike a row that merely lacks a cell.
        None => heads_count && (first_head.is_letter() || source.is_indented(top.start())),
        // A few labels that count from 1 or from A could be tiles by chance, on a board of their own sort.
        Some(Symbol::Blank) if heads_count => {
            let is_same_sort = |symbol: Symbol| symbol.is_letter() == first_head.is_letter();
            let is_mixed = !is_same_sort(first_label)
                || first.symbols(source).any(Symbol::is_letter) != first_head.is_letter();
            let is_long = heads.len().min(count) > 2;
            is_mixed || is_long || [first_head, first_label] == [Symbol::Number(0); 2]
        }
        Some(Symbol::Blank) => {
            heads.iter().all(|head| matches!(head, Symbol::Word(_))) && are_distinct(heads)
        }
        Some(corner) => heads_count && matches!(corner, Symbol::Word(_) | Symbol::Sign(b'\\' | b'/')),
    };
    are_labels.then_some(count)
}

fn first_column(source: &Source, rows: &[Row]) -> impl Iterator<Item = Symbol> {
    rows.iter().take_while(|row| row.len() > 1 && !row.packed).map(|row| source.symbol(row.fields[0]))
}

/// How many of the first symbols count up from 0, 1 or A.
fn counted(symbols: impl Iterator<Item = Symbol>) -> usize {
    let mut last = None;
    let follows = |&symbol: &Symbol| match (last.replace(symbol), symbol) {
        (None, Symbol::Number(0 | 1) | Symbol::Letter(1)) => true,
        (Some(Symbol::Number(before)), Symbol::Number(number)) => number == before + 1,
        (Some(Symbol::Letter(before)), Symbol::Letter(letter)) => letter == before + 1,
        _ => false,
    };
    symbols.take(2 * MAX_SIDE).take_while(follows).count()
}

fn are_distinct(heads: &[Symbol]) -> bool {
    heads.len() <= MAX_SIDE && (1..heads.len()).all(|at| !heads[..at].contains(&heads[at]))
}
