//! A position on one line: which form it is in.

use super::error::quote;
use super::fields::{self, is_gap};
use super::layout::Layout;
use super::{
    ErrorKind, Format, Hint, Hinted, ParseError, Parsed, Syntax, Warning, game, grid, moves, title, uci,
};
use bestmove_engine::{Position, Size};

/// Reads a line that has been stripped of its comment and of the gaps around it.
pub(super) fn one_line(text: &str, syntax: &Syntax) -> Result<Parsed, ParseError> {
    if !syntax.scored {
        return position(text, syntax);
    }
    let (text, expected) = fields::split_score(text, syntax.size).or_else(|error| {
        let (row, label) = uci::split_joined(text, syntax.size).ok_or(error)?;
        fields::score(label, syntax.size).map(|expected| (row, expected))
    })?;
    Ok(position(text, syntax)?.expecting(expected))
}

/// A good row of the UCI data set, or of digits between commas. Trying those first spares a stream of them the
/// search for other forms.
#[inline]
pub(super) fn usual_row(text: &str, syntax: &Syntax) -> Option<Parsed> {
    let is_wanted = |format| syntax.format.is_none_or(|wanted| wanted == format) && syntax.symbols.is_none();
    if uci::opens(text, syntax.size) && is_wanted(Format::Uci) {
        return one_line(text, &Syntax { format: Some(Format::Uci), ..*syntax }).ok();
    }
    let (pairs, &[last]) = text.as_bytes().as_chunks::<2>() else { return None };
    (pairs.len() + 1 == syntax.size.cells() && !syntax.scored && is_wanted(Format::Grid)).then_some(())?;
    let mut numbers = [0; Size::MAX_CELLS];
    for (slot, &[digit, gap]) in numbers.iter_mut().zip(pairs.iter().chain([&[last, b',']])) {
        *slot = (gap == b',' && digit.is_ascii_digit()).then(|| (digit - b'0').cast_signed())?;
    }
    Layout::flat(Format::Grid, syntax).decode(&numbers, syntax).ok()
}

fn position(text: &str, syntax: &Syntax) -> Result<Parsed, ParseError> {
    let size = syntax.size;
    let or_game = |error, format| game::parse(text, format, size).unwrap_or(Err(error));
    match syntax.format {
        Some(format @ (Format::Moves | Format::Moves0)) => {
            moves::parse(text, format, size).or_else(|error| or_game(error, format))
        }
        _ if text == "-" => moves::parse(text, Format::Moves, size),
        Some(Format::State) => state(text, size),
        Some(Format::Uci) => uci::parse(text, syntax),
        Some(Format::Grid) => grid::on_one_line(text, syntax)
            .unwrap_or_else(|| Err(ParseError::syntax(format!("{} is not a row of a grid", quote(text))))),
        Some(Format::Json) => Err(ParseError::syntax(format!("{} is no JSON list or object", quote(text)))),
        None => any_form(text, syntax).or_else(|error| match game::parse(text, Format::Moves, size) {
            // A bad state, or cells saved as decimals, may look like a bad game too.
            Some(Err(_))
                if error.kind() != ErrorKind::Syntax
                    || text.len() == size.state_digits() && resembles_state(text, size) =>
            {
                Err(error)
            }
            game => game.unwrap_or(Err(error)),
        }),
    }
}

/// Whether the line is single moves, which are not the cells of a board.
pub(super) fn is_plain_list(text: &str, size: Size) -> bool {
    moves::is_list(text, size) && text.bytes().any(|byte| byte > b'2')
}

