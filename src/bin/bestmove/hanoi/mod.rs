//! `bestmove hanoi`.

mod check;
mod discs;
mod prove;
mod show;

use crate::failure::{Failure, report};
use bestmove::hanoi::{self, PROVED_DISCS};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

/// The median Tower of Hanoi in the fewest moves
///
/// N discs go from peg 0 to peg 2. A move takes the median disc of a peg (the larger of two middle
/// ones), and that disc must become the median of its target. The letters A to F stand for the moves
/// 0>1, 0>2, 1>0, 1>2, 2>0 and 2>1. Lengths are proved optimal up to 26 discs, and are the best known
/// beyond.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bestmove hanoi solve 26 --scpc > answer.txt
  bestmove hanoi check answer.txt
  bestmove hanoi count 100
  bestmove hanoi prove 18
  bestmove hanoi show 4")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the moves as letters on one line
    #[command(after_help = "Examples:
  bestmove hanoi solve 5
  bestmove hanoi solve 26 --scpc > answer.txt")]
    Solve {
        /// The number of discs, 0 to 50
        #[arg(value_name = "N", allow_negative_numbers = true)]
        discs: OsString,
        /// Print the contest's form: `Case #1` and N above the letters
        #[arg(long)]
        scpc: bool,
    },
    /// Print the number of moves without making them
    #[command(after_help = "Example:\n  bestmove hanoi count 100")]
    Count {
        /// The number of discs, 0 to 167
        #[arg(value_name = "N", allow_negative_numbers = true)]
        discs: OsString,
    },
    /// Check an answer and compare its length with the optimum
    ///
    /// The answer is bare letters or the contest's form, with or without a last line that gives its length.
    /// The exit status is 0 for any valid answer, optimal or not.
    #[command(after_help = "Examples:
  bestmove hanoi check answer.txt
  bestmove hanoi check 26 letters.txt
  echo ABD | bestmove hanoi check 2")]
    Check {
        /// The number of discs, 0 to 167; leave it out if the answer gives it
        #[arg(value_name = "N", allow_negative_numbers = true)]
        discs: Option<OsString>,
        /// The answer; standard input if left out or `-`
        file: Option<PathBuf>,
    },
    /// Find the fewest moves by exhaustive search
    ///
    /// Each disc multiplies the time by 2.66: 21 discs take seconds, and 26 take minutes.
    #[command(after_help = "Examples:
  bestmove hanoi prove 18
  bestmove hanoi prove 26 --checkpoint 26.ckpt")]
    Prove {
        /// The number of discs, 0 to 30
        #[arg(value_name = "N", allow_negative_numbers = true)]
        discs: OsString,
        /// Save the search here every 10 seconds, and resume from here if the file exists
        #[arg(long, value_name = "FILE")]
        checkpoint: Option<PathBuf>,
    },
    /// Print the pegs after each move
    #[command(after_help = "Example:\n  bestmove hanoi show 4")]
    Show {
        /// The number of discs, 0 to 16
        #[arg(value_name = "N", allow_negative_numbers = true)]
        discs: OsString,
    },
}

pub fn run(args: Args) -> Result<(), Failure> {
    match args.command {
        Command::Solve { discs, scpc } => solve(discs::SOLVE.parse(&discs)?, scpc),
        Command::Count { discs } => count(discs::COUNT.parse(&discs)?),
        Command::Check { discs, file } => check::run(discs, file),
        Command::Prove { discs, checkpoint } => {
            prove::run(discs::PROVE.parse(&discs)?, checkpoint.as_deref())
        }
        Command::Show { discs } => show::run(discs::SHOW.parse(&discs)?),
    }
}

fn solve(discs: u32, scpc: bool) -> Result<(), Failure> {
    let mut moves = hanoi::solve(discs)?;
    let mut out = io::stdout().lock();
    if scpc {
        writeln!(out, "Case #1\n{discs}")?;
    }
    let mut buffer = vec![0; 1 << 16];
    while let filled @ 1.. = moves.fill(&mut buffer) {
        out.write_all(&buffer[..filled])?;
    }
    Ok(writeln!(out)?)
}

fn count(discs: u32) -> Result<(), Failure> {
    writeln!(io::stdout(), "{}", hanoi::count(discs)?)?;
    if discs > PROVED_DISCS {
        report(format_args!(
            "this is the best known length; it is proved optimal up to {PROVED_DISCS} discs"
        ));
    }
    Ok(())
}
