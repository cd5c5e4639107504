//! `c4 convert`, and that a position's score does not depend on its form.

use super::{DRAWN, bestmove, quiet, run, run_command};
use bestmove::connect4::notation::Format;

#[test]
fn the_same_position_gives_the_same_score_in_every_form() {
    let games: String = (15..=42).map(|stones| format!("{}\n", &DRAWN[..stones])).collect();
    let scores =
        |out: String| out.lines().map(|line| line.split_once(' ').unwrap().1.to_owned()).collect::<Vec<_>>();
    let expected = scores(quiet("c4 solve --table-mb 8", &games));
    assert!(expected.len() == 28 && expected.iter().any(|score| *score != expected[0]));
    for format in Format::ALL {
        let converted = quiet(&format!("c4 convert --to {format}"), &games);
        assert_eq!(
            scores(quiet(&format!("c4 solve --table-mb 8 --format {format}"), &converted)),
            expected,
            "{format}"
        );
        if ![Format::Moves0, Format::State].contains(format) {
            assert_eq!(quiet("c4 convert --to state", &converted), quiet("c4 convert --to state", &games));
        }
    }
}

#[test]
fn a_bad_position_becomes_a_question_mark() {
    let ran = run("c4 convert --to moves0 dde 8 - 01010102010101", "");
    assert!(
        ran.status == 1 && ran.out == "334\n?\n-\n3\n" && ran.err.starts_with("bestmove: argument 2: "),
        "{ran:?}"
    );
}

#[test]
fn a_grid_can_be_one_argument_and_either_colour_can_start() {
    let grid = "1 2 3 4 5 6 7\n.......\n.......\n.......\n.......\n.......\n...YR..";
    let moves = |words| run_command(bestmove(words).arg(grid), b"").out;
    assert_eq!(moves("c4 convert --to moves"), "54\n");
    for colour in ["yellow", "O", "2"] {
        assert_eq!(
            run_command(bestmove("c4 convert --to moves --first").args([colour, grid]), b"").out,
            "45\n"
        );
    }
    let ran = run("c4 solve", ".......\n.......\n.......\n.......\nxxx....\noooo...\n");
    assert!(ran.out.ends_with(" red-won\n") && ran.err.contains("calls that side red"), "{ran:?}");
}

#[test]
fn moves_that_are_also_a_state_need_their_format() {
    let both = "53137415552276";
    let ran = run(&format!("c4 convert --to moves {both}"), "");
    assert!(ran.status == 1 && ran.out == "?\n" && ran.err.contains("--format state"), "{ran:?}");
    assert_eq!(quiet(&format!("c4 convert --to moves --format moves {both}"), ""), format!("{both}\n"));
    assert_eq!(quiet(&format!("c4 convert --to state --format state {both}"), ""), format!("{both}\n"));
}
