//! One level of the breadth-first search, and the step to the next.
//!
//! States are numbered in the order of their discovery, and a chained hash table links each one to the
//! previous state of its bucket. A chain therefore runs from new to old, and ends at the first number
//! beneath the current level: old levels drop out of the table without ever being erased.

use super::state::{self, BATCH, DISCS, FROM_GOAL};

/// Buckets for each state of a level. Fewer cost mispredicted branches, more cost cache misses.
const SPREAD: usize = 8;
/// What the buffers may grow by for each state of a level: its buckets and two levels, each rounded up to double.
pub const MOST_BYTES_A_STATE: usize =
    2 * (SPREAD * size_of::<u32>() + 2 * (size_of::<u64>() + size_of::<u32>()));
/// The numbers start afresh beyond this, long before they could wrap.
const LAST_FIRST: u32 = if cfg!(test) { 1 << 12 } else { 1 << 31 };

/// The states at one distance from the nearer of the two ends.
pub struct Frontier {
    tower: u32,
    /// The level; during a step, the next level grows behind it.
    states: Vec<u64>,
    /// For each state, the number of the one before it in its bucket.
    older: Vec<u32>,
    /// For each bucket, the number of its newest state.
    newest: Vec<u32>,
    /// The number of `states[0]`. It is never 0, which marks a bucket that was never used.
    first: u32,
}

impl Frontier {
    pub fn new(tower: u32, states: Vec<u64>) -> Self {
        let mut frontier = Self { tower, states, older: Vec::new(), newest: Vec::new(), first: 1 };
        frontier.rebuild();
        frontier
    }

    pub fn states(&self) -> &[u64] {
        &self.states
    }

    /// Steps to the next level. If the two searches touch, gives the fewest moves (1 or 2) that join a state
    /// of the level just left to one from the other end.
    pub fn advance(&mut self) -> Option<u64> {
        if self.states.len() * SPREAD > self.newest.len() || self.first > LAST_FIRST {
            self.rebuild();
        }
        let width = self.states.len();
        let bridge = self.expand_fastest();
        self.states.drain(..width);
        self.older.drain(..width);
        self.first += width as u32;
        bridge
    }

    fn rebuild(&mut self) {
        let buckets = (self.states.len() * SPREAD).next_power_of_two().max(self.newest.len()).max(2);
        self.newest.clear();
        self.newest.resize(buckets, 0);
        self.older.clear();
        self.first = 1;
        for (number, &state) in (self.first..).zip(&self.states) {
            self.older.push(std::mem::replace(&mut self.newest[bucket(state, buckets)], number));
        }
    }

    fn expand_fastest(&mut self) -> Option<u64> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("avx2")
        {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.expand_avx2() };
        }
        self.expand(|_| ())
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn expand_avx2(&mut self) -> Option<u64> {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        #[allow(unused_unsafe, reason = "the intrinsic is unsafe in Rust 1.89, and safe in later releases")]
        // SAFETY: a prefetch reads nothing that the program sees, and faults at no address.
        self.expand(|at| unsafe { _mm_prefetch::<_MM_HINT_T0>(at.cast()) })
    }

    #[inline(always)]
    fn expand(&mut self, prefetch: impl Fn(*const u32)) -> Option<u64> {
        let Self { tower, first, .. } = *self;
        let (mut states, mut older) = (std::mem::take(&mut self.states), std::mem::take(&mut self.older));
        let newest = self.newest.as_mut_slice();
        let width = states.len();
        let mut bridge = None;
        let mut found = [(0, 0); 6 * BATCH];
        for start in (0..width).step_by(BATCH) {
            let mut count = 0;
            state::successors(&states[start..width.min(start + BATCH)], tower, |state| {
                let slot = bucket(state, newest.len());
                prefetch(newest.as_ptr().wrapping_add(slot));
                found[count] = (state, slot);
                count += 1;
            });
            for &(state, slot) in &found[..count] {
                // A number beneath `first` wraps to an index beyond the end.
                let mut index = newest[slot].wrapping_sub(first) as usize;
                while index < states.len() && (states[index] ^ state) & DISCS != 0 {
                    index = older[index].wrapping_sub(first) as usize;
                }
                match states.get_mut(index) {
                    None => {
                        older.push(std::mem::replace(&mut newest[slot], first + states.len() as u32));
                        states.push(state);
                    }
                    // Sound within a level too: wherever this disc could go next, it has just been sent.
                    Some(known) if (*known ^ state) & FROM_GOAL == 0 => *known |= state,
                    Some(_) if index < width => bridge = Some(1),
                    Some(_) => bridge = bridge.or(Some(2)),
                }
            }
        }
        (self.states, self.older) = (states, older);
        bridge
    }
}

/// Fibonacci hashing, into a power of two of buckets.
#[inline(always)]
fn bucket(state: u64, buckets: usize) -> usize {
    ((state & DISCS).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - buckets.trailing_zeros())) as usize
}
