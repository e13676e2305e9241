//! A file's bytes as text. The page does the same with the browser's `TextDecoder`.

use encoding_rs::{Encoding, GBK, UTF_8};
use rules::error::{Error, ErrorCode, MAX_TEXT};
use std::borrow::Cow;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    Ok(decode_any_length(bytes))
}

pub fn decode_any_length(bytes: &[u8]) -> Cow<'_, str> {
    let unmarked = if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { GBK };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
    // A byte that cannot be decoded does no harm in a title, and is reported where it spoils a cell.
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}
