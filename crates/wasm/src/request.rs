//! The fields of a request. Each is taken once, and one that is left over is a mistake of the caller's.

use crate::error::{Code, Error};
use bestmove::connect4::notation::{self, Format, Parsed, Syntax};
use bestmove::connect4::{Level, Opponent, Player, Size, Strength};
use bestmove_text::excerpt;
use serde_json::{Map, Value};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Beyond it a JavaScript number may have been rounded.
const MOST_EXACT: u64 = (1 << 53) - 1;

pub struct Request(Map<String, Value>);

pub fn invalid(name: &str, cause: impl Display) -> Error {
    Code::InvalidArgument.with(format_args!("{name}: {cause}"))
}

fn wrong(name: &str, wanted: impl Display, value: &Value) -> Error {
    invalid(name, format_args!("it must be {wanted}, not {}", excerpt(value.to_string())))
}

/// A whole number. A bigint comes as a string.
pub fn whole<T>(name: &str, value: &Value, range: RangeInclusive<T>) -> Result<T, Error>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
    match number.and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number)) {
        Some(_) if value.as_u64() > Some(MOST_EXACT) => {
            Err(invalid(name, "a number of 2^53 or more may have lost digits; pass a bigint"))
        }
        Some(number) => Ok(number),
        None => {
            Err(wrong(name, format_args!("a whole number from {} to {}", range.start(), range.end()), value))
        }
    }
}

impl Request {
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        match serde_json::from_slice(bytes).map_err(|error| invalid("the arguments", error))? {
            Value::Object(fields) => Ok(Self(fields)),
            other => Err(wrong("the arguments", "an object", &other)),
        }
    }

    pub fn finish(self) -> Result<(), Error> {
        self.0
            .keys()
            .next()
            .map_or(Ok(()), |name| Err(invalid(&excerpt(name).to_string(), "this call has no such option")))
    }

    pub fn take(&mut self, name: &str) -> Option<Value> {
        self.0.remove(name).filter(|value| !value.is_null())
    }

    fn given<T>(
        &mut self,
        name: &str,
        wanted: &str,
        read: fn(&Value) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        self.take(name).map(|value| read(&value).ok_or_else(|| wrong(name, wanted, &value))).transpose()
    }

    pub fn flag(&mut self, name: &str) -> Result<bool, Error> {
        Ok(self.given(name, "true or false", Value::as_bool)? == Some(true))
    }

    pub fn milliseconds(&mut self, name: &str) -> Result<f64, Error> {
        let read = |value: &Value| {
            value.as_f64().or((value == "Infinity").then_some(f64::INFINITY)).filter(|&time| time >= 0.0)
        };
        Ok(self.given(name, "a number that is not negative", read)?.unwrap_or(f64::INFINITY))
    }

    pub fn whole<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, Error>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        self.take(name).map(|value| whole(name, &value, range)).transpose()
    }

    /// A field without a default.
    pub fn needed(&mut self, name: &str) -> Result<Value, Error> {
        self.take(name).ok_or_else(|| invalid(name, "it is missing"))
    }

    pub fn text(&mut self, name: &str) -> Result<String, Error> {
        match self.needed(name)? {
            Value::String(text) => Ok(text),
            other => Err(wrong(name, "a string", &other)),
        }
    }

    pub fn list(&mut self, name: &str) -> Result<Vec<Value>, Error> {
        match self.needed(name)? {
            Value::Array(items) => Ok(items),
            other => Err(wrong(name, "an array", &other)),
        }
    }

    pub fn named<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>, Error> {
        let text = self.given(name, "a string", |value| value.as_str().map(str::to_owned))?;
        text.map(|text| text.parse().map_err(|error| invalid(name, error))).transpose()
    }

    /// A number, or two for a range with both ends.
    pub fn range(&mut self, name: &str) -> Result<Option<RangeInclusive<usize>>, Error> {
        self.given(name, "a whole number, or an array of two", |value| {
            pair(value).or_else(|| count(value).map(|only| (only, only))).map(|(least, most)| least..=most)
        })
    }

    pub fn seed(&mut self) -> Result<u64, Error> {
        Ok(self.whole("seed", 0..=u64::MAX)?.unwrap_or(0))
    }

    pub fn opponent(&mut self) -> Result<Opponent, Error> {
        let strength = self.whole("strength", 0..=Strength::PERFECT.get())?.and_then(Strength::new);
        let level = self.whole("level", Level::RANDOM.get()..=Level::PERFECT.get())?.and_then(Level::new);
        match (strength, level) {
            (Some(_), Some(_)) => Err(invalid("level", "an opponent has a strength or a level, not both")),
            (None, Some(level)) => Ok(Opponent::new(level, self.seed()?)),
            (_, None) => Ok(Opponent::with_strength(strength.unwrap_or(Strength::PERFECT), self.seed()?)),
        }
    }

    /// The board of `size` and `connect`, with what they leave out from `usual`.
    pub fn size(&mut self, usual: Size) -> Result<Size, Error> {
        let read =
            |value: &Value| value.as_str().map_or_else(|| pair(value), |text| notation::sides(text).ok());
        let sides = self.given("size", "columns by rows, such as [8, 7] or \"8x7\"", read)?;
        let (columns, rows) = sides.unwrap_or((usual.columns(), usual.rows()));
        let connect = self.given("connect", "a whole number", |value| {
            count(value).or_else(|| value.as_str()?.parse().ok())
        })?;
        Size::new(columns, rows, connect.unwrap_or(usual.connect()))
            .map_err(|error| Code::InvalidArgument.with(error))
    }

    /// How the options say that positions are written.
    pub fn syntax(&mut self) -> Result<Syntax, Error> {
        let side =
            |value: &Value| [Player::Red, Player::Yellow].into_iter().find(|side| *value == side.to_string());
        let (mut syntax, first) = (Syntax::default(), self.given("first", "\"red\" or \"yellow\"", side)?);
        (syntax.first, syntax.first_row) = (first, self.named("firstRow")?);
        (syntax.format, syntax.symbols) = (self.named("format")?, self.named("symbols")?);
        (syntax.transpose, syntax.size) = (self.flag("transpose")?, self.size(Size::STANDARD)?);
        Ok(syntax)
    }

    pub fn position(&mut self) -> Result<Parsed, Error> {
        position(self.needed("position")?, self.syntax()?)
    }
}

/// Text, a position as this module gives it, or any other JSON.
pub fn position(value: Value, mut syntax: Syntax) -> Result<Parsed, Error> {
    match value {
        Value::Object(fields)
            if ["text", "size", "connect"].iter().all(|&name| fields.contains_key(name)) =>
        {
            let (mut own, wanted) = (Request(fields), syntax.size);
            syntax = Syntax::default();
            (syntax.size, syntax.format) = (own.size(wanted)?, Some(Format::Moves));
            if !wanted.is_standard() && wanted != syntax.size {
                return Err(invalid(
                    "size",
                    format_args!("the position is on {}, not {wanted}", syntax.size),
                ));
            }
            Ok(syntax.parse(own.text("text")?)?)
        }
        other => Ok(syntax.parse(text_of(other)?)?),
    }
}

pub fn text_of(value: Value) -> Result<String, Error> {
    match value {
        Value::String(text) => Ok(text),
        Value::Number(_) => {
            Err(Code::InvalidPosition.with("a position is no number, which would lose digits; pass a string"))
        }
        other => Ok(other.to_string()),
    }
}

fn count(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn pair(value: &Value) -> Option<(usize, usize)> {
    let [first, second] = value.as_array()?.as_slice() else { return None };
    Some((count(first)?, count(second)?))
}
