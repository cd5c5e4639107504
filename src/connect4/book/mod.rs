//! The book: scores and best moves that were searched once and are embedded in the library.
//!
//! ```
//! use bestmove::connect4::{Position, book::Book};
//!
//! let solution = Book::CONTEST.get(&Position::EMPTY).unwrap();
//! assert_eq!((solution.bounds.to_string(), solution.best_move.number()), ("1".into(), 4));
//! ```

mod build;
mod entry;
mod file;
mod plan;
#[cfg(test)]
mod tests;
mod verify;

pub use build::Progress;
pub use file::BookError;

use super::search::Finding;
use super::{Position, Solution};
use entry::{Entry, Key, Record};
use std::borrow::Cow;

/// A set of positions, each with its exact score and its first best move from the centre outwards.
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    /// In the order of their keys.
    records: Cow<'static, [Record]>,
}

static CONTEST_FILE: &[u8] = include_bytes!("../../../data/contest.book");

impl Book {
    /// The embedded book of the contest and the opening, which is read in place.
    pub const CONTEST: &Self = &Self { records: Cow::Borrowed(file::records_in(CONTEST_FILE)) };

    /// What [`Solver::best_move`](super::Solver::best_move) answers, if the book holds the position.
    pub fn get(&self, position: &Position) -> Option<Solution> {
        self.finding(position).map(Solution::from)
    }

    /// Each position with its solution, in the order of their states. Of two mirror images, one stands for both.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (Position, Solution)> {
        self.records.iter().map(|record| {
            let (position, entry) = entry::decode(record).expect("a book's records were checked");
            (position, entry.finding().into())
        })
    }

    pub(super) fn finding(&self, position: &Position) -> Option<Finding> {
        self.entry(position).map(Entry::finding)
    }

    fn entry(&self, position: &Position) -> Option<Entry> {
        if position.stones() > plan::MOST_STONES {
            return None;
        }
        entry::look_up(position, |key| {
            self.records.get(self.records.binary_search_by_key(&key, Key::in_record).ok()?)
        })
    }
}

impl std::fmt::Debug for Book {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Book({} positions)", self.records.len())
    }
}
