//! Single cells, and threats: the empty cells that would complete a line.

use crate::geometry::{General, Geometry, Standard};
use crate::lanes::{Pair, Word};
use crate::{Column, Player, Position, Size, rules};
use core::fmt;

/// A cell of the board. It prints as its column's letter and its row from 1 at the bottom, such as `c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its column.
    pub column: Column,
    /// Its row, with 0 at the bottom.
    pub row: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column.letter(), self.row + 1)
    }
}

impl Size {
    /// The empty cells that would give `own` a line.
    #[doc(hidden)]
    pub fn threats(self, own: u128, occupied: u128) -> u128 {
        rules::completions(self, Pair::from_bits(own)).bits() & self.board() & !occupied
    }
}

impl Position {
    /// Whether the game goes on, and the side to move can win with its next stone.
    #[inline]
    pub fn wins_at_once(&self) -> bool {
        fn on(geometry: impl Geometry, position: &Position) -> bool {
            let board = position.board.map(|cells| geometry.import(cells));
            let threats = rules::threats(&geometry, board.mover, board.occupied());
            !(threats & geometry.playable(board.occupied())).is_empty()
        }
        let has_threat =
            if self.size().is_standard() { on(Standard, self) } else { on(General::new(self.size()), self) };
        has_threat && self.ending().is_none()
    }

    /// The cell where a stone would land in a column, or `None` if that is full.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        let row = self.height(column);
        (self.bit(column, row) != 0).then_some(Cell { column, row })
    }

    /// The empty cells that would complete a line of this side, whether or not a stone can land there
    /// yet: column by column from the left, each from the bottom.
    ///
    /// ```
    /// use bestmove_engine::{Player, Position};
    ///
    /// let position: Position = "44556".parse()?;
    /// assert_eq!(position.threats(Player::Red).map(|cell| cell.to_string()).collect::<Vec<_>>(), ["c1", "g1"]);
    /// # Ok::<(), bestmove_engine::ParsePositionError>(())
    /// ```
    pub fn threats(&self, player: Player) -> impl Iterator<Item = Cell> + use<> {
        let stride = self.size.stride() as usize;
        let mut cells = self.size.threats(self.stones_of(player), self.board.occupied());
        core::iter::from_fn(move || {
            let bit = cells.trailing_zeros() as usize;
            cells &= cells.checked_sub(1)?;
            Some(Cell { column: Column::at(bit / stride), row: bit % stride })
        })
    }
}
