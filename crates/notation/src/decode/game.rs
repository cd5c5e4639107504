//! The moves of a game: columns or cells, together or apart, with or without the numbers of the turns.

use crate::error::{ErrorKind, ParseError, quote};
use crate::fields::{self, is_digits, is_gap};
use crate::moves::is_wide;
use crate::parsed::{Decoded, Parsed};
use crate::{Format, Hint, Moves};
use bestmove_engine::{GameOver, MoveError, Position, Size};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
const DASHES: [char; 2] = ['-', '\u{2013}'];

/// The letters of a board's columns.
pub fn letters(size: Size) -> &'static str {
    &"abcdefghijklmnop"[..size.columns()]
}

/// Whether each symbol of a word is a column's digit, or each is a column's letter.
#[inline]
pub fn is_run(word: &str, size: Size) -> bool {
    // With no early exit, the compiler tests many bytes at a time.
    let all = |index: fn(u8) -> u8| {
        word.bytes().fold(0, |most, symbol| index(symbol).max(most)) < size.columns() as u8
    };
    !is_wide(size) && all(|digit| digit.wrapping_sub(b'1'))
        || all(|letter| (letter | 0x20).wrapping_sub(b'a'))
}

/// Plays a word that [`is_run`].
#[inline]
pub fn run(word: &str, size: Size) -> Decoded {
    let leftmost = if word.starts_with(|first: char| first.is_ascii_digit()) { b'1' } else { b'a' };
    size.specialised(
        #[inline(always)]
        |size| {
            let columns =
                word.bytes().filter_map(|symbol| size.column(usize::from((symbol | 0x20) - leftmost) + 1));
            play(&Position::empty(size), Moves::new(size, columns), word.len(), Format::Moves)
        },
    )
}

/// The number that opens a text, as in `3.` or `3)`, and what follows it.
pub fn turn(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count().min(3));
    Some((number.parse().ok()?, rest.strip_prefix(['.', ')'])?.trim_start_matches('.')))
}

/// A move as it is written: a column, and for a cell its row from 1 at the bottom.
struct Move<'a> {
    column: &'a str,
    row: Option<usize>,
}

/// Reads the moves that follow `start`. A list may be in brackets.
pub fn read(start: &Position, text: &str, format: Format) -> Decoded {
    let (size, text) =
        (start.size(), text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text));
    let written = split(text.trim_matches(is_gap), format, size)?;
    let is_lettered = format != Format::Moves36
        && written.first().is_some_and(|first| {
            first.row.is_some() || format == Format::Moves && first.column.starts_with(char::is_alphabetic)
        });
    let column = |(at, played): (usize, &Move)| {
        let number = match (played.column.as_bytes(), format) {
            (&[letter], _) if is_lettered => Some(usize::from((letter | 0x20).wrapping_sub(b'a')) + 1),
            _ if is_lettered => None,
            ([_], Format::Moves36) => usize::from_str_radix(played.column, 36).ok(),
            _ => played
                .column
                .parse::<usize>()
                .ok()
                .map(|number| number + usize::from(format == Format::Moves0)),
        };
        number
            .and_then(|number| size.column(number))
            .ok_or_else(|| not_a_column(at + 1, played.column, format, size))
    };
    let columns = written.iter().enumerate().map(column).collect::<Result<Vec<_>, _>>()?;
    let format = if is_lettered { Format::Moves } else { format };
    let mut parsed = play(start, Moves::new(size, columns.iter().copied()), columns.len(), format)?;
    for (at, played) in written.iter().enumerate().filter(|(_, played)| played.row.is_some()) {
        let lands =
            start.height(columns[at]) + columns[..=at].iter().filter(|&&other| other == columns[at]).count();
        if let Some(row) = played.row.filter(|&row| row != lands) {
            let (number, letter) = (at + 1, played.column);
            let message =
                format!("move {number}: the stone lands in {letter}{lands}, not in '{letter}{row}'");
            return Err(ParseError::new(ErrorKind::IllegalMove, message));
        }
    }
    parsed.basis.digits = !is_lettered && !columns.is_empty();
    Ok(parsed)
}

fn split(text: &str, format: Format, size: Size) -> Result<Vec<Move<'_>>, ParseError> {
    let mut words: Vec<&str> = fields::split(text).collect();
    if words.len() > 1 && words.last().is_some_and(|last| RESULTS.contains(last)) {
        words.pop();
    }
    // A spreadsheet's empty cell is a move that went missing.
    if !text.is_empty() && text.split([',', ';']).any(|field| field.trim_matches(is_gap).is_empty()) {
        return Err(ParseError::syntax("a move is missing between two separators"));
    }
    let is_decimal = |word: &str| word.contains('.') && word.parse::<f64>().is_ok() && !word.ends_with('.');
    let is_rounded = |word: &str| is_decimal(word) || word.contains("E+") || word.contains("e+");
    if matches!(words[..], [only] if is_rounded(only) && only.parse::<f64>().is_ok())
        || !words.is_empty() && words.iter().all(|word| word.ends_with(".0"))
    {
        let message = format!("{} is a decimal number, which may have lost moves", quote(text));
        return Err(ParseError::syntax(message).adding("save the column as text, not as numbers"));
    }
    let (mut moves, mut turns, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &word) in words.iter().enumerate().filter(|_| text != "-") {
        let word = turn(word).map_or(word, |(number, rest)| {
            turns.push((number, parts.len()));
            rest
        });
        let is_dash = word.strip_prefix(DASHES) == Some("") && (1..words.len() - 1).contains(&index);
        if !is_dash && !word.is_empty() {
            parts.extend(word.split(DASHES).map(|part| if part.is_empty() { "-" } else { part }));
        }
    }
    for part in &parts {
        push(&mut moves, part, parts.len() == 1 && turns.is_empty(), format, size)?;
    }
    // The numbers count every move, or every move of the first side.
    let fitting = |per_turn: usize| {
        turns.iter().take_while(|&&(number, before)| number == before / per_turn + 1).count()
    };
    match turns.get(fitting(1).max(fitting(2))) {
        Some((number, before)) => Err(ParseError::syntax(format!(
            "move {} is numbered {number}, so moves are missing or too many",
            before + 1
        ))),
        None => Ok(moves),
    }
}

