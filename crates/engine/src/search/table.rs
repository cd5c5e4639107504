//! What the search remembers. A hit in either table proves that the position is the same.

use super::lanes::Lanes;
use crate::Score;
use crate::board::{self, WIDTH};
use core::hint::select_unpredictable;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};
use static_assertions::{const_assert, const_assert_eq};

/// Any odd factor permutes the keys. This one, 2^64 over the golden ratio, also spreads them.
pub(super) const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// A run of bits in an entry.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    const fn lowest(bits: u32) -> Self {
        Self { shift: 0, bits }
    }

    const fn above(below: Self, bits: u32) -> Self {
        Self { shift: below.end(), bits }
    }

    const fn end(self) -> u32 {
        self.shift + self.bits
    }

    #[inline(always)]
    const fn mask(self) -> u64 {
        self.put((1 << self.bits) - 1)
    }

    #[inline(always)]
    const fn get(self, entry: u64) -> u64 {
        (entry & self.mask()) >> self.shift
    }

    /// The value must fit.
    #[inline(always)]
    const fn put(self, value: u64) -> u64 {
        value << self.shift
    }
}

const KEY_BITS: u32 = 8 * WIDTH as u32;
const SCORE_BITS: u32 = 6;
/// A field holds a score plus this. So zeros stand for one that is below every question.
const BIAS: i8 = 1 << (SCORE_BITS - 1);
const_assert!(Score::MAX.get() + 1 < BIAS);

/// What a table knows about whether the mover scores at least `beta`. Each field is all ones or zero.
pub(super) struct Known<L> {
    pub(super) reached: L,
    pub(super) missed: L,
}

impl<L: Lanes> Known<L> {
    #[inline(always)]
    pub(super) fn nothing() -> Self {
        Self { reached: L::splat(0), missed: L::splat(0) }
    }
}

impl Known<u64> {
    #[inline(always)]
    pub(super) fn answer(self) -> Option<bool> {
        (self.reached | self.missed != 0).then_some(self.reached != 0)
    }
}

/// The score that a local entry was asked about. With a bit to spare, entries of different keys
/// are further apart than any two of one key.
const BETA: Field = Field::lowest(SCORE_BITS + 1);
const KEY: Field = Field::above(BETA, KEY_BITS);
/// Whether the mover scores at least [`BETA`].
const REACHED: Field = Field::above(KEY, 1);
const_assert_eq!(REACHED.end(), u64::BITS);

/// The table of one thread for small subtrees, which fits the level 2 cache.
///
/// No key is 0, so an empty slot matches nothing. A new entry always replaces the old one.
pub(super) struct LocalTable<'a> {
    entries: &'a mut [u64],
}

impl<'a> LocalTable<'a> {
    /// The length must be a power of two.
    pub(super) fn new(entries: &'a mut [u64]) -> Self {
        assert!(entries.len().is_power_of_two());
        Self { entries }
    }

    #[inline(always)]
    fn index<L: Lanes>(&self, keys: L) -> L {
        (keys.times(0x9e37_79b1) + (keys >> 32).times(0x85eb_ca6b)) >> 17
            & L::splat(self.entries.len() as u64 - 1)
    }

    #[inline(always)]
    pub(super) fn probe<L: Lanes>(&self, keys: L, beta: i8) -> Known<L> {
        // SAFETY: the indices are masked with the length less one, and the length is not 0.
        let found = unsafe { self.index(keys).gather(self.entries) };
        let failure = Self::entry(keys, beta, false);
        Known {
            reached: (found.minus(failure | L::splat(REACHED.mask())) >> SCORE_BITS).if_empty(),
            missed: (failure.minus(found) >> SCORE_BITS).if_empty(),
        }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, key: u64, beta: i8, reached: bool) {
        self.entries[self.index(key) as usize] = Self::entry(key, beta, reached);
    }

    #[inline(always)]
    fn entry<L: Lanes>(keys: L, beta: i8, reached: bool) -> L {
        keys << KEY.shift | L::splat(REACHED.put(reached.into()) | BETA.put((BIAS + beta) as u64))
    }
}

/// Entries in a bucket of the shared table.
const WAYS: usize = 4;

