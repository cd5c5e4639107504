//! Tells a title or a header row from a mistyped position.

use super::fields;

/// Column names that are within one slip of moves in letters.
const HEADERS: [&str; 7] = ["case", "data", "date", "game", "id", "idx", "tag"];

/// Whether the line is words, and could not be a position with a slip or a remark in it.
pub(super) fn is_words(text: &str) -> bool {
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
    fields::split(text).filter(is_name).count() >= crate::connect4::WIDTH
}
