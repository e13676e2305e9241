//! A player who does anything at any time.

use lianliankan::internals::deal::Random;
use lianliankan::internals::game::{Game, Limits, OnStuck, Rules};
use lianliankan::{Board, Cell, Deal, Gravity};

/// A dealt game or an arbitrary board, timed or not.
pub fn any_game(gravity: Gravity, random: &mut Random) -> Game {
    let limits = Limits { time_ms: 20_000, bonus_ms: 700, hints: 2, shuffles: 2 };
    let on_stuck = [OnStuck::Shuffle, OnStuck::Wait][random.below(2)];
    let rules = Rules { gravity, on_stuck, limits: (random.below(4) == 0).then_some(limits) };
    let (rows, cols) = (1 + random.below(7), 2 + 2 * random.below(4));
    let kinds = 1 + random.below(rows * cols / 2);
    if random.below(3) == 0 {
        let row = |_| (0..cols).map(|_| random.below(kinds + 1) as u8).collect::<Vec<_>>();
        Game::given(Board::from_rows(&(0..rows).map(row).collect::<Vec<_>>()).unwrap(), rules)
    } else {
        Game::dealt(Deal::new(rows, cols, kinds, gravity, &random.below(1 << 30).to_string()).unwrap(), rules)
    }
}

pub fn act(game: &mut Game, now_ms: &mut u64, random: &mut Random) {
    *now_ms += random.below(900) as u64;
    game.tick(*now_ms);
    match random.below(40) {
        0..=15 if !game.moves().is_empty() => {
            let pair = game.moves()[random.below(game.moves().len())];
            game.click(pair.b);
            game.click(pair.a);
        }
        0..=21 => {
            let [row, col] =
                [game.board().rows(), game.board().cols()].map(|side| random.below(side + 2) as i32 - 1);
            game.click(Cell::new(row, col));
        }
        22..=25 => _ = game.undo(),
        26..=28 => _ = game.redo(),
        29 | 30 => _ = game.hint(),
        31 => _ = game.shuffle(),
        32 => _ = game.autoplay(),
        33 => _ = game.rewind(),
        34 => _ = game.pause(),
        35..=37 => _ = game.resume(),
        38 if random.below(4) == 0 => game.restart(),
        _ => _ = game.think(1 + random.below(200) as u32),
    }
}
