//! The bytes behind a right checksum, in each version: whatever loads can be played, saved and loaded again.
#![no_main]

use play::game::{Action, Game};
use play::save::{envelope, load, puzzle, replay, save, save_within};
use rules::Item;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for version in [1, 2] {
        if let Ok(game) = load(&envelope::seal(version, bytes)) {
            exercise(game, bytes);
        }
    }
});

fn exercise(mut game: Game, bytes: &[u8]) {
    game.tick(0);
    for (step, &byte) in (1..).zip(bytes.iter().rev().take(12)) {
        game.tick(step * 500);
        for action in actions(&mut game, byte) {
            game.apply(action);
        }
    }
    let loaded = load(&save(&game)).expect("whatever is saved loads");
    assert_eq!((loaded.log(), loaded.tally()), (game.log(), game.tally()));
    assert_eq!(load(&save_within(&game, 60)).expect("a trimmed save loads").board(), game.board());
    load(&puzzle(&game, usize::MAX)).expect("a puzzle loads");
    load(&replay(&game, usize::MAX)).expect("a replay loads");
}

fn actions(game: &mut Game, byte: u8) -> Vec<Action> {
    use Action::*;
    match usize::from(byte % 16) {
        n @ 0..6 => vec![[Undo, Redo, Shuffle, Resume, Rewind, Continue][n]],
        n @ 6..10 => vec![Use(Item::ALL[n - 6])],
        10 => {
            game.think(50);
            Vec::new()
        }
        // Any cell, so that a raised hammer gets pairs with no path.
        11 => {
            let cols = game.board().cols() as i32;
            let place = i32::from(byte / 16);
            vec![Pick(rules::board::Cell::new(place / cols, place % cols))]
        }
        _ => game.moves().first().map_or(Vec::new(), |pair| vec![Pick(pair.a), Pick(pair.b)]),
    }
}
