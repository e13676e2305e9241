//! Sets the par and the time limit of the Journey's levels from simulated games.
//!
//! `cargo run --release --example par` rewrites `levels.txt`, and prints how hard each level is.

use play::modes::journey::measures::{difficulty, median_seconds};
use play::modes::journey::{self, LEVELS_PER_CHAPTER, Level};

/// Stars are kept by level, so a released level keeps its par and its limits.
const RELEASED_LEVELS: u32 = 24;

/// The [`difficulty`] to aim for: it climbs through each chapter, and from a little higher in the next.
fn wanted_difficulty(level: &Level) -> usize {
    let waves_before = level.chapter() - RELEASED_LEVELS / LEVELS_PER_CHAPTER;
    (10 + 3 * waves_before + 7 * ((level.number - 1) % LEVELS_PER_CHAPTER)) as usize
}

/// The shortest time that leaves a level no harder than is wanted.
fn time_percent(level: &Level) -> u32 {
    let percents: Vec<u32> = (140..=600).step_by(5).collect();
    let is_too_hard =
        |&time_percent: &u32| difficulty(&Level { time_percent, ..level.clone() }) > wanted_difficulty(level);
    percents[percents.partition_point(is_too_hard).min(percents.len() - 1)]
}

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/modes/journey/levels.txt");
    let mut lines: Vec<String> = std::fs::read_to_string(path)?.lines().map(String::from).collect();
    let headings = lines.iter_mut().filter(|line| line.starts_with("level="));
    let words = |level: &Level| format!("time={} par={}", level.time_percent, level.par_seconds);
    println!("level   par  time  lost");
    for (mut level, heading) in journey::levels().zip(headings) {
        let old_words = words(&level);
        if level.number > RELEASED_LEVELS {
            level.par_seconds = median_seconds(&level);
            level.time_percent = time_percent(&level);
        }
        *heading = heading.replace(&old_words, &words(&level));
        let (Level { number, par_seconds, time_percent, .. }, lost) = (&level, difficulty(&level));
        println!("{number:5} {par_seconds:4}s {time_percent:4}% {lost:4}% {}", "#".repeat(lost / 2));
    }
    std::fs::write(path, lines.join("\n") + "\n")
}
