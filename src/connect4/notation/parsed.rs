//! A position that has been read, with what its text said beside the stones.

use super::{Expected, Format, Hint, Hinted, Moves};
use crate::connect4::Position;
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
    /// The field after the position, if [`Syntax::scored`](super::Syntax::scored) is set.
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
}

impl Hinted for Warning {
    fn reason(&self) -> &str {
        match self {
            Self::AlsoState => "read as moves, but these digits are also a state",
            Self::MarkNotToMove => {
                "by the stone counts it is not the turn of \"mark\"; the answer is for the other side"
            }
        }
    }

    fn hint(&self) -> Option<Hint> {
        (*self == Self::AlsoState).then_some(Hint::State)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Hint::remedy))
    }
}
