//! File operations whose errors name the file.

use anyhow::{Context, Result};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The checkout, which is also the working directory of every command.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the checkout")
}

pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

/// Creates the file's folder too.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = path.as_ref();
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    write(to, read(from)?)
}

pub fn copy_folder(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    list(&from)?.iter().try_for_each(|name| copy(from.as_ref().join(name), to.as_ref().join(name)))
}

pub fn remove_folder(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    if path.exists() {
        fs::remove_dir_all(path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

/// Every file under a folder, sorted, as relative names with forward slashes. Hidden files are left out,
/// and a folder that does not exist is empty.
pub fn list(folder: impl AsRef<Path>) -> Result<Vec<String>> {
    let folder = folder.as_ref();
    let mut names = Vec::new();
    if !folder.exists() {
        return Ok(names);
    }
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if folder.join(&name).is_dir() {
            names.extend(list(folder.join(&name))?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// The paths of the files under a folder whose names end as given.
pub fn ending_with(folder: impl AsRef<Path>, ending: &str) -> Result<Vec<PathBuf>> {
    let names = list(&folder)?;
    Ok(names.iter().filter(|name| name.ends_with(ending)).map(|name| folder.as_ref().join(name)).collect())
}
