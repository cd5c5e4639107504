//! From yes-or-no questions to a score: which to ask, and when to stop.

use super::question::{Node, Question};
use crate::board::{self, CELLS};
use crate::{Bounds, Column, Position, Score};
use core::ops::Neg;

/// How much to find out: scores at or beyond the floor or the ceiling need not be told apart.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    floor: i8,
    ceiling: i8,
}

impl Goal {
    /// The exact score.
    pub const EXACT: Self = Self { floor: Score::MIN.0, ceiling: Score::MAX.0 };
    /// Win, draw or loss.
    pub const OUTCOME: Self = Self { floor: -1, ceiling: 1 };

    /// Whether the score is at least this.
    pub const fn at_least(score: Score) -> Self {
        Self { floor: score.0 - 1, ceiling: score.0 }
    }
}

impl Neg for Goal {
    type Output = Self;

    fn neg(self) -> Self {
        Self { floor: -self.ceiling, ceiling: -self.floor }
    }
}

/// A position's score, or bounds on it, and a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What is proven about the score. The bounds meet, unless the search was weak or was stopped.
    pub bounds: Bounds,
    /// A move that scores at least `bounds.lower`, and so a best move if the bounds meet.
    pub best_move: Column,
}

impl Solution {
    /// The solution with these fields.
    pub const fn new(bounds: Bounds, best_move: Column) -> Self {
        Self { bounds, best_move }
    }
}

/// The answer to "does the mover score at least this?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It does, with this move.
    Yes(Column),
    /// It does not.
    No,
    /// The search was stopped first.
    Unknown,
}

/// Narrows the bounds of an unfinished game until they meet the goal, or `ask` gives up.
///
/// `ask` is only given a score that takes a search: the mover has a safe
/// move and cannot win at once, and there are at least 3 plies to go.
pub fn narrow(position: &Position, goal: Goal, mut ask: impl FnMut(i8) -> Answer) -> Solution {
    let (stones, playable) = (position.stones(), board::playable(position.0.occupied()));
    let root = Node::new(position, 0);
    let exactly = |score: Score, cells| Solution { bounds: score.into(), best_move: most_central(cells) };
    if root.mover_threats & playable != 0 {
        return exactly(Score::winning_now(stones), root.mover_threats & playable);
    }
    if root.moves == 0 {
        return exactly(-Score::winning_now(stones + 1), playable);
    }
    if stones + 2 >= CELLS {
        return exactly(Score::DRAW, root.moves);
    }
    let mut lower = (-Score::winning_now(stones + 3)).max(Score::MIN).0;
    let mut upper = Score::winning_now(stones + 2).min(Score::MAX).0;
    let mut best_move = most_central(root.moves);
    while lower.max(goal.floor) < upper.min(goal.ceiling) {
        let beta = next_beta(stones, lower.max(goal.floor), upper.min(goal.ceiling));
        match ask(beta) {
            Answer::Yes(column) => (lower, best_move) = (beta, column),
            Answer::No => upper = beta - 1,
            Answer::Unknown => break,
        }
    }
    Solution { bounds: Bounds { lower: Score(lower), upper: Score(upper) }, best_move }
}

fn most_central(cells: u64) -> Column {
    Column::CENTRE_FIRST.into_iter().find(|column| column.cells() & cells != 0).unwrap_or(Column::ALL[0])
}

/// The score to ask about next, above `low` and at most `high`.
///
/// Quick wins for either side come first: they are cheap to rule out, and slow to prove from a
/// late deadline. Then the questions go from a draw outwards, because a win with time to spare is
/// cheaper to prove than a near miss is to refute.
fn next_beta(stones: usize, low: i8, high: i8) -> i8 {
    let within = |beta: i8| beta.clamp(low + 1, high);
    let plies = |beta: i8| Question::new(stones, beta).deadline - stones;
    let (win, loss) = (within(high - 1), within(low + 2));
    let quickest = if loss > 0 || win > 0 && plies(win) < plies(loss) { win } else { loss };
    if 2 * plies(quickest) <= CELLS - stones {
        quickest
    } else if low >= 0 {
        within(3)
    } else if high <= 0 {
        within(-1)
    } else {
        1
    }
}
