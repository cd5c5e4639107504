//! The size of a board, with the length of a winning line.

use crate::Column;
use crate::board::{self, HEIGHT, WIDTH};
use core::fmt;

/// A board's columns and rows, and how many stones in a line win. It prints as `8x7`, or `9x6 connect 5`.
///
/// ```
/// use bestmove_engine::Size;
///
/// assert_eq!(Size::new(8, 7, 4)?.cells(), 56);
/// assert!(Size::new(16, 8, 4).is_err());
/// # Ok::<(), bestmove_engine::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct Size {
    columns: u8,
    rows: u8,
    connect: u8,
    /// The bits that a column takes in a bitboard.
    stride: u8,
}

impl Size {
    /// Seven columns by six rows, and four in a line.
    pub const STANDARD: Self = Self { columns: WIDTH as u8, rows: HEIGHT as u8, connect: 4, stride: 8 };
    /// The fewest columns, rows, or stones in a line.
    pub const MIN_SIDE: usize = 3;
    /// The most columns or rows.
    pub const MAX_SIDE: usize = Column::MAX;
    /// The longest winning line.
    pub const MAX_CONNECT: usize = 6;
    /// The most that columns × (rows + 1) may be.
    pub const MAX_BITS: usize = 128;
    /// The most cells of any board, which 8 by 15 has.
    pub const MAX_CELLS: usize = 120;

    /// The size with these measures, if they are within the limits above.
    #[cfg(feature = "full")]
    pub const fn new(columns: usize, rows: usize, connect: usize) -> Result<Self, SizeError> {
        if columns < Self::MIN_SIDE || columns > Self::MAX_SIDE {
            Err(SizeError::Columns(columns))
        } else if rows < Self::MIN_SIDE || rows > Self::MAX_SIDE {
            Err(SizeError::Rows(rows))
        } else if columns * (rows + 1) > Self::MAX_BITS {
            Err(SizeError::Area { columns, rows })
        } else if connect < Self::MIN_SIDE || connect > Self::MAX_CONNECT {
            Err(SizeError::Connect(connect))
        } else {
            let stride = if columns == WIDTH && rows == HEIGHT { 8 } else { rows as u8 + 1 };
            Ok(Self { columns: columns as u8, rows: rows as u8, connect: connect as u8, stride })
        }
    }

    /// As stored files hold it: the columns, the rows and the length of a line.
    #[doc(hidden)]
    pub const fn to_bytes(self) -> [u8; 3] {
        [self.columns, self.rows, self.connect]
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    #[doc(hidden)]
    #[cfg(feature = "full")]
    pub fn from_bytes([columns, rows, connect]: [u8; 3]) -> Option<Self> {
        Self::new(columns.into(), rows.into(), connect.into()).ok()
    }

    /// How many columns the board has.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// How many rows it has.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many stones in a line win.
    #[inline]
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// Its cells, and so the stones in a game that fills it.
    #[inline]
    pub const fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    /// Whether it is [`STANDARD`](Self::STANDARD).
    #[inline]
    pub const fn is_standard(self) -> bool {
        const fn word(size: Size) -> u32 {
            u32::from_le_bytes([size.columns, size.rows, size.connect, size.stride])
        }
        !cfg!(feature = "full") || word(self) == word(Self::STANDARD)
    }

    /// The column with this number, from 1, if the board has it.
    #[inline]
    pub const fn column(self, number: usize) -> Option<Column> {
        if 1 <= number && number <= self.columns() { Some(Column::at(number - 1)) } else { None }
    }

    /// Every column, from the left.
    #[inline]
    pub fn each_column(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.columns()).map(Column::at)
    }

    /// Every column from the centre outwards, left before right: the order that breaks ties between best moves.
    #[inline]
    pub fn centre_first(self) -> impl Iterator<Item = Column> + Clone {
        let columns = self.columns();
        (0..columns)
            .rev()
            .map(move |rest| Column::at(if rest % 2 == 0 { columns - 1 - rest / 2 } else { rest / 2 }))
    }

    /// The same column of this board, counted from the right.
    #[inline]
    pub const fn mirror(self, column: Column) -> Column {
        Column::at(self.columns() - 1 - column.index())
    }

    /// The bits that a column takes in a bitboard: one for each row, and one or two that stay clear.
    #[doc(hidden)]
    #[inline]
    pub const fn stride(self) -> u32 {
        self.stride as u32
    }

