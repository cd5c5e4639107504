//! The player under judgement, and its clock.

use super::fault::{Fault, TIME_LIMIT};
use crate::c4::program::{Heard, Program};
use bestmove::connect4::{Budget, Options, Position, Solver};
use std::time::{Duration, Instant};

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
            Player::Outside(program) => match program.ask(position.state(), start + left)? {
                Heard::Number(answer) => answer,
                Heard::Huge(_) => i64::MAX,
                Heard::Other(line) => return Err(Fault::Garbled(position.state(), line)),
                Heard::Silence => return Err(Fault::Slow(position.state())),
                Heard::Ended(status) => return Err(Fault::Stopped(position.state(), status)),
            },
            Player::BuiltIn(solver) => {
                let mut solver = solver.within(&Budget::default().with_time(Some(left)));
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
