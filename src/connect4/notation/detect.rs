//! A position on one line: which form it is in.

use super::error::quote;
use super::fields::{self, is_gap};
use super::{Expected, Format, Hint, Hinted, ParseError, Parsed, Syntax, Warning, grid, moves, title, uci};
use crate::connect4::{Outcome, Player, Position, WIDTH};

const STATE_DIGITS: usize = 2 * WIDTH;

/// Reads a line that has been stripped of its comment and of the gaps around it.
pub(super) fn one_line(text: &str, syntax: &Syntax) -> Result<Parsed, ParseError> {
    if !syntax.scored {
        return position(text, syntax);
    }
    let (text, expected) = fields::split_score(text)?;
    let parsed = position(text, syntax)?;
    let is_x_to_move = (parsed.position.to_move() == Player::Red) != parsed.swapped;
    let expected = match expected {
        Expected::Outcome(outcome) if parsed.format == Format::Uci && !is_x_to_move => {
            Expected::Outcome(match outcome {
                Outcome::Win => Outcome::Loss,
                Outcome::Draw => Outcome::Draw,
                Outcome::Loss => Outcome::Win,
            })
        }
        _ => expected,
    };
    Ok(Parsed { expected: Some(expected), ..parsed })
}

fn position(text: &str, syntax: &Syntax) -> Result<Parsed, ParseError> {
    match syntax.format {
        Some(Format::Moves0) => moves::parse(text, Format::Moves0),
        _ if text == "-" => moves::parse(text, Format::Moves),
        Some(Format::Moves) => moves::parse(text, Format::Moves),
        Some(Format::State) => state(text),
        Some(Format::Uci) => uci::parse(text, syntax.first),
        Some(Format::Grid) => grid::on_one_line(text, syntax.first)
            .unwrap_or_else(|| Err(ParseError::syntax(format!("{} is not a row of a grid", quote(text))))),
        Some(Format::Json) => Err(ParseError::syntax(format!("{} is no JSON list or object", quote(text)))),
        None => any_form(text, syntax),
    }
}

fn any_form(text: &str, syntax: &Syntax) -> Result<Parsed, ParseError> {
    if text.bytes().all(|byte| matches!(byte, b'1'..=b'7')) && !grid::is_full_board_of_digits(text) {
        return digits(text);
    }
    if text.len() == STATE_DIGITS && resembles_state(text) {
        return state(text).map_err(|error| as_moves(error, text));
    }
    if uci::resembles(text) {
        return uci::parse(text, syntax.first);
    }
    if let Some(result) = grid::on_one_line(text, syntax.first) {
        return result;
    }
    moves::parse(text, Format::Moves).map_err(|error| explain(error, text))
}

/// Digits from 1 to 7 are moves, whatever else they could be.
fn digits(text: &str) -> Result<Parsed, ParseError> {
    let result = moves::parse(text, Format::Moves);
    if text.len() != STATE_DIGITS || Position::from_state(text).is_err() {
        return result;
    }
    match result {
        Ok(parsed) => Ok(Parsed { warning: Some(Warning::AlsoState), ..parsed }),
        Err(error) => Err(error.hinting(Some(Hint::State))),
    }
}

fn state(text: &str) -> Result<Parsed, ParseError> {
    match Position::from_state(text) {
        Ok(position) => Ok(Parsed::new(position, Format::State)),
        Err(error) => Err(fields::unasked_score(text).unwrap_or_else(|| error.into())),
    }
}

/// Whether a word has what states have and moves lack: a 0, 8 or 9, or letters among digits.
fn resembles_state(text: &str) -> bool {
    let has = |test: fn(&u8) -> bool| text.as_bytes().iter().any(test);
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && (has(|byte| b"089".contains(byte)) || has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic))
        && text.bytes().filter(|byte| !byte.is_ascii_hexdigit()).count() <= 2
}

/// Digits that are no state may be mistyped moves, so the error gives both causes.
fn as_moves(error: ParseError, text: &str) -> ParseError {
    match moves::parse(text, Format::Moves) {
        Err(cause) if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            let reason = format!("as a state, {}; as moves, {}", error.reason(), cause.reason());
            ParseError::new(error.kind(), reason).hinting(cause.hint())
        }
        _ => error,
    }
}

/// Replaces a complaint about moves if the line was hardly meant as moves.
fn explain(error: ParseError, text: &str) -> ParseError {
    if text.len().abs_diff(STATE_DIGITS) <= 2
        && resembles_state(text)
        && let Err(error) = state(text)
    {
        return as_moves(error, text);
    }
    let is_rounded = text.split_once(['E', 'e']).is_some_and(|(_, exponent)| exponent.starts_with('+'));
    if is_rounded && !text.contains(is_gap) {
        return ParseError::syntax(format!(
            "{} has been rounded like a number; in the spreadsheet, format the column as text",
            quote(text)
        ));
    }
    if text
        .split_once('.')
        .is_some_and(|(moves, zero)| zero == "0" && moves.bytes().all(|b| b.is_ascii_digit()))
    {
        return error.adding("save the column as text, not as numbers");
    }
    if fields::is_missing_value(text) {
        return ParseError::syntax(format!("{} marks a missing value, and is no position", quote(text)));
    }
    if let Some(position) = title::position_among(text).filter(|field| field.len() < text.len())
        && fields::unasked_score(text).is_none()
    {
        return ParseError::syntax(format!(
            "the line has other fields beside {}; give the position alone, and put # before a remark",
            quote(position)
        ));
    }
    if title::is_title(text) {
        return ParseError::syntax(format!(
            "{} is not a position: not moves, a state, a grid, JSON or a UCI row",
            quote(text)
        ));
    }
    error
}
