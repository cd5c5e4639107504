//! Four bitboards in one value: one for each slope of a line, or for each of four entries of a table.

use super::Word;

/// Every operation works on each of the four. A plain array is the portable case.
pub trait Four: Copy {
    type Word: Word;

    fn splat(cells: Self::Word) -> Self;

    fn load(words: &[Self::Word; 4]) -> Self;

    fn store(self, out: &mut [Self::Word; 4]);

    fn and(self, other: Self) -> Self;

    fn or(self, other: Self) -> Self;

    /// `self & !other`.
    fn except(self, other: Self) -> Self;

    /// Shifts each to the right, by its own 1 to 63 bits.
    fn back(self, bits: &[u64; 4]) -> Self;

    /// Shifts each to the left.
    fn forth(self, bits: &[u64; 4]) -> Self;

    /// Whether the two have a bit in common.
    fn meets(self, other: Self) -> bool;

    /// Bit `i` says whether the two agree in place `i`.
    fn equals(self, other: Self) -> u32;

    /// The union of the four.
    fn merged(self) -> Self::Word;
}

/// Where the build is for size, a loop would not be unrolled.
macro_rules! each {
    (|$i:ident| $value:expr) => {
        [each!($i = 0, $value), each!($i = 1, $value), each!($i = 2, $value), each!($i = 3, $value)]
    };
    ($i:ident = $place:literal, $value:expr) => {{
        let $i = $place;
        $value
    }};
}

impl<W: Word> Four for [W; 4] {
    type Word = W;

    #[inline(always)]
    fn splat(cells: W) -> Self {
        [cells; 4]
    }

    #[inline(always)]
    fn load(words: &Self) -> Self {
        *words
    }

    #[inline(always)]
    fn store(self, out: &mut Self) {
        *out = self;
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each!(|i| self[i] & other[i])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each!(|i| self[i] | other[i])
    }

    #[inline(always)]
    fn except(self, other: Self) -> Self {
        each!(|i| self[i].without(other[i]))
    }

    #[inline(always)]
    fn back(self, bits: &[u64; 4]) -> Self {
        each!(|i| self[i] >> bits[i] as u32)
    }

    #[inline(always)]
    fn forth(self, bits: &[u64; 4]) -> Self {
        each!(|i| self[i] << bits[i] as u32)
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !self.and(other).merged().is_empty()
    }

    #[inline(always)]
    fn equals(self, other: Self) -> u32 {
        let [a, b, c, d] = each!(|i| u32::from(self[i] == other[i]) << i);
        a | b | c | d
    }

    #[inline(always)]
    fn merged(self) -> W {
        self[0] | self[1] | self[2] | self[3]
    }
}
