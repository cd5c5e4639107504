//! Several bitboards in one value, so that each rule is written once and judges all children together.
//!
//! A plain `u64` is the portable case, with one lane. A board of more than 64 bits takes a [`Pair`] of values.

/// The part of [`Sets`] that is the same for all lanes of 64 bits.
macro_rules! no_high_half {
    () => {
        type Word = u64;
        type Numbers = Self;

        #[inline(always)]
        fn join(low: Self, _: Self) -> Self {
            low
        }

        #[inline(always)]
        fn halves(self) -> [Self; 2] {
            [self, Self::splat(0)]
        }
    };
}

/// The part of [`Four`] that four lanes already have.
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
macro_rules! four_from_lanes {
    () => {
        type Word = u64;

        #[inline(always)]
        fn splat(cells: u64) -> Self {
            Sets::splat(cells)
        }

        #[inline(always)]
        fn load(words: &[u64; 4]) -> Self {
            Lanes::load(words)
        }

        #[inline(always)]
        fn store(self, out: &mut [u64; 4]) {
            Lanes::store(self, out);
        }

        #[inline(always)]
        fn and(self, other: Self) -> Self {
            self & other
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            self | other
        }

        #[inline(always)]
        fn except(self, other: Self) -> Self {
            self.without(other)
        }
    };
}

mod four;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod pair;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
))]
mod starts;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use four::Four;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(crate) use neon::Neon;
pub(crate) use pair::Pair;
#[cfg(target_feature = "simd128")]
pub(crate) use wasm::Simd128;
#[cfg(target_arch = "x86_64")]
pub(crate) use x86::{Avx2, Avx512};

use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

/// Whose loops over rows suit any caller. Those of `u64` become vectors of the caller's instruction set, except in
/// WebAssembly, which is linked for size.
#[cfg(not(target_feature = "simd128"))]
pub(crate) type Plain = u64;
#[cfg(target_feature = "simd128")]
pub(crate) type Plain = Simd128;

/// A bitboard in each of some lanes. Every operation works lane by lane. A shift is by 1 to 63 bits.
pub trait Sets:
    Copy
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The bitboard of one lane.
    type Word: Word;
    /// A number in each lane.
    type Numbers: Lanes;

    /// The same bitboard in every lane.
    fn splat(cells: Self::Word) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// The wrapping difference.
    fn minus(self, other: Self) -> Self;

    /// All ones in the lanes that are zero, and zero in the others.
    fn if_empty(self) -> Self::Numbers;

    /// The number of set bits.
    fn count(self) -> Self::Numbers;

    /// The bitboards with this low and this high half. One of 64 bits has no high half.
    fn join(low: Self::Numbers, high: Self::Numbers) -> Self;

    /// The inverse of [`join`](Self::join), with 0 for a half that is not there.
    fn halves(self) -> [Self::Numbers; 2];

    /// Every bit in the lanes where `mask` has all ones.
    #[inline(always)]
    fn all_if(mask: Self::Numbers) -> Self {
        Self::join(mask, mask)
    }

    /// All cells but the first.
    #[inline(always)]
    fn but_first(self) -> Self {
        let [low, high] = self.halves();
        Self::join(low & low.plus(Sets::splat(!0)), high & high.plus(low.if_empty()))
    }

    /// The first cell alone.
    #[inline(always)]
    fn first(self) -> Self {
        self ^ self.but_first()
    }
}

/// One bitboard, of 64 or 128 bits.
pub trait Word: Sets<Word = Self, Numbers = u64> + Default + Eq {
    /// Whether it has a high half.
    const IS_WIDE: bool;
    /// One such bitboard in each of the lanes `L`.
    type In<L: Lanes>: Sets<Word = Self, Numbers = L>;
    /// Four such bitboards, for the instructions of the lanes `L`.
    type FourIn<L: Lanes>: Four<Word = Self>;
    /// One for each column of the widest board.
    type Sixteen: PerChild<Self>;

    #[inline(always)]
    fn from_bits(bits: u128) -> Self {
        Self::join(bits as u64, (bits >> 64) as u64)
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        u128::from(self.halves()[1]) << 64 | u128::from(self.halves()[0])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The cells, each as a bitboard of its own, from the left.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let cell = self.first();
            self = self ^ cell;
            (!cell.is_empty()).then_some(cell)
        })
    }
}

impl Word for u64 {
    const IS_WIDE: bool = false;
    type In<L: Lanes> = L;
    type FourIn<L: Lanes> = L::Four;
    type Sixteen = [u64; 16];
}

impl Word for Pair<u64> {
    const IS_WIDE: bool = true;
    type In<L: Lanes> = Pair<L>;
    type FourIn<L: Lanes> = [Self; 4];
    type Sixteen = [[u64; 16]; 2];
}

/// Bitboards that are written a vector at a time, and read so or one by one.
pub trait PerChild<W>: Copy + Default {
    /// Writes the lanes from this index on.
    fn put(&mut self, first: usize, sets: impl Sets);

    /// The lanes from this index on.
    fn load<S: Sets>(&self, first: usize) -> S;

