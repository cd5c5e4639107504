//! The form `json`: the observations of Kaggle's ConnectX and of PettingZoo, and six lists of seven.

mod extent;
mod kaggle;
mod python;

use super::cells::{self, Layout};
use super::error::{self, ErrorKind, quote};
use super::window::Window;
use super::{Expected, Hint, Hinted, ParseError, Parsed, Syntax, Warning, fields};
use crate::connect4::{CELLS, HEIGHT, Player, Position, WIDTH};
use serde_json::Value;
use std::io::Read;

/// Whether a line, without the gaps before it, opens a value.
pub(super) fn opens(text: &str) -> bool {
    text.starts_with(['[', '{']) || python::ARRAYS.iter().any(|call| text.starts_with(call))
}

/// Takes the value that starts on the next line, however many lines it has.
pub(super) fn read(lines: &mut Window<impl Read>, syntax: &Syntax) -> Result<Parsed, ParseError> {
    if let Some(parsed) = lines.content(0).and_then(|text| kaggle::parse(text, syntax)) {
        lines.consume(1);
        return Ok(parsed);
    }
    let (text, after) = extent::take(lines)?;
    let value = serde_json::from_str(&text)
        .or_else(|error| serde_json::from_str(&python::to_json(&fields::unquote(&text))).map_err(|_| error))
        .map_err(|error| ParseError::syntax(format!("bad JSON: {error} of the value")))?;
    let parsed = position(&value, syntax.first)?;
    match after.as_str() {
        "" if syntax.scored => Err(fields::no_score()),
        "" => Ok(parsed),
        field if syntax.scored => Ok(Parsed { expected: Some(fields::score(field)?), ..parsed }),
        field if Expected::parse(field).is_some() => Err(fields::stray_score(field)),
        rest => Err(ParseError::syntax(format!("the JSON is followed by {}", quote(rest)))),
    }
}

fn position(value: &Value, first: Player) -> Result<Parsed, ParseError> {
    match value {
        Value::Array(list) => return board(value, first).map_err(|error| explain(error, list)),
        Value::Object(_) => check_rules(value).and(check_rules(&value["configuration"]))?,
        _ => return Err(ParseError::syntax(format!("the board is {}, not a list", quote(value)))),
    }
    let Some(board) = value.get("board").or_else(|| value.get("observation")) else {
        return Err(ParseError::syntax("the JSON object has no \"board\" and no \"observation\""));
    };
    let mut parsed = position(board, first)?;
    let to_move = mark(&parsed.position, parsed.swapped);
    if parsed.position.ending().is_none() && value.get("mark").is_some_and(|mark| mark != to_move) {
        parsed.warning = Some(Warning::MarkNotToMove);
    }
    Ok(parsed)
}

/// The number that the board gives the side to move.
fn mark(position: &Position, swapped: bool) -> usize {
    if (position.to_move() == Player::Red) != swapped { 1 } else { 2 }
}

/// Kaggle can play other games on a list of 42 cells.
fn check_rules(object: &Value) -> Result<(), ParseError> {
    let number = |key: &str, default| object[key].as_u64().map_or(default, |number| number as usize);
    match (number("columns", WIDTH), number("rows", HEIGHT), number("inarow", 4)) {
        (WIDTH, HEIGHT, 4) => Ok(()),
        (WIDTH, HEIGHT, line) => {
            Err(ParseError::new(ErrorKind::BoardSize, format!("the game is for {line} in a row, not 4")))
        }
        (columns, rows, _) => Err(error::columns_by_rows(columns, rows)),
    }
}

fn board(value: &Value, first: Player) -> Result<Parsed, ParseError> {
    let firsts = std::iter::successors(value.as_array(), |list| list.first()?.as_array());
    let shape: Vec<usize> = firsts.map(Vec::len).collect();
    let layout = Layout::of(&shape)?;
    let mut numbers = Vec::with_capacity(layout.numbers());
    flatten(value, &shape, layout, &mut numbers)?;
    layout.decode(&numbers, first)
}

/// Appends the numbers in a value, which should have this shape.
fn flatten(value: &Value, shape: &[usize], layout: Layout, numbers: &mut Vec<i8>) -> Result<(), ParseError> {
    let Some(list) = value.as_array().filter(|list| list.len() == shape[0]) else {
        if shape[0] != WIDTH {
            return Err(layout.bad_cell(numbers.len(), value));
        }
        let (row, cells) =
            (numbers.len() * HEIGHT / layout.numbers() + 1, value.as_array().map_or(0, Vec::len));
        let message = format!("row {row} of the board has {cells} cells, and row 1 has {WIDTH}");
        return Err(ParseError::new(ErrorKind::BoardSize, message));
    };
    if shape.len() > 1 {
        return list.iter().try_for_each(|item| flatten(item, &shape[1..], layout, numbers));
    }
    for item in list {
        let number = match item {
            Value::Bool(bit) if layout == Layout::Planes => Some(i64::from(*bit)),
            _ => item
                .as_i64()
                .or_else(|| item.as_f64().filter(|number| number.fract() == 0.0).map(|whole| whole as i64)),
        };
        let number = number.and_then(|number| number.try_into().ok());
        numbers.push(number.ok_or_else(|| layout.bad_cell(numbers.len(), item))?);
    }
    Ok(())
}

/// Says what a list that is no board seems to be instead.
fn explain(error: ParseError, list: &[Value]) -> ParseError {
    const ONE_TO_A_LINE: &str = "give several boards one to a line";
    let is_move = |value: &Value| value.as_u64().is_some_and(|number| number <= 7);
    if error.kind() != ErrorKind::Unreachable && list.len() <= CELLS && list.iter().all(is_move) {
        ParseError::syntax(error.reason()).hinting(Some(Hint::MoveList))
    } else if list.iter().all(Value::is_object) {
        ParseError::syntax("the list holds objects, not cells").adding(ONE_TO_A_LINE)
    } else if list[0].as_array().is_some_and(|first| first.len() == CELLS) {
        error.adding(ONE_TO_A_LINE)
    } else {
        error
    }
}

/// Kaggle's observation, for the side to move.
pub(super) fn write(position: &Position) -> String {
    #[derive(serde::Serialize)]
    struct Observation<'a> {
        board: &'a [u8],
        mark: usize,
    }
    let observation = Observation { board: &cells::spell(position, [0, 1, 2]), mark: mark(position, false) };
    serde_json::to_string(&observation).expect("numbers are JSON")
}
