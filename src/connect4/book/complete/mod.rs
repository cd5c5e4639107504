//! The complete book: the score of every position up to some number of stones, and of hard ones with more.
//!
//! Its body is a head, the number of shapes in each stored layer (32 bits each), those layers, and the records
//! of the [`deep`] positions in the order of their keys. With the standard [`Scope`], the head is the root's two
//! bitboards, the mover's first, in 64 bits each. With any other, they have 128 bits each, and follow
//! a byte each for the columns, the rows, the length of a line and the stones of the last layer.
//! A [`rim`] comes before all that.

pub mod build;
pub mod deep;
pub mod draft;
pub mod layer;
pub mod rim;
#[cfg(test)]
mod rim_tests;
pub mod scope;
#[cfg(test)]
mod tests;
mod verify;
pub mod walk;

use super::error::BookError;
use super::file::{self, Kind};
use crate::connect4::{Position, Score, Size};
use bestmove_engine::Bitboards;
use layer::{Form, Layer};
use once_cell::sync::Lazy;
use scope::Scope;
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;
use walk::Walk;

/// The exact scores of all positions up to some number of stones that follow a root. The embedded book has
/// those up to 12 stones on the standard board, a quarter of those with 13, and deeper ones that are hard to search.
#[derive(Clone, PartialEq, Eq)]
pub struct CompleteBook {
    pub(in crate::connect4) body: Arc<Cow<'static, [u8]>>,
    pub(in crate::connect4) scope: Scope,
    root: Position,
    /// Where the rim lies in the body, if it has one.
    rim: Option<Range<usize>>,
    /// Where each stored layer lies in the body. The deep positions follow the last.
    layers: Arc<[(Form, Range<usize>)]>,
}

impl CompleteBook {
    /// The most stones of a position in the embedded book.
    pub const MOST_STONES: usize = deep::MOST_STONES;

    /// The book in the library, which is read in place. It is `None` without the Cargo feature `book`.
    pub fn embedded() -> Option<&'static Self> {
        #[cfg(feature = "book")]
        const FILE: Option<&[u8]> = Some(include_bytes!("../../../../data/complete.book"));
        #[cfg(not(feature = "book"))]
        const FILE: Option<&[u8]> = None;
        static BOOK: Lazy<Option<CompleteBook>> =
            Lazy::new(|| CompleteBook::new(file::kind(FILE?)?, file::body(FILE?).into()));
        BOOK.as_ref()
    }

    /// The board that it is for.
    pub fn size(&self) -> Size {
        self.scope.size
    }

    /// It holds no position with more stones.
    pub fn most_stones(&self) -> usize {
        if self.scope == Scope::STANDARD { Self::MOST_STONES } else { self.scope.stones }
    }

    /// The score of an unfinished game, if the book holds it.
    pub fn score(&self, position: &Position) -> Option<Score> {
        match position.stones() {
            _ if position.size() != self.scope.size => None,
            stones if self.scope.stores(stones) => self.layer(stones).get(position),
            stones if stones < self.scope.stones => minimax(position, |child| self.score(child)),
            stones if stones <= self.most_stones() => {
                self.rim_score(position).or_else(|| self.deep_score(position))
            }
            _ => None,
        }
    }

    fn rim_score(&self, position: &Position) -> Option<Score> {
        let bytes = &self.body[self.rim.clone()?];
        rim::unpack(bytes, position, rim::floor(&self.layer(self.scope.stones), position)?)
    }

    fn deep_score(&self, position: &Position) -> Option<Score> {
        let records = self.deep();
        deep::score_in(&records[records.binary_search_by_key(&deep::key(position), deep::key_in).ok()?])
    }

    /// Each position with its score, or only those with this many stones. Of two mirror images, one stands for both.
    ///
    /// It fails if the system refuses the few MiB that listing them takes.
    pub fn entries(
        &self,
        stones: Option<usize>,
    ) -> Result<impl Iterator<Item = (Position, Score)>, BookError> {
        BookError::unless_room(self.walk_mib() + 1)?;
        let is_wanted = move |count: &usize| stones.is_none_or(|stones| *count == stones);
        let layers =
            (0..=self.scope.stones).filter(is_wanted).flat_map(|stones| Walk::new(self.root(), stones));
        let rim = is_wanted(&rim::STONES).then(|| self.rim_positions()).into_iter().flatten();
        let deep = self.deep_positions().filter(move |position| is_wanted(&position.stones()));
        Ok(layers.chain(rim).chain(deep).filter_map(|position| Some((position, self.score(&position)?))))
    }

    /// The MiB that listing its positions takes at most.
    pub(in crate::connect4) fn walk_mib(&self) -> usize {
        self.scope.walk_mib()
            + if self.rim.is_some() { Scope { stones: rim::STONES, ..self.scope }.walk_mib() } else { 0 }
    }

    pub(in crate::connect4) fn rim_positions(&self) -> impl Iterator<Item = Position> {
        let positions =
            self.rim.iter().flat_map(|_| rim::positions(self.root, self.layer(self.scope.stones)));
        positions.map(|(position, _)| position)
    }

    /// The kind of its file, once it is finished.
    pub(in crate::connect4) fn kind(&self) -> Kind {
        if self.rim.is_some() { Kind::Rimmed } else { Kind::finished(self.scope) }
    }

    /// The positions beyond the last layer that were given one by one. The rim's are not among them.
    pub fn deep_positions(&self) -> impl Iterator<Item = Position> {
        self.deep().iter().filter_map(|record| deep::position(deep::key_in(record)))
    }

    /// The book whose file has this kind and body, if its parts fit together.
    pub(in crate::connect4) fn from_body(kind: Kind, body: Vec<u8>) -> Option<Self> {
        let book = Self::new(kind, body.into())?;
        let sound = book.deep().is_sorted_by(|a, b| deep::key_in(a) < deep::key_in(b))
            && book.deep_positions().count() == book.deep().len()
            && (book.deep().is_empty() || book.scope == Scope::STANDARD);
        sound.then_some(book)
    }

    /// Lays out a body. `layers` is indexed by stones.
    pub(in crate::connect4) fn assemble(
        root: &Position,
        layers: &[Layer<Vec<u8>>],
        deep: impl ExactSizeIterator<Item = deep::Record>,
    ) -> Self {
        let scope = Scope { size: root.size(), stones: layers.len() - 1 };
        let (mut body, stored) = (head(scope, root), || scope.stored().map(|stones| &layers[stones]));
        body.extend(stored().flat_map(|layer| (layer.shapes().len() as u32).to_le_bytes()));
        let layer_bytes: usize = stored().map(|layer| layer.bytes.len()).sum();
        body.reserve_exact(layer_bytes + deep.len() * size_of::<deep::Record>());
        stored().for_each(|layer| body.extend(&layer.bytes));
        body.extend(deep.flatten());
        Self::new(Kind::finished(scope), body.into()).expect("the parts fill the body")
    }

    fn into_body(self) -> Vec<u8> {
        Arc::unwrap_or_clone(self.body).into_owned()
    }

    /// The position that its layers follow.
    pub fn root(&self) -> Position {
        self.root
    }

    /// Finds the parts of a body, if it is as long as its head says.
    fn new(kind: Kind, body: Cow<'static, [u8]>) -> Option<Self> {
        let (rim, rest) = if kind == Kind::Rimmed { rim::split(&body)? } else { (&[][..], &body[..]) };
        let rim =
            (kind == Kind::Rimmed).then(|| body.len() - rest.len() - rim.len()..body.len() - rest.len());
        let (scope, root, rest) = read_head(kind, rest)?;
        let counts = rest.as_chunks().0.get(..scope.stored().count())?;
        let mut end = body.len() - rest.len() + size_of_val(counts);
        let place = |(stones, &count)| {
            let (form, start) = (Form::new(scope.size, stones), end);
            end = end.checked_add((u32::from_le_bytes(count) as usize).checked_mul(form.bytes_a_shape())?)?;
            Some((form, start..end))
        };
        let layers = scope.stored().zip(counts).map(place).collect::<Option<_>>()?;
        let is_whole = body.len().checked_sub(end)?.is_multiple_of(size_of::<deep::Record>());
        is_whole.then_some(Self { body: body.into(), scope, root, rim, layers })
    }

    fn layer(&self, stones: usize) -> Layer<&[u8]> {
        let (form, place) = self.layers[stones.min(self.layers.len() - 1)].clone();
        Layer { form, bytes: &self.body[place] }
    }

    pub(in crate::connect4) fn deep(&self) -> &[deep::Record] {
        self.body[self.layers[self.layers.len() - 1].1.end..].as_chunks().0
    }
}

