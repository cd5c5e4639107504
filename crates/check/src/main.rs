//! `bestmove-check FILE` prints what a proof proves, or else fails and says where it is wrong.

#![forbid(unsafe_code)]

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: bestmove-check FILE

Checks a proof that `bestmove c4 prove` wrote; - is standard input. It prints what is proven: the board, the length
of a line, the moves, and the score or outcome for the side to move. Otherwise it says why not, and its status is 1.";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let verdict = match &arguments[..] {
        [flag] if flag == "--help" || flag == "-h" => Ok(USAGE.into()),
        [flag] if flag == "--version" => Ok(concat!("bestmove-check ", env!("CARGO_PKG_VERSION")).into()),
        [name] if name == "-" => bestmove_check::check(io::stdin().lock()),
        [name] => File::open(name)
            .map_err(|error| error.to_string())
            .and_then(|file| bestmove_check::check(BufReader::new(file)))
            .map_err(|reason| format!("{name:?}: {reason}")),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match verdict.and_then(|claim| writeln!(io::stdout(), "{claim}").map_err(|error| error.to_string())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("bestmove-check: {reason}");
            ExitCode::FAILURE
        }
    }
}
