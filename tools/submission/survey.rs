//! The survey: for each position of the book's tree, a best move and how much search it would cost the submission.
//!
//! Its file needs no keys. After a byte with the survey's depth, it has a byte for each position in the order
//! of [`Survey::walk`]: the cost above three bits with the number of the column, or 0 if it is not measured yet.

use crate::Result;
use bestmove::connect4::{Column, Position};
use bestmove::stored::Frame;
use bestmove_submission::book;
use std::collections::{HashMap, HashSet};
use std::path::Path;

const FRAME: Frame = Frame { magic: b"bestmove survey\n", version: &[1], max_mib: 64 };

/// The whole part of the binary logarithm of a number of nodes.
pub type Cost = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub cost: Cost,
    pub best_move: Column,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// The tree goes on below each position that has at least this cost.
    pub depth: Cost,
    entries: HashMap<u64, Entry>,
}

impl Survey {
    pub fn get(&self, position: &Position) -> Option<Entry> {
        self.entries.get(&book::key(position)).map(|entry| turned(position, *entry))
    }

    pub fn insert(&mut self, position: &Position, entry: Entry) {
        self.entries.insert(book::key(position), turned(position, entry));
    }

    /// The move of a position below which the tree goes on.
    pub fn followed(&self, position: &Position) -> Option<Column> {
        self.get(position).filter(|entry| entry.cost >= self.depth).map(|entry| entry.best_move)
    }

    /// The positions of the tree as far as it is measured, and those that come next.
    pub fn walk(&self) -> Vec<Position> {
        walk(|position| self.followed(position))
    }

    pub fn read(path: &Path) -> Result<Self> {
        let body = FRAME.read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let mut bytes = body.into_iter();
        let mut survey = Self { depth: bytes.next().unwrap_or(0), entries: HashMap::new() };
        let mut count = 0;
        let tree = walk(|position| {
            let byte = bytes.next().inspect(|_| count += 1)?;
            survey.insert(position, Entry { cost: byte >> 3, best_move: Column::new(byte & 7)? });
            survey.followed(position)
        });
        if count < tree.len() || bytes.len() > 0 {
            return Err(format!("{}: it does not have one byte for each position", path.display()).into());
        }
        Ok(survey)
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let byte =
            |position| self.get(position).map_or(0, |entry| entry.cost << 3 | entry.best_move.number());
        let bytes: Vec<u8> = self.walk().iter().map(byte).collect();
        Ok(FRAME
            .write(path, &[&[self.depth], &bytes])
            .map_err(|error| format!("{}: {error}", path.display()))?)
    }
}

fn turned(position: &Position, entry: Entry) -> Entry {
    Entry { best_move: book::turn(position, entry.best_move), ..entry }
}

/// The tree that these moves span, breadth first, with one of each pair of mirror images.
pub fn walk(mut followed: impl FnMut(&Position) -> Option<Column>) -> Vec<Position> {
    let mut seen = HashSet::new();
    let mut is_new = |position: &Position| seen.insert(book::key(position));
    let (mut tree, mut done): (Vec<_>, _) = (book::roots().filter(&mut is_new).collect(), 0);
    while let Some(&position) = tree.get(done) {
        if let Some(column) = followed(&position) {
            tree.extend(book::replies(&position, column).filter(&mut is_new));
        }
        done += 1;
    }
    tree
}
