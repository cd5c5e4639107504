//! Several threads on one question.
//!
//! Every thread searches the whole tree. They meet in the shared table, and two habits keep
//! them from repeating each other: a thread puts off a child that another is busy with, and
//! it leaves a subtree as soon as the table answers a node above it.

use super::children::Children;
use super::kernel::Kernel;
use super::pass::Pass;
use super::question::Node;
use crate::geometry::Geometry;
use crate::lanes::{PerChild, Sets, Word};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

impl<G: Geometry> Pass<'_, G> {
    /// The table's answer, if it has come since the parent looked: from another thread, or from
    /// a mirror image. The root has to name a move, so it takes none and stays off the path.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn step_onto_path(&mut self, node: &Node<G::Word>, beta: i8) -> Option<bool> {
        if node.plies == self.root_plies {
            return None;
        }
        let slot = self.slot(node.board, node.plies);
        let answer = self.shared.probe(slot, beta).answer();
        if answer.is_none()
            && self.aids().busy.is_some()
            && let Some(path) = &mut self.path
        {
            path.push(slot, beta, node.plies);
        }
        answer
    }

    /// The table's answer, if this is the node that the search has been unwinding to.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn step_off_path(&mut self, node: &Node<G::Word>) -> Option<bool> {
        let path = self.aids().busy.and(self.path.as_mut())?;
        path.pop();
        if self.unwinding != node.plies {
            return None;
        }
        self.unwinding = 0;
        Some(path.answer)
    }

    /// [`first_success`](Self::first_success), with the children that other threads are busy with put last.
    ///
    /// The first child is never put off: it usually succeeds, and then the others are wasted work.
    /// So it needs no mark, which would cost a cache line that the other threads hold.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn first_success_deferring<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
    ) -> G::Word {
        let first = children.next_rank(&self.geometry, 0);
        let mut rank = first;
        while rank != 0 {
            let child = children.node(node, rank);
            let [low, high] = self.geometry.key(child.board).halves();
            let (hash, is_first) = (low ^ high.rotate_left(32), rank == first);
            if is_first || self.mark(hash).is_none_or(|mark| mark.load(Relaxed) != hash) {
                self.mark(hash).filter(|_| !is_first).inspect(|mark| mark.store(hash, Relaxed));
                let cell = children.cells.get(rank as usize);
                self.is_heavy = !(children.heavy & cell).is_empty();
                let succeeds = self.refutes::<K, ATTACKS>(&child);
                self.mark(hash).filter(|_| !is_first).inspect(|mark| mark.store(0, Relaxed));
                if succeeds {
                    return cell;
                }
                *children.rank_mut(rank as usize) = 0;
            }
            rank = children.next_rank(&self.geometry, rank);
        }
        self.first_success::<K, ATTACKS, false>(node, children)
    }

    #[cfg_attr(optimised, inline(always))]
    fn mark(&self, hash: u64) -> Option<&AtomicU64> {
        self.aids().busy.map(|busy| busy.mark(hash))
    }
}
