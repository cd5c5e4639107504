//! Four lanes with AVX2, and eight with AVX-512.
//!
//! Every `unsafe` block here is sound for one reason: these types are used only
//! by the kernels that `Search` calls once it has found their instructions on the CPU.

use super::starts::column_starts;
use super::{Lanes, Sets};
use core::arch::x86_64::*;
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

#[derive(Clone, Copy)]
pub struct Avx512(__m512i);

macro_rules! operators {
    ($lanes:ident: $($operator:ident $method:ident $intrinsic:ident),*; $($shift:ident $shift_method:ident $by:ident),*) => {
        $(impl $operator for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the CPU has the instruction; see the top of the file.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*
        $(impl $shift<u32> for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $shift_method(self, bits: u32) -> Self {
                // SAFETY: the CPU has the instruction; see the top of the file.
                Self(unsafe { $by(self.0, Self::splat(bits.into()).0) })
            }
        })*
    };
}

operators!(Avx2: Add add _mm256_add_epi64, BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256; Shl shl _mm256_sllv_epi64, Shr shr _mm256_srlv_epi64);
operators!(Avx512: Add add _mm512_add_epi64, BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512,
    BitXor bitxor _mm512_xor_si512; Shl shl _mm512_sllv_epi64, Shr shr _mm512_srlv_epi64);

/// The set bits of each number below 16, as two little-endian words.
const NIBBLE_COUNTS: [i64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

impl Sets for Avx2 {
    no_high_half!();

    #[inline(always)]
    fn splat(cells: u64) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_set1_epi64x(cells as i64) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn count(self) -> Self {
        let (low, high) = (self & Self::splat(LOW_NIBBLES), self >> 4 & Self::splat(LOW_NIBBLES));
        // SAFETY: the CPU has AVX2.
        Self(unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_set_epi64x(NIBBLE_COUNTS[1], NIBBLE_COUNTS[0]));
            let bytes =
                _mm256_add_epi8(_mm256_shuffle_epi8(table, low.0), _mm256_shuffle_epi8(table, high.0));
            _mm256_sad_epu8(bytes, _mm256_setzero_si256())
        })
    }
}

impl Lanes for Avx2 {
    const COUNT: usize = 4;
    type Four = Self;

    #[inline(always)]
    fn deal(moves: u64, first: usize) -> Self {
        // SAFETY: the CPU has AVX2.
        let columns = unsafe {
            let starts = _mm256_cvtepu8_epi64(_mm_cvtsi64_si128(column_starts(moves, first)));
            _mm256_sllv_epi64(Self::splat(0x7f).0, (Self(starts) & Self::splat(63)).0)
        };
        Self(columns) & Self::splat(moves)
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the CPU has AVX2, and the slice holds a whole vector.
        Self(unsafe { _mm256_loadu_si256(words[..Self::COUNT].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: the CPU has AVX2, and the slice holds a whole vector.
        unsafe { _mm256_storeu_si256(out[..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.0)) as u32 }
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_mul_epu32(self.0, Self::splat(factor.into()).0) })
    }

    #[inline(always)]
    fn highest_below(numbers: &[u64], ceiling: u32) -> u32 {
        // SAFETY: the CPU has AVX2. The high half of each number is a 0 that takes part.
        unsafe {
            let (ceilings, mut highest) = (_mm256_set1_epi32(ceiling.cast_signed()), _mm256_setzero_si256());
            for four in numbers.as_chunks::<4>().0 {
                highest = _mm256_max_epu32(highest, _mm256_sub_epi32(Self::load(four).0, ceilings));
            }
            let four = _mm_max_epu32(_mm256_castsi256_si128(highest), _mm256_extracti128_si256::<1>(highest));
            let two = _mm_max_epu32(four, _mm_unpackhi_epi64(four, four));
            let one = _mm_max_epu32(two, _mm_srli_epi64::<32>(two));
            _mm_cvtsi128_si32(one).cast_unsigned().wrapping_add(ceiling)
        }
    }

    #[inline(always)]
    fn dot<const N: usize, const M: usize>(left: &[i16; N], right: [&[i16; N]; M]) -> i32 {
        // SAFETY: the CPU has AVX2, and each load reads 16 of the `N` numbers.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for part in 0..N / 16 {
                let mut sum = _mm256_setzero_si256();
                for row in right {
                    sum = _mm256_add_epi16(sum, _mm256_loadu_si256(row[16 * part..].as_ptr().cast()));
                }
                let left = _mm256_loadu_si256(left[16 * part..].as_ptr().cast());
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(left, sum));
            }
            let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two)))
        }
    }

    #[inline(always)]
    fn add_multiple<const N: usize>(sums: &mut [i16; N], row: &[i16; N], factor: i16) {
        for (sums, row) in sums.as_chunks_mut::<16>().0.iter_mut().zip(row.as_chunks::<16>().0) {
            // SAFETY: the CPU has AVX2, and each chunk is one vector.
            unsafe {
                let products =
                    _mm256_mullo_epi16(_mm256_loadu_si256(row.as_ptr().cast()), _mm256_set1_epi16(factor));
                let old = _mm256_loadu_si256(sums.as_ptr().cast());
                _mm256_storeu_si256(sums.as_mut_ptr().cast(), _mm256_add_epi16(old, products));
            }
        }
    }

    #[inline(always)]
    fn whole_bytes(self, board: u64, _: u32) -> Self {
        // SAFETY: the CPU has AVX2.
        Self::splat(board).without(Self(unsafe { _mm256_cmpeq_epi8(self.0, _mm256_setzero_si256()) }))
    }
}

