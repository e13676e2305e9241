//! Taking HTML's tags and entities off a text: Anki's fields, or the lines of a Markdown file or a web page.

use super::text::{cut, has, is_among, pieces, share_of_lines, start_of};

/// Stands for a `|` inside a cell until the line has been cut.
pub const INNER_BAR: &str = "\u{1}";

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
