//! The form `json`: the observations of Kaggle's ConnectX and of PettingZoo, and six lists of seven.

use super::error::{self, ErrorKind, quote};
use super::parsed::red_surplus;
use super::window::Window;
use super::{Expected, Format, MAX_BYTES, ParseError, Parsed, Syntax, Warning, fields, grid, python};
use crate::connect4::{CELLS, HEIGHT, Player, Position, WIDTH};
use serde_json::{Map, Value};
use std::io::Read;

/// PettingZoo's observation in a wrapper needs five levels.
const MAX_DEPTH: usize = 16;

const ONE_TO_A_LINE: &str = "give several boards one to a line";

/// Whether a line, without the gaps before it, opens a value.
pub(super) fn opens(text: &str) -> bool {
    text.starts_with(['[', '{']) || python::ARRAYS.iter().any(|call| text.starts_with(call))
}

/// Takes the value that starts on the next line, however many lines it has.
pub(super) fn read(lines: &mut Window<impl Read>, syntax: &Syntax) -> Result<Parsed, ParseError> {
    let (mut text, mut brackets, mut size) = (String::new(), Brackets::default(), 0);
    let mut after = None;
    while let Some(line) = lines.raw(0).filter(|line| size == 0 || continues(&text, line)) {
        let line = if size == 0 { line.trim_start_matches(fields::is_gap) } else { line };
        let line = if line.trim_start().starts_with('#') { "" } else { line };
        let end = brackets.scan(line);
        size += line.len() + 1;
        // Past the limit, only the last line that is not blank is kept, to tell where the value ends.
        if size <= MAX_BYTES {
            text.extend([&line[..end.unwrap_or(line.len())], "\n"]);
        } else if !line.trim().is_empty() {
            line.clone_into(&mut text);
        }
        after = end.map(|end| fields::content(&line[end..]).to_owned());
        lines.consume(1);
        if after.is_some() {
            break;
        }
    }
    if brackets.deepest > MAX_DEPTH {
        let message = format!("the JSON is nested too deeply: the limit is {MAX_DEPTH} levels");
        return Err(ParseError::new(ErrorKind::TooLarge, message));
    }
    if size > MAX_BYTES {
        return Err(error::too_long("JSON value"));
    }
    let after = after.ok_or_else(|| ParseError::syntax("the JSON is cut short: a bracket is not closed"))?;
    let parsed = parse(&text, syntax.first)?;
    match after.as_str() {
        "" if syntax.scored => Err(fields::no_score()),
        "" => Ok(parsed),
        field if syntax.scored => Ok(Parsed { expected: Some(fields::score(field)?), ..parsed }),
        field if Expected::parse(field).is_some() => Err(fields::stray_score(field)),
        rest => Err(ParseError::syntax(format!("the JSON is followed by {}", quote(rest)))),
    }
}

/// Whether a line carries on the open value. One that was cut short must not swallow the next position.
fn continues(value: &str, line: &str) -> bool {
    let text = line.trim();
    if text.is_empty() || text.starts_with([']', '}', ')', ',', '#']) {
        return true;
    }
    let (value, is_indented) = (value.trim_end(), line.starts_with([' ', '\t']));
    match text.as_bytes() {
        [b'"' | b'\'', ..] => is_indented || text.contains(':'),
        [b'{', ..] => is_indented || value.ends_with(':') && !text.contains('}'),
        [b'[', ..] => {
            let wants_list = value.trim_end_matches(',').ends_with(['[', ']', ':']);
            is_indented || wants_list && text.bytes().filter(u8::is_ascii_digit).count() < CELLS
        }
        [b'0'..=b'2'] | [b'0'..=b'2', b',' | b']' | b' ' | b'.', ..] => {
            is_indented || value.ends_with(['[', ',']) && (text.contains([',', ']']) || value.contains('\n'))
        }
        _ => is_indented && (value.ends_with([':', '[', ',']) || text.starts_with("dtype")),
    }
}

/// Finds where a value ends, without building it.
#[derive(Default)]
struct Brackets {
    depth: usize,
    deepest: usize,
}

