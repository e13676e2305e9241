//! Having second thoughts about a reading: if much of it looks wrong, every other way to read the list is tried.

use super::split::Separator;
use super::text;
use super::{Cut, Doubt, MAX_COLUMNS, Role, Row, Table, entry, oddities, script};
use rules::error::Error;

/// Trying a longer list every way would hold up typing.
const MOST_BYTES: usize = 30_000;
const MOST_OFFERS: usize = 2;

/// The best reading of a text, whose doubts also have the readings that look sounder.
pub fn read(text: &str, cut: Cut) -> Result<Table, Error> {
    let mut table = Table::from_text(text, Some(cut))?;
    if offer_bare_backs(&mut table) {
        return Ok(table);
    }
    let Some(own) = sound_rows_if_few(&table) else { return Ok(table) };
    let separators = Separator::KNOWN.into_iter().chain([Separator::Lines]).filter(|_| cut.sides.is_empty());
    let readings = separators.filter_map(|separator| {
        let other = Table::from_text(text, Some(Cut { sides: separator.name(), ..cut })).ok()?;
        // Phonetics that were taken off an uncut line are no back.
        let cuts = other.reading != Some(other.columns[1]);
        cuts.then(|| (sound_rows(&other, other.columns), Doubt::Separator(separator.name().into())))
    });
    offer(&mut table, own, readings.collect());
    offer_columns(&mut table, own);
    Ok(table)
}

/// The same for the choice of columns alone.
pub fn with_sounder_columns(mut table: Table) -> Table {
    if !offer_bare_backs(&mut table) {
        sound_rows_if_few(&table).into_iter().for_each(|own| offer_columns(&mut table, own));
    }
    table
}

fn offer_columns(table: &mut Table, own: usize) {
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(6);
    let choices = (0..width).flat_map(|back| (0..back).map(move |front| [front, back]));
    let readings = choices.map(|columns| (sound_rows(table, columns), Doubt::Columns(columns))).collect();
    offer(table, own, readings);
}

/// A back without the phonetics, pinyin or example that would give its front away.
fn bare<'a>(front: &str, back: &'a str) -> &'a str {
    let back = entry::without_sound(back);
    let parts = [" - ", " – ", " — ", " | ", ". ", "。", "  ", " ("]
        .into_iter()
        .filter_map(|mark| text::cut(back, mark));
    let mut meanings = parts.filter_map(|(first, rest)| {
        if script::is_wide(front) && script::has_tones(first) && !script::has_tones(rest) {
            Some(rest)
        } else {
            (oddities::has_example(front, back)
                && !oddities::has_example(front, first)
                && !entry::is_part_of_speech(first))
            .then_some(first)
        }
    });
    meanings.next().map(str::trim).filter(|meaning| !meaning.is_empty()).unwrap_or(back)
}

/// Where most backs hold more than the meaning, a further column has the meanings alone.
fn offer_bare_backs(table: &mut Table) -> bool {
    let [front, back] = table.columns;
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let pairs = || table.rows.iter().filter(|row| row.is_pair_in([front, back])).take(100);
    let fuller = pairs().filter(|row| bare(row.cell(front), row.cell(back)) != row.cell(back)).count();
    let is_offered = 2 * fuller > pairs().count() && width < MAX_COLUMNS;
    if is_offered {
        for row in table.rows.iter_mut().filter(|row| row.is_pair_in([front, back])) {
            let meaning = bare(row.cell(front), row.cell(back)).into();
            row.cells.resize(width, String::new());
            row.cells.push(meaning);
        }
        table.doubts.push(Doubt::Columns([front, width]));
    }
    is_offered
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
