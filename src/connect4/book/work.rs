//! What building and verifying either book have in common.

use super::BookError;
use crate::connect4::{Options, Solver};
use std::time::Duration;

/// How often a build writes its checkpoint.
pub(super) const SAVE_EVERY: Duration = Duration::from_secs(10);

/// How far a round of searches has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The stones of the position just searched.
    pub stones: usize,
    /// The positions of this round that have been searched.
    pub done: usize,
    /// The positions of this round.
    pub total: usize,
}

pub(super) fn solver_without_book(options: &Options) -> Result<Solver, BookError> {
    Ok(Solver::new(&Options { book: false, time_limit: None, ..options.clone() })?)
}
