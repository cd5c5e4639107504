//! A board of any size in C, and a position on it.

use super::guard::Failure;
use super::values::{PositionCode, invalid};
use crate::connect4::{Column, Position, Size};
use static_assertions::{assert_eq_size, const_assert_eq};

/// The most columns of any board.
pub const BESTMOVE_ANY_MAX_COLUMNS: usize = 16;
/// The most cells of any board, and so the most moves in a game.
pub const BESTMOVE_ANY_MAX_MOVES: usize = 120;

const_assert_eq!(BESTMOVE_ANY_MAX_COLUMNS, Column::MAX);
const_assert_eq!(BESTMOVE_ANY_MAX_MOVES, Size::MAX_CELLS);

/// The size of a board: {7, 6, 4} is the standard one. Columns times (rows + 1) is at most 128.
///
/// It never grows, and is passed by value.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BoardSize {
    /// 3 to 16.
    pub columns: i32,
    /// 3 to 16.
    pub rows: i32,
    /// How many stones in a line win, 3 to 6.
    pub connect: i32,
}

/// A Connect Four position on a board of any size. Reading "" gives the empty board.
///
/// It is a plain value, to be copied, compared with memcmp and stored. Every call checks it. It never grows,
/// and is passed by value.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct AnyPosition {
    /// The low 64 bits of its state as a number, which are never 0. On 7 by 6 they are its `bestmove_position`.
    pub low: u64,
    /// The high 64 bits.
    pub high: u64,
    /// Its board.
    pub size: BoardSize,
    /// 0. It stands in for padding.
    pub reserved: i32,
}

assert_eq_size!(AnyPosition, [u8; 2 * 8 + 4 * 4]);

impl BoardSize {
    pub(super) const STANDARD: Self = Self::of(Size::STANDARD);

    pub(super) const fn of(size: Size) -> Self {
        Self { columns: size.columns() as i32, rows: size.rows() as i32, connect: size.connect() as i32 }
    }

    #[inline]
    pub(super) fn checked(self) -> Result<Size, Failure> {
        if self == Self::STANDARD {
            return Ok(Size::STANDARD);
        }
        let count = |number, name| {
            usize::try_from(number).map_err(|_| invalid(format!("a size's {name} cannot be {number}")))
        };
        Size::new(count(self.columns, "columns")?, count(self.rows, "rows")?, count(self.connect, "connect")?)
            .map_err(invalid)
    }
}

impl AnyPosition {
    pub(super) const fn standard(code: PositionCode) -> Self {
        Self { low: code, ..Self::none(BoardSize::STANDARD) }
    }

    /// What stands for a bad input in a batch.
    pub(super) const fn none(size: BoardSize) -> Self {
        Self { low: 0, high: 0, size, reserved: 0 }
    }

    #[inline]
    pub(super) fn of(position: &Position) -> Self {
        let code = position.code();
        Self { low: code as u64, high: (code >> 64) as u64, ..Self::none(BoardSize::of(position.size())) }
    }

    #[inline]
    pub(super) fn checked(self) -> Result<Position, Failure> {
        Ok(Position::from_code(self.size.checked()?, u128::from(self.high) << 64 | u128::from(self.low))?)
    }
}
