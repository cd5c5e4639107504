//! The verdicts on moves.

use super::explanation::{Account, Refutation};
use super::score::{Proven, Side, numbers};
use crate::connect4::{self, Position, ReviewedMove, Verdict};
use serde::Serialize;

/// A move, set against the best moves. Both scores are seen by the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Review {
    /// How good the move is.
    pub verdict: Verdict,
    /// Its score.
    pub score: i8,
    /// The score of a best move, which is that of the position.
    pub best_score: i8,
    /// Every best move.
    pub best_moves: Vec<u8>,
    /// What its score means.
    pub result: Proven,
    /// What that of a best move means.
    pub best: Proven,
}

/// Why a move was a blunder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct TurningPoint {
    /// The refutation, and what was better.
    pub text: String,
    /// Of the position after the move.
    pub refutation: Refutation,
    /// Of the position before it.
    pub better: Account,
}

/// A move of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct PlayedMove {
    /// Its number in the game.
    pub r#move: usize,
    /// The side that played it.
    pub player: Side,
    /// Its column.
    pub column: u8,
    /// Its verdict, unless the search was stopped first.
    #[serde(flatten)]
    #[cfg_attr(feature = "types", ts(skip))]
    pub review: Option<Review>,
    /// What there is to learn, if it is a blunder.
    #[serde(flatten)]
    #[cfg_attr(feature = "types", ts(skip))]
    pub turning_point: Option<TurningPoint>,
}

impl Review {
    /// The review of a move in this position.
    pub fn new(position: &Position, review: connect4::Review) -> Self {
        Self {
            verdict: review.verdict,
            score: review.score.get(),
            best_score: review.best_score.get(),
            best_moves: numbers(review.best_moves.iter()),
            result: Proven::new(position, review.score.into()),
            best: Proven::new(position, review.best_score.into()),
        }
    }
}

impl From<&ReviewedMove> for PlayedMove {
    fn from(ReviewedMove { position, column, review, turning_point }: &ReviewedMove) -> Self {
        Self {
            r#move: position.stones() + 1,
            player: position.to_move().into(),
            column: column.number(),
            review: review.map(|review| Review::new(position, review)),
            turning_point: turning_point.as_ref().map(|point| TurningPoint {
                text: point.to_string(),
                refutation: (&point.refutation).into(),
                better: Account::new(&point.better, &point.better),
            }),
        }
    }
}
