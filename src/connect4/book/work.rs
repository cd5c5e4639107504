//! What building and verifying either book have in common.

use super::BookError;
use crate::connect4::{Options, Position, Solver};
use std::ops::ControlFlow;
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

/// Asks of each position, with a solver that has no book, whether the book `agrees`, and returns their number.
pub(super) fn check_each(
    sample: &[Position],
    options: &Options,
    agrees: impl Fn(&mut Solver, &Position) -> bool + Sync,
    mut progress: impl FnMut(Progress) + Send,
) -> Result<usize, BookError> {
    let (mut done, mut verdict) = (0, Ok(sample.len()));
    let work = |solver: &mut Solver, position| (position, agrees(solver, position));
    solver_without_book(options)?.batch(sample.iter(), work, |(position, agreed)| {
        if !agreed {
            verdict = Err(BookError::Refuted(position.state()));
            return ControlFlow::Break(());
        }
        done += 1;
        progress(Progress { stones: position.stones(), done, total: sample.len() });
        ControlFlow::Continue(())
    });
    verdict
}
