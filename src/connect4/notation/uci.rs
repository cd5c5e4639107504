//! The form `uci`: a row of the UCI connect-4 data set.
//!
//! It has 42 of `x`, `o` and `b` (blank), column by column from the bottom, and then perhaps a label.

use super::error::{self, quote};
use super::{Expected, Format, ParseError, Parsed, fields};
use crate::connect4::{CELLS, Cells, HEIGHT, Player, Position};

fn cell(symbol: u8) -> Option<Option<Player>> {
    match symbol | 0x20 {
        b'x' => Some(Some(Player::Red)),
        b'o' => Some(Some(Player::Yellow)),
        b'b' => Some(None),
        _ => None,
    }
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
    let text = match fields::split_last(text) {
        Some((cells, label)) if Expected::parse(label).is_some() => cells,
        _ => text,
    };
    let (mut cells, mut count) = (Cells::default(), 0);
    for (at, symbol) in text.char_indices().filter(|&(_, symbol)| !fields::is_gap(symbol)) {
        let Some(cell) = u8::try_from(symbol).ok().and_then(cell) else {
            return Err(ParseError::syntax(if count == CELLS {
                format!("the label of the UCI row, {}, is not win, draw or loss", quote(&text[at..]))
            } else {
                let field = quote(fields::split(&text[at..]).next().unwrap_or_default());
                format!("cell {} of the UCI row, {field}, is not x, o or b", count + 1)
            }));
        };
        if count < CELLS {
            cells[count / HEIGHT][count % HEIGHT] = cell;
        }
        count += 1;
    }
    if count != CELLS {
        return Err(error::board_size(format_args!("{count} cells, not {CELLS}")));
    }
    Parsed::from_cells(cells, first, Format::Uci)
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
