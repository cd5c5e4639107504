//! The best moves for a player who sees only so many stones ahead.

use crate::connect4::solver::Thinking;
use crate::connect4::{Analysis, Bounds, Columns, Position, Score, Solution};

/// A sight that no game outlasts.
pub(super) const WHOLE_GAME: usize = usize::MAX;

/// The moves that look best.
pub(super) struct Seen {
    /// They are never none. After a stop, they are those that hold as far as the search got.
    pub(super) columns: Columns,
    /// What is proven about each.
    pub(super) bounds: Bounds,
    /// Whether the search was stopped before it had proven any of them to be best in sight.
    pub(super) is_guess: bool,
    /// Whether it was stopped at all.
    pub(super) is_partial: bool,
}

/// For each stone in sight that could end the game, from the nearest: how far off it is, and the score that a
/// move needs to win with it or, if it is the other side's, not to lose to it.
fn marks(position: &Position, sight: usize) -> impl Iterator<Item = (usize, Score)> + Clone {
    let (size, stones) = (position.size(), position.stones());
    (1..=sight.min(size.cells() - stones)).filter_map(move |depth| {
        let win = size.win_with_stone(stones + depth)?;
        Some((
            depth,
            if depth % 2 == 1 { win } else { size.score(1 - win.get()).expect("it is nearer to 0") },
        ))
    })
}

/// The highest mark that a score reaches. All moves that reach it look alike.
fn reached(position: &Position, sight: usize, score: Score) -> Option<Score> {
    marks(position, sight).map(|(_, mark)| mark).filter(|&mark| mark <= score).max()
}

/// The moves that look best, where the exact scores are at hand.
pub(super) fn best_of(position: &Position, sight: usize, analysis: &Analysis) -> Columns {
    let mark = reached(position, sight, analysis.bounds().lower);
    analysis.moves().filter(|(_, bounds)| Some(bounds.lower) >= mark).map(|(column, _)| column).collect()
}

/// Finds the position's score as far as it is in sight, and then the moves that keep it.
pub(super) fn look(thinking: &mut Thinking, position: &Position, sight: usize) -> Seen {
    let (size, Solution { bounds: proven, best_move, .. }) =
        (position.size(), appraise(thinking, position, sight));
    let (mark, marks) =
        (reached(position, sight, proven.lower), marks(position, sight).map(|(_, mark)| mark));
    let is_guess = marks.clone().any(|mark| proven.lower < mark && mark <= proven.upper);
    // A perfect player who has to guess takes the search's own move, and so has no use for the others.
    let wants_others = !is_guess || sight != WHOLE_GAME;
    let (mut is_partial, mut columns) = (is_guess, Vec::new());
    for (column, _) in position.children().filter(|&(column, _)| wants_others || column == best_move) {
        let keeps = match mark {
            Some(mark) if column != best_move => thinking.achieves(position, column, mark),
            _ => Some(true),
        };
        is_partial |= keeps.is_none();
        columns.extend((keeps == Some(true)).then_some(column));
    }
    // Nothing beyond its sight is told, or a book would change the bounds.
    let missed = marks.filter(|&mark| mark > proven.upper).min();
    let upper = missed.and_then(|mark| size.score(mark.get() - 1)).unwrap_or(size.max_score());
    let sees_all = sight >= size.cells() - position.stones();
    let bounds = match mark {
        _ if sees_all => proven,
        Some(lower) => Bounds { lower, upper },
        None => {
            Bounds { lower: -size.win_with_stone(position.stones() + 2).unwrap_or(size.max_score()), upper }
        }
    };
    Seen { columns: columns.into_iter().collect(), bounds, is_guess, is_partial }
}

/// Bounds with no mark between them, unless the search is stopped, and a move that reaches the lower one.
fn appraise(thinking: &mut Thinking, position: &Position, sight: usize) -> Solution {
    let (size, empty) = (position.size(), position.size().cells() - position.stones());
    // With at most the last stone out of sight, the guide's way to the exact score is the quickest.
    if sight >= empty - 1 && sight > 0 {
        return thinking.solve(position);
    }
    let any_move = position.legal_moves().iter().next().expect("an unfinished game has a move");
    let mut found = Solution::new(size.widest_bounds(), any_move);
    loop {
        let Bounds { lower, upper } = found.bounds;
        let open = marks(position, sight).filter(|&(_, mark)| lower < mark && mark <= upper);
        // The near marks come one by one: they are cheap, and a stop then only shortens its sight.
        // Of the far ones, the longest defence and the slowest win settle most positions.
        let near = open.clone().next().filter(|&(depth, _)| 2 * depth <= empty);
        let Some((_, mark)) =
            near.or_else(|| open.min_by_key(|(_, mark)| (mark.get() > 0, mark.get().abs())))
        else {
            return found;
        };
        let Solution { bounds, best_move, .. } = thinking.reaches(position, mark);
        if bounds.lower > lower {
            (found.bounds.lower, found.best_move) = (bounds.lower, best_move);
        }
        found.bounds.upper = upper.min(bounds.upper);
        if bounds.lower < mark && mark <= bounds.upper {
            return found;
        }
    }
}
