//! Why a text is not a position.

use crate::{Hint, Hinted, Language, MAX_BYTES, Syntax};
use bestmove_engine::{PositionError, Size, StateError};
use bestmove_text::{escape, excerpt};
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
    /// The text has two legal readings that differ. Its [`Hint`] names the setting that chooses.
    Ambiguous,
    /// What the text states, such as whose turn it is, does not fit its board.
    Contradiction,
}

/// Why a text is not a position. It prints as one line that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Language::Rust))]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    reason: String,
    hint: Option<Hint>,
    /// A value for the hint's setting.
    value: Option<String>,
    /// Whether the text is a legal game with its columns counted from 0.
    counts_from_zero: bool,
}

impl ParseError {
    /// Its kind.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            reason: message.into(),
            hint: None,
            value: None,
            counts_from_zero: false,
        }))
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    pub(crate) fn doubt(message: impl Into<String>, hint: Hint) -> Self {
        Self::new(ErrorKind::Ambiguous, message).hinting(Some(hint))
    }

    /// With advice that holds in every front end.
    pub(crate) fn adding(mut self, advice: &str) -> Self {
        self.0.reason = format!("{}; {advice}", self.0.reason);
        self
    }

    /// With its place in a record put first.
    pub(crate) fn at(mut self, place: impl Display) -> Self {
        self.0.reason = format!("{place}: {}", self.0.reason);
        self
    }

    pub(crate) fn hinting(mut self, hint: Option<Hint>) -> Self {
        (self.0.hint, self.0.value) = (hint, None);
        self
    }

    /// With a value for the setting of its hint.
    pub(crate) fn suggesting(mut self, value: impl Display) -> Self {
        self.0.value = Some(escape(value)).filter(|value| value.len() <= 100);
        self
    }

    pub(crate) fn counting_from_zero(mut self, does: bool) -> Self {
        self.0.counts_from_zero = does;
        self
    }

    pub(crate) fn counts_from_zero(&self) -> bool {
        self.0.counts_from_zero
    }
}

impl Hinted for ParseError {
    fn reason(&self) -> &str {
        &self.0.reason
    }

    fn hint(&self) -> Option<Hint> {
        self.0.hint
    }

    fn worded(&self, language: Language) -> String {
        match self.0.hint {
            Some(hint) => format!("{}; {}", self.0.reason, hint.advice(language, self.0.value.as_deref())),
            None => self.0.reason.clone(),
        }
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

pub(crate) fn too_long(what: &str) -> ParseError {
    ParseError::new(ErrorKind::TooLarge, format!("the {what} is too long: the limit is {MAX_BYTES} bytes"))
}

pub(crate) fn cell_count(size: Size, cells: usize) -> ParseError {
    let message = format!("the board has {cells} cells, not the {} of {}", size.cells(), shape(size));
    ParseError::new(ErrorKind::BoardSize, message).hinting(Some(Hint::Size(None)))
}

/// The error for a board of `lists` lists, each of this `length`.
pub(crate) fn other_shape(syntax: &Syntax, lists: usize, length: usize) -> ParseError {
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
pub(crate) fn quote(text: impl Display) -> String {
    format!("'{}'", excerpt(text))
}
