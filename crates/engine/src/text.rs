//! A position in Rust's own traits for text.

use crate::board::CELLS;
use crate::{Column, MoveError, Player, Position, PositionError, Size, StateError};
use core::fmt::{self, Write};
use core::str::FromStr;

const SYMBOLS: [(char, Option<Player>); 3] =
    [('.', None), ('x', Some(Player::Red)), ('o', Some(Player::Yellow))];

/// The rows from the top, in `x` for red, `o` for yellow and `.`, with no line break at the end.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.rows();
        for (number, row) in cells[..self.size.cells()].chunks(self.size.columns()).enumerate() {
            if number > 0 {
                f.write_char('\n')?;
            }
            row.iter()
                .try_for_each(|cell| f.write_char(SYMBOLS[cell.map_or(0, |side| 1 + side as usize)].0))?;
        }
        Ok(())
    }
}

/// Reads a position on the standard board: moves as digits or letters, a state, or what a position prints as.
/// For other boards and every other form there is `bestmove::connect4::notation`.
///
/// ```
/// use bestmove_engine::Position;
///
/// let position: Position = "4453".parse()?;
/// assert!(position.to_string().ends_with("...o...\n..oxx.."));
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), bestmove_engine::ParsePositionError>(())
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let symbols = || text.chars().filter(|symbol| !symbol.is_whitespace());
        let stone = |symbol| SYMBOLS.iter().find(|known| known.0 == symbol).map(|known| known.1);
        if symbols().count() == CELLS && symbols().all(|symbol| stone(symbol).is_some()) {
            let mut cells = symbols().filter_map(stone);
            let cells: [_; CELLS] = core::array::from_fn(|_| cells.next().flatten());
            return Self::from_rows(Size::STANDARD, &cells).map_err(ParsePositionError::Board);
        }
        let leftmost = if text.starts_with(char::is_alphabetic) { 'a' } else { '1' };
        let column = |symbol: char| {
            Column::from_index((symbol.to_ascii_lowercase() as usize).wrapping_sub(leftmost as usize))
        };
        if text.len() == Size::STANDARD.state_digits()
            && text.chars().all(|symbol| symbol.is_ascii_hexdigit())
            && text.chars().any(|symbol| column(symbol).is_none())
        {
            return Self::from_state(text).map_err(ParsePositionError::State);
        }
        (1..).zip(text.chars().filter(|_| text != "-")).try_fold(Self::EMPTY, |position, (number, symbol)| {
            let column = column(symbol).ok_or(ParsePositionError::NoColumn { number, symbol })?;
            position.play(column).map_err(|error| ParsePositionError::Move { number, error })
        })
    }
}

/// Why `str::parse` gave no [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A character among moves is no column.
    NoColumn {
        /// Its place, from 1.
        number: usize,
        /// The character.
        symbol: char,
    },
    /// A move cannot be played.
    Move {
        /// Its number, from 1.
        number: usize,
        /// Why not.
        error: MoveError,
    },
    /// The text has 14 hex digits that are neither moves nor a state.
    State(StateError),
    /// No game reaches the board.
    Board(PositionError),
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoColumn { number, symbol } => write!(
                f,
                "move {number}: {symbol:?} is not a column: moves are all 1 to 7, or all a to g; \
                 notation::parse reads other forms"
            ),
            Self::Move { number, error } => write!(f, "move {number}: {error}"),
            Self::State(error) => error.fmt(f),
            Self::Board(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ParsePositionError {}
