//! Columns, numbered from 1 on the left, and sets of them.

use crate::board::WIDTH;
use core::fmt;

/// A column of the board, and so a move. It prints as its number, from 1.
///
/// The constants and constructors here are those of the standard board. A [`Size`](crate::Size) has them for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The most columns of any board.
    pub const MAX: usize = 16;

    /// Every column, from the left.
    pub const ALL: [Self; WIDTH] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// Every column from the centre outwards, left before right: the order that breaks ties between best moves.
    pub const CENTRE_FIRST: [Self; WIDTH] = [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];

    /// The column with this number, 1 to 7.
    pub const fn new(number: u8) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1) as usize)
    }

    /// The column with this index, 0 to 6.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < WIDTH { Some(Self(index as u8)) } else { None }
    }

    /// Its number, from 1, as the contest counts.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its index, from 0, as arrays count.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its letter, from `a`, as cells are named.
    pub const fn letter(self) -> char {
        (b'a' + self.0) as char
    }

    /// The index is below [`MAX`](Self::MAX).
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Columns(u16);

impl Columns {
    /// The set as a mask: bit 0 stands for column 1.
    pub const fn mask(self) -> u16 {
        self.0
    }

    /// Whether the column is in the set.
    pub const fn contains(self, column: Column) -> bool {
        self.0 >> column.0 & 1 != 0
    }

    /// How many columns the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no column.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The columns, from the left.
    pub fn iter(self) -> impl Iterator<Item = Column> {
        (0..Column::MAX).map(Column::at).filter(move |&column| self.contains(column))
    }
}

impl FromIterator<Column> for Columns {
    fn from_iter<I: IntoIterator<Item = Column>>(columns: I) -> Self {
        Self(columns.into_iter().fold(0, |bits, column| bits | 1 << column.0))
    }
}
