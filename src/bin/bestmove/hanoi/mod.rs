//! `bestmove hanoi`.

mod prove;

use crate::failure::Failure;
use std::path::PathBuf;

/// The median Tower of Hanoi
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find the fewest moves by exhaustive search
    Prove {
        discs: u32,
        #[arg(long, value_name = "FILE")]
        checkpoint: Option<PathBuf>,
    },
}

pub fn run(args: Args) -> Result<(), Failure> {
    match args.command {
        Command::Prove { discs, checkpoint } => prove::run(discs, checkpoint.as_deref()),
    }
}
