//! Several bitboards in one value, so that each rule is written once and judges all children together.
//!
//! A plain `u64` is the portable case, with one lane.

#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "x86_64")]
pub(super) use x86::{Avx2, Avx512};

use crate::board::{BOARD, BOTTOM};
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

/// A bitboard in each of [`COUNT`](Self::COUNT) lanes. Every operation works lane by lane.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The number of lanes: 1, 4 or 8.
    const COUNT: usize;

    /// The same bitboard in every lane.
    fn splat(cells: u64) -> Self;

    /// From the playable cells `moves`, one a lane from the left, starting with number `first`; then zeros.
    fn deal(moves: u64, first: usize) -> Self;

    /// The lanes from the start of `words`.
    fn load(words: &[u64]) -> Self;

    /// Writes the lanes to the start of `out`.
    fn store(self, out: &mut [u64]);

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// The wrapping difference.
    fn minus(self, other: Self) -> Self;

    /// All ones in the lanes that are zero, and zero in the others.
    fn if_empty(self) -> Self;

    /// Bit `i` is the top bit of lane `i`.
    fn signs(self) -> u32;

    /// The number of set bits.
    fn count(self) -> Self;

    /// The product of the low 32 bits and `factor`.
    fn times(self, factor: u32) -> Self;

    /// The words of `table` at these indices.
    ///
    /// # Safety
    /// Every lane is less than the table's length.
    unsafe fn gather(self, table: &[u64]) -> Self;

    /// The wrapping sum of `left[i] * (right[0][i] + right[1][i])`. `N` is a multiple of 32.
    fn dot<const N: usize>(left: &[i16; N], right: [&[i16; N]; 2]) -> i32;

    /// Every cell of the columns in which `self` has a cell.
    #[inline(always)]
    fn whole_columns(self) -> Self {
        let carries = (self + Self::splat(BOARD)) & Self::splat(BOTTOM << 6);
        carries.minus(carries >> 6)
    }
}

impl Lanes for u64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn splat(cells: u64) -> Self {
        cells
    }

    #[inline(always)]
    fn deal(moves: u64, first: usize) -> Self {
        let rest = (0..first).fold(moves, |rest, _| rest & rest.wrapping_sub(1));
        rest & rest.wrapping_neg()
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        words[0]
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        out[0] = self;
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        u64::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        (self >> 63) as u32
    }

    #[inline(always)]
    fn count(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        u64::from(self as u32) * u64::from(factor)
    }

    #[inline(always)]
    unsafe fn gather(self, table: &[u64]) -> Self {
        // SAFETY: the caller vouches for the index.
        unsafe { *table.get_unchecked(self as usize) }
    }

    /// Out of line, the compiler sees a plain product of two arrays, for which most CPUs have an instruction.
    #[inline(never)]
    fn dot<const N: usize>(left: &[i16; N], right: [&[i16; N]; 2]) -> i32 {
        let product = |i: usize| i32::from(left[i]) * i32::from(right[0][i].wrapping_add(right[1][i]));
        (0..N).map(product).fold(0, i32::wrapping_add)
    }
}
