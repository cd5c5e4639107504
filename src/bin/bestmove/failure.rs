//! How a command ends: its messages and its exit status.

use bestmove_text::escape;
use clap::error::{ContextKind, ContextValue};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

/// Why a command did not succeed.
pub enum Failure {
    /// Bad input or a failed check: the message, and status 1.
    Input(String),
    /// As `Input`, but the command has already printed its messages.
    Reported,
    /// Bad usage: the message, and status 2.
    Usage(String),
    /// Writing the output failed. A closed pipe ends the program quietly, and is no failure by itself.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let message = format!("cannot write {}: {error}", path.display());
    if error.kind() == io::ErrorKind::InvalidFilename {
        Failure::Usage(message)
    } else {
        Failure::Input(message)
    }
}

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Prints a message on standard error: one line, in one write. Unlike `eprintln!`, it survives a closed stream.
pub fn report(message: impl Display) {
    let _ = io::stderr().write_all(format!("bestmove: {}\n", escape(message)).as_bytes());
}

/// Reports a failure after which the command goes on. However it then ends, the status is not 0.
pub fn fail(message: impl Display) {
    HAS_FAILED.store(true, Ordering::SeqCst);
    report(message);
}

pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// Tells someone at a terminal what the command is about to wait for on standard input.
pub fn say_waiting(what: &str) {
    if io::stdin().is_terminal() {
        report(format_args!("waiting for {what}; {END_OF_INPUT} ends the input"));
    }
}

/// Prints the message of a failure and gives the exit status.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    // The runtime would flush an unfinished line too, but say nothing if that failed.
    conclude(result.and_then(|()| Ok(io::stdout().flush()?))).into()
}

/// Ends the program at once, from any thread, as `main` would end it with this failure.
pub fn exit(failure: Failure) -> ! {
    std::process::exit(conclude(Err(failure)).into())
}

fn conclude(result: Result<(), Failure>) -> u8 {
    match result {
        Ok(()) => {}
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(Failure::Output(error)) => fail(format_args!("cannot write the output: {error}")),
        Err(Failure::Input(message)) => fail(message),
        Err(Failure::Reported) => return 1,
        Err(Failure::Usage(message)) => {
            report(message);
            return 2;
        }
    }
    HAS_FAILED.load(Ordering::SeqCst).into()
}

/// Prints what the parser of the arguments has to say, be it help or a complaint, and gives the exit status.
pub fn parser_exit_code(mut error: clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return exit_code(error.print().map_err(Failure::from));
    }
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        if let ContextValue::String(text) = value
            && escape(&text) != text
        {
            error.insert(kind, ContextValue::String(escape(&text)));
            // A tip repeats the argument among the codes of its own colours, where the two look alike.
            error.remove(ContextKind::Suggested);
        }
    }
    let _ = error.print();
    ExitCode::from(2)
}
