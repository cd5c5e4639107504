//! What a solver's calls return.

use crate::connect4::{Bounds, Column, Columns, GameOver, Score, Solution, WIDTH};

/// How much to find out about a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// All of it.
    Exact,
    /// Only win, draw or loss, which is faster.
    Outcome,
}

/// A position's score, or bounds on it, with a move if it took a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// What is proven about the score.
    pub bounds: Bounds,
    /// A move that scores at least `bounds.lower`.
    pub best_move: Option<Column>,
}

impl From<Solution> for Evaluation {
    fn from(solution: Solution) -> Self {
        Self { bounds: solution.bounds, best_move: Some(solution.best_move) }
    }
}

/// The score of each move of a position, seen by the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// By column index: what is proven about the move, or `None` if the column is full.
    pub columns: [Option<Bounds>; WIDTH],
}

impl Analysis {
    /// What is proven about the position's own score: that of its best move.
    pub fn bounds(&self) -> Bounds {
        self.columns.iter().flatten().fold(Score::MIN.into(), |best: Bounds, column| Bounds {
            lower: best.lower.max(column.lower),
            upper: best.upper.max(column.upper),
        })
    }

    /// Whether every column has its exact score, as it has unless the search was stopped.
    pub fn is_exact(&self) -> bool {
        self.columns.iter().flatten().all(|column| column.score().is_some())
    }

    /// The best moves, or, if the search was stopped, those with the best guarantee.
    pub fn best_moves(&self) -> Columns {
        let best = self.bounds().lower;
        let is_best =
            |column: &Column| self.columns[column.index()].is_some_and(|bounds| bounds.lower == best);
        Column::ALL.into_iter().filter(is_best).collect()
    }
}

/// Best moves for both sides in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The moves. Each is proven best.
    pub moves: Vec<Column>,
    /// Whether they reach the end of the game, as they do unless the search was stopped.
    pub complete: bool,
}

/// Why a question that has no partial answer was not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// There is no move to find.
    #[error(transparent)]
    GameOver(#[from] GameOver),
    /// The time limit passed, or the search was cancelled.
    #[error("the search was stopped before it had an answer")]
    Stopped,
}
