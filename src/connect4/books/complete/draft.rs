//! The scores that have been searched so far: a checkpoint, a shard, or all that a book is derived from.

use super::layer::Layer;
use super::scope::Scope;
use super::walk::Walk;
use super::{CompleteBook, deep};
use crate::connect4::books::error::BookError;
use crate::connect4::{Position, Score};
use std::collections::BTreeMap;

pub struct Draft {
    pub scope: Scope,
    pub root: Position,
    /// By stones. Until the draft is finished, only the last has shapes.
    layers: Vec<Layer<Vec<u8>>>,
    deep: BTreeMap<u64, Option<Score>>,
}

/// Refuses unless there is memory for a draft with this many deep positions, and for the books made of it.
fn check_room(scope: Scope, deep: usize) -> Result<(), BookError> {
    BookError::unless_room(2 * scope.walk_mib() + 2 * scope.layers_mib() + (deep >> 13))
}

impl Draft {
    pub fn new(scope: Scope, root: Position, deep: &[Position]) -> Result<Self, BookError> {
        check_room(scope, deep.len())?;
        let mut layers: Vec<_> =
            (0..scope.stones).map(|stones| Layer::blank(scope.size, stones, [])).collect();
        layers.push(Layer::blank(scope.size, scope.stones, Walk::new(root, scope.stones)));
        Ok(Self {
            scope,
            root,
            layers,
            deep: deep.iter().map(|position| (deep::key(position), None)).collect(),
        })
    }

    /// The score of a position in the last layer or beyond.
    pub fn get(&self, position: &Position) -> Option<Score> {
        match position.stones() {
            stones if stones == self.scope.stones => self.layers[stones].get(position),
            _ => *self.deep.get(&deep::key(position))?,
        }
    }

    /// Scores such a position, which has no score yet.
    pub fn set(&mut self, position: &Position, score: Score) {
        match position.stones() {
            stones if stones == self.scope.stones => self.layers[stones].set(position, score),
            _ => _ = self.deep.insert(deep::key(position), Some(score)),
        }
    }

    /// The deep positions, the fullest first, since what they leave in the table speeds up the others.
    pub fn deep_positions(&self) -> Vec<Position> {
        let mut positions: Vec<_> = self.deep.keys().filter_map(|&key| deep::position(key)).collect();
        positions.sort_by_key(|position| std::cmp::Reverse(position.stones()));
        positions
    }

    /// Takes over another book's deep positions and searched scores. It stops at a position that the other
    /// scores differently, and gives that.
    pub fn absorb(&mut self, other: &CompleteBook) -> Result<Option<Position>, BookError> {
        check_room(self.scope, self.deep.len().max(other.deep().len()))?;
        other.deep().iter().for_each(|record| _ = self.deep.entry(deep::key_in(record)).or_default());
        for position in Walk::new(self.root, self.scope.stones).chain(other.deep_positions()) {
            match other.score(&position).map(|theirs| (theirs, self.get(&position))) {
                Some((theirs, None)) => self.set(&position, theirs),
                Some((theirs, Some(ours))) if theirs != ours => return Ok(Some(position)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// The positions that are still to be searched.
    pub fn missing(&self) -> impl Iterator<Item = Position> {
        let searched = Walk::new(self.root, self.scope.stones).chain(self.deep_positions());
        searched.filter(|position| self.get(position).is_none())
    }

    /// The book as it stands.
    pub fn book(&self) -> CompleteBook {
        let deep = self.deep.iter().map(|(&key, &score)| deep::record(key, score));
        CompleteBook::assemble(&self.root, &self.layers, deep)
    }

    /// Derives the earlier layers. Nothing may be missing.
    pub fn finish(mut self) -> CompleteBook {
        let last = self.layers.pop().expect("there is a layer for each number of stones");
        self.layers = super::derive(self.root, &last);
        self.layers.push(last);
        self.book()
    }
}
