//! The text around a save's bytes: `llk<version>.<base64url>.<checksum>`.
//!
//! Every character is safe in a URL, and the last is a letter or digit, which chat apps keep as
//! part of a link.

use crate::error::{Error, ErrorCode, MAX_TEXT};
use crate::hash::fnv1a;
use base64ct::{Base64UrlUnpadded, Encoding};

const PREFIX: &str = "llk";
const VERSION: u32 = 1;
const CHECKSUM_DIGITS: usize = 8;

fn checksum(body: &str) -> String {
    let hash = fnv1a(body.as_bytes());
    let folded = (hash >> 32) as u32 ^ hash as u32;
    (0..CHECKSUM_DIGITS).rev().filter_map(|digit| char::from_digit(folded >> (4 * digit) & 15, 16)).collect()
}

pub fn seal(bytes: &[u8]) -> String {
    let body = Base64UrlUnpadded::encode_string(bytes);
    format!("{PREFIX}{VERSION}.{body}.{}", checksum(&body))
}

pub fn open(text: &str) -> Result<Vec<u8>, Error> {
    if text.len() > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    let text = text.trim_start_matches('\u{feff}').trim_ascii();
    let mut parts = text.strip_prefix(PREFIX).ok_or(ErrorCode::NotASave)?.splitn(3, '.');
    match parts.next().map(str::parse::<u32>) {
        Some(Ok(VERSION)) => {}
        Some(Ok(version)) if version > VERSION => return Err(ErrorCode::NewerSave.with(&[&version])),
        _ => return Err(ErrorCode::NotASave.into()),
    }
    let (Some(body), Some(sum)) = (parts.next(), parts.next().filter(|sum| sum.len() >= CHECKSUM_DIGITS))
    else {
        return Err(ErrorCode::CutSave.into());
    };
    if sum != checksum(body) {
        return Err(damaged("checksum"));
    }
    Base64UrlUnpadded::decode_vec(body).map_err(|_| damaged("base64"))
}

/// `field` is the name that the format's documentation uses.
pub fn damaged(field: &str) -> Error {
    ErrorCode::DamagedSave.with(&[&field])
}
