//! The positions beyond the layers, each with its whole key.

use super::scope::Scope;
use crate::connect4::{Position, Score, Size};
use bestmove_engine::{Bitboards, board};

/// The most stones of a deep position. The search asks the book at every node up to here.
pub const MOST_STONES: usize = 16;

/// The signed score, then the [`key`] in seven bytes, low byte first.
pub type Record = [u8; 8];

/// The score of a position that a draft has yet to search.
const UNSEARCHED: i8 = i8::MIN;

pub fn accepts(position: &Position) -> bool {
    (Scope::STANDARD.stones + 1..=MOST_STONES).contains(&position.stones())
        && position.ending().is_none()
        && position.size().is_standard()
}

/// A number that only a position and its mirror image have.
pub fn key(position: &Position) -> u64 {
    let key = position.key() as u64;
    key.min(board::mirror(key))
}

pub fn key_in(record: &Record) -> u64 {
    u64::from_le_bytes(*record) >> 8
}

pub fn score_in(record: &Record) -> Option<Score> {
    Score::new(record[0].cast_signed())
}

pub fn record(key: u64, score: Option<Score>) -> Record {
    (key << 8 | u64::from(score.map_or(UNSEARCHED, Score::get).cast_unsigned())).to_le_bytes()
}

/// The deep position with this key, if there is one.
pub fn position(key: u64) -> Option<Position> {
    let markers = key.to_le_bytes().map(|code| code.checked_ilog2().map_or(0, |height| 1 << height));
    let occupied = u64::from_le_bytes(markers).wrapping_sub(board::BOTTOM);
    let board = Bitboards { mover: key & occupied, waiter: !key & occupied }.map(u128::from);
    Position::from_bitboards(Size::STANDARD, board)
        .ok()
        .filter(|found| accepts(found) && self::key(found) == key)
}
