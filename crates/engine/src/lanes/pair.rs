//! Bitboards of 128 bits, as their two halves.

use super::{Lanes, Sets};
use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair<L> {
    low: L,
    high: L,
}

macro_rules! half_by_half {
    ($($operator:ident $method:ident),*) => {$(
        impl<L: Lanes> $operator for Pair<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    )*};
}

half_by_half!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<L: Lanes> Add for Pair<L> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let low = self.low.plus(other.low);
        let carry = (self.low & other.low | (self.low | other.low).without(low)) >> 63;
        Self { low, high: self.high.plus(other.high).plus(carry) }
    }
}

impl<L: Lanes> Shl<u32> for Pair<L> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self { low: self.low << bits, high: self.high << bits | self.low >> (64 - bits) }
    }
}

impl<L: Lanes> Shr<u32> for Pair<L> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self { low: self.low >> bits | self.high << (64 - bits), high: self.high >> bits }
    }
}

impl<L: Lanes> Sets for Pair<L> {
    type Word = Pair<u64>;
    type Numbers = L;

    #[inline(always)]
    fn splat(cells: Pair<u64>) -> Self {
        Self { low: L::splat(cells.low), high: L::splat(cells.high) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self { low: self.low.without(other.low), high: self.high.without(other.high) }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let low = self.low.minus(other.low);
        let borrow = (other.low.without(self.low) | low.without(self.low ^ other.low)) >> 63;
        Self { low, high: self.high.minus(other.high).minus(borrow) }
    }

    #[inline(always)]
    fn if_empty(self) -> L {
        (self.low | self.high).if_empty()
    }

    #[inline(always)]
    fn count(self) -> L {
        self.low.count() + self.high.count()
    }

    #[inline(always)]
    fn join(low: L, high: L) -> Self {
        Self { low, high }
    }

    #[inline(always)]
    fn halves(self) -> [L; 2] {
        [self.low, self.high]
    }
}
