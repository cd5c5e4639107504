//! JSON values that hold many positions: lists, data frames and books.

use crate::decode::array;
use crate::decode::names::Names;
use crate::decode::record::{Reading, is_replay};
use crate::decode::word::Form;
use crate::error::ParseError;
use crate::fields::{self, is_gap};
use crate::node::Node;
use crate::parsed::Decoded;
use crate::{Format, Hint};
use std::borrow::Cow;

fn names_in(list: &Node, reading: Reading) -> Option<Names> {
    let name = |item: &Node| item.text().map(Cow::into_owned);
    let names =
        Names::new(list.items()?.iter().map(name).collect::<Option<_>>()?, reading.column, reading.syntax);
    (!names.places.is_empty()).then_some(names)
}

fn table(names: &Names, rows: &[Node], reading: Reading) -> Vec<Decoded> {
    let row = |row: &Node| match row.items().filter(|fields| fields.len() == names.all.len()) {
        Some(fields) => reading.row(names, &|at| Cow::Borrowed(&fields[at])),
        None => Err(ParseError::syntax(format!(
            "the row is no list of {} fields, as its header is",
            names.all.len()
        ))),
    };
    rows.iter().map(row).collect()
}

/// The positions of a list, whose first item may name the fields of the others.
pub fn list(items: &[Node], reading: Reading) -> Vec<Decoded> {
    match items.first().and_then(|first| names_in(first, reading)) {
        Some(names) => table(&names, &items[1..], reading),
        None => items.iter().map(|item| reading.value(item, Form::Any)).collect(),
    }
}

/// The positions of an object that holds many: a data frame in any orientation, a list, or a book of scores.
pub fn frame(fields: &[(Cow<str>, Node)], names: &Names, reading: Reading) -> Option<Vec<Decoded>> {
    let syntax = reading.syntax;
    let is_many = |node: &Node| match node {
        Node::Numbers(numbers) if numbers.len() == syntax.size.cells() => false,
        Node::List(items) if is_replay(node) || reading.is_tuple(items) => false,
        Node::List(_) | Node::Numbers(_) => !array::is_one(node, syntax),
        Node::Object(inner) => {
            !inner.is_empty()
                && inner.iter().all(|(key, _)| fields::is_digits(key))
                && reading.names_of(inner).places.is_empty()
        }
        _ => false,
    };
    if let Some(place) = names.places.first() {
        // Each field is a column.
        let lead = Some(&fields[place.fields()[0]].1)
            .filter(|lead| is_many(lead) || place.fields().len() > 1 && !lead.is_scalar())?;
        let columns: Vec<_> = fields.iter().map(|(_, column)| column.items()).collect();
        let count = if let Node::Object(rows) = lead { rows.len() } else { lead.shape()[0] };
        let cell = |at: usize, row: usize| match (&fields[at].1, lead, &columns[at]) {
            (Node::Object(cells), Node::Object(rows), _) => {
                cells.get(row).filter(|cell| cell.0 == rows[row].0).map(|cell| &cell.1)
            }
            (_, _, Some(cells)) => cells.get(row).filter(|_| cells.len() == count),
            (setting, ..) => Some(setting),
        };
        return Some(
            (0..count)
                .map(|row| reading.row(names, &|at| Cow::Borrowed(cell(at, row).unwrap_or(&Node::Null))))
                .collect(),
        );
    }
    let get = |name: &str| fields.iter().find(|(key, _)| key == name).map(|(_, value)| value);
    if let (Some(names), Some(rows)) =
        (get("columns").and_then(|list| names_in(list, reading)), get("data").and_then(Node::items))
    {
        return Some(table(&names, &rows, reading));
    }
    let mut lists = fields
        .iter()
        .map(|(_, value)| value)
        .filter(|value| matches!(value, Node::List(_)) && is_many(value));
    if let (Some(only), None) = (
        get("data").filter(|data| is_many(data) || data.shape().first() == Some(&1)).or_else(|| lists.next()),
        lists.next().filter(|_| get("data").is_none()),
    ) {
        return Some(list(&only.items()?, reading));
    }
    let is_record =
        |value: &Node| matches!(value, Node::Object(inner) if !reading.names_of(inner).places.is_empty());
    if fields.first().is_some_and(|(_, first)| is_record(first)) {
        return Some(fields.iter().map(|(_, record)| reading.value(record, Form::Any)).collect());
    }
    // Keys that are positions could as well number the rows, unless their values are asked for as scores.
    let key = |key: &str| {
        reading.text(Some(key.trim_matches(is_gap)).filter(|key| !key.is_empty()).unwrap_or("-"), Form::Any)
    };
    let is_book =
        syntax.format != Some(Format::Json) && fields.first().is_some_and(|(first, _)| key(first).is_ok());
    let unasked =
        || ParseError::doubt("the keys of the object may be positions, each with its score", Hint::Scored);
    is_book.then(|| match syntax.scored {
        true => fields.iter().map(|(text, score)| reading.scored(key(text)?, Some(score))).collect(),
        false => vec![Err(unasked())],
    })
}
