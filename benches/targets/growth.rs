//! How time and memory grow with the board, under the gravity that moves the most tiles.

use crate::quickest;
use crate::row;
use play::game::{Action, Game};
use play::save::{load, save};
use rules::Rules;
use rules::board::Gravity;
use rules::deal::Deal;

const GRAVITY: Gravity = Gravity::Inward;
const SIZES: [(usize, usize); 3] = [(10, 12), (30, 40), (50, 50)];
/// Allowed in an exponent, since large boards outgrow caches and one-byte numbers.
const SLACK: f64 = 0.2;

/// Microseconds and peak bytes.
type Cost = [f64; 2];

fn cost<T>(mut job: impl FnMut() -> T) -> Cost {
    let bytes = allocation_counter::measure(|| drop(job())).bytes_max;
    [quickest(5, job).as_secs_f64() * 1e6, bytes as f64]
}

/// Deal, move, undo, save and load. A move's memory is what it adds to the history.
fn costs((rows, cols): (usize, usize)) -> [Cost; 5] {
    let deal = || Deal::new(rows, cols, 10, GRAVITY, "growth").unwrap();
    let dealt = deal();
    let play = || {
        let mut game = Game::dealt(dealt.clone(), Rules { gravity: GRAVITY, ..Rules::default() });
        for pair in &dealt.solution {
            game.apply(Action::Pick(pair.a));
            game.apply(Action::Pick(pair.b));
        }
        game
    };
    let mut game = play();
    let text = save(&game);
    let saving = cost(|| save(&game));
    let there_and_back = cost(|| {
        for step in [Action::Undo, Action::Redo] {
            while game.apply(step).is_some() {}
        }
    });
    let moves = dealt.solution.len() as f64;
    let undo = [there_and_back[0] / moves / 2.0, there_and_back[1]];
    [cost(deal), cost(play).map(|total| total / moves), undo, saving, cost(|| load(&text).unwrap())]
}

pub fn measure() {
    // A move must look at the board, and slides about a side's length of tiles. A deal or a load
    // plays every move of a game, and a save walks back through all of their slides.
    let jobs = [
        ("Deal", [2.0, 1.0]),
        ("Move", [1.0, 0.5]),
        ("Undo or redo", [1.0, 1.0]),
        ("Save", [1.5, 1.0]),
        ("Load", [2.0, 1.5]),
    ];
    let costs = SIZES.map(costs);
    let growth = 2500.0_f64 / 120.0;
    for (job, (name, needed)) in jobs.into_iter().enumerate() {
        let listed =
            |part: usize, scale: f64| costs.map(|size| format!("{:.1}", size[job][part] / scale)).join(", ");
        let powers = [0, 1].map(|part| (costs[2][job][part] / costs[0][job][part]).log(growth));
        row(
            &format!("{name} at n = 120, 1,200 and 2,500 tiles, native"),
            &format!(
                "{} µs (n^{:.1}); {} KB (n^{:.1})",
                listed(0, 1.0),
                powers[0],
                listed(1, 1000.0),
                powers[1]
            ),
            &format!("Time n^{}, memory n^{}, to within {SLACK}", needed[0], needed[1]),
            (0..2).all(|part| powers[part] <= needed[part] + SLACK),
        );
    }
}
