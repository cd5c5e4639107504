//! Scores, what they mean, and the bounds that a search proves on them.

use crate::{Ending, Player, Position, Size};
use core::cmp::Ordering;
use core::fmt;
use core::ops::Neg;

/// The result of perfect play, for the side to move, in Pascal Pons's convention.
///
/// 0 is a draw. `+s` is a win with that side's stone number `22 - s`, and `-s` is
/// the same win for the opponent. So a higher score is always better: a faster
/// win, or a slower loss. The empty board scores `+1`.
///
/// On any board, a win with stone number `n`, counting both sides' stones, scores `1 + (cells - n) / 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i8);

impl Score {
    /// A draw.
    pub const DRAW: Self = Self(0);

    /// The score with this value, from -18 to 18. Other boards have [`Size::score`].
    pub const fn new(value: i8) -> Option<Self> {
        Size::STANDARD.score(value)
    }

    /// Its value.
    pub const fn get(self) -> i8 {
        self.0
    }

    /// Win, draw or loss, for the side to move.
    pub fn outcome(self) -> Outcome {
        match self.0.cmp(&0) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Loss,
        }
    }

    /// Who wins, if this is the score of `position` or of a move in it. `None` for a draw.
    pub fn winner(self, position: &Position) -> Option<Player> {
        match self.outcome() {
            Outcome::Win => Some(position.to_move()),
            Outcome::Draw => None,
            Outcome::Loss => Some(position.to_move().opponent()),
        }
    }

    /// How many more stones both sides play together, if this is the score of `position` or of a move in it.
    ///
    /// The winner plays half of them, rounded up.
    pub fn stones_to_go(self, position: &Position) -> usize {
        let cells = position.size().cells();
        let total = self.winner(position).map_or(cells, |winner| last_stone(cells, self.0.abs(), winner));
        total.saturating_sub(position.stones())
    }

    /// The score of the move that has just ended this game, for the side that played it. `None` while it goes on.
    #[inline]
    pub const fn of_last_move(position: &Position) -> Option<Self> {
        match position.ending() {
            Some(Ending::Won(_)) => Some(Self::winning_now(position.size().cells(), position.stones() - 1)),
            Some(Ending::Drawn) => Some(Self::DRAW),
            None => None,
        }
    }

    /// The score of a position in which the side to move wins with its next stone. `None` for any other.
    #[inline]
    pub fn of_win_at_once(position: &Position) -> Option<Self> {
        position.wins_at_once().then(|| Self::winning_now(position.size().cells(), position.stones()))
    }

    /// The score of winning with the very next stone, on a board that holds `stones`.
    #[inline]
    pub(crate) const fn winning_now(cells: usize, stones: usize) -> Self {
        Self(((cells + 1).saturating_sub(stones) / 2) as i8)
    }
}

/// The number of the last stone with which this side's win scores `score`, which is 1 or more.
#[inline]
pub(crate) fn last_stone(cells: usize, score: i8, winner: Player) -> usize {
    let latest = (cells + 2).saturating_sub(2 * score as usize);
    latest.saturating_sub((latest + usize::from(winner == Player::Red)) % 2)
}

impl Size {
    /// The score of the fastest win, or a draw if the board is too small for a game to last that long.
    #[inline]
    pub const fn max_score(self) -> Score {
        Score::winning_now(self.cells(), 2 * self.connect() - 2)
    }

    /// The bounds that hold without any search.
    pub fn widest_bounds(self) -> Bounds {
        Bounds { lower: -self.max_score(), upper: self.max_score() }
    }

    /// The winner's score if this stone, counting both sides' from 1, makes a line. `None` if none can.
    pub const fn win_with_stone(self, number: usize) -> Option<Score> {
        if 2 * self.connect() - 1 <= number && number <= self.cells() {
            Some(Score::winning_now(self.cells(), number - 1))
        } else {
            None
        }
    }

    /// The score with this value, if it is no further from 0 than [`max_score`](Self::max_score).
    #[inline]
    pub const fn score(self, value: i8) -> Option<Score> {
        if value.unsigned_abs() <= self.max_score().0.unsigned_abs() { Some(Score(value)) } else { None }
    }
}

impl Neg for Score {
    type Output = Self;

    /// The same result, seen by the other side.
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The result of perfect play for the side to move, without its distance. It prints as a lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent wins.
    Loss,
    /// The board fills up.
    Draw,
    /// The side to move wins.
    Win,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// What is proven about a score. It prints as `-2` when exact, else as `1..4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The score is at least this.
    pub lower: Score,
    /// The score is at most this.
    pub upper: Score,
}

impl Bounds {
    /// The score, if the bounds meet.
    pub fn score(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Win, draw or loss, if the bounds settle that much.
    pub fn outcome(self) -> Option<Outcome> {
        (self.lower.outcome() == self.upper.outcome()).then(|| self.lower.outcome())
    }
}

impl From<Score> for Bounds {
    fn from(score: Score) -> Self {
        Self { lower: score, upper: score }
    }
}

impl Neg for Bounds {
    type Output = Self;

    /// The same bounds, seen by the other side.
    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score() {
            Some(score) => score.fmt(f),
            None => write!(f, "{}..{}", self.lower, self.upper),
        }
    }
}
