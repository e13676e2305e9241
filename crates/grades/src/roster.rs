//! Reading a class list: a name on each line, names in a row, or the cells of a register.

use readers::csv;

const NAME_HEADINGS: &str = "name,names,fullname,firstname,lastname,surname,givenname,familyname,student,students,\
    studentname,pupil,pupils,姓名,名称,名字,姓,名,姓氏,学生,学生姓名,學生,學生姓名,名单,氏名,名前,이름";

pub fn read(text: &str) -> Vec<String> {
    let text = text.replace('，', ",").replace('；', ";");
    let mark = csv::separator(&text);
    let rows = csv::read(&text, mark);
    let header = rows.iter().take(5).position(|row| row.iter().any(|cell| is_heading(cell)));
    let body = &rows[header.map_or(0, |at| at + 1)..];
    let width = body.iter().map(Vec::len).max().unwrap_or(0);
    let columns = Vec::from_iter((0..width).filter(|&column| match header {
        Some(at) => width == 1 || rows[at].get(column).is_some_and(|cell| is_heading(cell)),
        None => width == 1 || holds_names(body, column),
    }));
    // Two columns are the parts of a name, as in `Li, Ming`. More are several names on each line.
    let lines = if header.is_some() || (body.len() > 1 && columns.len() <= 2) {
        let parts = |row: &Vec<String>| {
            Vec::from_iter(columns.iter().filter_map(|&at| row.get(at)).map(String::as_str)).join(" ")
        };
        body.iter().map(parts).collect()
    } else {
        body.concat()
    };
    let mut names = Vec::new();
    for name in lines.iter().flat_map(|line| names_in(line)) {
        if !name.is_empty() && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Whether it heads a column of names.
pub(crate) fn is_heading(cell: &str) -> bool {
    let plain = cell.to_lowercase().replace([' ', '_', ':', '：'], "");
    NAME_HEADINGS.split(',').any(|heading| heading == plain)
}

/// Not numbers or addresses, nor the few values of a form or a sex.
fn holds_names(rows: &[Vec<String>], column: usize) -> bool {
    let is_words = |cell: &&String| {
        cell.contains(char::is_alphabetic)
            && !cell.contains(|letter: char| letter == '@' || letter.is_ascii_digit())
    };
    let mut cells = Vec::from_iter(rows.iter().filter_map(|row| row.get(column)).filter(is_words));
    cells.retain(|cell| !["M", "F", "男", "女"].contains(&cell.as_str()));
    let filled = cells.len();
    cells.sort_unstable();
    cells.dedup();
    !cells.is_empty() && (column == 0 || 3 * cells.len() > filled)
}

fn names_in(line: &str) -> Vec<String> {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let line = after_number.strip_prefix(['.', '．', '、', ')', '）']).unwrap_or(line);
    let words = Vec::from_iter(line.split_whitespace());
    // Chinese names have no spaces, so spaces may part them. A Japanese name has one.
    let is_whole = |word: &&str| word.chars().count() >= 2 && word.chars().all(|letter| letter >= '\u{3400}');
    if words.len() > 2 && words.iter().all(is_whole) {
        return words.into_iter().map(String::from).collect();
    }
    words.join(" ").split('、').map(|name| name.trim().into()).collect()
}
