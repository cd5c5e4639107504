//! The JSON that `solve`, `analyze` and `review` print: an object a line, with its fields in the order given here.

use crate::c4::input::Record;
use bestmove::connect4::notation::Parsed;
use bestmove::connect4::{Bounds, Column, Ending, Player, Score};
use serde::{Serialize, Serializer};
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
pub struct Text<T>(pub T);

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
        winner: Option<Text<Player>>,
    }
    let winner = match ending {
        Ending::Won(player) => Some(Text(player)),
        Ending::Drawn => None,
    };
    Object::new(parsed, Status::Finished, Finished { winner })
}

/// What is proven about a score.
#[derive(Serialize)]
pub struct Proven {
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i8>,
    lower: i8,
    upper: i8,
}

impl From<Bounds> for Proven {
    fn from(bounds: Bounds) -> Self {
        Self { score: bounds.score().map(Score::get), lower: bounds.lower.get(), upper: bounds.upper.get() }
    }
}

pub fn numbers(columns: impl IntoIterator<Item = Column>) -> Vec<u8> {
    columns.into_iter().map(Column::number).collect()
}
