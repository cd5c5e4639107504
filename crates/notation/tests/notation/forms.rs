//! Every form, in the ways that people and programs write it.

use crate::{DRAWN, GRID, STATE, after};
use bestmove_engine::{Ending, Player, Position};
use bestmove_notation::{self as notation, Format, Hint, Hinted, Syntax, Warning};

#[track_caller]
fn assert_reads(text: &str, format: Format, moves: &str) {
    for asked in [None, Some(format)] {
        let parsed =
            notation::parse(text, asked).unwrap_or_else(|error| panic!("{asked:?}: {error}\n{text}"));
        assert_eq!((parsed.position, parsed.format), (after(moves), format), "{asked:?}\n{text}");
    }
}

/// A board with three symbols, drawn as `left`, cells with `between` between them, `right`.
pub fn draw(position: &Position, symbols: [&str; 3], [left, between, right]: [&str; 3]) -> Vec<String> {
    let symbol = |cell| match cell {
        None => symbols[0],
        Some(Player::Red) => symbols[1],
        Some(Player::Yellow) => symbols[2],
    };
    let row = |row: usize| {
        bestmove_engine::Column::ALL
            .map(|column| [0, 1, 2, 3, 4, 5].map(|row| position.cell(column, row)))
            .map(|column| symbol(column[row]))
            .join(between)
    };
    (0..6).rev().map(|index| format!("{left}{}{right}", row(index))).collect()
}

pub const ALPHABETS: [[&str; 3]; 9] = [
    [".", "x", "o"],
    [".", "X", "O"],
    ["_", "X", "O"],
    [".", "R", "Y"],
    [".", "r", "y"],
    ["0", "1", "2"],
    ["⚪", "🔴", "🟡"],
    ["⚫\u{fe0f}", "🔴", "🟡"],
    ["⬛", "🟥", "🟨"],
];

pub const FRAMES: [[&str; 3]; 12] = [
    ["", "", ""],
    ["", " ", ""],
    ["  ", "  ", " "],
    ["", "\t", ""],
    ["", ",", ""],
    ["\"", "\";\"", "\""],
    ["|", "|", "|"],
    ["| ", " | ", " |"],
    ["| ", " ", " |"],
    ["|", "", "|"],
    ["", " | ", ""],
    ["│ ", " │ ", " │"],
];

#[test]
fn moves() {
    let spellings =
        ["445", "4 4 5", "4,4,5", "4, 4, 5", "4;4;5", "4\t4\t5", "dde", "DDE", "d d e", "\"445\"", "'445'"];
    for text in
        spellings.into_iter().chain(["\"4,4,5\"", " 445 \r\n", "445;;", "445 # why", "\u{feff}445\u{a0}"])
    {
        assert_reads(text, Format::Moves, "445");
    }
    for text in ["-", "", " \n", "\"-\""] {
        assert_reads(text, Format::Moves, "");
    }
}

#[test]
fn moves_that_look_like_something_else() {
    assert_reads("1212121", Format::Moves, "1212121");
    assert_reads("1 1 2 2 1 1 2", Format::Moves, "1122112");
    assert_reads("1 2 3 4 5 6 7", Format::Moves, "1234567");
    assert_reads("a b c d e f g", Format::Moves, "1234567");
    assert_reads("4 2", Format::Moves, "42");
    assert_reads("bad", Format::Moves, "214");
    assert_reads("bbbbbb", Format::Moves, "222222");
    assert_reads("aabbccfeedffaa", Format::Moves, "11223365546611");
}

#[test]
fn zero_based_moves_are_read_only_on_request() {
    for text in ["334", "3 3 4", "[3, 3, 4]"] {
        assert_eq!(notation::parse(text, Some(Format::Moves0)).unwrap().to_string(), "445");
    }
    assert_eq!(notation::parse("0 1 2 3 4 5 6", Some(Format::Moves0)).unwrap().to_string(), "1234567");
    assert_eq!(notation::parse("334", None).unwrap().to_string(), "334");
}

#[test]
fn states() {
    for text in ["0203020c030103", "0203020C030103", "\"0203020c030103\""] {
        assert_reads(text, Format::State, "45324417");
    }
    assert_reads("01010101010101", Format::State, "");
    let won = notation::parse("55656a6a2c5555", None).unwrap();
    assert_eq!(won.position.ending(), Some(Ending::Won(Player::Red)));
}

