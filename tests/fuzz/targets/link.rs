//! The text of a link or save, as it arrives: whatever is accepted is exactly what would be written.
#![no_main]

use play::save::{envelope, load};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((version, bytes)) = envelope::open(text) {
        assert_eq!(envelope::open(&envelope::seal(version, &bytes)), Ok((version, bytes)));
    }
    _ = load(text);
    assert!(text.starts_with(envelope::trim(text)));
    let sealed = envelope::seal(2, text.as_bytes());
    assert_eq!(envelope::open(&sealed), Ok((2, text.into())));
    assert!(envelope::open(&sealed[..text.len()]).is_err());
});
