//! Several threads on one question.
//!
//! Every thread searches the whole tree. They meet in the shared table, and two habits keep
//! them from repeating each other: a thread puts off a child that another is busy with, and
//! it leaves a subtree as soon as the table answers a node above it.

use super::busy::Step;
use super::children::Children;
use super::kernel::Kernel;
use super::question::Node;
use super::{Host, Search};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

impl<H: Host> Search<'_, H> {
    /// The table's answer, if it has come since the parent looked: from another thread, or from
    /// a mirror image. The root has to name a move, so it takes none and stays off the path.
    #[inline(always)]
    pub(super) fn step_onto_path(&mut self, node: &Node, beta: i8) -> Option<bool> {
        if node.plies == self.root_plies {
            return None;
        }
        let slot = self.shared.slot(node.board.key(), node.plies);
        let answer = self.shared.probe(slot, beta).answer();
        if answer.is_none() {
            self.path.steps[self.path.len] = Step { slot, beta, plies: node.plies };
            self.path.len += 1;
        }
        answer
    }

    /// The table's answer, if this is the node that the search has been unwinding to.
    #[inline(always)]
    pub(super) fn step_off_path(&mut self, node: &Node) -> Option<bool> {
        self.path.len = self.path.len.saturating_sub(1);
        if self.unwinding != node.plies {
            return None;
        }
        self.unwinding = 0;
        Some(self.path.answer)
    }

    /// Starts to unwind if the table has an answer for a node on the path.
    pub(super) fn check_path(&mut self) {
        for step in &self.path.steps[..self.path.len] {
            if let Some(answer) = self.shared.probe(step.slot, step.beta).answer() {
                (self.unwinding, self.path.answer) = (step.plies, answer);
                return;
            }
        }
    }

    /// [`first_success`](Self::first_success), with the children that other threads are busy with put last.
    ///
    /// The first child is never put off: it usually succeeds, and then the others are wasted work.
    /// So it needs no mark, which would cost a cache line that the other threads hold.
    #[inline(always)]
    pub(super) fn first_success_deferring<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node,
        children: &Children,
    ) -> u64 {
        let mut put_off = children.clone();
        let first = children.next_rank(0);
        let mut rank = first;
        while rank != 0 {
            let index = rank as usize % 8;
            let child = children.node(node, index);
            let key = child.board.key();
            let is_first = rank == first;
            if is_first || self.mark(key).is_none_or(|mark| mark.load(Relaxed) != key) {
                self.mark(key).filter(|_| !is_first).inspect(|mark| mark.store(key, Relaxed));
                let succeeds = self.refutes::<K, ATTACKS>(&child);
                self.mark(key).filter(|_| !is_first).inspect(|mark| mark.store(0, Relaxed));
                if succeeds {
                    return children.cells[index];
                }
                put_off.ranks[index] = 0;
            }
            rank = children.next_rank(rank);
        }
        self.first_success::<K, ATTACKS>(node, &put_off)
    }

    #[inline(always)]
    fn mark(&self, key: u64) -> Option<&AtomicU64> {
        self.host.busy_table().map(|busy| busy.mark(key))
    }
}
