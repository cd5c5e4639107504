//! Boards and observations as programs write them by the million: on one line, with a digit for each number.
//!
//! serde_json spends 180 instructions on each number, and a stream of boards would take 2.3 times as many in all.
//! So the digits are lifted out before it reads the rest. Whatever is not accepted here goes the general way.

use super::super::layout::Layout;
use super::super::{Expected, Format, Parsed, Syntax, fields};
use bestmove_engine::Size;

type Numbers = [i8; 2 * Size::MAX_CELLS];

#[derive(Default, serde::Deserialize)]
struct Observation {
    #[serde(rename = "board", alias = "observation")]
    _board: [u8; 0],
    mark: Option<usize>,
    action_mask: Option<Vec<u8>>,
    score: Option<i8>,
    /// An observation that states any rule, or names a player, is not accepted.
    #[serde(rename = "rows", alias = "columns", alias = "inarow", alias = "configuration")]
    #[serde(alias = "player", alias = "current_player", alias = "to_move")]
    _rules: Option<()>,
}

pub(super) fn parse(text: &str, syntax: &Syntax) -> Option<Parsed> {
    (syntax.symbols.is_none() && matches!(syntax.format, None | Some(Format::Json))).then_some(())?;
    let (text, expected) = match syntax.scored && !text.ends_with(['}', ']']) {
        true => fields::split_score(text, syntax.size).map(|(text, score)| (text, Some(score))).ok()?,
        false => (text, None),
    };
    let (before, list) = text.split_at(memchr::memchr(b'[', text.as_bytes())?);
    let mut numbers: Numbers = [0; _];
    let (layout, length) = lift(list.as_bytes(), syntax, &mut numbers)?;
    let rest = match (before, list.get(length..)?) {
        ("", "") => Observation::default(),
        (_, after) => observation(before, after)?,
    };
    let parsed = layout.decode(&numbers, syntax).ok()?;
    (rest.mark.is_none_or(|mark| mark == if parsed.is_x_to_move() { 1 } else { 2 })
        && rest.action_mask.is_none_or(|mask| mask.contains(&1)))
    .then_some(())?;
    if !syntax.scored {
        return Some(parsed);
    }
    Some(parsed.expecting(expected.or_else(|| syntax.size.score(rest.score?).map(Expected::Score))?))
}

/// The object around a list, if the list is its board and the object is shallow.
fn observation(before: &str, after: &str) -> Option<Observation> {
    let key = before.trim_ascii_end().strip_suffix(':')?;
    let is_board = key.ends_with("\"board\"") || key.ends_with("\"observation\"");
    let is_shallow = memchr::memrchr(b'{', key.as_bytes()) == Some(0)
        && (after.len() < 16 || memchr::memchr2_iter(b'[', b'{', after.as_bytes()).count() < 8);
    serde_json::from_str(&[before, "[]", after].concat()).ok().filter(|_| is_board && is_shallow)
}

/// Takes the digits of a list of cells, of rows, or of rows of pairs. Gives their layout and the list's length.
#[inline(always)]
fn lift(list: &[u8], syntax: &Syntax, numbers: &mut Numbers) -> Option<(Layout, usize)> {
    let depth = list.iter().take_while(|&&byte| byte == b'[').count();
    let is_spaced = list.get(depth + 2) == Some(&b' ');
    if depth == 1 {
        let length = syntax.size.specialised(
            #[inline(always)]
            |size| digits(list, is_spaced, &mut numbers[..size.cells()]),
        )?;
        return Some((Layout::flat(Format::Json, syntax), length));
    }
    let (rows, columns) = syntax.lists();
    let whole_shape = [rows, columns, 2];
    let shape = whole_shape.get(..depth)?;
    let layout = Layout::of(shape, syntax).ok()?;
    Some((layout, nested(list, is_spaced, shape, &mut numbers[..layout.numbers()])?))
}

/// Fills `numbers` from a list of this shape, and gives its length.
fn nested(list: &[u8], is_spaced: bool, shape: &[usize], numbers: &mut [i8]) -> Option<usize> {
    if shape.len() == 1 {
        return digits(list, is_spaced, numbers);
    }
    let (mut at, length) = (0, numbers.len() / shape[0]);
    for part in numbers.chunks_exact_mut(length) {
        let lead: &[u8] = if at == 0 { b"[" } else { &b", "[..1 + usize::from(is_spaced)] };
        at += lead.len() + nested(list.get(at..)?.strip_prefix(lead)?, is_spaced, &shape[1..], part)?;
    }
    (list.get(at) == Some(&b']')).then_some(at + 1)
}

/// Fills `numbers` from a list of digits, and gives its length.
#[inline(always)]
fn digits(list: &[u8], is_spaced: bool, numbers: &mut [i8]) -> Option<usize> {
    if is_spaced { digits_between(list, b", ", numbers) } else { digits_between(list, b",", numbers) }
}

#[inline(always)]
fn digits_between<const N: usize>(list: &[u8], gap: &[u8; N], numbers: &mut [i8]) -> Option<usize> {
    let length = numbers.len() * (N + 1) - N + 2;
    let inside = list.get(..length)?.strip_prefix(b"[")?.strip_suffix(b"]")?;
    inside.chunks_exact(N + 1).all(|item| item[1..] == *gap).then_some(())?;
    // A byte that is no digit becomes a number that is no cell.
    let number = |byte: u8| byte.wrapping_sub(b'0').min(9).cast_signed();
    for (at, slot) in numbers.iter_mut().enumerate() {
        *slot = number(inside[at * (N + 1)]);
    }
    Some(length)
}
