//! The JSON that `solve`, `analyze` and `review` print: an object a line.
//!
//! The fields are those of the library's answers. Here they get the command's names, and what is not known is left out.

use crate::c4::record::Record;
use bestmove::connect4::notation::Parsed;
use bestmove::connect4::{Ending, answers};
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::fmt::{self, Display};
use std::io;

/// Adds an object and the end of its line.
pub fn line(out: &mut String, object: &impl Serialize) -> fmt::Result {
    // SAFETY: serde_json writes only UTF-8, in whole characters. A buffer and a check cost a stream 6% more.
    let bytes = unsafe { out.as_mut_vec() };
    object
        .serialize(&mut serde_json::Serializer::with_formatter(bytes, ThreeDecimals))
        .map_err(|_| fmt::Error)?;
    out.push('\n');
    Ok(())
}

/// The only fractions are microseconds, which show their nanoseconds as they do in text.
struct ThreeDecimals;

impl serde_json::ser::Formatter for ThreeDecimals {
    fn write_f64<W: io::Write + ?Sized>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        write!(writer, "{value:.3}")
    }
}

/// A value as the string that it prints as.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Exact,
    Bounded,
    Weak,
    Finished,
    Error,
}

impl Status {
    pub fn of_search(is_exact: bool) -> Self {
        if is_exact { Self::Exact } else { Self::Bounded }
    }
}

/// The two fields that every object starts with, and then those of `rest`.
#[derive(Serialize)]
pub struct Object<'a, T> {
    position: Text<&'a dyn Display>,
    status: Status,
    #[serde(flatten)]
    rest: T,
}

impl<'a, T> Object<'a, T> {
    pub fn new(position: &'a dyn Display, status: Status, rest: T) -> Self {
        Self { position: Text(position), status, rest }
    }
}

/// The object of a bad position.
pub fn error<'a>(record: &Record, error: &'a str) -> Object<'a, impl Serialize + use<'a>> {
    #[derive(Serialize)]
    struct Error<'a> {
        error: &'a str,
        line: u64,
    }
    Object::new(&"?", Status::Error, Error { error, line: record.line })
}

/// The object of a finished game.
pub fn finished(parsed: &Parsed, ending: Ending) -> Object<'_, impl Serialize> {
    #[derive(Serialize)]
    struct Finished {
        winner: Option<answers::Side>,
    }
    Object::new(parsed, Status::Finished, Finished { winner: ending.winner().map(Into::into) })
}

/// An answer as the command prints it: with no field that is null or is one of `left_out`, and under new names.
pub fn shaped(answer: impl Serialize, renamed: &[(&str, &str)], left_out: &[&str]) -> Value {
    fn shape(value: Value, renamed: &[(&str, &str)], left_out: &[&str]) -> Value {
        let new_name = |name: String| {
            renamed.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| (*new).into())
        };
        match value {
            Value::Array(items) => items.into_iter().map(|item| shape(item, renamed, left_out)).collect(),
            Value::Object(fields) => fields
                .into_iter()
                .filter(|(name, value)| !value.is_null() && !left_out.contains(&name.as_str()))
                .map(|(name, value)| (new_name(name), shape(value, renamed, left_out)))
                .collect(),
            other => other,
        }
    }
    shape(serde_json::to_value(answer).expect("its keys are strings"), renamed, left_out)
}
