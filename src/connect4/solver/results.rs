//! What a solver's calls return.

use crate::connect4::{Bounds, Column, Columns, GameOver, Position, Size, Solution};
use bestmove_engine::search::Goal;

/// How much to find out about a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// All of it.
    Exact,
    /// Only win, draw or loss, which is faster.
    Outcome,
}

impl Precision {
    pub(in crate::connect4) fn goal(self) -> Goal {
        match self {
            Self::Exact => Goal::EXACT,
            Self::Outcome => Goal::OUTCOME,
        }
    }

    /// Whether these bounds say that much.
    pub fn is_met_by(self, bounds: Bounds) -> bool {
        match self {
            Self::Exact => bounds.score().is_some(),
            Self::Outcome => bounds.outcome().is_some(),
        }
    }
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
pub struct Analysis {
    columns: [Option<Bounds>; Column::MAX],
    size: Size,
}

impl Analysis {
    /// The analysis that has this for each legal move, asked from the centre outwards.
    pub fn from_fn(position: &Position, mut bounds: impl FnMut(Column) -> Bounds) -> Self {
        let mut columns = [None; _];
        position.children().for_each(|(column, _)| columns[column.index()] = Some(bounds(column)));
        Self { columns, size: position.size() }
    }

    /// What is proven about a move, or `None` if the column is full.
    pub fn column(&self, column: Column) -> Option<Bounds> {
        self.columns[column.index()]
    }

    /// Each legal move, from the left, with what is proven about it.
    pub fn moves(&self) -> impl Iterator<Item = (Column, Bounds)> {
        self.size.each_column().filter_map(|column| Some((column, self.column(column)?)))
    }

    /// What is proven about the position's own score: that of its best move.
    pub fn bounds(&self) -> Bounds {
        self.moves().fold((-self.size.max_score()).into(), |best: Bounds, (_, column)| Bounds {
            lower: best.lower.max(column.lower),
            upper: best.upper.max(column.upper),
        })
    }

    /// Whether every column has its exact score, as it has unless the search was stopped.
    pub fn is_exact(&self) -> bool {
        self.moves().all(|(_, bounds)| bounds.score().is_some())
    }

    /// The best moves, or, if the search was stopped, those with the best guarantee.
    pub fn best_moves(&self) -> Columns {
        let best = self.bounds().lower;
        self.moves().filter(|(_, bounds)| bounds.lower == best).map(|(column, _)| column).collect()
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

/// A solver's book or checkpoint is for another board than the one in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {what} is for {size}, not {wanted}")]
pub struct OtherBoard {
    pub(super) what: &'static str,
    /// The board that it is for.
    pub size: Size,
    /// The board in question.
    pub wanted: Size,
}