    /// The index of a cell, with row 0 at the bottom, among all cells row by row from the top.
    #[inline]
    pub(crate) const fn place(self, column: Column, row: usize) -> usize {
        (self.rows() - 1 - row) * self.columns() + column.index()
    }

    /// The hex digits of a [`State`](crate::State).
    #[inline]
    pub const fn state_digits(self) -> usize {
        self.bits().div_ceil(4) as usize
    }

    /// Calls `work` with this size. If that is inlined, the standard board gets code of its own, with constant loops.
    #[doc(hidden)]
    #[inline(always)]
    pub fn specialised<T>(self, mut work: impl FnMut(Self) -> T) -> T {
        if self.is_standard() { work(Self::STANDARD) } else { work(self) }
    }

    /// The same board with four in a line.
    #[inline(always)]
    pub(crate) const fn connecting_four(self) -> Self {
        Self { connect: 4, ..self }
    }

    /// The bits that a bitboard takes.
    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.columns as u32 * self.stride()
    }

    /// The lowest row.
    #[doc(hidden)]
    #[inline]
    pub const fn bottom(self) -> u128 {
        board::EVERY_NTH_BIT[self.stride as usize] & u128::MAX >> (u128::BITS - self.bits())
    }

    /// The cells of the column with this index, or none if the board has no such column.
    #[doc(hidden)]
    #[inline]
    pub const fn column_cells(self, index: usize) -> u128 {
        if index < self.columns() { ((1 << self.rows) - 1) << (self.stride() * index as u32) } else { 0 }
    }

    /// Every cell.
    #[doc(hidden)]
    #[inline]
    pub const fn board(self) -> u128 {
        (self.bottom() << self.rows) - self.bottom()
    }

    /// The bit distances between neighbours along a line: upwards, and then the three that cross the columns.
    #[inline(always)]
    pub(crate) const fn steps(self) -> [u32; 4] {
        [1, self.stride() - 1, self.stride(), self.stride() + 1]
    }

    /// The first cell of each winning line in one direction that lies wholly in `cells`.
    #[inline(always)]
    pub(crate) const fn line_starts(self, cells: u128, step: u32) -> u128 {
        let pairs = cells & cells >> step;
        // A line is two runs of two, or of four, which may overlap.
        let (runs, length) = if self.connect > 4 { (pairs & pairs >> (2 * step), 4) } else { (pairs, 2) };
        runs & runs >> ((self.connect as u32 - length) * step)
    }

    /// Whether a winning line lies wholly in `cells`.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn has_line(self, cells: u128) -> bool {
        let [up, falling, across, rising] = self.steps();
        let diagonal = self.line_starts(cells, falling) | self.line_starts(cells, rising);
        self.line_starts(cells, up) | self.line_starts(cells, across) | diagonal != 0
    }

    /// The same columns, spare bits included, from the right.
    #[inline]
    pub(crate) const fn mirror_cells(self, mut cells: u128) -> u128 {
        if self.is_standard() {
            return board::mirror(cells as u64) as u128;
        }
        let (mut mirrored, mut done) = (0, 0);
        while done < self.columns {
            mirrored = mirrored << self.stride | cells & ((1 << self.stride) - 1);
            (cells, done) = (cells >> self.stride, done + 1);
        }
        mirrored
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)?;
        if self.connect == Self::STANDARD.connect { Ok(()) } else { write!(f, " connect {}", self.connect) }
    }
}

/// Why a board is past the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// It has this many columns.
    Columns(usize),
    /// It has this many rows.
    Rows(usize),
    /// Each side is within its limit, but together they are too large.
    Area {
        /// Its columns.
        columns: usize,
        /// Its rows.
        rows: usize,
    },
    /// Its winning line has this length.
    Connect(usize),
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = (Size::MIN_SIDE, Size::MAX_SIDE);
        match *self {
            Self::Columns(columns) => write!(f, "a board has {least} to {most} columns, not {columns}"),
            Self::Rows(rows) => write!(f, "a board has {least} to {most} rows, not {rows}"),
            Self::Area { columns, rows } => write!(
                f,
                "{columns}x{rows} is too large: the limit for columns × (rows + 1) is {}, so {columns} columns take at most {} rows",
                Size::MAX_BITS,
                Size::MAX_BITS / columns.max(1) - 1
            ),
            Self::Connect(stones) => {
                write!(f, "a winning line has {least} to {} stones, not {stones}", Size::MAX_CONNECT)
            }
        }
    }
}

impl core::error::Error for SizeError {}
