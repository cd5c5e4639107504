//! The form `json`: observations, boards and replays, alone or in lists.

pub(super) mod board;
mod extent;
mod items;
pub(super) mod python;
pub(super) mod replay;
pub(super) mod shape;
mod usual;

pub(super) use items::Items;

use super::error::{self, ErrorKind, quote};
use super::record::Reading;
use super::window::Window;
use super::{Expected, MAX_BYTES, ParseError, Parsed, Syntax, cells, fields, symbols};
use bestmove_engine::{Player, Position};
use extent::{End, Extent};
use serde_json::Value;
use std::io::Read;

/// The most bytes in a replay, and in an object that holds many positions.
const MAX_BATCH_BYTES: usize = 4 << 20;

/// What a value holds.
pub(super) enum Found {
    One(Result<Parsed, ParseError>),
    Many(Box<Items>),
}

/// Takes the value that starts on the next line, however many lines it has.
#[inline]
pub(super) fn read(lines: &mut Window<impl Read>, syntax: &Syntax, column: Option<&str>) -> Found {
    if let Some(parsed) =
        lines.content(0).filter(|_| column.is_none()).and_then(|text| usual::parse(text, syntax))
    {
        lines.consume(1);
        return Found::One(Ok(parsed));
    }
    read_any(lines, syntax, column).unwrap_or_else(|error| Found::One(Err(error)))
}

fn read_any(
    lines: &mut Window<impl Read>,
    syntax: &Syntax,
    column: Option<&str>,
) -> Result<Found, ParseError> {
    let (line, mut extent) = (lines.number(), Extent::new(lines, syntax.size.cells()));
    extent.fill(lines, MAX_BYTES);
    let parse = |extent: &Extent| match extent.end {
        Some(End::Closed(_)) => extent.check_depth().and_then(|()| python::parse(&extent.text)),
        _ => extent.check_depth().and(Err(cut_short())),
    };
    let mut value = parse(&extent);
    let is_list_of_records = |extent: &Extent| {
        let first_items =
            extent.items().take(syntax.size.cells() + 1).filter(|item| extent::check_depth(item).is_ok());
        shape::is_many(
            &first_items.map(|item| python::parse(item).unwrap_or_default()).collect::<Vec<_>>(),
            syntax,
        )
    };
    let mut is_many = match &value {
        Ok(Value::Array(list)) => extent.text.starts_with('[') && shape::is_many(list, syntax),
        Ok(_) => false,
        Err(_) => is_list_of_records(&extent),
    };
    if !is_many && extent.end.is_none() {
        extent.fill(lines, MAX_BATCH_BYTES);
        (is_many, value) = (is_list_of_records(&extent), parse(&extent));
    }
    if is_many {
        return Ok(Found::Many(Box::new(Items::new(syntax, line, Vec::new(), Some(extent)))));
    }
    let length = extent.text.len();
    extent.skip(lines);
    extent.check_depth()?;
    let mut value = value.map_err(|error| if length > MAX_BYTES { too_long() } else { error })?;
    check_length(length, &value, column, syntax)?;
    let Some(End::Closed(mut after)) = extent.end else { return Err(cut_short()) };
    if after.is_empty() {
        gather_rows(lines, &mut value, &mut after, syntax);
    }
    let mut reading = Reading::new(syntax, column);
    if let Some(records) = shape::records(&value, column, syntax).filter(|records| !records.is_empty()) {
        let syntax = value.as_object().map_or(Ok(reading), |object| reading.within(object))?.syntax;
        let items = Found::Many(Box::new(Items::new(&syntax, line, records, None)));
        return if after.is_empty() { Ok(items) } else { Err(followed_by(&after)) };
    }
    reading.syntax.scored &= after.is_empty();
    let parsed = reading.value(&value)?;
    let size = parsed.position.size();
    Ok(Found::One(match after.as_str() {
        "" => fields::with_score(parsed, syntax.scored),
        field if syntax.scored => Ok(parsed.expecting(fields::score(field, size)?)),
        field if Expected::parse(field, size).is_some() => Err(fields::stray_score(field)),
        rest => Err(followed_by(rest)),
    }))
}

