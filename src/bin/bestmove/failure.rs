//! How a command ends: its message and its exit status.

use std::io::{self, Write};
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

/// Prints a message on standard error. Unlike `eprintln!`, it survives a closed stream.
pub fn report(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "bestmove: {message}");
}

/// Prints the message of a failure and gives the exit status.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Output(error)) => (format!("cannot write the output: {error}"), 1),
        Err(Failure::Input(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    report(message);
    ExitCode::from(status)
}
