//! Two lanes in ARM's vectors of 128 bits.
//!
//! Every intrinsic here is sound to call for one reason: this file is compiled only for a target that has NEON.

use super::starts::column_starts;
use super::{Lanes, Sets};
use core::arch::aarch64::*;
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

/// Four lanes in two vectors take 9% more instructions for a node.
#[derive(Clone, Copy)]
pub struct Neon(uint64x2_t);

/// The lanes that this expression of intrinsics gives.
macro_rules! neon {
    ($vector:expr) => {
        // SAFETY: the CPU has NEON, and the expression touches no memory but through references.
        Neon(unsafe { $vector })
    };
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*; $($shift:ident $shift_method:ident $count:path),*) => {
        $(impl $operator for Neon {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                neon!($intrinsic(self.0, other.0))
            }
        })*
        $(impl $shift<u32> for Neon {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                neon!(vshlq_u64(self.0, vdupq_n_s64($count(i64::from(bits)))))
            }
        })*
    };
}

operators!(Add add vaddq_u64, BitAnd bitand vandq_u64, BitOr bitor vorrq_u64, BitXor bitxor veorq_u64;
    Shl shl core::convert::identity, Shr shr i64::wrapping_neg);

#[inline(always)]
fn pair(low: u64, high: u64) -> uint64x2_t {
    // SAFETY: the CPU has NEON.
    unsafe { vcombine_u64(vcreate_u64(low), vcreate_u64(high)) }
}

#[inline(always)]
fn eight(numbers: &[i16; 8]) -> int16x8_t {
    // SAFETY: the CPU has NEON, and the array is one vector.
    unsafe { vld1q_s16(numbers.as_ptr()) }
}

impl Sets for Neon {
    no_high_half!();

    #[inline(always)]
    fn splat(cells: u64) -> Self {
        neon!(vdupq_n_u64(cells))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        neon!(vbicq_u64(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        neon!(vsubq_u64(self.0, other.0))
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        neon!(vceqzq_u64(self.0))
    }

    #[inline(always)]
    fn count(self) -> Self {
        neon!(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(self.0))))))
    }
}

impl Lanes for Neon {
    const COUNT: usize = 2;
    type Four = [u64; 4];

    #[inline(always)]
    fn deal(moves: u64, first: usize) -> Self {
        // A shift reads only the low byte of its count.
        let starts = column_starts(moves, first) as u64;
        neon!(vshlq_u64(vdupq_n_u64(0x7f), vreinterpretq_s64_u64(pair(starts, starts >> 8))))
            & Self::splat(moves)
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the CPU has NEON, and the slice holds a whole vector.
        Self(unsafe { vld1q_u64(words[..Self::COUNT].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: the CPU has NEON, and the slice holds a whole vector.
        unsafe { vst1q_u64(out[..Self::COUNT].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        // SAFETY: the CPU has NEON. It gathers no signs, so each lane becomes its own bit and the lanes are added.
        unsafe { vaddvq_u64(vandq_u64(vcltzq_s64(vreinterpretq_s64_u64(self.0)), pair(1, 2))) as u32 }
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        neon!(vmull_n_u32(vmovn_u64(self.0), factor))
    }

    #[inline(always)]
    fn dot<const N: usize, const M: usize>(left: &[i16; N], right: [&[i16; N]; M]) -> i32 {
        // SAFETY: the CPU has NEON.
        unsafe {
            let (mut lows, mut highs) = (vdupq_n_s32(0), vdupq_n_s32(0));
            for (part, left) in left.as_chunks().0.iter().enumerate() {
                let sum = right
                    .iter()
                    .fold(vdupq_n_s16(0), |sum, row| vaddq_s16(sum, eight(&row.as_chunks().0[part])));
                lows = vmlal_s16(lows, vget_low_s16(eight(left)), vget_low_s16(sum));
                highs = vmlal_high_s16(highs, eight(left), sum);
            }
            vaddvq_s32(vaddq_s32(lows, highs))
        }
    }

    #[inline(always)]
    fn add_multiple<const N: usize>(sums: &mut [i16; N], row: &[i16; N], factor: i16) {
        for (sums, row) in sums.as_chunks_mut::<8>().0.iter_mut().zip(row.as_chunks().0) {
            // SAFETY: the CPU has NEON, and the chunk is one vector.
            unsafe { vst1q_s16(sums.as_mut_ptr(), vmlaq_n_s16(eight(sums), eight(row), factor)) }
        }
    }

    #[inline(always)]
    fn whole_bytes(self, board: u64, _: u32) -> Self {
        let empty = neon!(vreinterpretq_u64_u8(vceqzq_u8(vreinterpretq_u8_u64(self.0))));
        Self::splat(board).without(empty)
    }
}
