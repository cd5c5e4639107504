//! A player that runs as another process: it reads a state a line, and writes a number a line.

use super::fault::Fault;
use super::processes::Processes;
use crate::background;
use bestmove::connect4::State;
use bestmove::text::Lines;
use std::io::{self, Write};
use std::num::IntErrorKind;
use std::process::{ChildStdin, ChildStdout, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// A longer line is cut here, so a player that never ends its line cannot fill the memory.
const MAX_LINE_BYTES: usize = 80;

pub struct Program {
    processes: Processes,
    /// Dropping it closes the player's input.
    questions: Option<Sender<State>>,
    answers: Receiver<String>,
}

impl Program {
    pub fn start(command: &str) -> io::Result<Self> {
        let mut processes = Processes::start(command)?;
        let pipes =
            processes.shell.stdin.take().zip(processes.shell.stdout.take()).expect("both were asked for");
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::sync_channel(0));
        // A pipe can block for ever, so the judge leaves the pipes to a thread and watches the clock.
        background::spawn(move || converse(pipes, &asked, &answered))?;
        Ok(Self { processes, questions: Some(questions), answers })
    }

    pub fn ask(&mut self, state: State, deadline: Instant) -> Result<i64, Fault> {
        // If the conversation is over, receiving says so.
        let _ = self.questions.as_ref().map(|questions| questions.send(state));
        match self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => match line.parse() {
                Ok(answer) => Ok(answer),
                Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(i64::MAX),
                Err(error) if *error.kind() == IntErrorKind::NegOverflow => Ok(i64::MIN),
                Err(_) => Err(Fault::Garbled(state, line)),
            },
            Err(RecvTimeoutError::Timeout) => Err(Fault::Slow(state)),
            Err(RecvTimeoutError::Disconnected) => {
                Err(self.wait(deadline)?.map_or(Fault::Slow(state), |status| Fault::Stopped(state, status)))
            }
        }
    }

    /// Closes the player's input, and gives its status if it exits in time.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<Option<ExitStatus>> {
        self.questions = None;
        loop {
            let status = self.processes.shell.try_wait()?;
            if status.is_some() || Instant::now() >= deadline {
                return Ok(status);
            }
            thread::sleep(Duration::from_micros(100));
        }
    }
}

/// Passes on each question and the next line that is not blank, until either side hangs up.
fn converse(
    (mut input, output): (ChildStdin, ChildStdout),
    asked: &Receiver<State>,
    answered: &SyncSender<String>,
) {
    let mut output = Lines::new(output, MAX_LINE_BYTES);
    for state in asked {
        // A player that has closed its input may still have written answers.
        let _ = input.write_all(format!("{state}\n").as_bytes());
        if next_line(&mut output).is_none_or(|line| answered.send(line).is_err()) {
            return;
        }
    }
    drop(input);
    // A player that prints on its way out must not die of a closed pipe.
    while let Ok(Some(_)) = output.next_piece() {}
}

fn next_line(output: &mut Lines<ChildStdout>) -> Option<String> {
    let mut line = String::new();
    while output.read_line(&mut line).ok()? {
        if !line.trim().is_empty() {
            return Some(line.trim().into());
        }
    }
    None
}
