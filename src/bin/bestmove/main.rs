//! The `bestmove` command.

mod background;
mod c4;
mod failure;
mod hanoi;
mod manual;
mod nim;
mod overlap;
mod progress;
mod source;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
The exit status is 0 on success, 1 for bad input or a failed check, and 2 for bad usage.

Examples:
  bestmove c4 analyze 445
  bestmove c4 play
  bestmove hanoi solve 5
  bestmove nim cases.txt";

/// Provably best moves: Connect Four, the median Tower of Hanoi and stone-adding Nim
#[derive(Parser)]
#[command(name = "bestmove", bin_name = "bestmove", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    C4(Box<c4::Args>),
    Hanoi(hanoi::Args),
    Nim(nim::Args),

    /// Print a script that lets a shell complete these commands
    #[command(after_help = "Examples:\n  source <(bestmove completions bash)\n  \
                            bestmove completions fish > ~/.config/fish/completions/bestmove.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the manual page, which covers every command
    #[command(after_help = "Examples:\n  bestmove man | man -l -\n  bestmove man ~/.local/share/man/man1")]
    Man {
        /// Write bestmove.1, and a page for each command, into this directory instead
        #[arg(value_name = "DIR")]
        directory: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    Cli::try_parse_from(c4::pons::in_our_words(std::env::args_os()))
        .map_or_else(failure::parser_exit_code, |cli| failure::exit_code(run(cli.command)))
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::C4(args) => c4::run(*args),
        Command::Hanoi(args) => hanoi::run(args),
        Command::Nim(args) => nim::run(args),
        Command::Completions { shell } => completions(shell),
        Command::Man { directory } => manual::run(Cli::command(), directory.as_deref()),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "bestmove", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
