//! The scores of the positions with one number of stones, without their keys.
//!
//! A position is its *shape*, the set of occupied cells, and a choice of the mover's stones among them.
//! A layer lists its shapes, and has for each a row of codes, one for every such choice. Code 0 is no
//! position, so a board that is not in the layer gets no score.

use crate::connect4::{Position, Score, WIDTH};
use bestmove_engine::{Bitboards, board};
use std::collections::BTreeSet;

/// The stones of the fullest layer.
pub const STONES: usize = 12;

/// `CHOOSE[n][k]` is the number of ways to pick `k` of `n`.
const CHOOSE: [[u16; STONES / 2 + 1]; STONES + WIDTH] = {
    let mut table = [[0; STONES / 2 + 1]; STONES + WIDTH];
    let mut n = 0;
    while n < table.len() {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < table[n].len() {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// Of a position and its mirror image, the one that is stored: that with the lesser shape, then mover.
fn stored_image(position: &Position) -> Bitboards<u64> {
    let own = position.bitboards().map(|cells| cells as u64);
    std::cmp::min_by_key(own, own.map(board::mirror), |image| (image.occupied(), image.mover))
}

/// The number of a set among those of its size, by the combinatorial number system: its k-th member n counts C(n, k).
fn number_of(members: impl Iterator<Item = usize>) -> usize {
    members.zip(1..).map(|(n, k)| usize::from(CHOOSE[n][k])).sum()
}

/// Which of its shape's cells the mover holds.
fn choice(image: Bitboards<u64>) -> usize {
    number_of(board::each(image.mover).map(|stone| (image.occupied() & (stone - 1)).count_ones() as usize))
}

/// A number below [`ranks`] that only a position and its mirror image have, among those with as many stones.
pub fn rank(position: &Position) -> usize {
    let (image, stones) = (stored_image(position), position.stones());
    // With the stones in a row, column by column, a shape is where the six gaps between the columns fall.
    let gaps = (1..WIDTH)
        .map(|columns| (image.occupied() & ((1 << (8 * columns)) - 1)).count_ones() as usize + columns - 1);
    number_of(gaps) * usize::from(CHOOSE[stones][stones / 2]) + choice(image)
}

pub fn ranks(stones: usize) -> usize {
    usize::from(CHOOSE[stones + WIDTH - 1][WIDTH - 1]) * usize::from(CHOOSE[stones][stones / 2])
}

/// The shapes in rising order, 8 bytes each, then their rows.
#[derive(Clone, PartialEq, Eq)]
pub struct Layer<B> {
    pub stones: usize,
    pub bytes: B,
}

/// From 12 stones on no score is beyond 15, so 5 bits hold them all and code 0.
const fn code_bits(stones: usize) -> usize {
    if stones < STONES { 6 } else { 5 }
}

/// A spare byte at the end of each row lets every code be read as part of two bytes.
const fn row_bytes(stones: usize) -> usize {
    CHOOSE[stones][stones / 2] as usize * code_bits(stones) / 8 + 2
}

/// What a shape adds to a layer.
pub const fn bytes_a_shape(stones: usize) -> usize {
    size_of::<u64>() + row_bytes(stones)
}

impl<B: AsRef<[u8]>> Layer<B> {
    pub fn shapes(&self) -> &[[u8; 8]] {
        let bytes = self.bytes.as_ref();
        &bytes.as_chunks().0[..bytes.len() / bytes_a_shape(self.stones)]
    }

    pub fn get(&self, position: &Position) -> Option<Score> {
        let (byte, shift) = self.locate(position)?;
        let pair = u16::from_le_bytes(*self.bytes.as_ref()[byte..].first_chunk()?);
        let code = (pair >> shift) as i8 & (2 * self.draw() - 1);
        if code == 0 { None } else { Score::new(code - self.draw()) }
    }

    /// The code of a draw. Other scores count on from it.
    fn draw(&self) -> i8 {
        1 << (code_bits(self.stones) - 1)
    }

    /// The byte and the bit at which the position's code starts, if the layer has its shape.
    fn locate(&self, position: &Position) -> Option<(usize, usize)> {
        let (image, shapes) = (stored_image(position), self.shapes());
        let shape = image.occupied();
        let row = shapes.binary_search_by_key(&shape, |&bytes| u64::from_le_bytes(bytes)).ok()?;
        let bit = choice(image) * code_bits(self.stones);
        Some((size_of_val(shapes) + row * row_bytes(self.stones) + bit / 8, bit % 8))
    }
}

impl Layer<Vec<u8>> {
    /// A layer with room for these positions, and no score.
    pub fn blank(stones: usize, positions: impl IntoIterator<Item = Position>) -> Self {
        let mut shapes = BTreeSet::new();
        shapes.extend(positions.into_iter().map(|position| stored_image(&position).occupied()));
        let mut bytes: Vec<u8> = shapes.iter().flat_map(|shape| shape.to_le_bytes()).collect();
        bytes.resize(shapes.len() * bytes_a_shape(stones), 0);
        Self { stones, bytes }
    }

    /// Scores a position that the layer has room for, and no score yet.
    pub fn set(&mut self, position: &Position, score: Score) {
        let (byte, shift) = self.locate(position).expect("the layer has room for the position");
        let [low, high] = (u16::from((self.draw() + score.get()).cast_unsigned()) << shift).to_le_bytes();
        self.bytes[byte] |= low;
        self.bytes[byte + 1] |= high;
    }
}
