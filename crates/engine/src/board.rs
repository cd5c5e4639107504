//! Bitboards: a set of cells in one number, column by column from the left, each from the bottom.
//!
//! ```text
//!  5 13 21 29 37 45 53
//!  4 12 20 28 36 44 52
//!  3 11 19 27 35 43 51
//!  2 10 18 26 34 42 50
//!  1  9 17 25 33 41 49
//!  0  8 16 24 32 40 48
//! ```
//!
//! That is 7 by 6, with a byte for each column. Any other board has one bit more than its rows. The spare
//! bits stay clear, so a line that runs off the board always meets a clear bit and never wraps into the next column.

use core::ops::{Add, BitOr};

/// Columns on the standard board.
pub const WIDTH: usize = 7;
/// Rows on the standard board.
pub const HEIGHT: usize = 6;
/// Cells on the standard board, and so the stones in a game that fills it.
pub const CELLS: usize = WIDTH * HEIGHT;

/// The lowest row of the standard board.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// Every cell of the standard board.
pub const BOARD: u64 = BOTTOM * 0x3f;

/// By `n`, the bits whose number is a multiple of `n`.
pub(crate) const EVERY_NTH_BIT: [u128; 18] = {
    let (mut table, mut place) = ([0; 18], 128);
    while place < 128 * table.len() {
        let (n, bit) = (place / 128, place % 128);
        table[n] |= ((bit % n == 0) as u128) << bit;
        place += 1;
    }
    table
};

/// The same cells of the standard board, seen from behind.
#[inline]
pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// The cells of a set, each as a bitboard of its own, from the left.
#[inline]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The stones of both sides. Unlike a [`Position`](crate::Position), it may hold what no game reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboards<W> {
    /// The stones of the side to move.
    pub mover: W,
    /// The stones of the side that has just moved.
    pub waiter: W,
}

impl<W: Copy + Add<Output = W> + BitOr<Output = W>> Bitboards<W> {
    /// The cells that hold a stone.
    #[inline(always)]
    pub fn occupied(self) -> W {
        self.mover | self.waiter
    }

    /// The stones after the side to move takes a playable cell.
    #[inline(always)]
    pub fn after(self, cell: W) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell }
    }

    /// A number that no other position on a board with this lowest row has: in each
    /// column, the mover's stones, and a marker bit above the topmost stone.
    #[inline(always)]
    pub fn key(self, bottom: W) -> W {
        self.occupied() + bottom + self.mover
    }

    /// The same stones in numbers of another type.
    #[inline(always)]
    pub fn map<V>(self, convert: impl Fn(W) -> V) -> Bitboards<V> {
        Bitboards { mover: convert(self.mover), waiter: convert(self.waiter) }
    }
}
