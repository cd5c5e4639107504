//! The forms `moves` and `moves0`: the columns of a game, in order.

use super::error::{ErrorKind, quote};
use super::fields::{self, is_gap};
use super::{Format, Hint, ParseError, Parsed};
use bestmove_engine::{Column, GameOver, MoveError, Position, Size};
use std::fmt;
use std::ops::Deref;

/// Up to this many columns a digit is a move. On a wider board, digits that stand together are one number.
const MOST_IN_DIGITS: usize = 9;

/// Moves in order: a slice of columns. It prints as one word, which is `-` if there are none:
/// digits from 1 or, on a board of more than 9 columns, letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moves {
    columns: [Column; Size::MAX_CELLS],
    len: u8,
    is_wide: bool,
}

impl Moves {
    /// These moves on a board of this size. It keeps no more than any game has.
    #[inline(always)]
    pub fn new(size: Size, columns: impl IntoIterator<Item = Column>) -> Self {
        let mut slots = [Column::ALL[0]; _];
        let mut len = 0;
        for (slot, column) in slots.iter_mut().zip(columns) {
            (*slot, len) = (column, len + 1);
        }
        Self { columns: slots, len, is_wide: is_wide(size) }
    }

    /// The moves of some game that reaches the position.
    pub fn reaching(position: &Position) -> Self {
        Self::new(position.size(), position.history().expect("the position is not too tangled"))
    }

    /// Adds a move of a game.
    #[inline]
    pub fn push(&mut self, column: Column) {
        self.columns[usize::from(self.len)] = column;
        self.len += 1;
    }

    /// Lends the moves as one word of letters.
    pub fn in_letters<T>(&self, then: impl FnOnce(&str) -> T) -> T {
        self.with_symbols(b'a', then)
    }

    fn with_symbols<T>(&self, leftmost: u8, then: impl FnOnce(&str) -> T) -> T {
        let symbols = self.columns.map(|column| leftmost + column.index() as u8);
        then(if self.is_empty() {
            "-"
        } else {
            str::from_utf8(&symbols[..self.len()]).expect("the symbols are ASCII")
        })
    }

    pub(super) fn write(&self, format: Format) -> String {
        match format {
            Format::Moves0 if self.is_wide && !self.is_empty() => {
                self.iter().map(|column| column.index().to_string()).collect::<Vec<_>>().join(",")
            }
            Format::Moves0 => self.with_symbols(b'0', str::to_owned),
            _ => self.with_symbols(self.leftmost(), str::to_owned),
        }
    }

    fn leftmost(&self) -> u8 {
        if self.is_wide { b'a' } else { b'1' }
    }
}

impl Deref for Moves {
    type Target = [Column];

    fn deref(&self) -> &[Column] {
        &self.columns[..usize::from(self.len)]
    }
}

/// As the word that they print as.
impl serde::Serialize for Moves {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_symbols(self.leftmost(), |symbols| f.pad(symbols))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

fn is_wide(size: Size) -> bool {
    size.columns() > MOST_IN_DIGITS
}

/// The letters of a board's columns.
pub(super) fn letters(size: Size) -> &'static str {
    &"abcdefghijklmnop"[..size.columns()]
}

/// Whether each symbol of a word is a column's digit, or each is a column's letter.
pub(super) fn is_run(word: &str, size: Size) -> bool {
    let all_from = |leftmost| word.bytes().all(|symbol| index_of(symbol, leftmost) < size.columns());
    !is_wide(size) && word.bytes().all(|digit| usize::from(digit.wrapping_sub(b'1')) < size.columns())
        || all_from(b'a')
}

/// Whether a text is the digits of columns with one comma, or one space, between each two.
pub(super) fn is_list(text: &str, size: Size) -> bool {
    let is_column = |digit: u8| usize::from(digit.wrapping_sub(b'1')) < size.columns();
    let (pairs, &[last]) = text.as_bytes().as_chunks::<2>() else { return false };
    let is_pair = |&[digit, gap]: &[u8; 2]| is_column(digit) && matches!(gap, b',' | b' ');
    !is_wide(size) && is_column(last) && pairs.iter().all(is_pair)
}

/// Whether a field is written as one move is, whether or not the board has that column.
pub(super) fn is_single(field: &str, size: Size) -> bool {
    field.len() == 1 || is_wide(size) && field.len() == 2 && field.bytes().all(|byte| byte.is_ascii_digit())
}

/// Setting bit 5 lowers a letter and leaves a digit alone.
fn index_of(symbol: u8, leftmost: u8) -> usize {
    (symbol | 0x20).wrapping_sub(leftmost).into()
}

/// Reads moves that stand together, or each alone between gaps. A list may be in brackets.
pub(super) fn parse(text: &str, format: Format, size: Size) -> Result<Parsed, ParseError> {
    parse_after(None, text, format, size)
}