    /// The index wraps round.
    fn get(&self, index: usize) -> W;
}

impl<const N: usize> PerChild<u64> for [u64; N]
where
    Self: Default,
{
    #[inline(always)]
    fn put(&mut self, first: usize, sets: impl Sets) {
        sets.halves()[0].store(&mut self[first..]);
    }

    #[inline(always)]
    fn load<S: Sets>(&self, first: usize) -> S {
        S::join(Lanes::load(&self[first..]), Sets::splat(0))
    }

    #[inline(always)]
    fn get(&self, index: usize) -> u64 {
        self[index % N]
    }
}

impl PerChild<Pair<u64>> for [[u64; 16]; 2] {
    #[inline(always)]
    fn put(&mut self, first: usize, sets: impl Sets) {
        self[0].put(first, sets.halves()[0]);
        self[1].put(first, sets.halves()[1]);
    }

    #[inline(always)]
    fn load<S: Sets>(&self, first: usize) -> S {
        S::join(self[0].load(first), self[1].load(first))
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Pair<u64> {
        Pair::join(self[0].get(index), self[1].get(index))
    }
}

/// 64 bits in each of [`COUNT`](Self::COUNT) lanes.
pub trait Lanes: Sets<Word = u64, Numbers = Self> {
    /// The number of lanes: 1, 2, 4 or 8.
    const COUNT: usize;
    /// Four words, for the same instructions.
    type Four: Four<Word = u64>;

    /// From the playable cells `moves` of a board with a byte for each column, one a lane from the left, starting with
    /// number `first`; then zeros.
    fn deal(moves: u64, first: usize) -> Self;

    /// The lanes from the start of `words`.
    fn load(words: &[u64]) -> Self;

    /// Writes the lanes to the start of `out`.
    fn store(self, out: &mut [u64]);

    /// The wrapping sum.
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    /// Bit `i` is the top bit of lane `i`.
    fn signs(self) -> u32;

    /// The product of the low 32 bits and `factor`.
    fn times(self, factor: u32) -> Self;

    /// The highest of some `numbers` that is below `ceiling`, or else 0. A ceiling of 0 is none.
    ///
    /// They have 32 bits each, and are a multiple of 8.
    #[inline(always)]
    fn highest_below(numbers: &[u64], ceiling: u32) -> u32 {
        // Subtracting wraps the numbers below the ceiling round to the top.
        let mut highest = ceiling.wrapping_neg();
        for four in numbers.as_chunks::<4>().0 {
            let at = |index: usize| (four[index] as u32).wrapping_sub(ceiling);
            highest = highest.max(at(0).max(at(1)).max(at(2).max(at(3))));
        }
        highest.wrapping_add(ceiling)
    }

    /// The wrapping sum of `left[i]` times the sum of the `right[..][i]`. `N` is a multiple of 32.
    fn dot<const N: usize, const M: usize>(left: &[i16; N], right: [&[i16; N]; M]) -> i32;

    /// Adds `row` times `factor` to `sums`, wrapping round. `N` is a multiple of 32.
    #[inline(always)]
    fn add_multiple<const N: usize>(sums: &mut [i16; N], row: &[i16; N], factor: i16) {
        // Hidden, or the compiler branches on it, or vectorises the caller's loop instead, which is five times as slow.
        let factor = core::hint::black_box(factor);
        sums.iter_mut()
            .zip(row)
            .for_each(|(sum, weight)| *sum = sum.wrapping_add(weight.wrapping_mul(factor)));
    }

    /// Makes the negative sums 0. `N` is a multiple of 32.
    #[inline(always)]
    fn rectify<const N: usize>(sums: &mut [i16; N]) {
        for sum in sums {
            *sum = (*sum).max(0);
        }
    }

    /// The cells of `board`, which has at most 7 `rows`, in each byte in which `self` has one of them.
    #[inline(always)]
    fn whole_bytes(self, board: u64, rows: u32) -> Self {
        let cells = Self::splat(board);
        let carries = (self + cells).without(cells);
        carries.minus(carries >> rows)
    }
}

impl Sets for u64 {
    no_high_half!();

    #[inline(always)]
    fn splat(cells: u64) -> Self {
        cells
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
    fn count(self) -> Self {
        self.count_ones().into()
    }
}

impl Lanes for u64 {
    const COUNT: usize = 1;
    type Four = [u64; 4];

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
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
    fn signs(self) -> u32 {
        (self >> 63) as u32
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        u64::from(self as u32) * u64::from(factor)
    }

    /// Out of line, the compiler sees a plain product of two arrays, for which most CPUs have an instruction.
    #[inline(never)]
    fn dot<const N: usize, const M: usize>(left: &[i16; N], right: [&[i16; N]; M]) -> i32 {
        let sum = |i: usize| right.iter().fold(0i16, |sum, row| sum.wrapping_add(row[i]));
        let product = |i: usize| i32::from(left[i]) * i32::from(sum(i));
        (0..N).map(product).fold(0, i32::wrapping_add)
    }
}
