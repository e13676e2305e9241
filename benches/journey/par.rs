//! Sets the par and the time limit of the Journey's levels from simulated games.
//!
//! `cargo run --release --example par` rewrites `levels.txt`, and prints how hard each level is. Name some levels after
//! it, such as `2.5 84`, to do only those.

use play::modes::journey::measures::{FIRST_WAVE, difficulty, median_seconds, wanted_difficulty};
use play::modes::journey::{self, Level};
use rules::Goal;

/// The shortest time that leaves a level no harder than is wanted. A combo's par is a few seconds, so it may need more.
fn time_percent(level: &Level) -> u32 {
    let most = if matches!(level.goal, Goal::Combo { .. }) { 1200 } else { 600 };
    let percents: Vec<u32> = (140..=most).step_by(5).collect();
    let is_too_hard = |&percent: &u32| {
        difficulty(&Level { time_percent: Some(percent), ..level.clone() }) > wanted_difficulty(level)
    };
    percents[percents.partition_point(is_too_hard).min(percents.len() - 1)]
}

fn words(level: &Level) -> String {
    let time = level.time_percent.map(|percent| format!("time={percent} "));
    format!("{}par={}", time.unwrap_or_default(), level.par_seconds)
}

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/play/src/modes/journey/levels.txt");
    let named: Vec<String> = std::env::args().skip(1).map(|name| format!("level={name} ")).collect();
    let mut lines: Vec<String> = std::fs::read_to_string(path)?.lines().map(String::from).collect();
    let headings = lines.iter_mut().filter(|line| line.starts_with("level="));
    for (mut level, heading) in journey::levels().zip(headings) {
        if !named.is_empty() && !named.iter().any(|name| heading.starts_with(name)) {
            continue;
        }
        let old_words = words(&level);
        level.par_seconds = median_seconds(&level);
        if level.chapter() >= FIRST_WAVE {
            level.time_percent = Some(time_percent(&level));
        }
        *heading = heading.replace(&old_words, &words(&level));
        println!("{:3}% lost  {heading}", difficulty(&level));
    }
    std::fs::write(path, lines.join("\n") + "\n")
}
