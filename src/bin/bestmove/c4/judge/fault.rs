//! The ways in which a player can fail a test.

use bestmove::connect4::State;
use std::error::Error;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

/// The contest's limit for a test. Only the time that the judge spends waiting for the player counts.
pub const TIME_LIMIT: Duration = Duration::from_secs(3);

/// Why a test did not end normally and in time.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the player did not answer {0} within {TIME_LIMIT:?}")]
    Slow(State),
    #[error("the player did not exit within {TIME_LIMIT:?}")]
    Lingered,
    #[error("the player stopped without answering {0} ({1})")]
    Stopped(State, ExitStatus),
    #[error("the player failed after its last answer ({0})")]
    Failed(ExitStatus),
    #[error("the player answered {0} with {1:?}, which is not a whole number")]
    Garbled(State, String),
    /// The judge's own trouble, which says nothing about the player.
    #[error("cannot run the player: {0}")]
    Setup(Box<dyn Error>),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Setup(error.into())
    }
}
