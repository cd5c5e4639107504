//! The form `uci`: a row of the UCI connect-4 data set.
//!
//! It has `x`, `o` or `b` (blank) for each cell, column by column from the bottom, and then perhaps a label.

use super::cells::{self, Alphabet, Cells, Manner, Opener, Up};
use super::error::{self, quote};
use super::{Expected, Format, ParseError, Parsed, Syntax, fields};
use bestmove_engine::{Position, Size};

static SYMBOLS: Alphabet = cells::alphabet(b"bxoBXO");

pub(super) const MANNER: Manner = Manner {
    format: Format::Uci,
    by_columns: true,
    bottom_first: true,
    up: Up::Always,
    opener: Opener::Named,
    may_be_columns: false,
};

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
            if (count == size.cells() || before.ends_with(fields::is_gap))
                && Expected::parse(rest, size).is_some()
            {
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
    MANNER.decode(&cells, syntax)
}

/// A row whose label follows its last cell with no gap, as the two.
pub(super) fn split_joined(text: &str, size: Size) -> Option<(&str, &str)> {
    let is_cells = |cells: &str| cells.bytes().all(|symbol| SYMBOLS[usize::from(symbol)].is_some());
    text.split_at_checked(size.cells())
        .filter(|(cells, label)| is_cells(cells) && !label.is_empty() && !label.contains(fields::is_gap))
}

pub(super) fn write(position: &Position) -> String {
    let (size, cells) = (position.size(), position.rows());
    let mut row = vec![b','; 2 * size.cells() - 1];
    MANNER.each_place(size, |at, in_row| {
        row[2 * in_row] = b"bxo"[cells[at].map_or(0, |player| 1 + player as usize)]
    });
    String::from_utf8(row).expect("the symbols are ASCII")
}
