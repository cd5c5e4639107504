//! The `bestmove` command.

mod failure;
mod hanoi;
mod nim;
mod progress;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Provably best moves: Connect Four, the median Tower of Hanoi and stone-adding Nim.
#[derive(Parser)]
#[command(name = "bestmove", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Hanoi(hanoi::Args),
    Nim(nim::Args),
}

fn main() -> ExitCode {
    failure::exit_code(match Cli::parse().command {
        Command::Hanoi(args) => hanoi::run(args),
        Command::Nim(args) => nim::run(args),
    })
}
