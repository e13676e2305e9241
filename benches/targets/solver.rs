//! How many boards the solver decides in its default budget, and how long that budget lasts.
//!
//! The table of every setup goes to standard error. `SOLVER_SAMPLE=0.1` takes a tenth as many boards.

use crate::boards::{Setup, plain_shuffle};
use crate::quickest;
use crate::row;
use play::game::Outlook;
use rules::board::Board;
use rules::board::Gravity;
use rules::clears;
use rules::deal::Preset;
use rules::solve::DEFAULT_NODES;
use rules::solve::Verdict;
use rules::solve::solve;
use rules::solve::{PATIENT_NODES, Question, Solver};
use std::thread;
use std::time::Duration;

/// How many boards of each setup. A shuffle that stays undecided takes the whole budget.
const SHUFFLES: usize = 40;
const TERRAIN_SHUFFLES: usize = 10;
const DEALT_GAMES: usize = 400;
const RELEASED_SHUFFLES: usize = 1000;

/// The first release's percentages on wide boards, which must not fall.
const RELEASED: [(Preset, Gravity, f64); 4] = [
    (Preset::Shisen, Gravity::None, 99.9),
    (Preset::Shisen, Gravity::Down, 99.3),
    (Preset::Expert, Gravity::None, 98.8),
    (Preset::Expert, Gravity::Down, 91.1),
];

/// Likewise over all gravities, without and with terrain: the percentage in all, and that of the worst setup.
const REACHED: [(Preset, bool, f64, f64); 4] = [
    (Preset::Shisen, false, 79.8, 15.0),
    (Preset::Expert, false, 73.5, 12.5),
    (Preset::Shisen, true, 78.4, 30.0),
    (Preset::Expert, true, 79.2, 60.0),
];

pub fn measure() {
    for (preset, gravity, target) in RELEASED {
        let setup = Setup { preset, gravity, upright: false, terrain: false };
        let [percent] = percent(setup, RELEASED_SHUFFLES, decides_shuffle);
        let what = format!("Solver decides plain shuffles: {}", name(setup));
        row(&what, &format!("{percent:.1}%"), &format!("{target}%"), percent >= target);
    }
    for (preset, terrain, in_all, worst) in REACHED {
        let what = format!("Solver decides plain shuffles of `{}`{}", preset.name(), among(terrain));
        let boards = if terrain { TERRAIN_SHUFFLES } else { SHUFFLES };
        let [cells] = table(&what, setups(preset, terrain), boards, decides_shuffle);
        report(&what, &cells, in_all, worst);
    }
    for (terrain, games) in [(false, DEALT_GAMES), (true, DEALT_GAMES / 4)] {
        let what = format!("Solver decides a dealt game after a third{}", among(terrain));
        let setups = Preset::all().flat_map(|preset| setups(preset, terrain));
        let [at_once, in_worker] = table(&what, setups, games, decides_third);
        report(&format!("{what}, in the default budget"), &at_once, 99.5, 99.5);
        report(&format!("{what}, in the worker's budget"), &in_worker, 99.5, 99.5);
    }
    largest_boards();
}

/// Every gravity, in both orientations.
fn setups(preset: Preset, terrain: bool) -> impl Iterator<Item = Setup> {
    Gravity::all()
        .flat_map(move |gravity| [false, true].map(|upright| Setup { preset, gravity, upright, terrain }))
}

fn among(terrain: bool) -> &'static str {
    if terrain { ", with stones and ice" } else { "" }
}

fn name(setup: Setup) -> String {
    let (rows, cols, _) = setup.size();
    format!("`{}` {rows} x {cols} `{}`", setup.preset.name(), setup.gravity.name())
}

/// Whether there is a verdict. A win must hold under the real rules.
fn decides(board: &Board, gravity: Gravity, nodes: u32) -> bool {
    let verdict = solve(board, gravity, nodes);
    if let Verdict::Winnable(moves) = &verdict {
        assert!(clears(board, moves, gravity));
    }
    verdict != Verdict::Unknown
}

fn decides_shuffle(setup: Setup, seed: &str) -> [bool; 1] {
    [decides(&setup.plain_shuffle(seed), setup.gravity, DEFAULT_NODES)]
}

/// As the page does: first with the default budget, and then with the worker's.
fn decides_third(setup: Setup, seed: &str) -> [bool; 2] {
    let mut game = setup.third_played(seed);
    if let Some(Question { board, gravity }) = game.question_for_hint() {
        game.accept_verdict(solve(&board, gravity, DEFAULT_NODES));
    }
    let at_once = game.outlook() != Outlook::Unknown;
    [at_once, at_once || decides(game.board(), setup.gravity, PATIENT_NODES)]
}

/// Tries a board, and tells which of `N` tests it passed.
type Trial<const N: usize> = fn(Setup, &str) -> [bool; N];

fn percent<const N: usize>(setup: Setup, boards: usize, trial: Trial<N>) -> [f64; N] {
    let share = std::env::var("SOLVER_SAMPLE").map_or(1.0, |share| share.parse().expect("a fraction"));
    let boards = (boards as f64 * share).ceil() as usize;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let part =
        |core| Vec::from_iter((core..boards).step_by(cores).map(|seed| trial(setup, &seed.to_string())));
    let passed: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || part(core))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    std::array::from_fn(|test| {
        passed.iter().filter(|tests| tests[test]).count() as f64 * 100.0 / boards as f64
    })
}

/// For each test, each setup and its percentage.
fn table<const N: usize>(
    what: &str,
    setups: impl Iterator<Item = Setup>,
    boards: usize,
    trial: Trial<N>,
) -> [Vec<(Setup, f64)>; N] {
    let cells: Vec<_> = setups.map(|setup| (setup, percent(setup, boards, trial))).collect();
    eprintln!("{what}. Those not listed are at 100%:");
    for (setup, percents) in cells.iter().filter(|(_, percents)| percents[0] < 100.0) {
        eprintln!("  {}: {percents:.1?}", name(*setup));
    }
    std::array::from_fn(|test| cells.iter().map(|&(setup, percents)| (setup, percents[test])).collect())
}

fn report(what: &str, cells: &[(Setup, f64)], mean_target: f64, worst_target: f64) {
    let mean = cells.iter().map(|cell| cell.1).sum::<f64>() / cells.len() as f64;
    let best = cells.iter().map(|cell| cell.1).fold(0.0, f64::max);
    let &(hardest, worst) = cells.iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect("a setup");
    let short = cells.iter().filter(|cell| cell.1 < worst_target).count();
    row(
        what,
        &format!(
            "{mean:.2}% in all; best {best:.1}%; worst {worst:.1}%, {}; {short} of {} cells short",
            name(hardest),
            cells.len()
        ),
        &format!("{mean_target}%, and {worst_target}% in each cell"),
        mean >= mean_target && short == 0,
    );
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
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
    let mut slice = Duration::ZERO;
    for (kinds, holes) in [(1, 0), (1, 1250), (2, 0), (42, 0), (99, 0), (99, 1900)] {
        for gravity in [Gravity::None, Gravity::Down, Gravity::Inward] {
            let board = plain_shuffle((50, 50, kinds), holes, "0");
            let runs = [(); 3].map(|()| slice_times(&board, gravity));
            let times = (0..runs[0].len()).filter_map(|n| runs.iter().map(|run| run[n]).min());
            slice = times.fold(slice, Duration::max);
        }
    }
    let slice = milliseconds(slice);
    row(
        "Solver at 50x50: longest slice of 16 nodes, native",
        &format!("{slice:.1} ms"),
        "4 ms",
        slice <= 4.0,
    );
}
