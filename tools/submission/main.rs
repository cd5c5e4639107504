//! Makes the one-file submission and its book. `cpp/submission.mk` runs it, and `docs/submission.md` explains it.

mod hunt;
mod pack;
mod source;
mod survey;
#[cfg(test)]
mod tests;
mod translate;

use bestmove::connect4::{Options, Solver};
use bestmove::stored::replace_file;
use clap::Parser;
use pack::Openings;
use std::path::PathBuf;
use std::process::ExitCode;
use survey::{Cost, Survey};

type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

#[derive(Parser)]
enum Job {
    /// Write the C++ file from the player's WebAssembly module and a survey
    Write {
        survey: PathBuf,
        module: PathBuf,
        output: PathBuf,
        /// The file has fewer bytes than this
        #[arg(long)]
        limit: usize,
        /// It has a move for every position with fewer stones than this
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=10))]
        layers: u8,
    },
    /// Start, resume or deepen a survey
    Hunt {
        survey: PathBuf,
        /// Go on below each position that takes 2^DEPTH nodes or more
        #[arg(value_parser = clap::value_parser!(Cost).range(1..=i64::from(hunt::MOST_COST)))]
        depth: Cost,
    },
    /// Have the library check a survey's moves
    Verify {
        survey: PathBuf,
        /// Check one move in so many
        every: std::num::NonZeroUsize,
    },
}

fn main() -> ExitCode {
    run(Job::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(job: Job) -> Result<()> {
    let mut options = Options::default();
    options.threads = Options::cores();
    match job {
        Job::Write { survey, module, output, limit, layers } => {
            let bytes = std::fs::read(&module).map_err(|error| format!("{}: {error}", module.display()))?;
            let (engine, survey) = (translate::translate(&bytes)?, Survey::read(&survey)?);
            let openings = Openings::new(&mut Solver::new(&options)?, layers);
            let text = source::source(&engine, &survey, &openings, limit)?;
            replace_file(&output, &[text.as_bytes()])
                .map_err(|error| format!("{}: {error}", output.display()))?;
        }
        Job::Hunt { survey, depth } => hunt::hunt(&mut Solver::new(&options)?, &survey, depth)?,
        Job::Verify { survey, every } => {
            let count = hunt::verify(&mut Solver::new(&options)?, &Survey::read(&survey)?, every.get())?;
            println!("all {count} moves that were checked are best moves");
        }
    }
    Ok(())
}
