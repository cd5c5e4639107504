//! `bestmove c4 sample`: labelled positions for training.

use super::board::Board;
use super::engine::Engine;
use super::flags::{from_one_to, range, strength};
use super::output::Output;
use crate::failure::{self, Failure};
use crate::overlap;
use crate::progress::Total;
use bestmove::connect4::training::{Labelled, Plan, SampleError, SampleFile, Sampler, Split, TextForm};
use bestmove::connect4::{Size, Strength};
use std::ops::RangeInclusive;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Each position comes with its board, the exact score of every column, the masks
legal, best and good, and a policy and a value target. No two are equal or mirror
images. The same flags give the same positions, with any number of threads.

Examples:
  bestmove c4 sample --count 100000 --seed 1 --stones 8..20 --output train.npz
  bestmove c4 sample --count 2000 --split test --output test.csv
  bestmove c4 sample --count 1000 --strength 70 --output strong.csv
  bestmove c4 sample --count 5 --json | bestmove c4 solve --check";

const ADVICE: &str = "a smaller --count, later --stones or a lower --strength ends sooner; \
                      --time-limit SECONDS gives up at a position that takes longer";

/// Make labelled positions for training an agent
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("threads", Engine::every_core))]
pub struct Args {
    #[command(flatten)]
    wanted: Wanted,

    /// Write a .csv, .jsonl or .npz file [default: CSV on standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print JSON Lines in place of CSV
    #[arg(long, conflicts_with = "output")]
    json: bool,

    #[command(flatten)]
    board: Board,

    #[command(flatten)]
    engine: Engine,
}

/// The flags that choose a sample.
#[derive(clap::Args)]
pub struct Wanted {
    /// How many positions, up to a billion
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = from_one_to(Plan::MOST))]
    count: usize,

    /// The same seed gives the same positions
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// The stones on the board: a number, or a range with both ends [default: any on 7x6; else the last 32]
    #[arg(long, value_name = "A..B", value_parser = range)]
    stones: Option<RangeInclusive<usize>>,

    /// The play that leads to the positions, from 0 for random to 100 for perfect
    #[arg(long, value_name = "0..100", default_value_t = Strength::RANDOM, value_parser = strength)]
    strength: Strength,

    /// Draw from `train`, from `test`, which shares no position with it, or from `all` [default: train; for a grade, test]
    #[arg(long, value_name = "NAME")]
    split: Option<Split>,
}

impl Wanted {
    /// The sampler, and an output that shows its progress.
    pub fn open(self, size: Size, usual: Split) -> Result<(Sampler, Output), Failure> {
        let mut plan = Plan::new(size, self.count, self.seed);
        (plan.stones, plan.strength) = (self.stones.unwrap_or(plan.stones), self.strength);
        plan.split = self.split.unwrap_or(usual);
        let (sampler, output) =
            (Sampler::new(&plan)?, Output::new("position".to_owned(), Total::Known(self.count as u64))?);
        output.advise(Some(ADVICE));
        Ok((sampler, output))
    }
}

impl From<SampleError> for Failure {
    fn from(error: SampleError) -> Self {
        match error {
            SampleError::Stones(_) => Self::Usage(format!("--stones: {error}")),
            SampleError::Stopped => {
                Self::Input(format!("{error}; pass more --stones, or a longer --time-limit"))
            }
            SampleError::OutOfMemory(_) => Self::Input(format!("{error}; pass a smaller --count")),
            _ => Self::Input(format!("{error}; pass a smaller --count, other --stones or --split all")),
        }
    }
}

pub fn run(Args { wanted, output: path, json, board, engine }: Args) -> Result<(), Failure> {
    let (size, form) = (board.size()?, if json { TextForm::JsonLines } else { TextForm::Csv });
    let cannot_write = |error| failure::cannot_write(&path.clone().unwrap_or_default(), &error);
    let mut file =
        path.as_ref().map(|path| SampleFile::create(path, size)).transpose().map_err(cannot_write)?;
    let ((mut sampler, output), mut solver) = (wanted.open(size, Split::Train)?, engine.solver(size)?);
    path.as_deref().into_iter().try_for_each(overlap::writes)?;
    output.watch(solver.monitor(), false);
    let (mut line, mut written, mut done) = (form.header(size).into_bytes(), Ok(()), 0);
    let made = sampler.run(&mut solver, Plan::MOST, |labelled: Labelled| {
        match &mut file {
            Some(file) => written = file.push(&labelled),
            None => {
                form.append(&labelled, &mut line);
                output.print(|out| {
                    str::from_utf8(&line).map(|line| out.push_str(line)).map_err(|_| std::fmt::Error)
                });
                line.clear();
            }
        }
        done += 1;
        output.advance(done);
        written.is_ok()
    });
    output.finish()?;
    made?;
    written.and_then(|()| file.map_or(Ok(()), SampleFile::finish)).map_err(cannot_write)
}
