//! The faces of each chapter of the Journey. They are borrowed from the sets, so none is shipped again.

use crate::face::Face;
use crate::sets::{self, Set};
use std::error::Error;
use std::fs;

pub struct Chapter<'a> {
    /// That of its backdrop.
    pub id: String,
    pub faces: Vec<(&'a Set, &'a Face)>,
}

/// From the lines of `chapters.txt`, such as `sea 🐳 🦀`.
pub fn all(sets: &[Set]) -> Result<Vec<Chapter<'_>>, Box<dyn Error>> {
    let text = fs::read_to_string(sets::folder().join("chapters.txt"))?;
    Ok(text.lines().map(|line| chapter(line, sets)).collect::<Result<_, _>>()?)
}

fn chapter<'a>(line: &str, sets: &'a [Set]) -> Result<Chapter<'a>, String> {
    let (id, list) =
        line.split_once(' ').ok_or_else(|| format!("{line:?} is not a chapter and its emoji"))?;
    // The sets that have most of its faces come first, so that it loads few.
    let mut lenders = Vec::from_iter(sets);
    lenders.sort_by_key(|set| list.split(' ').filter(|emoji| set.face_of(emoji).is_none()).count());
    let borrow = |emoji| {
        let found = lenders.iter().find_map(|&set| Some((set, set.face_of(emoji)?)));
        found.ok_or_else(|| format!("{id}: no set has {emoji}. Add it to sets/{}.txt", sets::JOURNEY))
    };
    Ok(Chapter { id: id.into(), faces: list.split(' ').map(borrow).collect::<Result<_, _>>()? })
}

/// For each chapter, its faces as `SET/ID`.
pub fn to_json(chapters: &[Chapter]) -> String {
    let line = |chapter: &Chapter| {
        let faces: Vec<_> =
            chapter.faces.iter().map(|(set, face)| format!("{}/{}", set.id, face.id)).collect();
        format!("  \"{}\": \"{}\"", chapter.id, faces.join(" "))
    };
    format!("{{\n{}\n}}\n", Vec::from_iter(chapters.iter().map(line)).join(",\n"))
}
