//! What a search asks of the program that runs it.

use super::busy::BusyTable;
use super::network::Network;
use super::simd::Simd;
use crate::{Position, Score};

/// The search is compiled for each host, so what a host leaves at its default takes no code and no time.
pub trait Host {
    /// Whether to give up. It is asked about every [`POLL_NODES`](super::POLL_NODES) nodes.
    fn should_stop(&self) -> bool {
        false
    }

    /// The instructions to search with, which the CPU must have.
    fn simd(&self) -> Simd {
        Simd::Portable
    }

    /// The network that orders the moves of large subtrees.
    fn network(&self) -> Option<&Network> {
        None
    }

    /// The table of all threads that ask the same question at the same time, if there are several.
    fn busy_table(&self) -> Option<&BusyTable> {
        None
    }

    /// The most stones of a position that is worth a call of [`book_score`](Self::book_score).
    fn book_stones(&self) -> usize {
        0
    }

    /// The exact score of an unfinished game, if it is known beforehand.
    fn book_score(&self, _: &Position) -> Option<Score> {
        None
    }

    /// Hears of each large subtree whose root has a move that scores at least `beta`.
    fn observe(&mut self, _root: &Position, _beta: i8, _plies: usize, _nodes: u64) {}
}

/// The portable search by itself, which never stops.
impl Host for () {}
