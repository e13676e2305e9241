//! Lists in JSON: rows that are arrays or objects, one object from fronts to backs, or one of columns.
//!
//! They are often copied from a program, so code fences, comments, a name before them, single quotes,
//! bare keys and tuples are read too.

use super::headings::is_heading;
use super::names::{self, Name};
use super::text::{cut, has, lines};
use super::{MAX_COLUMNS, Role, Row};

const MAX_DEPTH: usize = 8;
const CLOSING: [char; 3] = [']', '}', ')'];

enum Value {
    Text(String),
    /// The keys of an array are empty.
    Group(Vec<(String, Value)>),
}

use Value::*;

impl Value {
    /// Such as several meanings, with a semicolon between them.
    fn text(&self) -> String {
        match self {
            Text(text) => text.trim().into(),
            Group(members) => {
                // A sense may be a record, with its part of speech and its examples.
                let is_side = |key: &str| {
                    key.is_empty() || !matches!(names::loosely(key), Some(Name::Other | Name::Reading))
                };
                let own = members.iter().filter(|(key, _)| is_side(key));
                let texts = own.map(|(_, value)| value.text()).filter(|text| !text.is_empty());
                texts.collect::<Vec<_>>().join("; ")
            }
        }
    }

    fn members(&self) -> &[(String, Value)] {
        if let Group(members) = self { members } else { &[] }
    }

    fn is_array_of_groups(&self) -> bool {
        self.members().first().is_some_and(|(key, value)| key.is_empty() && matches!(value, Group(_)))
    }
}

/// The keys make a header, and the rows are numbered in their order.
pub fn rows(text: &str) -> Option<Vec<Row>> {
    let code: Vec<_> = lines(text)
        .filter(|line| !["```", "//", "-- ", "# "].iter().any(|mark| line.starts_with(mark)))
        .collect();
    // An object's members may have been copied without its braces.
    let is_bare = code.first().is_some_and(|first| first.starts_with('"') && has(first, "\":"));
    let text = &if is_bare { ["{", &code.join("\n"), "}"].concat() } else { code.join("\n") };
    let is_name =
        |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" _.:[]\n".contains(&byte));
    let named = cut(text, "=").filter(|(name, _)| is_name(name)).map(|(_, value)| value);
    let mut rest = named.or(text.strip_prefix("export default")).unwrap_or(text).trim();
    let mut top = Vec::new();
    // A file may hold one object on each line.
    while !rest.is_empty() {
        top.push((String::new(), value(&mut rest, 0).filter(|value| matches!(value, Group(_)))?));
        // Rows that were copied from the middle of a program may bring its closing brackets along.
        rest = rest.trim_start_matches([',', ';', ' ', '\n', '\t', ']', '}']);
    }
    let mut entries: Vec<_> = if let [(_, only)] = &top[..] { only.members() } else { &top }.iter().collect();
    // Such as `{"title": "Food", "words": [{…}]}`, or an array of such units. A word's own senses are not rows.
    for _ in 0..2 {
        let lists = entries.iter().flat_map(|(key, value)| {
            let is_word = value
                .members()
                .iter()
                .any(|(key, own)| matches!((names::exactly(key), own), (Some(Name::Front(_)), Text(_))));
            let is_unit = key.is_empty() && value.members().len() <= 4 && !is_word;
            let is_named =
                value.members().iter().any(|(_, name)| matches!(name, Text(name) if is_heading(name)));
            let inner = value
                .members()
                .iter()
                .map(|(_, inner)| inner)
                .filter(move |inner| is_unit && (is_named || inner.members().len() > 4));
            Some(value).filter(|_| !key.is_empty()).into_iter().chain(inner)
        });
        let inner: Vec<_> = lists.filter(|list| list.is_array_of_groups()).flat_map(Value::members).collect();
        if inner.len() > entries.len() / 2 {
            entries = inner;
        }
    }
    let (mut names, mut rows) = (Vec::<String>::new(), Vec::new());
    if let Some(length) = length_of_columns(&entries) {
        let row = |at: usize| entries.iter().map(|(_, column)| column.members()[at].1.text()).collect();
        rows.extend((0..length).map(|at| Row::new(at + 1, row(at))));
        names.extend(entries.drain(..).map(|(name, _)| name.clone()));
    }
    for (key, entry) in entries {
        let mut cells = Vec::from_iter(Some(key.clone()).filter(|key| !key.is_empty()));
        let is_record = entry.members().first().is_some_and(|(name, _)| !name.is_empty());
        if !is_record && (!key.is_empty() || matches!(entry, Text(_))) {
            cells.push(entry.text());
        } else {
            for (name, member) in entry.members() {
                let mut column = cells.len();
                if is_record {
                    names.resize(names.len().max(usize::from(!key.is_empty())), String::new());
                    column = names.iter().position(|known| known == name).unwrap_or(names.len());
                    names
                        .extend(Some(name.clone()).filter(|_| column == names.len() && column < MAX_COLUMNS));
                }
                if column < MAX_COLUMNS {
                    cells.resize(cells.len().max(column + 1), String::new());
                    cells[column] = member.text();
                }
            }
        }
        rows.push(Row::new(rows.len() + 1, cells));
    }
    if !names.is_empty() {
        rows.iter_mut().for_each(|row| row.line += 1);
        rows.insert(0, Row { line: 1, cells: names, role: Role::Header });
    }
    // `[1, 2] [3, 4]` may be JSON, but only quotes show it.
    text.contains(['"', '\'']).then_some(rows)
}