/// If a list is one row of a board, as `print(row)` shows it, makes it the list of the rows that follow too.
fn gather_rows(lines: &mut Window<impl Read>, value: &mut Value, after: &mut String, syntax: &Syntax) {
    let (height, width) = syntax.lists();
    let is_cell = |cell| {
        symbols::of_field(&board::text(cell))
            .and_then(|symbol| symbols::Empties::default().field(symbol, syntax.symbols))
            .is_some()
    };
    let is_moves = matches!(syntax.format, Some(super::Format::Moves | super::Format::Moves0));
    if is_moves || !value.as_array().is_some_and(|row| row.len() == width && row.iter().all(is_cell)) {
        return;
    }
    let mut rows = vec![(value.take(), String::new())];
    while rows.len() < 2 * height
        && rows.last().is_some_and(|(_, after)| after.is_empty())
        && (rows.len() < height || syntax.format.is_none() || lines.is_at_hand(rows.len() - 1))
        && let Some((row, after)) =
            lines.content(rows.len() - 1).and_then(|text| text.strip_prefix('[')?.split_once(']'))
        && let Ok(row) = python::parse(&format!("[{row}]"))
        && row.as_array().is_some_and(|row| row.len().abs_diff(width) <= usize::from(rows.len() < height))
    {
        rows.push((row, after.trim_matches(fields::is_gap).to_owned()));
    }
    // Twice the rows are two boards with nothing between them.
    rows.truncate(if rows.len() == 2 * height { height } else { rows.len() });
    lines.consume(rows.len() - 1);
    let (mut rows, mut afters): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    *after = afters.pop().unwrap_or_default();
    *value = if rows.len() == 1 { rows.remove(0) } else { rows.into() };
}

/// Only a replay, or a value with many positions, may have more than [`MAX_BYTES`].
fn check_length(
    length: usize,
    value: &Value,
    column: Option<&str>,
    syntax: &Syntax,
) -> Result<(), ParseError> {
    let is_replay = || {
        value.as_object().and_then(replay::steps).is_some()
            || value.as_array().is_some_and(|steps| replay::is_steps(steps))
    };
    match length {
        ..=MAX_BYTES => Ok(()),
        _ if length > MAX_BATCH_BYTES => Err(too_long()),
        _ if is_replay() || shape::records(value, column, syntax).is_some() => Ok(()),
        _ => Err(error::too_long("JSON value")),
    }
}

fn too_long() -> ParseError {
    let message = format!(
        "the JSON value is too long or is broken: the limit is {MAX_BYTES} bytes, {MAX_BATCH_BYTES} for a replay or \
         an object of many positions, and none for a list of them"
    );
    ParseError::new(ErrorKind::TooLarge, message)
}

fn cut_short() -> ParseError {
    ParseError::syntax("the JSON is cut short: a bracket is not closed")
}

fn followed_by(rest: &str) -> ParseError {
    ParseError::syntax(format!("the JSON is followed by {}", quote(rest)))
}

/// Kaggle's observation, for the side to move. Any board but the standard one states its size.
pub(super) fn write(position: &Position) -> String {
    #[derive(serde::Serialize)]
    struct Observation {
        board: Vec<u8>,
        mark: usize,
        #[serde(flatten)]
        rules: Option<Rules>,
    }
    #[derive(serde::Serialize)]
    struct Rules {
        columns: usize,
        rows: usize,
        inarow: usize,
    }
    let size = position.size();
    let observation = Observation {
        board: cells::spell(position, [0, 1, 2]).collect(),
        mark: if position.to_move() == Player::Red { 1 } else { 2 },
        rules: (!size.is_standard()).then_some(Rules {
            columns: size.columns(),
            rows: size.rows(),
            inarow: size.connect(),
        }),
    };
    serde_json::to_string(&observation).expect("numbers are JSON")
}