#[test]
fn fourteen_digits_are_moves_with_a_word_about_the_state() {
    let (mut warned, mut refused) = (0, 0);
    let codes = ["12", "13", "15", "16", "25", "26", "35", "45", "65"];
    for mut index in (0..9usize.pow(7)).step_by(101) {
        let text: String = (0..7).map(|_| codes[(index % 9, index /= 9).0]).collect();
        let (as_moves, is_state) =
            (notation::parse(&text, Some(Format::Moves)), Position::from_state(&text).is_ok());
        match notation::parse(&text, None) {
            Ok(parsed) => {
                assert_eq!(parsed.position, as_moves.unwrap().position);
                assert_eq!(parsed.warning, is_state.then_some(Warning::AlsoState), "{text}");
                warned += usize::from(is_state);
            }
            Err(error) => {
                assert_eq!(error.hint() == Some(Hint::State), is_state, "{text}");
                refused += usize::from(is_state);
            }
        }
    }
    assert!(warned > 0 && refused > 0, "{warned} {refused}");
    assert_eq!(Warning::AlsoState.hint(), Some(Hint::State));
}

#[test]
fn grids_in_every_alphabet_and_frame() {
    for moves in ["", "445", "45324417", "1212121", DRAWN] {
        for alphabet in ALPHABETS {
            for frame in FRAMES {
                assert_reads(&draw(&after(moves), alphabet, frame).join("\n"), Format::Grid, moves);
            }
        }
    }
}

#[test]
fn blank_cells_between_borders() {
    let frames = [
        ["|", "|", "|"],
        ["| ", " | ", " |"],
        ["|", "", "|"],
        ["|", " ", "|"],
        ["| ", " ", " |"],
        ["[", "][", "]"],
    ];
    for moves in ["", "445", "17", "45324417"] {
        for frame in frames {
            assert_reads(&draw(&after(moves), [" ", "X", "O"], frame).join("\n"), Format::Grid, moves);
        }
    }
}

#[test]
fn rulers_borders_and_row_numbers_belong_to_the_grid() {
    for alphabet in [[".", "x", "o"], ["0", "1", "2"]] {
        let rows = draw(&after("445"), alphabet, ["| ", " | ", " |"]);
        let (plain, rule) = (draw(&after("445"), alphabet, ["", " ", ""]).join("\n"), "\n+---+---+---+\n");
        let numbered: Vec<_> =
            rows.iter().zip((1..=6).rev()).map(|(row, number)| format!("{number} {row}")).collect();
        for ruler in
            ["1 2 3 4 5 6 7", " 0  1  2  3  4  5  6", "|1|2|3|4|5|6|7|", "a b c d e f g", "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣"]
        {
            for board in
                [&plain, &rows.join("\n"), &rows.join(rule), &numbered.join("\n"), &rows.join("\n\n")]
            {
                assert_reads(&format!("{ruler}\n{board}"), Format::Grid, "445");
                assert_reads(&format!("{board}\n{ruler}\n"), Format::Grid, "445");
                assert_reads(&format!("{ruler}{rule}{board}{rule}{ruler}"), Format::Grid, "445");
            }
        }
    }
}

#[test]
fn grids_on_one_line() {
    assert_reads(&GRID.trim().replace('\n', "/"), Format::Grid, "445");
    assert_reads(&GRID.replace('\n', ""), Format::Grid, "445");
    for moves in ["445", DRAWN] {
        assert_reads(&draw(&after(moves), ["0", "1", "2"], ["", ",", ""]).join(","), Format::Grid, moves);
        assert_reads(&draw(&after(moves), ["0", "1", "2"], ["", "", ""]).join(""), Format::Grid, moves);
    }
}

#[test]
fn cells_saved_as_decimals() {
    for alphabet in [["0.0", "1.0", "2.0"], ["0.000e+00", "1.000e+00", "2.000e+00"], ["0", "1E+00", "2E+00"]]
    {
        for moves in ["445", DRAWN] {
            let rows = draw(&after(moves), alphabet, ["", ",", ""]);
            assert_reads(&rows.join("\n"), Format::Grid, moves);
            assert_reads(&rows.join(","), Format::Grid, moves);
        }
    }
    let halves = draw(&after("445"), ["0.0", "1.5", "2.0"], ["", ",", ""]);
    assert!(notation::parse(halves.join("\n"), None).is_err());
}

#[test]
fn who_moved_first_in_a_grid() {
    let read = |moves, alphabet, first| {
        let mut syntax = Syntax::default();
        syntax.first = first;
        let parsed = syntax.parse(draw(&after(moves), alphabet, ["", "", ""]).join("\n")).unwrap();
        (parsed.position, parsed.swapped)
    };
    for first in [Player::Red, Player::Yellow] {
        assert_eq!(read("445", [".", "x", "o"], first), (after("445"), false));
        assert_eq!(read("445", [".", "o", "x"], first), (after("445"), true));
    }
    assert_eq!(read("45", [".", "Y", "R"], Player::Red), (after("54"), false));
    assert_eq!(read("45", [".", "Y", "R"], Player::Yellow), (after("45"), true));
}

