//! How a command ends: its message and its exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

/// Why a command did not succeed.
pub enum Failure {
    /// Bad input or a failed check: the message, and status 1.
    Input(String),
    /// As `Input`, but the command has already printed its messages.
    Reported,
    /// Bad usage: the message, and status 2.
    Usage(String),
    /// Writing the output failed. A closed pipe ends the program quietly.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Prints a message on standard error, in one write. Unlike `eprintln!`, it survives a closed stream.
pub fn report(message: impl std::fmt::Display) {
    let _ = io::stderr().write_all(format!("bestmove: {message}\n").as_bytes());
}

/// Tells someone at a terminal what the command is about to wait for on standard input.
pub fn say_waiting(what: &str) {
    if io::stdin().is_terminal() {
        report(format_args!("waiting for {what}; Ctrl-D ends the input"));
    }
}

/// Prints the message of a failure and gives the exit status.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    result.map_or_else(conclude, |()| 0).into()
}

/// Ends the program at once, from any thread, as `main` would end it with this failure.
pub fn exit(failure: Failure) -> ! {
    std::process::exit(conclude(failure).into())
}

fn conclude(failure: Failure) -> u8 {
    let (message, status) = match failure {
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        Failure::Reported => return 1,
        Failure::Output(error) => (format!("cannot write the output: {error}"), 1),
        Failure::Input(message) => (message, 1),
        Failure::Usage(message) => (message, 2),
    };
    report(message);
    status
}
