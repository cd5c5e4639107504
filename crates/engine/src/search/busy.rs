//! What threads on one question keep: the positions that they are busy with, and each one's way there.

use super::table::{SPREAD, Slot};
use crate::board::CELLS;
use core::sync::atomic::AtomicU64;

const MARKS: usize = 1 << 12;

/// The keys of the positions that some thread is searching. It only orders moves, so a lost mark does no harm.
pub struct BusyTable([AtomicU64; MARKS]);

impl Default for BusyTable {
    fn default() -> Self {
        Self([const { AtomicU64::new(0) }; MARKS])
    }
}

impl BusyTable {
    #[inline]
    pub(super) fn mark(&self, key: u64) -> &AtomicU64 {
        &self.0[(key.wrapping_mul(SPREAD) >> (u64::BITS - MARKS.ilog2())) as usize]
    }
}

/// The nodes between the root and this thread's place that are large enough to split, root first.
pub(super) struct Path {
    pub(super) steps: [Step; CELLS],
    pub(super) len: usize,
    /// What the table said of the node that the search is unwinding to.
    pub(super) answer: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub(super) slot: Slot,
    pub(super) beta: i8,
    pub(super) plies: usize,
}

impl Path {
    pub(super) fn new() -> Self {
        Self { steps: [Step::default(); CELLS], len: 0, answer: false }
    }
}
