//! `bestmove c4 prove`: a position's score, with a proof in a file.

use super::engine::Engine;
use super::input::Input;
use crate::failure::{Failure, cannot_write};
use crate::overlap;
use bestmove::connect4::Precision;
use bestmove::connect4::proof::ProofError;
use bestmove::stored::check_writable;
use std::fmt::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "\
It prints the line that `c4 solve` would, and uses no book. bestmove-check, which
shares no code with the solver, checks the file without a search.

Examples:
  bestmove c4 prove --output 445.proof 445
  bestmove c4 prove --size 6x6 --weak --output 6x6.proof -
  bestmove-check 6x6.proof";

/// Write a proof of one position's score, which a stranger can check
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(Engine::without_books))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Write the proof to this file
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,

    /// Prove only win, draw or loss, which is faster
    #[arg(long)]
    weak: bool,

    #[command(flatten)]
    engine: Engine,
}

pub fn run(Args { input, output: path, weak, engine }: Args) -> Result<(), Failure> {
    let mut solver = engine.solver(input.size()?)?;
    overlap::writes(&path)?;
    check_writable(&path).map_err(|error| cannot_write(&path, &error))?;
    let (parsed, game, output) = input.one_game()?;
    output.watch(solver.monitor(), true);
    let proof = solver.prove_game(&game, if weak { Precision::Outcome } else { Precision::Exact });
    let proof = proof.inspect_err(|_| drop(output.clone().finish()))?;
    proof.write(&path).map_err(|error| cannot_write(&path, &error))?;
    output.print(|out| writeln!(out, "{parsed} {}", proof.claim()));
    output.finish()
}

impl From<ProofError> for Failure {
    fn from(error: ProofError) -> Self {
        Self::Input(match error {
            ProofError::TooLarge | ProofError::OutOfMemory => format!("{error}; c4 split makes one in parts"),
            _ => error.to_string(),
        })
    }
}
