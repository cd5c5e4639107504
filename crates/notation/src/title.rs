//! What positions look like, so that a mistyped one is not taken for a title.

use super::fields::{self, is_missing_value};
use super::row::{self, Sheet};
use super::{Syntax, game, moves};
use bestmove_engine::{Position, Size};
use bestmove_text::title::Data;

pub(super) fn is_title(text: &str, size: Size) -> bool {
    has_words(text, size) && !holds_game(text, size)
        || is_cell_names(text, size) && !holds_position(text, size)
}

/// Whether the line has words, and neither starts as a position does nor holds a long one.
pub(super) fn has_words(text: &str, size: Size) -> bool {
    let positions = Data {
        alphabets: &[moves::letters(size), "xobry"],
        ends_run: |symbol| !symbol.is_alphabetic(),
        shows_in: &|text| shows_position(text, size),
    };
    positions.is_title(text)
}

fn shows_position(text: &str, size: Size) -> bool {
    if !text.contains(char::is_alphanumeric) {
        return !row::is_border(text, Sheet::of(&Syntax { size, ..Syntax::default() }));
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

/// Whether a line ends in a game or has one as a field, whatever words stand beside it.
fn holds_game(text: &str, size: Size) -> bool {
    let words: Vec<&str> = fields::split(text).collect();
    let is_digits =
        |word: &str| moves::is_run(word, size) && word.starts_with(|first: char| first.is_ascii_digit());
    let (is_move, is_game) = (
        |word: &&&str| word.len() == 1 && is_digits(word),
        |field: &str| field.len() > 1 && is_digits(field),
    );
    let is_labelled = |(label, rest): (&str, &str)| {
        ["moves", "position", "pos"].contains(&label.trim().to_lowercase().as_str())
            && moves::parse(rest.trim(), super::Format::Moves, size).is_ok()
            && !rest.is_empty()
    };
    let is_ruled = words
        .iter()
        .rev()
        .map(|word| word.parse())
        .take(size.columns())
        .eq((1..=size.columns()).rev().map(Ok));
    game::resembles(text, size)
        || words.len() > 2
            && game::resembles(&words[words.len() - 2..].join(" "), size)
            && !words[words.len() - 1].contains('-')
        || words.iter().rev().take_while(is_move).count() >= 3 && !is_ruled
        || text.split([',', ';', '\t']).any(|field| is_game(field.trim_matches(fields::is_gap)))
        || text.split_once([':', '=']).is_some_and(is_labelled)
}

/// Whether a caption says whose turn it is, or who began.
pub(super) fn names_a_side(text: &str) -> bool {
    const SIDES: [&str; 9] = ["red", "yellow", "black", "white", "blue", "x", "o", "player", "side"];
    const VERBS: [&str; 9] = ["play", "plays", "move", "moves", "turn", "first", "begins", "starts", "next"];
    let has = |words: &[&str]| {
        text.split(|symbol: char| !symbol.is_alphabetic())
            .any(|word| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
    };
    has(&SIDES) && has(&VERBS)
}

/// A field that could hardly be anything but a position: a state, or four or more columns.
pub(super) fn position_among(text: &str, size: Size) -> Option<&str> {
    fields::split(text).find(|field| {
        field.len() >= 4 && field.as_bytes()[0].is_ascii_digit() && moves::is_run(field, size)
            || Position::from_state_on(size, field).is_ok()
    })
}

/// Whether the line has half a board's cells as fields, or all in one word, as a UCI row has whatever its label is.
pub(super) fn is_many_cells(text: &str, size: Size) -> bool {
    let is_cell = |symbol: &u8| b"xobXOB.012".contains(symbol);
    fields::split(text).filter(|field| matches!(field.as_bytes(), [symbol] if is_cell(symbol))).count()
        >= size.cells() / 2
        || fields::split(text).any(|field| {
            field
                .as_bytes()
                .get(..size.cells())
                .is_some_and(|cells| cells.iter().all(is_cell) && cells.iter().any(|&cell| cell != b'.'))
        })
}

/// Whether a word is too long for the letters of the columns to spell it by chance.
fn is_long_run_of_moves(word: &str, size: Size) -> bool {
    word.len() >= 4 && word.starts_with(char::is_alphabetic) && moves::is_run(word, size)
}

/// A header that numbers columns, such as `c1,c2,...,c7`. Cells of several letters are a game.
fn is_cell_names(text: &str, size: Size) -> bool {
    let is_name = |field: &&str| {
        field.starts_with(char::is_alphabetic) && field.ends_with(|last: char| last.is_ascii_digit())
    };
    let names: Vec<&str> = fields::split(text).filter(is_name).collect();
    let is_game =
        game::resembles(text, size) && names.iter().any(|name| name.as_bytes()[0] != names[0].as_bytes()[0]);
    names.len() >= size.columns() && !is_game
}
