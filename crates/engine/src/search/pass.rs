//! One pass of the search: one thread's answer to one question, on one geometry.

use super::busy::Path;
use super::host::Aids;
use super::hunches::Hunches;
use super::question::Question;
use super::table::{LocalTable, SharedTable, Slot};
use super::{guide, network};
use crate::geometry::Geometry;
use crate::lanes::Word;
use crate::{Bitboards, Position};

// The plies to the deadline foretell a subtree's size, and so what its root can afford.

/// From here threads divide a node's children between them.
pub(super) const SPLIT_PLIES: usize = 18;

/// Nodes between calls of [`Host::should_stop`](super::Host::should_stop).
pub const POLL_NODES: u64 = 1024;
/// The same among several threads, where each also looks for the others' answers.
const PARALLEL_POLL_NODES: u64 = 256;

const STOPPED: usize = usize::MAX;

pub(super) struct Pass<'a, G: Geometry> {
    pub(super) geometry: G,
    pub(super) shared: SharedTable<'a, G>,
    pub(super) local: LocalTable<'a, G>,
    pub(super) lent: Aids<'a>,
    pub(super) question: Question,
    pub(super) root_plies: usize,
    /// Only a thread among others keeps one.
    pub(super) path: Option<&'a mut Path<G::Key>>,
    /// 0 while the search runs. Otherwise it is returning, with made-up answers, to the node
    /// that has this many plies to go, or with [`STOPPED`] all the way.
    pub(super) unwinding: usize,
    pub(super) hunches: Option<Hunches<'a>>,
    /// The first layers of the two networks, as the last node that asked each left it.
    pub(super) layer: network::Layer,
    pub(super) guide_layer: guide::Layer,
    /// Whether the guide expects the subtree that is being searched to repay its advice.
    pub(super) is_heavy: bool,
    pub(super) nodes: u64,
    pub(super) next_poll: u64,
}

impl<'a, G: Geometry> Pass<'a, G> {
    /// From here a node is large. On the standard board a network orders its moves.
    pub(super) const LARGE_PLIES: usize = if G::IS_STANDARD { 12 } else { 16 };
    /// From here a position goes into the shared table, which is a trip to memory. Only large nodes can.
    pub(super) const SHARED_PLIES: usize = if G::IS_STANDARD { 14 } else { 16 };

    /// What the host lends. Without the feature `full` that is nothing, so the code that would use it falls away.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn aids(&self) -> &Aids<'a> {
        if cfg!(feature = "full") { &self.lent } else { &Aids::NONE }
    }

    /// Finds the slot of a node with this many plies to go, and starts to fetch it from memory.
    ///
    /// A position shares it with its mirror image: on the standard board always, as that
    /// is one instruction, and elsewhere while there are few enough stones for both to come up.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn slot(&self, board: Bitboards<G::Word>, plies: usize) -> Slot<G::Key> {
        let mut key = self.geometry.key(board);
        if G::IS_STANDARD || self.question.deadline - plies <= 2 * self.geometry.size().columns() {
            key = Word::from_bits(key.bits().min(self.geometry.mirror(key).bits()));
        }
        self.shared.slot(key, plies)
    }

    /// Whether the search is to return, with a made-up answer.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn is_unwinding(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        self.unwinding != 0
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn position(&self, board: Bitboards<G::Word>) -> Position {
        Position { board: board.map(|cells| self.geometry.export(cells)), size: self.geometry.size() }
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = self.nodes + if self.path.is_some() { PARALLEL_POLL_NODES } else { POLL_NODES };
        if self.aids().host.is_some_and(|host| host.should_stop(self.nodes)) {
            self.unwinding = STOPPED;
        } else if self.unwinding == 0
            && self.aids().busy.is_some()
            && let Some(path) = &mut self.path
        {
            self.unwinding = path.first_answered(|slot, beta| self.shared.probe(slot, beta).answer());
        }
    }
}