/// How long the members of an object are, if each is a column, as in `{"word": […], "meaning": […]}`. Words that each
/// have several meanings seldom all have as many, nor more than there are words.
fn length_of_columns(entries: &[&(String, Value)]) -> Option<usize> {
    let length = entries.get(1)?.1.members().len();
    let is_column = |(name, column): &&(String, Value)| {
        let is_cell = |(key, _): &(String, Value)| key.bytes().all(|byte| byte.is_ascii_digit());
        !name.is_empty() && column.members().len() == length && column.members().iter().all(is_cell)
    };
    let is_named = entries.iter().any(|(name, _)| names::exactly(name).is_some());
    let least = if is_named { entries.len() } else { 2 * entries.len() };
    (length > least && entries.len() <= MAX_COLUMNS && entries.iter().all(is_column)).then_some(length)
}

fn value(rest: &mut &str, depth: usize) -> Option<Value> {
    *rest = rest.trim_start();
    let Some(inner) = rest.strip_prefix(['[', '{', '(']).filter(|_| depth < MAX_DEPTH) else {
        return scalar(rest).map(Text);
    };
    let is_object = rest.starts_with('{');
    let mut members = Vec::new();
    *rest = inner;
    loop {
        *rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix(CLOSING) {
            *rest = after;
            return Some(Group(members));
        }
        let mut key = String::new();
        if is_object {
            key = scalar(rest)?;
            *rest = rest.trim_start().strip_prefix(':')?;
        }
        members.push((key, value(rest, depth + 1)?));
        *rest = rest.trim_start();
        *rest = rest.strip_prefix(',').or(Some(*rest).filter(|rest| rest.starts_with(CLOSING)))?;
    }
}

fn scalar(rest: &mut &str) -> Option<String> {
    let quote = if rest.starts_with('\'') { '\'' } else { '"' };
    let Some(inner) = rest.strip_prefix(quote) else {
        let length =
            rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"+-._".contains(byte)).count();
        let (word, after) = rest.split_at(length);
        *rest = after;
        return (length > 0).then(|| if word == "null" { "" } else { word }.into());
    };
    // Escapes count in UTF-16, where an emoji is two of them.
    let (mut units, mut letters) = (Vec::new(), inner.chars());
    loop {
        let letter = match letters.next()? {
            last if last == quote => break,
            '\\' => match letters.next()? {
                'n' | 'r' | 't' | 'b' | 'f' => ' ',
                'u' => {
                    let (digits, after) = letters.as_str().split_at_checked(4)?;
                    units.push(u32::from_str_radix(digits, 16).ok()? as u16);
                    letters = after.chars();
                    continue;
                }
                other => other,
            },
            other => other,
        };
        units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
    }
    *rest = letters.as_str();
    Some(String::from_utf16_lossy(&units))
}