/// The same, from this position if there is one.
pub(super) fn parse_after(
    start: Option<&Position>,
    text: &str,
    format: Format,
    size: Size,
) -> Result<Parsed, ParseError> {
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map_or(text, str::trim);
    if text == "-" {
        return play_symbols(start, b"", format, size);
    }
    let has_numbers = is_wide(size) && text.starts_with(|first: char| first.is_ascii_digit());
    if !has_numbers && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return play_symbols(start, text.as_bytes(), format, size);
    }
    if is_list(text, size) {
        return play_symbols(start, &text.bytes().step_by(2).collect::<Vec<_>>(), format, size);
    }
    if let Some(error) = fields::unasked_score(text, size) {
        return Err(error);
    }
    for (index, field) in fields::split(text).enumerate() {
        if let Some(at) = field.find(|character: char| !character.is_ascii_alphanumeric()) {
            let character = field[at..].chars().next().unwrap_or_default();
            return Err(not_a_column(index + at + 1, &character.to_string(), format, size));
        }
        if !is_single(field, size) {
            let rule = if has_numbers {
                "with more than 9 columns, put spaces or commas between the numbers, or write letters"
            } else {
                "spaces and commas may stand only between single moves"
            };
            return Err(ParseError::syntax(format!("{} is not a single move: {rule}", quote(field))));
        }
    }
    // A spreadsheet's empty cell is a move that went missing.
    if text.trim_matches(is_gap).split([',', ';']).any(|field| field.trim_matches(is_gap).is_empty()) {
        return Err(ParseError::syntax("a move is missing between two separators"));
    }
    play_fields(start, &fields::split(text).collect::<Vec<_>>(), format, size)
}

/// Plays moves of which each is a field.
pub(super) fn play_fields(
    start: Option<&Position>,
    fields: &[&str],
    format: Format,
    size: Size,
) -> Result<Parsed, ParseError> {
    let leftmost = leftmost(fields.first().copied().unwrap_or_default().as_bytes(), format);
    let index = |field: &&str| match (field.as_bytes(), field.parse::<usize>()) {
        (_, Ok(number)) if leftmost != b'a' => number.wrapping_sub(usize::from(leftmost - b'0')),
        (&[letter], Err(_)) if leftmost == b'a' => index_of(letter, leftmost),
        _ => usize::MAX,
    };
    play(
        start,
        fields.iter().map(index).collect::<Vec<_>>().into_iter(),
        |at| fields[at].to_owned(),
        format,
        size,
    )
}

fn leftmost(symbols: &[u8], format: Format) -> u8 {
    match (format, symbols.first()) {
        (Format::Moves0, _) => b'0',
        (_, Some(first)) if first.is_ascii_alphabetic() => b'a',
        _ => b'1',
    }
}

fn play_symbols(
    start: Option<&Position>,
    symbols: &[u8],
    format: Format,
    size: Size,
) -> Result<Parsed, ParseError> {
    let leftmost = leftmost(symbols, format);
    let indices = symbols.iter().map(|&symbol| index_of(symbol, leftmost));
    size.specialised(
        #[inline(always)]
        |size| play(start, indices.clone(), |at| char::from(symbols[at]).into(), format, size),
    )
}

/// `shown` gives the text of the move at an index.
#[inline(always)]
fn play(
    start: Option<&Position>,
    indices: impl ExactSizeIterator<Item = usize> + Clone,
    shown: impl Fn(usize) -> String,
    format: Format,
    size: Size,
) -> Result<Parsed, ParseError> {
    // A wrong symbol says more about the mistake than an illegal move before it does.
    if let Some(at) = indices.clone().position(|index| index >= size.columns()) {
        return Err(not_a_column(at + 1, &shown(at), format, size));
    }
    let is_too_long = indices.len() > Size::MAX_CELLS;
    let moves = Moves::new(size, indices.filter_map(|index| size.column(index + 1)));
    let played = match start {
        Some(start) => start.play_all(&moves),
        None => Position::empty(size).play_all(&moves),
    };
    let position = match played {
        Ok(full) if is_too_long => return Err(illegal(start, full, MoveError::GameOver, format)),
        Ok(position) => position,
        Err((position, error)) => return Err(illegal(start, position, error, format)),
    };
    Ok(Parsed { moves: Some(moves), ..Parsed::new(position, format) })
}

#[cold]
fn illegal(start: Option<&Position>, position: Position, error: MoveError, format: Format) -> ParseError {
    let cause = match (error, position.ending()) {
        (MoveError::ColumnFull(column), _) if format == Format::Moves0 => {
            format!("column {} (counted from 0) is full", column.index())
        }
        (_, Some(ending)) => GameOver(ending).to_string(),
        _ => error.to_string(),
    };
    let number = position.stones() + 1 - start.map_or(0, Position::stones);
    ParseError::new(ErrorKind::IllegalMove, format!("move {number}: {cause}"))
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
        (_, Ok(column)) if column > columns => {
            (format!("there is no column {symbol}: columns run from 1 to {columns}"), wider)
        }
        (_, number) if number.is_ok() || is_run(symbol, size) => {
            (format!("{shown} mixes letters and digits"), None)
        }
        _ => {
            let is_further = symbol.bytes().all(|letter| index_of(letter, b'a') < Size::MAX_SIDE);
            (
                format!("{shown} is not a column: columns are 1 to {columns}, or a to {last}"),
                wider.filter(|_| is_further),
            )
        }
    };
    ParseError::syntax(format!("move {number}: {cause}")).hinting(hint)
}
