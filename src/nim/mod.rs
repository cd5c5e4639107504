//! The stone-adding Nim game: the fewest stones to add to some piles so that their xor is 0.
//!
//! ```
//! let mut piles = [1, 11, 11];
//! let plan = bestmove::nim::solve(&piles)?;
//! assert_eq!(plan.stones(), 3);
//! plan.apply(&mut piles);
//! assert_eq!(piles, [1, 13, 12]);
//! # Ok::<(), bestmove::nim::Error>(())
//! ```

mod cases;
mod layout;
mod nearest;
mod search;
mod words;

pub use cases::{Cases, ReadError, Trust};

/// The largest pile, 2^62 - 1. Up to it, every answer and every final pile is below 2^63.
pub const MAX_PILE: u64 = (1 << 62) - 1;

/// Why a game has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game is a single pile that is not 0. Every other game has a plan.
    #[error("a single pile that is not 0 has no plan: adding stones never empties it")]
    NoPlan,
    /// A pile is larger than [`MAX_PILE`].
    #[error("piles[{index}] is {size}, but a pile holds at most {MAX_PILE} (2^62 - 1)")]
    PileTooLarge {
        /// The place of the first such pile, from 0.
        index: usize,
        /// Its size.
        size: u64,
    },
    /// The system refused the working memory.
    #[error("out of memory")]
    OutOfMemory,
}

/// A cheapest way to bring the xor of some piles to 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    stones: u64,
    additions: Vec<(usize, u64)>,
}

impl Plan {
    /// The number of stones added in all. No plan adds fewer.
    pub fn stones(&self) -> u64 {
        self.stones
    }

    /// The index of each pile that grows, once and in no set order, with the stones that it gains.
    /// At most 64 piles grow.
    pub fn additions(&self) -> impl ExactSizeIterator<Item = (usize, u64)> {
        self.additions.iter().copied()
    }

    /// Turns the piles that were solved into the final piles.
    ///
    /// # Panics
    /// May panic if `piles` are not the piles that were solved.
    pub fn apply(&self, piles: &mut [u64]) {
        for (index, stones) in self.additions() {
            piles[index] += stones;
        }
    }
}

/// Finds the fewest stones to add so that the xor of `piles` is 0, and where they go.
///
/// The time is linear in the number of piles, and the working memory is under 1 MiB.
///
/// # Errors
/// If a pile is larger than [`MAX_PILE`], the game is a single pile that is not 0, or that memory is refused.
pub fn solve(piles: &[u64]) -> Result<Plan, Error> {
    if let Some(index) = piles.iter().position(|&size| size > MAX_PILE) {
        return Err(Error::PileTooLarge { index, size: piles[index] });
    }
    search::cheapest(piles).map_err(|_| Error::OutOfMemory)?.ok_or(Error::NoPlan)
}
