//! The forms `moves` and `moves0`: the columns of a game, in order.

use super::error::{ErrorKind, quote};
use super::fields::{self, is_gap};
use super::{Format, Hint, ParseError, Parsed};
use crate::connect4::{CELLS, Column, GameOver, MoveError, Position};
use std::fmt;
use std::ops::Deref;

/// The moves of a legal game from the empty board: a slice of columns. It prints as 1-based digits, or as `-`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moves {
    columns: [Column; CELLS],
    len: u8,
}

impl Moves {
    const NONE: Self = Self { columns: [Column::ALL[0]; CELLS], len: 0 };

    pub(super) fn reaching(position: &Position) -> Self {
        let mut moves = Self::NONE;
        position.history().for_each(|column| moves.push(column));
        moves
    }

    fn push(&mut self, column: Column) {
        self.columns[usize::from(self.len)] = column;
        self.len += 1;
    }

    fn with_digits<T>(&self, format: Format, then: impl FnOnce(&str) -> T) -> T {
        let leftmost = if format == Format::Moves0 { b'0' } else { b'1' };
        let digits = self.columns.map(|column| leftmost + column.index() as u8);
        then(if self.is_empty() {
            "-"
        } else {
            str::from_utf8(&digits[..self.len()]).expect("digits are ASCII")
        })
    }

    pub(super) fn write(&self, format: Format) -> String {
        self.with_digits(format, str::to_owned)
    }
}

impl Deref for Moves {
    type Target = [Column];

    fn deref(&self) -> &[Column] {
        &self.columns[..usize::from(self.len)]
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_digits(Format::Moves, |digits| f.pad(digits))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

/// Reads moves that stand together, or each alone between gaps. A list may be in brackets.
pub(super) fn parse(text: &str, format: Format) -> Result<Parsed, ParseError> {
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map_or(text, str::trim);
    if text == "-" {
        return play(b"", format);
    }
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return play(text.as_bytes(), format);
    }
    if let Some(error) = fields::unasked_score(text) {
        return Err(error);
    }
    let mut symbols = Vec::new();
    for (index, field) in fields::split(text).enumerate() {
        if let Some(at) = field.find(|character: char| !character.is_ascii_alphanumeric()) {
            let character = field[at..].chars().next().unwrap_or_default();
            return Err(not_a_column(index + at + 1, character, format));
        }
        if field.len() > 1 {
            return Err(ParseError::syntax(format!(
                "{} is not a single move: spaces and commas may stand only between single moves",
                quote(field)
            )));
        }
        symbols.extend(field.bytes());
    }
    // A spreadsheet's empty cell is a move that went missing.
    if text.trim_matches(is_gap).split([',', ';']).any(|field| field.trim_matches(is_gap).is_empty()) {
        return Err(ParseError::syntax("a move is missing between two separators"));
    }
    play(&symbols, format)
}

fn play(symbols: &[u8], format: Format) -> Result<Parsed, ParseError> {
    let leftmost = match (format, symbols.first()) {
        (Format::Moves0, _) => b'0',
        (_, Some(first)) if first.is_ascii_alphabetic() => b'a',
        _ => b'1',
    };
    // Setting bit 5 lowers a letter and leaves a digit alone.
    let column = |symbol: u8| Column::from_index(usize::from((symbol | 0x20).wrapping_sub(leftmost)));
    // A wrong symbol says more about the mistake than an illegal move before it does.
    if let Some(at) = symbols.iter().position(|&symbol| column(symbol).is_none()) {
        return Err(not_a_column(at + 1, symbols[at].into(), format));
    }
    let (mut position, mut moves) = (Position::EMPTY, Moves::NONE);
    for column in symbols.iter().filter_map(|&symbol| column(symbol)) {
        position = position.play(column).map_err(|error| illegal(&position, error, format))?;
        moves.push(column);
    }
    Ok(Parsed { moves: Some(moves), ..Parsed::new(position, format) })
}

#[cold]
fn illegal(position: &Position, error: MoveError, format: Format) -> ParseError {
    let cause = match (error, position.ending()) {
        (MoveError::ColumnFull(column), _) if format == Format::Moves0 => {
            format!("column {} (counted from 0) is full", column.index())
        }
        (_, Some(ending)) => GameOver(ending).to_string(),
        _ => error.to_string(),
    };
    ParseError::new(ErrorKind::IllegalMove, format!("move {}: {cause}", position.stones() + 1))
}

#[cold]
fn not_a_column(number: usize, symbol: char, format: Format) -> ParseError {
    let shown = quote(symbol);
    let cause = match (format, symbol) {
        (Format::Moves0, '0'..='9') => format!("there is no column {symbol}: moves0 counts from 0 to 6"),
        (Format::Moves0, _) => format!("{shown} is not a column: moves0 counts from 0 to 6"),
        (_, '0') => "there is no column 0".to_owned(),
        (_, '8' | '9') => format!("there is no column {symbol}: columns run from 1 to 7"),
        (_, '1'..='7' | 'a'..='g' | 'A'..='G') => format!("{shown} mixes letters and digits"),
        _ => format!("{shown} is not a column: columns are 1 to 7, or a to g"),
    };
    let hint = (symbol == '0' && format != Format::Moves0).then_some(Hint::Moves0);
    ParseError::syntax(format!("move {number}: {cause}")).hinting(hint)
}
