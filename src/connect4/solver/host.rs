//! What the library lends to the engine's search.

use super::checkpoint::Checkpoint;
use super::guide;
use crate::connect4::book::CompleteBook;
use crate::connect4::{Position, Score, Simd};
use bestmove_engine::search::guide::Guide;
use bestmove_engine::search::network::Network;
use bestmove_engine::search::outlook::Outlook;
use bestmove_engine::search::{BusyTable, Fact, Host};

/// The weights that this project's trainer made. A file of another size or format fails the build.
static NETWORK: Network = Network::from_bytes(include_bytes!("../../../data/ordering.weights")).unwrap();
static OUTLOOK: Outlook = Outlook::from_bytes(include_bytes!("../../../data/outlook.weights")).unwrap();

pub(super) struct Context<'a> {
    pub(super) simd: Simd,
    pub(super) book: Option<&'a CompleteBook>,
    pub(super) busy: Option<&'a BusyTable>,
    pub(super) checkpoint: Option<&'a Checkpoint>,
    /// It is told the nodes so far.
    pub(super) stop: &'a dyn Fn(u64) -> bool,
}

impl Host for Context<'_> {
    fn should_stop(&self, nodes: u64) -> bool {
        (self.stop)(nodes)
    }

    fn simd(&self) -> Simd {
        self.simd
    }

    fn network(&self) -> Option<&Network> {
        Some(&NETWORK)
    }

    fn guide(&self) -> Option<&Guide> {
        guide::weights()
    }

    fn outlook(&self) -> Option<&Outlook> {
        Some(&OUTLOOK)
    }

    fn busy_table(&self) -> Option<&BusyTable> {
        self.busy
    }

    fn book_stones(&self) -> usize {
        self.book.map_or(0, CompleteBook::most_stones)
    }

    fn book_score(&self, position: &Position) -> Option<Score> {
        self.book?.score(position)
    }

    fn observed_nodes(&self) -> u64 {
        self.checkpoint.map_or(u64::MAX, Checkpoint::least_nodes)
    }

    fn observe(&self, fact: Fact) {
        self.checkpoint.inspect(|checkpoint| checkpoint.keep(fact));
    }
}
