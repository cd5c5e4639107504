//! Scores, solutions, analyses and best lines.

use crate::connect4::{self, Bounds, Column, Evaluation, Player, Position, Precision, Score, words};
use serde::Serialize;

/// Red is the side that began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Side {
    /// It moves first.
    Red,
    /// It moves second.
    Yellow,
}

/// The result of perfect play for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Outcome {
    /// The opponent wins.
    Loss,
    /// The board fills up.
    Draw,
    /// The side to move wins.
    Win,
}

/// A score, or bounds on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct ScoreRange {
    /// The exact score, if the bounds meet. It is for the side to move, so higher is better for it. 0 is a draw.
    /// On 7 by 6, +s is a win with its stone number 22 - s, and -s is the same win for the opponent.
    pub score: Option<i8>,
    /// The score is at least this.
    pub lower: i8,
    /// The score is at most this.
    pub upper: i8,
}

/// What is proven for the side to move, with its meaning spelled out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Proven {
    /// Its fields stand beside the others.
    #[serde(flatten)]
    pub range: ScoreRange,
    /// Win, draw or loss, if the bounds settle that much.
    pub outcome: Option<Outcome>,
    /// Who wins, unless it is a draw or not settled.
    pub winner: Option<Side>,
    /// The winner's moves from now on, if the score is known.
    pub moves_to_win: Option<usize>,
    /// The stones of both sides until the game ends, if the score is known.
    pub stones_to_go: Option<usize>,
}

/// A move, with what is proven about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Solution {
    /// A column that scores at least `lower`. It can be 0 if only the score was asked for.
    pub r#move: u8,
    /// Its fields stand beside the others.
    #[serde(flatten)]
    pub proven: Proven,
    /// Whether it is proven that no move scores higher.
    pub is_best: bool,
    /// Whether the search ended before it had the whole answer. What it says is still true.
    pub stopped: bool,
}

/// Every move of a position, scored for the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Analysis {
    /// Its fields stand beside the others.
    #[serde(flatten)]
    pub proven: Proven,
    /// For each column from the left, its score, unless it is full or not proven.
    pub scores: Vec<Option<i8>>,
    /// For each column that is not full, what is proven about that move.
    pub moves: Vec<Option<Solution>>,
    /// The best moves or, if the search was stopped, those with the best guarantee.
    pub best_moves: Vec<u8>,
    /// Whether the search ended before it had the whole answer. What it says is still true.
    pub stopped: bool,
}

/// Best moves for both sides in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Line {
    /// Each is proven best.
    pub moves: Vec<u8>,
    /// Whether they reach the end of the game.
    pub complete: bool,
    /// Whether the search ended before they did.
    pub stopped: bool,
}

pub(super) fn numbers(columns: impl IntoIterator<Item = Column>) -> Vec<u8> {
    columns.into_iter().map(Column::number).collect()
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::Red => Self::Red,
            Player::Yellow => Self::Yellow,
        }
    }
}

impl From<connect4::Outcome> for Outcome {
    fn from(outcome: connect4::Outcome) -> Self {
        match outcome {
            connect4::Outcome::Loss => Self::Loss,
            connect4::Outcome::Draw => Self::Draw,
            connect4::Outcome::Win => Self::Win,
        }
    }
}

impl From<Bounds> for ScoreRange {
    #[inline]
    fn from(bounds: Bounds) -> Self {
        Self { score: bounds.score().map(Score::get), lower: bounds.lower.get(), upper: bounds.upper.get() }
    }
}

impl Proven {
    /// What these bounds mean in a position.
    pub fn new(position: &Position, bounds: Bounds) -> Self {
        Self {
            range: bounds.into(),
            outcome: bounds.outcome().map(Outcome::from),
            winner: bounds.outcome().and_then(|_| bounds.lower.winner(position)).map(Side::from),
            moves_to_win: bounds.score().and_then(|score| words::moves_to_win(position, score)),
            stones_to_go: bounds.score().map(|score| score.stones_to_go(position)),
        }
    }
}

impl Solution {
    /// The result of a search of the position for this much.
    pub fn new(position: &Position, found: Evaluation, wanted: Precision) -> Self {
        Self::of_move(position, found.best_move, found.bounds, found.bounds.upper, wanted)
    }

    /// An opponent's move.
    pub fn chosen(position: &Position, choice: connect4::Choice) -> Self {
        Self::of_move(
            position,
            Some(choice.column),
            choice.bounds,
            position.size().max_score(),
            Precision::Exact,
        )
    }

    /// No move of the position scores above `ceiling`.
    fn of_move(
        position: &Position,
        column: Option<Column>,
        bounds: Bounds,
        ceiling: Score,
        wanted: Precision,
    ) -> Self {
        Self {
            r#move: column.map_or(0, Column::number),
            proven: Proven::new(position, bounds),
            is_best: column.is_some() && bounds.lower == ceiling,
            stopped: !wanted.is_met_by(bounds),
        }
    }

    /// One for each column from the left that is not full.
    pub(crate) fn of_each_column(
        position: &Position,
        analysis: &connect4::Analysis,
        wanted: Precision,
    ) -> impl Iterator<Item = Option<Self>> {
        let ceiling = analysis.bounds().upper;
        let of_column = move |column| {
            Some(Self::of_move(position, Some(column), analysis.column(column)?, ceiling, wanted))
        };
        position.size().each_column().map(of_column)
    }
}

impl Analysis {
    /// The result of a search of each move for this much.
    pub fn new(position: &Position, analysis: &connect4::Analysis, wanted: Precision) -> Self {
        let moves: Vec<_> = Solution::of_each_column(position, analysis, wanted).collect();
        Self {
            proven: Proven::new(position, analysis.bounds()),
            scores: moves.iter().map(|solution| solution.as_ref()?.proven.range.score).collect(),
            best_moves: numbers(analysis.best_moves().iter()),
            stopped: moves.iter().flatten().any(|solution| solution.stopped),
            moves,
        }
    }
}

impl From<&connect4::Line> for Line {
    fn from(line: &connect4::Line) -> Self {
        Self { moves: numbers(line.moves.iter().copied()), complete: line.complete, stopped: !line.complete }
    }
}
