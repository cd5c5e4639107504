//! A player that runs as another process: it reads a position a line, and writes a number a line.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod processes;
#[cfg(target_os = "linux")]
mod strays;

use crate::background;
use bestmove_text::Lines;
use processes::Processes;
use std::fmt::Display;
use std::io::{self, Write};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::process::{ChildStdin, ChildStdout, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// A longer line is cut here, so a player that never ends its line cannot fill the memory.
const MAX_LINE_BYTES: usize = 80;

type Pipes = (ChildStdin, ChildStdout);

pub enum Heard {
    Number(i64),
    /// A whole number that does not fit.
    Huge(String),
    /// A line that is no whole number.
    Other(String),
    Silence,
    Ended(ExitStatus),
}

pub struct Program {
    processes: Processes,
    /// Dropping it closes the player's input.
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
}

impl Program {
    pub fn start(command: &str) -> io::Result<Self> {
        let (processes, pipes) = Processes::start(command)?;
        let pipes = pipes.expect("both were asked for");
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::sync_channel(0));
        // A pipe can block for ever, so a thread has the pipes while this one watches the clock.
        background::spawn(move || converse(pipes, &asked, &answered))?;
        Ok(Self { processes, questions: Some(questions), answers })
    }

    pub fn ask(&mut self, question: impl Display, deadline: Instant) -> io::Result<Heard> {
        // If the conversation is over, receiving says so.
        let _ = self.questions.as_ref().map(|questions| questions.send(format!("{question}\n")));
        Ok(match self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => match line.parse::<i64>() {
                Ok(answer) => Heard::Number(answer),
                Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Heard::Huge(line),
                Err(_) => Heard::Other(line),
            },
            Err(RecvTimeoutError::Timeout) => Heard::Silence,
            Err(RecvTimeoutError::Disconnected) => self.wait(deadline)?.map_or(Heard::Silence, Heard::Ended),
        })
    }

    /// Closes the player's input, and gives its status if it exits in time.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<Option<ExitStatus>> {
        self.questions = None;
        loop {
            let status = self.processes.status()?;
            if status.is_some() || Instant::now() >= deadline {
                return Ok(status);
            }
            thread::sleep(Duration::from_micros(100));
        }
    }
}

/// Passes on each question and the next line that is not blank, until either side hangs up.
fn converse((mut input, output): Pipes, asked: &Receiver<String>, answered: &SyncSender<String>) {
    let mut output = Lines::new(output, MAX_LINE_BYTES);
    for question in asked {
        // A player that has closed its input may still have written answers.
        let _ = input.write_all(question.as_bytes());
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
