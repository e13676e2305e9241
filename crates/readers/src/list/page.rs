//! The blocks of a web page's source, as Markdown: its tables, lists, headings and paragraphs.

use super::html::{INNER_BAR, tag, without_tags};
use super::text::{cut, has, is_among, leading_number, next_line, pieces, replaced};
use super::{MAX_COLUMNS, MAX_LINES};

/// A cell is copied into each row that it fills, as long as the copies come to no more than so many times the table.
const MOST_COPIES: usize = 4;

/// The blocks that begin a line become Markdown's. Comments, styles and scripts go.
pub fn with_plain_blocks(mut text: &str) -> String {
    let (mut plain, mut taught) = (String::new(), Vec::new());
    let is_page = has(text, "</li>") || has(text, "</body>");
    while !text.is_empty() {
        let (line, mut rest) = text.split_at((next_line(text).0.len() + 1).min(text.len()));
        let mut kept = String::from(line);
        let name = if line.trim().starts_with("<!--") { "!" } else { tag(line.trim()).unwrap_or_default().0 };
        if is_among(name, "!,style,script,head,table,dl,h1,h2,h3,h4,li,p") && !taught.contains(&name) {
            let close = if name == "!" { "-->".into() } else { ["</", name, ">"].concat() };
            let (inner, after) = cut(text, &close).unwrap_or((text, ""));
            let kind = name.to_ascii_lowercase();
            let is_whole = match &kind[..] {
                "table" => has(inner, "<td") || has(inner, "<TD"),
                "dl" => has(inner, "<dd") || has(inner, "<DD"),
                _ => inner.len() < text.len(),
            };
            if is_whole && without_tags(next_line(after).0).is_empty() {
                kept = as_markdown(&kind, inner);
                kept += &"\n".repeat(pieces(inner, "\n").count().saturating_sub(pieces(&kept, "\n").count()));
                rest = after;
            } else {
                // A back follows it, so the list is a lesson on HTML.
                taught.push(name);
            }
        } else if is_page && (line.starts_with("<!") || without_tags(line).is_empty()) {
            kept = "\n".into();
        }
        plain += &kept;
        text = rest;
    }
    plain
}

fn as_markdown(name: &str, html: &str) -> String {
    match name.as_bytes() {
        b"table" | b"dl" => as_table(html),
        b"p" => on_one_line(html),
        // An item may hold the first of an inner list.
        b"li" => {
            let items = pieces(html, "<li>").map(on_one_line).filter(|item| !item.is_empty());
            ["- ", &Vec::from_iter(items).join("\n  - ")].concat()
        }
        [b'h', level] => "#".repeat(usize::from(level - b'0')) + " " + &on_one_line(html),
        _ => String::new(),
    }
}

fn on_one_line(html: &str) -> String {
    without_tags(&replaced(html, "\n", " "))
}

/// A cell of a table, and how many rows it fills from its own down.
type Cell = (String, usize);

fn as_table(mut html: &str) -> String {
    let (mut rows, mut has_header) = (Vec::<Vec<Cell>>::new(), false);
    // The cell that is being read, and how many columns it fills.
    let (mut column, mut width) = (0, 0);
    let mut room = MOST_COPIES * html.len();
    // So many rows are enough for the list to be refused as too long.
    while let Some(letter) = html.chars().next().filter(|_| rows.len() < MAX_LINES + 3) {
        let (name, rest) = tag(html).unwrap_or(("", &html[letter.len_utf8()..]));
        let part = &html[..html.len() - rest.len()];
        if is_among(name, "tr,dt") {
            rows.push(rows.last().map_or(Vec::new(), |above| carried_down(above, &mut room)));
            (column, width) = (0, 0);
        }
        if let Some(row) = rows.last_mut() {
            if is_among(name, "td,th,dt,dd") {
                column = (column + width).min(MAX_COLUMNS);
                column += row.iter().skip(column).take_while(|cell| cell.1 > 0).count();
                width = span(part, "colspan=");
                row.resize(row.len().max(column + width).min(MAX_COLUMNS), Cell::default());
                for cell in row.iter_mut().skip(column).take(width) {
                    cell.1 = span(part, "rowspan=");
                }
            } else if let Some((text, _)) = row.get_mut(column).filter(|_| width > 0) {
                *text += part;
            }
        }
        has_header |= rows.len() == 1 && is_among(name, "th");
        html = rest;
    }
    let line = |cells: &Vec<Cell>| {
        let plain = |(text, _): &Cell| replaced(&on_one_line(text), "|", INNER_BAR) + "|";
        ["|", &cells.iter().map(plain).collect::<String>()].concat()
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    lines.insert(usize::from(has_header).min(lines.len()), "|--|--|".into());
    lines.join("\n")
}

/// The start of a row: the cells that reach into it from above. Their copies use up so many bytes of `room`.
fn carried_down(above: &[Cell], room: &mut usize) -> Vec<Cell> {
    let mut row = Vec::new();
    for (at, (text, height)) in above.iter().enumerate() {
        if *height > 1 && at + text.len() < *room {
            *room -= at + text.len() + 1;
            row.resize(at, Cell::default());
            row.push((text.clone(), height - 1));
        }
    }
    row
}

/// How many rows or columns a cell's tag says that it fills.
fn span(tag: &str, attribute: &str) -> usize {
    let count =
        cut(tag, attribute).and_then(|(_, value)| leading_number(value.trim_start_matches(['"', '\''])));
    count.map_or(1, |(count, _)| (count as usize).clamp(1, MAX_LINES))
}
