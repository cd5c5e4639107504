//! Answers from the books. The complete book has no moves, so at its edge a move takes a short search.

use super::Solver;
use crate::connect4::book::{CompleteBook, ContestBook};
use crate::connect4::search::{self, Finding, Goal};
use crate::connect4::{Bounds, Position, Score};

impl Solver {
    /// The exact score of an unfinished game, if the book is on and holds it or it is won on the spot.
    /// It never searches.
    pub fn book_score(&self, position: &Position) -> Option<Score> {
        if !self.options.book || position.ending().is_some() {
            return None;
        }
        if position.wins_at_once() {
            return Some(Score::winning_now(position.stones()));
        }
        complete_score(position).or_else(|| self.contest_finding(position)?.bounds.score())
    }

    /// Narrows the bounds of an unfinished game until they meet the goal, or the search is stopped.
    pub(super) fn narrow(&mut self, position: &Position, goal: Goal) -> Finding {
        if !self.options.book || position.wins_at_once() {
            return self.search(position, goal);
        }
        if let Some(finding) = self.contest_finding(position) {
            return finding;
        }
        let Some(score) = complete_score(position) else { return self.search(position, goal) };
        let mut children = position.children();
        if let Some((best_move, _)) = children.find(|(_, child)| self.book_score(child) == Some(-score)) {
            return Finding { bounds: score.into(), best_move };
        }
        let found = self.search(position, Goal::at_least(score));
        Finding { bounds: Bounds { upper: score, ..found.bounds }, ..found }
    }

    /// As [`narrow`](Self::narrow), where no move is wanted.
    pub(super) fn narrow_bounds(&mut self, position: &Position, goal: Goal) -> Bounds {
        self.book_score(position).map_or_else(|| self.search(position, goal).bounds, Bounds::from)
    }

    pub(super) fn first_best_move(&mut self, position: &Position) -> Finding {
        self.contest_finding(position).unwrap_or_else(|| {
            let found = self.narrow(position, Goal::EXACT);
            search::first_of_best(position, found, |child, goal| self.narrow_bounds(child, goal))
        })
    }

    /// What the search may consult on its way.
    pub(super) fn book_for_search(&self) -> Option<search::Book> {
        self.options
            .book
            .then_some(search::Book { score: complete_score, most_stones: CompleteBook::MOST_STONES })
    }

    /// The exact score and the first best move.
    fn contest_finding(&self, position: &Position) -> Option<Finding> {
        if self.options.book { ContestBook::EMBEDDED.finding(position) } else { None }
    }
}

fn complete_score(position: &Position) -> Option<Score> {
    CompleteBook::embedded()?.score(position)
}
