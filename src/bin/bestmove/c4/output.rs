//! The answers to a stream of positions: standard output, messages, progress and the exit status.
//!
//! A system call for each line would cost more than most positions do. So lines are gathered, and
//! handed over before each read of the input and, by a thread, within a [`TICK`] of being made.

pub mod json;
mod pace;

use super::record::Record;
use crate::background;
use crate::failure::{self, Failure, fail, report};
use crate::progress::{Batch, Total};
use bestmove::connect4::view::View;
use bestmove::connect4::{Ending, Monitor};
use pace::Pace;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
const BUFFER_BYTES: usize = 64 * 1024;

/// How boards are written to standard output. Colour is for a terminal, unless NO_COLOR is set.
pub fn view() -> View {
    let stdout = io::stdout();
    // Making the stream is what turns on the escape codes of a Windows console.
    let has_colour =
        anstream::AutoStream::auto(io::stdout()).current_choice() == anstream::ColorChoice::AlwaysAnsi;
    View::new(has_colour, stdout.is_terminal())
}

/// Adds a report, as its tables or as one line of JSON.
pub fn add_report(
    out: &mut String,
    report: &(impl Display + serde::Serialize),
    json: bool,
) -> std::fmt::Result {
    out.push_str(&if json {
        serde_json::to_string(report).map_err(|_| std::fmt::Error)?
    } else {
        report.to_string()
    });
    out.push('\n');
    Ok(())
}

#[derive(Clone)]
pub struct Output(Arc<Mutex<State>>);

struct State {
    pending: String,
    /// What stands before the number of a place: "line", "argument" or "FILE: line".
    unit: String,
    progress: Batch,
}

impl Output {
    pub fn new(unit: String, total: Total) -> Result<Self, Failure> {
        let state = State { pending: String::new(), unit, progress: Batch::new(total) };
        let output = Self(Arc::new(Mutex::new(state)));
        let weak = Arc::downgrade(&output.0);
        let tick = move || {
            while let Some(output) = {
                std::thread::sleep(TICK);
                weak.upgrade().map(Self)
            } {
                let mut state = output.lock();
                state.flush();
                state.progress.tick();
            }
        };
        background::spawn(tick).map_err(|error| Failure::Input(error.to_string()))?;
        Ok(output)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Shows how far a long search has come: on a terminal, and `in_a_log` as a line now and then.
    pub fn watch(&self, monitor: Monitor, in_a_log: bool) {
        let mut pace = Pace::default();
        let describe = move || pace.describe(monitor.progress(), Instant::now());
        self.lock().progress.watch(Box::new(describe), in_a_log);
    }

    /// Sets what is said to someone who has waited long.
    pub fn advise(&self, advice: Option<&'static str>) {
        self.lock().progress.advice = advice;
    }

    /// Keeps a part of the answer for a place, to be said if the rest takes long.
    pub fn add_early(&self, line: u64, result: String) {
        self.lock().progress.add_early(line, result);
    }

    /// Adds to standard output.
    pub fn print(&self, write: impl FnOnce(&mut String) -> std::fmt::Result) {
        self.lock().print(write);
    }

    /// Adds the answer to a position, after any message about how it was read.
    pub fn answer(&self, record: &Record, write: impl FnOnce(&mut String) -> std::fmt::Result) {
        let mut state = self.lock();
        match &record.parsed {
            Ok(parsed) => {
                if parsed.swapped && matches!(parsed.position.ending(), Some(Ending::Won(_))) {
                    state.note(
                        report,
                        record.line,
                        "o, Y or 2 moved first here, so the answer calls that side red",
                    );
                }
            }
            Err(error) => state.note(fail, record.line, error),
        }
        state.print(write);
        state.progress.advance(record.line);
    }

    /// Counts an item that comes from no input.
    pub fn advance(&self, number: u64) {
        self.lock().progress.advance(number);
    }

    /// Prints the program's own words, as a message for each line.
    pub fn say(&self, message: impl Display) {
        message.to_string().lines().for_each(|line| self.lock().say(report, line.trim_start().to_owned()));
    }

    /// Prints a message about a place in the input.
    pub fn note(&self, line: u64, message: impl Display) {
        self.lock().note(report, line, message);
    }

    /// As `note`, and makes the exit status 1.
    pub fn fail(&self, line: u64, message: impl Display) {
        self.lock().note(fail, line, message);
    }

    /// Prints a message about the whole input, and makes the exit status 1.
    pub fn fail_input(&self, message: impl Display) {
        self.lock().say(fail, message.to_string());
    }

    pub fn while_waiting<T>(&self, wait: impl FnOnce() -> T) -> T {
        let mut state = self.lock();
        state.flush();
        state.progress.waiting = true;
        drop(state);
        let result = wait();
        self.lock().progress.waiting = false;
        result
    }

    pub fn finish(self) -> Result<(), Failure> {
        let mut state = self.lock();
        state.progress.finish();
        Ok(state.write_pending()?)
    }
}

impl State {
    fn print(&mut self, write: impl FnOnce(&mut String) -> std::fmt::Result) {
        write(&mut self.pending).expect("a string takes any text");
        if self.pending.len() >= BUFFER_BYTES {
            self.flush();
        }
    }

    /// The answers so far belong above the message, which is due even if they cannot be written.
    fn say(&mut self, tell: fn(String), message: String) {
        let written = self.write_pending();
        self.progress.suspend(|| tell(message));
        self.end_unless(written);
    }

    fn note(&mut self, tell: fn(String), line: u64, message: impl Display) {
        self.say(tell, format!("{} {line}: {message}", self.unit));
    }

    fn flush(&mut self) {
        let written = self.write_pending();
        self.end_unless(written);
    }

    fn write_pending(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let mut stdout = io::stdout();
        let write = || stdout.write_all(self.pending.as_bytes()).and_then(|()| stdout.flush());
        let written = self.progress.suspend_for_stdout(write);
        self.pending.clear();
        written
    }

    /// If nobody can have the answers, the program ends here: its other threads may be deep in a search.
    fn end_unless(&mut self, written: io::Result<()>) {
        if let Err(error) = written {
            self.progress.finish();
            failure::exit(error.into());
        }
    }
}