/// The lower bound of a shared entry.
const LOWER: Field = Field::lowest(SCORE_BITS);
/// Its upper bound, negated.
const UPPER: Field = Field::above(LOWER, SCORE_BITS);
/// The logarithm of the nodes that it cost.
const WORK: Field = Field::above(UPPER, 8);
/// The low bits of its permuted key. Its bucket tells the rest.
const CHECK: Field = Field::above(WORK, 44);
const_assert_eq!(CHECK.end(), u64::BITS);

/// The fewest words in a shared table. The permuted keys of a bucket are consecutive numbers;
/// with this many buckets there are at most 2^44 of them, so their low bits tell them apart.
pub const MIN_SHARED_WORDS: usize = WAYS << (KEY_BITS - CHECK.bits);

/// Where a position, and its mirror image, belong in the shared table.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    bucket: usize,
    check: u64,
}

/// The table of all threads for large subtrees. An entry is one atomic word, so it needs no lock:
/// a race can lose an entry, but cannot make a false one.
///
/// A bound of zeros claims nothing, so an empty slot is harmless even if it matches.
pub(super) struct SharedTable<'a> {
    buckets: &'a [[AtomicU64; WAYS]],
    /// The first bucket and the number of buckets for nodes below [`FAR_PLIES`], and for the others.
    parts: [(usize, usize); 2],
}

/// In a table of gigabytes a probe misses the TLB too, which only a subtree from here on repays.
const FAR_PLIES: usize = 19;
/// So a table of more than four times this many buckets, 32 MiB, keeps them for the smaller subtrees.
const NEAR_BUCKETS: usize = 1 << 20;

impl<'a> SharedTable<'a> {
    pub(super) fn new(words: &'a [AtomicU64]) -> Self {
        assert!(words.len() >= MIN_SHARED_WORDS);
        let buckets = words.as_chunks().0;
        let parts = match buckets.len() {
            all if all <= 4 * NEAR_BUCKETS => [(0, all); 2],
            all => [(0, NEAR_BUCKETS), (NEAR_BUCKETS, all - NEAR_BUCKETS)],
        };
        Self { buckets, parts }
    }

    /// Finds the slot of a node that has this key and this many plies to go, and starts to fetch it from memory.
    #[inline(always)]
    pub(super) fn slot(&self, key: u64, plies: usize) -> Slot {
        let canonical = key.min(board::mirror(key));
        let permuted = canonical.wrapping_mul(SPREAD) << (u64::BITS - KEY_BITS);
        let (first, count) = self.parts[usize::from(plies >= FAR_PLIES)];
        let bucket = first + ((u128::from(permuted) * count as u128) >> u64::BITS) as usize;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has this instruction, and it cannot fault.
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.buckets.as_ptr().wrapping_add(bucket).cast());
        }
        Slot { bucket, check: permuted << (KEY_BITS - CHECK.bits) >> CHECK.shift }
    }

    #[inline(always)]
    pub(super) fn probe(&self, slot: Slot, beta: i8) -> Known<u64> {
        let mut found = 0;
        for way in &self.buckets[slot.bucket] {
            let word = way.load(Relaxed);
            found = select_unpredictable(CHECK.get(word) == slot.check, word, found);
        }
        let (lower, upper) = (LOWER.get(found) as i8 - BIAS, BIAS - UPPER.get(found) as i8);
        Known {
            reached: u64::from(lower >= beta).wrapping_neg(),
            missed: u64::from(upper < beta).wrapping_neg(),
        }
    }

    /// A position that is new to its bucket replaces the one that cost the least work.
    #[inline(always)]
    pub(super) fn store(&self, slot: Slot, beta: i8, reached: bool, nodes: u64) {
        let bucket = &self.buckets[slot.bucket];
        let (mut cheapest, mut old) = (u64::MAX, 0);
        for (way, word) in bucket.iter().enumerate() {
            let word = word.load(Relaxed);
            let same = CHECK.get(word) == slot.check;
            old = select_unpredictable(same, word, old);
            cheapest =
                cheapest.min(select_unpredictable(same, 0, word & WORK.mask() | WAYS as u64) | way as u64);
        }
        let work = WORK.put(WORK.get(old).max((u64::BITS - nodes.leading_zeros()).into()));
        let bounds = if reached {
            old & UPPER.mask() | LOWER.put((BIAS + beta) as u64)
        } else {
            old & LOWER.mask() | UPPER.put((BIAS - (beta - 1)) as u64)
        };
        bucket[cheapest as usize % WAYS].store(CHECK.put(slot.check) | work | bounds, Relaxed);
    }
}
