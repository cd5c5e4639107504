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
pub(super) const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// Every cell.
pub(super) const BOARD: u64 = BOTTOM * 0x3f;

/// The cells of the column with this 0-based index.
pub(super) const fn column_cells(index: usize) -> u64 {
    0x3f << (8 * index)
}

/// The lowest empty cell of each column that has one.
pub(super) const fn playable(stones: u64) -> u64 {
    (stones + BOTTOM) & BOARD
}

/// The same cells, seen from behind the board.
pub(super) const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// Whether four of these cells stand in a line.
pub(super) const fn has_four(cells: u64) -> bool {
    const fn line(cells: u64, step: u32) -> u64 {
        let pairs = cells & (cells >> step);
        pairs & (pairs >> (2 * step))
    }
    line(cells, 1) | line(cells, 7) | line(cells, 8) | line(cells, 9) != 0
}

/// The cells of a set, each as a bitboard of its own, from the left.
pub(super) fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}
