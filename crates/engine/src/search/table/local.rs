//! The table of one thread for small subtrees, which fits the level 2 cache.

use super::entry::{Field, Known};
use crate::geometry::Geometry;
use crate::lanes::{Lanes, Sets, Word};
use core::marker::PhantomData;

/// An entry is a word of three fields and, on a wide board, a second with the high half of the key.
///
/// The bits of the low half that the first word has no room for are xored into the index. An entry holds all
/// else that its index was made from, so its place gives them back. No key has zeros in all the bits that
/// are stored, so an empty slot matches nothing. A new entry always replaces the old one.
pub struct LocalTable<'a, G> {
    words: &'a mut [u64],
    geometry: PhantomData<G>,
}

impl<'a, G: Geometry> LocalTable<'a, G> {
    const SCORE_BITS: u32 = if G::Key::IS_WIDE { 7 } else { 6 };
    /// The score that was asked about, with a bias. With a bit to spare,
    /// entries of different keys are further apart than any two of one key.
    const BETA: Field = Field::lowest(Self::SCORE_BITS + 1);
    const KEY: Field = Field::above(Self::BETA, u64::BITS - 1 - Self::BETA.bits);
    /// Whether the mover scores at least `beta`.
    const REACHED: Field = Field::above(Self::KEY, 1);
    const ENTRY_WORDS: usize = if G::Key::IS_WIDE { 2 } else { 1 };

    /// The length must be a power of two, and on any board but the standard one at least 1024.
    pub fn new(words: &'a mut [u64]) -> Self {
        const { assert!(Self::REACHED.end() == u64::BITS) };
        let least = if G::IS_STANDARD { 1 } else { Self::ENTRY_WORDS << (u64::BITS - Self::KEY.bits) };
        assert!(words.len().is_power_of_two() && words.len() >= least);
        Self { words, geometry: PhantomData }
    }

    /// The index of each key's first word, and the part of the key's low half that this holds.
    #[cfg_attr(optimised, inline(always))]
    fn locate<L: Lanes>(&self, [low, high]: [L; 2]) -> (L, L) {
        let hash = |half: L, [a, b]: [u32; 2]| half.times(a).plus((half >> 32).times(b));
        let kept = if G::IS_STANDARD { low } else { low & L::splat(Self::KEY.mask() >> Self::KEY.shift) };
        let mut index = hash(kept, [0x9e37_79b1, 0x85eb_ca6b]);
        if G::Key::IS_WIDE {
            index = index.plus(hash(high, [0xc2b2_ae35, 0x27d4_eb2f]));
        }
        index = index >> 17;
        if !G::IS_STANDARD {
            index = index ^ low >> Self::KEY.bits;
        }
        if G::Key::IS_WIDE {
            index = index << 1;
        }
        (index & L::splat(self.words.len() as u64 - 1), kept)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn probe<S: Sets<Word = G::Key>>(&self, keys: S, beta: i8) -> Known<S::Numbers> {
        let (index, kept) = self.locate(keys.halves());
        // SAFETY: the indices are masked with the length less one, and the length is not 0.
        let found = unsafe { index.gather(self.words) };
        let failure = Self::entry(kept, beta, false);
        let mut reached = found.minus(failure | Sets::splat(Self::REACHED.mask())) >> Self::SCORE_BITS;
        let mut missed = failure.minus(found) >> Self::SCORE_BITS;
        if G::Key::IS_WIDE {
            // SAFETY: as above, and both the indices and the length are even.
            let differences = unsafe { (index | Sets::splat(1)).gather(self.words) } ^ keys.halves()[1];
            (reached, missed) = (reached | differences, missed | differences);
        }
        Known { reached: reached.if_empty(), missed: missed.if_empty() }
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn store(&mut self, key: G::Key, beta: i8, reached: bool) {
        let (index, kept) = self.locate(key.halves());
        self.words[index as usize] = Self::entry(kept, beta, reached);
        if G::Key::IS_WIDE {
            self.words[index as usize + 1] = key.halves()[1];
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn entry<L: Lanes>(kept: L, beta: i8, reached: bool) -> L {
        let biased = (beta + (1 << (Self::SCORE_BITS - 1))) as u64;
        kept << Self::KEY.shift | L::splat(Self::REACHED.put(reached.into()) | Self::BETA.put(biased))
    }
}
