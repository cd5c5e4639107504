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
    /// It is asking whether the side to move scores at least this.
    pub question: i8,
    /// How many of the `moves` are settled for that question. One that reaches the score would end the search.
    pub settled: usize,
    /// The position's moves that do not lose at once.
    pub moves: usize,
    /// Whether the answer is known, and its proof is being written down.
    pub is_proving: bool,
}

/// Watches a [`Solver`](super::Solver) from any thread. Of the searches of a batch, it sees one at a time.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Mutex<Option<SearchProgress>>>);

impl Monitor {
    /// The search under way, or `None` if there is none or it is still short.
    pub fn progress(&self) -> Option<SearchProgress> {
        *self.lock()
    }

    /// Takes one thread's news, whose nodes are those since its last.
    pub(super) fn advance(&self, news: SearchProgress) {
        let mut watched = self.lock();
        let old = watched.get_or_insert(SearchProgress { nodes: 0, ..news });
        if old.position == news.position {
            let settled = if (old.question, old.is_proving) == (news.question, news.is_proving) {
                old.settled.max(news.settled)
            } else {
                news.settled
            };
            *old = SearchProgress { nodes: old.nodes + news.nodes, settled, ..news };
        }
    }

    pub(super) fn end(&self, position: &Position) {
        self.lock().take_if(|progress| progress.position == *position);
    }

    fn lock(&self) -> MutexGuard<'_, Option<SearchProgress>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
