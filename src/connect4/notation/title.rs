//! What positions look like, so that a mistyped one is not taken for a title.

use super::fields::{self, is_missing_value};
use super::{moves, row};
use crate::connect4::{Position, Size};
use crate::text::title::Data;

pub(super) fn is_title(text: &str, size: Size) -> bool {
    let positions = Data {
        alphabets: &[moves::letters(size), "xobry"],
        ends_run: |symbol| !symbol.is_alphabetic(),
        shows_in: &|text| shows_position(text, size),
    };
    positions.is_title(text) || is_cell_names(text, size) && !holds_position(text, size)
}

fn shows_position(text: &str, size: Size) -> bool {
    if !text.contains(char::is_alphanumeric) {
        return !row::is_border(text, size);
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
        !is_year && 2 * digits > first.len() || is_long_run_of_moves(first, size)
    };
    starts_with_moves || holds_position(text, size)
}

fn holds_position(text: &str, size: Size) -> bool {
    is_missing_value(text) || position_among(text, size).is_some() || is_many_cells(text, size)
}

/// A field that could hardly be anything but a position: a state, or four or more columns.
pub(super) fn position_among(text: &str, size: Size) -> Option<&str> {
    fields::split(text).find(|field| {
        field.len() >= 4 && field.as_bytes()[0].is_ascii_digit() && moves::is_run(field, size)
            || Position::from_state_on(size, field).is_ok()
    })
}

/// Whether the line has a field for each of half a board's cells, as a UCI row has whatever its label is.
fn is_many_cells(text: &str, size: Size) -> bool {
    fields::split(text).filter(|field| field.len() == 1 && "xobXOB.012".contains(field)).count()
        >= size.cells() / 2
}

/// Whether a word is too long for the letters of the columns to spell it by chance.
fn is_long_run_of_moves(word: &str, size: Size) -> bool {
    word.len() >= 4 && word.starts_with(char::is_alphabetic) && moves::is_run(word, size)
}

/// A header that numbers the cells of a board, such as UCI's `a1,a2,...,g6`.
fn is_cell_names(text: &str, size: Size) -> bool {
    let is_name = |field: &&str| {
        field.starts_with(char::is_alphabetic) && field.ends_with(|last: char| last.is_ascii_digit())
    };
    fields::split(text).filter(is_name).count() >= size.columns()
}
