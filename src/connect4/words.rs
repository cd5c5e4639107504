//! Results in a player's words, the same for every front end.

use super::{Outcome, Position, Score};
use std::fmt::Display;

/// "wins", "draws" or "loses".
pub fn verb(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "wins",
        Outcome::Draw => "draws",
        Outcome::Loss => "loses",
    }
}

/// How many more moves the winner makes, if there is a winner.
pub fn moves_to_win(position: &Position, score: Score) -> Option<usize> {
    score.winner(position).map(|_| score.stones_to_go(position).div_ceil(2))
}

/// Such as "wins in 7", for the side to move.
pub fn result(position: &Position, score: Score) -> String {
    match moves_to_win(position, score) {
        Some(moves) => format!("{} in {moves}", verb(score.outcome())),
        None => verb(Outcome::Draw).to_owned(),
    }
}

/// "odd" or "even", for a row with 0 at the bottom, which players count as row 1.
pub fn parity(row: usize) -> &'static str {
    if row.is_multiple_of(2) { "odd" } else { "even" }
}

/// Such as "2, 3 or 5", where `last` is "or".
pub fn series(items: impl IntoIterator<Item: Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, others @ [_, ..])) => format!("{} {last} {end}", others.join(", ")),
        _ => items.concat(),
    }
}
