//! The verdict on a move, or on each move of a game: how it compares with the best.

use super::{Account, Refutation};
use crate::connect4::words::{self, series};
use crate::connect4::{Column, Columns, MoveError, Position, Score, Solver, Unsolved};
use serde::Serialize;
use std::fmt;

/// How good a move is. It prints as a lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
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
        self.serialize(f)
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

/// A move of a game, with its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub column: Column,
    /// Its verdict, unless the search was stopped.
    pub review: Option<Review>,
    /// What there is to learn, if the move is a blunder and has been explained.
    pub turning_point: Option<TurningPoint>,
}

/// Why a move was a blunder. It prints as two lines: the refutation, and what was better.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// What the move allows.
    pub refutation: Refutation,
    /// The account of the position before it.
    pub better: Account,
    review: Review,
}

/// A move of a game cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {error}")]
pub struct IllegalMove {
    /// Its place among the moves that were given, from 1.
    pub number: usize,
    /// Why not.
    pub error: MoveError,
}

impl Solver {
    /// The verdict on each of the moves that follow `start`, with every blunder explained.
    ///
    /// It works from the end, so if it is stopped the late moves still have their verdicts.
    ///
    /// ```
    /// use bestmove::connect4::{Options, Position, Solver, notation};
    ///
    /// let moves = notation::parse("4455667", None)?.moves.unwrap();
    /// let game = Solver::new(&Options::default())?.review_game(&Position::EMPTY, &moves)?;
    /// let lesson = game[3].turning_point.as_ref().unwrap().to_string();
    /// assert!(lesson.starts_with("Column 5 loses in 2."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review_game(
        &mut self,
        start: &Position,
        moves: &[Column],
    ) -> Result<Vec<ReviewedMove>, IllegalMove> {
        let mut positions = vec![*start];
        for (number, &column) in (1..).zip(moves) {
            positions
                .push(positions[number - 1].play(column).map_err(|error| IllegalMove { number, error })?);
        }
        let (mut solver, played) = (self.as_one_call(), positions.iter().zip(moves));
        let mut game: Vec<_> =
            played.rev().map(|(position, &column)| solver.review_played(position, column, true)).collect();
        game.reverse();
        Ok(game)
    }

    /// One move of [`review_game`](Self::review_game), where a blunder is explained only if `explain` is set.
    /// An illegal move gets no verdict.
    pub fn review_played(&mut self, position: &Position, column: Column, explain: bool) -> ReviewedMove {
        let mut solver = self.as_one_call();
        let review = solver.review(position, column).ok();
        let turning_point =
            review.filter(|review| explain && review.verdict == Verdict::Blunder).map(|review| {
                TurningPoint {
                    refutation: solver.refute(position, column, review.score.into()),
                    better: solver.account(position, review.best_score.into()),
                    review,
                }
            });
        ReviewedMove { position: *position, column, review, turning_point }
    }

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
        let best_score = if best_moves.contains(column) { score } else { score_of(best)? };
        Ok(Review::new(score, best_score, best_moves))
    }
}

impl Review {
    pub(crate) fn new(score: Score, best_score: Score, best_moves: Columns) -> Self {
        let verdict = match score.outcome() == best_score.outcome() {
            true if score == best_score => Verdict::Best,
            true => Verdict::Slower,
            false => Verdict::Blunder,
        };
        Self { verdict, score, best_score, best_moves }
    }
}

impl fmt::Display for TurningPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { refutation, better, review } = self;
        let columns = series(review.best_moves.iter(), "or");
        let result = words::result(&refutation.position, review.best_score);
        write!(f, "{refutation}\nBetter is column {columns}, which {result}. {better}")
    }
}
