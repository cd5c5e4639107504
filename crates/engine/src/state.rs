//! The contest's state: 14 hex digits, two a column.
//!
//! A column's code is a 1 followed by a bit for each stone from the top down, 0
//! for red and 1 for yellow. That is yellow's byte of the bitboard with a marker
//! bit above the topmost stone.

use crate::board::{self, BOTTOM, Bitboards, WIDTH};
use crate::{Column, Player, Position, StateError};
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
    /// use bestmove_engine::Position;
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
            Some(value) => Ok(u64::from(value)),
            None => Err(StateError::Character { place: index + 1, byte: text[index] }),
        };
        let digits = (0..text.len()).try_fold(0, |code, index| Ok(code << 4 | digit(index)?))?;
        Self::from_code(digits)
    }

    /// The position as the contest's state.
    pub fn state(&self) -> State {
        let code = self.code();
        let digit = |index: usize| code >> (4 * (2 * WIDTH - 1 - index)) & 15;
        State(core::array::from_fn(|index| b"0123456789abcdef"[digit(index) as usize]))
    }

    /// The position whose [`code`](Self::code) this is.
    pub fn from_code(code: u64) -> Result<Self, StateError> {
        if code >> (8 * WIDTH) != 0 {
            return Err(StateError::Length(code.ilog(16) as usize + 1));
        }
        let key = board::mirror(code);
        let Some(Bitboards { mover: yellow, waiter: red }) = Bitboards::from_key(key) else {
            let mut codes = Column::ALL.into_iter().zip(key.to_le_bytes());
            let (column, code) =
                codes.find(|(_, code)| !(0x01..=0x7f).contains(code)).expect("a column has no marker");
            return Err(StateError::ColumnCode { column, code });
        };
        Self::from_colours(red, yellow).map_err(StateError::Position)
    }

    /// The contest's state as a number, below 2^56.
    ///
    /// ```
    /// assert_eq!(bestmove_engine::Position::EMPTY.code(), 0x01_0101_0101_0101);
    /// ```
    #[inline]
    pub fn code(&self) -> u64 {
        // Column 1 is the lowest byte of a bitboard, and the highest of a state.
        board::mirror(self.0.occupied() + BOTTOM + self.stones_of(Player::Yellow))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({})", self.state())
    }
}
