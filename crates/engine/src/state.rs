//! The contest's state: 14 hex digits, two a column.
//!
//! A column's code is a 1 followed by a bit for each stone from the top down, 0
//! for red and 1 for yellow. That is yellow's byte of the bitboard with a marker
//! bit above the topmost stone.
//!
//! On another board a code has one bit more than the rows, and the digits are those of all codes in a row.

use crate::{Player, Position, Size, StateError};
use core::fmt;

/// A position written as the contest's lower-case hex digits: 14 on the standard board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    digits: [u8; Size::MAX_BITS / 4],
    length: u8,
}

impl State {
    /// The digits.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.digits[..self.length.into()]).expect("hex digits are ASCII")
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Position {
    /// Reads the contest's state, in either letter case.
    ///
    /// ```
    /// use bestmove_engine::Position;
    ///
    /// assert_eq!(Position::from_state("0203020c030103")?.stones(), 8);
    /// assert!(Position::from_state("03010101010101").is_err()); // yellow cannot move first
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_state(text: impl AsRef<[u8]>) -> Result<Self, StateError> {
        Self::read_state(Size::STANDARD, text.as_ref())
    }

    /// As [`from_state`](Self::from_state), on a board of any size.
    pub fn from_state_on(size: Size, text: impl AsRef<[u8]>) -> Result<Self, StateError> {
        if size.is_standard() { Self::from_state(text) } else { Self::read_state(size, text.as_ref()) }
    }

    #[inline(always)]
    fn read_state(size: Size, text: &[u8]) -> Result<Self, StateError> {
        if text.len() != size.state_digits() {
            return Err(StateError::Length { found: text.len(), size });
        }
        let mut code = 0;
        for (place, &byte) in (1..).zip(text) {
            code = code << 4
                | u128::from(char::from(byte).to_digit(16).ok_or(StateError::Character { place, byte })?);
        }
        Self::read_code(size, code)
    }

    /// The position as the contest's state.
    pub fn state(&self) -> State {
        let (length, mut digits) = (self.size.state_digits() as u32, [0; _]);
        let bytes = (self.code() << (u128::BITS - 4 * length)).to_be_bytes();
        for (pair, byte) in digits.as_chunks_mut().0.iter_mut().zip(bytes).take(length.div_ceil(2) as usize) {
            *pair = [byte >> 4, byte & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)]);
        }
        State { digits, length: length as u8 }
    }

    /// The position on this board whose [`code`](Self::code) this is.
    pub fn from_code(size: Size, code: u128) -> Result<Self, StateError> {
        if size.is_standard() { Self::read_code(Size::STANDARD, code) } else { Self::read_code(size, code) }
    }

    #[inline(always)]
    fn read_code(size: Size, code: u128) -> Result<Self, StateError> {
        if code.unbounded_shr(size.bits()) != 0 {
            return Err(StateError::Length { found: code.ilog2() as usize / 4 + 1, size });
        }
        let (key, mut occupied) = (size.mirror_cells(code), 0);
        for (column, shift) in size.each_column().zip((0..).step_by(size.stride() as usize)) {
            let code = (key >> shift) as u32 & ((1 << size.stride()) - 1);
            let Some(height) = code.checked_ilog2().filter(|&height| height as usize <= size.rows()) else {
                return Err(StateError::ColumnCode { column, code, size });
            };
            occupied |= u128::from((1u32 << height) - 1) << shift;
        }
        Self::from_colours(size, occupied & !key, occupied & key).map_err(StateError::Position)
    }

    /// The state as a number. On the standard board it is below 2^56.
    ///
    /// ```
    /// assert_eq!(bestmove_engine::Position::EMPTY.code(), 0x01_0101_0101_0101);
    /// ```
    #[inline]
    pub fn code(&self) -> u128 {
        // Column 1 is the lowest of a bitboard, and the highest of a state.
        self.size.mirror_cells(self.key() - self.board.mover + self.stones_of(Player::Yellow))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size.is_standard() {
            write!(f, "Position({})", self.state())
        } else {
            write!(f, "Position({} on {})", self.state(), self.size)
        }
    }
}
