//! Tells a title or a header row from a mistyped position.

use super::fields::{self, is_missing_value};
use crate::connect4::{CELLS, Position, WIDTH};

/// Column names that are within one slip of moves in letters.
const HEADERS: [&str; 7] = ["case", "data", "date", "game", "id", "idx", "tag"];

/// Whether the line is words, and could not be a position with a slip or a remark in it.
pub(super) fn is_words(text: &str) -> bool {
    if is_missing_value(text) || position_among(text).is_some() || is_many_cells(text) {
        return false;
    }
    let words = text.split(|character: char| !character.is_alphabetic()).filter(|word| is_word(word)).count();
    let first = fields::split(text).next().unwrap_or_default();
    let digits = first.bytes().filter(u8::is_ascii_digit).count();
    let is_year = ["19", "20"].iter().any(|century| first.starts_with(century))
        && first.bytes().take_while(u8::is_ascii_digit).count() == 4;
    if first == "-" || digits == 1 && first.len() == 1 {
        words > 0
            && fields::split(text).skip(1).take_while(|field| field.starts_with(char::is_alphabetic)).count()
                >= 2
    } else if is_cell_names(text) {
        true
    } else {
        words > 0 && (is_year || 2 * digits <= first.len()) && !is_long_run_of_moves(first)
    }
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

/// A word is more than one slip away both from moves in letters and from cells.
fn is_word(word: &str) -> bool {
    let count =
        |letters: &str| word.chars().filter(|letter| letters.contains(letter.to_ascii_lowercase())).count();
    let length = word.chars().count();
    let (not_moves, not_cells) = (length - count("abcdefg"), length - count("xobry"));
    HEADERS.iter().any(|header| header.eq_ignore_ascii_case(word))
        || not_moves >= 2 && not_cells >= 2 && 4 * not_moves > length && 4 * not_cells > length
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
