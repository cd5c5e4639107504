//! Makes the weights of an ordering network from this solver's own searches. `docs/search.md` says how to run it.
//!
//! Each round searches seeded random openings with the network of the round before, or with none,
//! and fits a new network to the samples so far. No benchmark position takes part.

mod adam;
mod fit_outlook;
mod fit_standard;
mod loss;
mod samples;
mod shard;

use bestmove::stored::replace_file;
use bestmove_engine::search::Weights;
use rayon::prelude::*;
use samples::{Sample, Teacher};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The nodes that a shard searches, which takes some seconds.
const SHARD_NODES: u64 = 100_000_000;

/// How one network is trained.
struct Course<W> {
    /// The number of shards that each round gathers.
    rounds: [u64; 3],
    format: shard::Format,
    teacher: fn(Option<&W>) -> Teacher,
    fit: fn(&[Sample]) -> (Box<W>, f32),
}

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let result = match &arguments[..] {
        [flag, samples, weights] if flag == Path::new("--any-board") => Course {
            rounds: [2, 10, 28],
            format: shard::ANY_BOARD,
            teacher: |network| Teacher::AnyBoard(network),
            fit: fit_outlook::fit,
        }
        .train(samples, weights),
        [samples, weights] => Course {
            rounds: [4, 12, 64],
            format: shard::STANDARD,
            teacher: |network| Teacher::Standard(network),
            fit: fit_standard::fit,
        }
        .train(samples, weights),
        _ => {
            eprintln!("usage: train [--any-board] FOLDER_FOR_SAMPLES WEIGHTS_FILE");
            return ExitCode::from(2);
        }
    };
    result.inspect_err(|error| eprintln!("train: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

impl<const ROWS: usize, const HIDDEN: usize> Course<Weights<ROWS, HIDDEN>> {
    /// Trains from nothing and writes the `weights`. A second run resumes from the shards in `folder`.
    fn train(&self, folder: &Path, weights: &Path) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        let (mut samples, mut network, mut first) = (Vec::new(), None, 0);
        for (round, shards) in (1..).zip(self.rounds) {
            let (seeds, teacher) = (first..first + shards, (self.teacher)(network.as_deref()));
            first = seeds.end;
            seeds
                .clone()
                .into_par_iter()
                .try_for_each(|seed| self.gather_if_missing(folder, seed, teacher))?;
            // The costs of the first round are those of a search without a network, so they serve only once.
            if round == 2 {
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

    fn gather_if_missing(&self, folder: &Path, seed: u64, teacher: Teacher) -> io::Result<()> {
        let path = self.format.path(folder, seed);
        if !path.exists() {
            self.format.write(&path, &samples::gather(seed, SHARD_NODES, teacher))?;
            eprintln!("shard {} of {}", seed + 1, self.rounds.iter().sum::<u64>());
        }
        Ok(())
    }
}
