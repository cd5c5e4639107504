//! The positions that a sample has, up to mirror images, in under 8 bytes each.

use super::Split;
use crate::connect4::Position;
use bestmove_engine::Random;
use std::collections::TryReserveError;

type Print = [u8; 6];
const FREE: Print = [0; _];

/// A table of fingerprints. It never takes an old position for a new one. It takes a new one for an
/// old one about once in 10^13 times, and the sample then has another in its place.
pub(super) struct Seen {
    prints: Vec<Print>,
    pub(super) split: Split,
}

impl Seen {
    /// A table for up to this many positions of a split.
    pub(super) fn new(most: usize, split: Split) -> Result<Self, TryReserveError> {
        let (slots, mut prints) = (most + most / 4 + 1, Vec::new());
        prints.try_reserve_exact(slots)?;
        prints.resize(slots, FREE);
        Ok(Self { prints, split })
    }

    /// Adds a position, and says whether it is a new one of the split.
    pub(super) fn insert(&mut self, position: &Position) -> bool {
        if !self.split.holds(position) {
            return false;
        }
        let key = position.key().min(position.mirrored().key());
        let mut hash = Random::new(key as u64 ^ Random::new((key >> 64) as u64).draw());
        let mut slot = ((u128::from(hash.draw()) * self.prints.len() as u128) >> 64) as usize;
        let [print @ .., _, _] = (hash.draw() | 1).to_le_bytes();
        while self.prints[slot] != FREE {
            if self.prints[slot] == print {
                return false;
            }
            slot = if slot + 1 == self.prints.len() { 0 } else { slot + 1 };
        }
        self.prints[slot] = print;
        true
    }
}
