//! A JSON list that is one position: cells in any shape and symbols, rows of text, or moves.

use super::super::cells::Opener;
use super::super::error::ErrorKind;
use super::super::layout::Layout;
use super::super::symbols::{self, Empties};
use super::super::{Format, Hint, Hinted, ParseError, Parsed, Syntax, detect, game, grid, uci};
use serde_json::Value;
use std::borrow::Cow;

/// What the object around a board says about it.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct Clues {
    /// The side that observes it is not to move.
    pub waits: bool,
    pub bottom_first: bool,
}

/// A value as the field of a table would have it.
pub(in super::super) fn text(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        Value::Null => "".into(),
        _ => value.to_string().into(),
    }
}

/// The lengths of a list, of its first item, and so on.
pub(super) fn shape(list: &[Value]) -> Vec<usize> {
    let firsts = std::iter::successors(Some(list), |list| Some(list.first()?.as_array()?.as_slice()));
    firsts.map(<[Value]>::len).collect()
}

/// Reads a board from a string for each row. `None` if the list holds anything else.
pub(super) fn from_strings(list: &[Value], syntax: &Syntax) -> Option<Result<Parsed, ParseError>> {
    let texts = list.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?;
    let plain = Syntax { scored: false, format: None, ..*syntax };
    let is_position = |text: &&str| detect::one_line(text, &plain).is_ok();
    grid::from_texts(texts.iter().copied(), syntax)
        .filter(|board| board.is_ok() || !texts.iter().any(is_position))
}

pub(in super::super) fn read(list: &[Value], syntax: &Syntax, clues: Clues) -> Result<Parsed, ParseError> {
    let as_line = || list.iter().map(text).collect::<Vec<_>>().join(",");
    if let Some(Format::Moves | Format::Moves0) = syntax.format {
        let line = if list.is_empty() { "-".to_owned() } else { as_line() };
        return detect::one_line(&line, &Syntax { scored: false, ..*syntax });
    }
    if list.first().is_some_and(Value::is_string)
        && let Some(result) = from_strings(list, syntax).or_else(|| {
            let line = as_line();
            if syntax.symbols.is_none()
                && !syntax.transpose
                && list
                    .iter()
                    .all(|cell| cell.as_str().is_some_and(|cell| cell.starts_with(char::is_alphabetic)))
                && uci::resembles(&line, syntax.size)
            {
                let scored = syntax.scored && list.len() > syntax.size.cells();
                return Some(detect::one_line(
                    &line,
                    &Syntax { format: Some(Format::Uci), scored, ..*syntax },
                ));
            }
            game::parse(&line, Format::Moves, syntax.size)
        })
    {
        return result;
    }
    cells(list, syntax, clues).map_err(|error| {
        let is_move =
            |value: &Value| value.as_u64().is_some_and(|number| number <= syntax.size.columns() as u64);
        let is_game = |list: &[Value]| list.len() <= syntax.size.cells() && list.iter().all(is_move);
        let has_move = |list: &[Value]| is_game(list) && list.iter().any(|value| value.as_u64() > Some(2));
        let are_games = list.iter().filter_map(Value::as_array).any(|list| has_move(list));
        let is_moves = error.kind() != ErrorKind::Unreachable && is_game(list)
            || are_games && error.kind() == ErrorKind::BoardSize;
        if is_moves { ParseError::syntax(error.reason()).hinting(Some(Hint::MoveList)) } else { error }
    })
}

fn cells(list: &[Value], syntax: &Syntax, clues: Clues) -> Result<Parsed, ParseError> {
    let shape = shape(list);
    let mut layout = Layout::of(&shape, syntax)?;
    if let Opener::Observer { waits } = &mut layout.manner.opener {
        *waits = clues.waits;
    }
    layout.manner.bottom_first |= clues.bottom_first && list[0][0].is_string();
    let numbers = Vec::with_capacity(layout.numbers());
    let mut flat = Flat { layout, syntax, numbers, empties: Empties::default() };
    flat.append(list, &shape)?;
    if flat.empties.symbols().next().is_some() && has_zero(list) && syntax.symbols.is_none() {
        flat.empties.see('0');
    }
    flat.empties.check()?;
    layout.decode(&flat.numbers, syntax)
}

fn has_zero(list: &[Value]) -> bool {
    list.iter()
        .any(|value| value.as_f64() == Some(0.0) || value.as_array().is_some_and(|list| has_zero(list)))
}

/// The numbers of a board, as they are gathered.
struct Flat<'a> {
    layout: Layout,
    syntax: &'a Syntax,
    numbers: Vec<i8>,
    empties: Empties,
}

impl Flat<'_> {
    /// Appends the numbers in a list, which has this shape.
    fn append(&mut self, list: &[Value], shape: &[usize]) -> Result<(), ParseError> {
        let Some(&length) = shape.get(1) else {
            for item in list {
                let number =
                    self.number(item).ok_or_else(|| self.layout.bad_cell(self.numbers.len(), item))?;
                self.numbers.push(number);
            }
            return Ok(());
        };
        for (number, item) in (1..).zip(list) {
            match item.as_array() {
                Some(inner) if inner.len() == length => self.append(inner, &shape[1..])?,
                _ if shape.len() == 2 && self.layout.planes > 1 && !self.layout.planes_first => {
                    return Err(self.layout.bad_cell(self.numbers.len(), item));
                }
                inner => {
                    let found = inner.map_or(0, Vec::len);
                    let (part, parts) = match self.layout.planes_first && shape.len() > 2 {
                        true => ("plane", "rows"),
                        false => ("row", "cells"),
                    };
                    let message = format!(
                        "{part} {number} of the board has {found} {parts}, and {part} 1 has {length}"
                    );
                    return Err(ParseError::new(ErrorKind::BoardSize, message));
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn number(&mut self, item: &Value) -> Option<i8> {
        let is_bit = self.layout.planes > 1;
        match item {
            Value::Number(number) if is_bit || self.syntax.symbols.is_none() => {
                let whole =
                    || number.as_f64().filter(|number| number.fract() == 0.0).map(|whole| whole as i64);
                number.as_i64().or_else(whole)?.try_into().ok()
            }
            Value::Bool(bit) => is_bit.then_some(i8::from(*bit)),
            _ if is_bit => item.as_str()?.parse().ok(),
            _ => self.empties.field(symbols::of_field(&text(item))?, self.syntax.symbols),
        }
    }
}
