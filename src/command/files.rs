//! Reading the files that the command is given.

use readers::encoding::decode_any_length;
use rules::error::{Error, ErrorCode};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// A file's text, or that of the standard input for `-`. An error does not name the file.
pub fn read_text(path: &Path, most_bytes: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    let open = || -> io::Result<Box<dyn Read>> {
        Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    };
    open()
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() > most_bytes {
        return Err(format!("The file is larger than the limit of {} MB.", most_bytes / 1_000_000));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Err("This is an archive or an Office file. Unpack it, or save it as text.".into());
    }
    let text = decode_any_length(&bytes);
    if text.contains('\0') { Err(Error::from(ErrorCode::NotText).to_string()) } else { Ok(text.into_owned()) }
}

pub fn named(path: &Path, error: impl std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}

/// The files in a folder and those below it, in order. A file stands for itself.
pub fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in path.read_dir()? {
        let entry = entry?;
        // A link is not followed into a folder, which could lead round in a circle.
        match entry.file_type()?.is_dir() {
            true => files.extend(files_in(&entry.path())?),
            false => files.push(entry.path()),
        }
    }
    files.sort();
    Ok(files)
}
