//! A position on one line: which form it is in.

use super::board::{self, Alphabet, Cells, Manner};
use super::layout::Layout;
use super::turn::{self, Claim};
use super::{drawing, game, grid, link, title};
use crate::error::{self, ErrorKind, ParseError, quote};
use crate::fields::{self, is_digits, is_gap};
use crate::moves::is_wide;
use crate::parsed::{Decoded, Parsed};
use crate::{Expected, Format, Hint, Hinted, Syntax, symbols};
use bestmove_engine::{Player, Position, Size};

/// The form that the name of a column gives to its words.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Any,
    Moves,
    State,
}

/// The forms that streams have, if the text is a good position in one. It makes no message, and nothing for the heap.
#[inline]
pub fn quick(text: &str, syntax: &Syntax, form: Form) -> Option<Parsed> {
    let (size, format) = (syntax.size, syntax.format);
    if game::is_run(text, size) && !text.is_empty() && text.len() < size.cells() {
        let may_be_state =
            || text.len() == size.state_digits() && Position::from_state_on(size, text).is_ok();
        let is_open = format.is_none() && form != Form::State && (form == Form::Moves || !may_be_state());
        if is_open || format == Some(Format::Moves) {
            let mut parsed = game::run(text, size).ok()?;
            parsed.basis.digits = is_open && text.as_bytes()[0].is_ascii_digit();
            return Some(parsed);
        } else if format != Some(Format::State) {
            return None;
        }
    }
    if text.len() == size.state_digits() {
        let is_open =
            format.is_none() && form != Form::Moves && text.starts_with(|first: char| first.is_ascii_digit());
        (is_open && !is_wide(size) || format == Some(Format::State)).then_some(())?;
        return Some(as_state(Position::from_state_on(size, text).ok()?, text, is_open && form == Form::Any));
    }
    static LETTERS: Alphabet = board::alphabet(b"bxoBXO");
    static DIGITS: Alphabet = board::alphabet(b"012");
    let (row, label) =
        text.as_bytes().split_at_checked(2 * size.cells() - 1).filter(|_| syntax.symbols.is_none())?;
    let (alphabet, manner) = match (row[0].is_ascii_digit(), label) {
        (true, b"") => (&DIGITS, Layout::flat(Format::Grid, syntax).manner),
        (false, b"" | b",win" | b",draw" | b",loss") => (&LETTERS, Manner::UCI),
        _ => return None,
    };
    format.is_none_or(|format| format == manner.format).then_some(())?;
    let (mut cells, (pairs, last)): (Cells, _) = ([None; _], row.as_chunks::<2>());
    for (slot, &[symbol, gap]) in cells.iter_mut().zip(pairs) {
        *slot = alphabet[usize::from(symbol)].filter(|_| gap == b',')?;
    }
    cells[pairs.len()] = alphabet[usize::from(last[0])]?;
    manner.decode(&cells, syntax).ok()
}

/// If it was only detected, its digits may be columns from 0.
#[inline]
fn as_state(position: Position, text: &str, is_detected: bool) -> Parsed {
    let mut parsed = Parsed::new(position, Format::State);
    parsed.basis.digits =
        is_detected && text.bytes().fold(0, u8::max) < b'0' + position.size().columns() as u8;
    parsed
}

