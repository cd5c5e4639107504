//! Whether a JSON value is one record or many, and which.

use super::super::columns::{Columns, Source};
use super::super::layout::Layout;
use super::super::row::{self, Row, Sheet};
use super::super::{Expected, Format, Syntax, game, moves, symbols};
use super::{board, python, replay};
use bestmove_engine::Size;
use serde_json::{Map, Value};

/// Whether a line, without the gaps before it, opens a value that this syntax reads as JSON.
pub(in super::super) fn opens(text: &str, syntax: &Syntax) -> bool {
    let is_call = |text: &str| python::ARRAYS.iter().any(|call| text.starts_with(call));
    let takes_boards = matches!(syntax.format, None | Some(Format::Json));
    let inside = text.get(1..).unwrap_or_default();
    match text.as_bytes().first() {
        Some(b'{') => true,
        Some(b'(') => inside.starts_with(['[', '{']) || is_call(inside),
        Some(b'[') if takes_boards => {
            // A bracket also opens the title of a section, a row of boxes or a ruler.
            const WORDS: [&str; 4] = ["np.", "null", "None", "nan"];
            let is_word = WORDS.iter().any(|word| inside.starts_with(word)) || is_call(inside);
            let sheet = Sheet::of(syntax);
            (is_word || !inside.starts_with(char::is_alphabetic))
                && Row::parse(text, sheet).is_none()
                && !row::is_ruler(text, sheet)
        }
        // In another form, it is a list of records, but a list of single moves is a line like any other.
        Some(b'[') => inside.trim_start().starts_with(['[', '{', '"', '\'']) || inside.is_empty(),
        _ => takes_boards && is_call(text),
    }
}

/// Whether a value is a whole position by its looks, and no cell, move, row or label.
fn is_record(value: &Value, syntax: &Syntax) -> bool {
    let size = syntax.size;
    match value {
        Value::Object(object) => !object.is_empty(),
        Value::String(text) => {
            let is_move = moves::is_single(text, size) || text.len() <= 3 && game::resembles(text, size);
            symbols::of_field(text).is_none() && !is_move && !is_label(text, size)
        }
        Value::Array(list) if matches!(syntax.format, Some(Format::Moves | Format::Moves0)) => {
            !list.iter().any(Value::is_f64)
        }
        Value::Array(list) => {
            let shape = board::shape(list);
            let fits = |transpose| Layout::of(&shape, &Syntax { transpose, ..*syntax }).is_ok();
            fits(false) || fits(true) || list.iter().any(|item| is_record(item, syntax))
        }
        // The moves of a game, saved as a number.
        _ => value.as_u64().is_some_and(|number| number > 99),
    }
}

fn is_label(text: &str, size: Size) -> bool {
    text.starts_with(char::is_alphabetic) && Expected::parse(text, size).is_some()
}

/// Whether a list is a position with other things after it: a label, a policy, or the rest of `env.last()`.
pub(in super::super) fn is_tuple(list: &[Value], syntax: &Syntax) -> bool {
    let [first, rest @ ..] = list else { return false };
    let is_scalar = |value: &Value| {
        value.is_boolean()
            || value.as_f64().is_some_and(|number| number.abs() <= syntax.size.max_score().get().into())
            || value.as_str().is_some_and(|text| is_label(text, syntax.size))
    };
    !first.is_number()
        && rest.iter().any(is_scalar)
        && (is_record(first, syntax) || first.is_string() && rest.len() == 1)
        && !rest.iter().any(|value| is_record(value, syntax) && !(value.is_object() && rest[0].is_number()))
}

/// Whether a list, or the start of one, holds records.
pub(super) fn is_many(list: &[Value], syntax: &Syntax) -> bool {
    let first_leaf = std::iter::successors(list.first(), |value| value.get(0)).last();
    let is_board =
        || list.len() > 1 && Layout::of(&board::shape(list), syntax).is_ok_and(|layout| !layout.planes_first);
    if syntax.format.is_none_or(|format| format == Format::Json)
        && first_leaf.is_some_and(|leaf| leaf.as_f64().is_some_and(|cell| cell <= 2.0))
        && is_board()
    {
        return false;
    }
    let records = list.iter().filter(|value| is_record(value, syntax)).count();
    let is_scalar = |value: &Value| !value.is_array() && !value.is_object();
    if records == 0 || replay::is_steps(list) || is_tuple(list, syntax) {
        false
    } else if list.iter().all(is_scalar) {
        let is_slip = 2 * records <= list.len() && (list.len() == syntax.size.cells() || list[0].is_number());
        !is_slip && board::from_strings(list, syntax).is_none()
    } else {
        // Two or three boards of bits are planes.
        let is_bit =
            |value: &Value| value.is_boolean() || value.as_f64().is_some_and(|bit| bit == 0.0 || bit == 1.0);
        let is_plane = |plane: &Value| {
            plane.as_array().is_some_and(|rows| {
                rows.iter().all(|row| row.as_array().is_some_and(|row| row.iter().all(is_bit)))
            })
        };
        list.len() > 3 || !list.iter().take(2).all(is_plane)
    }
}

