//! Questions about moves, answered with any means of narrowing a position's score.

use super::{Finding, Goal};
use crate::connect4::{Bounds, Column, Ending, Position, Score};

/// What is proven about a legal move, for the side that plays it.
pub fn narrow_move(
    position: &Position,
    column: Column,
    goal: Goal,
    narrow: impl FnOnce(&Position, Goal) -> Bounds,
) -> Bounds {
    let child = position.after(crate::connect4::board::playable(position.occupied()) & column.cells());
    match child.ending() {
        Some(Ending::Won(_)) => Score::winning_now(position.stones()).into(),
        Some(Ending::Drawn) => Score::DRAW.into(),
        None => -narrow(&child, -goal),
    }
}

/// Whether a legal move scores at least `score`, or `None` if the search was stopped.
pub fn achieves(
    position: &Position,
    column: Column,
    score: Score,
    narrow: impl FnOnce(&Position, Goal) -> Bounds,
) -> Option<bool> {
    let bounds = narrow_move(position, column, Goal::at_least(score), narrow);
    (bounds.lower >= score || bounds.upper < score).then_some(bounds.lower >= score)
}

/// Exchanges the best move that a search found for the first best move from the centre outwards.
pub fn first_of_best(
    position: &Position,
    found: Finding,
    mut narrow: impl FnMut(&Position, Goal) -> Bounds,
) -> Finding {
    let Some(score) = found.bounds.score() else { return found };
    let earlier = position.legal_moves().centre_first().take_while(|&column| column != found.best_move);
    for column in earlier {
        if achieves(position, column, score, &mut narrow) == Some(true) {
            return Finding { best_move: column, ..found };
        }
    }
    found
}
