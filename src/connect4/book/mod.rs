//! The books: scores that were searched once. `docs/book.md` describes them.
//!
//! A [`Solver`](super::Solver) starts with the embedded ones, and can be [given](super::Solver::set_book)
//! others. This module builds, reads and verifies them.
//!
//! ```
//! use bestmove::connect4::{Position, book::ContestBook};
//!
//! let solution = ContestBook::EMBEDDED.get(&Position::EMPTY).unwrap();
//! assert_eq!((solution.bounds.to_string(), solution.best_move.number()), ("1".into(), 4));
//! ```

mod any;
mod complete;
mod contest;
mod error;
mod file;
mod job;
mod spot_check;

pub use any::Book;
pub(super) use any::Books;
pub use complete::CompleteBook;
pub use complete::build::{Recipe, Shard};
pub use contest::ContestBook;
pub use error::BookError;
pub use job::Progress;
