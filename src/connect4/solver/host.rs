//! What the library lends to the engine's search.

use crate::connect4::books::CompleteBook;
use crate::connect4::{Position, Score, Simd};
use bestmove_engine::search::network::Network;
use bestmove_engine::search::{BusyTable, Host};

/// The weights that this project's trainer made. A file of another size or format fails the build.
static NETWORK: Network = Network::from_bytes(include_bytes!("../../../data/ordering.weights"));

pub(super) struct Context<'a> {
    pub(super) simd: Simd,
    pub(super) book: Option<&'a CompleteBook>,
    pub(super) busy: Option<&'a BusyTable>,
    pub(super) stop: &'a dyn Fn() -> bool,
}

impl Host for Context<'_> {
    fn should_stop(&self, _: u64) -> bool {
        (self.stop)()
    }

    fn simd(&self) -> Simd {
        self.simd
    }

    fn network(&self) -> Option<&Network> {
        Some(&NETWORK)
    }

    fn busy_table(&self) -> Option<&BusyTable> {
        self.busy
    }

    fn book_stones(&self) -> usize {
        self.book.map_or(0, |_| CompleteBook::MOST_STONES)
    }

    fn book_score(&self, position: &Position) -> Option<Score> {
        self.book?.score(position)
    }
}
