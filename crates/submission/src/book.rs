//! The submission's book. The generator that writes it and the submission that reads it share this module.
//!
//! Its first byte is a number of stones, below which every unfinished game has a move. The rest is a ribbon, with three bits
//! for each move. Later moves form a tree: our move against every reply, from the empty board and from each first move of the
//! opponent. Each position of the tree has one more bit, which says whether the tree goes on there.
//! A ribbon stores no keys, and gives noise for a position that it lacks. So a lookup in the tree walks down from the roots.

use bestmove_engine::{Column, Position, Size, ribbon};

const MOVE_BITS: u64 = 3;

/// The first positions that red and yellow have to answer.
pub fn roots() -> impl Iterator<Item = Position> {
    [Position::EMPTY].into_iter().chain(Position::EMPTY.children().map(|(_, child)| child))
}

/// The unfinished games after this move and any reply.
pub fn replies(position: &Position, column: Column) -> impl Iterator<Item = Position> + use<> {
    let after = position.play(column).ok();
    Column::ALL
        .into_iter()
        .filter_map(move |reply| after?.play(reply).ok())
        .filter(|next| next.ending().is_none())
}

/// A number below 2^56 that a position shares with its mirror image alone.
pub fn key(position: &Position) -> u64 {
    (position.key() as u64).min(position.mirrored().key() as u64)
}

/// A position's move as it is stored under its [`key`], or the other way round.
pub fn turn(position: &Position, column: Column) -> Column {
    if key(position) == position.key() as u64 { column } else { Size::STANDARD.mirror(column) }
}

/// The key in the ribbon of a bit: 0 for whether the tree goes on, and the others for the move.
fn bit_key(position: &Position, bit: u64) -> u64 {
    key(position) | bit << 56
}

/// What the ribbon holds for a position of the tree.
pub fn tree_bit(position: &Position, goes_on: bool) -> (u64, bool) {
    (bit_key(position, 0), goes_on)
}

/// What the ribbon holds for a move.
pub fn move_bits(position: &Position, column: Column) -> impl Iterator<Item = (u64, bool)> {
    let index = turn(position, column).index();
    (0..MOVE_BITS).map(move |place| (bit_key(position, 1 + place), index >> place & 1 == 1))
}

/// The book's move in an unfinished game, if it has one.
pub fn get(book: &[u8], wanted: &Position) -> Option<Column> {
    let (&layers, bits) = book.split_first()?;
    if wanted.stones() < layers.into() {
        read_move(bits, wanted)
    } else if wanted.stones().is_multiple_of(2) {
        find(bits, &Position::EMPTY, wanted)
    } else {
        Column::ALL.iter().find_map(|&first| find(bits, &Position::EMPTY.play(first).ok()?, wanted))
    }
}

fn read_bit(bits: &[u8], position: &Position, bit: u64) -> bool {
    ribbon::get(bits, bit_key(position, bit)) == Some(true)
}

fn read_move(bits: &[u8], position: &Position) -> Option<Column> {
    let index =
        (0..MOVE_BITS).rfold(0, |index, place| 2 * index + usize::from(read_bit(bits, position, 1 + place)));
    Some(turn(position, Column::from_index(index)?))
}

/// Looks at a position of the tree, and below it.
fn find(bits: &[u8], position: &Position, wanted: &Position) -> Option<Column> {
    let (ours, theirs) = (position.bitboards(), wanted.bitboards());
    if ours.mover & !theirs.mover != 0 || ours.waiter & !theirs.waiter != 0 || !read_bit(bits, position, 0) {
        return None;
    }
    let column = read_move(bits, position)?;
    if ours == theirs {
        Some(column)
    } else {
        replies(position, column).find_map(|next| find(bits, &next, wanted))
    }
}
