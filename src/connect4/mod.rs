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

// These modules use `core` alone, because the one-file submission is made from them.
mod board;
mod column;
mod error;
mod history;
mod position;
mod score;
mod search;
mod state;

pub mod book;
pub mod judge;
pub mod notation;
mod opponent;
mod random;
mod review;
mod solver;

pub use board::{CELLS, HEIGHT, WIDTH};
pub use column::{Column, Columns};
pub use error::{GameOver, MoveError, PositionError, StateError};
pub use opponent::{Level, Opponent};
pub use position::{Cells, Ending, Player, Position};
pub use review::{Review, ReviewError, Verdict};
pub use score::{Bounds, Outcome, Score};
pub use search::Simd;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use search::train;
pub use solver::{Analysis, Canceller, Line, Options, SetupError, Solution, Solver, Unsolved};
pub use state::State;
