//! The searches for one move of an opponent: exact ones where they are known to end, and otherwise bounded in nodes.

use super::Solver;
use super::lone::Lone;
use crate::connect4::{Column, Position, Score, Size, Solution};
use bestmove_engine::search::{self, Answer, Goal};

pub(in crate::connect4) struct Thinking<'a> {
    solver: &'a mut Solver,
    /// The nodes of the whole move, if it is bounded.
    most_nodes: Option<u64>,
    /// Whether a search was stopped by anything but those.
    is_interrupted: bool,
}

impl Solver {
    /// Whether this is the standard board, or one for which it has a book. There any search ends soon.
    pub(in crate::connect4) fn masters(&self, size: Size) -> bool {
        size.is_standard() || self.shared.books.given == Some(size)
    }

    /// Starts on a move of a player with this sight. With `most_nodes`, no table, thread or book changes an answer.
    pub(in crate::connect4) fn think(
        &mut self,
        position: &Position,
        sight: usize,
        most_nodes: Option<u64>,
    ) -> Thinking<'_> {
        if let Some(nodes) = most_nodes {
            self.own.lone = self.own.lone.take().or_else(|| Lone::new().map(Box::new));
            self.own.lone.iter_mut().for_each(|lone| lone.begin((*position, sight, nodes)));
        }
        Thinking { solver: self, most_nodes, is_interrupted: false }
    }
}

impl Thinking<'_> {
    /// The position's score and a best move, or what can be proven of them. It leaves half the nodes for
    /// [`Self::achieves`].
    pub(in crate::connect4) fn solve(&mut self, position: &Position) -> Solution {
        match self.most_nodes {
            Some(nodes) => self.narrow_alone(position, Goal::EXACT, nodes / 2),
            None => self.solver.narrow(position, Goal::EXACT),
        }
    }

    /// The same, but only whether the score is at least this, with a move that reaches the lower bound.
    pub(in crate::connect4) fn reaches(&mut self, position: &Position, score: Score) -> Solution {
        let goal = Goal::at_least(score);
        if let Some(nodes) = self.most_nodes {
            return self.narrow_alone(position, goal, nodes / 2);
        }
        // A book can say no. Its yes has no move, and to find a best one would cost more than the question.
        let Some(upper) = self.solver.book_score(position).filter(|&known| known < score) else {
            return self.solver.search(position, goal);
        };
        let mut glance = search::narrow(position, goal, |_, _| Answer::Unknown);
        glance.bounds.upper = upper;
        glance
    }

    /// Whether a legal move scores at least `score`, or `None` if the search was stopped.
    pub(in crate::connect4) fn achieves(
        &mut self,
        position: &Position,
        column: Column,
        score: Score,
    ) -> Option<bool> {
        let Some(nodes) = self.most_nodes else { return self.solver.achieves(position, column, score) };
        search::achieves(position, column, score, |child, goal| self.narrow_alone(child, goal, nodes).bounds)
    }

    /// Whether a search that was stopped had only used up its nodes.
    pub(in crate::connect4) fn is_reproducible(&self) -> bool {
        self.most_nodes.is_some() && !self.is_interrupted
    }

    fn narrow_alone(&mut self, position: &Position, goal: Goal, most_nodes: u64) -> Solution {
        let Solver { own, meter, shared, .. } = &mut *self.solver;
        search::narrow(position, goal, |beta, _| {
            // If the system refused the tables, it is as if the search were stopped at once.
            let answer = own.lone.as_mut().filter(|_| !self.is_interrupted).and_then(|lone| {
                let before = lone.nodes;
                let answer = lone.ask((position, beta), most_nodes, shared.options.simd, meter);
                own.nodes += lone.nodes - before;
                answer
            });
            self.is_interrupted = answer.is_none();
            answer.unwrap_or(Answer::Unknown)
        })
    }
}
