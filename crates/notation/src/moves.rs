//! The columns of a game, in order.

use crate::Format;
use bestmove_engine::{Column, Position, Size};
use std::fmt;
use std::ops::Deref;

/// Up to this many columns a digit is a move. On a wider board, digits that stand together are one number.
const MOST_IN_DIGITS: usize = 9;

/// Moves in order: a slice of columns. It prints as one word, which is `-` if there are none:
/// digits from 1 or, on a board of more than 9 columns, letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moves {
    columns: [Column; Size::MAX_CELLS],
    len: u8,
    is_wide: bool,
}

impl Moves {
    /// These moves on a board of this size. It keeps no more than any game has.
    #[inline(always)]
    pub fn new(size: Size, columns: impl IntoIterator<Item = Column>) -> Self {
        let mut slots = [Column::ALL[0]; _];
        let mut len = 0;
        for (slot, column) in slots.iter_mut().zip(columns) {
            (*slot, len) = (column, len + 1);
        }
        Self { columns: slots, len, is_wide: is_wide(size) }
    }

    /// The moves of some game that reaches the position.
    ///
    /// # Panics
    /// If [`Position::history`] fails: never for a position that was read as a board.
    pub fn reaching(position: &Position) -> Self {
        Self::new(position.size(), position.history().expect("the position is not too tangled"))
    }

    /// Adds a move of a game.
    #[inline]
    pub fn push(&mut self, column: Column) {
        self.columns[usize::from(self.len)] = column;
        self.len += 1;
    }

    /// Lends the moves as one word of letters.
    pub fn in_letters<T>(&self, then: impl FnOnce(&str) -> T) -> T {
        self.with_symbols(b'a', then)
    }

    pub(crate) fn push_to(&self, out: &mut String) {
        self.with_symbols(self.leftmost(), |symbols| out.push_str(symbols));
    }

    fn with_symbols<T>(&self, leftmost: u8, then: impl FnOnce(&str) -> T) -> T {
        let symbols = self.columns.map(|column| leftmost + column.index() as u8);
        then(if self.is_empty() {
            "-"
        } else {
            str::from_utf8(&symbols[..self.len()]).expect("the symbols are ASCII")
        })
    }

    pub(crate) fn write(&self, format: Format) -> String {
        match format {
            Format::Moves36 if !self.is_empty() => {
                self.iter().filter_map(|column| char::from_digit(column.number().into(), 36)).collect()
            }
            Format::Moves0 if self.is_wide && !self.is_empty() => {
                self.iter().map(|column| column.index().to_string()).collect::<Vec<_>>().join(",")
            }
            Format::Moves0 => self.with_symbols(b'0', str::to_owned),
            _ => self.with_symbols(self.leftmost(), str::to_owned),
        }
    }

    fn leftmost(&self) -> u8 {
        if self.is_wide { b'a' } else { b'1' }
    }
}

impl Deref for Moves {
    type Target = [Column];

    fn deref(&self) -> &[Column] {
        &self.columns[..usize::from(self.len)]
    }
}

/// As the word that they print as.
impl serde::Serialize for Moves {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_symbols(self.leftmost(), |symbols| f.pad(symbols))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

pub(crate) fn is_wide(size: Size) -> bool {
    size.columns() > MOST_IN_DIGITS
}
