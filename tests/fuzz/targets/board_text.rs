//! Any file is refused with a message, or gives a board that reads back from its own text.
#![no_main]

use lianliankan::Board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for minus_one_is_empty in [false, true] {
        match Board::from_bytes(bytes, minus_one_is_empty) {
            Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
