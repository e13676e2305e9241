//! The text of a link or save, as it arrives: whatever is accepted is exactly what would be written.
#![no_main]

use lianliankan::internals::save::{envelope, load};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(bytes) = envelope::open(text) {
        assert_eq!(envelope::open(&envelope::seal(&bytes)), Ok(bytes));
    }
    _ = load(text);
    let sealed = envelope::seal(text.as_bytes());
    assert_eq!(envelope::open(&sealed).as_deref(), Ok(text.as_bytes()));
    assert!(envelope::open(&sealed[..text.len()]).is_err());
});
