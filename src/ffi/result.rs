//! A score with its meaning, as C sees it, and the questions that give one.

use super::Status;
use super::guard::Failure;
use super::sized::Growable;
use super::values::{self, PositionCode, invalid};
use crate::connect4::answers::{self, Solution};
use crate::connect4::{Analysis, Evaluation, GameOver, Position, Precision, Solver};
use static_assertions::assert_eq_size;

/// Stands where a score is not known. It is below every score.
pub const BESTMOVE_NO_SCORE: i32 = -128;

/// What to find out about a position.
#[repr(i32)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The exact score, and whichever best move the search finds.
    Score = 0,
    /// Only win, draw or loss, and a move that keeps it. This is the fastest.
    Outcome = 1,
    /// The exact score, and the first best move from the centre, left before right: 4, 3, 5, 2, 6, 1, 7.
    FirstBestMove = 2,
    /// The exact score, with column 0 if the book has it. With 12 stones that spares the search for a move.
    ScoreOnly = 3,
}

/// The result of perfect play for the side to move.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum Outcome {
    /// The bounds do not settle it.
    Unknown = 0,
    /// The opponent wins.
    Loss = 1,
    /// The board fills up.
    Draw = 2,
    /// The side to move wins.
    Win = 3,
}

/// What is proven about a position, or about one of its moves.
///
/// Scores are always seen by the side to move in `position`, so higher is better for it: 0 is a draw, +s is
/// a win with its stone number 22 - s, and -s is the same win for the opponent. They run from -18 to 18.
/// On any board, a win with stone number n, counting both sides' stones, scores 1 + (columns * rows - n) / 2.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CResult {
    /// The position that was asked about, or the `low` of a `bestmove_any_position`. 0 if it is invalid.
    pub position: PositionCode,
    /// A `bestmove_status`. OK: the goal was reached. STOPPED: it was not, but the fields hold what is proven.
    /// ILLEGAL_MOVE: the column is full. In a batch it can also be GAME_OVER, or say why the input is bad.
    pub status: i32,
    /// A column that scores at least `lower`, or the move that an analysis is about. Else 0.
    pub column: i32,
    /// The exact score, or `BESTMOVE_NO_SCORE` unless `lower` and `upper` meet.
    pub score: i32,
    /// The score is at least this. `BESTMOVE_NO_SCORE` unless the status is OK or STOPPED.
    pub lower: i32,
    /// The score is at most this. `BESTMOVE_NO_SCORE` unless the status is OK or STOPPED.
    pub upper: i32,
    /// The `bestmove_outcome`.
    pub outcome: i32,
    /// The `bestmove_side` that wins, or has won. NONE for a draw or an unknown outcome.
    pub winner: i32,
    /// How many more stones both sides play together: 0 in a finished game, and -1 if it is not known.
    pub stones_to_go: i32,
}

assert_eq_size!(CResult, [u8; 8 + 8 * 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for CResult {
    const FIRST_SIZE: usize = 40;
}

impl CResult {
    pub(super) fn unscored(status: Status) -> Self {
        Self {
            position: 0,
            status: status as i32,
            column: 0,
            score: BESTMOVE_NO_SCORE,
            lower: BESTMOVE_NO_SCORE,
            upper: BESTMOVE_NO_SCORE,
            outcome: Outcome::Unknown as i32,
            winner: values::side(None),
            stones_to_go: -1,
        }
    }

    pub(super) fn finished(position: &Position) -> Self {
        let winner = values::side(position.ending().and_then(|ending| ending.winner()));
        Self { position: position.code() as u64, winner, stones_to_go: 0, ..Self::unscored(Status::GameOver) }
    }

    pub(super) fn new(position: &Position, Solution { r#move, proven, stopped, .. }: Solution) -> Self {
        Self {
            position: position.code() as u64,
            status: (if stopped { Status::Stopped } else { Status::Ok }) as i32,
            column: r#move.into(),
            score: proven.range.score.map_or(BESTMOVE_NO_SCORE, i32::from),
            lower: proven.range.lower.into(),
            upper: proven.range.upper.into(),
            outcome: match proven.outcome {
                None => Outcome::Unknown,
                Some(answers::Outcome::Loss) => Outcome::Loss,
                Some(answers::Outcome::Draw) => Outcome::Draw,
                Some(answers::Outcome::Win) => Outcome::Win,
            } as i32,
            winner: match proven.winner {
                None => values::Side::None,
                Some(answers::Side::Red) => values::Side::Red,
                Some(answers::Side::Yellow) => values::Side::Yellow,
            } as i32,
            stones_to_go: proven.stones_to_go.map_or(-1, |stones| stones as i32),
        }
    }
}

impl Goal {
    pub(super) fn new(number: i32) -> Result<Self, Failure> {
        let goals = [Self::Score, Self::Outcome, Self::FirstBestMove, Self::ScoreOnly];
        let found = goals.into_iter().find(|&goal| goal as i32 == number);
        found.ok_or_else(|| invalid(format!("there is no goal {number}")))
    }

    pub(super) fn precision(self) -> Precision {
        if self == Self::Outcome { Precision::Outcome } else { Precision::Exact }
    }

    /// Without a solver, the answer of a search that was stopped before it began.
    pub(super) fn pursue(
        self,
        solver: Option<&mut Solver>,
        position: &Position,
    ) -> Result<Solution, GameOver> {
        let found: Evaluation = match (solver, self) {
            (None, _) => {
                ongoing(position)?;
                let best_move = position.children().next().map(|(column, _)| column);
                Evaluation { bounds: position.size().widest_bounds(), best_move }
            }
            (Some(solver), Self::Score) => solver.solve(position)?.into(),
            (Some(solver), Self::Outcome) => solver.solve_weak(position)?.into(),
            (Some(solver), Self::FirstBestMove) => solver.best_move(position)?.into(),
            (Some(solver), Self::ScoreOnly) => solver.evaluate(position, Precision::Exact)?,
        };
        Ok(Solution::new(position, found, self.precision()))
    }
}

/// An answer for each column, and filler up to `N`. Without a solver, those of a search that was stopped
/// before it began.
pub(super) fn analyze<const N: usize>(
    solver: Option<&mut Solver>,
    position: &Position,
    goal: Goal,
) -> Result<[CResult; N], GameOver> {
    ongoing(position)?;
    let analysis = match solver {
        Some(solver) if goal == Goal::Outcome => solver.analyze_weak(position)?,
        Some(solver) => solver.analyze(position)?,
        None => Analysis::from_fn(position, |_| position.size().widest_bounds()),
    };
    let full = CResult { position: position.code() as u64, ..CResult::unscored(Status::IllegalMove) };
    let mut answers = [full; N];
    let solutions = Solution::of_each_column(position, &analysis, goal.precision());
    for ((answer, solution), column) in answers.iter_mut().zip(solutions).zip(1..) {
        *answer = solution.map_or(CResult { column, ..full }, |solution| CResult::new(position, solution));
    }
    Ok(answers)
}

fn ongoing(position: &Position) -> Result<(), GameOver> {
    position.ending().map_or(Ok(()), |ending| Err(GameOver(ending)))
}
