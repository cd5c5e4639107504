//! The player under judgement, and its clock.

use super::program::Program;
use bestmove::connect4::{Options, Position, Solver, State};
use std::error::Error;
use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// The contest's limit for a test. Only the time that the judge spends waiting for the player counts.
const TIME_LIMIT: Duration = Duration::from_secs(3);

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

pub struct Contestant {
    player: Player,
    used: Duration,
}

enum Player {
    BuiltIn(Box<Solver>),
    Outside(Program),
}

impl Contestant {
    /// A fresh process of the command, or else a fresh solver.
    pub fn start(command: Option<&str>) -> Result<Self, Fault> {
        let start = Instant::now();
        let player = match command {
            Some(command) => Player::Outside(Program::start(command)?),
            None => Player::BuiltIn(Box::new(
                Solver::new(&Options::default()).map_err(|error| Fault::Setup(error.into()))?,
            )),
        };
        Ok(Self { player, used: start.elapsed() })
    }

    pub fn restart_clock(&mut self) {
        self.used = Duration::ZERO;
    }

    pub fn ask(&mut self, position: &Position) -> Result<i64, Fault> {
        let (start, left) = (Instant::now(), TIME_LIMIT.saturating_sub(self.used));
        let answer = match &mut self.player {
            Player::Outside(program) => program.ask(position.state(), start + left)?,
            Player::BuiltIn(solver) => {
                solver.set_time_limit(Some(left));
                solver.best_move(position).map_or(0, |solution| solution.best_move.number().into())
            }
        };
        self.used += start.elapsed();
        if self.used < TIME_LIMIT { Ok(answer) } else { Err(Fault::Slow(position.state())) }
    }

    /// Lets the player end, and gives the time that it used.
    pub fn finish(mut self) -> Result<Duration, Fault> {
        let start = Instant::now();
        if let Player::Outside(program) = &mut self.player {
            let status =
                program.wait(start + TIME_LIMIT.saturating_sub(self.used))?.ok_or(Fault::Lingered)?;
            if !status.success() {
                return Err(Fault::Failed(status));
            }
        }
        Ok(self.used + start.elapsed())
    }
}
