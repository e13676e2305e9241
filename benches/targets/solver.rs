//! How many plain shuffles the solver decides in its default budget, and how long that budget lasts.

use crate::{quickest, row};
use lianliankan::internals::deal::Random;
use lianliankan::internals::rules::clears;
use lianliankan::internals::solve::Solver;
use lianliankan::{Board, DEFAULT_NODES, Gravity, Preset, Verdict, solve};
use std::time::Duration;

const BOARDS: usize = 1000;

/// How many boards in a thousand must be decided.
const TARGETS: [(Preset, Gravity, usize); 4] = [
    (Preset::Shisen, Gravity::None, 995),
    (Preset::Shisen, Gravity::Down, 995),
    (Preset::Expert, Gravity::None, 980),
    (Preset::Expert, Gravity::Down, 900),
];

fn plain_shuffle((rows, cols, kinds): (usize, usize, usize), holes: usize, seed: usize) -> Board {
    let mut cells: Vec<u8> = (0..rows * cols - holes).map(|tile| (tile / 2 % kinds) as u8 + 1).collect();
    cells.resize(rows * cols, 0);
    Random::new(seed.to_string().as_bytes()).shuffle(&mut cells);
    Board::from_rows(&cells.chunks(cols).collect::<Vec<_>>()).unwrap()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn measure() {
    let mut undecided = Vec::new();
    for (preset, gravity, target) in TARGETS {
        let (mut wins, mut losses) = (0, 0);
        for board in (0..BOARDS).map(|seed| plain_shuffle(preset.size(), 0, seed)) {
            match solve(&board, gravity, DEFAULT_NODES) {
                Verdict::Winnable(moves) => {
                    assert!(clears(&board, &moves, gravity));
                    wins += 1;
                }
                Verdict::Unwinnable => losses += 1,
                Verdict::Unknown => undecided.push((board, gravity)),
            }
        }
        let percent = |boards: usize| boards as f64 * 100.0 / BOARDS as f64;
        row(
            &format!("Solver decides plain shuffles of `{}` under `{}`", preset.name(), gravity.name()),
            &format!("{:.1}%: {wins} winnable, {losses} unwinnable", percent(wins + losses)),
            &format!("{}%", percent(target)),
            wins + losses >= target,
        );
    }
    whole_budget(&undecided);
    largest_boards();
}

fn whole_budget(undecided: &[(Board, Gravity)]) {
    let time = |(board, gravity): &(Board, Gravity)| quickest(3, || solve(board, *gravity, DEFAULT_NODES));
    let mut times: Vec<Duration> = undecided.iter().map(time).collect();
    times.sort();
    let Some(&longest) = times.last() else { return };
    let median = milliseconds(times[times.len() / 2]);
    row(
        "Solver's whole default budget, on the shuffles it left undecided, native",
        &format!("median {median:.0} ms, longest {:.0} ms", milliseconds(longest)),
        "About 100 ms: a median of at most 125",
        median <= 125.0,
    );
}

/// The time of `new` and of each slice of 16 nodes. The slices are the same on every run.
fn slice_times(board: &Board, gravity: Gravity) -> Vec<Duration> {
    let mut times = vec![quickest(1, || Solver::new(board, gravity, DEFAULT_NODES))];
    let (mut solver, mut verdict) = (Solver::new(board, gravity, DEFAULT_NODES), None);
    while verdict.is_none() {
        times.push(quickest(1, || verdict = solver.run(16)));
    }
    times
}

fn largest_boards() {
    let (mut whole, mut slice) = (Duration::ZERO, Duration::ZERO);
    for (kinds, holes) in [(1, 0), (1, 1250), (2, 0), (42, 0), (99, 0), (99, 1900)] {
        for gravity in [Gravity::None, Gravity::Down, Gravity::Inward] {
            let board = plain_shuffle((50, 50, kinds), holes, 0);
            let runs = [(); 3].map(|()| slice_times(&board, gravity));
            let times = (0..runs[0].len()).filter_map(|n| runs.iter().map(|run| run[n]).min());
            whole = whole.max(times.clone().sum());
            slice = times.fold(slice, Duration::max);
        }
    }
    let (whole, slice) = (milliseconds(whole), milliseconds(slice));
    row("Solver at 50x50: longest search, native", &format!("{whole:.0} ms"), "1,000 ms", whole <= 1000.0);
    row(
        "Solver at 50x50: longest slice of 16 nodes, native",
        &format!("{slice:.1} ms"),
        "4 ms",
        slice <= 4.0,
    );
}
