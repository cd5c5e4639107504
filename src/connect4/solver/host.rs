//! What the library lends to the engine's search.

use super::checkpoint::Checkpoint;
use super::guide;
use crate::connect4::book::CompleteBook;
use crate::connect4::{Column, Position, Score, Simd};
use bestmove_engine::search::guide::Guide;
use bestmove_engine::search::network::Network;
use bestmove_engine::search::outlook::Outlook;
use bestmove_engine::search::{Answer, BusyTable, Fact, Goal, Host, MIN_SHARED_WORDS, Search, narrow};
use std::cell::Cell;
use std::sync::atomic::AtomicU64;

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
    /// The root's moves that are settled, and all its safe moves.
    pub(super) settled: &'a Cell<(usize, usize)>,
}

/// The safe moves in the order in which a new solver would try them. It is empty if the question needs no search.
pub(in crate::connect4) fn move_order(position: &Position, beta: i8) -> Vec<Column> {
    let (stop, settled) = (&|_| false, &Cell::default());
    let host = Context { simd: Simd::Portable, book: None, busy: None, checkpoint: None, stop, settled };
    let (shared, mut local) = ([const { AtomicU64::new(0) }; MIN_SHARED_WORDS], [0; 128]);
    let mut order = Vec::new();
    narrow(position, Goal::reaching(beta), |_, _| {
        order = Search::new(&shared, &mut local).with_host(&host).order(position, beta);
        Answer::Unknown
    });
    order
}

impl Host for Context<'_> {
    fn should_stop(&self, nodes: u64) -> bool {
        (self.stop)(nodes)
    }

    fn settled(&self, moves: usize, of: usize) {
        self.settled.set((moves, of));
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
