//! One pass of the search: one thread's answer to one question, on one geometry.

use super::busy::Path;
use super::host::Aids;
use super::hunches::Hunches;
use super::lemma::Lemma;
use super::question::{Node, Question};
use super::table::{LocalTable, SharedTable};
use super::{guide, network};
use crate::geometry::Geometry;
use crate::lanes::{Sets, Word};
use crate::{Bitboards, Position};

// The plies to the deadline foretell a subtree's size, and so what its root can afford.

/// From here a lemma goes into the shared table, which is a trip to memory, and threads divide a node's children.
pub(super) const SHARED_PLIES: usize = 20;

/// Nodes between calls of [`Host::should_stop`](super::Host::should_stop).
pub const POLL_NODES: u64 = 1024;
/// The same among several threads, where each also looks for the others' answers.
const PARALLEL_POLL_NODES: u64 = 256;

const STOPPED: usize = usize::MAX;

pub(super) struct Pass<'a, G: Geometry> {
    pub(super) geometry: G,
    pub(super) shared: SharedTable<'a, G>,
    pub(super) local: LocalTable<'a, G::Word>,
    /// The proof of the last answer.
    pub(super) lemma: Lemma<G::Word>,
    /// The mirror image of the root.
    pub(super) root_image: Bitboards<G::Word>,
    pub(super) lent: Aids<'a>,
    pub(super) question: Question,
    pub(super) root_plies: usize,
    /// From here a node is large. The root always is.
    pub(super) large_plies: usize,
    /// Only a thread among others keeps one.
    pub(super) path: Option<&'a mut Path<G::Word>>,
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
    pub(super) const LARGE_PLIES: usize = if G::IS_STANDARD { 16 } else { SHARED_PLIES };

    /// What the host lends. Without the feature `full` that is nothing, so the code that would use it falls away.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn aids(&self) -> &Aids<'a> {
        if cfg!(feature = "full") { &self.lent } else { &Aids::NONE }
    }

    /// The same, but hidden from the optimiser. Ahead of a loop that mostly runs once, it would
    /// work out every mask and shift and spill them all, which takes 40% of the time.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn afresh<'n>(&self, node: &'n Node<G::Word>) -> (&Self, &'n Node<G::Word>) {
        (core::hint::black_box(self), core::hint::black_box(node))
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

    /// Tells the host that these moves are settled, if the node is the root.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn report(&self, node: &Node<G::Word>, settled: G::Word) {
        if node.last_move.is_empty()
            && let Some(host) = self.aids().host
        {
            host.settled(Sets::count(settled) as usize, node.choices());
        }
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
            self.unwinding = path.first_answered(|step, succeeds, lemma| {
                let claim = self.question.claim(step.board, step.plies % 2 == 1, succeeds);
                self.shared.find::<[G::Word; 4]>(&self.geometry, &claim, lemma)
            });
        }
    }
}
