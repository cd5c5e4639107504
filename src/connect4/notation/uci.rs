//! The form `uci`: a row of the UCI connect-4 data set.
//!
//! It has 42 of `x`, `o` and `b` (blank), column by column from the bottom, and then perhaps a label.

use super::cells::{self, Alphabet};
use super::error::{self, quote};
use super::{Expected, Format, ParseError, Parsed, fields};
use crate::connect4::{CELLS, Cells, Player, Position};

static SYMBOLS: Alphabet = cells::alphabet(b"bxoBXO");

/// Whether a line starts as a row does, and is too long for a row of a grid.
pub(super) fn opens(text: &str) -> bool {
    text.len() >= CELLS && SYMBOLS[usize::from(text.as_bytes()[0])].is_some()
}

/// Whether the line has more of these letters than moves or a title could have, and not a grid's empty cells.
pub(super) fn resembles(text: &str) -> bool {
    let count = |letter: u8| text.bytes().filter(|byte| byte | 0x20 == letter).count();
    let (stones, blanks) = (count(b'x') + count(b'o'), count(b'b'));
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    stones + blanks >= CELLS / 2
        && 4 * (stones + blanks) >= 3 * letters
        && !text.contains('/')
        && (blanks > 0 || !text.contains(['.', '_']))
}

pub(super) fn parse(text: &str, first: Player) -> Result<Parsed, ParseError> {
    let (mut cells, mut count) = (Cells::default(), 0);
    // A cell with its comma takes one step, which halves the work on the data set's own rows.
    let pairs = text.as_bytes().as_chunks().0.iter();
    let usual = pairs.map_while(|&[symbol, gap]| SYMBOLS[usize::from(symbol)].filter(|_| gap == b','));
    for (slot, cell) in cells.as_flattened_mut().iter_mut().zip(usual) {
        (*slot, count) = (cell, count + 1);
    }
    let start = 2 * count;
    for (at, symbol) in text[start..].char_indices() {
        if let Some(&Some(cell)) = SYMBOLS.get(symbol as usize) {
            if let Some(slot) = cells.as_flattened_mut().get_mut(count) {
                *slot = cell;
            }
            count += 1;
        } else if !fields::is_gap(symbol) {
            let (before, rest) = text.split_at(start + at);
            if before.ends_with(fields::is_gap) && Expected::parse(rest).is_some() {
                break;
            }
            return Err(ParseError::syntax(if count == CELLS {
                format!("the label of the UCI row, {}, is not win, draw or loss", quote(rest))
            } else {
                let field = quote(fields::split(rest).next().unwrap_or_default());
                format!("cell {} of the UCI row, {field}, is not x, o or b", count + 1)
            }));
        }
    }
    if count != CELLS {
        return Err(error::cell_count(count));
    }
    cells::position(cells, first, Format::Uci)
}

pub(super) fn write(position: &Position) -> String {
    let symbol = |cell: &Option<Player>| match cell {
        Some(Player::Red) => "x,",
        Some(Player::Yellow) => "o,",
        None => "b,",
    };
    let mut row = String::with_capacity(2 * CELLS);
    row.extend(position.cells().as_flattened().iter().map(symbol));
    row.pop();
    row
}
