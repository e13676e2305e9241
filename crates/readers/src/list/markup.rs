//! Taking Markdown and HTML off the sides, where the list shows that it is written in them.

use super::document::{has_heading, item, looks_like_pair};
use super::numbering::after_bullet;
use super::text::{ASIDE, cut, has, lines, pieces, replaced, share_of_lines, start_of};
use super::{Row, script};

/// Stands for a `|` inside a cell until the line has been cut.
const INNER_BAR: &str = "\u{1}";
/// No emphasis or tag is longer.
const REACH: usize = 600;

/// The line under the header of a Markdown table, or one across the page.
pub fn is_rule(line: &str) -> bool {
    (has(line, "--") || has(line, "|-|") || has(line, "| - | -"))
        && line.bytes().all(|byte| b"|-:+ \t".contains(&byte))
}

pub fn has_table(text: &str) -> bool {
    lines(text).any(|line| is_rule(line) && has(line, "|"))
}

pub fn is_markdown(text: &str) -> bool {
    let is_bold = |line| cut(line, "**").is_some_and(|(_, rest)| emphasised(rest, "**").is_some());
    let is_marked = |line| after_bullet(line).is_some() || is_bold(line) || item(line).starts_with('`');
    // One bold word is enough in a document, or at the start of a line that no spreadsheet wrote.
    let (is_document, is_typed) = (has_heading(text), !has(text, "\t"));
    has_table(text)
        || share_of_lines(text, &mut |line| is_marked(line)) > 33
        || lines(text)
            .any(|line| is_bold(line) && (is_document || (is_typed && item(line).starts_with("**"))))
}

/// A tag that most lines have is how the list was set. A lesson on HTML would have another on each.
pub fn without_common_tags(text: String) -> String {
    let closing = cut(&text, "</").and_then(|(_, rest)| cut(start_of(rest, 8), ">"));
    let Some(tag) = closing.map(|(name, _)| ["</", name, ">"].concat()) else { return text };
    if share_of_lines(&text, &mut |line| has(line, &tag) && !has(line, "\"\"")) < 60 {
        return text;
    }
    let plain = |line| without_html(&replaced(line, "</td><td>", "\t"));
    pieces(&text, "\n")
        .map(|line| if has(line, &tag) && !has(line, "\t") { plain(line) } else { line.into() })
        .collect::<Vec<_>>()
        .join("\n")
}

/// What a mark such as `*` encloses, and the rest, in the text after it. In `2*3*4` it encloses nothing.
fn emphasised<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (inner, _) = cut(start_of(text, REACH), mark)?;
    let rest = &text[inner.len() + mark.len()..];
    let is_sound = !inner.is_empty() && inner == inner.trim() && !inner.contains(['\n', '|']);
    let is_in_word = rest.starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    (is_sound && !is_in_word).then_some((inner, rest))
}

/// The words of a `[link](address)`, and the rest, in the text after its first bracket.
fn linked(text: &str) -> Option<(&str, &str)> {
    let (words, after) = cut(start_of(text, REACH), "]")?;
    let (address, _) = cut(after.strip_prefix('(')?, ")")?;
    let is_address = address.contains(['/', '#']) && !address.contains([' ', '\n']) && !has(words, "\n");
    is_address.then(|| (words, &text[words.len() + address.len() + 3..]))
}

/// Where nothing else parts the sides, the end of a bold front does.
pub fn cut_after_bold(text: String) -> String {
    fn end_of_front(line: &str) -> Option<usize> {
        let (_, back) = emphasised(item(line.trim()).strip_prefix("**")?, "**")?;
        let is_bare = back.starts_with(' ')
            && back.trim().chars().next().and_then(script::of_letter).is_some()
            && !looks_like_pair(&without_emphasis(line.trim()));
        is_bare.then(|| line.trim_end().len() - back.len())
    }
    if share_of_lines(&text, &mut |line| end_of_front(line).is_some()) < 50 {
        return text;
    }
    let with_tab =
        |line: &str| end_of_front(line).map_or(line.into(), |end| [&line[..end], &line[end..]].join("\t"));
    pieces(&text, "\n").map(with_tab).collect::<Vec<_>>().join("\n")
}

