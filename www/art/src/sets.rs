//! The picture sets: mahjong, and one for each list in `sets/`.

use crate::face::Face;
use crate::{mahjong, twemoji};
use std::error::Error;
use std::fs;
use std::path::Path;

/// No player can choose this set. It has the faces that only chapters show.
pub const JOURNEY: &str = "journey";

pub struct Set {
    pub id: String,
    pub faces: Vec<Face>,
    /// Of each face, if the set has a list.
    pub emoji: Vec<String>,
}

pub fn folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn all() -> Result<Vec<Set>, Box<dyn Error>> {
    let mut sets = vec![Set { id: "mahjong".into(), faces: mahjong::faces()?, emoji: Vec::new() }];
    for entry in fs::read_dir(folder().join("sets"))? {
        let path = entry?.path();
        let list = fs::read_to_string(&path)?;
        let emoji = list.lines().filter_map(|line| line.split(',').next()).map(String::from).collect();
        let faces = list.lines().map(listed_face).collect::<Result<_, _>>();
        let faces = faces.map_err(|problem| format!("{}: {problem}", path.display()))?;
        sets.push(Set { id: path.file_stem().unwrap_or_default().to_string_lossy().into(), faces, emoji });
    }
    sets.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(sets)
}

/// From a line such as `🍉,watermelon`.
pub fn listed_face(line: &str) -> Result<Face, String> {
    let (emoji, id) = line.split_once(',').ok_or_else(|| format!("{line:?} is not an emoji and an id"))?;
    Ok(Face { id: id.into(), edged: true, layers: twemoji::layers(emoji)? })
}

impl Set {
    pub fn face_of(&self, emoji: &str) -> Option<&Face> {
        self.faces.get(self.emoji.iter().position(|own| own == emoji)?)
    }
}

/// One face to a line, so that a change to a face is a change to a line.
pub fn to_json<'a>(faces: impl IntoIterator<Item = &'a Face>) -> String {
    let faces: Vec<_> = faces.into_iter().map(|face| face.to_json().to_string()).collect();
    format!("[\n{}\n]\n", faces.join(",\n"))
}
