//! The result that an input expects of a position.

use crate::error::{ParseError, quote};
use crate::fields::whole_number;
use bestmove_engine::{Ending, Outcome, Player, Position, Score, Size};
use std::fmt;

/// What an input says that its position should give. It prints as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A number, such as `-2`; or of a score for each column, the best.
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

fn score(field: &str, size: Size) -> Option<Score> {
    size.score(whole_number(field)?.try_into().ok()?)
}

impl Expected {
    pub(crate) fn parse(field: &str, size: Size) -> Option<Self> {
        let word = || WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(field)).map(|&(_, word)| word);
        score(field, size).map(Self::Score).or_else(word)
    }

    pub(crate) fn read(field: &str, size: Size) -> Result<Self, ParseError> {
        Self::parse(field, size).ok_or_else(|| no_score(field, size))
    }

    /// The best of a score for each column. Programs differ in what they write for a full one.
    pub(crate) fn best_of(fields: &[impl AsRef<str>], position: &Position) -> Result<Self, ParseError> {
        let size = position.size();
        if fields.len() != size.columns() {
            let (found, columns) = (fields.len(), size.columns());
            return Err(ParseError::syntax(format!("there are {found} expected scores, not 1 or {columns}")));
        }
        let mut best = None;
        for column in position.legal_moves().iter() {
            let field = fields[column.index()].as_ref();
            best = best.max(Some(score(field, size).ok_or_else(|| no_score(field, size))?));
        }
        Ok(best
            .map(Self::Score)
            .or(position.ending().map(Self::Ending))
            .expect("a game has a move or an ending"))
    }
}

fn no_score(field: &str, size: Size) -> ParseError {
    let (field, most) = (quote(field), size.max_score());
    ParseError::syntax(format!(
        "{field} is no expected score: a number from -{most} to {most}, win, draw or loss"
    ))
}

pub(crate) fn missing() -> ParseError {
    ParseError::syntax(
        "the expected score is missing: it follows the position, or is in a field named score or label",
    )
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            _ => f.pad(WORDS.iter().find(|(_, expected)| expected == self).map_or("", |(word, _)| word)),
        }
    }
}
