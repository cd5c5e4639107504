//! `bestmove c4 puzzles`: positions with exactly one winning move.

use super::board::Board;
use super::engine::Engine;
use super::flags::{from_one_to, range};
use super::output::Output;
use super::output::json;
use crate::failure::Failure;
use crate::progress::Total;
use bestmove::connect4::{PuzzleError, Puzzles, Size, answers};
use std::fmt::Write;
use std::ops::RangeInclusive;

const EXAMPLES: &str = "\
Each line is a position and the one column that wins it; every other draws or
loses. No two are equal or mirror images.

Examples:
  bestmove c4 puzzles --count 100 --seed 1
  bestmove c4 puzzles --wins-in 6..8 --json
  bestmove c4 play --puzzles";

pub const ADVICE: &str =
    "such puzzles are rare here; try a wider --wins-in, or give up after --time-limit SECONDS";

/// Make positions with exactly one winning move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many, up to a million
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = from_one_to(Puzzles::MOST))]
    count: usize,

    /// The same seed gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    depth: Depth,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    board: Board,

    #[command(flatten)]
    engine: Engine,
}

#[derive(clap::Args)]
pub struct Depth {
    /// How many of its own moves the winner of a puzzle takes: a number, or a range with both ends [default: 2..5]
    #[arg(long, value_name = "A..B", value_parser = range)]
    wins_in: Option<RangeInclusive<usize>>,
}

impl Depth {
    pub fn puzzles(&self, size: Size, seed: u64) -> Result<Puzzles, Failure> {
        Puzzles::new(size, self.wins_in.clone().unwrap_or(Puzzles::USUAL_DEPTHS), seed)
            .map_err(|error| Failure::Usage(format!("--wins-in: {error}")))
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::Input(match error {
            PuzzleError::Exhausted(_) => format!("{error}; try a wider --wins-in"),
            _ => error.to_string(),
        })
    }
}

pub fn run(Args { count, seed, depth, json, board, engine }: Args) -> Result<(), Failure> {
    let size = board.size()?;
    let (mut puzzles, mut solver) = (depth.puzzles(size, seed)?, engine.solver(size)?);
    let output = Output::new("puzzle".to_owned(), Total::Known(count as u64))?;
    output.advise(Some(ADVICE));
    let made = (1..=count as u64).try_for_each(|number| {
        let puzzle = puzzles.next(&mut solver)?;
        output.print(|out| {
            if !json {
                return writeln!(out, "{} {}", puzzle.moves, puzzle.solution);
            }
            let mut posed = json::shaped(answers::Puzzle::from(&puzzle), &[], &[]);
            posed["position"] = posed["position"]["text"].take();
            json::line(out, &posed)
        });
        output.advance(number);
        Ok(())
    });
    output.finish().and(made)
}
