//! The median Tower of Hanoi: the library, the C functions and the command.

mod check;
#[cfg(feature = "cli")]
mod command;
mod construction;
mod ffi;
mod naive;
mod proof;

use bestmove::hanoi::{self, Move};

/// The fewest moves for 0 to 21 discs, from a breadth-first search that is no part of this crate.
const OPTIMA: [u64; 22] = [
    0, 1, 3, 5, 9, 15, 27, 45, 73, 127, 211, 357, 601, 1023, 1723, 2925, 4953, 8399, 14227, 24133, 40905,
    69359,
];

fn letters(discs: u32) -> String {
    hanoi::solve(discs).unwrap().map(Move::letter).collect()
}

/// The same cases on every run.
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(26);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
