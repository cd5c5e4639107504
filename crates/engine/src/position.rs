//! A position that some game reaches, and the moves that lead on from it.

use crate::board::Bitboards;
use crate::{Column, Columns, Ending, MoveError, Player, PositionError, Size, history};

/// A position that a legal game reaches, finished or not, on a board of any [`Size`]. No other can be built.
///
/// ```
/// use bestmove_engine::{Column, Player, Position, Size};
///
/// let position = Position::EMPTY.play(Column::new(4).unwrap())?;
/// assert_eq!(position.to_move(), Player::Yellow);
/// assert_eq!(position.state().as_str(), "01010102010101");
///
/// let size = Size::new(9, 7, 4)?;
/// assert_eq!(Position::empty(size).play(size.column(9).unwrap())?.stones(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Bitboards<u128>,
    pub(crate) size: Size,
}

/// Evaluates an expression twice over: once for the standard board, where its size is a constant and
/// its bitboards have 64 bits, which is several times as fast, and once for any other.
macro_rules! specialised {
    ($position:ident => $expression:expr) => {
        if $position.size.is_standard() {
            let $position = $position.as_standard();
            $expression
        } else {
            $expression
        }
    };
}

impl Position {
    /// The empty standard board, with red to move.
    pub const EMPTY: Self = Self::empty(Size::STANDARD);

    /// The empty board of this size, with red to move.
    pub const fn empty(size: Size) -> Self {
        Self { board: Bitboards { mover: 0, waiter: 0 }, size }
    }

    /// The position with these cells, row by row from the top, if a game reaches it. Missing cells are empty.
    pub fn from_rows(size: Size, cells: &[Option<Player>]) -> Result<Self, PositionError> {
        size.specialised(
            #[inline(always)]
            |size| Self::from_fn(size, |column, row| *cells.get(size.place(column, row))?),
        )
    }

    /// The position that has `cell(column, row)` in each cell, with row 0 at the bottom, if a game reaches it.
    #[inline(always)]
    fn from_fn(
        size: Size,
        mut cell: impl FnMut(Column, usize) -> Option<Player>,
    ) -> Result<Self, PositionError> {
        let (mut red, mut yellow) = (0, 0);
        for column in size.each_column().rev() {
            // Red's stones in the low half, and yellow's in the high one.
            let mut both = 0u32;
            for row in (0..size.rows()).rev() {
                both = 2 * both + [1, 1 << 16, 0][cell(column, row).map_or(2, |player| player as usize)];
            }
            red = red << size.stride() | u128::from(both as u16);
            yellow = yellow << size.stride() | u128::from(both >> 16);
        }
        Self::from_colours(size, red, yellow)
    }

    /// The position with these disjoint sets of cells, if a game reaches it.
    #[inline(always)]
    pub(crate) fn from_colours(size: Size, red: u128, yellow: u128) -> Result<Self, PositionError> {
        let stones = red | yellow;
        let floating = stones & !(stones << 1 | size.bottom());
        if floating != 0 {
            let (index, row) =
                (floating.trailing_zeros() / size.stride(), floating.trailing_zeros() % size.stride());
            return Err(PositionError::FloatingStone {
                column: Column::at(index as usize),
                row: row as u8 + 1,
            });
        }
        let (reds, yellows) = (red.count_ones() as u8, yellow.count_ones() as u8);
        let board = match reds.wrapping_sub(yellows) {
            0 => Bitboards { mover: red, waiter: yellow },
            1 => Bitboards { mover: yellow, waiter: red },
            _ => return Err(PositionError::StoneCounts { red: reds, yellow: yellows }),
        };
        history::find(size, board, &mut [Column::ALL[0]; _]).map(|()| Self { board, size })
    }

    /// The position with these stones, if a game reaches it.
    #[doc(hidden)]
    pub fn from_bitboards(size: Size, board: Bitboards<u128>) -> Result<Self, PositionError> {
        let Bitboards { mover, waiter } = board;
        if mover & waiter != 0 || board.occupied() & !size.board() != 0 {
            return Err(PositionError::NoLegalOrder);
        }
        let (red, yellow) =
            if board.occupied().count_ones().is_multiple_of(2) { (mover, waiter) } else { (waiter, mover) };
        Self::from_colours(size, red, yellow)
    }

