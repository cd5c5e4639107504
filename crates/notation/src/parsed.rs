//! A position that has been read, with what its text said beside the stones.

use crate::error::ParseError;
use crate::{Expected, Format, Moves, Syntax, expected, write};
use bestmove_engine::{Column, Outcome, Player, Position};
use std::fmt;

pub(crate) type Decoded = Result<Parsed, ParseError>;

/// A position that has been read.
///
/// It prints as one word that reads back: its [`Moves`] or its state if it came so, else its [`word`](crate::word).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The position.
    pub position: Position,
    /// The form that it was in.
    pub format: Format,
    /// The moves, if it was given as moves.
    pub moves: Option<Moves>,
    /// How many of the first `moves` only set the board up, as a link's `from` says.
    pub set_up: u8,
    /// Whether the text's `o`, `Y` or `2` moved first, and so is red in `position`.
    pub swapped: bool,
    /// The score after the position or in its record, if [`Syntax::scored`](crate::Syntax::scored) is set.
    pub expected: Option<Expected>,
    pub(crate) basis: Basis,
}

/// What a reading rests on that the rest of the input may contradict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Basis {
    /// Digits were read by convention, as columns from 1 or as a state.
    pub digits: bool,
    /// A word was read as moves, and is a legal state too.
    pub also_state: bool,
    /// Planes of bits, whose order need not be that of the colours.
    pub planes: bool,
    /// The number by which a field named a side. It is 1 only if that was taken for red, and the stones do not confirm it.
    pub player: Option<u8>,
}

impl Parsed {
    /// Where its game began and the moves from there, if it was given as moves that follow `start`, or else the empty board.
    pub fn game(&self, start: Option<Position>) -> Option<(Position, &[Column])> {
        let (set_up, played) = self.moves.as_deref()?.split_at_checked(self.set_up.into())?;
        Some((start.unwrap_or(Position::empty(self.position.size())).play_all(set_up).ok()?, played))
    }

    /// As [`write`](crate::write()), but moves keep the order in which they were given.
    pub fn write(&self, format: Format) -> String {
        match self.moves {
            Some(moves) if format.is_moves() => moves.write(format),
            _ => write::write(&self.position, format),
        }
    }

    /// Adds the word that it prints as. For a stream, that is faster than formatting it.
    pub fn push_to(&self, out: &mut String) {
        match &self.moves {
            Some(moves) => moves.push_to(out),
            None => fmt::Write::write_fmt(out, format_args!("{self}")).expect("a string takes any text"),
        }
    }

    #[inline]
    pub(crate) fn new(position: Position, format: Format) -> Self {
        let basis = Basis::default();
        Self { position, format, moves: None, set_up: 0, swapped: false, expected: None, basis }
    }

    /// The side to move by the text's own colours: red for its `x`, `R` or `1`.
    pub(crate) fn colour_to_move(&self) -> Player {
        if self.swapped { self.position.to_move().opponent() } else { self.position.to_move() }
    }

    /// Where scores are asked for, a position without one is an error.
    pub(crate) fn require_score(self, syntax: &Syntax) -> Decoded {
        if syntax.scored && self.expected.is_none() { Err(expected::missing()) } else { Ok(self) }
    }

    /// With what its text expects. The label of a UCI row is for `x`, and becomes that of the side to move.
    pub(crate) fn expecting(self, expected: Expected) -> Self {
        let is_turned = self.format == Format::Uci && self.colour_to_move() == Player::Yellow;
        let expected = match expected {
            Expected::Outcome(Outcome::Win) if is_turned => Expected::Outcome(Outcome::Loss),
            Expected::Outcome(Outcome::Loss) if is_turned => Expected::Outcome(Outcome::Win),
            _ => expected,
        };
        Self { expected: Some(expected), ..self }
    }
}

impl fmt::Display for Parsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.moves {
            Some(moves) => moves.fmt(f),
            None if self.format == Format::State && self.position.size().is_standard() => {
                self.position.state().fmt(f)
            }
            None => write::word(&self.position).fmt(f),
        }
    }
}