/// Adds the moves of a word, which may be marked as good or bad. Only a word that is alone may have several columns.
fn push<'a>(
    moves: &mut Vec<Move<'a>>,
    word: &'a str,
    is_alone: bool,
    format: Format,
    size: Size,
) -> Result<(), ParseError> {
    let word = Some(word.trim_end_matches(['!', '?', '+']))
        .filter(|word| !word.is_empty() && (!is_alone || cells(word).is_some()))
        .unwrap_or(word);
    let needs_two_digits =
        format != Format::Moves36 && size.columns() >= 10 + usize::from(format == Format::Moves0);
    if let Some(cells) = cells(word).filter(|_| format != Format::Moves36) {
        moves.extend(cells);
    } else if word.chars().count() == 1 || needs_two_digits && word.len() == 2 && is_digits(word) {
        moves.push(Move { column: word, row: None });
    } else if needs_two_digits && word.starts_with(|first: char| first.is_ascii_digit()) {
        let rule = "with more than 9 columns, put spaces or commas between the numbers, or write letters";
        return Err(ParseError::syntax(format!("{} is not a single move: {rule}", quote(word))));
    } else if is_alone {
        moves.extend(word.split_inclusive(|_| true).map(|column| Move { column, row: None }));
    } else {
        let rule = "spaces and commas may stand only between single moves";
        return Err(ParseError::syntax(format!("{} is not a single move: {rule}", quote(word))));
    }
    Ok(())
}

/// The cells of a word such as `d1` or `d1d2e1`.
fn cells(mut word: &str) -> Option<Vec<Move<'_>>> {
    let mut cells = Vec::new();
    while !word.is_empty() {
        let (column, rest) =
            word.split_at_checked(1).filter(|(column, _)| column.starts_with(char::is_alphabetic))?;
        let (row, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        cells.push(Move { column, row: Some(row.parse().ok().filter(|&row| row <= Size::MAX_SIDE)?) });
        word = rest;
    }
    Some(cells)
}

/// `count` is how many moves were written, which may be more than any game has.
#[inline(always)]
fn play(start: &Position, moves: Moves, count: usize, format: Format) -> Decoded {
    match start.play_all(&moves) {
        Ok(position) if count == moves.len() => {
            Ok(Parsed { moves: Some(moves), ..Parsed::new(position, format) })
        }
        Ok(full) => Err(illegal(start, full, MoveError::GameOver, format)),
        Err((position, error)) => Err(illegal(start, position, error, format)),
    }
}

#[cold]
fn illegal(start: &Position, position: Position, error: MoveError, format: Format) -> ParseError {
    let cause = match (error, position.ending()) {
        (MoveError::ColumnFull(column), _) if format == Format::Moves0 => {
            format!("column {} (counted from 0) is full", column.index())
        }
        (_, Some(ending)) => GameOver(ending).to_string(),
        _ => error.to_string(),
    };
    ParseError::new(
        ErrorKind::IllegalMove,
        format!("move {}: {cause}", position.stones() + 1 - start.stones()),
    )
}

#[cold]
fn not_a_column(number: usize, symbol: &str, format: Format, size: Size) -> ParseError {
    let (shown, columns, last) = (quote(symbol), size.columns(), &letters(size)[size.columns() - 1..]);
    let counting = format!("moves0 counts from 0 to {}", columns - 1);
    let wider = Some(Hint::Size(None));
    let (cause, hint) = match (format, symbol.parse::<usize>()) {
        (Format::Moves0, Ok(_)) => (format!("there is no column {symbol}: {counting}"), wider),
        (Format::Moves0, _) => (format!("{shown} is not a column: {counting}"), None),
        (_, Ok(0)) => ("there is no column 0".to_owned(), Some(Hint::Moves0)),
        (Format::Moves36, _) => (format!("{shown} is not one of the {columns} columns"), wider),
        (_, Ok(column)) if column > columns => {
            (format!("there is no column {symbol}: columns run from 1 to {columns}"), wider)
        }
        (_, number) if number.is_ok() || is_run(symbol, size) => {
            (format!("{shown} mixes letters and digits"), None)
        }
        _ => {
            let is_further = symbol.bytes().all(|letter| matches!(letter | 0x20, b'a'..=b'p'));
            let cause = format!("{shown} is not a column: columns are 1 to {columns}, or a to {last}");
            (cause, wider.filter(|_| is_further))
        }
    };
    ParseError::syntax(format!("move {number}: {cause}")).hinting(hint)
}
