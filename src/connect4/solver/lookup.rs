//! The one choice between book and search. The complete book has no moves, so at its edge a move takes a short search.

use super::Solver;
use super::results::{Evaluation, Precision};
use crate::connect4::{Bounds, GameOver, Position, Score, Solution};
use bestmove_engine::search::{self, Goal};

impl Solver {
    /// The exact score of an unfinished game, if the solver has a book, and that holds it or it is won on
    /// the spot. It never searches.
    pub fn book_score(&self, position: &Position) -> Option<Score> {
        self.shared.books.score(position)
    }

    /// The quickest way to a score: from a book if it can, and otherwise from a search, which also gives a move.
    pub fn evaluate(&mut self, position: &Position, precision: Precision) -> Result<Evaluation, GameOver> {
        self.begin(position)?;
        Ok(self.evaluation(position, precision.goal()))
    }

    fn evaluation(&mut self, position: &Position, goal: Goal) -> Evaluation {
        match self.book_score(position) {
            Some(score) => Evaluation { bounds: score.into(), best_move: None },
            None => self.search(position, goal).into(),
        }
    }

    /// Narrows the bounds of an unfinished game until they meet the goal, or the search is stopped.
    pub(in crate::connect4) fn narrow_bounds(&mut self, position: &Position, goal: Goal) -> Bounds {
        self.evaluation(position, goal).bounds
    }

    /// As [`narrow_bounds`](Self::narrow_bounds), with a move.
    pub(in crate::connect4) fn narrow(&mut self, position: &Position, goal: Goal) -> Solution {
        if position.wins_at_once() {
            return self.search(position, goal);
        }
        if let Some(solution) = self.shared.books.solution(position) {
            return solution;
        }
        let Some(score) = self.shared.books.complete_score(position) else {
            return self.search(position, goal);
        };
        let mut children = position.children();
        if let Some((best_move, _)) = children.find(|(_, child)| self.book_score(child) == Some(-score)) {
            return Solution::new(score.into(), best_move);
        }
        let mut found = self.search(position, Goal::at_least(score));
        found.bounds.upper = score;
        found
    }

    pub(super) fn first_best_move(&mut self, position: &Position) -> Solution {
        self.shared.books.solution(position).unwrap_or_else(|| {
            let found = self.narrow(position, Goal::EXACT);
            search::first_of_best(position, found, |child, goal| self.narrow_bounds(child, goal))
        })
    }
}
