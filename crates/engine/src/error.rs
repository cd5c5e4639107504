//! Why a move, a board or a state is refused.

use crate::{Column, Ending, Player, Size};
use core::error::Error;
use core::fmt;

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The column has no empty cell.
    ColumnFull(Column),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ColumnFull(column) => write!(f, "column {column} is full"),
            Self::GameOver => f.write_str("the game is already over"),
        }
    }
}

impl Error for MoveError {}

/// Why no game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// A stone has an empty cell below it.
    FloatingStone {
        /// Its column.
        column: Column,
        /// Its row, from 1 at the bottom.
        row: u8,
    },
    /// Red has neither as many stones as yellow nor one more.
    StoneCounts {
        /// Red's stones.
        red: u8,
        /// Yellow's stones.
        yellow: u8,
    },
    /// Stones were played after this side had a winning line.
    PlayAfterFour(Player),
    /// The stones cannot have been dropped in turn.
    NoLegalOrder,
    /// No order of the moves was found in a million steps back, nor was it ruled out. Never on the standard board.
    Tangled,
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FloatingStone { column, row } => {
                write!(f, "floating stone in column {column}, row {row} from the bottom")
            }
            Self::StoneCounts { red, yellow } => write!(
                f,
                "wrong stone counts: {red} red and {yellow} yellow, but red moves first, \
                 so it has as many as yellow or one more"
            ),
            Self::PlayAfterFour(player) => {
                write!(f, "no game reaches this position: play went on after {player} had a winning line")
            }
            Self::Tangled => f.write_str(
                "cannot tell whether a game reaches this board within the limit of a million steps; give its moves",
            ),
            Self::NoLegalOrder => f.write_str(
                "no game reaches this position: no legal order of moves drops these stones in turn",
            ),
        }
    }
}

impl Error for PositionError {}

/// Why a text is not the contest's state of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateError {
    /// The text is too long or too short.
    Length {
        /// Its bytes.
        found: usize,
        /// The board, whose states have 14 digits if it is the standard one.
        size: Size,
    },
    /// A byte is no hex digit.
    Character {
        /// Its place in the text, from 1.
        place: usize,
        /// The byte.
        byte: u8,
    },
    /// A column's code is no stack of stones: on the standard board, it is outside `01` to `7f`.
    ColumnCode {
        /// The column.
        column: Column,
        /// Its code.
        code: u32,
        /// The board.
        size: Size,
    },
    /// The text is a board, but no game reaches it.
    Position(PositionError),
}

impl fmt::Display for StateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { found, size } => {
                let digits = size.state_digits();
                write!(f, "a state on {size} has {digits} hex digits, but this has a length of {found}")
            }
            Self::Character { place, byte } => {
                write!(f, "character {place} of the state, '{}', is not a hex digit", byte.escape_ascii())
            }
            Self::ColumnCode { column, code, size } => {
                let last = (2 << size.rows()) - 1;
                write!(f, "column {column} has the code {code:02x}, but codes run from 01 to {last:02x}")
            }
            Self::Position(error) => error.fmt(f),
        }
    }
}

impl Error for StateError {}

/// The game has ended, so there is nothing to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver(pub Ending);

impl fmt::Display for GameOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Ending::Won(player) => write!(f, "the game is over: {player} has won"),
            Ending::Drawn => f.write_str("the game is over: the board is full and drawn"),
        }
    }
}

impl Error for GameOver {}
