//! The form `json`: the observations of Kaggle's ConnectX and of PettingZoo, and lists of rows.

mod extent;
mod kaggle;
mod python;

use super::cells::{self, Layout};
use super::error::{ErrorKind, quote};
use super::window::Window;
use super::{Expected, Hint, Hinted, ParseError, Parsed, Syntax, Warning, fields};
use crate::connect4::{Player, Position, Size};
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
    let (text, after) = extent::take(lines, syntax.size.cells())?;
    let value = serde_json::from_str(&text)
        .or_else(|error| serde_json::from_str(&python::to_json(&fields::unquote(&text))).map_err(|_| error))
        .map_err(|error| ParseError::syntax(format!("bad JSON: {error} of the value")))?;
    let parsed = position(&value, syntax.size, syntax.first)?;
    let size = parsed.position.size();
    match after.as_str() {
        "" if syntax.scored => Err(fields::no_score()),
        "" => Ok(parsed),
        field if syntax.scored => Ok(Parsed { expected: Some(fields::score(field, size)?), ..parsed }),
        field if Expected::parse(field, size).is_some() => Err(fields::stray_score(field)),
        rest => Err(ParseError::syntax(format!("the JSON is followed by {}", quote(rest)))),
    }
}

fn position(value: &Value, size: Size, first: Player) -> Result<Parsed, ParseError> {
    let size = match value {
        Value::Array(list) => return board(value, size, first).map_err(|error| explain(error, list, size)),
        Value::Object(_) => stated_size(&value["configuration"], stated_size(value, size)?)?,
        _ => return Err(ParseError::syntax(format!("the board is {}, not a list", quote(value)))),
    };
    let Some(board) = value.get("board").or_else(|| value.get("observation")) else {
        return Err(ParseError::syntax("the JSON object has no \"board\" and no \"observation\""));
    };
    let mut parsed = position(board, size, first)?;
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

/// The size that Kaggle's settings in an object make of `given`, which they may change only if it is the default.
fn stated_size(object: &Value, given: Size) -> Result<Size, ParseError> {
    let refuse = |message| ParseError::new(ErrorKind::BoardSize, message);
    let number = |key: &str, default| object[key].as_u64().map_or(default, |number| number as usize);
    let (columns, rows) = (number("columns", given.columns()), number("rows", given.rows()));
    match Size::new(columns, rows, number("inarow", given.connect())) {
        Ok(stated) if stated == given || given.is_standard() => Ok(stated),
        Ok(stated) => {
            Err(refuse(format!("the JSON is for {stated}, not {given}"))
                .hinting(Some(Hint::Size(Some(stated)))))
        }
        Err(error) => Err(refuse(error.to_string())),
    }
}

fn board(value: &Value, size: Size, first: Player) -> Result<Parsed, ParseError> {
    let firsts = std::iter::successors(value.as_array(), |list| list.first()?.as_array());
    let shape: Vec<usize> = firsts.map(Vec::len).collect();
    let layout = Layout::of(size, &shape)?;
    let mut numbers = Vec::with_capacity(layout.numbers());
    flatten(value, &shape, layout, &mut numbers)?;
    layout.decode(&numbers, first)
}

/// Appends the numbers in a value, which should have this shape.
fn flatten(value: &Value, shape: &[usize], layout: Layout, numbers: &mut Vec<i8>) -> Result<(), ParseError> {
    let Some(list) = value.as_array().filter(|list| list.len() == shape[0]) else {
        if layout.has_planes && shape.len() == 1 {
            return Err(layout.bad_cell(numbers.len(), value));
        }
        let (row, cells) = (layout.row_of(numbers.len()), value.as_array().map_or(0, Vec::len));
        let message = format!("row {row} of the board has {cells} cells, and row 1 has {}", shape[0]);
        return Err(ParseError::new(ErrorKind::BoardSize, message));
    };
    if shape.len() > 1 {
        return list.iter().try_for_each(|item| flatten(item, &shape[1..], layout, numbers));
    }
    for item in list {
        let number = match item {
            Value::Bool(bit) if layout.has_planes => Some(i64::from(*bit)),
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
fn explain(error: ParseError, list: &[Value], size: Size) -> ParseError {
    const ONE_TO_A_LINE: &str = "give several boards one to a line";
    let is_move = |value: &Value| value.as_u64().is_some_and(|number| number <= size.columns() as u64);
    if error.kind() != ErrorKind::Unreachable && list.len() <= size.cells() && list.iter().all(is_move) {
        ParseError::syntax(error.reason()).hinting(Some(Hint::MoveList))
    } else if list.iter().all(Value::is_object) {
        ParseError::syntax("the list holds objects, not cells").adding(ONE_TO_A_LINE)
    } else if list[0].as_array().is_some_and(|first| first.len() == size.cells()) {
        error.adding(ONE_TO_A_LINE)
    } else {
        error
    }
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
        mark: mark(position, false),
        rules: (!size.is_standard()).then_some(Rules {
            columns: size.columns(),
            rows: size.rows(),
            inarow: size.connect(),
        }),
    };
    serde_json::to_string(&observation).expect("numbers are JSON")
}
