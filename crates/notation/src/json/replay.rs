//! The replay of a ConnectX episode, as one game.
//!
//! Each step has a state for each agent, and one of those has the board. The moves are found from the boards,
//! since an agent that waits or times out has an `action` too.

use super::super::error::ErrorKind;
use super::super::{Format, Moves, ParseError, Parsed, Syntax};
use super::board::{self, Clues};
use bestmove_engine::Position;
use serde_json::{Map, Value};

pub(in super::super) fn steps(episode: &Map<String, Value>) -> Option<&[Value]> {
    episode
        .get("steps")?
        .as_array()
        .filter(|steps| is_steps(steps) && !episode.contains_key("board"))
        .map(Vec::as_slice)
}

pub(in super::super) fn is_steps(list: &[Value]) -> bool {
    list.first().is_some_and(|step| step[0].get("observation").is_some() && step[0].get("status").is_some())
}

pub(in super::super) fn game(steps: &[Value], syntax: &Syntax) -> Result<Parsed, ParseError> {
    let (syntax, mut columns) = (Syntax { format: None, ..*syntax }, Vec::new());
    let mut position = Position::empty(syntax.size);
    for (number, step) in steps.iter().enumerate() {
        let at = |error: ParseError| error.at(format_args!("step {number}"));
        let cells =
            step.as_array().into_iter().flatten().find_map(|agent| agent["observation"]["board"].as_array());
        let cells = cells.ok_or_else(|| at(ParseError::syntax("no agent observes a board")))?;
        let after = board::read(cells, &syntax, Clues::default()).map_err(at)?.position;
        if after != position {
            let played = position.children().find(|&(_, child)| child == after);
            let cause = "the board does not follow from the one before by one move";
            columns.push(played.ok_or_else(|| at(ParseError::new(ErrorKind::IllegalMove, cause)))?.0);
            position = after;
        }
    }
    Ok(Parsed { moves: Some(Moves::new(syntax.size, columns)), ..Parsed::new(position, Format::Json) })
}