/// Reads a text that has no comment, no expected score and no gaps around it.
pub fn read(text: &str, syntax: &Syntax, form: Form) -> Decoded {
    if let Some(parsed) = quick(text, syntax, form) {
        return Ok(parsed);
    }
    let size = syntax.size;
    if let Some(query) = link::query(text) {
        // A link counts its own way, and its position is no link again.
        let inner = |text: &str, syntax: &Syntax| match text.contains('\n') {
            true => grid::from_rows(
                &text.trim().lines().map(|row| drawing::row(row.trim(), syntax).0).collect::<Vec<_>>(),
                syntax,
            ),
            false => read(&text.replace('?', ""), syntax, Form::Any),
        };
        return link::read(query, &Syntax { format: syntax.moves_format(), ..*syntax }, &inner);
    }
    let is_word = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    match (syntax.format, form) {
        (Some(format), _) if format.is_moves() => game::read(&Position::empty(size), text, format)
            .map(|parsed| Parsed { basis: Default::default(), ..parsed }),
        _ if text == "-" => moves(text, size),
        (Some(Format::State), _) => state(text, size, false),
        (Some(format @ (Format::Uci | Format::Grid)), _) => cells(text, syntax).unwrap_or_else(|| {
            Err(ParseError::syntax(format!("{} is no board in the form {format}", quote(text))))
        }),
        (Some(_), _) => Err(ParseError::syntax(format!("{} is no JSON list or object", quote(text)))),
        (None, Form::Moves) if is_word && text.len() < size.cells() => moves(text, size)
            .map_err(|error| if fields::is_missing_value(text) { explain(error, text, size) } else { error }),
        (None, Form::State) if is_word && text.len() < size.cells() => state(text, size, false),
        (None, _) => detect(text, syntax),
    }
}

fn state(text: &str, size: Size, is_detected: bool) -> Decoded {
    Ok(as_state(Position::from_state_on(size, text)?, text, is_detected))
}

/// Reads moves from 1. If they are legal in another way to count, the error says so.
fn moves(text: &str, size: Size) -> Decoded {
    let read = |format| game::read(&Position::empty(size), text, format);
    read(Format::Moves).map_err(|error| match error.kind() {
        ErrorKind::Syntax if text.contains('0') && read(Format::Moves0).is_ok() => {
            error.hinting(Some(Hint::Moves0)).counting_from_zero(text.len() != size.state_digits())
        }
        ErrorKind::Syntax if is_wide(size) && read(Format::Moves36).is_ok() => {
            error.hinting(Some(Hint::Moves36))
        }
        _ => error,
    })
}

fn detect(text: &str, syntax: &Syntax) -> Decoded {
    let size = syntax.size;
    let is_as_a_state = text.len() == size.state_digits() && text.len() < size.cells() && !text.contains('/');
    if !is_as_a_state && let Some(board) = cells(text, syntax) {
        return board;
    }
    let is_hex = |slips| text.bytes().filter(|byte| !byte.is_ascii_hexdigit()).count() <= slips;
    match (moves(text, size), (text.len() == size.state_digits()).then(|| state(text, size, true))) {
        (Ok(mut parsed), Some(Ok(other))) => {
            parsed.basis.also_state = parsed.position != other.position;
            Ok(parsed)
        }
        (Ok(parsed), _) => Ok(parsed),
        // The digits of columns are moves, even if those are illegal.
        (Err(error), Some(Ok(_))) if game::is_run(text, size) => Err(error.hinting(Some(Hint::State))),
        (Err(_), Some(Ok(parsed))) => Ok(parsed),
        (Err(error), Some(Err(other)))
            if !game::is_run(text, size) && is_hex(2) && !text.contains(is_gap) =>
        {
            Err(if is_digits(text) && other.kind() == ErrorKind::Syntax {
                other.adding(&format!("as moves, {}", error.reason())).hinting(error.hint())
            } else {
                other
            })
        }
        (Err(error), _) => Err(explain(error, text, size)),
    }
}

/// The likeliest cause, where a text is no game.
fn explain(error: ParseError, text: &str, size: Size) -> ParseError {
    let is_state_cut = text.len().abs_diff(size.state_digits()) == 1
        && text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let count = fields::split(text).count();
    match title::position_in(text, size) {
        _ if error.kind() != ErrorKind::Syntax || error.counts_from_zero() => error,
        _ if fields::is_missing_value(text) => {
            ParseError::syntax(format!("{} marks a missing value, and is no position", quote(text)))
        }
        _ if is_state_cut => Position::from_state_on(size, text).map_or_else(ParseError::from, |_| error),
        Some(_) if count > size.cells() => ParseError::syntax(format!(
            "the line has {count} fields, not {} cells; name the columns in a header",
            size.cells()
        )),
        Some(part)
            if part.len() < text.len() && fields::split(text).any(|field| title::is_title(field, size)) =>
        {
            ParseError::syntax(format!(
                "the line has other fields beside {}; give the position alone, and put # before a remark",
                quote(part)
            ))
        }
        None if title::is_title(text, size) => ParseError::syntax(format!(
            "{} is not a position: not moves, a state, a grid, JSON or a UCI row",
            quote(text)
        )),
        _ => error,
    }
}

