//! From the cells of a board to a position, whichever form or language they came in.

use super::error::{self, ErrorKind};
use super::{Format, Hint, ParseError, Parsed};
use crate::connect4::{CELLS, Cells, HEIGHT, Player, Position, PositionError, WIDTH};

/// What an array of numbers holds for each cell, row by row from the top.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// 0 if it is empty, else the number of the player.
    Numbered,
    /// A bit for the side to move and a bit for the other, as PettingZoo observes them.
    Planes,
}

impl Layout {
    /// The layout of an array with these lengths, outermost first.
    pub(crate) fn of(shape: &[usize]) -> Result<Self, ParseError> {
        match *shape {
            [CELLS] | [HEIGHT, WIDTH] => Ok(Self::Numbered),
            [HEIGHT, WIDTH, 2] => Ok(Self::Planes),
            [cells] => Err(error::cell_count(cells)),
            [rows, columns, ..] if (rows, columns) != (HEIGHT, WIDTH) => {
                Err(error::columns_by_rows(columns, rows))
            }
            _ => Err(ParseError::syntax(format!(
                "the board has the shape {shape:?}, not [42], [6, 7] or [6, 7, 2]"
            ))),
        }
    }

    /// How many numbers a board has.
    pub(crate) fn numbers(self) -> usize {
        match self {
            Self::Numbered => CELLS,
            Self::Planes => 2 * CELLS,
        }
    }

    /// The error for a number that stands for nothing, at this index of the array.
    pub(super) fn bad_cell(self, index: usize, found: impl std::fmt::Display) -> ParseError {
        let (number, wanted) = match self {
            Self::Numbered => (index + 1, "0, 1 or 2"),
            Self::Planes => (index / 2 + 1, "[0,0], [1,0] or [0,1]"),
        };
        ParseError::syntax(format!("cell {number} of the board is {}, not {wanted}", error::quote(found)))
    }

    /// Reads one board's [`numbers`](Self::numbers). Planes show by themselves who moved `first`.
    pub(crate) fn decode(self, numbers: &[i8], first: Player) -> Result<Parsed, ParseError> {
        let cell = |number: i8| BY_NUMBER[usize::from(number.cast_unsigned().min(2))];
        if self == Self::Numbered {
            let numbers = &numbers[..CELLS];
            // The largest is found many bytes at a time, unlike the first that is too large.
            if numbers.iter().fold(0, |most, number| number.cast_unsigned().max(most)) > 2
                && let Some(index) = numbers.iter().position(|number| !(0..=2).contains(number))
            {
                return Err(self.bad_cell(index, numbers[index]));
            }
            return position(top_first(|at| cell(numbers[at])), first, Format::Json);
        }
        let pairs = &numbers.as_chunks().0[..CELLS];
        if let Some(at) = pairs.iter().position(|&[own, other]| ((own | other) >> 1) | (own & other) != 0) {
            return Err(self.bad_cell(2 * at, format_args!("[{},{}]", pairs[at][0], pairs[at][1])));
        }
        observed(top_first(|at| cell(pairs[at][0] + 2 * pairs[at][1])))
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

/// The board whose rows, top first, are the cells at 0, 1 and so on.
pub(super) fn top_first(cell_at: impl Fn(usize) -> Option<Player>) -> Cells {
    std::array::from_fn(|index| std::array::from_fn(|row| cell_at((HEIGHT - 1 - row) * WIDTH + index)))
}

/// The cells row by row from the top, each as one of three symbols: empty, red, yellow.
pub(super) fn spell<T: Copy>(position: &Position, [empty, red, yellow]: [T; 3]) -> [T; CELLS] {
    let cells = position.cells();
    std::array::from_fn(|at| match cells[at % WIDTH][HEIGHT - 1 - at / WIDTH] {
        None => empty,
        Some(Player::Red) => red,
        Some(Player::Yellow) => yellow,
    })
}

/// The board on which the colour `first` moved first.
pub(super) fn position(mut cells: Cells, first: Player, format: Format) -> Result<Parsed, ParseError> {
    let swapped = first == Player::Yellow;
    if swapped {
        cells.as_flattened_mut().iter_mut().for_each(|cell| *cell = cell.map(Player::opponent));
    }
    let is_upside_down = || cells.iter().all(|column| column.is_sorted_by_key(Option::is_some));
    match Position::from_cells(&cells) {
        Ok(position) => Ok(Parsed { swapped, ..Parsed::new(position, format) }),
        Err(error @ PositionError::FloatingStone { .. }) if format != Format::Uci && is_upside_down() => {
            Err(ParseError::from(error).adding("give the top row first"))
        }
        Err(error) if swapped => {
            Err(ParseError::from(error).adding("red here is the side that moved first: o, Y or 2"))
        }
        Err(error) => Err(error.into()),
    }
}

/// A drawn board, on which a colour with one stone more overrules `first`.
pub(super) fn drawn(cells: Cells, first: Player) -> Result<Parsed, ParseError> {
    match red_surplus(&cells) {
        0 => position(cells, first, Format::Grid).map_err(|error| {
            let other = first.opponent();
            error.hinting(position(cells, other, Format::Grid).is_ok().then_some(Hint::First(other)))
        }),
        -1 => position(cells, Player::Yellow, Format::Grid),
        _ => position(cells, Player::Red, Format::Grid),
    }
}

/// A board that shows the side to move as red. That side is yellow if it has fewer stones.
fn observed(cells: Cells) -> Result<Parsed, ParseError> {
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
    Ok(Parsed { swapped: false, ..position(cells, first, Format::Json)? })
}

/// How many more stones red has than yellow.
fn red_surplus(cells: &Cells) -> i8 {
    let sign = |cell| i8::from(cell == Some(Player::Red)) - i8::from(cell == Some(Player::Yellow));
    cells.as_flattened().iter().copied().map(sign).sum()
}
