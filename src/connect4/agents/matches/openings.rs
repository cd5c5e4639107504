//! The openings of a match: positions of 4 to 8 stones that favour neither side.

use super::error::MatchError;
use crate::connect4::agents::draws::Draws;
use crate::connect4::agents::seen::Seen;
use crate::connect4::agents::{Game, Split};
use crate::connect4::{Position, Size, Solver};
use bestmove_engine::search::Goal;
use std::ops::RangeInclusive;

const STONES: RangeInclusive<usize> = 4..=8;
/// A board with no more cells is solved quickly enough without a book.
const FEW_CELLS: usize = 30;
/// On a larger one, an opening is balanced if no side can force a win within this many stones.
const HORIZON: usize = 12;
/// It looks at this many positions for each opening that is wanted. On the standard board about 1 in 10 is drawn.
const CANDIDATES: usize = 100;

/// So many openings, no two of which are mirror images, and how many of them are balanced. They all are,
/// unless the board has too few.
pub(super) fn openings(
    solver: &mut Solver,
    size: Size,
    count: usize,
    seed: u64,
) -> Result<(Vec<Game>, usize), MatchError> {
    let seen = Seen::new(count * CANDIDATES, Split::All).map_err(|_| MatchError::OutOfMemory)?;
    let mut candidates = Draws::new(size, STONES, seed, seen).take(count * CANDIDATES);
    let (mut openings, mut others) = (Vec::new(), Vec::new());
    while openings.len() < count
        && let Some(game) = candidates.next()
    {
        if is_balanced(&mut solver.as_one_call(), &game.position).ok_or(MatchError::Stopped)? {
            openings.push(game);
        } else if others.len() < count {
            others.push(game);
        }
    }
    let balanced = openings.len();
    openings.extend(others.into_iter().take(count - balanced));
    if openings.len() < count { Err(MatchError::Openings(openings.len())) } else { Ok((openings, balanced)) }
}

/// `None` if the search was stopped.
fn is_balanced(solver: &mut Solver, position: &Position) -> Option<bool> {
    let size = position.size();
    let is_solved = size.is_standard() || size.cells() <= FEW_CELLS;
    let slowest =
        size.win_with_stone(position.stones() + HORIZON).filter(|_| !is_solved).map_or(1, |win| win.get());
    let mut reaches = |value: i8| {
        let Some(score) = size.score(value) else { return Some(value < 0) };
        let bounds = solver.narrow_bounds(position, Goal::at_least(score));
        (bounds.lower >= score || bounds.upper < score).then_some(bounds.lower >= score)
    };
    Some(!reaches(slowest)? && reaches(1 - slowest)?)
}
