//! The submission's book. The generator that writes it and the submission that reads it share this module.
//!
//! It is a tree: our move against every reply, from the empty board and from each first move of the opponent. A ribbon
//! holds a bit for each position of the tree that says whether the book has a move there, and if so three bits for the move.
//! A ribbon stores no keys, and gives noise for a position outside the tree. So a lookup walks down from the roots.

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

/// What the ribbon must hold for a position of the tree, with its move if the book has one.
pub fn bits(
    position: &Position,
    column: Option<Column>,
) -> impl Iterator<Item = (u64, bool)> + Clone + use<> {
    let (key, code) = (key(position), column.map_or(0, |column| 1 + 2 * turn(position, column).index()));
    (0..=if column.is_some() { MOVE_BITS } else { 0 }).map(move |bit| (key | bit << 56, code >> bit & 1 == 1))
}

/// The book's move, if it has one.
pub fn get(book: &[u8], wanted: &Position) -> Option<Column> {
    if wanted.stones().is_multiple_of(2) {
        find(book, &Position::EMPTY, wanted)
    } else {
        Column::ALL.iter().find_map(|&first| find(book, &Position::EMPTY.play(first).ok()?, wanted))
    }
}

/// Looks at a position of the tree, and below it.
fn find(book: &[u8], position: &Position, wanted: &Position) -> Option<Column> {
    let (ours, theirs) = (position.bitboards(), wanted.bitboards());
    let bit = |bit: u64| ribbon::get(book, key(position) | bit << 56) == Some(true);
    if ours.mover & !theirs.mover != 0 || ours.waiter & !theirs.waiter != 0 || !bit(0) {
        return None;
    }
    let index = (1..MOVE_BITS + 1).rfold(0, |index, place| 2 * index + usize::from(bit(place)));
    let column = turn(position, Column::from_index(index)?);
    if ours == theirs {
        Some(column)
    } else {
        replies(position, column).find_map(|next| find(book, &next, wanted))
    }
}
