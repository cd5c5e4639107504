//! A shortcut for Kaggle's observation on one line, which is most of the JSON that is streamed.

use super::layout::Layout;
use crate::parsed::Parsed;
use crate::{Format, Syntax};
use bestmove_engine::{Player, Size};

/// The position, if the line is such an observation or its bare board, and a good one. All else is for serde_json.
#[inline(never)]
pub fn quick(line: &str, syntax: &Syntax) -> Option<Parsed> {
    (matches!(syntax.format, None | Some(Format::Json)) && syntax.symbols.is_none()).then_some(())?;
    let (mut numbers, mut has_board, mut mark) = ([0; Size::MAX_CELLS], false, None);
    let cells = &mut numbers[..syntax.size.cells()];
    if let Some(mut rest) = line.as_bytes().strip_prefix(b"{") {
        loop {
            rest = if let Some(value) = field(rest, b"\"board\":").filter(|_| !has_board) {
                has_board = true;
                list(value, cells)?
            } else if let Some([side @ (b'1' | b'2'), rest @ ..]) =
                field(rest, b"\"mark\":").filter(|_| mark.is_none())
            {
                mark = Some(if *side == b'1' { Player::Red } else { Player::Yellow });
                rest
            } else {
                number(field(rest, b"\"step\":").or_else(|| field(rest, b"\"remainingOverageTime\":"))?)?
            };
            if rest == b"}" {
                break has_board.then_some(())?;
            }
            rest = field(rest, b",")?;
        }
    } else {
        list(line.as_bytes(), cells)?.is_empty().then_some(())?;
    }
    let parsed = Layout::flat(Format::Json, syntax).decode(&numbers, syntax).ok()?;
    mark.is_none_or(|mark| mark == parsed.colour_to_move()).then_some(parsed)
}

/// What follows a key or a comma, and the space that Python puts after it.
#[inline(always)]
fn field<'a>(text: &'a [u8], start: &[u8]) -> Option<&'a [u8]> {
    text.strip_prefix(start).map(|rest| rest.strip_prefix(b" ").unwrap_or(rest))
}

/// What follows a number without a sign or an exponent.
fn number(text: &[u8]) -> Option<&[u8]> {
    let digits = |text: &[u8]| {
        Some(text.iter().take_while(|byte| byte.is_ascii_digit()).count()).filter(|&count| count > 0)
    };
    match text.split_at(digits(text).filter(|&count| count == 1 || text[0] != b'0')?).1 {
        [b'.', fraction @ ..] => Some(&fraction[digits(fraction)?..]),
        rest => Some(rest),
    }
}

/// What follows a list of single digits, which it puts into `cells`.
#[inline(always)]
fn list<'a>(text: &'a [u8], cells: &mut [i8]) -> Option<&'a [u8]> {
    let gap: &[u8] = if text.get(3) == Some(&b' ') { b", " } else { b"," };
    let (last, others) = cells.split_last_mut()?;
    let (items, rest) = text.strip_prefix(b"[")?.split_at_checked(others.len() * (1 + gap.len()))?;
    let [digit, b']', rest @ ..] = rest else { return None };
    let mut is_list = true;
    for (cell, item) in others.iter_mut().zip(items.chunks_exact(1 + gap.len())) {
        is_list &= (item[1] == b',') & (item[gap.len()] == gap[gap.len() - 1]) & item[0].is_ascii_digit();
        *cell = item[0].wrapping_sub(b'0') as i8;
    }
    *last = digit.wrapping_sub(b'0') as i8;
    (is_list && digit.is_ascii_digit()).then_some(rest)
}
