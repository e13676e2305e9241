//! Reading JSON a part at a time, since a file of cases may be too large to hold as one value.

use crate::scanner::FileError;
use hifijson::str::LexAlloc;
use hifijson::token::{Expect, Lex};
use hifijson::{Error, SliceLexer, value};
use std::borrow::Cow;
use std::str::FromStr;

pub type Value<'a> = value::Value<&'a str, Cow<'a, str>>;

const DEEPEST: usize = 32;

pub struct Reader<'a>(SliceLexer<'a>);

/// What `read` makes of a text that is one JSON value.
pub fn read<'a, T>(
    text: &'a str,
    read: impl FnOnce(&mut Reader<'a>) -> Result<T, Error>,
) -> Result<T, FileError> {
    let text = text.trim_start_matches('\u{feff}').trim_end().as_bytes();
    let mut reader = Reader(SliceLexer::new(text));
    let result = read(&mut reader);
    let rest = reader.0.as_slice().len();
    let line = 1 + text[..text.len() - rest].iter().filter(|&&byte| byte == b'\n').count();
    match result {
        Ok(value) if rest == 0 => Ok(value),
        Err(_) if rest == 0 => Err(FileError::EndsEarly { line }),
        _ => Err(FileError::BadJson { line }),
    }
}

impl<'a> Reader<'a> {
    /// The next value, which is an error unless `convert` takes it.
    pub fn value<T>(&mut self, convert: impl FnOnce(Value<'a>) -> Option<T>) -> Result<T, Error> {
        let next = self.0.ws_peek().ok_or(Expect::Value)?;
        Ok(convert(value::parse_bounded(DEEPEST, next, &mut self.0)?).ok_or(Expect::Value)?)
    }

    /// Has `read` take each item of the list that comes next.
    pub fn items(&mut self, read: &mut dyn FnMut(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        self.between(*b"[]", read)
    }

    /// Has `read` take the value of each key in the object that comes next.
    pub fn fields(
        &mut self,
        mut read: impl FnMut(&str, &mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.between(*b"{}", &mut |reader| {
            reader.0.expect(SliceLexer::ws_peek, b'"').ok_or(Expect::String)?;
            let key = reader.0.str_string()?;
            reader.0.expect(SliceLexer::ws_peek, b':').ok_or(Expect::Colon)?;
            read(&key, reader)
        })
    }

    fn between(
        &mut self,
        [open, close]: [u8; 2],
        read: &mut dyn FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.0.expect(SliceLexer::ws_peek, open).ok_or(Expect::Value)?;
        self.0.seq(close, SliceLexer::ws_peek, |_, lexer| {
            let mut reader = Self(SliceLexer::new(lexer.as_slice()));
            let result = read(&mut reader);
            *lexer = reader.0;
            result
        })
    }
}

pub fn field<'v, 'a>(object: &'v Value<'a>, name: &str) -> Option<&'v Value<'a>> {
    let Value::Object(fields) = object else { return None };
    fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

pub fn list<T>(list: &Value, convert: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    let Value::Array(items) = list else { return None };
    items.iter().map(convert).collect()
}

pub fn whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    let Value::Number((digits, _)) = value else { return None };
    i64::from_str(digits).ok()?.try_into().ok()
}

pub fn flag(value: Value) -> Option<bool> {
    if let Value::Bool(flag) = value { Some(flag) } else { None }
}

/// A list of numbers, or of such lists, with no spaces.
pub fn written(list: &impl std::fmt::Debug) -> String {
    format!("{list:?}").replace(' ', "")
}
