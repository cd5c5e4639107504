//! What people play against: opponents and puzzles.

mod dial;
mod opponent;
mod puzzles;
mod sight;

pub use dial::{Choice, Strength};
pub use opponent::{Level, Opponent};
pub use puzzles::{Puzzle, PuzzleError, Puzzles};
