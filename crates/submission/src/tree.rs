//! The submission's book as text. The generator that writes it and the submission that reads it share this module.
//!
//! It needs no keys, because both sides walk the same tree: red's moves against every reply. Each position that
//! is new, mirror images merged, takes one octal digit, the number of red's column. Before it stands [`FOLLOW`]
//! if the walk goes on to the replies. Two digits make a letter.

use bestmove_engine::{Column, Position};

/// The most positions that the submission has room for.
pub const MAX_POSITIONS: usize = 1 << 15;
/// The digit that says that the replies to the next move are in the book too.
pub const FOLLOW: u8 = 0;

/// Visits a position with red to move. If that gives a move, it goes on with each reply to it.
pub fn walk(position: Position, visit: &mut impl FnMut(&Position) -> Option<Column>) {
    if let Some(column) = visit(&position) {
        replies(&position, column).for_each(|next| walk(next, visit));
    }
}

/// The unfinished games after this move by red and any reply.
pub fn replies(position: &Position, column: Column) -> impl Iterator<Item = Position> + use<> {
    let after = position.play(column).ok();
    Column::ALL
        .into_iter()
        .filter_map(move |reply| after?.play(reply).ok())
        .filter(|next| next.ending().is_none())
}

/// The two digits of a letter. The letters are `@` to `[`, `_` to `z` and `0` to `7`, none of which means
/// anything inside a C++ string. Other bytes, such as line ends, have no digits.
pub fn digits_of(letter: u8) -> Option<[u8; 2]> {
    let value = match letter {
        b'@'..=b'[' => letter - b'@',
        b'_'..=b'z' => letter - b'_' + 28,
        b'0'..=b'7' => letter - b'0' + 56,
        _ => return None,
    };
    Some([value / 8, value % 8])
}
