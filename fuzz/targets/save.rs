//! The bytes behind a right checksum: whatever loads can be played, saved and loaded again.
#![no_main]

use lianliankan::internals::save::{envelope, load, puzzle, save, save_within};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut game) = load(&envelope::seal(bytes)) else { return };
    game.tick(0);
    for (step, byte) in (1..).zip(bytes.iter().rev().take(12)) {
        game.tick(step * 500);
        match byte % 8 {
            0 => _ = game.undo(),
            1 => _ = game.redo(),
            2 => _ = game.shuffle(),
            3 => _ = game.resume(),
            4 => _ = game.think(50),
            5 => _ = game.rewind(),
            _ => {
                if let Some(&pair) = game.moves().first() {
                    game.click(pair.a);
                    game.click(pair.b);
                }
            }
        }
    }
    let loaded = load(&save(&game)).expect("whatever is saved loads");
    assert_eq!((loaded.history(), loaded.tally()), (game.history(), game.tally()));
    assert_eq!(load(&save_within(&game, 60)).expect("a trimmed save loads").board(), game.board());
    load(&puzzle(&game)).expect("a puzzle loads");
});
