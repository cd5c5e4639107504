//! Kaggle's observation as programs write it by the million.
//!
//! serde_json spends 180 instructions on each number, and a stream of boards would take 2.3 times as many in all.
//! So the digits are lifted out before it reads the rest. Whatever is not accepted here goes the general way.

use super::super::layout::Layout;
use super::super::{Format, Parsed, Syntax};
use crate::connect4::Size;

#[derive(serde::Deserialize)]
struct Observation {
    #[serde(rename = "board")]
    _board: [u8; 0],
    mark: Option<usize>,
    /// An observation that states any rule, or names a player, is not accepted.
    #[serde(
        rename = "rows",
        alias = "columns",
        alias = "inarow",
        alias = "player",
        alias = "current_player",
        alias = "to_move"
    )]
    _rules: Option<()>,
}

pub(super) fn parse(text: &str, syntax: &Syntax) -> Option<Parsed> {
    // With no other bracket in the object, the list that is lifted can only be the board.
    let mut brackets =
        memchr::memchr2_iter(b'[', b'{', text.as_bytes()).skip(usize::from(text.starts_with('{')));
    let is_plain =
        !syntax.scored && syntax.symbols.is_none() && matches!(syntax.format, None | Some(Format::Json));
    let start = brackets.next().filter(|_| is_plain && brackets.next().is_none())? + 1;
    let list = &text.as_bytes()[start..];
    let (numbers, length) = syntax.size.specialised(
        #[inline(always)]
        |size| digits(list, b",", size.cells()).or_else(|| digits(list, b", ", size.cells())),
    )?;
    // A byte that is no digit must not pass for -1.
    (!list[..length].contains(&b'/')).then_some(())?;
    let mark = match (&text[..start], text.get(start + length..)?) {
        ("[", "]") => None,
        (before, after) => serde_json::from_str::<Observation>(&[before, after].concat()).ok()?.mark,
    };
    let parsed = Layout::flat(Format::Json, syntax).decode(&numbers, syntax).ok()?;
    mark.is_none_or(|mark| mark == if parsed.is_x_to_move() { 1 } else { 2 }).then_some(parsed)
}

/// The values of `count` bytes with this gap between each two, and how many bytes that is in all.
#[inline(always)]
fn digits<const N: usize>(
    list: &[u8],
    gap: &[u8; N],
    count: usize,
) -> Option<([i8; Size::MAX_CELLS], usize)> {
    let (list, mut numbers) = (list.get(..count + (count - 1) * N)?, [0; _]);
    list.chunks_exact(N + 1).all(|item| item[1..] == *gap).then_some(())?;
    (0..count).for_each(|at| numbers[at] = list[at * (N + 1)].wrapping_sub(b'0').cast_signed());
    Some((numbers, list.len()))
}
