//! A program that is graded or plays a match. It reads moves, and answers with a column from 1.

use super::flags::seconds;
use super::program::{Heard, Program};
use crate::failure::Failure;
use bestmove::connect4::training::{Fault, FaultKind, Game, Reply};
use std::time::{Duration, Instant};

/// A program that is silent so often, and has never answered, is not waited for again.
const MOST_SILENCES: usize = 20;
/// With these a shell says that it cannot run a command, or cannot find it.
const NOT_RUN: &[i32] = if cfg!(windows) { &[9009] } else { &[126, 127] };

#[derive(clap::Args)]
pub struct Flags {
    /// The shell command of the agent. It reads each position as a line of moves, or `-`, and answers with a
    /// line that holds a column from 1. After a fault it is started again
    #[arg(long, value_name = "COMMAND")]
    pub player: String,

    /// The time that a program has for each move, which for the first includes its start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    pub move_time: Duration,
}

pub struct Agent {
    command: String,
    move_time: Duration,
    program: Option<Program>,
    has_answered: bool,
    silences: usize,
}

impl Agent {
    pub fn new(command: String, move_time: Duration) -> Self {
        Self { command, move_time, program: None, has_answered: false, silences: 0 }
    }

    /// Its answer. A program that cannot be run at all is a failure.
    pub fn ask(&mut self, game: &Game) -> Result<Reply, Failure> {
        if !self.has_answered && self.silences >= MOST_SILENCES {
            let cause = format!("not asked, after {MOST_SILENCES} silences and no answer");
            return Ok(Err(Fault::new(FaultKind::Silence, cause)));
        }
        let cannot_run = |cause: String| Failure::Input(format!("cannot run \"{}\": {cause}", self.command));
        let was_running = self.program.is_some();
        let started = self.program.take().map_or_else(|| Program::start(&self.command), Ok);
        let mut program = started.map_err(|error| cannot_run(error.to_string()))?;
        let deadline = Instant::now() + self.move_time.min(Duration::from_secs(u32::MAX.into()));
        // After any fault the program is dropped, or what it writes later would pass for the next answer.
        Ok(Err(match program.ask(game.moves, deadline).map_err(|error| cannot_run(error.to_string()))? {
            Heard::Number(column) => {
                (self.program, self.has_answered) = (Some(program), true);
                return Ok(Ok(column));
            }
            // A program may answer once and end.
            Heard::Ended(status) if was_running && status.success() => {
                drop(program);
                return self.ask(game);
            }
            Heard::Ended(status)
                if !self.has_answered && status.code().is_some_and(|code| NOT_RUN.contains(&code)) =>
            {
                return Err(cannot_run(status.to_string()));
            }
            Heard::Ended(status) => {
                Fault::new(FaultKind::Crash, format_args!("it ended without an answer ({status})"))
            }
            Heard::Huge(line) => Fault::new(FaultKind::Illegal, format_args!("\"{line}\" is not a column")),
            Heard::Other(line) => {
                Fault::new(FaultKind::Illegal, format_args!("\"{line}\" is not a whole number"))
            }
            Heard::Silence => {
                self.silences += 1;
                let advice = if self.has_answered { "" } else { "; it must flush each line" };
                Fault::new(FaultKind::Silence, format_args!("no answer within {:?}{advice}", self.move_time))
            }
        }))
    }
}
