//! Bitboards: a set of cells in one `u64`, with a byte a column.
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
//! The two spare bits of each byte stay clear, so a line that runs off the
//! board always meets a clear bit and never wraps into the next column.

/// Columns on the board.
pub const WIDTH: usize = 7;
/// Rows on the board.
pub const HEIGHT: usize = 6;
/// Cells on the board, and so the stones in a game that fills it.
pub const CELLS: usize = WIDTH * HEIGHT;

/// The lowest row.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// Every cell.
pub const BOARD: u64 = BOTTOM * 0x3f;

/// The cells of the column with this 0-based index.
#[inline]
pub const fn column_cells(index: usize) -> u64 {
    0x3f << (8 * index)
}

/// The lowest empty cell of each column that has one.
#[inline]
pub const fn playable(stones: u64) -> u64 {
    (stones + BOTTOM) & BOARD
}

/// The same cells, seen from behind the board.
#[inline]
pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// Whether four of these cells stand in a line.
#[inline]
pub const fn has_four(cells: u64) -> bool {
    const fn line(cells: u64, step: u32) -> u64 {
        let pairs = cells & (cells >> step);
        pairs & (pairs >> (2 * step))
    }
    line(cells, 1) | line(cells, 7) | line(cells, 8) | line(cells, 9) != 0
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
pub struct Bitboards {
    /// The stones of the side to move.
    pub mover: u64,
    /// The stones of the side that has just moved.
    pub waiter: u64,
}

impl Bitboards {
    /// The cells that hold a stone.
    #[inline]
    pub const fn occupied(self) -> u64 {
        self.mover | self.waiter
    }

    /// The number of stones.
    #[inline]
    pub const fn stones(self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// The stones after the side to move takes a playable cell.
    #[inline]
    pub const fn after(self, cell: u64) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell }
    }

    /// A number below 2^56 that no other position has: in each column, the
    /// mover's stones, and a marker bit above the topmost stone.
    #[inline]
    pub const fn key(self) -> u64 {
        self.occupied() + BOTTOM + self.mover
    }

    /// The inverse of [`key`](Self::key), if each column has a marker bit and nothing lies beyond them.
    #[inline]
    pub fn from_key(key: u64) -> Option<Self> {
        let markers = key.to_le_bytes().map(|code| code.checked_ilog2().map_or(0, |height| 1 << height));
        let occupied = u64::from_le_bytes(markers).wrapping_sub(BOTTOM);
        (occupied & !BOARD == 0).then_some(Self { mover: key & occupied, waiter: !key & occupied })
    }

    /// The mover's stones and then the waiter's, each with its low byte first.
    pub fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.waiter) << 64 | u128::from(self.mover)).to_le_bytes()
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        let both = u128::from_le_bytes(bytes);
        Self { mover: both as u64, waiter: (both >> 64) as u64 }
    }
}
