//! Makes the weights of the ordering network from this solver's own searches.
//!
//! Each round searches seeded random openings with the network of the round before, or with none,
//! and fits a new network to the samples so far. No benchmark position takes part.

mod fit;
mod loss;
pub(super) mod samples;
mod shard;

use super::network::Network;
use crate::stored::replace_file;
use samples::Sample;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

/// The number of shards that each round gathers.
const ROUNDS: [u64; 3] = [4, 12, 64];
/// The nodes that a shard searches, which takes some seconds.
const SHARD_NODES: u64 = 100_000_000;

/// Trains from nothing and writes the `weights`. A second run resumes from the shards in `folder`.
pub fn train(folder: &Path, weights: &Path, report: &(dyn Fn(&str) + Sync)) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let (mut samples, mut network, mut first) = (Vec::new(), None, 0);
    for (round, shards) in (1..).zip(ROUNDS) {
        let seeds = first..first + shards;
        first = seeds.end;
        gather_missing(folder, seeds.clone(), network.as_deref(), report)?;
        // The costs of the first round are those of a search without a network, so they serve only once.
        if round == 2 {
            samples.clear();
        }
        for seed in seeds {
            samples.extend(shard::read(folder, seed)?);
        }
        let (fitted, waste) = fit::fit(&samples);
        let count = samples.len();
        report(&format!("round {round}: {count} samples; those held out cost {waste:.3} times the least"));
        network = Some(fitted);
    }
    replace_file(weights, &network.expect("there are rounds").to_bytes())
}

/// Gathers the shards with these seeds that the folder lacks, on all cores.
fn gather_missing(
    folder: &Path,
    seeds: std::ops::Range<u64>,
    network: Option<&Network>,
    report: &(dyn Fn(&str) + Sync),
) -> io::Result<()> {
    let next = AtomicU64::new(seeds.start);
    let work = || loop {
        let seed = next.fetch_add(1, Ordering::Relaxed);
        if seed >= seeds.end {
            return Ok(());
        }
        if !shard::path(folder, seed).exists() {
            let samples: Vec<Sample> = samples::gather(seed, SHARD_NODES, network);
            shard::write(folder, seed, &samples)?;
            report(&format!("shard {} of {}", seed + 1, ROUNDS.iter().sum::<u64>()));
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("gathering does not panic"))
    })
}
