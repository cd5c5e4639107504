//! Checking a book: against its plan, and against itself by minimax.

use super::ContestBook;
use super::entry::{self, Entry, Key};
use super::plan::{self, Plan};
use crate::connect4::book::error::BookError;
use crate::connect4::{Column, Position, Size};
use std::collections::HashSet;

impl ContestBook {
    /// Checks that the book holds just the positions that belong in it, and that no entry contradicts
    /// those after it, and returns their number. It does not search, so it takes the deepest entries on trust.
    pub fn check_consistency(&self) -> Result<usize, BookError> {
        self.check_against(&Plan::CONTEST).map(|()| self.records.len())
    }

    pub(in crate::connect4) fn check_against(&self, plan: &Plan) -> Result<(), BookError> {
        BookError::unless_room(plan::SURVEY_MIB)?;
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
        let off_centre = |column: Column| column.index().abs_diff(Size::STANDARD.mirror(column).index());
        let reach = off_centre(entry.solution().best_move);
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
