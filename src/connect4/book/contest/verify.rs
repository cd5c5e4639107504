//! Checking a book: against its plan, against itself by minimax, and against fresh searches.

use super::ContestBook;
use super::build;
use super::entry::{self, Entry, Key};
use super::plan::Plan;
use crate::connect4::book::{BookError, Progress, work};
use crate::connect4::random::Random;
use crate::connect4::{Column, Options, Position, Solver};
use std::collections::HashSet;

impl ContestBook {
    /// Checks that the book holds just the positions that belong in it, and that no entry contradicts
    /// those after it, and returns their number. It does not search, so it takes the deepest entries on trust.
    pub fn check_consistency(&self) -> Result<usize, BookError> {
        self.check_against(&Plan::CONTEST).map(|()| self.records.len())
    }

    /// Searches `count` entries afresh, or all if there are fewer, compares scores and moves,
    /// and returns how many. The seed decides which. The options change only the speed.
    pub fn check_sample(
        &self,
        count: usize,
        seed: u64,
        options: &Options,
        progress: impl FnMut(Progress) + Send,
    ) -> Result<usize, BookError> {
        let mut random = Random::new(seed);
        let mut sample: Vec<Position> = self.entries().map(|(position, _)| position).collect();
        sample.sort_by_cached_key(|_| random.next());
        sample.truncate(count);
        // What the fuller positions leave in the table speeds up the others.
        sample.sort_by_key(|position| std::cmp::Reverse(position.stones()));
        let agrees = |solver: &mut Solver, position: &Position| {
            build::search(solver, position) == self.entry(position)
        };
        work::check_each(&sample, options, agrees, progress)
    }

    pub(super) fn check_against(&self, plan: &Plan) -> Result<(), BookError> {
        let planned = plan.survey(|position| self.entry(position));
        for position in &planned {
            let entry = self.entry(position).ok_or(BookError::Missing(position.state()))?;
            if !self.agrees_with_moves(position, entry) {
                return Err(BookError::Inconsistent(position.state()));
            }
        }
        let keys: HashSet<Key> = planned.iter().map(|position| Key::of(position).0).collect();
        match self.entries().find(|(position, _)| !keys.contains(&Key::of(position).0)) {
            Some((position, _)) => Err(BookError::Surplus(position.state())),
            None => Ok(()),
        }
    }

    /// Whether each move whose score the book knows is as good as the entry says.
    fn agrees_with_moves(&self, position: &Position, entry: Entry) -> bool {
        let off_centre = |column: Column| column.index().abs_diff(column.mirrored().index());
        let reach = off_centre(entry.finding().best_move);
        position.children().all(|(column, child)| {
            match entry::move_score(&child, |child| self.entry(child)) {
                None => true,
                Some(score) if entry.moves.contains(column) => score == entry.score,
                Some(score) if off_centre(column) <= reach => score < entry.score,
                Some(score) => score <= entry.score,
            }
        })
    }
}
