//! One pass of the search: one thread's answer to one question, on one geometry.

use super::busy::Path;
use super::host::Host;
use super::question::Question;
use super::table::{LocalTable, SharedTable, Slot};
use crate::geometry::Geometry;
use crate::lanes::Word;
use crate::{Bitboards, Position};
use static_assertions::const_assert;

// The plies to the deadline foretell a subtree's size, and so what its root can afford.

/// From here a network orders the moves.
pub(super) const LARGE_PLIES: usize = 12;
/// From here a position goes into the shared table, which is a trip to memory.
pub(super) const SHARED_PLIES: usize = 14;
/// From here threads divide a node's children between them.
pub(super) const SPLIT_PLIES: usize = 18;
const_assert!(LARGE_PLIES <= SHARED_PLIES && SHARED_PLIES <= SPLIT_PLIES);

/// Nodes between calls of [`Host::should_stop`].
pub const POLL_NODES: u64 = 1024;
/// The same among several threads, where each also looks for the others' answers.
const PARALLEL_POLL_NODES: u64 = 256;

const STOPPED: usize = usize::MAX;

pub(super) struct Pass<'a, G: Geometry, H> {
    pub(super) geometry: G,
    pub(super) shared: SharedTable<'a, G>,
    pub(super) local: LocalTable<'a, G>,
    pub(super) host: &'a mut H,
    pub(super) question: Question,
    pub(super) root_plies: usize,
    /// Only a thread among others keeps one.
    pub(super) path: Option<&'a mut Path<G::Word>>,
    /// 0 while the search runs. Otherwise it is returning, with made-up answers, to the node
    /// that has this many plies to go, or with [`STOPPED`] all the way.
    pub(super) unwinding: usize,
    pub(super) nodes: u64,
    pub(super) next_poll: u64,
}

impl<G: Geometry, H: Host> Pass<'_, G, H> {
    #[inline(always)]
    pub(super) fn key(&self, board: Bitboards<G::Word>) -> G::Word {
        board.key(self.geometry.masks().bottom)
    }

    /// Finds the slot of a node with this many plies to go, and starts to fetch it from memory.
    ///
    /// A position shares it with its mirror image: on the standard board always, as that
    /// is one instruction, and elsewhere while there are few enough stones for both to come up.
    #[inline(always)]
    pub(super) fn slot(&self, board: Bitboards<G::Word>, plies: usize) -> Slot<G::Word> {
        let mut key = self.key(board);
        if G::IS_STANDARD || self.question.deadline - plies <= 2 * self.geometry.size().columns() {
            key = Word::from_bits(key.bits().min(self.geometry.mirror(key).bits()));
        }
        self.shared.slot(key, plies)
    }

    #[inline(always)]
    pub(super) fn position(&self, board: Bitboards<G::Word>) -> Position {
        Position { board: board.map(Word::bits), size: self.geometry.size() }
    }

    #[cold]
    pub(super) fn poll(&mut self) {
        self.next_poll = self.nodes + if self.path.is_some() { PARALLEL_POLL_NODES } else { POLL_NODES };
        if self.host.should_stop(self.nodes) {
            self.unwinding = STOPPED;
        } else if self.unwinding == 0
            && let Some(path) = &mut self.path
        {
            self.unwinding = path.first_answered(|slot, beta| self.shared.probe(slot, beta).answer());
        }
    }
}
