//! How far a long search has come, for another thread to show.

use crate::connect4::{Bounds, Position};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A long search, as it stood a few milliseconds ago.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// What is being searched. In an analysis it may be the position after a move.
    pub position: Position,
    /// What is proven about its score so far.
    pub bounds: Bounds,
    /// About the nodes of all threads since this search began.
    pub nodes: u64,
}

/// Watches a [`Solver`](super::Solver) from any thread. Of the searches of a batch, it sees one at a time.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Mutex<Option<SearchProgress>>>);

impl Monitor {
    /// The search under way, or `None` if there is none or it is still short.
    pub fn progress(&self) -> Option<SearchProgress> {
        *self.lock()
    }

    pub(super) fn advance(&self, position: &Position, bounds: Bounds, nodes: u64) {
        let mut watched = self.lock();
        let progress = watched.get_or_insert(SearchProgress { position: *position, bounds, nodes: 0 });
        if progress.position == *position {
            (progress.bounds, progress.nodes) = (bounds, progress.nodes + nodes);
        }
    }

    pub(super) fn end(&self, position: &Position) {
        self.lock().take_if(|progress| progress.position == *position);
    }

    fn lock(&self) -> MutexGuard<'_, Option<SearchProgress>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
