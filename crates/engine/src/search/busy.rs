//! What threads on one question keep: the positions that they are busy with, and each one's way there.

use super::lemma::Lemma;
use crate::{Bitboards, Size};
use core::sync::atomic::AtomicU64;

const MARKS: usize = 1 << 12;

/// Hashes of the positions that some thread is searching. It only orders moves, so a wrong mark does no harm.
pub struct BusyTable([AtomicU64; MARKS]);

impl Default for BusyTable {
    fn default() -> Self {
        Self([const { AtomicU64::new(0) }; MARKS])
    }
}

impl BusyTable {
    #[inline]
    pub(super) fn mark(&self, hash: u64) -> &AtomicU64 {
        &self.0[(hash >> (u64::BITS - MARKS.ilog2())) as usize]
    }
}

/// The nodes between the root and this thread's place that split, root first.
pub(super) struct Path<W> {
    steps: [Step<W>; Size::MAX_CELLS],
    len: usize,
    /// What the table said of the node that the search is unwinding to.
    pub(super) succeeds: bool,
    pub(super) lemma: Lemma<W>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Step<W> {
    pub(super) board: Bitboards<W>,
    pub(super) plies: usize,
}

impl<W: Copy + Default> Path<W> {
    pub(super) fn new() -> Self {
        Self { steps: [Step::default(); _], len: 0, succeeds: false, lemma: Lemma::default() }
    }

    pub(super) fn push(&mut self, step: Step<W>) {
        self.steps[self.len] = step;
        self.len += 1;
    }

    pub(super) fn pop(&mut self) {
        self.len = self.len.saturating_sub(1);
    }

    /// The plies to go of the first node whose mover is by now proven to succeed, or to fail; or else 0.
    pub(super) fn first_answered(&mut self, proves: impl Fn(Step<W>, bool, &mut Lemma<W>) -> bool) -> usize {
        for &step in &self.steps[..self.len] {
            for succeeds in [false, true] {
                if proves(step, succeeds, &mut self.lemma) {
                    self.succeeds = succeeds;
                    return step.plies;
                }
            }
        }
        0
    }
}
