//! A line as fields: gaps, quotes, comments, and the expected score at its end.

use super::error::quote;
use super::{Hint, ParseError, Parsed, moves};
use bestmove_engine::{Ending, Outcome, Player, Score, Size};
use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;

/// What a line says that its position should give. It prints as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A number, such as `-2`.
    Score(Score),
    /// `win`, `draw` or `loss`, for the side to move. The label of a UCI row, which is for `x`, is turned into that.
    Outcome(Outcome),
    /// `red-won`, `yellow-won` or `drawn`.
    Ending(Ending),
}

const WORDS: [(&str, Expected); 6] = [
    ("win", Expected::Outcome(Outcome::Win)),
    ("draw", Expected::Outcome(Outcome::Draw)),
    ("loss", Expected::Outcome(Outcome::Loss)),
    ("red-won", Expected::Ending(Ending::Won(Player::Red))),
    ("yellow-won", Expected::Ending(Ending::Won(Player::Yellow))),
    ("drawn", Expected::Ending(Ending::Drawn)),
];

impl Expected {
    pub(super) fn parse(field: &str, size: Size) -> Option<Self> {
        if let Ok(number) = field.parse() {
            return size.score(number).map(Self::Score);
        }
        if let Some(&(_, expected)) = WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(field)) {
            return Some(expected);
        }
        // A data frame writes whole numbers as `2.0`, NumPy as `2.0e+00`, and a word processor has its own minus signs.
        let is_decimal = field.contains(['.', '\u{2212}', '\u{2013}']);
        let number: f64 = field.replace(['\u{2212}', '\u{2013}'], "-").parse().ok().filter(|_| is_decimal)?;
        let whole = (number.fract() == 0.0 && number.abs() < 128.0).then_some(number as i8)?;
        size.score(whole).map(Self::Score)
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            _ => f.pad(WORDS.iter().find(|(_, expected)| expected == self).map_or("", |(word, _)| word)),
        }
    }
}

/// Whether a character only stands between or around fields. No form gives a quote any meaning.
pub(super) fn is_gap(character: char) -> bool {
    match character {
        ' ' | ',' | ';' | '"' | '\'' | '`' | '\u{2018}' | '\u{2019}' | '\u{201c}' | '\u{201d}' => true,
        // A zero-width space, the byte-order mark of a second file, and DOS's end of file.
        '\u{200b}' | '\u{feff}' | '\u{1a}' => true,
        _ => character.is_whitespace(),
    }
}

pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|field| !field.is_empty())
}

/// An object that was a quoted field of a CSV file, with the quotes inside it single again.
pub(super) fn unquote(text: &str) -> Cow<'_, str> {
    if !text.starts_with("{\"\"") {
        return text.into();
    }
    thread_local! {
        /// To make one takes several times as long as to read a board.
        static CSV: RefCell<csv_core::Reader> = RefCell::new(csv_core::Reader::new());
    }
    let mut field = vec![0; text.len()];
    let (_, _, length) = CSV.with_borrow_mut(|csv| {
        csv.reset();
        csv.read_field(format!("\"{text}").as_bytes(), &mut field)
    });
    String::from_utf8_lossy(&field[..length]).into_owned().into()
}

/// The line without its comment and the gaps around it.
pub(super) fn content(line: &str) -> &str {
    match line.split_once('#') {
        Some((before, _)) if !is_missing_value(line) => before.trim_matches(is_gap),
        _ => line.trim_matches(is_gap),
    }
}

/// Whether the first field is what a spreadsheet or a data frame writes for a value that it lacks.
pub(super) fn is_missing_value(line: &str) -> bool {
    const MARKS: [&str; 13] = [
        "#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "n/a", "NaN", "null", "None",
        "inf", "Infinity",
    ];
    split(line).next().is_some_and(|first| MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(first)))
}

/// What comes before the last field, and that field.
pub(super) fn split_last(text: &str) -> Option<(&str, &str)> {
    text.rsplit_once(is_gap).map(|(rest, last)| (rest.trim_end_matches(is_gap), last))
}

/// The position's text and the expected score that follows it.
pub(super) fn split_score(text: &str, size: Size) -> Result<(&str, Expected), ParseError> {
    let (rest, last) = split_last(text).ok_or_else(no_score)?;
    Ok((rest, score(last, size)?))
}

pub(super) fn score(field: &str, size: Size) -> Result<Expected, ParseError> {
    Expected::parse(field, size).ok_or_else(|| {
        let most = size.max_score();
        ParseError::syntax(format!(
            "{} is no expected score: a number from -{most} to {most}, win, draw or loss",
            quote(field)
        ))
    })
}

pub(super) fn no_score() -> ParseError {
    ParseError::syntax(
        "the expected score is missing: it follows the position, or is in a field named score or label",
    )
}

/// Refuses a position that has no expected score, if one is wanted.
pub(super) fn with_score(parsed: Parsed, is_wanted: bool) -> Result<Parsed, ParseError> {
    if is_wanted && parsed.expected.is_none() { Err(no_score()) } else { Ok(parsed) }
}

/// The error for a line that ends in a score when none was asked for. Single moves are not taken for one.
pub(super) fn unasked_score(text: &str, size: Size) -> Option<ParseError> {
    let (rest, last) = split_last(text)?;
    let single_moves = split(rest).all(|field| moves::is_single(field, size) && field != "-");
    let is_score =
        Expected::parse(last, size).is_some() && !(single_moves && last.bytes().all(|b| b.is_ascii_digit()));
    (is_score && (single_moves || split(rest).count() == 1)).then(|| stray_score(last))
}

pub(super) fn stray_score(field: &str) -> ParseError {
    ParseError::syntax(format!("the position is followed by {}", quote(field))).hinting(Some(Hint::Scored))
}
