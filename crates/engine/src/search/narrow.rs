//! From yes-or-no questions to a score: which to ask, and when to stop.

use super::question::{Node, plies_to_go};
use crate::geometry::{General, Geometry, Standard};
use crate::lanes::Word;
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
    pub const EXACT: Self = Self { floor: -i8::MAX, ceiling: i8::MAX };
    /// Win, draw or loss.
    pub const OUTCOME: Self = Self { floor: -1, ceiling: 1 };

    /// The exact score, if it is below this one.
    pub const fn up_to(score: Score) -> Self {
        Self { ceiling: score.0, ..Self::EXACT }
    }

    /// Whether the score is at least this.
    pub const fn at_least(score: Score) -> Self {
        Self::reaching(score.0)
    }

    /// The same for any number, which need not be a score that the board has.
    pub const fn reaching(beta: i8) -> Self {
        Self { floor: beta - 1, ceiling: beta }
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
/// move and cannot win at once, and there are at least 3 plies to go. With it come the bounds so far.
pub fn narrow(position: &Position, goal: Goal, mut ask: impl FnMut(i8, Bounds) -> Answer) -> Solution {
    let Solution { bounds, mut best_move } = if position.size().is_standard() {
        at_a_glance(&Standard, position)
    } else {
        at_a_glance(&General::new(position.size()), position)
    };
    let (mut lower, mut upper) = (bounds.lower.0, bounds.upper.0);
    while lower.max(goal.floor) < upper.min(goal.ceiling) {
        let beta = next_beta(position, lower.max(goal.floor), upper.min(goal.ceiling));
        match ask(beta, Bounds { lower: Score(lower), upper: Score(upper) }) {
            Answer::Yes(column) => (lower, best_move) = (beta, column),
            Answer::No => upper = beta - 1,
            Answer::Unknown => break,
        }
    }
    Solution { bounds: Bounds { lower: Score(lower), upper: Score(upper) }, best_move }
}

/// What holds without a search, with the most central of the moves that are not known to be worse.
fn at_a_glance<G: Geometry>(geometry: &G, position: &Position) -> Solution {
    let (size, root) = (geometry.size(), Node::new(geometry, position, 0));
    let playable = geometry.playable(root.board.occupied());
    let win_after = |more: usize| Score::winning_now(size.cells(), position.stones() + more);
    let (bounds, cells) = if !(root.mover_threats & playable).is_empty() {
        (win_after(0).into(), root.mover_threats & playable)
    } else if root.moves.is_empty() {
        ((-win_after(1)).into(), playable)
    } else {
        (
            Bounds { lower: -win_after(3).min(size.max_score()), upper: win_after(2).min(size.max_score()) },
            root.moves,
        )
    };
    let has_cell = |column: &Column| !(cells & geometry.import(size.column_cells(column.index()))).is_empty();
    Solution { bounds, best_move: size.centre_first().find(has_cell).unwrap_or(Column::ALL[0]) }
}

/// The score to ask about next, above `low` and at most `high`.
///
/// Quick wins for either side come first: they are cheap to rule out, and slow to prove from a
/// late deadline. Then the questions go from a draw outwards, because each finds much of its proof in the
/// last one's lemmas. The first is about a win of the side that the parity of the rows favours:
/// yellow if they are even, and otherwise red.
fn next_beta(position: &Position, low: i8, high: i8) -> i8 {
    let within = |beta: i8| beta.clamp(low + 1, high);
    let plies = |beta: i8| plies_to_go(position, beta);
    let (win, loss) = (within(high - 1), within(low + 2));
    let quickest = if loss > 0 || win > 0 && plies(win) < plies(loss) { win } else { loss };
    let tenths = if position.size().is_standard() { 5 } else { 4 };
    if 10 * plies(quickest) <= tenths * (position.size().cells() - position.stones()) {
        quickest
    } else if low >= 0 {
        low + 1
    } else if high <= 0 {
        high
    } else {
        ((position.stones() + position.size().rows()) % 2) as i8
    }
}
