//! Why a text is not a position.

use super::{Hint, Hinted, MAX_BYTES};
use crate::connect4::{CELLS, HEIGHT, PositionError, StateError, WIDTH};
use crate::text::excerpt;
use std::fmt::Display;

/// The kind of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is in none of the forms, or not in the one that was asked for.
    Syntax,
    /// A move goes into a full column, or comes after the end of the game.
    IllegalMove,
    /// The text is a board, but no game reaches it.
    Unreachable,
    /// The board is not of seven columns by six rows.
    BoardSize,
    /// The text is too long, or too deeply nested, to be looked at.
    TooLarge,
}

/// Why a text is not a position. It prints as one line that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Hint::remedy))]
pub struct ParseError {
    kind: ErrorKind,
    reason: String,
    hint: Option<Hint>,
}

impl ParseError {
    /// Its kind.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(super) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, reason: message.into(), hint: None }
    }

    pub(super) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    /// With advice that holds in every front end.
    pub(super) fn adding(self, advice: &str) -> Self {
        Self { reason: format!("{}; {advice}", self.reason), ..self }
    }

    pub(super) fn hinting(self, hint: Option<Hint>) -> Self {
        Self { hint, ..self }
    }
}

impl Hinted for ParseError {
    fn reason(&self) -> &str {
        &self.reason
    }

    fn hint(&self) -> Option<Hint> {
        self.hint
    }
}

impl From<PositionError> for ParseError {
    fn from(error: PositionError) -> Self {
        Self::new(ErrorKind::Unreachable, error.to_string())
    }
}

impl From<StateError> for ParseError {
    fn from(error: StateError) -> Self {
        match error {
            StateError::Position(error) => error.into(),
            _ => Self::syntax(error.to_string()),
        }
    }
}

pub(super) fn too_long(what: &str) -> ParseError {
    ParseError::new(ErrorKind::TooLarge, format!("the {what} is too long: the limit is {MAX_BYTES} bytes"))
}

/// `found` is such as "9 columns by 7 rows".
fn board_size(found: impl Display) -> ParseError {
    let message =
        format!("the board has {found}, but only the size of {WIDTH} columns by {HEIGHT} rows is solved");
    ParseError::new(ErrorKind::BoardSize, message)
}

pub(super) fn cell_count(cells: usize) -> ParseError {
    board_size(format_args!("{cells} cells, not {CELLS}"))
}

pub(super) fn columns_by_rows(columns: usize, rows: usize) -> ParseError {
    let plural = |count| if count == 1 { "" } else { "s" };
    board_size(format_args!("{columns} column{} by {rows} row{}", plural(columns), plural(rows)))
}

/// The start of some input, as a message shows it.
pub(super) fn quote(text: impl Display) -> String {
    format!("'{}'", excerpt(text))
}
