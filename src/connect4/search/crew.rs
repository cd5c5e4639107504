//! Several threads on one question.
//!
//! Every thread searches the whole tree. They meet in the shared table, and two habits keep
//! them from repeating each other: a thread puts off a child that another is busy with, and
//! it leaves a subtree as soon as the table answers a node above it.

use super::Search;
use super::children::Children;
use super::kernel::Kernel;
use super::question::Node;
use super::table::Slot;
use crate::connect4::board::CELLS;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MARKS: usize = 1 << 12;

/// The keys of the positions that some thread is searching. It only orders moves, so a lost mark does no harm.
pub struct Crew([AtomicU64; MARKS]);

impl Default for Crew {
    fn default() -> Self {
        Self([const { AtomicU64::new(0) }; MARKS])
    }
}

impl Crew {
    fn mark(&self, key: u64) -> &AtomicU64 {
        &self.0[(key.wrapping_mul(super::table::SPREAD) >> (u64::BITS - MARKS.ilog2())) as usize]
    }
}

/// The nodes between the root and this thread's place that are large enough to split, root first.
pub(super) struct Path {
    steps: [Step; CELLS],
    len: usize,
    /// What the table said of the node that the search is unwinding to.
    answer: bool,
}

#[derive(Clone, Copy, Default)]
struct Step {
    slot: Slot,
    beta: i8,
    plies: usize,
}

impl Path {
    pub(super) fn new() -> Self {
        Self { steps: [Step::default(); CELLS], len: 0, answer: false }
    }
}

impl Search<'_> {
    /// The table's answer, if it has come since the parent looked: from another thread, or from
    /// a mirror image. The root has to name a move, so it takes none and stays off the path.
    #[inline(always)]
    pub(super) fn step_onto_path(&mut self, node: &Node, beta: i8) -> Option<bool> {
        if node.plies == self.root_plies {
            return None;
        }
        let slot = self.shared.slot(node.position.key(), node.plies);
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
    pub(super) fn first_success_in_crew<K: Kernel, const ATTACKS: bool>(
        &mut self,
        crew: &Crew,
        node: &Node,
        children: &Children,
    ) -> u64 {
        let mut put_off = children.clone();
        let first = children.next_rank(0);
        let mut rank = first;
        while rank != 0 {
            let index = rank as usize % 8;
            let child = children.node(node, index);
            let key = child.position.key();
            let mark = (rank != first).then(|| crew.mark(key));
            if mark.is_none_or(|mark| mark.load(Relaxed) != key) {
                mark.inspect(|mark| mark.store(key, Relaxed));
                let succeeds = self.refutes::<K, ATTACKS>(&child);
                mark.inspect(|mark| mark.store(0, Relaxed));
                if succeeds {
                    return children.cells[index];
                }
                put_off.ranks[index] = 0;
            }
            rank = children.next_rank(rank);
        }
        self.first_success::<K, ATTACKS>(node, &put_off)
    }
}
