//! How far a complete book reaches, and what follows from that.

use super::layer;
use crate::connect4::{Position, Size};

/// A complete book holds every position on one board up to some number of stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    pub size: Size,
    /// The stones of the last layer.
    pub stones: usize,
}

impl Scope {
    /// That of the embedded book, and the only one with deep positions.
    pub const STANDARD: Self = Self { size: Size::STANDARD, stones: 12 };

    /// The most stones of a book for this board.
    pub fn most_stones(size: Size) -> usize {
        const MOST_RANKS: u64 = 1 << 28;
        let fits = |stones: &usize| layer::ranks(size, *stones) <= MOST_RANKS;
        (0..size.cells().min(layer::MOST_STONES + 1)).take_while(fits).last().unwrap_or(0)
    }

    pub fn takes_root(self, root: &Position) -> bool {
        root.stones() <= self.stones && root.ending().is_none()
    }

    /// Whether a file has this layer. The three before the last would add half again, and take microseconds by minimax.
    pub fn stores(self, stones: usize) -> bool {
        stones + 3 < self.stones || stones == self.stones
    }

    pub fn stored(self) -> impl Iterator<Item = usize> {
        (0..=self.stones).filter(move |&stones| self.stores(stones))
    }

    /// The MiB that a walk to the last layer takes at most: a bit for each rank.
    pub fn walk_mib(self) -> usize {
        1 + ((0..=self.stones).map(|stones| layer::ranks(self.size, stones)).sum::<u64>() >> 23) as usize
    }

    /// The MiB that the layers take at most, where a position and its mirror image share less than a byte.
    pub fn layers_mib(self) -> usize {
        4 * self.walk_mib()
    }
}
