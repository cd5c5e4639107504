//! Positions as text, the opponent, and verdicts on moves.

mod bad;
mod boards;
mod files;
mod forms;
mod opponent;
mod reachable;
mod review;
mod round_trip;
mod text;

use bestmove::connect4::notation::{Entry, Reader, Syntax};
use bestmove::connect4::{Column, Options, Position, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The position after these 1-based moves, made without any parser.
fn after(moves: &str) -> Position {
    moves
        .bytes()
        .fold(Position::EMPTY, |position, digit| position.play(Column::new(digit - b'0').unwrap()).unwrap())
}

/// Each entry of a file as `LINE position`, `LINE title` or `LINE error: cause`.
fn read_with(file: impl AsRef<[u8]>, syntax: Syntax) -> Vec<String> {
    let describe = |entry| match entry {
        Ok(Entry::Position { line, parsed: Ok(parsed) }) => match parsed.expected {
            Some(expected) => format!("{line} {parsed} {expected}"),
            None => format!("{line} {parsed}"),
        },
        Ok(Entry::Position { line, parsed: Err(error) }) => format!("{line} error: {error}"),
        Ok(Entry::Title { line, .. }) => format!("{line} title"),
        other => format!("{other:?}"),
    };
    Reader::new(file.as_ref(), syntax).map(describe).collect()
}

fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    read_with(file, Syntax::default())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(27900),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The moves of a legal game. It avoids a four until its last move, so that long games are common.
fn game(stones: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    prop::collection::vec(any::<u8>(), stones).prop_map(|choices| {
        let (mut position, mut moves) = (Position::EMPTY, String::new());
        for (index, &choice) in choices.iter().enumerate() {
            let is_last = index + 1 == choices.len();
            let children: Vec<_> =
                position.children().filter(|(_, child)| is_last || child.ending().is_none()).collect();
            let Some(&(column, child)) = children.get(usize::from(choice) % children.len().max(1)) else {
                break;
            };
            position = child;
            moves += &column.to_string();
        }
        moves
    })
}

fn solver(threads: usize) -> Solver {
    let mut options = Options::default();
    (options.table_mb, options.threads) = (4, threads);
    Solver::new(&options).unwrap()
}

/// A game that fills the board with no four.
const DRAWN: &str = "547125662261271266215743771576315353334444";

/// Red in column 4, yellow in 4, red in 5.
const GRID: &str = ".......\n.......\n.......\n.......\n...o...\n...xx..\n";
const STATE: &str = "01010106020101";
