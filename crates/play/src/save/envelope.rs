//! The text around a save's bytes: `llk<version>.<base64url>.<checksum>`.
//!
//! Every character is safe in a URL, and the last is a letter or digit, which chat apps keep as
//! part of a link.

use base64ct::{Base64UrlUnpadded, Encoding};
use rules::error::{Error, ErrorCode, MAX_TEXT};
use rules::hash::fnv1a;

const PREFIX: &str = "llk";
const LATEST_VERSION: u32 = 2;
const CHECKSUM_DIGITS: usize = 8;

fn checksum(body: &str) -> String {
    let hash = fnv1a(body.as_bytes());
    let folded = (hash >> 32) as u32 ^ hash as u32;
    (0..CHECKSUM_DIGITS).rev().filter_map(|digit| char::from_digit(folded >> (4 * digit) & 15, 16)).collect()
}

pub fn seal(version: u32, bytes: &[u8]) -> String {
    let body = Base64UrlUnpadded::encode_string(bytes);
    format!("{PREFIX}{version}.{body}.{}", checksum(&body))
}

/// The version and the bytes.
pub fn open(text: &str) -> Result<(u32, Vec<u8>), Error> {
    if text.len() > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    let text = text.trim_start_matches('\u{feff}').trim_ascii();
    let mut parts = text.strip_prefix(PREFIX).ok_or(ErrorCode::NotASave)?.splitn(3, '.');
    let version = match parts.next().map(str::parse::<u32>) {
        Some(Ok(version @ 1..=LATEST_VERSION)) => version,
        Some(Ok(version @ 1..)) => return Err(ErrorCode::NewerSave.with(&[&version])),
        _ => return Err(ErrorCode::NotASave.into()),
    };
    let (Some(body), Some(sum)) = (parts.next(), parts.next().filter(|sum| sum.len() >= CHECKSUM_DIGITS))
    else {
        return Err(ErrorCode::CutSave.into());
    };
    if sum != checksum(body) {
        return Err(damaged("checksum"));
    }
    Ok((version, Base64UrlUnpadded::decode_vec(body).map_err(|_| damaged("base64"))?))
}

/// A save of any version, without the punctuation or words that a chat message ran into its end.
/// Other text is left as it is, for loading to name its fault.
pub fn trim(text: &str) -> &str {
    let after_body = text.strip_prefix(PREFIX).and_then(|rest| rest.splitn(3, '.').nth(2));
    match after_body.and_then(|rest| rest.split_at_checked(CHECKSUM_DIGITS)) {
        Some((sum, extra)) if sum.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
            text.strip_suffix(extra).unwrap_or(text)
        }
        _ => text,
    }
}

/// `field` is the name that the format's documentation uses.
pub fn damaged(field: &str) -> Error {
    ErrorCode::DamagedSave.with(&[&field])
}
