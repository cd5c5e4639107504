//! Makes the weights of the ordering network from this solver's own searches. `docs/search.md` says how to run it.
//!
//! Each round searches seeded random openings with the network of the round before, or with none,
//! and fits a new network to the samples so far. No benchmark position takes part.

mod fit;
mod loss;
mod samples;
mod shard;

use bestmove::stored::replace_file;
use bestmove_engine::search::network::Network;
use rayon::prelude::*;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The number of shards that each round gathers.
const ROUNDS: [u64; 3] = [4, 12, 64];
/// The nodes that a shard searches, which takes some seconds.
const SHARD_NODES: u64 = 100_000_000;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [samples, weights] = &arguments[..] else {
        eprintln!("usage: train FOLDER_FOR_SAMPLES WEIGHTS_FILE");
        return ExitCode::from(2);
    };
    train(samples, weights)
        .inspect_err(|error| eprintln!("train: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Trains from nothing and writes the `weights`. A second run resumes from the shards in `folder`.
fn train(folder: &Path, weights: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let (mut samples, mut network, mut first) = (Vec::new(), None, 0);
    for (round, shards) in (1..).zip(ROUNDS) {
        let seeds = first..first + shards;
        first = seeds.end;
        seeds
            .clone()
            .into_par_iter()
            .try_for_each(|seed| gather_if_missing(folder, seed, network.as_deref()))?;
        // The costs of the first round are those of a search without a network, so they serve only once.
        if round == 2 {
            samples.clear();
        }
        for seed in seeds {
            samples.extend(shard::read(&shard::path(folder, seed))?);
        }
        let (fitted, waste) = fit::fit(&samples);
        let count = samples.len();
        eprintln!("round {round}: {count} samples; those held out cost {waste:.3} times the least");
        network = Some(fitted);
    }
    replace_file(weights, &[&network.expect("there are rounds").bytes().collect::<Vec<_>>()])
}

fn gather_if_missing(folder: &Path, seed: u64, network: Option<&Network>) -> io::Result<()> {
    let path = shard::path(folder, seed);
    if !path.exists() {
        shard::write(&path, &samples::gather(seed, SHARD_NODES, network))?;
        eprintln!("shard {} of {}", seed + 1, ROUNDS.iter().sum::<u64>());
    }
    Ok(())
}
