//! The scores that have been searched so far: a checkpoint, a shard, or all that a book is derived from.

use super::layer::Layer;
use super::scope::Scope;
use super::walk::Walk;
use super::{CompleteBook, deep, rim};
use crate::connect4::book::error::BookError;
use crate::connect4::book::file::Kind;
use crate::connect4::{Position, Score};
use std::collections::BTreeMap;

pub struct Draft {
    pub scope: Scope,
    pub root: Position,
    /// By stones. Until the draft is finished, only the last has shapes.
    layers: Vec<Layer<Vec<u8>>>,
    deep: BTreeMap<u64, Option<Score>>,
    /// The first scores of the [`rim::positions`], if it is to have a rim.
    pub rim: Option<Vec<Score>>,
}

/// What a file of any of the [`Kind::COMPLETE`] holds.
pub struct Saved {
    pub book: CompleteBook,
    /// The scores of an unfinished rim.
    rim: Option<Vec<Score>>,
}

impl Saved {
    pub fn from_body(kind: Kind, body: Vec<u8>) -> Option<Self> {
        if kind != Kind::RimmedDraft {
            return Some(Self { book: CompleteBook::from_body(kind, body)?, rim: None });
        }
        let (scores, rest) = rim::split(&body)?;
        let scores = scores.iter().map(|score| Score::new(score.cast_signed())).collect::<Option<_>>()?;
        Some(Self { book: CompleteBook::from_body(Kind::CompleteDraft, rest.into())?, rim: Some(scores) })
    }
}

/// Refuses unless there is memory for a draft with this many deep positions, and for the books made of it.
fn check_room(scope: Scope, deep: usize) -> Result<(), BookError> {
    BookError::unless_room(2 * scope.walk_mib() + 2 * scope.layers_mib() + (deep >> 13))
}

/// The same for a rim: 16 bytes for each position, of which each stone of the root leaves half at most.
pub fn check_room_for_rim(root: &Position) -> Result<(), BookError> {
    BookError::unless_room(16 + (128 >> root.stones()))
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
            rim: None,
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

    /// Takes over another book's deep positions, rim and searched scores. It stops at a position that the other
    /// scores differently, and gives that.
    pub fn absorb(&mut self, Saved { book: other, rim }: &Saved) -> Result<Option<Position>, BookError> {
        check_room(self.scope, self.deep.len().max(other.deep().len()))?;
        other.deep().iter().for_each(|record| _ = self.deep.entry(deep::key_in(record)).or_default());
        for position in Walk::new(self.root, self.scope.stones).chain(other.deep_positions()) {
            match other.score(&position).map(|theirs| (theirs, self.get(&position))) {
                Some((theirs, None)) => self.set(&position, theirs),
                Some((theirs, Some(ours))) if theirs != ours => return Ok(Some(position)),
                _ => {}
            }
        }
        if other.kind() == Kind::Rimmed {
            check_room_for_rim(&self.root)?;
            self.rim = Some(other.rim_positions().map_while(|position| other.score(&position)).collect());
        } else if rim.as_ref().map(Vec::len) > self.rim.as_ref().map(Vec::len) {
            self.rim.clone_from(rim);
        }
        Ok(None)
    }

    /// The positions that are still to be searched. Those of the rim count once the last layer is whole.
    pub fn missing(&self) -> usize {
        let searched = Walk::new(self.root, self.scope.stones).chain(self.deep_positions());
        match (searched.filter(|position| self.get(position).is_none()).count(), &self.rim) {
            (0, Some(scores)) => rim::positions(self.root, self.last().borrowed()).skip(scores.len()).count(),
            (count, _) => count,
        }
    }

    pub fn last(&self) -> &Layer<Vec<u8>> {
        &self.layers[self.scope.stones]
    }

    /// The book as it stands, but for the rim.
    pub fn book(&self) -> CompleteBook {
        let deep = self.deep.iter().map(|(&key, &score)| deep::record(key, score));
        CompleteBook::assemble(&self.root, &self.layers, deep)
    }

    /// The kind and the body of its file.
    pub fn contents(&self) -> (Kind, Vec<u8>) {
        let book = self.book();
        let Some(scores) = &self.rim else { return (Kind::draft(self.scope), book.into_body()) };
        let scores: Vec<u8> = scores.iter().map(|score| score.get().cast_unsigned()).collect();
        (Kind::RimmedDraft, rim::join(&scores, &book.body))
    }

    /// Derives the earlier layers and packs the rim, which takes the place of its deep positions. Nothing may be missing.
    pub fn finish(mut self) -> Result<CompleteBook, BookError> {
        let last = self.layers.pop().expect("there is a layer for each number of stones");
        self.layers = super::derive(self.root, &last);
        let pack = |scores| rim::pack(rim::positions(self.root, last.borrowed()).zip(scores));
        let rim = self.rim.take().map(pack).transpose()?;
        let is_in_rim = |key| deep::position(key).and_then(|position| rim::floor(&last, &position)).is_some();
        self.deep.retain(|&key, _| rim.is_none() || !is_in_rim(key));
        self.layers.push(last);
        let book = self.book();
        let Some(rim) = rim else { return Ok(book) };
        Ok(CompleteBook::new(Kind::Rimmed, rim::join(&rim, &book.body).into())
            .expect("the parts fill the body"))
    }
}
