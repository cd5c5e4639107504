//! Which positions the contest book holds.
//!
//! The rule speaks of stones and scores alone, never of what a search cost, so any
//! release with any number of threads builds the same bytes.

use super::entry::{Entry, Key};
use crate::connect4::{Position, Score};
use std::collections::HashSet;

/// The most stones of a position in the book.
pub const MOST_STONES: usize = 24;

/// The MiB that the positions of the plan take, with an entry for each.
pub const SURVEY_MIB: usize = 16;

/// The book's positions: an opening in full, and then best play by the side that starts against every reply.
pub struct Plan {
    pub root: Position,
    /// Every position with up to this many stones is in the book.
    pub complete_stones: usize,
    /// Up to how many stones play is followed from a position with this score.
    pub horizon: fn(Score) -> usize,
}

impl Plan {
    pub const CONTEST: Self = Self { root: Position::EMPTY, complete_stones: 3, horizon: contest_horizon };

    /// The book's positions, as far as the entries known so far reveal them: one for each key, the fullest first.
    pub fn survey(&self, known: impl Fn(&Position) -> Option<Entry>) -> Vec<Position> {
        let mut positions = reach(self.root, |position| {
            if position.stones() < self.complete_stones {
                position.children().map(|(_, child)| child).collect()
            } else {
                Vec::new()
            }
        });
        positions.extend(reach(self.root, |position| {
            let followed = if position.to_move() == self.root.to_move() {
                let near = |entry: &Entry| position.stones() < (self.horizon)(entry.score);
                known(position).filter(near).map(|entry| entry.moves).unwrap_or_default()
            } else {
                position.legal_moves()
            };
            followed.iter().filter_map(|column| position.play(column).ok()).collect()
        }));
        positions.sort_by_cached_key(|position| (std::cmp::Reverse(position.stones()), Key::of(position).0));
        positions.dedup_by_key(|position| Key::of(position).0);
        positions
    }
}

/// Each mistake by yellow raises red's score, and the nearer the win, the sooner a search is fast enough.
fn contest_horizon(score: Score) -> usize {
    match score.get() {
        ..=1 => MOST_STONES,
        2..=3 => 14,
        4..=5 => 12,
        6..=7 => 10,
        8.. => 8,
    }
}

/// The unfinished games that `next` leads to from `root`, mirror images merged.
fn reach(root: Position, next: impl Fn(&Position) -> Vec<Position>) -> Vec<Position> {
    let (mut positions, mut seen, mut done) = (vec![root], HashSet::new(), 0);
    while let Some(position) = positions.get(done) {
        let is_new = |child: &Position| child.ending().is_none() && seen.insert(Key::of(child).0);
        positions.extend(next(position).into_iter().filter(is_new));
        done += 1;
    }
    positions
}