/// The names in a list that is the header of the lists after it.
pub(super) fn header(value: &Value, column: Option<&str>, syntax: &Syntax) -> Option<Vec<String>> {
    let names: Vec<&str> = value.as_array()?.iter().map(Value::as_str).collect::<Option<_>>()?;
    Columns::find(&names, column, syntax).map(|_| names.into_iter().map(str::to_owned).collect())
}

/// A row under these names as an object. Anything else stays as it is.
pub(super) fn named(names: &[String], row: Value) -> Value {
    match row {
        Value::Array(fields) if fields.len() == names.len() => names.iter().cloned().zip(fields).collect(),
        row => row,
    }
}

/// The records in a value, in order. `None` if it is one record itself.
pub(super) fn records(value: &Value, column: Option<&str>, syntax: &Syntax) -> Option<Vec<Value>> {
    let object = match value {
        Value::Array(list) => return is_many(list, syntax).then(|| list.clone()),
        _ => value.as_object().filter(|object| replay::steps(object).is_none())?,
    };
    (!object.values().all(Value::is_number)).then_some(())?;
    // A data frame in pandas's "split" orientation.
    if let (Some(Value::Array(names)), Some(Value::Array(rows))) = (object.get("columns"), object.get("data"))
        && !object.contains_key("board")
    {
        let names: Vec<String> = names.iter().map(|name| board::text(name).into_owned()).collect();
        return Some(rows.iter().map(|row| named(&names, row.clone())).collect());
    }
    let keys: Vec<&str> = object.keys().map(String::as_str).collect();
    match Columns::of_object(&keys, column, syntax) {
        Some(columns) => by_columns(object, &columns.sources[0], column, syntax),
        // Each key names a record, or else one field holds them all.
        None if object.values().all(|value| is_record(value, syntax) && !value.is_array())
            && is_index(object, column, syntax) =>
        {
            Some(object.values().cloned().collect())
        }
        None => {
            let mut holders = object.iter().filter(|(key, _)| *key != "schema").filter_map(|(_, value)| {
                records(value, column, syntax)
                    .filter(|all| all.iter().any(|one| has_position(one, column, syntax)))
            });
            holders.next().filter(|_| holders.next().is_none())
        }
    }
}

fn has_position(value: &Value, column: Option<&str>, syntax: &Syntax) -> bool {
    match value {
        Value::Object(object) => {
            let keys: Vec<&str> = object.keys().map(String::as_str).collect();
            Columns::of_object(&keys, column, syntax).is_some() || replay::steps(object).is_some()
        }
        Value::String(text) => !super::super::title::is_title(text, syntax.size),
        _ => value.is_array(),
    }
}

/// Whether the keys of an object only label its values, as the index of a data frame does.
fn is_index(object: &Map<String, Value>, column: Option<&str>, syntax: &Syntax) -> bool {
    !object.is_empty()
        && (object.keys().all(|key| key.parse::<u64>().is_ok())
            || object.values().all(|value| {
                value.is_object()
                    && has_position(value, column, syntax)
                    && records(value, column, syntax).is_none()
            }))
}

/// The rows of an object that has a list, or an object, for each column. `source` is where its positions are.
fn by_columns(
    object: &Map<String, Value>,
    source: &Source,
    column: Option<&str>,
    syntax: &Syntax,
) -> Option<Vec<Value>> {
    let (lead, is_cell) = (object.values().nth(source.first())?, matches!(source, Source::Cells(..)));
    let row = |field: &dyn Fn(&Value) -> Option<&Value>| {
        let field = |value: &Value| {
            field(value).or((value.is_number()).then_some(value)).cloned().unwrap_or_default()
        };
        object.iter().map(|(key, value)| (key.clone(), field(value))).collect()
    };
    match lead {
        Value::Array(list) if is_cell || is_many(list, syntax) => {
            // The other fields may be about the whole, as a title is.
            if list.iter().any(Value::is_object) && !object.values().all(Value::is_array) {
                return Some(list.clone());
            }
            Some((0..list.len()).map(|at| row(&|column| column.get(at))).collect())
        }
        Value::Object(index) if is_cell && !index.is_empty() || is_index(index, column, syntax) => {
            Some(index.keys().map(|key| row(&|column| column.get(key))).collect())
        }
        _ => None,
    }
}
