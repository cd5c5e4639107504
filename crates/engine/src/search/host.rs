//! What a search asks of the program that runs it.

use super::busy::BusyTable;
use super::guide::Guide;
use super::network::Network;
use super::outlook::Outlook;
use super::simd::Simd;
use crate::{Position, Score};

/// What the search of a large subtree has proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    /// The root of the subtree.
    pub position: Position,
    /// The score that was asked about.
    pub beta: i8,
    /// Whether the side to move scores at least that.
    pub reached: bool,
    /// The nodes that it took.
    pub nodes: u64,
}

/// The search of the standard board is compiled for each host, so what a host leaves at its default takes no code and no time.
pub trait Host {
    /// Whether to give up after this many nodes. It is asked about every [`POLL_NODES`](super::POLL_NODES).
    fn should_stop(&self, _nodes: u64) -> bool {
        false
    }

    /// The instructions to search with, which the CPU must have.
    fn simd(&self) -> Simd {
        Simd::Portable
    }

    /// The network that orders the moves of large subtrees on the standard board.
    fn network(&self) -> Option<&Network> {
        None
    }

    /// The network that orders them in the largest subtrees, and forecasts scores.
    fn guide(&self) -> Option<&'static Guide> {
        None
    }

    /// The network that orders moves on any other board.
    fn outlook(&self) -> Option<&Outlook> {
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

    /// Whether a large subtree of this many nodes is worth a call of [`observe`](Self::observe).
    fn observes(&self, _nodes: u64) -> bool {
        false
    }

    /// Hears of what has just been proven.
    fn observe(&mut self, _: Fact) {}
}

/// The portable search by itself, which never stops.
impl Host for () {}
