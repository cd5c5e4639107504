//! A position in each form.

use crate::{Format, Moves};
use bestmove_engine::{Player, Position};
use std::fmt;

/// The position in a form, with no line break at the end. Only a grid has more than one line.
///
/// Moves are those of some game that reaches the position. [`Parsed::write`](crate::Parsed::write) keeps the moves
/// that were read.
///
/// # Panics
/// In a form of moves, as [`Moves::reaching`] does.
pub fn write(position: &Position, format: Format) -> String {
    match format {
        Format::Moves | Format::Moves0 | Format::Moves36 => Moves::reaching(position).write(format),
        Format::State => position.state().as_str().to_owned(),
        Format::Grid => position.to_string(),
        Format::Json => json(position),
        Format::Uci => uci(position),
    }
}

/// A position as one word that reads back: its state on the standard board. On any other, or where the state is a
/// legal game too, it is the moves of some game that reaches it.
///
/// # Panics
/// As [`Moves::reaching`] does.
pub fn word(position: &Position) -> impl fmt::Display {
    struct Word<'a>(&'a Position);
    impl fmt::Display for Word<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let state = self.0.size().is_standard().then(|| self.0.state());
            let is_game = |text: &str| {
                text.bytes().all(|digit| matches!(digit, b'1'..=b'7')) && text.parse::<Position>().is_ok()
            };
            match state.as_ref().map(|state| state.as_str()) {
                Some(state) if !is_game(state) => f.pad(state),
                _ => Moves::reaching(self.0).fmt(f),
            }
        }
    }
    Word(position)
}

fn number(cell: Option<Player>) -> u8 {
    cell.map_or(0, |player| 1 + player as u8)
}

/// Kaggle's observation.
fn json(position: &Position) -> String {
    let size = position.size();
    let cells: Vec<_> = position.rows()[..size.cells()].iter().copied().map(number).collect();
    let board = serde_json::to_string(&cells).expect("numbers are JSON");
    let (mark, columns, rows, connect) =
        (number(Some(position.to_move())), size.columns(), size.rows(), size.connect());
    if size.is_standard() {
        format!(r#"{{"board":{board},"mark":{mark}}}"#)
    } else {
        format!(r#"{{"board":{board},"mark":{mark},"columns":{columns},"rows":{rows},"inarow":{connect}}}"#)
    }
}

/// Column by column, each from the bottom.
fn uci(position: &Position) -> String {
    let (size, cells) = (position.size(), position.rows());
    let mut row = String::with_capacity(2 * size.cells());
    for column in 0..size.columns() {
        for at in (0..size.rows()).rev().map(|row| row * size.columns() + column) {
            row.push_str(["b,", "x,", "o,"][usize::from(number(cells[at]))]);
        }
    }
    row.pop();
    row
}
