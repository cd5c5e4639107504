//! What positions look like, so that a mistyped one is not taken for a title.

use super::fields::{self, is_missing_value};
use super::row;
use crate::connect4::{CELLS, Position, WIDTH};
use crate::text::title::Data;

/// Moves in letters, and cells.
const POSITIONS: Data = Data {
    alphabets: &["abcdefg", "xobry"],
    ends_run: |symbol| !symbol.is_alphabetic(),
    shows_in: shows_position,
};

pub(super) fn is_title(text: &str) -> bool {
    POSITIONS.is_title(text) || is_cell_names(text) && !holds_position(text)
}

fn shows_position(text: &str) -> bool {
    if !text.contains(char::is_alphanumeric) {
        return !row::is_border(text);
    }
    let mut fields = fields::split(text);
    let first = fields.next().unwrap_or_default();
    let digits = first.bytes().filter(u8::is_ascii_digit).count();
    let is_year = ["19", "20"].iter().any(|century| first.starts_with(century))
        && first.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let starts_with_moves = if first == "-" || digits == 1 && first.len() == 1 {
        // "4 in a row" does not.
        fields.take_while(|field| field.starts_with(char::is_alphabetic)).count() < 2
    } else {
        !is_year && 2 * digits > first.len() || is_long_run_of_moves(first)
    };
    starts_with_moves || holds_position(text)
}

fn holds_position(text: &str) -> bool {
    is_missing_value(text) || position_among(text).is_some() || is_many_cells(text)
}

/// A field that could hardly be anything but a position: a state, or four or more columns.
pub(super) fn position_among(text: &str) -> Option<&str> {
    fields::split(text).find(|field| {
        field.len() >= 4 && field.bytes().all(|digit| matches!(digit, b'1'..=b'7'))
            || Position::from_state(field).is_ok()
    })
}

/// Whether the line has a field for each of half a board's cells, as a UCI row has whatever its label is.
fn is_many_cells(text: &str) -> bool {
    fields::split(text).filter(|field| field.len() == 1 && "xobXOB.012".contains(field)).count() >= CELLS / 2
}

/// Whether a word is too long for letters a to g to spell it by chance.
fn is_long_run_of_moves(word: &str) -> bool {
    word.len() >= 4 && word.bytes().all(|letter| matches!(letter.to_ascii_lowercase(), b'a'..=b'g'))
}

/// A header that numbers the cells of a board, such as UCI's `a1,a2,...,g6`.
fn is_cell_names(text: &str) -> bool {
    let is_name = |field: &&str| {
        field.starts_with(char::is_alphabetic) && field.ends_with(|last: char| last.is_ascii_digit())
    };
    fields::split(text).filter(is_name).count() >= WIDTH
}
