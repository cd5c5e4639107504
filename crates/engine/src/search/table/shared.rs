//! The table of all threads, which holds the lemmas of large subtrees.
//!
//! Some heights have one lemma and others thousands, so they get a chain of buckets: a search goes on to the next bucket
//! only if many entries of this one have its heights.

use super::entry::hash;
use crate::geometry::Geometry;
use crate::lanes::{Four, Sets, Word};
use crate::search::lemma::Lemma;
use crate::search::question::Claim;
use core::marker::PhantomData;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicU64, fence};

/// The entries of a bucket. On a board of 64 bits, their heads and the bucket's control word fill a cache line.
const WAYS: usize = 7;
/// The most buckets in a chain.
const CHAIN: usize = 12;
/// A chain goes on past a bucket that has this many entries with its heights.
const CROWD: u32 = 3;
/// The fewest words in a shared table.
pub const MIN_SHARED_WORDS: usize = 1 << 12;

/// A control word has this many bits for each entry's work: half the bits of its number of nodes, or 0 while it is empty.
const WORK_BITS: usize = 4;
const MOST_WORK: u64 = (1 << WORK_BITS) - 1;
/// Above them it counts the writes begun and ended: a sequence lock. Nobody waits for it. A reader who meets
/// a writer finds nothing, and a writer who meets another drops its entry.
const WRITING: u64 = 1 << (WAYS * WORK_BITS);

pub struct SharedTable<'a, G> {
    heads: &'a [AtomicU64],
    bodies: &'a [AtomicU64],
    /// The buckets at which the chains of some heights may start.
    starts: usize,
    geometry: PhantomData<G>,
}

impl<'a, G: Geometry> SharedTable<'a, G> {
    /// The words of a bitboard.
    const HALVES: usize = size_of::<G::Word>() / size_of::<u64>();

    pub fn new(words: &'a [AtomicU64]) -> Self {
        assert!(words.len() >= MIN_SHARED_WORDS);
        let buckets = words.len() / (Self::HALVES * (WAYS + 1 + 4 * WAYS));
        let (heads, bodies) = words.split_at(buckets * Self::HALVES * (WAYS + 1));
        Self { heads, bodies, starts: buckets - 2 * CHAIN, geometry: PhantomData }
    }

    /// The first bucket for these heights.
    #[cfg_attr(optimised, inline(always))]
    fn start(&self, occupied: G::Word) -> usize {
        scaled(hash(occupied), self.starts)
    }

    /// The buckets for a claim. The waiter's and the mover's lemmas take turns.
    #[cfg_attr(optimised, inline(always))]
    fn chain(&self, occupied: G::Word, winner_moves: bool) -> impl Iterator<Item = usize> + use<G> {
        let first = self.start(occupied) + usize::from(winner_moves);
        (0..CHAIN).map(move |link| first + 2 * link)
    }

