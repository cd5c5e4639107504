//! Questions about moves, answered with any means of narrowing a position's score.

use super::narrow::{Goal, Solution};
use crate::{Bounds, Column, Position, Score};

/// What is proven about a legal move, for the side that plays it.
pub fn narrow_move(
    position: &Position,
    column: Column,
    goal: Goal,
    narrow: impl FnOnce(&Position, Goal) -> Bounds,
) -> Bounds {
    let child = position.after_move(column);
    Score::of_last_move(&child).map_or_else(|| -narrow(&child, -goal), Bounds::from)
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
    found: Solution,
    mut narrow: impl FnMut(&Position, Goal) -> Bounds,
) -> Solution {
    let Some(score) = found.bounds.score() else { return found };
    let earlier =
        position.children().map(|(column, _)| column).take_while(|&column| column != found.best_move);
    for column in earlier {
        if achieves(position, column, score, &mut narrow) == Some(true) {
            return Solution { best_move: column, ..found };
        }
    }
    found
}
