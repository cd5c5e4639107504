//! The shapes in which an array of numbers holds a board: a number for each cell, or planes of bits.

use super::cells::{Cells, Manner, Opener, Up};
use super::{Format, ParseError, Parsed, Syntax, error};
use bestmove_engine::Player;

/// How an array of numbers holds a board.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) manner: Manner,
    cells: usize,
    /// How many numbers a cell has. One is 0, 1 and 2, or 0, 1 and -1. Two or three are bits.
    pub(super) planes: usize,
    /// Whether each plane stands whole, and not a cell's bits together.
    pub(super) planes_first: bool,
}

impl Layout {
    /// A number for each cell, in one list.
    pub(super) fn flat(format: Format, syntax: &Syntax) -> Self {
        let mut layout = Self::nested(format, syntax);
        layout.manner.may_be_columns = !syntax.transpose;
        layout
    }

    /// A number for each cell, in a list for each row.
    pub(super) fn nested(format: Format, syntax: &Syntax) -> Self {
        Self {
            manner: Manner::new(format, syntax),
            cells: syntax.size.cells(),
            planes: 1,
            planes_first: false,
        }
    }

    /// The layout of an array with these lengths, outermost first. Lengths of 1 do not count.
    pub fn of(shape: &[usize], syntax: &Syntax) -> Result<Self, ParseError> {
        let (cells, (lists, length)) = (syntax.size.cells(), syntax.lists());
        let nested = Self::nested(Format::Json, syntax);
        let fits = |high, wide| (high, wide) == (lists, length);
        match shape.iter().copied().filter(|&count| count != 1).collect::<Vec<_>>()[..] {
            [count] if count == cells => Ok(Self::flat(Format::Json, syntax)),
            [count] if count == 3 * cells => Ok(nested.with_planes(3, true)),
            [high, wide] if fits(high, wide) => Ok(nested),
            [high, wide, planes @ 2..=3] if fits(high, wide) => Ok(nested.with_planes(planes, false)),
            [planes @ 2..=3, high, wide] if fits(high, wide) => Ok(nested.with_planes(planes, true)),
            [] => Err(error::cell_count(syntax.size, 1)),
            [count] => Err(error::cell_count(syntax.size, count)),
            [high, wide] | [high, wide, 2..=3] | [2..=3, high, wide] => {
                Err(error::other_shape(syntax, high, wide))
            }
            _ => Err(ParseError::syntax(format!(
                "the board has the shape {shape:?}, not [{cells}] or [{lists}, {length}], \
                 nor that with 2 or 3 planes first or last"
            ))),
        }
    }

    fn with_planes(mut self, planes: usize, planes_first: bool) -> Self {
        if (planes, planes_first) == (2, false) {
            // As PettingZoo observes a board.
            self.manner.opener = Opener::Observer { waits: false };
        } else {
            // OpenSpiel has three planes, each with the bottom row first.
            self.manner.bottom_first |= planes == 3 && planes_first;
            self.manner.up = Up::Unknown;
        }
        Self { planes, planes_first, ..self }
    }

    /// How many numbers a board has.
    pub fn numbers(self) -> usize {
        self.cells * self.planes
    }

    /// The error for a number that stands for nothing, at this index of the array.
    pub(super) fn bad_cell(self, index: usize, found: impl std::fmt::Display) -> ParseError {
        let cell = if self.planes_first { index % self.cells } else { index / self.planes } + 1;
        let wanted = match self.planes {
            1 => "a stone or an empty cell: 0, 1 and 2, or 0, 1 and -1, or letters",
            _ => "a 0 or a 1 in each plane, and one stone at most",
        };
        ParseError::syntax(format!("cell {cell} of the board is {}, not {wanted}", error::quote(found)))
    }

    /// Reads one board's [`numbers`](Self::numbers).
    #[inline]
    pub fn decode(self, numbers: &[i8], syntax: &Syntax) -> Result<Parsed, ParseError> {
        let (numbers, mut manner) = (&numbers[..self.numbers()], self.manner);
        if self.planes > 1 {
            return self.decode_planes(numbers, syntax);
        }
        // The extremes are found many bytes at a time, unlike the first number that is out of range.
        let (least, most) = numbers.iter().fold((0, 0), |(least, most), &n| (n.min(least), n.max(most)));
        let allowed = if least == -1 { -1..=1 } else { 0..=2 };
        if !(allowed.contains(&least) && allowed.contains(&most))
            && let Some(index) = numbers.iter().position(|number| !allowed.contains(number))
        {
            return Err(match numbers[index] {
                2 => ParseError::syntax("the board has two symbols for the second side, 2 and -1"),
                number => self.bad_cell(index, number),
            });
        }
        if least == -1 && manner.up == Up::AsARule {
            manner.up = Up::Unknown;
        }
        manner.decode(&collect(numbers.iter().copied()), syntax)
    }

    fn decode_planes(self, numbers: &[i8], syntax: &Syntax) -> Result<Parsed, ParseError> {
        let (plane_step, cell_step) = if self.planes_first { (self.cells, 1) } else { (1, self.planes) };
        let at = |plane: usize, cell: usize| numbers[plane * plane_step + cell * cell_step];
        let (cells, mut manner, mut red) = (0..self.cells, self.manner, 0);
        if self.planes == 3 {
            let is_one_hot =
                |cell| matches!([0, 1, 2].map(|plane| at(plane, cell)), [1, 0, 0] | [0, 1, 0] | [0, 0, 1]);
            if cells.clone().all(is_one_hot) {
                // The plane of empty cells is the last or the first, and the other two are in balance.
                let count = |plane| cells.clone().filter(|&cell| at(plane, cell) == 1).count();
                let with_red = |red| collect(cells.clone().map(|cell| at(red, cell) + 2 * at(red + 1, cell)));
                let is_legal = |red| {
                    count(red).abs_diff(count(red + 1)) <= 1 && manner.decode(&with_red(red), syntax).is_ok()
                };
                if count(1).abs_diff(count(2)) <= 1 && !is_legal(0) {
                    (red, manner.bottom_first) = (1, manner.by_columns);
                } else {
                    manner.opener = Opener::Unknown;
                }
            } else if cells.clone().any(|cell| at(2, cell) != at(2, 0)) {
                return Err(ParseError::syntax(
                    "of the board's three planes, none marks the empty cells, and the last is not constant",
                ));
            } else {
                manner.bottom_first = manner.by_columns;
            }
        }
        let pairs = cells.map(|cell| (at(red, cell), at(red + 1, cell)));
        if let Some(cell) = pairs.clone().position(|(own, other)| ((own | other) >> 1) | (own & other) != 0) {
            let found = format_args!("[{},{}]", at(red, cell), at(red + 1, cell));
            return Err(self.bad_cell(cell * cell_step, found));
        }
        manner.decode(&collect(pairs.map(|(own, other)| own + 2 * other)), syntax)
    }
}

/// 0 is an empty cell, 1 is red, and any other number is yellow.
#[inline(always)]
fn collect(numbers: impl Iterator<Item = i8>) -> Cells {
    let cell = |number| (number != 0).then_some(if number == 1 { Player::Red } else { Player::Yellow });
    let mut cells: Cells = [None; _];
    cells.iter_mut().zip(numbers).for_each(|(slot, number)| *slot = cell(number));
    cells
}
