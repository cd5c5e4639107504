//! The contest's state: 14 hex digits, two a column.
//!
//! A column's code is a 1 followed by a bit for each stone from the top down, 0
//! for red and 1 for yellow. That is yellow's byte of the bitboard with a marker
//! bit above the topmost stone.

use super::board::{BOTTOM, WIDTH};
use super::{Column, Player, Position, StateError};
use core::fmt;

/// A position written as the contest's 14 lower-case hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State([u8; 2 * WIDTH]);

impl State {
    /// The digits.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.0).expect("hex digits are ASCII")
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
    /// use bestmove::connect4::Position;
    ///
    /// assert_eq!(Position::from_state("0203020c030103")?.stones(), 8);
    /// assert!(Position::from_state("03010101010101").is_err()); // yellow cannot move first
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_state(text: impl AsRef<[u8]>) -> Result<Self, StateError> {
        let text = text.as_ref();
        if text.len() != 2 * WIDTH {
            return Err(StateError::Length(text.len()));
        }
        let digit = |index: usize| match char::from(text[index]).to_digit(16) {
            Some(value) => Ok(value as u8),
            None => Err(StateError::Character { place: index + 1, byte: text[index] }),
        };
        let (mut red, mut yellow) = (0, 0);
        for column in Column::ALL {
            let code = digit(2 * column.index())? << 4 | digit(2 * column.index() + 1)?;
            if !(0x01..=0x7f).contains(&code) {
                return Err(StateError::ColumnCode { column, code });
            }
            let stones = (1 << code.ilog2()) - 1;
            red |= u64::from(stones & !code) << (8 * column.index());
            yellow |= u64::from(stones & code) << (8 * column.index());
        }
        Self::from_bitboards(red, yellow).map_err(StateError::Position)
    }

    /// The position as the contest's state.
    pub fn state(&self) -> State {
        let codes = (self.occupied() + BOTTOM + self.stones_of(Player::Yellow)).to_le_bytes();
        State(core::array::from_fn(|index| {
            let code = codes[index / 2];
            b"0123456789abcdef"[usize::from(if index % 2 == 0 { code >> 4 } else { code & 15 })]
        }))
    }
}
