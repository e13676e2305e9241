//! Fits the weights in src/solve/weights.rs, starting from those that are there, and prints them.
//!
//! `cargo run --release --example tune -- [STEPS]`
//!
//! The method is SPSA. Each step nudges every weight up or down at random, solves one board with the nudge
//! and with its opposite, and moves a little toward whichever took less work. Its seeds all begin with
//! "tune", and the benchmark's never do.

#[path = "../targets/boards.rs"]
mod boards;

use boards::Setup;
use rules::board::Board;
use rules::board::Gravity;
use rules::deal::Preset;
use rules::deal::Random;
use rules::solve::Verdict;
use rules::solve::{Solver, Weights};

/// Small, since many quick games tell more than a few long ones.
const BUDGET: u32 = 2500;

/// The size of a nudge for each feature: smaller where the feature's values are larger.
const NUDGES: [f64; 11] = [60.0, 60.0, 10.0, 45.0, 45.0, 8.0, 25.0, 7.0, 40.0, 35.0, 12.0];

const FIRST_RATE: f64 = 0.03;

const UPRIGHT: bool = true;

/// Each set of weights, and the gravities that it is fitted on. The others mirror these, or are easy.
const SETS: [(&str, bool, &[Gravity]); 3] = [
    ("ALONG_SHORT_SIDE", !UPRIGHT, &[Gravity::Down, Gravity::CenterVertical, Gravity::ShearVertical]),
    ("ALONG_LONG_SIDE", UPRIGHT, &[Gravity::Down, Gravity::CenterVertical, Gravity::ShearVertical]),
    ("ALONG_BOTH", !UPRIGHT, &[Gravity::Inward]),
];

fn main() {
    let steps = std::env::args().nth(1).map_or(20_000, |steps| steps.parse().expect("a number of steps"));
    for (name, upright, gravities) in SETS {
        println!("const {name}: Weights = {:?};", fit(upright, gravities, steps));
    }
}

fn fit(upright: bool, gravities: &[Gravity], steps: usize) -> Weights {
    let random = &mut Random::new(b"tune");
    let (board, gravity) = any_position(upright, gravities, random);
    let Weights { line, now } = Weights::suited_to(&board, gravity);
    let mut point = [line, now].map(|weights| weights.map(f64::from));
    for step in 0..steps {
        let (board, gravity) = any_position(upright, gravities, random);
        let nudge = [NUDGES; 2].map(|sizes| sizes.map(|size| [size, -size][random.below(2)]));
        let [ahead, behind] = [1.0, -1.0].map(|way| cost(&board, gravity, rounded(moved(point, nudge, way))));
        let rate = FIRST_RATE * (1.0 - step as f64 / steps as f64);
        point = moved(point, nudge, rate * (behind - ahead));
    }
    rounded(point)
}

/// Half are positions that a player could reach, and a quarter have stones and ice.
fn any_position(upright: bool, gravities: &[Gravity], random: &mut Random) -> (Board, Gravity) {
    let gravity = gravities[random.below(gravities.len())];
    let preset = [Preset::Shisen, Preset::Expert][random.below(2)];
    let setup = Setup { preset, gravity, upright, terrain: random.below(4) == 0 };
    let seed = format!("tune {}", random.below(1 << 30));
    let is_dealt = random.below(2) == 0;
    (if is_dealt { setup.third_played(&seed).board().clone() } else { setup.plain_shuffle(&seed) }, gravity)
}

/// The logarithm of the work, so that no one board outweighs the rest. Giving up costs extra.
fn cost(board: &Board, gravity: Gravity, weights: Weights) -> f64 {
    let mut solver = Solver::with_weights(board, gravity, BUDGET, weights);
    let gave_up = solver.run(BUDGET) == Some(Verdict::Unknown);
    (solver.spent() as f64 + 200.0).ln() + f64::from(gave_up)
}

type Point = [[f64; NUDGES.len()]; 2];

fn moved(mut point: Point, nudge: Point, times: f64) -> Point {
    for (weight, nudge) in point.as_flattened_mut().iter_mut().zip(nudge.as_flattened()) {
        *weight += times * nudge;
    }
    point
}

fn rounded(point: Point) -> Weights {
    let [line, now] = point.map(|weights| weights.map(|weight| weight.round() as i16));
    Weights { line, now }
}
