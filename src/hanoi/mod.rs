//! The median Tower of Hanoi.

mod proof;

pub use proof::{CheckpointError, MAX_PROVE_DISCS, Proof, Search, prove};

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