impl Brackets {
    /// The place after the bracket that closes the value, if it is in this line.
    fn scan(&mut self, line: &str) -> Option<usize> {
        let mut bytes = line.bytes().enumerate();
        while let Some((at, byte)) = bytes.next() {
            match byte {
                b'[' | b'{' | b'(' => {
                    self.depth += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                b']' | b'}' | b')' if self.depth <= 1 => return Some(at + 1),
                b']' | b'}' | b')' => self.depth -= 1,
                b'"' | b'\'' => {
                    while let Some((_, inside)) = bytes.next().filter(|&(_, inside)| inside != byte) {
                        if inside == b'\\' {
                            bytes.next();
                        }
                    }
                }
                _ => {}
            }
        }
        None
    }
}

fn parse(text: &str, first: Player) -> Result<Parsed, ParseError> {
    let value = serde_json::from_str(text)
        .or_else(|error| serde_json::from_str(&python::to_json(text)).map_err(|_| error))
        .map_err(|error| ParseError::syntax(format!("bad JSON: {error} of the value")))?;
    from_value(&value, first)
}

fn from_value(value: &Value, first: Player) -> Result<Parsed, ParseError> {
    match value {
        Value::Object(object) => from_object(object, first),
        Value::Array(list) => from_list(list, first),
        _ => Err(ParseError::syntax(format!("the board is {}, not a list", quote(&value.to_string())))),
    }
}

fn from_object(object: &Map<String, Value>, first: Player) -> Result<Parsed, ParseError> {
    check_rules(object)?;
    if let Some(Value::Object(configuration)) = object.get("configuration") {
        check_rules(configuration)?;
    }
    let board = object.get("board").or_else(|| object.get("observation"));
    let board =
        board.ok_or_else(|| ParseError::syntax("the JSON object has no \"board\" and no \"observation\""))?;
    let mut parsed = from_value(board, first)?;
    let to_move = mark(&parsed);
    if parsed.position.ending().is_none() && object.get("mark").is_some_and(|mark| mark != to_move) {
        parsed.warning = Some(Warning::MarkNotToMove);
    }
    Ok(parsed)
}

/// The number that the board gives the side to move.
pub(super) fn mark(parsed: &Parsed) -> u8 {
    if (parsed.position.to_move() == Player::Red) != parsed.swapped { 1 } else { 2 }
}

/// Kaggle can play other games on a list of 42 cells.
fn check_rules(object: &Map<String, Value>) -> Result<(), ParseError> {
    let number =
        |key, default| object.get(key).and_then(Value::as_u64).map_or(default, |number| number as usize);
    match (number("columns", WIDTH), number("rows", HEIGHT), number("inarow", 4)) {
        (WIDTH, HEIGHT, 4) => Ok(()),
        (WIDTH, HEIGHT, line) => {
            Err(ParseError::new(ErrorKind::BoardSize, format!("the game is for {line} in a row, not 4")))
        }
        (columns, rows, _) => Err(error::columns_by_rows(columns, rows)),
    }
}

fn from_list(list: &[Value], first: Player) -> Result<Parsed, ParseError> {
    let Some(Value::Array(top)) = list.first() else {
        let is_move = |value: &Value| value.as_u64().is_some_and(|number| number <= 7);
        let cells =
            cells(list.iter(), numbered).and_then(|flat| grid::top_first(&flat)).map_err(|error| {
                if list.len() <= CELLS && list.iter().all(is_move) {
                    error.hint("for a list of moves, pass --format moves or --format moves0")
                } else if list.iter().all(Value::is_object) {
                    error.hint(ONE_TO_A_LINE)
                } else {
                    error
                }
            })?;
        return Parsed::from_cells(cells, first, Format::Json);
    };
    let row = |value| Value::as_array(value).map_or(&[][..], Vec::as_slice);
    if let Some(at) = list.iter().position(|value| row(value).len() != top.len()) {
        let message = format!(
            "row {} of the board has {} cells, and row 1 has {}",
            at + 1,
            row(&list[at]).len(),
            top.len()
        );
        return Err(ParseError::new(ErrorKind::BoardSize, message));
    }
    if (top.len(), list.len()) != (WIDTH, HEIGHT) {
        let error = error::columns_by_rows(top.len(), list.len());
        return Err(if top.len() == CELLS { error.hint(ONE_TO_A_LINE) } else { error });
    }
    let values = list.iter().flat_map(row);
    if !top[0].is_array() {
        return Parsed::from_cells(grid::top_first(&cells(values, numbered)?)?, first, Format::Json);
    }
    // The observer is read as red, and is yellow if it has fewer stones.
    let cells = grid::top_first(&cells(values, planes)?)?;
    let first = match red_surplus(&cells) {
        0 => Player::Red,
        -1 => Player::Yellow,
        surplus => {
            let message = format!(
                "wrong stone counts: plane 0 has {} {} than plane 1, but it is the side to move, \
                 so it has as many or one fewer",
                surplus.abs(),
                if surplus > 0 { "more" } else { "fewer" }
            );
            return Err(ParseError::new(ErrorKind::Unreachable, message));
        }
    };
    Ok(Parsed { swapped: false, ..Parsed::from_cells(cells, first, Format::Json)? })
}

/// Reads a cell, or says what it should have been.
type ReadCell = fn(&Value) -> Result<Option<Player>, &'static str>;

fn cells<'a>(
    values: impl Iterator<Item = &'a Value>,
    read: ReadCell,
) -> Result<Vec<Option<Player>>, ParseError> {
    let mut cells = Vec::with_capacity(CELLS);
    for value in values {
        cells.push(read(value).map_err(|wanted| {
            let (number, found) = (cells.len() + 1, quote(&value.to_string()));
            ParseError::syntax(format!("cell {number} of the board is {found}, not {wanted}"))
        })?);
    }
    Ok(cells)
}

fn numbered(value: &Value) -> Result<Option<Player>, &'static str> {
    match value.as_f64() {
        Some(0.0) => Ok(None),
        Some(1.0) => Ok(Some(Player::Red)),
        Some(2.0) => Ok(Some(Player::Yellow)),
        _ => Err("0, 1 or 2"),
    }
}

fn planes(value: &Value) -> Result<Option<Player>, &'static str> {
    let bit = |value: &Value| value.as_f64().or(value.as_bool().map(f64::from));
    match value.as_array().map(Vec::as_slice) {
        Some([own, other]) if (bit(own), bit(other)) == (Some(0.0), Some(0.0)) => Ok(None),
        Some([own, other]) if (bit(own), bit(other)) == (Some(1.0), Some(0.0)) => Ok(Some(Player::Red)),
        Some([own, other]) if (bit(own), bit(other)) == (Some(0.0), Some(1.0)) => Ok(Some(Player::Yellow)),
        _ => Err("[0,0], [1,0] or [0,1]"),
    }
}

/// Kaggle's observation, for the side to move.
pub(super) fn write(position: &Position) -> String {
    let mut text = String::with_capacity(2 * CELLS + 20);
    text.push_str("{\"board\":[");
    text.extend(grid::spell(position, ['0', '1', '2']).flat_map(|digit| [digit, ',']));
    text.pop();
    text.push_str(if position.to_move() == Player::Red { "],\"mark\":1}" } else { "],\"mark\":2}" });
    text
}
