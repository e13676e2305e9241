//! Measures the native speed targets, and prints one Markdown table row for each.
//!
//! `cargo bench --bench targets` runs every subject; add `-- solver` for just that one.

mod boards;
mod growth;
mod moves;
mod positions;
mod solver;

use std::time::{Duration, Instant};

const SUBJECTS: &[(&str, fn())] =
    &[("moves", moves::measure), ("solver", solver::measure), ("growth", growth::measure)];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|name| SUBJECTS.iter().all(|subject| subject.0 != *name)) {
        let names: Vec<_> = SUBJECTS.iter().map(|subject| subject.0).collect();
        eprintln!("There is no subject \"{unknown}\". Choose from: {}.", names.join(", "));
        std::process::exit(2);
    }
    for (name, measure) in SUBJECTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            measure();
        }
    }
}

fn row(what: &str, measured: &str, target: &str, met: bool) {
    println!("| {what} | {measured} | {target} | {} |", if met { "met" } else { "SHORT" });
}

/// The quickest of several runs: other programs can only slow a run down.
fn quickest<T>(runs: u32, mut job: impl FnMut() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(job());
        start.elapsed()
    };
    (0..runs).map(once).min().expect("at least one run")
}
