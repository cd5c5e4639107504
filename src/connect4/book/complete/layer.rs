//! The scores of the positions with one number of stones, without their keys.
//!
//! A position is its *shape*, the set of occupied cells, and a choice of the mover's stones among them.
//! A layer lists its shapes, and has for each a row of codes, one for every such choice. Code 0 is no
//! position, so a board that is not in the layer gets no score.

use crate::connect4::{Position, Score, Size};
use bestmove_engine::{Bitboards, board};
use std::collections::BTreeSet;

/// The stones of the fullest layer on any board.
pub const MOST_STONES: usize = 24;

/// `CHOOSE[n][k]` is the number of ways to pick `k` of `n`.
static CHOOSE: [[u64; Size::MAX_SIDE]; MOST_STONES + Size::MAX_SIDE] = {
    let mut table = [[0; _]; _];
    let mut n = 0;
    while n < MOST_STONES + Size::MAX_SIDE {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < Size::MAX_SIDE {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// Of a position and its mirror image, the one that is stored: that with the lesser shape, then mover.
#[inline]
fn stored_image(position: &Position) -> Bitboards<u128> {
    lesser(position.bitboards(), position.mirrored().bitboards())
}

#[inline]
fn lesser(image: Bitboards<u128>, other: Bitboards<u128>) -> Bitboards<u128> {
    std::cmp::min_by_key(image, other, |image| (image.occupied(), image.mover))
}

/// The number of a set among those of its size, by the combinatorial number system: its k-th member n counts C(n, k).
#[inline]
fn number_of(members: impl Iterator<Item = usize>) -> u64 {
    members.enumerate().map(|(before, n)| CHOOSE[n][before + 1]).sum()
}

/// Which of its shape's cells the mover holds.
#[inline]
fn choice(image: Bitboards<u128>) -> u64 {
    let places = |half: Bitboards<u64>, before: u32| {
        board::each(half.mover)
            .map(move |stone| (before + (half.occupied() & (stone - 1)).count_ones()) as usize)
    };
    match (image.map(|cells| cells as u64), image.map(|cells| (cells >> 64) as u64)) {
        (low, Bitboards { mover: 0, .. }) => number_of(places(low, 0)),
        (low, high) => number_of(places(low, 0).chain(places(high, low.occupied().count_ones()))),
    }
}

/// With the stones in a row, column by column, a shape is where the gaps between the columns fall.
#[inline]
fn shape_number(size: Size, occupied: u128) -> u64 {
    let mut stones = 0;
    number_of((0..size.columns() - 1).map(|index| {
        stones += ((occupied >> (size.stride() * index as u32)) as u32).trailing_ones() as usize;
        stones + index
    }))
}

/// How a file names a shape: by its bitboard on the standard board, and else by its number.
#[inline]
fn shape(size: Size, image: Bitboards<u128>) -> u64 {
    if size.is_standard() { image.occupied() as u64 } else { shape_number(size, image.occupied()) }
}

/// A number below [`ranks`] that only a position and its mirror image have, among those with as many stones.
pub fn rank(position: &Position) -> usize {
    let (image, stones) = (stored_image(position), position.stones());
    let shape = position.size().specialised(
        #[inline(always)]
        |size| shape_number(size, image.occupied()),
    );
    (shape * CHOOSE[stones][stones / 2] + choice(image)) as usize
}

pub fn ranks(size: Size, stones: usize) -> u64 {
    CHOOSE[stones + size.columns() - 1][size.columns() - 1] * CHOOSE[stones][stones / 2]
}

/// The shapes in rising order, 8 bytes each, then their rows.
#[derive(Clone, PartialEq, Eq)]
pub struct Layer<B> {
    pub form: Form,
    pub bytes: B,
}

/// The measures of a layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Form {
    size: Size,
    pub stones: usize,
    code_bits: usize,
    row_bytes: usize,
}

impl Form {
    pub fn new(size: Size, stones: usize) -> Self {
        // There is a code for each score up to that of a win on the spot, for either side, and code 0.
        let most = (size.cells() - stones).div_ceil(2).min(size.max_score().get() as usize);
        let code_bits = (2 * most + 2).next_power_of_two().ilog2() as usize;
        // A spare byte at the end of each row lets every code be read as part of two bytes.
        Self { size, stones, code_bits, row_bytes: CHOOSE[stones][stones / 2] as usize * code_bits / 8 + 2 }
    }

    /// What a shape adds to a layer.
    pub fn bytes_a_shape(self) -> usize {
        size_of::<u64>() + self.row_bytes
    }

    /// The code of a draw. Other scores count on from it.
    fn draw(self) -> i8 {
        1 << (self.code_bits - 1)
    }
}

impl<B: AsRef<[u8]>> Layer<B> {
    pub fn shapes(&self) -> &[[u8; 8]] {
        let bytes = self.bytes.as_ref();
        &bytes.as_chunks().0[..bytes.len() / self.form.bytes_a_shape()]
    }

    pub fn borrowed(&self) -> Layer<&[u8]> {
        Layer { form: self.form, bytes: self.bytes.as_ref() }
    }

    pub fn get(&self, position: &Position) -> Option<Score> {
        self.get_image(stored_image(position))
    }

    /// The same for any stones on the standard board that are as many as the layer's, legal or not.
    pub fn get_standard(&self, stones: Bitboards<u64>) -> Option<Score> {
        self.get_image(lesser(stones.map(u128::from), stones.map(board::mirror).map(u128::from)))
    }

    fn get_image(&self, image: Bitboards<u128>) -> Option<Score> {
        let (byte, shift) = self.locate(image)?;
        let pair = u16::from_le_bytes(*self.bytes.as_ref()[byte..].first_chunk()?);
        let code = (pair >> shift & ((1 << self.form.code_bits) - 1)) as i8;
        if code == 0 { None } else { self.form.size.score(code - self.form.draw()) }
    }

    /// The byte and the bit at which the position's code starts, if the layer has its shape.
    fn locate(&self, image: Bitboards<u128>) -> Option<(usize, usize)> {
        let (shape, shapes) = (shape(self.form.size, image), self.shapes());
        let row = shapes.binary_search_by_key(&shape, |&bytes| u64::from_le_bytes(bytes)).ok()?;
        let bit = choice(image) as usize * self.form.code_bits;
        Some((size_of_val(shapes) + row * self.form.row_bytes + bit / 8, bit % 8))
    }
}

impl Layer<Vec<u8>> {
    /// A layer with room for these positions, and no score.
    pub fn blank(size: Size, stones: usize, positions: impl IntoIterator<Item = Position>) -> Self {
        let (form, mut shapes) = (Form::new(size, stones), BTreeSet::new());
        shapes.extend(positions.into_iter().map(|position| shape(size, stored_image(&position))));
        let mut bytes: Vec<u8> = shapes.iter().flat_map(|shape| shape.to_le_bytes()).collect();
        bytes.resize(shapes.len() * form.bytes_a_shape(), 0);
        Self { form, bytes }
    }

    /// Scores a position that the layer has room for, and no score yet.
    pub fn set(&mut self, position: &Position, score: Score) {
        let (byte, shift) = self.locate(stored_image(position)).expect("the layer has room for the position");
        let [low, high] =
            (u16::from((self.form.draw() + score.get()).cast_unsigned()) << shift).to_le_bytes();
        self.bytes[byte] |= low;
        self.bytes[byte + 1] |= high;
    }
}
