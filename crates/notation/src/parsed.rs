//! A position that has been read, with what its text said beside the stones.

use super::{Expected, Format, Hint, Hinted, Moves};
use bestmove_engine::{Outcome, Player, Position};
use std::fmt;

/// A position that has been read.
///
/// It prints as one word that reads back: its [`Moves`] if it has them, else its [`word`](super::word).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The position.
    pub position: Position,
    /// The form that it was in.
    pub format: Format,
    /// The moves, if it was given as moves.
    pub moves: Option<Moves>,
    /// Whether the text's `o`, `Y` or `2` moved first, and so is red in `position`.
    pub swapped: bool,
    /// A reason to doubt that the text was read as it was meant.
    pub warning: Option<Warning>,
    /// The score after the position or in its record, if [`Syntax::scored`](super::Syntax::scored) is set.
    pub expected: Option<Expected>,
}

impl Parsed {
    /// As [`write`](super::write()), but moves keep the order in which they were given.
    pub fn write(&self, format: Format) -> String {
        match (self.moves, format) {
            (Some(moves), Format::Moves | Format::Moves0) => moves.write(format),
            _ => super::write(&self.position, format),
        }
    }

    /// With this warning, unless it has one.
    pub(super) fn doubting(self, doubt: Warning) -> Self {
        Self { warning: self.warning.or(Some(doubt)), ..self }
    }

    /// Whether the side to move is the text's `x`, `R` or `1`.
    pub(super) fn is_x_to_move(&self) -> bool {
        (self.position.to_move() == Player::Red) != self.swapped
    }

    /// With what its text expects. The label of a UCI row is for `x`, and becomes that of the side to move.
    pub(super) fn expecting(self, expected: Expected) -> Self {
        let is_turned = self.format == Format::Uci && !self.is_x_to_move();
        let expected = match expected {
            Expected::Outcome(Outcome::Win) if is_turned => Expected::Outcome(Outcome::Loss),
            Expected::Outcome(Outcome::Loss) if is_turned => Expected::Outcome(Outcome::Win),
            _ => expected,
        };
        Self { expected: Some(expected), ..self }
    }

    pub(super) fn new(position: Position, format: Format) -> Self {
        Self { position, format, moves: None, swapped: false, warning: None, expected: None }
    }
}

impl fmt::Display for Parsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves {
            Some(moves) => moves.fmt(f),
            None => super::word(&self.position).fmt(f),
        }
    }
}

/// A reason to doubt that a text was read as it was meant. It prints as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The symbols were read as moves, but are a legal state too.
    AlsoState,
    /// The `mark` of a Kaggle observation is not the side to move.
    MarkNotToMove,
    /// The sides have as many stones, and the record names the second as the one to move.
    SecondToMove,
    /// Either of two planes may be the first side's: OpenSpiel's order has changed between versions.
    PlaneOrder,
    /// Each column is full or empty, and the board is legal either way up.
    EitherWayUp,
    /// The cells were read as rows from the bottom, but are legal as columns too.
    MayBeColumns,
    /// The fields were read as moves, but stand under what may be a header.
    MayBeRow,
}

impl Hinted for Warning {
    fn reason(&self) -> &str {
        match self {
            Self::AlsoState => "read as moves, but these digits are also a state",
            Self::MarkNotToMove => {
                "by the stone counts it is not the turn of \"mark\"; the answer is for the other side"
            }
            Self::SecondToMove => "the record has the second side to move, but the answer is for the first",
            Self::PlaneOrder => {
                "plane 0 is read as red, the first side, but some versions of OpenSpiel put it second"
            }
            Self::EitherWayUp => {
                "the board is legal either way up; give it as moves, or as 0, 1 and 2 from the top"
            }
            Self::MayBeColumns => "read as rows from the bottom, but the cells are legal as columns too",
            Self::MayBeRow => "the fields are read as moves, but may be a row of a table",
        }
    }

    fn hint(&self) -> Option<Hint> {
        match self {
            Self::AlsoState => Some(Hint::State),
            Self::SecondToMove | Self::PlaneOrder => Some(Hint::First(Player::Yellow)),
            Self::MayBeColumns => Some(Hint::Transpose(None)),
            Self::MayBeRow => Some(Hint::Column),
            Self::MarkNotToMove | Self::EitherWayUp => None,
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(super::Language::Rust))
    }
}
