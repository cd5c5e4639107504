//! What `solve`, `analyze` and `review` have in common in their text and their JSON.

use super::input::Record;
use bestmove::connect4::{Bounds, Column, Columns, Ending, Player};
use std::fmt::{Result, Write};

pub fn ending_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Won(Player::Red) => "red-won",
        Ending::Won(Player::Yellow) => "yellow-won",
        Ending::Drawn => "drawn",
    }
}

/// Opens a position's object, with its `position` and `status`.
pub fn open(out: &mut String, record: &Record, status: &str) -> Result {
    match &record.parsed {
        Ok(parsed) => write!(out, r#"{{"position":"{parsed}","status":"{status}""#),
        Err(_) => write!(out, r#"{{"position":"?","status":"{status}""#),
    }
}

/// Opens the object of a bad position.
pub fn open_error(out: &mut String, record: &Record, error: &str) -> Result {
    open(out, record, "error")?;
    write!(out, r#","error":{},"line":{}"#, serde_json::Value::from(error), record.line)
}

/// Opens the object of a finished game.
pub fn open_finished(out: &mut String, record: &Record, ending: Ending) -> Result {
    open(out, record, "finished")?;
    match ending {
        Ending::Won(player) => write!(out, r#","winner":"{player}""#),
        Ending::Drawn => out.write_str(r#","winner":null"#),
    }
}

/// The fields `score`, if it is known, `lower` and `upper`.
pub fn bounds(out: &mut String, bounds: Bounds) -> Result {
    if let Some(score) = bounds.score() {
        write!(out, r#","score":{score}"#)?;
    }
    write!(out, r#","lower":{},"upper":{}"#, bounds.lower, bounds.upper)
}

/// The numbers of some columns with a separator between them.
pub fn list(columns: impl IntoIterator<Item = Column>, separator: &str) -> String {
    columns.into_iter().map(|column| column.to_string()).collect::<Vec<_>>().join(separator)
}

/// Such as "2, 3 or 5".
pub fn choice(columns: Columns) -> String {
    let all = list(columns.iter(), ", ");
    all.rsplit_once(", ").map_or_else(|| all.clone(), |(others, last)| format!("{others} or {last}"))
}
