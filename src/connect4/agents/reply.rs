//! What an agent answers, and the ways in which it can fail to move.

use super::Game;
use crate::connect4::notation::Moves;
use crate::connect4::{Column, Position};
use serde::Serialize;
use std::fmt;

/// A report lists this many different messages of each kind, and counts the others together.
const MOST_MESSAGES: usize = 5;
const MOST_CHARACTERS: usize = 200;

/// The number that an agent gives as its column, from 1, or why it gives none.
pub type Reply = Result<i64, Fault>;

/// A way to fail. It prints as a lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FaultKind {
    /// The column is full or not on the board, or the answer is no column at all.
    Illegal,
    /// A function raised an exception.
    Exception,
    /// A program ended.
    Crash,
    /// A program did not answer in time.
    Silence,
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Why an agent made no move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// What kind of thing happened.
    pub kind: FaultKind,
    /// What happened, in at most 200 characters. It may hold the agent's own text.
    pub message: String,
}

impl Fault {
    /// A fault with the start of this message.
    pub fn new(kind: FaultKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string().chars().take(MOST_CHARACTERS).collect() }
    }
}

/// How often a fault came.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FaultCount {
    /// The fault.
    #[serde(flatten)]
    pub fault: Fault,
    /// How often.
    pub count: usize,
    /// The first position in which it came.
    pub position: Moves,
}

/// The legal move that an answer names. A fault is counted.
pub(super) fn legal_move(game: &Game, answer: Reply, faults: &mut Vec<FaultCount>) -> Result<Column, Fault> {
    answer.and_then(|number| column(&game.position, number)).inspect_err(|fault| {
        let of_its_kind = || faults.iter().filter(|known| known.fault.kind == fault.kind);
        let is_listed =
            of_its_kind().count() < MOST_MESSAGES || of_its_kind().any(|known| known.fault == *fault);
        let fault = if is_listed { fault.clone() } else { Fault::new(fault.kind, "other messages") };
        match faults.iter_mut().find(|known| known.fault == fault) {
            Some(known) => known.count += 1,
            None => faults.push(FaultCount { fault, count: 1, position: game.moves }),
        }
    })
}

pub(super) fn column(position: &Position, number: i64) -> Result<Column, Fault> {
    let size = position.size();
    let Some(column) = usize::try_from(number).ok().and_then(|number| size.column(number)) else {
        let cause = format!("there is no column {number}: columns run from 1 to {}", size.columns());
        return Err(Fault::new(FaultKind::Illegal, cause));
    };
    position.play(column).map(|_| column).map_err(|error| Fault::new(FaultKind::Illegal, error))
}
