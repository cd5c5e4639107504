//! From the cells of a board to a position, whichever form or language they came in.
//!
//! Gravity settles which way is up, and the stone counts who began. A [`Manner`] says what a form
//! prescribes where they leave a choice.

use super::{Format, Hint, Hinted, ParseError, Parsed, Syntax, Warning};
use bestmove_engine::{Ending, Player, Position, Size};

/// The cells of a board in the order of some form, and then empty ones.
pub(super) type Cells = [Option<Player>; Size::MAX_CELLS];

/// How a form lists its cells.
#[derive(Clone, Copy)]
pub(super) struct Manner {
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
pub(super) enum Up {
    Always,
    /// Unless stones would float.
    AsARule,
    /// Programs differ.
    Unknown,
}

/// Who began, if the colours have as many stones.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opener {
    /// [`Syntax::first`].
    Named,
    /// Red is the side that observes the board. It is to move, unless it waits or has won.
    Observer { waits: bool },
    /// Programs differ.
    Unknown,
}

impl Manner {
    /// Rows from the top or, if the syntax transposes, columns.
    pub(super) fn new(format: Format, syntax: &Syntax) -> Self {
        let by_columns = syntax.transpose;
        let up = if by_columns { Up::Unknown } else { Up::AsARule };
        let may_be_columns = !by_columns && syntax.size.rows() == syntax.size.columns();
        Self { format, by_columns, bottom_first: by_columns, up, opener: Opener::Named, may_be_columns }
    }

    /// The index among the listed cells of the one in this column and row, counted from the top left.
    #[inline(always)]
    fn place(self, size: Size, column: usize, row: usize) -> usize {
        let row = if self.bottom_first { size.rows() - 1 - row } else { row };
        if self.by_columns { column * size.rows() + row } else { row * size.columns() + column }
    }

    /// Visits each cell with its index in rows from the top, and its index among the listed cells.
    #[inline(always)]
    pub(super) fn each_place(self, size: Size, mut visit: impl FnMut(usize, usize)) {
        size.specialised(
            #[inline(always)]
            |size| {
                for row in 0..size.rows() {
                    for column in 0..size.columns() {
                        visit(row * size.columns() + column, self.place(size, column, row));
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn rows(self, size: Size, listed: &Cells) -> Cells {
        let mut rows = *listed;
        if self.by_columns || self.bottom_first {
            self.each_place(size, |at, from| rows[at] = listed[from]);
        }
        rows
    }

    /// The position that has these cells.
    #[inline(always)]
    pub(super) fn decode(self, listed: &Cells, syntax: &Syntax) -> Result<Parsed, ParseError> {
        // Nearly every board is as its form prescribes.
        if self.up != Up::Unknown
            && self.opener == Opener::Named
            && syntax.first == Player::Red
            && let Ok(position) = Position::from_rows(syntax.size, &self.rows(syntax.size, listed))
        {
            return Ok(Parsed::new(position, self.format));
        }
        self.weigh(listed, syntax)
    }

    fn weigh(self, listed: &Cells, syntax: &Syntax) -> Result<Parsed, ParseError> {
        let (result, is_turned) = self.upright(listed, syntax);
        if !self.may_be_columns || result.is_ok() && !is_turned {
            return result;
        }
        let transposed = Self { by_columns: true, bottom_first: true, up: Up::Unknown, ..self };
        match (result, transposed.upright(listed, syntax).0) {
            (Err(error), Ok(_)) if error.hint().is_none() => Err(error.hinting(Some(Hint::Transpose(None)))),
            (result, other) => either(result, other, Warning::MayBeColumns),
        }
    }

    /// The reading in which fewer stones float, and whether that is upside down for this form.
    fn upright(self, listed: &Cells, syntax: &Syntax) -> (Result<Parsed, ParseError>, bool) {
        let (size, begun) = (syntax.size, |rows| self.begun(rows, syntax));
        let usual = self.rows(size, listed);
        let floating = count_floating(size, &usual);
        if self.up == Up::Always || self.up == Up::AsARule && floating == 0 {
            return (begun(&usual), false);
        }
        let turned = Self { bottom_first: !self.bottom_first, ..self }.rows(size, listed);
        match count_floating(size, &turned) {
            fewer if fewer < floating => (begun(&turned), true),
            0 => (either(begun(&usual), begun(&turned), Warning::EitherWayUp), false),
            _ => (begun(&usual), false),
        }
    }

    /// Reads rows from the top, on which the colour with one stone more began.
    fn begun(self, rows: &Cells, syntax: &Syntax) -> Result<Parsed, ParseError> {
        let by = |first| self.begun_by(first, syntax.size, *rows);
        let is_over = |parsed: &Parsed| parsed.position.ending().is_some();
        match (red_surplus(rows), self.opener) {
            (0, Opener::Observer { waits }) => match by(Player::Red) {
                Ok(parsed) if !waits || is_over(&parsed) => Ok(parsed),
                _ if waits => by(Player::Yellow),
                result => by(Player::Yellow).ok().filter(is_over).map_or(result, Ok),
            },
            (0, Opener::Unknown) if !syntax.is_first_known => {
                either(by(syntax.first), by(syntax.first.opponent()), Warning::PlaneOrder)
            }
            (0, _) => by(syntax.first).map_err(|error| {
                let other = syntax.first.opponent();
                error.hinting(by(other).is_ok().then_some(Hint::First(other)))
            }),
            (-1, _) => by(Player::Yellow),
            _ => by(Player::Red),
        }
    }

    fn begun_by(self, first: Player, size: Size, mut rows: Cells) -> Result<Parsed, ParseError> {
        if first == Player::Yellow {
            rows.iter_mut().for_each(|cell| *cell = cell.map(Player::opponent));
        }
        let is_observed = matches!(self.opener, Opener::Observer { .. });
        let swapped = first == Player::Yellow && !is_observed;
        match Position::from_rows(size, &rows) {
            Ok(position) => Ok(Parsed { swapped, ..Parsed::new(position, self.format) }),
            Err(error) if swapped => {
                Err(ParseError::from(error).adding("red here is the side that moved first: o, Y or 2"))
            }
            Err(error) if is_observed && red_surplus(&rows) == 0 => {
                Err(ParseError::from(error)
                    .adding("plane 0 is the side to move, unless action_mask is all 0"))
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// The first legal one of two readings, with a warning if both are legal and differ. A drawn game is drawn in both.
fn either(
    usual: Result<Parsed, ParseError>,
    other: Result<Parsed, ParseError>,
    doubt: Warning,
) -> Result<Parsed, ParseError> {
    match (usual, other) {
        (Ok(usual), Ok(other))
            if usual.position != other.position && usual.position.ending() != Some(Ending::Drawn) =>
        {
            Ok(usual.doubting(doubt))
        }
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

/// The cells row by row from the top, each as one of three symbols: empty, red, yellow.
pub(super) fn spell<T: Copy>(position: &Position, symbols: [T; 3]) -> impl Iterator<Item = T> {
    let symbol = move |cell: Option<Player>| symbols[cell.map_or(0, |player| 1 + player as usize)];
    position.rows().into_iter().take(position.size().cells()).map(symbol)
}
