//! The rim: the positions with 13 stones that take the most search, at three bits each and without keys.
//!
//! A position's *floor* is the least that it can score, given the scores of its parents in the last layer.
//! The rim has those where every move is safe and the floor is near a draw. Half of them score just the floor,
//! so a score is coded by how common it is over that floor. The rule and the code are part of the file format.

use super::deep;
use super::layer::Layer;
use super::walk::Walk;
use crate::connect4::book::error::BookError;
use crate::connect4::{Position, Score};
use bestmove_engine::search::safe_moves;
use bestmove_engine::{Bitboards, WIDTH, board, ribbon};
use std::cmp::Reverse;

pub const STONES: usize = 13;

/// The floors are those that lie at most this far from a draw.
const REACH: i8 = 5;
const FLOORS: usize = 2 * REACH as usize + 1;
/// The scores are those from -15 to 16.
const SCORES: usize = 32;
const LEAST: i8 = -15;

/// The number of a position's floor, from 0, if the rim holds it.
pub fn floor(last: &Layer<impl AsRef<[u8]>>, position: &Position) -> Option<usize> {
    let is_quiet = || !position.wins_at_once() && safe_moves(position).len() == WIDTH;
    if position.stones() != STONES || position.ending().is_some() || !is_quiet() {
        return None;
    }
    let Bitboards { mover, waiter } = position.bitboards().map(|cells| cells as u64);
    let on_top = waiter & !((mover | waiter) >> 1);
    let parents = board::each(on_top).map(|stone| Bitboards { mover: waiter ^ stone, waiter: mover });
    let floor = -parents.filter_map(|parent| last.get_standard(parent)).min()?.get();
    (floor.abs() <= REACH).then(|| (floor + REACH) as usize)
}

/// Those that follow the root, each with its [`floor`], in the order of a draft's scores.
pub fn positions(root: Position, last: Layer<impl AsRef<[u8]>>) -> impl Iterator<Item = (Position, usize)> {
    Walk::new(root, STONES).filter_map(move |position| Some((position, floor(&last, &position)?)))
}

/// The key in the ribbon of a bit of a position's code.
fn bit_key(key: u64, index: usize) -> u64 {
    key | (index as u64) << 56
}

/// The code of a place in an order: 0 for the first. For place p it is ⌈p / 2⌉ ones, a 0, and the last bit of p.
fn code(place: usize) -> impl Iterator<Item = bool> + Clone {
    std::iter::repeat_n(true, place.div_ceil(2)).chain([false]).chain((place > 0).then_some(place % 2 == 1))
}

/// A rim's bytes: for each floor its scores, the commonest first, and then the ribbon of all codes.
pub fn pack(entries: impl Iterator<Item = ((Position, usize), Score)>) -> Result<Vec<u8>, BookError> {
    let entries = entries.map(|((position, floor), score)| (deep::key(&position), floor as u8, score.get()));
    let (entries, mut counts): (Vec<_>, _) = (entries.collect(), [[0; SCORES]; FLOORS]);
    let slot = |score: i8| (score - LEAST) as usize % SCORES;
    entries.iter().for_each(|&(_, floor, score)| counts[usize::from(floor)][slot(score)] += 1);
    let orders = counts.map(|counts| {
        let mut order: [i8; SCORES] = std::array::from_fn(|index| LEAST + index as i8);
        order.sort_by_key(|&score| Reverse(counts[slot(score)]));
        order
    });
    let bits = entries.iter().flat_map(|&(key, floor, score)| {
        let place = orders[usize::from(floor)].iter().take_while(|&&other| other != score).count();
        code(place).enumerate().map(move |(index, bit)| (bit_key(key, index), bit))
    });
    BookError::unless_room(ribbon::store_mib(bits.clone().count()))?;
    Ok(orders.as_flattened().iter().map(|score| score.cast_unsigned()).chain(ribbon::store(bits)).collect())
}

/// The score of a position with this [`floor`].
pub fn unpack(bytes: &[u8], position: &Position, floor: usize) -> Option<Score> {
    let ((orders, bits), key) = (bytes.split_at_checked(FLOORS * SCORES)?, deep::key(position));
    let bit = |index| ribbon::get(bits, bit_key(key, index));
    let place = match (0..=SCORES / 2).find(|&index| bit(index) == Some(false))? {
        0 => 0,
        ones => 2 * ones - usize::from(bit(ones + 1)?),
    };
    Score::new(orders[SCORES * floor..][..SCORES].get(place)?.cast_signed())
}

/// A body that starts with a rim, or with a draft's scores for one, after their length in 32 bits.
pub fn join(rim: &[u8], rest: &[u8]) -> Vec<u8> {
    [&(rim.len() as u32).to_le_bytes(), rim, rest].concat()
}

/// Undoes [`join`].
pub fn split(body: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&length, both) = body.split_first_chunk()?;
    both.split_at_checked(u32::from_le_bytes(length) as usize)
}
