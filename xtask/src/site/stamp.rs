//! Skips work whose inputs have not changed.

use super::STAGE;
use crate::files;
use anyhow::Result;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Does `work`, unless the job of this name last succeeded with the same inputs.
pub fn unless_done(job: &str, inputs: impl Hash, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    let digest = hasher.finish().to_string();
    let stamp = format!("{STAGE}/{job}.stamp");
    if files::read_text(&stamp).is_ok_and(|last| last == digest) {
        return Ok(());
    }
    // Work that fails halfway must not pass for the earlier work.
    files::write(&stamp, "")?;
    work()?;
    files::write(stamp, digest)
}
