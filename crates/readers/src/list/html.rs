//! Taking HTML off a list: Anki's fields, the tags in a Markdown file, or the source of a web page.

use super::MAX_COLUMNS;
use super::text::{
    cut, has, is_among, leading_number, next_line, pieces, replaced, share_of_lines, start_of,
};

/// Stands for a `|` inside a cell until the line has been cut.
pub const INNER_BAR: &str = "\u{1}";
/// A cell is copied into each row that it fills, and so into no more than these.
const MOST_SPANNED: usize = 200;

/// The name of the tag that a text begins with, which has a `/` before it if it closes, and the text after it.
pub fn tag(text: &str) -> Option<(&str, &str)> {
    let (inner, _) = cut(start_of(text.strip_prefix('<')?, 2000), ">")?;
    let name = inner.split([' ', '\n']).next()?.trim_end_matches('/');
    let letters = name.strip_prefix('/').unwrap_or(name);
    let is_name = letters.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && letters.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_name.then(|| (name, &text[inner.len() + 2..]))
}

/// A tag that most lines close is how the list was set. A lesson on HTML would have another on each.
pub fn has_common_tag(text: &str) -> bool {
    let closing = cut(text, "</").and_then(|(_, rest)| cut(start_of(rest, 8), ">"));
    closing.is_some_and(|(name, _)| {
        share_of_lines(text, &mut |line| has(line, &["</", name, ">"].concat())) >= 60
    })
}

/// Markup in the middle of a text, where a lesson on HTML would have it alone in its cell.
pub fn is_stray_in(cell: &str) -> bool {
    let follows_text =
        |mark| cut(cell, mark).is_some_and(|(before, _)| !before.is_empty() && !before.ends_with(' '));
    let is_coloured = ["<span style", "<font color"].iter().any(|tag| has(cell, tag)) && follows_text("</");
    is_coloured || has(cell, "[sound:") || ["<br", "&nbsp;", "&#", "<div>"].into_iter().any(follows_text)
}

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
            let is_whole = match name {
                "table" => has(inner, "<td"),
                "dl" => has(inner, "<dd"),
                _ => inner.len() < text.len(),
            };
            if is_whole && without_tags(next_line(after).0).is_empty() {
                kept = as_markdown(name, inner);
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
    while let Some(letter) = html.chars().next() {
        let (name, rest) = tag(html).unwrap_or(("", &html[letter.len_utf8()..]));
        let part = &html[..html.len() - rest.len()];
        if is_among(name, "tr,dt") {
            let from_above =
                |cell: &Cell| if cell.1 > 1 { (cell.0.clone(), cell.1 - 1) } else { Cell::default() };
            rows.push(rows.last().into_iter().flatten().map(from_above).collect());
            (column, width) = (0, 0);
        }
        if let Some(row) = rows.last_mut() {
            if is_among(name, "td,th,dt,dd") {
                column += width;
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

/// How many rows or columns a cell's tag says that it fills.
fn span(tag: &str, attribute: &str) -> usize {
    let count =
        cut(tag, attribute).and_then(|(_, value)| leading_number(value.trim_start_matches(['"', '\''])));
    count.map_or(1, |(count, _)| (count as usize).clamp(1, MOST_SPANNED))
}

/// The letter of an entity, and the rest, in the text after its `&`.
pub fn entity(text: &str) -> Option<(char, &str)> {
    const NAMES: &str = "nbsp,emsp,ensp,amp,lt,gt,quot,apos,lsquo,rsquo,ldquo,rdquo,ndash,mdash,hellip,\
szlig,aring,Aring,aelig,AElig,oelig,oslash,Oslash,ccedil,Ccedil,iquest,iexcl,laquo,raquo,deg,times,divide,rarr";
    const LETTERS: &str = "   &<>\"'‘’“”–—…ßåÅæÆœøØçÇ¿¡«»°×÷→";
    let (name, _) = cut(start_of(text, 10), ";")?;
    let letter = match name.strip_prefix('#') {
        Some(code) => {
            let (digits, base) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, base).ok()?)?
        }
        None => accented(name)
            .or_else(|| LETTERS.chars().nth(pieces(NAMES, ",").position(|known| known == name)?))?,
    };
    Some((letter, &text[name.len() + 1..]))
}

/// The letter of a name such as `eacute` or `Ouml`.
fn accented(name: &str) -> Option<char> {
    const ACCENTS: [(&str, &str); 5] =
        [("grave", "àèìòù"), ("acute", "áéíóú"), ("circ", "âêîôû"), ("uml", "äëïöü"), ("tilde", "ã  õ ñ")];
    let (base, accent) = (*name.as_bytes().first()?, name.get(1..)?);
    let (_, letters) = ACCENTS.iter().find(|(known, _)| *known == accent)?;
    let small = letters.chars().nth(b"aeioun".iter().position(|&own| own == base.to_ascii_lowercase())?)?;
    char::from_u32(small as u32 - if base.is_ascii_uppercase() { 32 } else { 0 }).filter(|_| small != ' ')
}

/// A power or an index, from the text after its tag. With no letters for it, it is written as in TeX.
fn small<'a>(name: &str, text: &'a str) -> Option<(String, &'a str)> {
    let (mark, letters) = match name {
        "sup" => ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
        "sub" => ("_", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
        _ => return None,
    };
    let (inner, _) = cut(start_of(text, 30), "</")?;
    let of = |letter| letters.chars().nth("0123456789+-−".chars().position(|own| own == letter)?);
    let small = inner.chars().map(of).collect::<Option<String>>();
    Some((small.unwrap_or([mark, inner].concat()), &text[inner.len()..]))
}

/// Without tags, ruby and Anki's sounds. A tag that breaks the line is a space.
pub fn without_tags(mut html: &str) -> String {
    let mut text = String::new();
    while let Some(first) = html.chars().next() {
        let after = &html[first.len_utf8()..];
        let (part, rest) = if let Some((name, rest)) = tag(html) {
            let stand_in = if is_among(name.trim_start_matches('/'), "br,div,p,li,hr") { " " } else { "" };
            let rest = if is_among(name, "rt,rp") {
                cut(rest, "</").map_or(rest, |(ruby, _)| &rest[ruby.len()..])
            } else {
                rest
            };
            small(name, rest).unwrap_or((stand_in.into(), rest))
        } else if html.starts_with("[sound:") {
            (String::new(), cut(html, "]").map_or("", |(_, rest)| rest))
        } else {
            let (letter, rest) = html.strip_prefix('&').and_then(entity).unwrap_or((first, after));
            (letter.into(), rest)
        };
        if part != " " || !text.ends_with(' ') {
            text += &part;
        }
        html = rest;
    }
    text.trim().into()
}