/// Every line stays where it is. Two underscores are left, since `__init__` is more often a name than bold.
pub fn without_emphasis(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(letter) = text.chars().next() {
        let after = &text[letter.len_utf8()..];
        let is_in_word = plain.ends_with(|last: char| last.is_ascii_alphanumeric() || last == '_');
        let span = ["***", "**", "*", "_", "~~", "=="].iter().filter(|_| !is_in_word);
        let span = span.filter_map(|mark| emphasised(text.strip_prefix(mark)?, mark)).next();
        let code = cut(start_of(after, if letter == '`' { REACH } else { 0 }), "`");
        if let Some((code, _)) = code.filter(|(code, _)| !code.is_empty() && !has(code, "\n")) {
            plain += &replaced(&replaced(code, "\\|", INNER_BAR), "|", INNER_BAR);
            text = &after[code.len() + 1..];
        } else if let Some((inner, rest)) =
            span.or_else(|| linked(text.strip_prefix('[').filter(|_| !plain.ends_with('!'))?))
        {
            plain += &without_emphasis(inner);
            text = rest;
        } else if letter == '\\' && after.starts_with(['|', '*', '_']) {
            plain += if after.starts_with('|') { INNER_BAR } else { &after[..1] };
            text = &after[1..];
        } else {
            plain.push(letter);
            text = after;
        }
    }
    plain
}

/// Markup in the middle of a text, where a lesson on HTML would have it alone in its cell.
fn has_stray_html(cell: &str) -> bool {
    let follows_text =
        |mark| cut(cell, mark).is_some_and(|(before, _)| !before.is_empty() && !before.ends_with(' '));
    let is_coloured = ["<span style", "<font color"].iter().any(|tag| has(cell, tag)) && follows_text("</");
    is_coloured || has(cell, "[sound:") || ["<br", "&nbsp;", "&#", "<div>"].into_iter().any(follows_text)
}

pub fn clean(rows: &mut [Row], is_html: bool, is_markdown: bool) {
    let is_html = is_html || (!is_markdown && rows.iter().flat_map(Row::texts).any(has_stray_html));
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        if cell.starts_with(ASIDE) {
            cell.remove(0);
        }
        if is_html || (is_markdown && has_stray_html(cell)) {
            *cell = without_html(cell);
        }
        if is_markdown {
            *cell = replaced(cell, INNER_BAR, "|");
        }
    }
}

/// The letter of an entity, and the rest, in the text after its `&`.
fn entity(text: &str) -> Option<(char, &str)> {
    const NAMED: [(&str, char); 6] =
        [("nbsp", ' '), ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\'')];
    let (name, _) = cut(start_of(text, 10), ";")?;
    let letter = match name.strip_prefix('#') {
        Some(code) => {
            let (digits, base) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, base).ok()?)?
        }
        None => NAMED.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((letter, &text[name.len() + 1..]))
}

/// Without tags and Anki's sounds. A tag that breaks the line is a space.
fn without_html(mut html: &str) -> String {
    let mut text = String::new();
    while let Some(first) = html.chars().next() {
        let after = &html[first.len_utf8()..];
        let is_tag =
            first == '<' && after.starts_with(|next: char| next.is_ascii_alphabetic() || next == '/');
        let (letter, rest) = if is_tag || html.starts_with("[sound:") {
            let breaks = ["<br", "<div", "</div", "<p", "<li"].iter().any(|tag| html.starts_with(tag));
            (breaks.then_some(' '), cut(html, if is_tag { ">" } else { "]" }).map_or("", |(_, rest)| rest))
        } else {
            let (letter, rest) = html.strip_prefix('&').and_then(entity).unwrap_or((first, after));
            (Some(letter), rest)
        };
        text.extend(letter.filter(|&letter| letter != ' ' || !text.ends_with(' ')));
        html = rest;
    }
    text.trim().into()
}