/// Reads a board whose cells stand on one line. `None` if the text is no such line.
fn cells(text: &str, syntax: &Syntax) -> Option<Decoded> {
    let size = syntax.size;
    if text.contains('/') {
        let rows: Vec<_> = text.split('/').map(|row| drawing::row(row, syntax).0).collect();
        let is_grid = rows.len() >= Size::MIN_SIDE
            && rows.iter().all(|row| row.len() >= Size::MIN_SIDE)
            && !text.contains("1/2-");
        return fen(text, syntax).or_else(|| is_grid.then(|| grid::from_rows(&rows, syntax)));
    }
    let row = without_label(text, syntax).map_or(text, |(row, _)| row);
    let cells = drawing::symbols(row, syntax);
    let known = cells.iter().filter(|cell| symbols::number(cell, syntax.symbols.as_ref()).is_some()).count();
    // No game has more moves in the columns that these symbols can spell than three columns hold.
    let is_board = known == cells.len() && known > 3 * size.rows()
        || cells.len() == size.cells() && 4 * known > 3 * cells.len();
    let has_numbers =
        is_wide(size) && fields::split(text).skip(1).any(|field| field.len() == 2 && is_digits(field));
    let is_game = || game::read(&Position::empty(size), text, Format::Moves).is_ok();
    if !is_board || has_numbers || syntax.format.is_none() && is_game() {
        return None;
    }
    if cells.len() != size.cells() {
        return Some(Err(error::cell_count(size, cells.len())));
    }
    let layout = Layout::flat(Format::Grid, syntax);
    let layout = if syntax.format == Some(Format::Grid) { layout } else { layout.or_uci(&cells, syntax) };
    (syntax.format.is_none_or(|format| format == layout.manner.format))
        .then(|| layout.decode_symbols(&cells, syntax))
}

/// A row of the UCI data set and its label, which may follow the last cell with no gap.
pub fn without_label<'a>(text: &'a str, syntax: &Syntax) -> Option<(&'a str, &'a str)> {
    let mut letters = text.match_indices(|symbol| !is_gap(symbol));
    let is_row = letters.by_ref().take(syntax.size.cells()).all(|(_, symbol)| "xobXOB".contains(symbol));
    let (row, label) = text.split_at(letters.next().filter(|_| is_row)?.0);
    Expected::parse(label, syntax.size).map(|_| (row, label))
}

/// Reads Fairy-Stockfish's FEN: `P` is the first side, `p` the second, and a number is so many empty cells.
fn fen(text: &str, syntax: &Syntax) -> Option<Decoded> {
    let mut parts = text.split_whitespace();
    let (board, turn) = (parts.next()?.split('[').next()?, parts.next());
    let is_fen = board.bytes().all(|symbol| b"Pp/0123456789".contains(&symbol));
    (is_fen && (board.contains(['P', 'p']) || matches!(turn, Some("w" | "b")))).then_some(())?;
    let row = |text: &str| {
        let mut cells = Vec::new();
        for run in text.split_inclusive(['P', 'p']) {
            let empty = run.trim_end_matches(['P', 'p']);
            cells.resize(cells.len() + empty.parse().map_or(0, |count: u8| count.into()), ".");
            cells.extend(run.ends_with('P').then_some("x").or(run.ends_with('p').then_some("o")));
        }
        cells
    };
    let rows: Vec<_> = board.split('/').map(row).collect();
    let read =
        |syntax: &Syntax| grid::from_rows(&rows, &Syntax { symbols: None, transpose: false, ..*syntax });
    Some(match turn {
        None => read(syntax),
        Some(side @ ("w" | "b")) => {
            let claim = Claim::ToMove(if side == "w" { Player::Red } else { Player::Yellow });
            turn::obey(claim, &|| "the FEN".into(), syntax, &read)
        }
        Some(other) => {
            Err(ParseError::syntax(format!("the side to move in a FEN is w or b, not {}", quote(other))))
        }
    })
}
