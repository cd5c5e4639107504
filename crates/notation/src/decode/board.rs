//! From the cells of a board to a position, whichever form or language they came in.
//!
//! Gravity settles which way is up, and the stone counts who began. A [`Manner`] says what a form
//! prescribes where they leave a choice.

use crate::error::{ErrorKind, ParseError};
use crate::parsed::{Decoded, Parsed};
use crate::{FirstRow, Format, Hint, Hinted, Syntax};
use bestmove_engine::{Ending, Player, Position, PositionError, Size};

/// The cells of a board in the order of some form, and then empty ones.
pub type Cells = [Option<Player>; Size::MAX_CELLS];

/// How a form lists its cells.
#[derive(Clone, Copy)]
pub struct Manner {
    pub format: Format,
    /// Column by column, and not row by row.
    pub by_columns: bool,
    pub bottom_first: bool,
    pub up: Up,
    pub opener: Opener,
    /// Whether rows and columns would have the same shape.
    pub may_be_columns: bool,
}

/// How far to trust [`Manner::bottom_first`].
#[derive(Clone, Copy, PartialEq)]
pub enum Up {
    Always,
    /// Unless stones would float.
    AsARule,
    /// Programs differ.
    Unknown,
}

/// Who began, if the colours have as many stones.
#[derive(Clone, Copy, PartialEq)]
pub enum Opener {
    /// [`Syntax::first`].
    Named,
    /// Red is the side that observes the board. It is to move, unless it waits or has won.
    Observer { waits: bool },
    /// Programs differ.
    Unknown,
}

impl Manner {
    /// A row of the UCI data set.
    pub const UCI: Self = Self {
        format: Format::Uci,
        by_columns: true,
        bottom_first: true,
        up: Up::Always,
        opener: Opener::Named,
        may_be_columns: false,
    };

    /// Rows from the top or, if the syntax transposes, columns.
    #[inline]
    pub fn new(format: Format, syntax: &Syntax) -> Self {
        let by_columns = syntax.transpose;
        let up = if by_columns { Up::Unknown } else { Up::AsARule };
        let may_be_columns = !by_columns && syntax.size.rows() == syntax.size.columns();
        Self { format, by_columns, bottom_first: by_columns, up, opener: Opener::Named, may_be_columns }
    }

    /// The cells in rows from the top.
    #[inline(always)]
    fn rows(self, size: Size, listed: &Cells) -> Cells {
        let mut rows = *listed;
        if self.by_columns || self.bottom_first {
            size.specialised(
                #[inline(always)]
                |size| {
                    for row in 0..size.rows() {
                        let from = if self.bottom_first { size.rows() - 1 - row } else { row };
                        for column in 0..size.columns() {
                            let at = if self.by_columns {
                                column * size.rows() + from
                            } else {
                                from * size.columns() + column
                            };
                            rows[row * size.columns() + column] = listed[at];
                        }
                    }
                },
            );
        }
        rows
    }

    /// The position that has these cells.
    #[inline(always)]
    pub fn decode(self, listed: &Cells, syntax: &Syntax) -> Decoded {
        // Nearly every board is as its form prescribes.
        if self.up != Up::Unknown
            && self.opener == Opener::Named
            && (syntax.first, syntax.first_row) == (None, None)
            && let Ok(position) = Position::from_rows(syntax.size, &self.rows(syntax.size, listed))
        {
            return Ok(Parsed::new(position, self.format));
        }
        self.weigh(listed, syntax)
    }

    fn weigh(self, listed: &Cells, syntax: &Syntax) -> Decoded {
        if let Some(first_row) = syntax.first_row.filter(|_| self.up != Up::Always) {
            let told = Self { bottom_first: first_row == FirstRow::Bottom, ..self };
            return self.begun(&told.rows(syntax.size, listed), syntax);
        }
        let (result, is_turned) = self.upright(listed, syntax);
        if !self.may_be_columns || result.is_ok() && !is_turned {
            return result;
        }
        let transposed = Self { by_columns: true, bottom_first: true, up: Up::Unknown, ..self };
        match (result, transposed.upright(listed, syntax).0) {
            (Err(error), Ok(_)) if error.hint().is_none() => Err(error.hinting(Some(Hint::Transpose(None)))),
            (Ok(rows), Ok(columns)) if differ(&rows, &columns) => Err(ParseError::doubt(
                "the cells are legal as rows from the bottom, and as columns, for which they need transposing",
                Hint::FirstRow,
            )),
            (result, _) => result,
        }
    }

