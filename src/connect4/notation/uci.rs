//! The form `uci`: a row of the UCI connect-4 data set.
//!
//! It has `x`, `o` or `b` (blank) for each cell, column by column from the bottom, and then perhaps a label.

use super::cells::{self, Alphabet, Cells};
use super::error::{self, quote};
use super::{Expected, Format, ParseError, Parsed, Syntax, fields};
use crate::connect4::{Position, Size};

static SYMBOLS: Alphabet = cells::alphabet(b"bxoBXO");

/// Whether a line starts as a row does, and is too long for a row of a grid.
pub(super) fn opens(text: &str, size: Size) -> bool {
    text.len() >= size.cells() && SYMBOLS[usize::from(text.as_bytes()[0])].is_some()
}

/// Whether the line has more of these letters than moves or a title could have, and not a grid's empty cells.
pub(super) fn resembles(text: &str, size: Size) -> bool {
    let count = |letter: u8| text.bytes().filter(|byte| byte | 0x20 == letter).count();
    let (stones, blanks) = (count(b'x') + count(b'o'), count(b'b'));
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    stones + blanks >= size.cells() / 2
        && 4 * (stones + blanks) >= 3 * letters
        && !text.contains('/')
        && (blanks > 0 || !text.contains(['.', '_']))
}

pub(super) fn parse(text: &str, syntax: &Syntax) -> Result<Parsed, ParseError> {
    let (size, mut cells, mut count): (_, Cells, _) = (syntax.size, [None; _], 0);
    // A cell with its comma takes one step, which halves the work on the data set's own rows.
    let pairs = text.as_bytes().as_chunks().0.iter();
    let usual = pairs.map_while(|&[symbol, gap]| SYMBOLS[usize::from(symbol)].filter(|_| gap == b','));
    for (slot, cell) in cells.iter_mut().zip(usual) {
        (*slot, count) = (cell, count + 1);
    }
    let start = 2 * count;
    for (at, symbol) in text[start..].char_indices() {
        if let Some(&Some(cell)) = SYMBOLS.get(symbol as usize) {
            if let Some(slot) = cells.get_mut(count) {
                *slot = cell;
            }
            count += 1;
        } else if !fields::is_gap(symbol) {
            let (before, rest) = text.split_at(start + at);
            if before.ends_with(fields::is_gap) && Expected::parse(rest, size).is_some() {
                break;
            }
            return Err(ParseError::syntax(if count == size.cells() {
                format!("the label of the UCI row, {}, is not win, draw or loss", quote(rest))
            } else {
                let field = quote(fields::split(rest).next().unwrap_or_default());
                format!("cell {} of the UCI row, {field}, is not x, o or b", count + 1)
            }));
        }
    }
    if count != size.cells() {
        return Err(error::cell_count(size, count));
    }
    let mut rows: Cells = [None; _];
    each_place(size, |in_row, at| rows[at] = cells[in_row]);
    cells::position(size, rows, syntax.first, Format::Uci)
}

/// Visits the cells in the order of a UCI row: the index in that, and the index in [`Cells`].
#[inline(always)]
fn each_place(size: Size, mut visit: impl FnMut(usize, usize)) {
    size.specialised(
        #[inline(always)]
        |size| {
            for column in 0..size.columns() {
                for row in 0..size.rows() {
                    visit(column * size.rows() + row, (size.rows() - 1 - row) * size.columns() + column);
                }
            }
        },
    );
}

pub(super) fn write(position: &Position) -> String {
    let (size, cells) = (position.size(), position.rows());
    let mut row = vec![b','; 2 * size.cells() - 1];
    each_place(size, |in_row, at| {
        row[2 * in_row] = b"bxo"[cells[at].map_or(0, |player| 1 + player as usize)]
    });
    String::from_utf8(row).expect("the symbols are ASCII")
}