    /// Its stones.
    #[doc(hidden)]
    #[inline]
    pub const fn bitboards(&self) -> Bitboards<u128> {
        self.board
    }

    /// Its [`Bitboards::key`].
    #[doc(hidden)]
    #[inline]
    pub fn key(&self) -> u128 {
        let position = *self;
        specialised!(position => position.board.key(position.size.bottom()))
    }

    /// The size of its board.
    #[inline]
    pub const fn size(&self) -> Size {
        if cfg!(feature = "full") { self.size } else { Size::STANDARD }
    }

    /// The stone in a cell, with row 0 at the bottom. `None` if the cell is empty, or is not on the board.
    #[inline]
    pub fn cell(&self, column: Column, row: usize) -> Option<Player> {
        let cell = self.bit(column, row);
        let owner = if self.board.mover & cell != 0 { self.to_move() } else { self.to_move().opponent() };
        (self.occupied() & cell != 0).then_some(owner)
    }

    /// The cells row by row from the top, and then as many empty ones as fill the array.
    pub fn rows(&self) -> [Option<Player>; Size::MAX_CELLS] {
        let (red, yellow, mut cells) =
            (self.stones_of(Player::Red), self.stones_of(Player::Yellow), [None; _]);
        self.size.specialised(
            #[inline(always)]
            |size| {
                for column in size.each_column() {
                    let [reds, yellows] =
                        [red, yellow].map(|own| (own >> (size.stride() * column.index() as u32)) as usize);
                    for row in 0..size.rows() {
                        let number = (reds >> row & 1) + 2 * (yellows >> row & 1);
                        cells[size.place(column, row)] =
                            [None, Some(Player::Red), Some(Player::Yellow), None][number];
                    }
                }
            },
        );
        cells
    }

    /// Whether the stone in a cell is part of a winning line.
    pub fn is_winning_stone(&self, column: Column, row: usize) -> bool {
        self.size.steps().into_iter().any(|step| {
            let starts = self.size.line_starts(self.board.waiter, step);
            (0..self.size.connect() as u32).any(|place| starts << (place * step) & self.bit(column, row) != 0)
        })
    }

    /// How many stones are on the board.
    #[inline]
    pub const fn stones(&self) -> usize {
        let position = *self;
        specialised!(position => position.occupied().count_ones() as usize)
    }

    /// How many stones are in a column.
    pub const fn height(&self, column: Column) -> usize {
        (self.occupied() & self.size.column_cells(column.index())).count_ones() as usize
    }

    /// Whose turn it is, or would be if the game went on.
    #[inline]
    pub const fn to_move(&self) -> Player {
        if self.stones().is_multiple_of(2) { Player::Red } else { Player::Yellow }
    }

    /// How the game ended, or `None` while it goes on.
    #[inline(always)]
    pub const fn ending(&self) -> Option<Ending> {
        /// Out of line, so that the standard board's few instructions can be inlined everywhere.
        #[inline(never)]
        const fn on_any(position: Position) -> Option<Ending> {
            position.ending_on_its_size()
        }
        if self.size.is_standard() { self.as_standard().ending_on_its_size() } else { on_any(*self) }
    }

    #[inline(always)]
    const fn ending_on_its_size(&self) -> Option<Ending> {
        if self.size.has_line(self.board.waiter) {
            Some(Ending::Won(self.to_move().opponent()))
        } else if self.occupied() == self.size.board() {
            Some(Ending::Drawn)
        } else {
            None
        }
    }

    /// The columns that can be played: none, once the game is over.
    pub fn legal_moves(&self) -> Columns {
        let is_open = |column: &Column| self.free_cell(*column) != 0;
        if self.ending().is_some() {
            Columns::default()
        } else {
            self.size.each_column().filter(is_open).collect()
        }
    }