    /// The heads of a bucket, and last its control word.
    #[cfg_attr(optimised, inline(always))]
    fn heads(&self, bucket: usize) -> &'a [AtomicU64] {
        &self.heads[bucket * Self::HALVES * (WAYS + 1)..][..Self::HALVES * (WAYS + 1)]
    }

    #[cfg_attr(optimised, inline(always))]
    fn control(&self, bucket: usize) -> &'a AtomicU64 {
        &self.heads(bucket)[Self::HALVES * WAYS]
    }

    #[cfg_attr(optimised, inline(always))]
    fn body(&self, bucket: usize, way: usize) -> &'a [AtomicU64] {
        &self.bodies[(bucket * WAYS + way) * Self::HALVES * 4..][..Self::HALVES * 4]
    }

    #[cfg_attr(optimised, inline(always))]
    fn get(words: &[AtomicU64], index: usize) -> G::Word {
        let high = if G::Word::IS_WIDE { words[2 * index + 1].load(Relaxed) } else { 0 };
        Sets::join(words[Self::HALVES * index].load(Relaxed), high)
    }

    #[cfg_attr(optimised, inline(always))]
    fn four(words: &[AtomicU64], first: usize) -> [G::Word; 4] {
        [
            Self::get(words, first),
            Self::get(words, first + 1),
            Self::get(words, first + 2),
            Self::get(words, first + 3),
        ]
    }

    #[cfg_attr(optimised, inline(always))]
    fn put(words: &[AtomicU64], index: usize, cells: G::Word) {
        for half in 0..Self::HALVES {
            words[Self::HALVES * index + half].store(cells.halves()[half], Relaxed);
        }
    }

    /// Starts to fetch from memory the first buckets for these heights.
    #[cfg_attr(optimised, inline(always))]
    pub fn prefetch(&self, occupied: G::Word) {
        let words = Self::HALVES * (WAYS + 1);
        let first = self.heads.as_ptr().wrapping_add(self.start(occupied) * words);
        for line in 0..2 * Self::HALVES {
            prefetch(first.wrapping_add(8 * line));
        }
    }

    /// A bit for each entry of a bucket that may prove a claim, and whether the chain goes on. Both are only hints.
    #[cfg_attr(optimised, inline(always))]
    fn scan<F: Four<Word = G::Word>>(
        &self,
        geometry: &G,
        bucket: usize,
        claim: &Claim<G::Word>,
    ) -> (u64, bool) {
        let heads = self.heads(bucket);
        let (low, high) = (F::load(&Self::four(heads, 0)), F::load(&Self::four(heads, 4)));
        let any = Claim { winner: claim.occupied, ..*claim };
        let fitting = claim.fitting(geometry, low) | claim.fitting(geometry, high) << 4;
        let alike = any.fitting(geometry, low) | any.fitting(geometry, high) << 4;
        (u64::from(fitting) % (1 << WAYS), alike.count_ones() >= CROWD)
    }

    /// Whether it has a lemma that proves a claim. If so, `lemma` becomes that one.
    #[cfg_attr(optimised, inline(always))]
    pub fn find<F: Four<Word = G::Word>>(
        &self,
        geometry: &G,
        claim: &Claim<G::Word>,
        lemma: &mut Lemma<G::Word>,
    ) -> bool {
        for bucket in self.chain(claim.occupied, claim.winner_moves) {
            let (candidates, goes_on) = self.scan::<F>(geometry, bucket, claim);
            for way in candidates.each().map(|bit| bit.trailing_zeros() as usize % (WAYS + 1)) {
                let before = self.control(bucket).load(Acquire);
                let (head, body) =
                    (Self::get(self.heads(bucket), way), Self::four(self.body(bucket, way), 0));
                // Whoever has seen a word of a later write now also sees that this write has begun.
                fence(Acquire);
                let is_whole = self.control(bucket).load(Relaxed) == before & !WRITING;
                if is_whole
                    && claim.fitting(geometry, F::splat(head)) != 0
                    && claim.confirm::<G, F>(geometry, head, &body, lemma)
                {
                    return true;
                }
            }
            if !goes_on {
                break;
            }
        }
        false
    }

    /// A lemma that proves a claim, and took so many nodes, replaces the entry of its chain that took the least work.
    #[cfg_attr(optimised, inline(always))]
    pub fn store<F: Four<Word = G::Word>>(
        &self,
        geometry: &G,
        claim: &Claim<G::Word>,
        lemma: &Lemma<G::Word>,
        nodes: u64,
    ) {
        let mut cheapest = u64::MAX;
        for bucket in self.chain(claim.occupied, claim.winner_moves) {
            let control = self.control(bucket).load(Relaxed);
            for way in 0..WAYS {
                cheapest = cheapest
                    .min((control >> (WORK_BITS * way) & MOST_WORK) << 56 | (8 * bucket + way) as u64);
            }
            if cheapest >> 56 == 0 || !self.scan::<F>(geometry, bucket, claim).1 {
                break;
            }
        }
        let (bucket, way) = ((cheapest % (1 << 56) / 8) as usize, cheapest as usize % 8);
        let (heads, (head, body)) = (self.heads(bucket), claim.entry::<G, [G::Word; 4]>(geometry, lemma));
        let control = self.control(bucket);
        let before = control.load(Relaxed) & !WRITING;
        if control.compare_exchange(before, before | WRITING, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        Self::put(heads, way, head);
        for (slope, lines) in body.into_iter().enumerate() {
            Self::put(self.body(bucket, way), slope, lines);
        }
        let work = u64::from(1 + nodes.max(1).ilog2() / 2).min(MOST_WORK);
        let after = before.wrapping_add(2 * WRITING) & !(MOST_WORK << (WORK_BITS * way));
        control.store(after | work << (WORK_BITS * way), Release);
    }
}

/// `count` times a fraction of 2^64.
#[cfg_attr(optimised, inline(always))]
fn scaled(fraction: u64, count: usize) -> usize {
    if cfg!(target_pointer_width = "32") {
        // The same, where a product of 128 bits would be a call.
        let times = |half: u64| half * count as u64;
        return ((times(fraction >> 32) + (times(fraction & 0xffff_ffff) >> 32)) >> 32) as usize;
    }
    ((u128::from(fraction) * count as u128) >> u64::BITS) as usize
}

/// Starts to fetch a word into the cache, on a CPU that has an instruction for it.
#[cfg_attr(optimised, inline(always))]
fn prefetch(_word: *const AtomicU64) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has this instruction, and it cannot fault.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(_word.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every 64-bit ARM has this instruction, which cannot fault and changes nothing.
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) _word, options(nostack, readonly, preserves_flags));
    }
}
