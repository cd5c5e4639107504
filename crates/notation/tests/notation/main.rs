//! Positions as text.

mod arrays;
mod bad;
mod boards;
mod drawings;
mod files;
mod forms;
mod games;
mod lists;
mod round_trip;
mod statements;
mod tables;

use bestmove_engine::{Column, Position};
use bestmove_notation::{Entry, Hinted, Reader, Syntax};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The position after these 1-based moves, made without any parser.
fn after(moves: &str) -> Position {
    moves
        .bytes()
        .fold(Position::EMPTY, |position, digit| position.play(Column::new(digit - b'0').unwrap()).unwrap())
}

/// The default syntax with a change.
fn syntax(change: impl FnOnce(&mut Syntax)) -> Syntax {
    let mut syntax = Syntax::default();
    change(&mut syntax);
    syntax
}

/// Each position that a reader finds: its word, with its expected score, or `error` with its hint.
fn found(reader: Reader<&[u8]>) -> Vec<String> {
    let describe = |entry: std::io::Result<Entry>| match entry {
        Ok(Entry::Position { parsed: Ok(parsed), .. }) => {
            Some(parsed.expected.map_or(parsed.to_string(), |score| format!("{parsed} {score}")))
        }
        Ok(Entry::Position { parsed: Err(error), .. }) => {
            Some(error.hint().map_or("error".to_owned(), |hint| format!("error {hint:?}")))
        }
        Ok(_) => None,
        Err(error) => Some(error.to_string()),
    };
    reader.filter_map(describe).collect()
}

fn positions_with(file: &str, syntax: Syntax) -> Vec<String> {
    found(Reader::new(file.as_bytes(), syntax))
}

fn positions(file: &str) -> Vec<String> {
    positions_with(file, Syntax::default())
}

fn checked(file: &str) -> Vec<String> {
    positions_with(file, syntax(|syntax| syntax.scored = true))
}

/// The word that a board with these moves prints as.
fn state(moves: &str) -> String {
    after(moves).state().to_string()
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

/// A game that fills the board with no four.
const DRAWN: &str = "547125662261271266215743771576315353334444";

/// Red in column 4, yellow in 4, red in 5.
const GRID: &str = ".......\n.......\n.......\n.......\n...o...\n...xx..\n";
const STATE: &str = "01010106020101";