    /// The reading in which fewer stones float, and whether that is upside down for this form.
    fn upright(self, listed: &Cells, syntax: &Syntax) -> (Decoded, bool) {
        let (size, begun) = (syntax.size, |rows| self.begun(rows, syntax));
        let usual = self.rows(size, listed);
        let floating = count_floating(size, &usual);
        if self.up == Up::Always || self.up == Up::AsARule && floating == 0 {
            return (begun(&usual), false);
        }
        let turned = Self { bottom_first: !self.bottom_first, ..self }.rows(size, listed);
        let doubt = || ParseError::doubt("the board is legal either way up", Hint::FirstRow);
        match count_floating(size, &turned) {
            fewer if fewer < floating => (begun(&turned), true),
            0 => (either(begun(&usual), begun(&turned), doubt), false),
            _ => (begun(&usual), false),
        }
    }

    /// Reads rows from the top, on which the colour with one stone more began.
    fn begun(self, rows: &Cells, syntax: &Syntax) -> Decoded {
        let by = |first| self.begun_by(first, syntax.size, *rows);
        let is_over = |parsed: &Parsed| parsed.position.ending().is_some();
        match (red_surplus(rows), self.opener, syntax.first) {
            (0, Opener::Observer { waits }, _) => match by(Player::Red) {
                Ok(parsed) if !waits || is_over(&parsed) => Ok(parsed),
                _ if waits => by(Player::Yellow),
                result => by(Player::Yellow).ok().filter(is_over).map_or(result, Ok),
            },
            (0, Opener::Unknown, None) => either(by(Player::Red), by(Player::Yellow), || {
                let message = "either plane may be the first side's: it is plane 0, the red one, in OpenSpiel 2.0, but not always in 1.4";
                ParseError::doubt(message, Hint::First(Player::Red))
            }),
            (0, _, first) => {
                let first = first.unwrap_or(Player::Red);
                by(first).map_err(|error| {
                    error.hinting(by(first.opponent()).is_ok().then_some(Hint::First(first.opponent())))
                })
            }
            (-1, ..) => by(Player::Yellow),
            _ => by(Player::Red),
        }
    }

    fn begun_by(self, first: Player, size: Size, mut rows: Cells) -> Decoded {
        if first == Player::Yellow {
            rows.iter_mut().for_each(|cell| *cell = cell.map(Player::opponent));
        }
        let is_observed = matches!(self.opener, Opener::Observer { .. });
        let swapped = first == Player::Yellow && !is_observed;
        match Position::from_rows(size, &rows) {
            Ok(position) => Ok(Parsed { swapped, ..Parsed::new(position, self.format) }),
            Err(PositionError::PlayAfterFour(side)) if swapped => {
                Err(PositionError::PlayAfterFour(side.opponent()).into())
            }
            // On a board, either colour may have begun.
            Err(PositionError::StoneCounts { red, yellow }) => {
                let message =
                    format!("wrong stone counts: {red} red and {yellow} yellow, but the sides take turns");
                Err(ParseError::new(ErrorKind::Unreachable, message))
            }
            Err(error) if is_observed && red_surplus(&rows) == 0 => {
                Err(ParseError::from(error)
                    .adding("plane 0 is the side to move, unless action_mask is all 0"))
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// A drawn game is drawn however it is read.
fn differ(one: &Parsed, other: &Parsed) -> bool {
    one.position != other.position && [one, other].map(|it| it.position.ending()) != [Some(Ending::Drawn); 2]
}

/// The one of two readings that is legal.
fn either(usual: Decoded, other: Decoded, doubt: impl FnOnce() -> ParseError) -> Decoded {
    let is_doubt = |error: &ParseError| error.kind() == ErrorKind::Ambiguous;
    match (usual, other) {
        (Ok(usual), Ok(other)) if differ(&usual, &other) => Err(doubt()),
        (Err(error), _) | (_, Err(error)) if is_doubt(&error) => Err(error),
        (Err(_), Ok(other)) => Ok(other),
        (usual, _) => usual,
    }
}

/// How many stones lie on an empty cell.
fn count_floating(size: Size, rows: &Cells) -> u8 {
    let with_the_one_below = rows.iter().zip(&rows[size.columns()..size.cells()]);
    with_the_one_below.map(|(cell, below)| u8::from(cell.is_some() & below.is_none())).sum()
}

/// How many more stones red has than yellow.
fn red_surplus(cells: &Cells) -> i8 {
    let sign = |cell| i8::from(cell == Some(Player::Red)) - i8::from(cell == Some(Player::Yellow));
    cells.iter().copied().map(sign).sum()
}

/// The cell that each byte stands for, if any. Comparisons would be mispredicted at every other stone.
pub type Alphabet = [Option<Option<Player>>; 256];

/// `symbols` are for empty, red and yellow, once or more.
pub const fn alphabet(symbols: &[u8]) -> Alphabet {
    let (mut cells, mut at) = ([None; 256], 0);
    while at < symbols.len() {
        cells[symbols[at] as usize] = Some([None, Some(Player::Red), Some(Player::Yellow)][at % 3]);
        at += 1;
    }
    cells
}
