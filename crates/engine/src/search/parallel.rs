//! Several threads on one question.
//!
//! Every thread searches the whole tree. They meet in the shared table, and two habits keep
//! them from repeating each other: a thread puts off a child that another is busy with, and
//! it leaves a subtree as soon as the table answers a node above it.

use super::busy::Step;
use super::pass::{Pass, SHARED_PLIES};
use super::question::Node;
use super::table::hash;
use crate::geometry::Geometry;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

impl<'a, G: Geometry> Pass<'a, G> {
    /// Whether threads divide this node's children between them.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn splits(&self, node: &Node<G::Word>) -> bool {
        self.aids().busy.is_some() && node.plies >= SHARED_PLIES
    }

    /// Marks a child as one that this thread is busy with, unless another thread is.
    #[cold]
    pub(super) fn take_on(&self, child: &Node<G::Word>) -> Option<&'a AtomicU64> {
        let hash = hash(child.board.key(self.geometry.masks().bottom));
        let mark = self.aids().busy?.mark(hash);
        (mark.load(Relaxed) != hash).then(|| {
            mark.store(hash, Relaxed);
            mark
        })
    }

    /// Notes that the search has entered a node that splits. The root has to name a move, so it stays off the path.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn step_onto_path(&mut self, node: &Node<G::Word>) {
        if let Some(path) = self.path.as_mut().filter(|_| node.plies < self.root_plies) {
            path.push(Step { board: node.board, plies: node.plies });
        }
    }

    /// Whether the mover succeeds by the table's lemma, if this is the node that the search has been unwinding to.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn step_off_path(&mut self, node: &Node<G::Word>) -> Option<bool> {
        let path = self.path.as_mut()?;
        path.pop();
        if self.unwinding != node.plies {
            return None;
        }
        (self.unwinding, self.lemma) = (0, path.lemma);
        Some(path.succeeds)
    }
}
