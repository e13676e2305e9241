//! `lianliankan cases`, and the options that name a suite.

use super::files::{named, read_text};
use super::{Outcome, Turns};
use lab::export::Export;
use lab::suite::{Settings, Suite, file};
use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "The suite")]
pub struct SuiteArguments {
    /// A file of cases, in place of a seed, a size and a rule
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "count", "rows", "cols", "no_ring", "turns", "stones"])]
    cases: Option<PathBuf>,
    /// The same seed, size and rule always give the same cases [default: 1]
    #[arg(long)]
    seed: Option<u32>,
    /// How many cases, up to 10000
    #[arg(long, default_value_t = Settings::default().count)]
    count: usize,
    /// The rows of each board, up to 50
    #[arg(long, default_value_t = Settings::default().rows)]
    rows: usize,
    /// The columns of each board, up to 50
    #[arg(long, default_value_t = Settings::default().cols)]
    cols: usize,
    /// Paths stay on the board
    #[arg(long)]
    no_ring: bool,
    /// The most turns in a path: 1 to 9, or any
    #[arg(long, default_value = "2")]
    turns: Turns,
    /// Boards have stones
    #[arg(long)]
    stones: bool,
    /// Yes or no is enough: paths are not required
    #[arg(long)]
    yes_no: bool,
}

impl SuiteArguments {
    pub fn suite(&self) -> Result<Suite, Box<dyn Error>> {
        let &Self { seed, count, rows, cols, no_ring, turns: Turns(turns), stones, yes_no, .. } = self;
        let Some(path) = &self.cases else {
            let seed = seed.unwrap_or(Settings::default().seed);
            return Ok(Suite::new(Settings {
                seed,
                count,
                rows,
                cols,
                ring: !no_ring,
                turns,
                stones,
                paths: !yes_no,
            })?);
        };
        let text = read_text(path, file::MOST_BYTES).map_err(|error| named(path, error))?;
        let suite = Suite::read(&text).map_err(|error| named(path, error))?;
        Ok(Suite { paths: suite.paths && !yes_no, ..suite })
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    /// What to write
    #[arg(value_enum, default_value = "cases")]
    what: Export,
    /// Write into this folder, and not to the standard output
    #[arg(long, value_name = "FOLDER", required_if_eq_any = [("what", "icpc"), ("what", "icpc-legacy"), ("what", "plain")])]
    out: Option<PathBuf>,
    /// Leave the seed out, and choose it at random unless one is given
    #[arg(long)]
    hidden: bool,
    #[command(flatten)]
    suite: SuiteArguments,
}

pub fn run(mut arguments: Arguments, out: &mut impl Write) -> Outcome {
    if arguments.hidden {
        arguments.suite.seed.get_or_insert(RandomState::new().hash_one(()) as u32);
    }
    let mut suite = arguments.suite.suite()?;
    suite.seed.take_if(|_| arguments.hidden);
    let files = arguments.what.files(&suite);
    let Some(folder) = arguments.out else {
        files.iter().try_for_each(|(_, text)| out.write_all(text.as_bytes()))?;
        return Ok(true);
    };
    // A starter that is there already may hold a student's work.
    if let Some(taken) = files.iter().map(|(name, _)| folder.join(name)).find(|path| path.exists()) {
        return Err(named(&taken, "This exists already. Nothing was written.").into());
    }
    for (name, text) in files {
        let path = folder.join(name);
        let made = std::fs::create_dir_all(path.parent().unwrap_or(&folder));
        made.and_then(|()| std::fs::write(&path, text)).map_err(|error| named(&path, error))?;
        writeln!(out, "{}", path.display())?;
    }
    Ok(true)
}
