//! The status that each Connect Four error becomes.

use super::Status;
use super::guard::Failure;
use crate::connect4::{GameOver, SetupError, StateError};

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
