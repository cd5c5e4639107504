//! The shapes in which symbols or numbers hold a board: one for each cell, or planes of bits.

use super::board::{Cells, Manner, Opener, Up};
use crate::error::{self, ErrorKind, ParseError, quote};
use crate::parsed::Decoded;
use crate::symbols::{self, Symbols};
use crate::{Format, Hint, Hinted, Syntax};
use bestmove_engine::{Player, Size};

/// How an array of numbers holds a board.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(crate) manner: Manner,
    cells: usize,
    /// How many numbers a cell has. One is 0, 1 and 2, or 0, 1 and -1. Two or three are bits.
    pub(crate) planes: usize,
    /// Whether each plane stands whole, and not a cell's bits together.
    pub(crate) planes_first: bool,
}

impl Layout {
    /// A number for each cell, in one list.
    pub(crate) fn flat(format: Format, syntax: &Syntax) -> Self {
        let mut layout = Self::nested(format, syntax);
        layout.manner.may_be_columns = !syntax.transpose;
        layout
    }

    /// A number for each cell, in a list for each row.
    pub(crate) fn nested(format: Format, syntax: &Syntax) -> Self {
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

    /// UCI's letters run by columns from the bottom, unless their names say otherwise.
    pub(crate) fn or_uci(self, cells: &[&str], syntax: &Syntax) -> Self {
        let is_uci = |cell: &&str| matches!(*cell, "x" | "o" | "b" | "X" | "O" | "B");
        if syntax.symbols.is_none() && cells.iter().all(is_uci) {
            Self { manner: Manner::UCI, ..self }
        } else {
            self
        }
    }

    /// The error for a number that stands for nothing, at this index of the array.
    pub(crate) fn bad_cell(self, index: usize, found: impl std::fmt::Display) -> ParseError {
        let cell = if self.planes_first { index % self.cells } else { index / self.planes } + 1;
        let wanted = match self.planes {
            1 => "a stone or an empty cell: 0, 1 and 2, or 0, 1 and -1, or letters",
            _ => "a 0 or a 1 in each plane, and one stone at most",
        };
        ParseError::syntax(format!("cell {cell} of the board is {}, not {wanted}", quote(found)))
    }

    /// Reads a symbol for each cell. If they would be legal in an alphabet of their own, the error suggests it.
    pub(crate) fn decode_symbols(self, cells: &[&str], syntax: &Syntax) -> Decoded {
        self.in_alphabet(cells, syntax).map_err(|error| {
            let is_open = syntax.symbols.is_none() && error.kind() != ErrorKind::Ambiguous;
            match (is_open && matches!(error.hint(), None | Some(Hint::Symbols)))
                .then(|| self.own_alphabet(cells, syntax))
            {
                Some(Some(own)) => error.hinting(Some(Hint::Symbols)).suggesting(own.spelled()),
                _ => error,
            }
        })
    }

    fn in_alphabet(self, cells: &[&str], syntax: &Syntax) -> Decoded {
        let (mut numbers, mut empty, own) = ([0; Size::MAX_CELLS], None, syntax.symbols.as_ref());
        for (index, (slot, &symbol)) in numbers.iter_mut().zip(cells).enumerate() {
            *slot = symbols::number(symbol, own)
                .ok_or_else(|| self.bad_cell(index, symbol).hinting(Some(Hint::Symbols)))?;
            // A board has one kind of empty cell. A second is a stone that would be lost, such as a `0` among dots.
            if *slot == 0
                && own.is_none()
                && let first = *empty.get_or_insert(symbol)
                && first != symbol
                && kind(first) != kind(symbol)
            {
                return Err(match cells.iter().position(|cell| cell.is_empty()) {
                    Some(at) if [kind(first), kind(symbol)].contains(&"0") => ParseError::syntax(format!(
                        "cell {} of the board is missing: it is blank, null or NaN",
                        at + 1
                    )),
                    _ => ParseError::syntax(format!(
                        "the board has two symbols for an empty cell, {} and {}",
                        quote(first),
                        quote(symbol)
                    ))
                    .hinting(Some(Hint::Symbols)),
                });
            }
        }
        self.decode(&numbers, syntax)
    }

    /// The first order of its three symbols in which the board is legal, and its first side began.
    fn own_alphabet(self, cells: &[&str], syntax: &Syntax) -> Option<Symbols> {
        let mut seen = cells.to_vec();
        seen.sort_unstable();
        seen.dedup();
        let [a, b, c] = seen.try_into().ok()?;
        let orders = [[a, b, c], [b, a, c], [c, a, b], [a, c, b], [b, c, a], [c, b, a]];
        let reading = |own| self.in_alphabet(cells, &Syntax { symbols: Some(own), ..*syntax });
        orders
            .into_iter()
            .filter_map(Symbols::new)
            .find(|&own| reading(own).is_ok_and(|parsed| !parsed.swapped))
    }

    /// Reads one board's [`numbers`](Self::numbers).
    #[inline]
    pub fn decode(self, numbers: &[i8], syntax: &Syntax) -> Decoded {
        let (numbers, mut manner) = (&numbers[..self.numbers()], self.manner);
        if self.planes > 1 {
            let mut parsed = self.decode_planes(numbers, syntax)?;
            parsed.basis.planes = true;
            return Ok(parsed);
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

    fn decode_planes(self, numbers: &[i8], syntax: &Syntax) -> Decoded {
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

/// The spellings of an empty cell that may stand together.
fn kind(empty: &str) -> &str {
    match empty {
        "" | "_" | "·" => ".",
        "B" => "b",
        _ if empty.starts_with('0') || empty.starts_with("-0") => "0",
        _ => empty,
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
