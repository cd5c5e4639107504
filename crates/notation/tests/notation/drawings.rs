//! Drawn boards that take more than the usual symbols, and those that are cut short.

use crate::forms::{FRAMES, draw};
use crate::{DRAWN, GRID, STATE, after, positions, positions_with, read, state, syntax};

use bestmove_notation::{Format, Symbols};

/// Its bottom row is full.
const WIDE: &str = "1324756331";

#[test]
fn dashes_minus_ones_and_digits_among_dots() {
    for moves in ["", "445", WIDE, DRAWN] {
        for symbols in [["-", "x", "o"], ["-", "1", "2"], [".", "1", "2"], ["0", "1", "-1"], ["0", "X", "O"]]
        {
            for frame in FRAMES.into_iter().filter(|frame| symbols[2] != "-1" || !frame[1].is_empty()) {
                let grid = draw(&after(moves), symbols, frame).join("\n");
                for file in [format!("{grid}\n44"), format!("1 2 3 4 5 6 7\n{grid}\n+---------------+\n\n44")]
                {
                    assert_eq!(positions(&file), [state(moves), "44".to_owned()], "{file}");
                }
            }
        }
    }
    let dotted = draw(&after(WIDE), [".", "1", "2"], ["", " ", "\n"]).concat();
    assert_eq!(positions(&dotted.repeat(2)), [state(WIDE), state(WIDE)]);
    assert_eq!(positions(&draw(&after("445"), ["0", "1", "-1"], ["", ",", ""]).join(",")), [STATE]);
    assert_eq!(positions("Openings\n-------\n1122112\n2211221"), ["1122112", "2211221"]);
    assert_eq!(read("Openings\n-------\n445"), ["1 title", "2 title", "3 445"]);
}

#[test]
fn a_grid_may_have_its_bottom_row_first_or_its_columns_as_lines() {
    assert_eq!(positions(&GRID.lines().rev().collect::<Vec<_>>().join("\n")), [STATE]);
    let columns = "......\n......\n......\nxo....\nx.....\n......\n......\n";
    assert!(positions(columns)[0].starts_with("error Transpose"));
    assert_eq!(positions_with(columns, syntax(|syntax| syntax.transpose = true)), [STATE]);
}

#[test]
fn own_symbols_are_asked_for_once_and_then_read() {
    for own in ["eRY", "eWK", "*AB", "0ox", "-+=", "⬜🟢🟣", " AB"] {
        let symbols: Vec<String> = own.chars().map(String::from).collect();
        let known = syntax(|syntax| syntax.symbols = own.parse().ok());
        for frame in [["", "", "\n"], ["", " ", "\n"], ["|", "|", "|\n"]]
            .into_iter()
            .skip(2 * usize::from(own == " AB"))
        {
            let grid = draw(&after("4453"), [0, 1, 2].map(|at| symbols[at].as_str()), frame).concat();
            assert_eq!(
                positions_with(&format!("{grid}\n44"), known),
                [state("4453"), "44".to_owned()],
                "{grid}"
            );
            if own.starts_with(['e', '⬜']) {
                assert_eq!(positions(&format!("{grid}\n44")), ["error Symbols", "44"], "{grid}");
            }
        }
    }
    for bad in ["", "ab", "abcd", "aab", "aba", "a#b", "a b"] {
        assert!(bad.parse::<Symbols>().is_err(), "{bad}");
    }
}

#[test]
fn a_list_for_each_row() {
    for symbols in [["0", "1", "2"], ["' '", "'X'", "'O'"], ["None", "1", "-1"], ["0.", "1.", "2."]] {
        for (moves, frame) in
            [("445", ["[", ", ", "]\n"]), (WIDE, ["[", " ", "]\n"]), (DRAWN, ["[", ",", "],\n"])]
        {
            let rows = draw(&after(moves), symbols, frame);
            assert_eq!(
                positions(&(rows.concat().repeat(2) + "44")),
                [state(moves), state(moves), "44".to_owned()],
                "{rows:?}"
            );
            assert_eq!(positions(&(rows[1..].concat() + "\n44")).len(), 2);
        }
    }
}

#[test]
fn the_frame_of_a_printed_array_is_no_position() {
    let array = draw(&after("445"), [" 0.", " 1.", "-1."], ["[", " ", "]"]).join("\n ");
    let shown = format!(" -----------\n0 1 2 3 4 5 6\n[{array}]\n -----------\n");
    assert_eq!(positions(&shown.repeat(2)), [STATE, STATE]);
}

#[test]
fn a_grid_that_is_cut_anywhere_costs_one_place() {
    for symbols in [[".", "x", "o"], ["0", "1", "2"], [".", "1", "2"]] {
        let grid = draw(&after(WIDE), symbols, ["", "", "\n"]).concat();
        for format in [None, Some(Format::Grid)] {
            for cut in 1..grid.len() - 1 {
                let file = format!("{}\n\n{grid}", grid[..cut].trim_end());
                let found = positions_with(&file, syntax(|syntax| syntax.format = format));
                assert!(found[0].starts_with("error") && found[1..] == [state(WIDE)], "{file}{found:?}");
            }
        }
    }
}

#[test]
fn a_blank_line_ends_a_grid_unless_every_row_has_one() {
    let spaced = GRID.replace('\n', "\n\n");
    assert_eq!(
        positions(&format!("{spaced}{spaced}\n{GRID}\n{spaced}44")),
        [STATE, STATE, STATE, STATE, "44"]
    );
    assert_eq!(positions(&format!("{}\n{}", &GRID[..24], &GRID[24..])).len(), 2);
    assert!(
        matches!(&positions(&format!("{}\n{spaced}", &spaced[..27]))[..], [cut, whole] if cut.starts_with("error") && whole == STATE)
    );
}
