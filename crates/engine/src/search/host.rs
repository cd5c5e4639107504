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

/// The search is compiled once, for all hosts. It calls one only in large subtrees, and asks for what it lends just once.
pub trait Host {
    /// Whether to give up after this many nodes. It is asked about every [`POLL_NODES`](super::POLL_NODES).
    fn should_stop(&self, _nodes: u64) -> bool {
        false
    }

    /// Hears that so many of the root's safe moves are settled, and how many there are.
    fn settled(&self, _moves: usize, _of: usize) {}

    /// The instructions to search with, which the CPU must have.
    fn simd(&self) -> Simd {
        Simd::Portable
    }

    /// The network that orders the moves of large subtrees on the standard board.
    fn network(&self) -> Option<&Network> {
        None
    }

    /// The network that orders them in the largest subtrees.
    fn guide(&self) -> Option<&Guide> {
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

    /// The fewest nodes of a large subtree that is worth a call of [`observe`](Self::observe).
    fn observed_nodes(&self) -> u64 {
        u64::MAX
    }

    /// Hears of what has just been proven.
    fn observe(&self, _: Fact) {}
}

/// A host with what it lends, so that a node reads a field and makes no call.
#[derive(Clone, Copy)]
pub(super) struct Aids<'a> {
    pub(super) host: Option<&'a dyn Host>,
    pub(super) simd: Simd,
    pub(super) network: Option<&'a Network>,
    pub(super) guide: Option<&'a Guide>,
    pub(super) outlook: Option<&'a Outlook>,
    pub(super) busy: Option<&'a BusyTable>,
    pub(super) book_stones: usize,
    pub(super) observed_nodes: u64,
}

impl<'a> Aids<'a> {
    /// The portable search by itself, which never stops.
    pub(super) const NONE: Self = Self {
        host: None,
        simd: Simd::Portable,
        network: None,
        guide: None,
        outlook: None,
        busy: None,
        book_stones: 0,
        observed_nodes: u64::MAX,
    };

    #[inline]
    pub(super) fn of(host: &'a dyn Host) -> Self {
        Self {
            host: Some(host),
            simd: host.simd(),
            network: host.network(),
            guide: host.guide(),
            outlook: host.outlook(),
            busy: host.busy_table(),
            book_stones: host.book_stones(),
            observed_nodes: host.observed_nodes(),
        }
    }
}
