//! A position that some game reaches, and the moves that lead on from it.

use super::board::{self, BOARD, BOTTOM, CELLS, HEIGHT, WIDTH};
use super::error::{MoveError, PositionError};
use super::{Column, Columns, history};
use core::fmt;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The side that moves first.
    Red,
    /// The side that moves second.
    Yellow,
}

impl Player {
    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This side has four in a line.
    Won(Player),
    /// The board is full and nobody has.
    Drawn,
}

/// The board's cells: `cells[column index][row]`, with row 0 at the bottom.
pub type Cells = [[Option<Player>; HEIGHT]; WIDTH];

/// A position that a legal game reaches, finished or not. No other can be built.
///
/// ```
/// use bestmove::connect4::{Column, Player, Position};
///
/// let position = Position::EMPTY.play(Column::new(4).unwrap())?;
/// assert_eq!(position.to_move(), Player::Yellow);
/// assert_eq!(position.state().as_str(), "01010102010101");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The stones of the side to move.
    pub(super) mover: u64,
    /// The stones of the side that has just moved.
    pub(super) waiter: u64,
}

impl Position {
    /// The empty board, with red to move.
    pub const EMPTY: Self = Self { mover: 0, waiter: 0 };

    /// The position with these cells, if a game reaches it.
    pub fn from_cells(cells: &Cells) -> Result<Self, PositionError> {
        let (mut red, mut yellow) = (0, 0);
        for (index, column) in cells.iter().enumerate() {
            for (row, &cell) in column.iter().enumerate() {
                red |= u64::from(cell == Some(Player::Red)) << (8 * index + row);
                yellow |= u64::from(cell == Some(Player::Yellow)) << (8 * index + row);
            }
        }
        Self::from_bitboards(red, yellow)
    }

    /// The position with these disjoint sets of cells, if a game reaches it.
    pub(super) fn from_bitboards(red: u64, yellow: u64) -> Result<Self, PositionError> {
        let stones = red | yellow;
        let floating = stones & !(stones << 1 | BOTTOM);
        if floating != 0 {
            let row = floating.trailing_zeros() as u8 % 8 + 1;
            return Err(PositionError::FloatingStone { column: Column::of(floating), row });
        }
        let (reds, yellows) = (red.count_ones() as u8, yellow.count_ones() as u8);
        let position = match reds.wrapping_sub(yellows) {
            0 => Self { mover: red, waiter: yellow },
            1 => Self { mover: yellow, waiter: red },
            _ => return Err(PositionError::StoneCounts { red: reds, yellow: yellows }),
        };
        history::find(position).map(|_| position)
    }

    /// The board's cells.
    pub fn cells(&self) -> Cells {
        let (red, yellow) = (self.stones_of(Player::Red), self.stones_of(Player::Yellow));
        core::array::from_fn(|index| {
            core::array::from_fn(|row| match 1 << (8 * index + row) {
                cell if red & cell != 0 => Some(Player::Red),
                cell if yellow & cell != 0 => Some(Player::Yellow),
                _ => None,
            })
        })
    }

    /// How many stones are on the board.
    pub const fn stones(&self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// How many stones are in a column.
    pub const fn height(&self, column: Column) -> usize {
        (self.occupied() & column.cells()).count_ones() as usize
    }

    /// Whose turn it is, or would be if the game went on.
    pub const fn to_move(&self) -> Player {
        if self.stones().is_multiple_of(2) { Player::Red } else { Player::Yellow }
    }

    /// How the game ended, or `None` while it goes on.
    pub const fn ending(&self) -> Option<Ending> {
        if board::has_four(self.waiter) {
            Some(Ending::Won(self.to_move().opponent()))
        } else if self.occupied() == BOARD {
            Some(Ending::Drawn)
        } else {
            None
        }
    }

    /// The columns that can be played: none, once the game is over.
    pub fn legal_moves(&self) -> Columns {
        match self.ending() {
            Some(_) => Columns::default(),
            None => board::each(board::playable(self.occupied())).map(Column::of).collect(),
        }
    }

    /// The position after the side to move drops a stone into a column.
    #[inline]
    pub const fn play(&self, column: Column) -> Result<Self, MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::GameOver);
        }
        match board::playable(self.occupied()) & column.cells() {
            0 => Err(MoveError::ColumnFull(column)),
            cell => Ok(self.after(cell)),
        }
    }

    /// Each legal move with the position after it, in the order of [`Column::CENTRE_FIRST`].
    pub fn children(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let position = *self;
        Column::CENTRE_FIRST.into_iter().filter_map(move |column| Some((column, position.play(column).ok()?)))
    }

    /// The mirror image, with left and right exchanged.
    pub const fn mirrored(&self) -> Self {
        Self { mover: board::mirror(self.mover), waiter: board::mirror(self.waiter) }
    }

    /// The moves of one legal game that reaches this position.
    pub fn history(&self) -> impl Iterator<Item = Column> + use<> {
        let moves: [Column; CELLS] = history::find(*self).expect("every Position is reachable");
        moves.into_iter().take(self.stones())
    }

    pub(super) const fn occupied(&self) -> u64 {
        self.mover | self.waiter
    }

    pub(super) fn stones_of(&self, player: Player) -> u64 {
        if player == self.to_move() { self.mover } else { self.waiter }
    }

    /// Whether the side to move can make four with its next stone.
    pub(super) fn wins_at_once(&self) -> bool {
        board::each(board::playable(self.occupied())).any(|cell| board::has_four(self.mover | cell))
    }

    /// The position after the side to move takes a playable cell.
    pub(super) const fn after(&self, cell: u64) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell }
    }

    /// A number below 2^56 that no other position has: in each column, the
    /// mover's stones, and a marker bit above the topmost stone.
    pub(super) const fn key(&self) -> u64 {
        self.occupied() + BOTTOM + self.mover
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({})", self.state())
    }
}
