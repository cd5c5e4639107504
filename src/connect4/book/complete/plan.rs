//! The positions of a book's layers. They depend on the root alone, so every machine builds the same bytes.

use super::{STONES, deep};
use crate::connect4::Position;
use std::collections::HashSet;

pub(super) struct Plan {
    pub(super) root: Position,
    /// By stones: the unfinished games that follow the root, one of each pair of mirror images.
    /// The children of one position come together, so neighbours have much of their search in common.
    pub(super) layers: Vec<Vec<Position>>,
}

impl Plan {
    pub(super) fn accepts(root: &Position) -> bool {
        root.stones() <= STONES && root.ending().is_none()
    }

    pub(super) fn new(root: Position) -> Self {
        Self::up_to(root, STONES)
    }

    pub(super) fn up_to(root: Position, last: usize) -> Self {
        let mut layers = vec![Vec::new(); root.stones()];
        layers.push(vec![root]);
        for stones in root.stones()..last {
            let mut seen = HashSet::with_capacity(3 * layers[stones].len());
            let children = layers[stones].iter().flat_map(Position::children).map(|(_, child)| child);
            let is_new = |child: &Position| child.ending().is_none() && seen.insert(deep::key(child));
            layers.push(children.filter(is_new).collect());
        }
        Self { root, layers }
    }
}
