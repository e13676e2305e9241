//! A file's bytes as text. The command, the lab and the maker all come here.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;
use rules::error::{Error, ErrorCode, MAX_TEXT};
use std::borrow::Cow;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    Ok(decode_any_length(bytes))
}

pub fn decode_any_length(bytes: &[u8]) -> Cow<'_, str> {
    decode_in_region(bytes, "").0
}

/// The text, and the encoding that it was read in. `region` is the user's, such as `TW`, or is empty.
pub fn decode_in_region<'a>(bytes: &'a [u8], region: &str) -> (Cow<'a, str>, &'static Encoding) {
    // A short file in GBK needs the hint `cn`, which would hide the encodings of these regions.
    let hint = ["tw", "hk", "mo", "jp", "kr"].into_iter().find(|own| own.eq_ignore_ascii_case(region));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // `decode` obeys a byte-order mark.
    let (text, encoding, _) =
        detector.guess(Some(hint.unwrap_or("cn").as_bytes()), Utf8Detection::Allow).decode(bytes);
    (text, encoding)
}
