//! The contest book: a few thousand positions, each with its score and its best move.

pub mod build;
pub mod entry;
pub mod plan;
#[cfg(test)]
mod tests;
mod verify;

use super::file;
use crate::connect4::{Position, Solution};
use entry::{Entry, Key, Record};
use std::borrow::Cow;

/// A set of positions, each with its exact score and its first best move from the centre outwards.
#[derive(Clone, PartialEq, Eq)]
pub struct ContestBook {
    /// In the order of their keys.
    pub(in crate::connect4) records: Cow<'static, [Record]>,
}

static CONTEST_FILE: &[u8] = include_bytes!("../../../../data/contest.book");

impl ContestBook {
    /// The embedded book of the contest and the opening, which is read in place.
    pub const EMBEDDED: &Self = &Self { records: Cow::Borrowed(file::body(CONTEST_FILE).as_chunks().0) };

    /// What [`Solver::best_move`](crate::connect4::Solver::best_move) answers, if the book holds the position.
    pub fn get(&self, position: &Position) -> Option<Solution> {
        self.entry(position).map(Entry::solution)
    }

    /// Each position with its solution, in the order of their states. Of two mirror images, one stands for both.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (Position, Solution)> {
        self.records.iter().map(|record| {
            let (position, entry) = entry::decode(record).expect("a book's records were checked");
            (position, entry.solution())
        })
    }

    /// The book whose file has this body, if it is one that a build could have written.
    pub(in crate::connect4) fn from_body(body: &[u8]) -> Option<Self> {
        let (records, []) = body.as_chunks() else { return None };
        let sound = records.is_sorted_by(|a, b| Key::in_record(a) < Key::in_record(b))
            && records.iter().all(|record| entry::decode(record).is_some());
        sound.then(|| Self { records: records.to_vec().into() })
    }

    pub(in crate::connect4) fn entry(&self, position: &Position) -> Option<Entry> {
        if !position.size().is_standard() || position.stones() > plan::MOST_STONES {
            return None;
        }
        entry::look_up(position, |key| {
            self.records.get(self.records.binary_search_by_key(&key, Key::in_record).ok()?)
        })
    }
}

impl std::fmt::Debug for ContestBook {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "ContestBook({} positions)", self.records.len())
    }
}
