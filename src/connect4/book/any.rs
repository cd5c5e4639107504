//! A book of either kind, and the books of a solver.

use super::file::{self, Kind};
use super::{BookError, CompleteBook, ContestBook};
use crate::connect4::{Position, Score, Size, Solution};
use std::path::Path;

/// A book of either kind. Clones of a complete book share its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Book {
    /// Every position up to some number of stones.
    Complete(CompleteBook),
    /// Red's best play from the empty board.
    Contest(ContestBook),
}

impl Book {
    /// The book in a file. One that is truncated, damaged or incomplete is refused.
    pub fn read(path: &Path) -> Result<Self, BookError> {
        Self::new(path, file::read(path)?)
    }

    /// As [`read`](Self::read), from the bytes of such a file. A refusal calls it `name`.
    pub fn from_bytes(bytes: &[u8], name: impl AsRef<Path>) -> Result<Self, BookError> {
        Self::new(name.as_ref(), file::open(name.as_ref(), bytes)?)
    }

    /// The board that it is for.
    pub fn size(&self) -> Size {
        match self {
            Self::Complete(book) => book.size(),
            Self::Contest(_) => Size::STANDARD,
        }
    }

    fn new(name: &Path, contents: (Kind, Vec<u8>)) -> Result<Self, BookError> {
        let book = match contents {
            (kind @ (Kind::Complete | Kind::Scoped | Kind::Rimmed), body) => {
                CompleteBook::from_body(kind, body).map(Self::Complete)
            }
            (Kind::Contest, body) => {
                BookError::unless_room(1 + (body.len() >> 20))?;
                ContestBook::from_body(&body).map(Self::Contest)
            }
            (Kind::CompleteDraft | Kind::ScopedDraft | Kind::RimmedDraft | Kind::ContestDraft, _) => {
                return Err(BookError::Unfinished(name.into()));
            }
        };
        book.ok_or_else(|| BookError::Damaged(name.into()))
    }
}

/// The books of a solver: at most one of each kind.
#[derive(Clone, Default)]
pub(in crate::connect4) struct Books {
    pub(in crate::connect4) complete: Option<CompleteBook>,
    contest: Option<ContestBook>,
    /// The board of the book that was last given in place of an embedded one.
    pub(in crate::connect4) given: Option<Size>,
}

impl Books {
    pub(in crate::connect4) fn embedded() -> Self {
        Self {
            complete: CompleteBook::embedded().cloned(),
            contest: Some(ContestBook::EMBEDDED.clone()),
            given: None,
        }
    }

    pub(in crate::connect4) fn replace(&mut self, book: Book) {
        self.given = Some(book.size());
        match book {
            Book::Complete(book) => self.complete = Some(book),
            Book::Contest(book) => self.contest = Some(book),
        }
    }

    /// Any book knows a win on the spot.
    pub(in crate::connect4) fn score(&self, position: &Position) -> Option<Score> {
        if self.complete.is_none() && self.contest.is_none() || position.ending().is_some() {
            return None;
        }
        let looked_up = || self.complete_score(position).or_else(|| self.solution(position)?.bounds.score());
        Score::of_win_at_once(position).or_else(looked_up)
    }

    pub(in crate::connect4) fn complete_score(&self, position: &Position) -> Option<Score> {
        self.complete.as_ref()?.score(position)
    }

    /// The exact score and the first best move.
    pub(in crate::connect4) fn solution(&self, position: &Position) -> Option<Solution> {
        self.contest.as_ref()?.get(position)
    }
}
