//! The complete book: the score of every position with up to 12 stones, and of hard ones with more.
//!
//! Its body is the root's two bitboards (the mover's first), the number of shapes in each [`STORED`] layer
//! (32 bits each), those layers, and the records of the [`deep`] positions in the order of their keys.

mod build;
mod deep;
mod draft;
mod layer;
mod plan;
#[cfg(test)]
mod tests;
mod verify;

pub use build::{Recipe, Shard};

use crate::connect4::{Position, Score, board};
use layer::Layer;
use once_cell::sync::Lazy;
use plan::Plan;
use std::borrow::Cow;

/// The stones of the fullest layer.
const STONES: usize = 12;
/// The layers in a file. The three that are left out would add half again, and take microseconds by minimax.
const STORED: [usize; 10] = [0, 1, 2, 3, 4, 5, 6, 7, 8, STONES];

const ROOT_BYTES: usize = 2 * size_of::<u64>();
const HEAD_BYTES: usize = ROOT_BYTES + STORED.len() * size_of::<u32>();

/// The exact scores of all positions with up to 12 stones that follow a root, which for
/// the embedded book is the empty board, and of the deeper ones that are hardest to search.
#[derive(Clone, PartialEq, Eq)]
pub struct CompleteBook {
    body: Cow<'static, [u8]>,
    /// Where each stored layer starts in the body, and then the deep positions.
    starts: [usize; STORED.len() + 1],
}

impl CompleteBook {
    /// The most stones of a position in the book.
    pub const MOST_STONES: usize = deep::MOST_STONES;

    /// The book in the library, which is read in place. It is `None` without the Cargo feature `book`.
    pub fn embedded() -> Option<&'static Self> {
        #[cfg(feature = "book")]
        const FILE: Option<&[u8]> = Some(include_bytes!("../../../../data/complete.book"));
        #[cfg(not(feature = "book"))]
        const FILE: Option<&[u8]> = None;
        static BOOK: Lazy<Option<CompleteBook>> =
            Lazy::new(|| CompleteBook::new(super::file::body(FILE?).into()));
        BOOK.as_ref()
    }

    /// The score of an unfinished game, if the book holds it.
    pub fn score(&self, position: &Position) -> Option<Score> {
        match position.stones() {
            stones if STORED.contains(&stones) => self.layer(stones).get(position),
            ..STONES => minimax(position, |child| self.score(child)),
            stones if stones <= Self::MOST_STONES => {
                let records = self.deep();
                deep::score_in(
                    &records[records.binary_search_by_key(&deep::key(position), deep::key_in).ok()?],
                )
            }
            _ => None,
        }
    }

    /// Each position with its score, or only those with this many stones. Of two mirror images, one stands for both.
    ///
    /// It can take seconds to start, because a layer has no keys and its positions must be found by playing.
    pub fn entries(&self, stones: Option<usize>) -> impl Iterator<Item = (Position, Score)> {
        let last = stones.map_or(STONES, |stones| if stones > STONES { 0 } else { stones });
        let positions =
            Plan::up_to(self.root(), last).layers.into_iter().flatten().chain(self.deep_positions());
        let wanted =
            positions.filter(move |position| stones.is_none_or(|stones| position.stones() == stones));
        wanted.filter_map(|position| Some((position, self.score(&position)?)))
    }

    /// The positions with more than 12 stones.
    pub fn deep_positions(&self) -> impl Iterator<Item = Position> {
        self.deep().iter().filter_map(|record| deep::position(deep::key_in(record)))
    }

    /// The book whose file has this body, if its parts fit together.
    pub(super) fn from_body(body: Vec<u8>) -> Option<Self> {
        let book = Self::new(body.into())?;
        let Position { mover, waiter } = book.root();
        let sound = mover & waiter == 0
            && reachable(mover, waiter).is_some_and(|root| Plan::accepts(&root))
            && book.deep().is_sorted_by(|a, b| deep::key_in(a) < deep::key_in(b))
            && book.deep_positions().count() == book.deep().len();
        sound.then_some(book)
    }

    /// Lays out a body. `layers` is indexed by stones.
    fn assemble(
        root: &Position,
        layers: &[Layer<Vec<u8>>],
        deep: impl Iterator<Item = deep::Record>,
    ) -> Self {
        let mut body = [root.mover.to_le_bytes(), root.waiter.to_le_bytes()].concat();
        body.extend(STORED.iter().flat_map(|&stones| (layers[stones].shapes().len() as u32).to_le_bytes()));
        STORED.iter().for_each(|&stones| body.extend(&layers[stones].bytes));
        body.extend(deep.flatten());
        Self::new(body.into()).expect("the parts fill the body")
    }

    fn root(&self) -> Position {
        let words = self.body.as_chunks().0;
        Position { mover: u64::from_le_bytes(words[0]), waiter: u64::from_le_bytes(words[1]) }
    }

    /// Finds the parts of a body, if it is as long as its head says.
    fn new(body: Cow<'static, [u8]>) -> Option<Self> {
        let mut starts = [HEAD_BYTES; _];
        for (index, &count) in body.get(ROOT_BYTES..HEAD_BYTES)?.as_chunks().0.iter().enumerate() {
            let size =
                (u32::from_le_bytes(count) as usize).checked_mul(layer::bytes_a_shape(STORED[index]))?;
            starts[index + 1] = starts[index].checked_add(size)?;
        }
        let deep_bytes = body.len().checked_sub(starts[STORED.len()])?;
        deep_bytes.is_multiple_of(size_of::<deep::Record>()).then_some(Self { body, starts })
    }

    fn layer(&self, stones: usize) -> Layer<&[u8]> {
        let index = stones.min(STORED.len() - 1);
        Layer { stones, bytes: &self.body[self.starts[index]..self.starts[index + 1]] }
    }

    fn deep(&self) -> &[deep::Record] {
        self.body[self.starts[STORED.len()]..].as_chunks().0
    }
}

impl std::fmt::Debug for CompleteBook {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "CompleteBook({} bytes)", self.body.len())
    }
}

/// The score of an unfinished game before the last layer, if `known` has the positions that it depends on.
fn minimax(position: &Position, known: impl Fn(&Position) -> Option<Score>) -> Option<Score> {
    if position.wins_at_once() {
        return Some(Score::winning_now(position.stones()));
    }
    position.children().try_fold(Score::MIN, |best, (_, child)| Some(best.max(-known(&child)?)))
}

/// The position with these disjoint sets of stones, if a game reaches it.
fn reachable(mover: u64, waiter: u64) -> Option<Position> {
    let claimed =
        Some(Position { mover, waiter }).filter(|claimed| claimed.occupied() & !board::BOARD == 0)?;
    let (red, yellow) = if claimed.stones().is_multiple_of(2) { (mover, waiter) } else { (waiter, mover) };
    Position::from_bitboards(red, yellow).ok()
}
