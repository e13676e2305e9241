//! Having second thoughts about a reading: if much of it looks wrong, every other way to read the list is tried.

use super::split::Separator;
use super::{Cut, Doubt, Role, Row, Table, oddities};
use rules::error::Error;

/// Trying a longer list every way would hold up typing.
const MOST_BYTES: usize = 30_000;
const MOST_OFFERS: usize = 2;

/// The best reading of a text, whose doubts also have the readings that look sounder.
pub fn read(text: &str, cut: Cut) -> Result<Table, Error> {
    let mut table = Table::from_text(text, Some(cut))?;
    let Some(own) = sound_rows_if_few(&table) else { return Ok(table) };
    let separators = Separator::KNOWN.into_iter().chain([Separator::Lines]).filter(|_| cut.sides.is_empty());
    let readings = separators.filter_map(|separator| {
        let other = Table::from_text(text, Some(Cut { sides: separator.name(), ..cut })).ok()?;
        Some((sound_rows(&other, other.columns), Doubt::Separator(separator.name().into())))
    });
    offer(&mut table, own, readings.collect());
    Ok(with_sounder_columns(table))
}

/// The same for the choice of columns alone.
pub fn with_sounder_columns(mut table: Table) -> Table {
    let Some(own) = sound_rows_if_few(&table) else { return table };
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(6);
    let choices = (0..width).flat_map(|back| (0..back).map(move |front| [front, back]));
    let readings = choices.map(|columns| (sound_rows(&table, columns), Doubt::Columns(columns))).collect();
    offer(&mut table, own, readings);
    table
}

/// How many rows have both sides, and nothing odd.
fn sound_rows(table: &Table, columns: [usize; 2]) -> usize {
    let pairs = table.rows.iter().filter(|row| row.is_pair_in(columns));
    pairs.count() - oddities::find(&table.rows, columns).len()
}

/// The same, if a third of the rows or more are not.
fn sound_rows_if_few(table: &Table) -> Option<usize> {
    let rows = table.rows.iter().filter(|row| row.role == Role::Pair).count();
    let bytes: usize = table.rows.iter().flat_map(Row::texts).map(str::len).sum();
    (rows > 2 && bytes <= MOST_BYTES)
        .then(|| sound_rows(table, table.columns))
        .filter(|sound| 3 * sound <= 2 * rows)
}

/// Adds the soundest of the readings that are far sounder than the table's `own`.
fn offer(table: &mut Table, own: usize, mut readings: Vec<(usize, Doubt)>) {
    readings.retain(|(sound, doubt)| 2 * sound > 3 * own.max(1) && !table.doubts.contains(doubt));
    let most = readings.iter().map(|(sound, _)| *sound).max();
    let best = readings.into_iter().filter(|(sound, _)| Some(*sound) == most);
    table.doubts.extend(best.take(MOST_OFFERS).map(|(_, doubt)| doubt));
}
