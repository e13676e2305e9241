//! The notes at the top of a file from Anki, such as `#tags column:3`, and Excel's `sep=;`.

use super::{Separator, cut, is_among, leading_number, next_line};

#[derive(Default)]
pub struct Notes {
    pub separator: Option<Separator>,
    pub has_markup: bool,
    /// Those of tags, decks and the like.
    pub other_columns: Vec<usize>,
}

impl Notes {
    pub fn read(mut text: &str) -> Self {
        let mut notes = Self::default();
        while let Some((name, value)) = note(next_line(text).0) {
            match name {
                "sep" | "#separator" => {
                    notes.separator = Separator::ALL.into_iter().find(|known| known.is_called(value));
                }
                "#html" => notes.has_markup = value == "true",
                _ if name.ends_with(" column") => {
                    notes
                        .other_columns
                        .extend(leading_number(value).map(|(n, _)| (n as usize).wrapping_sub(1)));
                }
                _ => {}
            }
            text = next_line(text).1;
        }
        notes
    }
}

/// The name and the value of a line that is a note.
pub fn note(line: &str) -> Option<(&str, &str)> {
    let (name, value) = cut(line, if line.starts_with('#') { ":" } else { "=" })?;
    let is_known = is_among(name, "sep,#separator,#html,#tags,#columns,#deck,#notetype");
    (is_known || (name.starts_with('#') && name.ends_with(" column"))).then_some((name, value))
}

/// A field without its tags and sounds, and with the entities that Anki writes spelled out.
pub fn plain_text(mut markup: &str) -> String {
    const PLAIN: [(&str, &str); 7] = [
        ("&nbsp;", " "),
        ("&amp;", "&"),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("<br>", " "),
        ("<div>", " "),
    ];
    let mut text = String::new();
    while let Some(letter) = markup.chars().next() {
        if let Some((code, plain)) = PLAIN.iter().find(|(code, _)| markup.starts_with(code)) {
            text.push_str(plain);
            markup = &markup[code.len()..];
        } else if letter == '<' || markup.starts_with("[sound:") {
            markup = cut(markup, if letter == '<' { ">" } else { "]" }).map_or("", |(_, rest)| rest);
        } else {
            text.push(letter);
            markup = &markup[letter.len_utf8()..];
        }
    }
    text.trim().into()
}