fn any_form(text: &str, syntax: &Syntax) -> Result<Parsed, ParseError> {
    let size = syntax.size;
    if syntax.symbols.is_some()
        && let Some(result) = grid::on_one_line(text, syntax)
    {
        return result;
    }
    if is_plain_list(text, size) {
        return moves::parse(text, Format::Moves, size);
    }
    let is_blanks = || text.starts_with(char::is_alphabetic) && uci::resembles(text, size);
    if moves::is_run(text, size) && !grid::is_full_board_of_digits(text, size) && !is_blanks() {
        return run(text, size);
    }
    if text.len() == size.state_digits() && resembles_state(text, size) {
        return state(text, size).map_err(|error| as_moves(error, text, size));
    }
    if uci::resembles(text, size) {
        return uci::parse(text, syntax);
    }
    if let Some(result) = grid::on_one_line(text, syntax) {
        return result;
    }
    moves::parse(text, Format::Moves, size).map_err(|error| explain(error, text, size))
}

/// The digits or the letters of columns are moves, whatever else they could be.
fn run(text: &str, size: Size) -> Result<Parsed, ParseError> {
    let result = moves::parse(text, Format::Moves, size);
    if text.len() != size.state_digits() || Position::from_state_on(size, text).is_err() {
        return result;
    }
    match result {
        // As a state, letters alone are a full board, which nobody asks about.
        Ok(parsed) if text.bytes().all(|byte| byte.is_ascii_alphabetic()) => Ok(parsed),
        Ok(parsed) => Ok(Parsed { warning: Some(Warning::AlsoState), ..parsed }),
        Err(error) => Err(error.hinting(Some(Hint::State))),
    }
}

fn state(text: &str, size: Size) -> Result<Parsed, ParseError> {
    match Position::from_state_on(size, text) {
        Ok(position) => Ok(Parsed::new(position, Format::State)),
        Err(error) => Err(fields::unasked_score(text, size).unwrap_or_else(|| error.into())),
    }
}

/// Whether a word has what states have and a run of moves lacks: a digit that
/// is no column, or letters among digits. On a narrow board, so is a hex letter that is no column.
fn resembles_state(text: &str, size: Size) -> bool {
    let is_hex_only = text.bytes().all(|byte| byte.is_ascii_hexdigit());
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !moves::is_run(text, size)
        && (is_hex_only || text.bytes().any(|byte| byte.is_ascii_digit()))
        && text.bytes().filter(|byte| !byte.is_ascii_hexdigit()).count() <= 2
}

/// Digits that are no state may be mistyped moves, so the error gives both causes.
fn as_moves(error: ParseError, text: &str, size: Size) -> ParseError {
    match moves::parse(text, Format::Moves, size) {
        Err(cause) if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            let reason = format!("as a state, {}; as moves, {}", error.reason(), cause.reason());
            ParseError::new(error.kind(), reason).hinting(cause.hint())
        }
        _ => error,
    }
}

/// Replaces a complaint about moves if the line was hardly meant as moves.
fn explain(error: ParseError, text: &str, size: Size) -> ParseError {
    if text.len().abs_diff(size.state_digits()) <= 2
        && resembles_state(text, size)
        && let Err(error) = state(text, size)
    {
        return as_moves(error, text, size);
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
    if fields::split(text).count() > size.cells() && title::is_many_cells(text, size) {
        let (found, cells) = (fields::split(text).count(), size.cells());
        return ParseError::syntax(format!(
            "the line has {found} fields, not {cells} cells; name the columns in a header"
        ));
    }
    if fields::is_missing_value(text) {
        return ParseError::syntax(format!("{} marks a missing value, and is no position", quote(text)));
    }
    if let Some(position) = title::position_among(text, size).filter(|field| field.len() < text.len())
        && fields::unasked_score(text, size).is_none()
    {
        return ParseError::syntax(format!(
            "the line has other fields beside {}; give the position alone, and put # before a remark",
            quote(position)
        ));
    }
    if text.starts_with(char::is_alphabetic) && title::has_words(text, size) && !title::is_title(text, size) {
        return ParseError::syntax(format!(
            "{} has words beside what may be a position; give that alone, or name the columns in a header",
            quote(text)
        ));
    }
    if title::is_title(text, size) {
        return ParseError::syntax(format!(
            "{} is not a position: not moves, a state, a grid, JSON or a UCI row",
            quote(text)
        ));
    }
    error
}
