//! Settings that might make a text read as it was meant. Each front end has its own names for them.

use crate::connect4::{Player, Size};
use std::fmt::Display;

/// Another way to read a text that was refused or is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// In [`Format::Moves0`](super::Format::Moves0).
    Moves0,
    /// In [`Format::State`](super::Format::State).
    State,
    /// In either format of moves, as a list is otherwise taken for a board.
    MoveList,
    /// With this [`Syntax::first`](super::Syntax::first).
    First(Player),
    /// With [`Syntax::scored`](super::Syntax::scored).
    Scored,
    /// With another [`Syntax::size`](super::Syntax::size): this one, if the text shows which.
    Size(Option<Size>),
    /// With [`Syntax::transpose`](super::Syntax::transpose), or else on a board of this size.
    Transpose(Option<Size>),
    /// With [`Syntax::symbols`](super::Syntax::symbols).
    Symbols,
    /// With [`Reader::column`](super::Reader::column).
    Column,
}

impl Hint {
    /// When it applies.
    fn condition(self) -> &'static str {
        match self {
            Self::Moves0 => "for columns counted from 0",
            Self::State => "to read the digits as a state",
            Self::MoveList => "for a list of moves",
            Self::First(Player::Red) => "if red moved first",
            Self::First(Player::Yellow) => "if yellow moved first",
            Self::Scored => "if that is its expected score",
            Self::Size(Some(_)) => "if that is its size",
            Self::Size(None) => "for a board of another size",
            Self::Transpose(_) => "if it is given column by column",
            Self::Symbols => "to say which symbol is which",
            Self::Column => "to say which column holds the positions",
        }
    }

    /// What to do, in words that belong to no front end.
    pub(super) fn remedy(self) -> Option<&'static str> {
        Some(match self {
            Self::Moves0 => "use the format moves0",
            Self::State => "use the format state",
            Self::MoveList => "use the format moves or moves0",
            Self::First(_) => "name it as the first side",
            Self::Scored => "read it as a scored position",
            Self::Size(_) => "name that size",
            Self::Transpose(_) => "transpose it",
            Self::Symbols => "name the three symbols",
            Self::Column => "name it",
        })
    }
}

/// An error or a warning that may come with a [`Hint`].
///
/// ```
/// use bestmove::connect4::notation::{self, Hint, Hinted};
///
/// let error = notation::parse("330", None).unwrap_err();
/// let message = error.worded(|hint| (hint == Hint::Moves0).then_some("tick the box"));
/// assert_eq!(message, "move 3: there is no column 0; for columns counted from 0, tick the box");
/// ```
pub trait Hinted {
    /// The message without the hint.
    fn reason(&self) -> &str;

    /// The setting that might help, if any.
    fn hint(&self) -> Option<Hint>;

    /// The whole message, in which `remedy` says how to apply the hint, or gives `None` if there is no way.
    fn worded<R: Display>(&self, remedy: impl FnOnce(Hint) -> Option<R>) -> String {
        match self.hint().and_then(|hint| Some((hint.condition(), remedy(hint)?))) {
            Some((condition, remedy)) => format!("{}; {condition}, {remedy}", self.reason()),
            None => self.reason().to_owned(),
        }
    }
}