impl std::fmt::Debug for CompleteBook {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "CompleteBook({} bytes)", self.body.len())
    }
}

/// The score of an unfinished game before the last layer, if `known` has the positions that it depends on.
fn minimax(position: &Position, known: impl Fn(&Position) -> Option<Score>) -> Option<Score> {
    let best_move = || {
        position
            .children()
            .try_fold(-position.size().max_score(), |best, (_, child)| Some(best.max(-known(&child)?)))
    };
    Score::of_win_at_once(position).or_else(best_move)
}

/// The layers before a last one that is whole, indexed by stones.
fn derive(root: Position, last: &Layer<impl AsRef<[u8]>>) -> Vec<Layer<Vec<u8>>> {
    let mut layers: Vec<Layer<_>> = Vec::new();
    for stones in (0..last.form.stones).rev() {
        let mut layer = Layer::blank(root.size(), stones, Walk::new(root, stones));
        let known = |child: &Position| layers.first().map_or_else(|| last.get(child), |next| next.get(child));
        for position in Walk::new(root, stones) {
            layer.set(&position, minimax(&position, known).expect("the next layer is whole"));
        }
        layers.insert(0, layer);
    }
    layers
}

fn head(scope: Scope, root: &Position) -> Vec<u8> {
    let (Bitboards { mover, waiter }, size) = (root.bitboards(), scope.size);
    if scope == Scope::STANDARD {
        return (waiter << 64 | mover).to_le_bytes().into();
    }
    [&size.to_bytes()[..], &[scope.stones as u8], &mover.to_le_bytes(), &waiter.to_le_bytes()].concat()
}

/// The scope, the root and the rest of a body.
fn read_head(kind: Kind, body: &[u8]) -> Option<(Scope, Position, &[u8])> {
    let number =
        |bytes| <[u8]>::split_first_chunk(bytes).map(|(&number, rest)| (u128::from_le_bytes(number), rest));
    let (scope, board, rest) = if kind.states_scope() {
        let (&[size @ .., stones], rest) = body.split_first_chunk::<4>()?;
        let scope = Scope { size: Size::from_bytes(size)?, stones: stones.into() };
        let (mover, rest) = number(rest).filter(|_| scope.stones <= Scope::most_stones(scope.size))?;
        number(rest).map(|(waiter, rest)| (scope, Bitboards { mover, waiter }, rest))?
    } else {
        let (both, rest) = number(body)?;
        (Scope::STANDARD, Bitboards { mover: both << 64 >> 64, waiter: both >> 64 }, rest)
    };
    let root = Position::from_bitboards(scope.size, board).ok().filter(|root| scope.takes_root(root))?;
    Some((scope, root, rest))
}
