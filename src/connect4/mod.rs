//! Connect Four, solved exactly: the fastest win, else a draw, else the slowest loss.
//!
//! ```
//! use bestmove::connect4::{Options, Position, Solver};
//!
//! let mut solver = Solver::new(&Options::default())?;
//! let solution = solver.best_move(&Position::from_state("0305146a032501")?)?;
//! assert!(solution.bounds.score().is_some());
//! println!("play column {}, which scores {}", solution.best_move, solution.bounds);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
pub mod answers;
pub mod book;
pub mod explain;
pub mod jobs;
pub mod judge;
mod lines;
mod play;
pub mod proof;
mod solver;
pub mod view;
pub mod words;

/// For those who train agents: labelled positions, an agent's grades, and matches.
///
/// ```
/// use bestmove::connect4::training::{Grader, Plan, Sampler};
/// use bestmove::connect4::{Options, Size, Solver};
///
/// let mut plan = Plan::new(Size::STANDARD, 100, 1);
/// plan.stones = 24..=34;
/// let mut grader = Grader::default();
/// Sampler::new(&plan)?.run(&mut Solver::new(&Options::default())?, plan.count, |labelled| {
///     grader.add(&labelled, Ok(4));
///     true
/// })?;
/// assert_eq!(grader.report().all.positions, 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod training {
    pub use super::agents::*;
}

#[doc(inline)]
pub use bestmove_notation as notation;

pub use bestmove_engine::search::{Simd, Solution};
pub use bestmove_engine::{Bounds, Outcome, Score, Size, SizeError};
pub use bestmove_engine::{CELLS, Cell, Column, Columns, Ending, HEIGHT, Player, Position, State, WIDTH};
pub use bestmove_engine::{GameOver, MoveError, ParsePositionError, PositionError, StateError};
pub use explain::review::{IllegalMove, Review, ReviewError, ReviewedMove, TurningPoint, Verdict};
pub use play::{Choice, Level, Opponent, Puzzle, PuzzleError, Puzzles, Strength};
pub use solver::{Analysis, Budget, Budgeted, Canceller, Evaluation, Line, Precision, Solver, Unsolved};
pub use solver::{Checkpoint, CheckpointError, Monitor, Options, OtherBoard, SearchProgress, SetupError};
