//! Tells a title from a position with a slip in it, or with words beside it.

use super::{game, link};
use crate::Format;
use crate::fields::{self, is_digits, is_gap};
use bestmove_engine::{Position, Size};
use bestmove_text::title::Data;

/// Whether a line has words or is a mere rule, and holds nothing that could be a position.
pub fn is_title(text: &str, size: Size) -> bool {
    let is_rule = text.chars().count() >= 3 && !text.contains(['.', '?', '|']) && text.is_ascii();
    let data = Data {
        alphabets: &[game::letters(size), "xobry"],
        ends_run: |symbol| !symbol.is_alphabetic(),
        shows_in: &|text| {
            !is_rule && !text.contains(char::is_alphanumeric)
                || fields::is_missing_value(text)
                || position_in(text, size).is_some()
        },
    };
    data.is_title(text)
}

/// The part of a line that could be a position.
pub fn position_in(text: &str, size: Size) -> Option<&str> {
    let is_game = |text: &str| game::read(&Position::empty(size), text, Format::Moves).is_ok();
    let words: Vec<&str> = fields::split(text).collect();
    // A short number among words, as in "Connect 4" or "the top 12", is no position unless it stands apart.
    let stands_apart =
        |word: &str| text.split([',', ';', '\t', ':', '=']).any(|field| field.trim_matches(is_gap) == word);
    let is_position = |(at, word): &(usize, &&str)| {
        let is_number = word.starts_with(|first: char| first.is_ascii_digit());
        link::query(word).is_some()
            || word.bytes().take_while(|symbol| b"xobXOB.0123456789".contains(symbol)).count()
                >= size.cells().min(20)
            || word.len() >= 4 && Position::from_state_on(size, word).is_ok()
            || game::is_run(word, size)
                && match word.len() {
                    1 => false,
                    2 | 3 => is_number && (*at == 0 || stands_apart(word)),
                    _ => is_number || *at == 0,
                }
    };
    let is_move = |word: &str| {
        (is_digits(word) && word.len() == 1
            || word.len() == 2 && !is_digits(word) && word.ends_with(char::is_numeric))
            && is_game(&word[..1])
    };
    let are_cells = words
        .iter()
        .filter(|word| matches!(**word, "x" | "o" | "b" | "X" | "O" | "B" | "." | "0" | "1" | "2"))
        .count();
    let in_a_row = words.windows(2).find(|pair| pair.iter().all(|word| word.is_ascii() && is_move(word)));
    let found = words.iter().enumerate().find(is_position).map(|(_, word)| *word);
    found.or(in_a_row.map(|pair| pair[0])).or((are_cells >= size.cells() / 2).then_some(text))
}
