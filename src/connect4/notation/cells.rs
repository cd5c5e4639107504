//! From the cells of a board to a position, whichever form or language they came in.

use super::error::{self, ErrorKind};
use super::{Format, Hint, ParseError, Parsed};
use crate::connect4::{Player, Position, PositionError, Size};

/// The cells of a board, row by row from the top, and then empty ones.
pub(super) type Cells = [Option<Player>; Size::MAX_CELLS];

/// How an array of numbers holds a board, row by row from the top.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    size: Size,
    /// Whether a cell is a bit for the side to move and a bit for the other, as PettingZoo observes them.
    /// If not, it is 0 if it is empty, and else the number of the player.
    pub(super) has_planes: bool,
}

impl Layout {
    pub(super) const fn numbered(size: Size) -> Self {
        Self { size, has_planes: false }
    }

    /// The layout of an array with these lengths, outermost first.
    pub(crate) fn of(size: Size, shape: &[usize]) -> Result<Self, ParseError> {
        let (cells, rows, columns) = (size.cells(), size.rows(), size.columns());
        match *shape {
            [count] if count != cells => Err(error::cell_count(size, count)),
            [high, wide, ..] if (high, wide) != (rows, columns) => Err(error::other_shape(size, wide, high)),
            [_] | [_, _] => Ok(Self::numbered(size)),
            [_, _, 2] => Ok(Self { size, has_planes: true }),
            _ => Err(ParseError::syntax(format!(
                "the board has the shape {shape:?}, not [{cells}], [{rows}, {columns}] or [{rows}, {columns}, 2]"
            ))),
        }
    }

    /// How many numbers a board has.
    pub(crate) fn numbers(self) -> usize {
        self.size.cells() << usize::from(self.has_planes)
    }

    /// The row, from 1 at the top, of the number at this index.
    pub(super) fn row_of(self, index: usize) -> usize {
        index * self.size.rows() / self.numbers() + 1
    }

    /// The error for a number that stands for nothing, at this index of the array.
    pub(super) fn bad_cell(self, index: usize, found: impl std::fmt::Display) -> ParseError {
        let (number, wanted) =
            if self.has_planes { (index / 2 + 1, "[0,0], [1,0] or [0,1]") } else { (index + 1, "0, 1 or 2") };
        ParseError::syntax(format!("cell {number} of the board is {}, not {wanted}", error::quote(found)))
    }

    /// Reads one board's [`numbers`](Self::numbers). Planes show by themselves who moved `first`.
    pub(crate) fn decode(self, numbers: &[i8], first: Player) -> Result<Parsed, ParseError> {
        let cell =
            |number: i8| (number != 0).then_some(if number == 1 { Player::Red } else { Player::Yellow });
        let numbers = &numbers[..self.numbers()];
        if !self.has_planes {
            // The largest is found many bytes at a time, unlike the first that is too large.
            if numbers.iter().fold(0, |most, number| number.cast_unsigned().max(most)) > 2
                && let Some(index) = numbers.iter().position(|number| !(0..=2).contains(number))
            {
                return Err(self.bad_cell(index, numbers[index]));
            }
            return position(self.size, collect(numbers.iter().copied().map(cell)), first, Format::Json);
        }
        let pairs = numbers.as_chunks().0;
        if let Some(at) = pairs.iter().position(|&[own, other]| ((own | other) >> 1) | (own & other) != 0) {
            return Err(self.bad_cell(2 * at, format_args!("[{},{}]", pairs[at][0], pairs[at][1])));
        }
        observed(self.size, collect(pairs.iter().map(|&[own, other]| cell(own + 2 * other))))
    }
}

const BY_NUMBER: [Option<Player>; 3] = [None, Some(Player::Red), Some(Player::Yellow)];

/// The cell that each byte stands for, if any. Comparisons would be mispredicted at every other stone.
pub(super) type Alphabet = [Option<Option<Player>>; 256];

/// `symbols` are for empty, red and yellow, once or more.
pub(super) const fn alphabet(symbols: &[u8]) -> Alphabet {
    let (mut cells, mut at) = ([None; 256], 0);
    while at < symbols.len() {
        cells[symbols[at] as usize] = Some(BY_NUMBER[at % 3]);
        at += 1;
    }
    cells
}

pub(super) fn collect(from_the_top: impl Iterator<Item = Option<Player>>) -> Cells {
    let mut cells: Cells = [None; _];
    cells.iter_mut().zip(from_the_top).for_each(|(slot, cell)| *slot = cell);
    cells
}

/// The cells row by row from the top, each as one of three symbols: empty, red, yellow.
pub(super) fn spell<T: Copy>(position: &Position, symbols: [T; 3]) -> impl Iterator<Item = T> {
    let symbol = move |cell: Option<Player>| symbols[cell.map_or(0, |player| 1 + player as usize)];
    position.rows().into_iter().take(position.size().cells()).map(symbol)
}

/// The board on which the colour `first` moved first.
pub(super) fn position(
    size: Size,
    mut cells: Cells,
    first: Player,
    format: Format,
) -> Result<Parsed, ParseError> {
    let swapped = first == Player::Yellow;
    if swapped {
        cells.iter_mut().for_each(|cell| *cell = cell.map(Player::opponent));
    }
    let mut with_the_one_below = cells.iter().zip(&cells[size.columns()..size.cells()]);
    match Position::from_rows(size, &cells) {
        Ok(position) => Ok(Parsed { swapped, ..Parsed::new(position, format) }),
        Err(error @ PositionError::FloatingStone { .. })
            if format != Format::Uci
                && with_the_one_below.all(|(cell, below)| cell.is_some() || below.is_none()) =>
        {
            Err(ParseError::from(error).adding("give the top row first"))
        }
        Err(error) if swapped => {
            Err(ParseError::from(error).adding("red here is the side that moved first: o, Y or 2"))
        }
        Err(error) => Err(error.into()),
    }
}

/// A drawn board, on which a colour with one stone more overrules `first`.
pub(super) fn drawn(size: Size, cells: Cells, first: Player) -> Result<Parsed, ParseError> {
    let begun_by = |first| position(size, cells, first, Format::Grid);
    match red_surplus(&cells) {
        0 => begun_by(first).map_err(|error| {
            let other = first.opponent();
            error.hinting(begun_by(other).is_ok().then_some(Hint::First(other)))
        }),
        -1 => begun_by(Player::Yellow),
        _ => begun_by(Player::Red),
    }
}

/// A board that shows the side to move as red. That side is yellow if it has fewer stones.
fn observed(size: Size, cells: Cells) -> Result<Parsed, ParseError> {
    let first = match red_surplus(&cells) {
        0 => Player::Red,
        -1 => Player::Yellow,
        surplus => {
            let message = format!(
                "wrong stone counts: plane 0 has {} {} than plane 1, but it is the side to move, \
                 so it has as many or one fewer",
                surplus.abs(),
                if surplus > 0 { "more" } else { "fewer" }
            );
            return Err(ParseError::new(ErrorKind::Unreachable, message));
        }
    };
    Ok(Parsed { swapped: false, ..position(size, cells, first, Format::Json)? })
}

/// How many more stones red has than yellow.
fn red_surplus(cells: &Cells) -> i8 {
    let sign = |cell| i8::from(cell == Some(Player::Red)) - i8::from(cell == Some(Player::Yellow));
    cells.iter().copied().map(sign).sum()
}
