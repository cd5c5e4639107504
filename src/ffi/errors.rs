//! The status that each Connect Four error becomes, and its hint.

use super::Status;
use super::guard::Failure;
use crate::connect4::notation::{Hint, Hinted, Language, ParseError};
use crate::connect4::{
    GameOver, MoveError, OtherBoard, Player, PuzzleError, ReviewError, SetupError, StateError, Unsolved,
};

/// A hint names a way to read a text that was refused or is in doubt. This is none; later versions may add more.
pub const BESTMOVE_HINT_NONE: i32 = 0;
/// The columns may be counted from 0: `BESTMOVE_FORMAT_MOVES0`.
pub const BESTMOVE_HINT_MOVES0: i32 = 1;
/// The digits may be a state: `BESTMOVE_FORMAT_STATE`.
pub const BESTMOVE_HINT_STATE: i32 = 2;
/// The list may be moves: `BESTMOVE_FORMAT_MOVES` or `BESTMOVE_FORMAT_MOVES0`.
pub const BESTMOVE_HINT_MOVE_LIST: i32 = 3;
/// The text's x, R or 1 may have moved first: `BESTMOVE_SIDE_RED`.
pub const BESTMOVE_HINT_RED_FIRST: i32 = 4;
/// The text's o, Y or 2 may have moved first: `BESTMOVE_SIDE_YELLOW`.
pub const BESTMOVE_HINT_YELLOW_FIRST: i32 = 5;
/// The last field may be a score, which must be cut off.
pub const BESTMOVE_HINT_SCORE: i32 = 6;
/// The board may have another `bestmove_size`.
pub const BESTMOVE_HINT_SIZE: i32 = 7;
/// The board may be given column by column: `transpose` in `bestmove_syntax`.
pub const BESTMOVE_HINT_TRANSPOSE: i32 = 8;
/// The board may have symbols of its own: `symbols` in `bestmove_syntax`.
pub const BESTMOVE_HINT_SYMBOLS: i32 = 9;
/// It is not clear which field of a record is the position, which must be passed alone.
pub const BESTMOVE_HINT_COLUMN: i32 = 10;
/// Letters may stand for the columns from 10: `BESTMOVE_FORMAT_MOVES36`.
pub const BESTMOVE_HINT_MOVES36: i32 = 11;
/// The board is legal either way up: `first_row` in `bestmove_syntax`.
pub const BESTMOVE_HINT_FIRST_ROW: i32 = 12;

/// The number of a hint.
pub(super) fn hint_number(hint: Option<Hint>) -> i32 {
    hint.map_or(BESTMOVE_HINT_NONE, |hint| match hint {
        Hint::Moves0 => BESTMOVE_HINT_MOVES0,
        Hint::State => BESTMOVE_HINT_STATE,
        Hint::MoveList => BESTMOVE_HINT_MOVE_LIST,
        Hint::First(Player::Red) => BESTMOVE_HINT_RED_FIRST,
        Hint::First(Player::Yellow) => BESTMOVE_HINT_YELLOW_FIRST,
        Hint::Scored => BESTMOVE_HINT_SCORE,
        Hint::Size(_) => BESTMOVE_HINT_SIZE,
        Hint::Transpose(_) => BESTMOVE_HINT_TRANSPOSE,
        Hint::Symbols => BESTMOVE_HINT_SYMBOLS,
        Hint::Column => BESTMOVE_HINT_COLUMN,
        Hint::Moves36 => BESTMOVE_HINT_MOVES36,
        Hint::FirstRow => BESTMOVE_HINT_FIRST_ROW,
    })
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        let hinted = |language| error.worded(language);
        Self::new(Status::InvalidPosition, hinted(Language::C)).with_hint(
            hint_number(error.hint()),
            error.reason(),
            hinted(Language::Python),
        )
    }
}

impl From<OtherBoard> for Failure {
    fn from(error: OtherBoard) -> Self {
        Self::new(Status::InvalidBook, format!("{error}; use another solver for that board"))
    }
}

impl From<MoveError> for Failure {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::ColumnFull(_) => Self::new(Status::IllegalMove, error),
            MoveError::GameOver => Self::new(Status::GameOver, error),
        }
    }
}

impl From<Unsolved> for Failure {
    fn from(error: Unsolved) -> Self {
        match error {
            Unsolved::GameOver(over) => over.into(),
            Unsolved::Stopped => Self::new(Status::Stopped, error),
        }
    }
}

impl From<ReviewError> for Failure {
    fn from(error: ReviewError) -> Self {
        match error {
            ReviewError::Illegal(illegal) => illegal.into(),
            ReviewError::Stopped => Self::new(Status::Stopped, error),
        }
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::new(
            if error == PuzzleError::Stopped { Status::Stopped } else { Status::InvalidArgument },
            error,
        )
    }
}

impl From<StateError> for Failure {
    fn from(error: StateError) -> Self {
        Self::new(Status::InvalidPosition, error)
    }
}

impl From<GameOver> for Failure {
    fn from(error: GameOver) -> Self {
        Self::new(Status::GameOver, error)
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::OutOfMemory(_) | SetupError::ThreadMemory(_) => Self::new(Status::OutOfMemory, error),
            _ => Self::new(Status::InvalidArgument, error),
        }
    }
}
