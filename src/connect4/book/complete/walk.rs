//! The positions of a book's layers. They depend on the root alone, so every machine builds the same bytes.

use super::layer;
use crate::connect4::Position;

/// The unfinished games with some number of stones that follow a root, one of each pair of mirror images.
///
/// The children of one position come together, so neighbours have much of their search in common.
pub struct Walk {
    stones: usize,
    /// What is still to be visited, the next last.
    pending: Vec<Position>,
    /// By stones, a bit for each [`layer::rank`].
    seen: Vec<Vec<u64>>,
}

impl Walk {
    /// `stones` is at most that of some [`Scope`](super::scope::Scope).
    pub fn new(root: Position, stones: usize) -> Self {
        let seen = (0..=stones)
            .map(|stones| vec![0; layer::ranks(root.size(), stones).div_ceil(64) as usize])
            .collect();
        Self { stones, pending: Vec::from_iter((root.stones() <= stones).then_some(root)), seen }
    }
}

impl Iterator for Walk {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        loop {
            let position = self.pending.pop()?;
            if position.stones() == self.stones {
                return Some(position);
            }
            let (seen, first) = (&mut self.seen[position.stones() + 1], self.pending.len());
            self.pending.extend(position.children().map(|(_, child)| child).filter(|child| {
                let rank = layer::rank(child);
                let (word, bit) = (&mut seen[rank / 64], 1 << (rank % 64));
                std::mem::replace(word, *word | bit) & bit == 0 && child.ending().is_none()
            }));
            self.pending[first..].reverse();
        }
    }
}