#[test]
fn kaggle_and_lists_of_rows() {
    let rows = |frame| draw(&after("445"), ["0", "1", "2"], frame);
    let flat = format!("[{}]", rows(["", ", ", ""]).join(", "));
    let observation = format!(r#"{{"remainingOverageTime": 60, "step": 3, "mark": 2, "board": {flat}}}"#);
    let pretty = |text: &str| {
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(text).unwrap()).unwrap()
    };
    let nested = format!("[{}]", rows(["[", ",", "]"]).join(","));
    for text in [
        flat.clone(),
        pretty(&flat),
        observation.clone(),
        pretty(&observation),
        pretty(&observation).replace("  ", ""),
        observation.replace('"', "'"),
        format!("\"{}\"", observation.replace('"', "\"\"")),
        observation.replace(' ', ""),
        format!(
            r##"{{"note": "#1 [\"}}", "observation": {observation}, "configuration": {{"rows": 6, "inarow": 4}}}}"##
        ),
        flat.replace('0', "np.int8(0)").replace('1', "np.float64(1.0)"),
        nested.clone(),
        pretty(&nested),
        format!("[\n{},\n]", rows(["[", ",", "]"]).join(",\n")),
        format!("[{}]", rows(["[", " ", "]"]).join("\n ")),
        format!("[{}]", rows(["[", ". ", ".]"]).join("\n ")),
        format!("array([{}], dtype=int8)", rows(["[", ", ", "]"]).join(",\n       ")),
    ] {
        assert_reads(&text, Format::Json, "445");
        assert_eq!(notation::parse(&text, None).unwrap().warning, None);
    }
    let other_mark = notation::parse(observation.replace("\"mark\": 2", "\"mark\": 1"), None).unwrap();
    assert_eq!((other_mark.position, other_mark.warning), (after("445"), Some(Warning::MarkNotToMove)));
}

/// PettingZoo's observation for the side to move.
pub fn planes(position: &Position) -> String {
    let red_observes = position.to_move() == Player::Red;
    let symbols = if red_observes { ["[0,0]", "[1,0]", "[0,1]"] } else { ["[0,0]", "[0,1]", "[1,0]"] };
    format!("[{}]", draw(position, symbols, ["[", ",", "]"]).join(","))
}

#[test]
fn pettingzoo() {
    for moves in ["", "45", "445", "1212121"] {
        let planes = planes(&after(moves));
        let printed = planes.replace("]],", "]]\n\n ").replace("],", "]\n  ").replace(',', " ");
        let shown = planes.replace("],", "],\n        ");
        for text in [
            format!(r#"{{"observation": {planes}, "action_mask": [1,1,1,1,1,1,1]}}"#),
            format!(
                "{{'observation': array({shown}, dtype=int8), 'action_mask': array([1, 1], dtype=int8)}}"
            ),
            planes.replace('0', "false").replace('1', "true"),
            printed,
            planes,
        ] {
            assert_reads(&text, Format::Json, moves);
        }
    }
}

#[test]
fn uci_rows() {
    let row = format!("{}x,o,b,b,b,b,x,{}b", "b,".repeat(18), "b,".repeat(16));
    assert_eq!(notation::write(&after("445"), Format::Uci), row);
    for text in [row.clone(), format!("{row},win"), format!("{row},DRAW"), format!("{row},-1")] {
        for text in
            [text.to_uppercase(), text.replace(',', ";"), format!("\"{}\"", text.replace(',', "\",\"")), text]
        {
            assert_reads(&text, Format::Uci, "445");
        }
    }
    assert_reads(&row.replace(',', ""), Format::Uci, "445");
    assert_reads(&["b"; 42].join(","), Format::Uci, "");
}

#[test]
fn what_is_written() {
    let parsed = notation::parse("e d d", None).unwrap();
    assert_eq!(parsed.write(Format::Moves), "544");
    assert_eq!(parsed.write(Format::Moves0), "433");
    assert_eq!(notation::write(&Position::EMPTY, Format::Moves0), "-");
    assert_eq!(notation::write(&after("445"), Format::State), STATE);
    assert_eq!(notation::write(&after("445"), Format::Grid), GRID.trim());
    let board = format!("{}2,0,0,0,0,0,0,1,1,0,0", "0,".repeat(31));
    assert_eq!(notation::write(&after("445"), Format::Json), format!(r#"{{"board":[{board}],"mark":2}}"#));
    for &format in Format::ALL {
        assert_eq!(format.to_string().parse(), Ok(format));
    }
    assert!("fen".parse::<Format>().is_err());
}
