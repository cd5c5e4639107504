//! Why a text is not a position.

use super::{Hint, Hinted, MAX_BYTES, Syntax};
use bestmove_engine::{PositionError, Size, StateError};
use bestmove_text::excerpt;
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
    /// The board has another size than the one that was asked for.
    BoardSize,
    /// The text is too long, or too deeply nested, to be looked at.
    TooLarge,
}

/// Why a text is not a position. It prints as one line that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(super::Language::Rust))]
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

    /// With its place in a record put first.
    pub(super) fn at(self, place: impl Display) -> Self {
        Self { reason: format!("{place}: {}", self.reason), ..self }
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

pub(super) fn cell_count(size: Size, cells: usize) -> ParseError {
    let message = format!("the board has {cells} cells, not the {} of {}", size.cells(), shape(size));
    ParseError::new(ErrorKind::BoardSize, message).hinting(Some(Hint::Size(None)))
}

/// The error for a board of `lists` lists, each of this `length`.
pub(super) fn other_shape(syntax: &Syntax, lists: usize, length: usize) -> ParseError {
    let (size, (columns, rows)) =
        (syntax.size, if syntax.transpose { (lists, length) } else { (length, lists) });
    let plural = |count| if count == 1 { "" } else { "s" };
    let (found, wanted) =
        (format!("{columns} column{} by {rows} row{}", plural(columns), plural(rows)), shape(size));
    let error = ParseError::new(ErrorKind::BoardSize, format!("the board has {found}, not {wanted}"));
    let other = Size::new(columns, rows, size.connect()).ok();
    match (syntax.lists() == (length, lists), syntax.transpose) {
        (true, true) => error.adding("its lists are rows, so it needs no transposing"),
        (true, false) => error.hinting(Some(Hint::Transpose(other))),
        (false, _) => error.hinting(other.map(|size| Hint::Size(Some(size)))),
    }
}

fn shape(size: Size) -> String {
    format!("{} columns by {} rows", size.columns(), size.rows())
}

/// The start of some input, as a message shows it.
pub(super) fn quote(text: impl Display) -> String {
    format!("'{}'", excerpt(text))
}
