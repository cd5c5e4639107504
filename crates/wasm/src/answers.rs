//! The library's answers as JSON, with JavaScript's kind of names.

use bestmove::connect4::answers;
use bestmove::connect4::notation::{Moves, Parsed};
use serde::Serialize;
use serde_json::Value;

pub fn for_javascript(answer: impl Serialize) -> Value {
    camel_case(serde_json::to_value(answer).expect("its keys are strings"))
}

/// The moves that were read, or those of some game that reaches the position.
pub fn moves_of(parsed: &Parsed) -> Moves {
    parsed.moves.unwrap_or_else(|| Moves::reaching(&parsed.position))
}

pub fn parsed(parsed: &Parsed) -> Value {
    let mut answer = answers::Position::new(&parsed.position, moves_of(parsed), parsed.moves.is_some());
    answer.is_swapped = parsed.swapped;
    for_javascript(answer)
}

fn camel_case(value: Value) -> Value {
    let renamed = |name: &str| {
        let mut words = name.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
    };
    match value {
        Value::Array(items) => items.into_iter().map(camel_case).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, value)| (renamed(&name), camel_case(value))).collect()
        }
        other => other,
    }
}
