//! Lanes in WebAssembly's vectors of 128 bits.

use super::starts::{BYTES, column_starts};
use super::{Lanes, Sets};
use core::arch::wasm32::*;
use core::array::from_fn;
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

/// Four lanes hold all the moves of most nodes.
const VECTORS: usize = 2;

#[derive(Clone, Copy)]
pub struct Simd128([v128; VECTORS]);

impl Simd128 {
    #[inline(always)]
    fn each(vector: impl FnMut(usize) -> v128) -> Self {
        Self(from_fn(vector))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*; $($shift:ident $shift_method:ident $by:ident),*) => {
        $(impl $operator for Simd128 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::each(|i| $intrinsic(self.0[i], other.0[i]))
            }
        })*
        $(impl $shift<u32> for Simd128 {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                Self::each(|i| $by(self.0[i], bits))
            }
        })*
    };
}

operators!(Add add u64x2_add, BitAnd bitand v128_and, BitOr bitor v128_or, BitXor bitxor v128_xor;
    Shl shl u64x2_shl, Shr shr u64x2_shr);

#[inline(always)]
fn vector(numbers: &[i16; 8]) -> v128 {
    // SAFETY: the array is one vector, and the load needs no alignment.
    unsafe { v128_load(numbers.as_ptr().cast()) }
}

#[inline(always)]
fn put(vector: v128, numbers: &mut [i16; 8]) {
    // SAFETY: the array is one vector, and the store needs no alignment.
    unsafe { v128_store(numbers.as_mut_ptr().cast(), vector) }
}

impl Sets for Simd128 {
    no_high_half!();

    #[inline(always)]
    fn splat(cells: u64) -> Self {
        Self([u64x2_splat(cells); VECTORS])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self::each(|i| v128_andnot(self.0[i], other.0[i]))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self::each(|i| u64x2_sub(self.0[i], other.0[i]))
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        Self::each(|i| u64x2_eq(self.0[i], u64x2_splat(0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self::each(|i| {
            let (low, high) = (u64x2_extract_lane::<0>(self.0[i]), u64x2_extract_lane::<1>(self.0[i]));
            u64x2(low.count(), high.count())
        })
    }
}

impl Lanes for Simd128 {
    const COUNT: usize = 2 * VECTORS;
    type Four = Self;

    #[inline(always)]
    fn deal(moves: u64, first: usize) -> Self {
        // Each byte of a lane is compared with the start of the lane's column.
        let (starts, places) = (i64x2_splat(column_starts(moves, first)), u64x2_splat(0x3830_2820_1810_0800));
        let lanes = |i: usize| u64x2(2 * i as u64 * BYTES, (2 * i as u64 + 1) * BYTES);
        Self::each(|i| u8x16_eq(u8x16_swizzle(starts, lanes(i)), places)) & Self::splat(moves)
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        let pairs = words[..Self::COUNT].as_chunks::<2>().0;
        // SAFETY: each pair is one vector, and the load needs no alignment.
        Self::each(|i| unsafe { v128_load(pairs[i].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        for (pair, vector) in out[..Self::COUNT].as_chunks_mut::<2>().0.iter_mut().zip(self.0) {
            // SAFETY: the pair is one vector, and the store needs no alignment.
            unsafe { v128_store(pair.as_mut_ptr().cast(), vector) }
        }
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        (0..VECTORS).fold(0, |signs, i| signs | u32::from(u64x2_bitmask(self.0[i])) << (2 * i))
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        let lows = |i: usize| u32x4_shuffle::<0, 2, 0, 2>(self.0[i], self.0[i]);
        Self::each(|i| u64x2_extmul_low_u32x4(lows(i), u32x4_splat(factor)))
    }

    #[inline(always)]
    fn highest_below(numbers: &[u64], ceiling: u32) -> u32 {
        // The high half of each number is a 0 that takes part.
        let (ceilings, mut highest) = (u32x4_splat(ceiling), u32x4_splat(0));
        for four in numbers.as_chunks::<4>().0 {
            let [low, high] = Self::load(four).0;
            highest = u32x4_max(highest, u32x4_max(u32x4_sub(low, ceilings), u32x4_sub(high, ceilings)));
        }
        let two = u32x4_max(highest, u32x4_shuffle::<2, 3, 2, 3>(highest, highest));
        u32x4_extract_lane::<0>(two).max(u32x4_extract_lane::<1>(two)).wrapping_add(ceiling)
    }

    #[inline(always)]
    fn dot<const N: usize, const M: usize>(left: &[i16; N], right: [&[i16; N]; M]) -> i32 {
        let mut sums = i32x4_splat(0);
        for (part, left) in left.as_chunks().0.iter().enumerate() {
            let sum = right
                .iter()
                .fold(i16x8_splat(0), |sum, row| i16x8_add(sum, vector(&row.as_chunks().0[part])));
            sums = i32x4_add(sums, i32x4_dot_i16x8(vector(left), sum));
        }
        let two = i32x4_add(sums, i32x4_shuffle::<2, 3, 2, 3>(sums, sums));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }

    #[inline(always)]
    fn add_multiple<const N: usize>(sums: &mut [i16; N], row: &[i16; N], factor: i16) {
        for (sums, row) in sums.as_chunks_mut::<8>().0.iter_mut().zip(row.as_chunks().0) {
            put(i16x8_add(vector(sums), i16x8_mul(vector(row), i16x8_splat(factor))), sums);
        }
    }

    #[inline(always)]
    fn rectify<const N: usize>(sums: &mut [i16; N]) {
        for sums in sums.as_chunks_mut::<8>().0 {
            put(i16x8_max(vector(sums), i16x8_splat(0)), sums);
        }
    }

    #[inline(always)]
    fn whole_bytes(self, board: u64, _: u32) -> Self {
        Self::splat(board).without(Self::each(|i| u8x16_eq(self.0[i], u8x16_splat(0))))
    }
}

impl Simd128 {
    /// Shifts each lane by its own number of bits, for which there is no instruction.
    #[inline(always)]
    fn shifted(self, bits: &[u64; 4], shift: impl Fn(v128, u32) -> v128) -> Self {
        let by = |lane: usize| shift(self.0[lane / 2], bits[lane] as u32);
        Self([u64x2_shuffle::<0, 3>(by(0), by(1)), u64x2_shuffle::<0, 3>(by(2), by(3))])
    }
}

impl super::Four for Simd128 {
    four_from_lanes!();

    #[inline(always)]
    fn back(self, bits: &[u64; 4]) -> Self {
        self.shifted(bits, |lanes, bits| u64x2_shr(lanes, bits))
    }

    #[inline(always)]
    fn forth(self, bits: &[u64; 4]) -> Self {
        self.shifted(bits, |lanes, bits| u64x2_shl(lanes, bits))
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        let [low, high] = (self & other).0;
        v128_any_true(v128_or(low, high))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> u32 {
        let [low, high] = Self::each(|i| u64x2_eq(self.0[i], other.0[i])).0;
        u32x4_bitmask(u32x4_shuffle::<0, 2, 4, 6>(low, high)).into()
    }

    #[inline(always)]
    fn merged(self) -> u64 {
        let two = v128_or(self.0[0], self.0[1]);
        u64x2_extract_lane::<0>(two) | u64x2_extract_lane::<1>(two)
    }
}
