//! The picture sets: mahjong, and one for each list in `sets/`.

use crate::face::Face;
use crate::{mahjong, twemoji};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Set {
    pub id: String,
    pub faces: Vec<Face>,
}

pub fn folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn all() -> Result<Vec<Set>, Box<dyn Error>> {
    let mut sets = vec![Set { id: "mahjong".into(), faces: mahjong::faces()? }];
    for entry in fs::read_dir(folder().join("sets"))? {
        let path = entry?.path();
        let faces = fs::read_to_string(&path)?.lines().map(listed_face).collect::<Result<_, _>>();
        let faces = faces.map_err(|problem| format!("{}: {problem}", path.display()))?;
        sets.push(Set { id: path.file_stem().unwrap_or_default().to_string_lossy().into(), faces });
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
    pub fn file(&self) -> PathBuf {
        folder().join(format!("../src/ui/art/sets/{}.json", self.id))
    }

    /// One face to a line, so that a change to a face is a change to a line.
    pub fn to_json(&self) -> String {
        let faces: Vec<_> = self.faces.iter().map(|face| face.to_json().to_string()).collect();
        format!("[\n{}\n]\n", faces.join(",\n"))
    }
}
