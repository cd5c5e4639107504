//! The scores that have been searched so far: a checkpoint, a shard, or all that a book is derived from.

use super::layer::Layer;
use super::plan::Plan;
use super::{CompleteBook, STONES, deep, minimax};
use crate::connect4::{Position, Score};
use std::collections::BTreeMap;

pub(super) struct Draft<'a> {
    plan: &'a Plan,
    /// By stones. Until the draft is finished, only the last has shapes.
    layers: Vec<Layer<Vec<u8>>>,
    deep: BTreeMap<u64, Option<Score>>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(plan: &'a Plan, deep: &[Position]) -> Self {
        let mut layers: Vec<_> = (0..STONES).map(|stones| Layer::blank(stones, &[])).collect();
        layers.push(Layer::blank(STONES, &plan.layers[STONES]));
        Self { plan, layers, deep: deep.iter().map(|position| (deep::key(position), None)).collect() }
    }

    /// The score of a position in the last layer or beyond.
    pub(super) fn get(&self, position: &Position) -> Option<Score> {
        match position.stones() {
            STONES => self.layers[STONES].get(position),
            _ => *self.deep.get(&deep::key(position))?,
        }
    }

    /// Scores such a position, which has no score yet.
    pub(super) fn set(&mut self, position: &Position, score: Score) {
        match position.stones() {
            STONES => self.layers[STONES].set(position, score),
            _ => _ = self.deep.insert(deep::key(position), Some(score)),
        }
    }

    /// The deep positions, the fullest first, since what they leave in the table speeds up the others.
    pub(super) fn deep_positions(&self) -> Vec<Position> {
        let mut positions: Vec<_> = self.deep.keys().filter_map(|&key| deep::position(key)).collect();
        positions.sort_by_key(|position| std::cmp::Reverse(position.stones()));
        positions
    }

    /// Takes over another book's deep positions and searched scores, or names a position that it scores differently.
    pub(super) fn absorb(&mut self, other: &CompleteBook) -> Result<(), Position> {
        other.deep().iter().for_each(|record| _ = self.deep.entry(deep::key_in(record)).or_default());
        for position in self.plan.layers[STONES].iter().copied().chain(other.deep_positions()) {
            match other.score(&position).map(|theirs| (theirs, self.get(&position))) {
                Some((theirs, None)) => self.set(&position, theirs),
                Some((theirs, Some(ours))) if theirs != ours => return Err(position),
                _ => {}
            }
        }
        Ok(())
    }

    /// The positions that are still to be searched.
    pub(super) fn missing(&self) -> impl Iterator<Item = Position> {
        let searched = self.plan.layers[STONES].iter().copied().chain(self.deep_positions());
        searched.filter(|position| self.get(position).is_none())
    }

    /// The book as it stands.
    pub(super) fn book(&self) -> CompleteBook {
        let deep = self.deep.iter().map(|(&key, &score)| deep::record(key, score));
        CompleteBook::assemble(&self.plan.root, &self.layers, deep)
    }

    /// Derives the earlier layers. Nothing may be missing.
    pub(super) fn finish(mut self) -> CompleteBook {
        for (stones, positions) in self.plan.layers[..STONES].iter().enumerate().rev() {
            let mut layer = Layer::blank(stones, positions);
            for position in positions {
                let score = minimax(position, |child| self.layers[stones + 1].get(child));
                layer.set(position, score.expect("the next layer is whole"));
            }
            self.layers[stones] = layer;
        }
        self.book()
    }
}
