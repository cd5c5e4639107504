//! The verdict on a move: how it compares with the best.

use super::{Column, Columns, MoveError, Position, Score, Solver, Unsolved};
use std::fmt;

/// How good a move is. It prints as a lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// No move scores higher.
    Best,
    /// It keeps the outcome, but wins later or loses sooner than the best.
    Slower,
    /// It turns a win into a draw or a loss, or a draw into a loss.
    Blunder,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Slower => "slower",
            Self::Blunder => "blunder",
        })
    }
}

/// A move, set against the best moves. Both scores are seen by the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// How good the move is.
    pub verdict: Verdict,
    /// Its score.
    pub score: Score,
    /// The score of a best move, which is that of the position.
    pub best_score: Score,
    /// Every best move.
    pub best_moves: Columns,
}

/// Why a move got no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The move cannot be played.
    #[error(transparent)]
    Illegal(#[from] MoveError),
    /// The time limit passed, or the search was cancelled.
    #[error("{}", Unsolved::Stopped)]
    Stopped,
}

impl Solver {
    /// The verdict on playing `column` in `position`.
    ///
    /// ```
    /// use bestmove::connect4::{Column, Options, Solver, Verdict, notation};
    ///
    /// let position = notation::parse("171717", None)?.position;
    /// let review = Solver::new(&Options::default())?.review(&position, Column::new(4).unwrap())?;
    /// assert_eq!(review.verdict, Verdict::Blunder);
    /// assert_eq!(review.best_moves.iter().map(Column::number).collect::<Vec<_>>(), [1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, position: &Position, column: Column) -> Result<Review, ReviewError> {
        position.play(column)?;
        let mut solver = self.as_one_call();
        let best_moves = solver.best_moves(position).map_err(|_| ReviewError::Stopped)?;
        let best = best_moves.iter().next().expect("an unfinished game has a best move");
        let mut score_of = |column| solver.score_move(position, column).score().ok_or(ReviewError::Stopped);
        let score = score_of(column)?;
        if best_moves.contains(column) {
            return Ok(Review { verdict: Verdict::Best, score, best_score: score, best_moves });
        }
        let best_score = score_of(best)?;
        let verdict =
            if score.outcome() == best_score.outcome() { Verdict::Slower } else { Verdict::Blunder };
        Ok(Review { verdict, score, best_score, best_moves })
    }
}
