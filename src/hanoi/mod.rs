//! The median Tower of Hanoi in the fewest moves.
//!
//! Three pegs keep their discs sorted, and a tower goes from peg 0 to peg 2. A move takes the median of a
//! peg, and is legal if that disc becomes the median of its target. Of two middle discs, the larger is the
//! median.
//!
//! [`solve`] and [`count`] follow a recursive construction. [`check`] and [`prove`] share nothing with it: one
//! replays an answer under the rules, and the other finds the optimum by exhaustive search.
//!
//! ```
//! use bestmove::hanoi;
//!
//! let letters: String = hanoi::solve(5)?.map(hanoi::Move::letter).collect();
//! assert_eq!(hanoi::check(letters.as_bytes(), Some(5), |_| ())?.moves, 15);
//! assert_eq!(hanoi::prove(5)?.optimum, 15);
//! assert_eq!(hanoi::count(26)?, 972_051);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod construction;
mod proof;
mod rules;
mod stream;

pub use check::{Answer, CheckError, Place, check};
pub use construction::count;
pub use proof::{CheckpointError, MAX_PROVE_DISCS, Proof, Search, prove};
pub use rules::{IllegalMove, Move, Pegs};
pub use stream::{Moves, solve};

/// The largest tower whose number of moves fits 128 bits. It is the limit of everything but [`prove`].
pub const MAX_DISCS: u32 = 167;

/// Up to this size, [`prove`] has confirmed that [`count`] is the optimum. Beyond it, `count` is the best known.
pub const PROVED_DISCS: u32 = 26;

/// The tower is larger than an operation takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{discs} discs are too many: the limit is {limit}")]
#[non_exhaustive]
pub struct TooManyDiscs {
    /// The size that was asked for.
    pub discs: u32,
    /// The largest size that the operation takes.
    pub limit: u32,
}

impl TooManyDiscs {
    fn check(discs: u32, limit: u32) -> Result<(), Self> {
        if discs > limit { Err(Self { discs, limit }) } else { Ok(()) }
    }
}
