//! What the search remembers. A hit in either table proves that the position is the same.

use crate::connect4::board;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};
use static_assertions::const_assert_eq;

/// Any odd factor permutes the keys. This one, 2^64 over the golden ratio, also spreads them.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The table of one thread for small subtrees, which fits the level 2 cache.
///
/// An entry is the whole key, then 7 bits for the score that was asked for, then a bit for whether the mover
/// reached it. No key is 0, so an empty slot matches nothing. A new entry always replaces the old one.
pub(super) struct LocalTable<'a> {
    entries: &'a mut [u64],
    shift: u32,
}

impl<'a> LocalTable<'a> {
    /// The length must be a power of two, and at least 2.
    pub(super) fn new(entries: &'a mut [u64]) -> Self {
        assert!(entries.len().is_power_of_two() && entries.len() > 1);
        Self { shift: entries.len().leading_zeros() + 1, entries }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(SPREAD) >> self.shift) as usize
    }

    /// Whether the mover is known to reach `beta`, and whether it is known not to.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64, beta: i8) -> (bool, bool) {
        // SAFETY: the index has as many bits as the logarithm of the length.
        let entry = unsafe { *self.entries.get_unchecked(self.index(key)) };
        // Turning the entry right by one puts all successes above all failures, each ordered by score.
        let found = entry.rotate_right(1);
        let failure = key << 7 | (beta + 64) as u64;
        let span = 2 * 18 + 1;
        (found.wrapping_sub(failure | 1 << 63) < span, failure.wrapping_sub(found) < span)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, key: u64, beta: i8, reached: bool) {
        let index = self.index(key);
        self.entries[index] = key << 8 | ((beta + 64) as u64) << 1 | u64::from(reached);
    }
}

/// Entries in a bucket of the shared table.
const WAYS: usize = 4;
const KEY_BITS: u32 = 56;
/// The low bits of the permuted key that an entry keeps. Its bucket tells the rest.
const CHECK_BITS: u32 = 44;
const CHECK_SHIFT: u32 = 20;
const_assert_eq!(CHECK_BITS + CHECK_SHIFT, u64::BITS);

/// The fewest words in a shared table. The permuted keys of a bucket are consecutive numbers;
/// with this many buckets there are at most 2^44 of them, so their low bits tell them apart.
pub const MIN_SHARED_WORDS: usize = WAYS << (KEY_BITS - CHECK_BITS);

/// What is known about a position in the shared table.
///
/// ```text
/// 63      20 19     15 14     12 11           6 5            0
///   check       work     move     32 - upper     32 + lower
/// ```
///
/// A field of zeros claims nothing, so an empty slot is harmless even if it matches.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub(super) fn lower(self) -> i8 {
        (self.0 & 63) as i8 - 32
    }

    #[inline(always)]
    pub(super) fn upper(self) -> i8 {
        32 - (self.0 >> 6 & 63) as i8
    }

    /// The cells of the column that reached `lower`, if any did.
    #[inline(always)]
    pub(super) fn hint(self, slot: Slot) -> u64 {
        let cells = (0x3f << (8 * (self.0 >> 12 & 7))) >> 8;
        if slot.mirrored { board::mirror(cells) } else { cells }
    }

    /// The logarithm of the nodes that it cost.
    #[inline(always)]
    fn work(self) -> u64 {
        self.0 >> 15 & 31
    }
}

/// Where a position, or its mirror image, belongs in the shared table.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    bucket: usize,
    check: u64,
    mirrored: bool,
}

/// The table of all threads for large subtrees. An entry is one atomic word, so it needs no lock:
/// a race can lose an entry, but cannot make a false one.
#[derive(Clone, Copy)]
pub(super) struct SharedTable<'a>(&'a [[AtomicU64; WAYS]]);

impl<'a> SharedTable<'a> {
    pub(super) fn new(words: &'a [AtomicU64]) -> Self {
        assert!(words.len() >= MIN_SHARED_WORDS);
        Self(words.as_chunks().0)
    }

    /// Finds the slot of a key, and starts to fetch it from memory.
    #[inline(always)]
    pub(super) fn slot(self, key: u64) -> Slot {
        let canonical = key.min(board::mirror(key));
        let permuted = canonical.wrapping_mul(SPREAD) << (u64::BITS - KEY_BITS);
        let bucket = ((u128::from(permuted) * self.0.len() as u128) >> u64::BITS) as usize;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has this instruction, and it cannot fault.
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.0.as_ptr().wrapping_add(bucket).cast());
        }
        Slot { bucket, check: permuted << (KEY_BITS - CHECK_BITS) >> CHECK_SHIFT, mirrored: canonical != key }
    }

    #[inline(always)]
    pub(super) fn probe(self, slot: Slot) -> Entry {
        let mut found = 0;
        for way in &self.0[slot.bucket] {
            let word = way.load(Relaxed);
            found = core::hint::select_unpredictable(word >> CHECK_SHIFT == slot.check, word, found);
        }
        Entry(found)
    }

    /// Records that the move `cell` reaches `beta`, or with a `cell` of 0 that none does.
    ///
    /// A position that is new to its bucket replaces the one that cost the least work.
    #[inline(always)]
    pub(super) fn store(self, slot: Slot, beta: i8, cell: u64, nodes: u64) {
        let bucket = &self.0[slot.bucket];
        let mut cheapest = u64::MAX;
        let mut old = 0;
        for (way, word) in bucket.iter().enumerate() {
            let word = word.load(Relaxed);
            let same = word >> CHECK_SHIFT == slot.check;
            old = core::hint::select_unpredictable(same, word, old);
            let worth = core::hint::select_unpredictable(same, 0, Entry(word).work() + 1);
            cheapest = cheapest.min(worth * WAYS as u64 + way as u64);
        }
        let work = Entry(old).work().max(u64::from((nodes | 1).ilog2().min(31)));
        let facts = if cell == 0 {
            old & 0x703f | ((33 - beta) as u64) << 6
        } else {
            let cell = if slot.mirrored { board::mirror(cell) } else { cell };
            old & 0x0fc0 | u64::from(cell.trailing_zeros() / 8 + 1) << 12 | (32 + beta) as u64
        };
        bucket[cheapest as usize % WAYS].store(slot.check << CHECK_SHIFT | work << 15 | facts, Relaxed);
    }
}