    /// The position after the side to move drops a stone into a column. One that the board lacks counts as full.
    #[inline(always)]
    pub const fn play(&self, column: Column) -> Result<Self, MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::GameOver);
        }
        match self.free_cell(column) {
            0 => Err(MoveError::ColumnFull(column)),
            cell => Ok(self.after(cell)),
        }
    }

    /// The position after all these moves, or the one in which a move fails, with the reason.
    #[doc(hidden)]
    #[inline(always)]
    pub fn play_all(&self, moves: &[Column]) -> Result<Self, (Self, MoveError)> {
        let drop = |position: Self, &column| {
            Some(position.free_cell(column)).filter(|&cell| cell != 0).map(|cell| position.after(cell))
        };
        // A line stays on the board, so one look before the last move finds any.
        let (early, last) = moves.split_at(moves.len().saturating_sub(1));
        let (from, rest) = match early.iter().try_fold(*self, drop) {
            Some(position) if !self.size.has_line(position.board.mover) && position.ending().is_none() => {
                (position, last)
            }
            _ => (*self, moves),
        };
        rest.iter()
            .try_fold(from, |position, &column| position.play(column).map_err(|error| (position, error)))
    }

    /// Each legal move with the position after it, in the order of [`Size::centre_first`].
    #[inline]
    pub fn children(&self) -> impl Iterator<Item = (Column, Self)> + use<> {
        let (position, goes_on) = (*self, self.ending().is_none());
        self.size.centre_first().filter_map(move |column| {
            let cell = position.free_cell(column);
            (goes_on && cell != 0).then(|| (column, position.after(cell)))
        })
    }

    /// The mirror image, with left and right exchanged.
    #[inline]
    pub const fn mirrored(&self) -> Self {
        let Self { board: Bitboards { mover, waiter }, size } = *self;
        Self { board: Bitboards { mover: size.mirror_cells(mover), waiter: size.mirror_cells(waiter) }, size }
    }

    /// The moves of one legal game that reaches this position. On a large board, a position that was built by
    /// playing moves can be [too tangled](PositionError::Tangled) for an order of them to be found again.
    pub fn history(&self) -> Result<impl Iterator<Item = Column> + use<>, PositionError> {
        let mut moves = [Column::ALL[0]; _];
        history::find(self.size, self.board, &mut moves).map(|()| moves.into_iter().take(self.stones()))
    }

    #[inline]
    pub(crate) fn stones_of(&self, player: Player) -> u128 {
        if player == self.to_move() { self.board.mover } else { self.board.waiter }
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) const fn after_move(&self, column: Column) -> Self {
        self.after(self.free_cell(column))
    }

    /// A position on the standard board, in a form that shows the compiler its size and its 64 bits.
    #[inline(always)]
    const fn as_standard(&self) -> Self {
        let Bitboards { mover, waiter } = self.board;
        let board = Bitboards { mover: mover as u64 as u128, waiter: waiter as u64 as u128 };
        Self { board, size: Size::STANDARD }
    }

    #[inline(always)]
    const fn after(&self, cell: u128) -> Self {
        Self {
            board: Bitboards { mover: self.board.waiter, waiter: self.board.mover | cell },
            size: self.size,
        }
    }

    #[inline(always)]
    const fn occupied(&self) -> u128 {
        self.board.mover | self.board.waiter
    }

    /// The lowest empty cell of a column, or 0.
    #[inline(always)]
    const fn free_cell(&self, column: Column) -> u128 {
        let (size, index) = (self.size, column.index());
        if size.is_standard() {
            let cells =
                (Size::STANDARD.column_cells(0) as u64).unbounded_shl(Size::STANDARD.stride() * index as u32);
            return ((self.occupied() as u64 + Size::STANDARD.bottom() as u64) & cells) as u128;
        }
        (self.occupied() + size.bottom()) & size.column_cells(index)
    }

    /// A cell as a bitboard, or 0.
    #[inline]
    pub(crate) fn bit(&self, column: Column, row: usize) -> u128 {
        if row < self.size.rows() {
            self.size.bottom() << row & self.size.column_cells(column.index())
        } else {
            0
        }
    }
}
