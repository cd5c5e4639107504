//! The work on books that takes a solver: building them, and checking samples by fresh searches.

mod complete;
#[cfg(test)]
mod complete_tests;
mod contest;
#[cfg(test)]
mod contest_tests;
mod job;
#[cfg(test)]
mod rim_tests;
mod sample;

pub use complete::{Recipe, Shard};
pub use job::Progress;
