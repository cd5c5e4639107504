//! Makes the weights of a network from this solver's own searches. `docs/search.md` says how to run it.
//!
//! Each round searches seeded random openings with the network of the round before, or with none,
//! and fits a new network to the samples so far. No benchmark position takes part.

mod adam;
mod fit_guide;
mod fit_outlook;
mod fit_standard;
mod lesson;
mod lessons;
mod loss;
mod samples;
mod searches;
mod shard;

use bestmove::stored::replace_file;
use bestmove_engine::search::Weights;
use rayon::prelude::*;
use searches::Teacher;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The nodes that a shard searches, which takes some seconds.
const SHARD_NODES: u64 = 50_000_000;

/// How one network is trained.
struct Course<W, S> {
    /// The number of shards that each round gathers.
    rounds: &'static [u64],
    /// The first rounds, whose samples serve only once: their costs are those of a search without any network.
    rough_rounds: usize,
    format: shard::Format<S>,
    /// The samples of the shard with a seed.
    gather: fn(u64, Option<&W>) -> Vec<S>,
    fit: fn(&[S]) -> (Box<W>, f32),
}

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let result = match &arguments[..] {
        [flag, samples, weights] if flag == Path::new("--any-board") => Course {
            rounds: &[2, 10, 28],
            rough_rounds: 1,
            format: shard::ANY_BOARD,
            gather: |seed, network| samples::gather(seed, SHARD_NODES, Teacher::AnyBoard(network)),
            fit: fit_outlook::fit,
        }
        .train(samples, weights),
        [flag, samples, weights] if flag == Path::new("--guide") => Course {
            rounds: &[60],
            rough_rounds: 0,
            format: shard::LESSONS,
            gather: |seed, _| lessons::gather(seed, SHARD_NODES),
            fit: fit_guide::fit,
        }
        .train(samples, weights),
        [samples, weights] => Course {
            rounds: &[4, 12, 64],
            rough_rounds: 1,
            format: shard::STANDARD,
            gather: |seed, network| samples::gather(seed, SHARD_NODES, Teacher::Standard(network)),
            fit: fit_standard::fit,
        }
        .train(samples, weights),
        _ => {
            eprintln!("usage: train [--any-board | --guide] FOLDER_FOR_SAMPLES WEIGHTS_FILE");
            return ExitCode::from(2);
        }
    };
    result.inspect_err(|error| eprintln!("train: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

impl<const ROWS: usize, const HIDDEN: usize, S> Course<Weights<ROWS, HIDDEN>, S> {
    /// Trains from nothing and writes the `weights`. A second run resumes from the shards in `folder`.
    fn train(&self, folder: &Path, weights: &Path) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        let (mut samples, mut network, mut first) = (Vec::new(), None, 0);
        for (round, shards) in (1..).zip(self.rounds) {
            let (seeds, teacher) = (first..first + shards, network.as_deref());
            first = seeds.end;
            seeds
                .clone()
                .into_par_iter()
                .try_for_each(|seed| self.gather_if_missing(folder, seed, teacher))?;
            if round <= self.rough_rounds + 1 {
                samples.clear();
            }
            for seed in seeds {
                samples.extend(self.format.read(&self.format.path(folder, seed))?);
            }
            let ((fitted, waste), count) = ((self.fit)(&samples), samples.len());
            eprintln!("round {round}: {count} samples; those held out cost {waste:.3} times the least");
            network = Some(fitted);
        }
        replace_file(weights, &[&network.expect("there are rounds").bytes().collect::<Vec<_>>()])
    }

    fn gather_if_missing(
        &self,
        folder: &Path,
        seed: u64,
        teacher: Option<&Weights<ROWS, HIDDEN>>,
    ) -> io::Result<()> {
        let path = self.format.path(folder, seed);
        if !path.exists() {
            self.format.write(&path, &(self.gather)(seed, teacher))?;
            eprintln!("shard {} of {}", seed + 1, self.rounds.iter().sum::<u64>());
        }
        Ok(())
    }
}
