//! What stands for a cell: a character of a grid, or a field of a table or of a list.

use super::ParseError;
use super::error::quote;
use super::fields::is_gap;
use bestmove_text::excerpt;
use std::str::FromStr;

/// The one character for the number -1.
pub(super) const MINUS_ONE: char = '\u{2212}';

/// A board's own characters for an empty cell, the first side and the second side. It parses from those three.
///
/// ```
/// use bestmove_notation::Syntax;
///
/// let mut syntax = Syntax::default();
/// syntax.symbols = Some("eRB".parse()?);
/// assert_eq!(syntax.parse("eeeeeee/eeeeeee/eeeeeee/eeeeeee/eeeBeee/eeeRRee")?.position.stones(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols(pub(super) [char; 3]);

/// A text that is no [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{}\" is not three different characters: for an empty cell, the first side and the second side; \
     none may be #, |, /, a bracket, a quote or a separator, and only the first a space",
    excerpt(.0)
)]
pub struct BadSymbols(String);

impl FromStr for Symbols {
    type Err = BadSymbols;

    fn from_str(text: &str) -> Result<Self, BadSymbols> {
        let is_free = |symbol: char| !is_gap(symbol) && !symbol.is_control() && !"#|/[](){}".contains(symbol);
        match text.chars().filter(|&symbol| !is_selector(symbol)).collect::<Vec<_>>()[..] {
            [empty, first, second]
                if (empty == ' ' || is_free(empty))
                    && is_free(first)
                    && is_free(second)
                    && first != second
                    && ![first, second].contains(&empty) =>
            {
                Ok(Self([empty, first, second]))
            }
            _ => Err(BadSymbols(text.to_owned())),
        }
    }
}

/// A variation selector, which chooses how an emoji is drawn.
pub(super) fn is_selector(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}')
}

/// The number of the cell that a symbol stands for: 0 if it is empty, 1 for the first side, 2 or -1 for the second.
#[inline]
pub(super) fn number(symbol: char, own: Option<Symbols>) -> Option<i8> {
    if let Some(Symbols(own)) = own {
        let exact = own.iter().position(|&own| own == symbol);
        return exact
            .or_else(|| own.iter().position(|own| own.eq_ignore_ascii_case(&symbol)))
            .map(|at| at as i8);
    }
    match symbol {
        '.' | '_' | '0' | '·' | '⚪' | '⚫' | '⬜' | '⬛' | '◻' | '◼' | '🔘' | '🟦' | '🔳' | '🔲' => {
            Some(0)
        }
        'x' | 'X' | 'r' | 'R' | '1' | '🔴' | '🟥' | '❌' => Some(1),
        'o' | 'O' | 'y' | 'Y' | '2' | '🟡' | '🟨' | '🔵' | '⭕' => Some(2),
        MINUS_ONE => Some(-1),
        _ => None,
    }
}

/// The symbol of a whole number from -1 to 9, which may be saved as a decimal.
pub(super) fn of_number(field: &str) -> Option<char> {
    let number: f64 = match field.as_bytes() {
        &[digit @ b'0'..=b'9'] => return Some(digit.into()),
        [b'0'..=b'9', b'.' | b'e' | b'E', ..] | [b'-' | b'+', b'0' | b'1', ..] => field.parse().ok()?,
        _ => return (field == "\u{2212}1").then_some(MINUS_ONE),
    };
    let digit = char::from_digit(number as u32, 10).filter(|_| number.fract() == 0.0 && number >= 0.0);
    if number == -1.0 { Some(MINUS_ONE) } else { digit }
}

/// The symbol of a field that holds one cell. A blank is a space.
pub(super) fn of_field(field: &str) -> Option<char> {
    const WORDS: [(&str, char); 4] = [("", ' '), ("empty", '.'), ("red", 'r'), ("yellow", 'y')];
    let mut symbols = field.trim().chars().filter(|&symbol| !is_selector(symbol));
    if let (Some(symbol), None) = (symbols.next(), symbols.next()) {
        return Some(symbol);
    }
    let word = WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(field.trim()));
    word.map(|&(_, symbol)| symbol).or_else(|| of_number(field.trim()))
}

/// The first two kinds of symbol that stand for an empty cell.
///
/// A board has one kind. A second is a stone that would be lost, such as a `0` among dots, or white among black.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Empties([Option<char>; 2]);

impl Empties {
    pub(super) fn see(&mut self, symbol: char) {
        let kind = if matches!(symbol, '_' | '·') { '.' } else { symbol.to_ascii_lowercase() };
        if *self.0[0].get_or_insert(kind) != kind {
            self.0[1].get_or_insert(kind);
        }
    }

    /// As [`number`], and an empty cell is seen. In a field of its own it may also be blank, a dash or UCI's `b`.
    pub(super) fn field(&mut self, symbol: char, own: Option<Symbols>) -> Option<i8> {
        let is_empty = symbol == ' ' || own.is_none() && matches!(symbol, '-' | 'b' | 'B');
        let number = number(symbol, own).or(is_empty.then_some(0))?;
        if number == 0 {
            self.see(symbol);
        }
        Some(number)
    }

    pub(super) fn symbols(self) -> impl Iterator<Item = char> {
        self.0.into_iter().flatten()
    }

    pub(super) fn check(self) -> Result<(), ParseError> {
        let [Some(one), Some(other)] = self.0 else { return Ok(()) };
        let (one, other) = (quote(one), quote(other));
        Err(ParseError::syntax(format!("the board has two symbols for an empty cell, {one} and {other}"))
            .hinting(Some(super::Hint::Symbols)))
    }
}
