//! What threads on one question keep: the positions that they are busy with, and each one's way there.

use super::table::{SPREAD, Slot};
use crate::Size;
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
        &self.0[(hash.wrapping_mul(SPREAD) >> (u64::BITS - MARKS.ilog2())) as usize]
    }
}

/// The nodes between the root and this thread's place that are large enough to split, root first.
pub(super) struct Path<W> {
    steps: [Step<W>; Size::MAX_CELLS],
    len: usize,
    /// What the table said of the node that the search is unwinding to.
    pub(super) answer: bool,
}

#[derive(Clone, Copy, Default)]
struct Step<W> {
    slot: Slot<W>,
    beta: i8,
    plies: u8,
}

impl<W: Copy + Default> Path<W> {
    pub(super) fn new() -> Self {
        Self { steps: [Step::default(); _], len: 0, answer: false }
    }

    pub(super) fn push(&mut self, slot: Slot<W>, beta: i8, plies: usize) {
        self.steps[self.len] = Step { slot, beta, plies: plies as u8 };
        self.len += 1;
    }

    pub(super) fn pop(&mut self) {
        self.len = self.len.saturating_sub(1);
    }

    /// The plies to go of the first node that has an answer by now, or 0.
    pub(super) fn first_answered(&mut self, answer: impl Fn(Slot<W>, i8) -> Option<bool>) -> usize {
        let found =
            self.steps[..self.len].iter().find_map(|step| Some((step.plies, answer(step.slot, step.beta)?)));
        let (plies, answer) = found.unwrap_or_default();
        self.answer = answer;
        plies.into()
    }
}
