//! Games as people write them.

use crate::{after, checked, game, positions, positions_with, read, seeded, syntax};
use bestmove_engine::{Position, Size};
use bestmove_notation::{self as notation, Format};
use proptest::prelude::*;

/// The cell that each move fills.
fn cells(moves: &str) -> Vec<String> {
    let cell = |(at, digit): (usize, u8)| {
        format!("{}{}", char::from(digit - b'1' + b'a'), 1 + moves[..at].matches(char::from(digit)).count())
    };
    moves.bytes().enumerate().map(cell).collect()
}

fn numbered(moves: &[String], per_turn: usize, after_number: &str, between: &str) -> String {
    let turns = (1..)
        .zip(moves.chunks(per_turn))
        .map(|(number, turn)| format!("{number}{after_number}{}", turn.join(" ")));
    turns.collect::<Vec<_>>().join(between)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_way_keeps_its_moves_on_the_first_line_and_later(moves in game(2..=42)) {
        let (cells, digits) = (cells(&moves), moves.chars().map(String::from).collect::<Vec<_>>());
        for text in [
            cells.join(" "), cells.join(", "), cells.join("-"), cells.concat(), cells.join(" ").to_uppercase(),
            numbered(&cells, 2, ". ", " ") + " 1-0", numbered(&cells, 2, ".", "\n"), numbered(&cells, 1, ") ", " "),
            numbered(&digits, 1, ".", " "), numbered(&digits, 2, ". ", "\n"),
            digits.join("-"), digits.join(" - "),
            format!("https://connect4.gamesolver.org/?pos={moves}"), format!("example.org/en/?a=1&pos={moves}&b=2#top"),
        ] {
            prop_assert_eq!(positions(&format!("{text}\n{text}\n44")), [&moves, &moves, "44"], "{}", text);
        }
    }
}

#[test]
fn a_wrong_game_is_an_error_even_on_the_first_line() {
    for (text, cause) in [
        ("d1 d3", "move 2: the stone lands in d2, not in 'd3'"),
        ("c1 g1 c2 a1 d1 d2 b1 d3 b9", "move 9"),
        ("d1 h1", "move 2: 'h' is not a column"),
        ("1. d1 d2 4. d3", "move 3 is numbered 4"),
        ("1.4 2.8", "move 2: there is no column 8"),
        ("4-4-8", "move 3"),
        ("https://example.org/?pos=4444444", "move 7: column 4 is full"),
        ("Game one: d1 d2 d3", ""),
        ("Opening: 4 4 5", ""),
        ("moves: 445", ""),
        ("1.5", ""),
        ("alice,44", ""),
    ] {
        let entries = read(format!("{text}\n44"));
        assert!(
            entries.len() == 2 && entries[0].starts_with("1 error") && entries[0].contains(cause),
            "{text}: {entries:?}"
        );
    }
}

#[test]
fn with_other_settings() {
    assert_eq!(checked("4-4-5 2\nd1 d2,-1\n1.4 2.4 1\nx.org/?pos=44 1"), ["445 2", "44 -1", "44 1", "44 1"]);
    assert_eq!(
        positions_with("3-3-0\n1.3 2.0\nd1\n", syntax(|syntax| syntax.format = Some(Format::Moves0))),
        ["441", "41", "4"]
    );
    assert_eq!(
        positions_with("12-1-10\nl1 l2", syntax(|syntax| syntax.size = Size::new(12, 4, 4).unwrap())),
        ["laj", "ll"]
    );
    assert_eq!(notation::parse("https://example.org/?pos=", None).unwrap().position, Position::EMPTY);
    assert_eq!(notation::parse(r#"["d1", "d2"]"#, None).unwrap().position, after("44"));
}
