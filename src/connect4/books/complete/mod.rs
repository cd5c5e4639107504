//! The complete book: the score of every position with up to 12 stones, and of hard ones with more.
//!
//! Its body is the root's two bitboards (the mover's first), the number of shapes in each [`STORED`] layer
//! (32 bits each), those layers, and the records of the [`deep`] positions in the order of their keys.

pub mod deep;
pub mod draft;
pub mod layer;
mod verify;
pub mod walk;

use super::error::BookError;
use crate::connect4::{Position, Score, Size};
use bestmove_engine::Bitboards;
use layer::{Layer, STONES};
use once_cell::sync::Lazy;
use std::borrow::Cow;
use std::sync::Arc;
use walk::{WALK_MIB, Walk};

/// The layers in a file. The three that are left out would add half again, and take microseconds by minimax.
const STORED: [usize; 10] = [0, 1, 2, 3, 4, 5, 6, 7, 8, STONES];

const ROOT_BYTES: usize = 2 * size_of::<u64>();
const HEAD_BYTES: usize = ROOT_BYTES + STORED.len() * size_of::<u32>();

/// The exact scores of all positions with up to 12 stones that follow a root, which for
/// the embedded book is the empty board, and of the deeper ones that are hardest to search.
#[derive(Clone, PartialEq, Eq)]
pub struct CompleteBook {
    pub(in crate::connect4) body: Arc<Cow<'static, [u8]>>,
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
            _ if !position.size().is_standard() => None,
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
    pub fn entries(&self, stones: Option<usize>) -> impl Iterator<Item = (Position, Score)> {
        let is_wanted = move |count: &usize| stones.is_none_or(|stones| *count == stones);
        let layers = (0..=STONES).filter(is_wanted).flat_map(|stones| Walk::new(self.root(), stones));
        let positions =
            layers.chain(self.deep_positions().filter(move |position| is_wanted(&position.stones())));
        positions.filter_map(|position| Some((position, self.score(&position)?)))
    }

    /// As [`entries`](Self::entries), but it first makes sure of the few MiB that listing them takes.
    pub fn try_entries(
        &self,
        stones: Option<usize>,
    ) -> Result<impl Iterator<Item = (Position, Score)>, BookError> {
        BookError::unless_room(WALK_MIB + 1).map(|()| self.entries(stones))
    }

    /// The positions with more than 12 stones.
    pub fn deep_positions(&self) -> impl Iterator<Item = Position> {
        self.deep().iter().filter_map(|record| deep::position(deep::key_in(record)))
    }

    /// The book whose file has this body, if its parts fit together.
    pub(in crate::connect4) fn from_body(body: Vec<u8>) -> Option<Self> {
        let root = root_in(&body)?;
        let book = Self::new(body.into())?;
        let sound = walk::is_root(&root)
            && book.deep().is_sorted_by(|a, b| deep::key_in(a) < deep::key_in(b))
            && book.deep_positions().count() == book.deep().len();
        sound.then_some(book)
    }

    /// Lays out a body. `layers` is indexed by stones.
    pub(in crate::connect4) fn assemble(
        root: &Position,
        layers: &[Layer<Vec<u8>>],
        deep: impl ExactSizeIterator<Item = deep::Record>,
    ) -> Self {
        let stored = STORED.map(|stones| &layers[stones]);
        let layer_bytes: usize = stored.iter().map(|layer| layer.bytes.len()).sum();
        let mut body = Vec::with_capacity(HEAD_BYTES + layer_bytes + deep.len() * size_of::<deep::Record>());
        body.extend((root.bitboards().waiter << 64 | root.bitboards().mover).to_le_bytes());
        body.extend(stored.iter().flat_map(|layer| (layer.shapes().len() as u32).to_le_bytes()));
        stored.iter().for_each(|layer| body.extend(&layer.bytes));
        body.extend(deep.flatten());
        Self::new(body.into()).expect("the parts fill the body")
    }

    /// The position that its layers follow.
    pub fn root(&self) -> Position {
        root_in(&self.body).expect("a book's root was checked")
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
        deep_bytes.is_multiple_of(size_of::<deep::Record>()).then_some(Self { body: body.into(), starts })
    }

    fn layer(&self, stones: usize) -> Layer<&[u8]> {
        let index = stones.min(STORED.len() - 1);
        Layer { stones, bytes: &self.body[self.starts[index]..self.starts[index + 1]] }
    }

    pub(in crate::connect4) fn deep(&self) -> &[deep::Record] {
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
    let best_move =
        || position.children().try_fold(Score::MIN, |best, (_, child)| Some(best.max(-known(&child)?)));
    Score::of_win_at_once(position).or_else(best_move)
}

/// The layers before a last one that is whole, indexed by stones.
fn derive(root: Position, last: &Layer<impl AsRef<[u8]>>) -> Vec<Layer<Vec<u8>>> {
    let mut layers: Vec<Layer<_>> = Vec::new();
    for stones in (0..STONES).rev() {
        let mut layer = Layer::blank(stones, Walk::new(root, stones));
        let known = |child: &Position| layers.first().map_or_else(|| last.get(child), |next| next.get(child));
        for position in Walk::new(root, stones) {
            layer.set(&position, minimax(&position, known).expect("the next layer is whole"));
        }
        layers.insert(0, layer);
    }
    layers
}

fn root_in(body: &[u8]) -> Option<Position> {
    let both = u128::from_le_bytes(*body.first_chunk()?);
    Position::from_bitboards(Size::STANDARD, Bitboards { mover: both << 64 >> 64, waiter: both >> 64 }).ok()
}
