//! The status that each Connect Four error becomes.

use super::Status;
use super::guard::Failure;
use crate::connect4::notation::ParseError;
use crate::connect4::{GameOver, MoveError, ReviewError, SetupError, StateError, Unsolved};
use std::fmt::Display;

/// Hints name the command's flags, which a caller of the library knows as arguments.
pub(super) fn without_flags(message: impl Display) -> String {
    message.to_string().replace("--format ", "the format ").replace("--first", "first")
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::new(Status::InvalidPosition, without_flags(error))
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
            SetupError::OutOfMemory(_) => Self::new(Status::OutOfMemory, error),
            _ => Self::new(Status::InvalidArgument, error),
        }
    }
}
