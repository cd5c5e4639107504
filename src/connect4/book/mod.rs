//! The books: scores that were searched once and are embedded in the library. `docs/book.md` describes them.
//!
//! A [`Solver`](super::Solver) consults them by itself. This module builds, reads and verifies them.
//!
//! ```
//! use bestmove::connect4::{Position, book::ContestBook};
//!
//! let solution = ContestBook::EMBEDDED.get(&Position::EMPTY).unwrap();
//! assert_eq!((solution.bounds.to_string(), solution.best_move.number()), ("1".into(), 4));
//! ```

mod complete;
mod contest;
mod error;
mod file;
mod work;

pub use complete::{CompleteBook, Recipe, Shard};
pub use contest::ContestBook;
pub use error::BookError;
pub use work::Progress;

use file::Kind;
use std::path::Path;

/// A book of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Book {
    /// Every position with up to 12 stones, and hard ones with more.
    Complete(CompleteBook),
    /// Red's best play from the empty board.
    Contest(ContestBook),
}

impl Book {
    /// The book in a file. One that is truncated, damaged or incomplete is refused.
    pub fn read(path: &Path) -> Result<Self, BookError> {
        let book = match file::read(path)? {
            (Kind::Complete, body) => CompleteBook::from_body(body).map(Self::Complete),
            (Kind::Contest, body) => ContestBook::from_body(&body).map(Self::Contest),
            (Kind::CompleteDraft | Kind::ContestDraft, _) => return Err(BookError::Unfinished(path.into())),
        };
        book.ok_or_else(|| BookError::Damaged(path.into()))
    }
}
