//! Where the playable columns start, on a board with a byte for each column. Vector paths deal the moves by it.

/// The lowest bit of each byte.
pub(super) const BYTES: u64 = 0x0101_0101_0101_0101;

/// For each set of columns, a byte for each member: the number of its lowest bit. The others
/// hold 63, by which a shift leaves no cell.
static COLUMN_STARTS: [u64; 256] = {
    let mut table = [0; 256];
    let mut columns = 0;
    while columns < table.len() {
        let (mut starts, mut column) = (63 * BYTES, 8);
        while column > 0 {
            column -= 1;
            if columns >> column & 1 != 0 {
                starts = starts << 8 | (8 * column);
            }
        }
        table[columns] = starts;
        columns += 1;
    }
    table
};

/// The entry of [`COLUMN_STARTS`] for the columns of `moves`, from number `first` on.
#[inline(always)]
pub(super) fn column_starts(moves: u64, first: usize) -> i64 {
    // The product gathers one bit of each byte in the top byte. `pext` would too, but slowly on Zen 1 and 2.
    let columns = ((moves + 0x7f * BYTES) >> 7 & BYTES).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (COLUMN_STARTS[columns as usize] >> (8 * first)) as i64
}