impl super::Four for Avx2 {
    four_from_lanes!();

    #[inline(always)]
    fn back(self, bits: &[u64; 4]) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_srlv_epi64(self.0, <Self as Lanes>::load(bits).0) })
    }

    #[inline(always)]
    fn forth(self, bits: &[u64; 4]) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_sllv_epi64(self.0, <Self as Lanes>::load(bits).0) })
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (self & other).if_empty().signs() != 0b1111
    }

    #[inline(always)]
    fn equals(self, other: Self) -> u32 {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, other.0) }).signs()
    }

    #[inline(always)]
    fn merged(self) -> u64 {
        // SAFETY: the CPU has AVX2.
        unsafe {
            let two = _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))).cast_unsigned()
        }
    }
}

impl Sets for Avx512 {
    no_high_half!();

    #[inline(always)]
    fn splat(cells: u64) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_set1_epi64(cells as i64) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        // SAFETY: the CPU has AVX-512, with DQ.
        Self(unsafe { _mm512_movm_epi64(_mm512_cmpeq_epi64_mask(self.0, _mm512_setzero_si512())) })
    }

    #[inline(always)]
    fn count(self) -> Self {
        let (low, high) = (self & Self::splat(LOW_NIBBLES), self >> 4 & Self::splat(LOW_NIBBLES));
        // SAFETY: the CPU has AVX-512, with BW.
        Self(unsafe {
            let table = _mm512_broadcast_i32x4(_mm_set_epi64x(NIBBLE_COUNTS[1], NIBBLE_COUNTS[0]));
            let bytes =
                _mm512_add_epi8(_mm512_shuffle_epi8(table, low.0), _mm512_shuffle_epi8(table, high.0));
            _mm512_sad_epu8(bytes, _mm512_setzero_si512())
        })
    }
}

impl Lanes for Avx512 {
    const COUNT: usize = 8;
    type Four = Avx2;

    #[inline(always)]
    fn deal(moves: u64, first: usize) -> Self {
        // SAFETY: the CPU has AVX-512.
        let columns = unsafe {
            let starts = _mm512_cvtepu8_epi64(_mm_cvtsi64_si128(column_starts(moves, first)));
            _mm512_sllv_epi64(Self::splat(0x7f).0, (Self(starts) & Self::splat(63)).0)
        };
        Self(columns) & Self::splat(moves)
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the CPU has AVX-512, and the slice holds a whole vector.
        Self(unsafe { _mm512_loadu_si512(words[..Self::COUNT].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: the CPU has AVX-512, and the slice holds a whole vector.
        unsafe { _mm512_storeu_si512(out[..Self::COUNT].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        // SAFETY: the CPU has AVX-512, with DQ.
        unsafe { _mm512_movepi64_mask(self.0).into() }
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_mul_epu32(self.0, Self::splat(factor.into()).0) })
    }

    #[inline(always)]
    fn highest_below(numbers: &[u64], ceiling: u32) -> u32 {
        Avx2::highest_below(numbers, ceiling)
    }

    #[inline(always)]
    fn dot<const N: usize, const M: usize>(left: &[i16; N], right: [&[i16; N]; M]) -> i32 {
        // SAFETY: the CPU has AVX-512, and each load reads 32 of the `N` numbers.
        unsafe {
            let mut sums = _mm512_setzero_si512();
            for part in 0..N / 32 {
                let mut sum = _mm512_setzero_si512();
                for row in right {
                    sum = _mm512_add_epi16(sum, _mm512_loadu_si512(row[32 * part..].as_ptr().cast()));
                }
                let left = _mm512_loadu_si512(left[32 * part..].as_ptr().cast());
                sums = _mm512_add_epi32(sums, _mm512_madd_epi16(left, sum));
            }
            _mm512_reduce_add_epi32(sums)
        }
    }

    #[inline(always)]
    fn add_multiple<const N: usize>(sums: &mut [i16; N], row: &[i16; N], factor: i16) {
        Avx2::add_multiple(sums, row, factor);
    }
}
