//! A position that some game reaches, and the moves that lead on from it.

use crate::board::{self, BOARD, BOTTOM, Bitboards, CELLS, HEIGHT, WIDTH};
use crate::{Column, Columns, Ending, MoveError, Player, PositionError, history};

/// The board's cells: `cells[column index][row]`, with row 0 at the bottom.
pub type Cells = [[Option<Player>; HEIGHT]; WIDTH];

/// A position that a legal game reaches, finished or not. No other can be built.
///
/// ```
/// use bestmove_engine::{Column, Player, Position};
///
/// let position = Position::EMPTY.play(Column::new(4).unwrap())?;
/// assert_eq!(position.to_move(), Player::Yellow);
/// assert_eq!(position.state().as_str(), "01010102010101");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Bitboards);

impl Position {
    /// The empty board, with red to move.
    pub const EMPTY: Self = Self(Bitboards { mover: 0, waiter: 0 });

    /// The position with these cells, if a game reaches it.
    pub fn from_cells(cells: &Cells) -> Result<Self, PositionError> {
        let (mut red, mut yellow) = (0, 0);
        for (index, column) in cells.iter().enumerate() {
            for (row, &cell) in column.iter().enumerate() {
                red |= u64::from(cell == Some(Player::Red)) << (8 * index + row);
                yellow |= u64::from(cell == Some(Player::Yellow)) << (8 * index + row);
            }
        }
        Self::from_colours(red, yellow)
    }

    /// The position with these disjoint sets of cells, if a game reaches it.
    pub(crate) fn from_colours(red: u64, yellow: u64) -> Result<Self, PositionError> {
        let stones = red | yellow;
        let floating = stones & !(stones << 1 | BOTTOM);
        if floating != 0 {
            let row = floating.trailing_zeros() as u8 % 8 + 1;
            return Err(PositionError::FloatingStone { column: Column::of(floating), row });
        }
        let (reds, yellows) = (red.count_ones() as u8, yellow.count_ones() as u8);
        let board = match reds.wrapping_sub(yellows) {
            0 => Bitboards { mover: red, waiter: yellow },
            1 => Bitboards { mover: yellow, waiter: red },
            _ => return Err(PositionError::StoneCounts { red: reds, yellow: yellows }),
        };
        history::find(board).map(|_| Self(board))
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
    #[inline]
    pub const fn stones(&self) -> usize {
        self.0.stones()
    }

    /// How many stones are in a column.
    pub const fn height(&self, column: Column) -> usize {
        (self.0.occupied() & column.cells()).count_ones() as usize
    }

    /// Whose turn it is, or would be if the game went on.
    #[inline]
    pub const fn to_move(&self) -> Player {
        if self.stones().is_multiple_of(2) { Player::Red } else { Player::Yellow }
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn ending(&self) -> Option<Ending> {
        if board::has_four(self.0.waiter) {
            Some(Ending::Won(self.to_move().opponent()))
        } else if self.0.occupied() == BOARD {
            Some(Ending::Drawn)
        } else {
            None
        }
    }

    /// The columns that can be played: none, once the game is over.
    pub fn legal_moves(&self) -> Columns {
        match self.ending() {
            Some(_) => Columns::default(),
            None => board::each(board::playable(self.0.occupied())).map(Column::of).collect(),
        }
    }

    /// The position after the side to move drops a stone into a column.
    #[inline]
    pub const fn play(&self, column: Column) -> Result<Self, MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::GameOver);
        }
        match board::playable(self.0.occupied()) & column.cells() {
            0 => Err(MoveError::ColumnFull(column)),
            cell => Ok(Self(self.0.after(cell))),
        }
    }

    /// Each legal move with the position after it, in the order of [`Column::CENTRE_FIRST`].
    pub fn children(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let position = *self;
        Column::CENTRE_FIRST.into_iter().filter_map(move |column| Some((column, position.play(column).ok()?)))
    }

    /// The mirror image, with left and right exchanged.
    #[inline]
    pub const fn mirrored(&self) -> Self {
        Self(Bitboards { mover: board::mirror(self.0.mover), waiter: board::mirror(self.0.waiter) })
    }

    /// The moves of one legal game that reaches this position.
    pub fn history(&self) -> impl Iterator<Item = Column> + use<> {
        let moves: [Column; CELLS] = history::find(self.0).expect("every Position is reachable");
        moves.into_iter().take(self.stones())
    }

    /// Whether the game goes on, and the side to move can make four with its next stone.
    #[inline]
    pub fn wins_at_once(&self) -> bool {
        let wins = |cell| board::has_four(self.0.mover | cell);
        board::each(board::playable(self.0.occupied())).any(wins) && self.ending().is_none()
    }

    #[inline]
    pub(crate) fn stones_of(&self, player: Player) -> u64 {
        if player == self.to_move() { self.0.mover } else { self.0.waiter }
    }
}

impl From<&Position> for Bitboards {
    #[inline]
    fn from(position: &Position) -> Self {
        position.0
    }
}

impl TryFrom<Bitboards> for Position {
    type Error = PositionError;

    fn try_from(board: Bitboards) -> Result<Self, PositionError> {
        let Bitboards { mover, waiter } = board;
        if mover & waiter != 0 || board.occupied() & !BOARD != 0 {
            Err(PositionError::NoLegalOrder)
        } else if board.stones().is_multiple_of(2) {
            Self::from_colours(mover, waiter)
        } else {
            Self::from_colours(waiter, mover)
        }
    }
}
