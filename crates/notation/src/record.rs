//! The position in a record: a row of a table, or a JSON value.

use super::cells::Up;
use super::columns::{Columns, Order, Source};
use super::error::{ErrorKind, quote};
use super::json::board::{self, Clues};
use super::json::{python, replay, shape};
use super::layout::Layout;
use super::symbols::{self, Empties};
use super::window::Window;
use super::{Format, Hint, ParseError, Parsed, Syntax, Warning, detect, fields, grid, title, uci};
use bestmove_engine::{Player, Size};
use serde_json::{Map, Value};
use std::borrow::Cow;

/// One field of a record.
#[derive(Clone, Copy)]
pub(super) enum Field<'a> {
    Text(&'a str),
    Json(&'a Value),
}

impl<'a> Field<'a> {
    fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Json(value) => board::text(value),
        }
    }

    /// Whether it is nothing, or words, and so no rival of a position beside it.
    fn is_aside(self, size: Size) -> bool {
        match self {
            Self::Json(Value::Array(list)) => list.iter().all(Value::is_object),
            Self::Json(Value::Object(_)) => false,
            _ => self.text().is_empty() || title::is_title(&self.text(), size),
        }
    }
}

/// How to read records.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub syntax: Syntax,
    pub column: Option<&'a str>,
    clues: Clues,
    /// Whether the record was itself text in a field. Its own fields are then not taken for JSON again.
    is_embedded: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn new(syntax: &Syntax, column: Option<&'a str>) -> Self {
        Self { syntax: *syntax, column, clues: Clues::default(), is_embedded: false }
    }

    /// On the board that Kaggle's settings in an object state. They may change only the default one.
    pub(super) fn within(mut self, object: &Map<String, Value>) -> Result<Self, ParseError> {
        let refuse = |message| ParseError::new(ErrorKind::BoardSize, message);
        for settings in
            [Some(object), object.get("configuration").and_then(Value::as_object)].into_iter().flatten()
        {
            let given = self.syntax.size;
            let number = |key, default| {
                settings.get(key).and_then(Value::as_u64).map_or(default, |number| number as usize)
            };
            let (columns, rows) = (number("columns", given.columns()), number("rows", given.rows()));
            let stated = Size::new(columns, rows, number("inarow", given.connect()))
                .map_err(|error| refuse(error.to_string()))?;
            if stated != given && !given.is_standard() {
                let hint = Hint::Size(Some(stated));
                return Err(refuse(format!("the JSON is for {stated}, not {given}")).hinting(Some(hint)));
            }
            self.syntax.size = stated;
        }
        Ok(self)
    }

    /// The position in a value, with its expected score if one is asked for and it has one.
    pub(super) fn value(self, value: &Value) -> Result<Parsed, ParseError> {
        match value {
            Value::Object(object) => self.within(object)?.object(object),
            Value::Array(steps) if replay::is_steps(steps) => replay::game(steps, &self.syntax),
            Value::Array(list) if shape::is_tuple(list, &self.syntax) => {
                let label = list[1..].iter().find(|value| value.is_number() || value.is_string());
                self.scored(self.value(&list[0])?, label.map(Field::Json))
            }
            Value::Array(list) => board::read(list, &self.syntax, self.clues),
            _ => self.text(&board::text(value)),
        }
    }

    fn object(mut self, object: &Map<String, Value>) -> Result<Parsed, ParseError> {
        if let Some(steps) = replay::steps(object) {
            return replay::game(steps, &self.syntax);
        }
        let (names, values): (Vec<&str>, Vec<&Value>) =
            object.iter().map(|(key, value)| (key.as_str(), value)).unzip();
        let Some(columns) = Columns::of_object(&names, self.column, &self.syntax) else {
            return Err(match self.column {
                Some(name) => ParseError::syntax(format!("the JSON object has no field {}", quote(name))),
                None => ParseError::syntax(
                    "the JSON object has no \"board\", \"observation\", \"position\" or \"moves\"",
                )
                .hinting(Some(Hint::Column)),
            });
        };
        let is_off = |bit: &Value| bit == false || bit.as_f64() == Some(0.0);
        self.clues.waits |= object
            .get("action_mask")
            .and_then(Value::as_array)
            .is_some_and(|mask| !mask.is_empty() && mask.iter().all(is_off));
        // OpenSpiel's `to_json`.
        self.clues.bottom_first |=
            object.contains_key("is_terminal") && object.contains_key("current_player");
        let parsed = self.row(&columns, &names, |at| Field::Json(values[at]))?;
        let is_to_move = |mark| {
            side(Field::Json(mark)) == Some(if parsed.is_x_to_move() { Player::Red } else { Player::Yellow })
        };
        let is_other_mark = parsed.position.ending().is_none() && !object.get("mark").is_none_or(is_to_move);
        Ok(if is_other_mark { parsed.doubting(Warning::MarkNotToMove) } else { parsed })
    }

    /// The position in the fields that have these names.
    pub(super) fn row<'f>(
        self,
        columns: &Columns,
        names: &[impl AsRef<str>],
        field: impl Fn(usize) -> Field<'f>,
    ) -> Result<Parsed, ParseError> {
        let (size, inner) = (self.syntax.size, Self { column: None, ..self });
        let read = |source: &Source| match *source {
            Source::Field(at) => match field(at) {
                Field::Text(text) => inner.text(text),
                Field::Json(value) => inner.value(value),
            },
            Source::Cells(ref cells, order) => inner.cells(cells.iter().map(|&at| field(at)), order),
        };
        let doubt = |one: usize, other: usize| {
            let (one, other) = (quote(names[one].as_ref()), quote(names[other].as_ref()));
            ParseError::syntax(format!("the position may be in {one} or in {other}"))
                .hinting(Some(Hint::Column))
        };
        let is_rival = |source: &&Source| {
            columns.sources.len() == 1
                || !field(source.first()).is_aside(size)
                || matches!(source, Source::Cells(..))
        };
        let mut rivals = columns.sources.iter().filter(is_rival);
        let chosen = rivals.next().unwrap_or(&columns.sources[0]);
        let mut result = read(chosen);
        for rival in rivals {
            result = match (result, read(rival)) {
                (Ok(one), Ok(other)) if one.position == other.position => {
                    Ok(if one.moves.is_some() { one } else { other })
                }
                (Err(error), Err(_)) => Err(error),
                _ => return Err(doubt(chosen.first(), rival.first())),
            };
        }
        if !columns.is_sure
            && let Some(at) =
                columns.unknown(names).find(|&at| title::position_among(&field(at).text(), size).is_some())
        {
            return Err(doubt(chosen.first(), at));
        }
        let mut parsed = result?;
        let is_guessed =
            parsed.moves.is_none() && !self.syntax.is_first_known && !parsed.swapped && parsed.is_x_to_move();
        if is_guessed
            && parsed.position.ending().is_none()
            && columns.turn.is_some_and(|at| side(field(at)) == Some(Player::Yellow))
        {
            parsed = parsed.doubting(Warning::SecondToMove);
        }
        self.scored(parsed, columns.score.map(field))
    }

    fn scored(self, parsed: Parsed, label: Option<Field>) -> Result<Parsed, ParseError> {
        match label.filter(|_| self.syntax.scored) {
            Some(label) => Ok(parsed.expecting(fields::score(&label.text(), parsed.position.size())?)),
            None => Ok(parsed),
        }
    }

    /// A field that holds a whole position, in any form.
    fn text(self, text: &str) -> Result<Parsed, ParseError> {
        let format = self.syntax.format.filter(|&format| format != Format::Json);
        let (syntax, line) =
            (Syntax { scored: false, format, ..self.syntax }, text.trim_matches(fields::is_gap));
        if line.is_empty() {
            Err(ParseError::syntax("the position is missing; the empty board is -"))
        } else if shape::opens(line, &syntax) && !self.is_embedded {
            Self { is_embedded: true, ..self }.value(&python::parse(line)?)
        } else if line.contains('\n') {
            let mut lines = Window::new(text.trim_matches('\n').as_bytes());
            let found = grid::find(&mut lines, &syntax)
                .filter(|found| lines.peek(found.lines).is_none_or(|line| line.content().is_empty()));
            found.map_or_else(|| detect::one_line(line, &syntax), |found| found.parsed)
        } else {
            // A data frame makes decimals of a column that has a gap. Up to 15 digits, they are exact.
            let is_exact =
                |moves: &&str| moves.len() <= 15 && moves.bytes().all(|digit| digit.is_ascii_digit());
            detect::one_line(line.strip_suffix(".0").filter(is_exact).unwrap_or(line), &syntax)
        }
    }

    /// Fields that hold a cell each.
    fn cells<'f>(self, fields: impl Iterator<Item = Field<'f>>, order: Order) -> Result<Parsed, ParseError> {
        let syntax = &Syntax { transpose: self.syntax.transpose && order == Order::Flat, ..self.syntax };
        let mut layout = if order == Order::Flat {
            Layout::flat(Format::Grid, syntax)
        } else {
            Layout::nested(Format::Grid, syntax)
        };
        let (mut numbers, mut empties, mut is_uci) = ([0; Size::MAX_CELLS], Empties::default(), true);
        for (index, (slot, field)) in numbers.iter_mut().zip(fields).enumerate() {
            let text = field.text();
            let symbol = symbols::of_field(&text);
            is_uci &= matches!(symbol, Some('x' | 'o' | 'b' | 'X' | 'O' | 'B'));
            *slot = symbol
                .and_then(|symbol| empties.field(symbol, syntax.symbols))
                .ok_or_else(|| layout.bad_cell(index, &text))?;
        }
        empties.check()?;
        if is_uci && order != Order::Rows && syntax.symbols.is_none() {
            layout.manner = uci::MANNER;
        } else if order == Order::Chess {
            layout.manner = super::cells::Manner { up: Up::AsARule, ..uci::MANNER };
        }
        layout.decode(&numbers, syntax)
    }
}

/// The colour that a field names with the symbol of its stones.
fn side(field: Field) -> Option<Player> {
    match symbols::number(symbols::of_field(&field.text())?, None)? {
        0 => None,
        1 => Some(Player::Red),
        _ => Some(Player::Yellow),
    }
}
