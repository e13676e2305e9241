//! The notes at the top of a file from Anki, such as `#tags column:3`, and Excel's `sep=;`.

use super::split::Separator;
use super::text::{cut, is_among, leading_number, lines};

#[derive(Default)]
pub struct Notes {
    pub separator: Option<Separator<'static>>,
    pub has_html: bool,
    /// Those of tags, decks and the like.
    pub other_columns: Vec<usize>,
}

impl Notes {
    pub fn read(text: &str) -> Self {
        let mut notes = Self::default();
        for (name, value) in lines(text).map_while(note) {
            match name {
                "sep" | "#separator" => {
                    notes.separator = Separator::KNOWN.into_iter().find(|known| known.is_called(value));
                }
                "#html" => notes.has_html = value == "true",
                _ if name.ends_with(" column") => {
                    let column = leading_number(value).map(|(n, _)| (n as usize).wrapping_sub(1));
                    notes.other_columns.extend(column);
                }
                _ => {}
            }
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
