//! A class's marks as a CSV file that a spreadsheet opens.

use super::Summary;
use crate::suite::Category;
use serde::Deserialize;

/// One student's file.
#[derive(Deserialize)]
pub struct Row {
    pub name: String,
    pub summary: Option<Summary>,
    /// The mistake that the answers fit, or why they have no marks.
    pub note: String,
}

/// `columns` head the file's name, the mark, the right answers and the note.
pub fn csv(rows: &[Row], columns: [&str; 4], category: impl Fn(Category) -> String) -> String {
    let [file, mark, right, note] = columns;
    let first = rows.iter().find_map(|row| row.summary.as_ref());
    let (count, scores) = first.map_or((0, &[][..]), |summary| (summary.count, &summary.categories));
    // The totals go in the heads, since a spreadsheet would read 7/10 as a date.
    let mut top = vec![text(file), text(mark), text(&format!("{right} ({count})"))];
    top.extend(scores.iter().map(|score| text(&format!("{} ({})", category(score.name), score.count))));
    top.push(text(note));

    let mut lines = vec![top];
    for Row { name, summary, note } in rows {
        let mut line = vec![text(name)];
        if let Some(Summary { mark, right, categories, .. }) = summary {
            let numbers = [mark, right].into_iter().chain(categories.iter().map(|score| &score.right));
            line.extend(numbers.map(usize::to_string));
        }
        line.resize(3 + scores.len(), String::new());
        line.push(text(note));
        lines.push(line);
    }
    // Without a byte-order mark, Excel takes the file for the system's own encoding.
    lines.iter().fold("\u{feff}".into(), |csv, line| csv + &line.join(",") + "\r\n")
}

/// A field that stays text. An apostrophe keeps a spreadsheet from running it, or from making a number of it.
fn text(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if is_formula || field.parse::<f64>().is_ok() { "'" } else { "" };
    format!("\"{guard}{}\"", field.replace('"', "\"\""))
}
