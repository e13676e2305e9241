//! Writing a table as a CSV file that a spreadsheet opens, with its texts still texts.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Text(String),
    Number(usize),
    Empty,
}

pub fn write(rows: &[Vec<Field>]) -> String {
    // Without a byte-order mark, Excel takes the file for the system's own encoding.
    let mut file = String::from('\u{feff}');
    for row in rows {
        file += &row.iter().map(written).collect::<Vec<_>>().join(",");
        file += "\r\n";
    }
    file
}

fn written(field: &Field) -> String {
    match field {
        Field::Text(text) => {
            let guard = if is_taken_for_more(text.trim()) { "'" } else { "" };
            format!("\"{guard}{}\"", text.replace('"', "\"\""))
        }
        Field::Number(number) => number.to_string(),
        Field::Empty => String::new(),
    }
}

/// Whether a spreadsheet would run it as a formula, or make a number or a date of it.
fn is_taken_for_more(text: &str) -> bool {
    let is_figure = text.bytes().all(|byte| byte.is_ascii_digit() || b" .,:/eE%+-".contains(&byte));
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || (is_figure && text.bytes().any(|byte| byte.is_ascii_digit()))
}
