//! What an input states is obeyed, row by row, and what it leaves in doubt is an error that names the setting.

use crate::arrays::rows;
use crate::forms::draw;
use crate::{after, checked, found, positions, positions_with, read, state, syntax};
use bestmove_engine::{Player, Size};
use bestmove_notation::{self as notation, ErrorKind, Format, Hinted, Language, Reader, Syntax};
use serde_json::{Value, json};

fn cells(moves: &str, symbols: Value) -> Vec<Value> {
    rows(&after(moves), &symbols).concat()
}

fn kind(text: impl ToString) -> ErrorKind {
    notation::parse(text.to_string(), None).unwrap_err().kind()
}

#[test]
fn the_side_to_move_decides_between_equal_counts() {
    let board = cells("45", json!([0, 1, 2]));
    for (name, red, yellow) in [
        ("player", json!(1), json!(2)),
        ("side", json!("red"), json!("Yellow")),
        ("to_move", json!("x"), json!("O")),
        ("first", json!(1), json!(2)),
    ] {
        let records = [&yellow, &red, &yellow].map(|side| json!({"board": board, name: side}));
        let expected = [state("54"), state("45"), state("54")];
        for spell in [Value::to_string, |value: &Value| format!("{value:#}")] {
            for gap in ["\n", ""] {
                assert_eq!(positions(&records.each_ref().map(spell).join(gap)), expected, "{name}");
            }
        }
        let lines = [&yellow, &red, &yellow].map(|side| format!("\"{}\",{side}\n", json!(board)));
        assert_eq!(positions(&format!("board,{name}\n{}", lines.concat())), expected, "{name}");
    }
    let grid = draw(&after("45"), [".", "x", "o"], ["", "", "\n"]).concat();
    assert_eq!(positions(&format!("o to move\n{grid}\nx to move\n{grid}")), [state("54"), state("45")]);
    assert_eq!(positions(&format!("o began\n{grid}")), [state("54")]);
    for between in ["o to move\nand so on\n", "and so on\no to move\n\n"] {
        assert_eq!(
            positions(&format!("{grid}and so on\n{between}{grid}")).last().unwrap(),
            "error First(Yellow)"
        );
    }
    let players = |numbers: &[u8]| {
        positions(
            &numbers
                .iter()
                .map(|number| json!({"board": board, "player": number}).to_string() + "\n")
                .collect::<String>(),
        )
    };
    assert_eq!(players(&[0, 1]), [state("45"), state("54")]);
    assert_eq!(players(&[1, 0, 1]), ["error".to_owned(), state("45"), state("54")]);
    assert_eq!(positions(&format!("Black to move\n{grid}")), ["error First(Yellow)"]);
}

#[test]
fn a_statement_that_does_not_fit_is_an_error() {
    let [odd, even] = ["4", "45"].map(|moves| cells(moves, json!([0, 1, 2])));
    for record in [
        json!({"board": odd, "to_move": 1}),
        json!({"board": odd, "mark": 1}),
        json!({"board": even, "mark": 2}),
    ] {
        assert_eq!(kind(&record), ErrorKind::Contradiction, "{record}");
    }
    let red_began = syntax(|syntax| syntax.first = Some(Player::Red));
    let error = red_began.parse(json!({"board": even, "side": 2}).to_string()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Contradiction);
}

#[test]
fn a_header_is_no_message_and_decides_the_form() {
    assert_eq!(read("moves,player,score\n44,alice,1\n"), ["2 44"]);
    assert_eq!(positions("moves\n05056611363436"), ["error Moves0"]);
    assert_eq!(positions("state\n13552512137365"), ["13552512137365"]);
    let parsed = notation::parse("state\n13552512137365", None).unwrap();
    assert_eq!(parsed.position.state().as_str(), "13552512137365");
    assert_eq!(positions("13552512137365"), ["error State"]);
}

#[test]
fn a_games_number_is_not_its_moves() {
    let log = "{\"game\": 1, \"actions\": [3, 3]}\n{\"game\": 2, \"actions\": [3, 4]}";
    assert_eq!(positions(log), ["error MoveList"; 2]);
    assert_eq!(positions_with(log, syntax(|syntax| syntax.format = Some(Format::Moves0))), ["44", "45"]);
    assert_eq!(positions("Game,Move,Column\n1,1,4\n1,2,4"), ["error"; 2]);
    assert_eq!(found(Reader::new(&b"game,won\n44,yes"[..], Syntax::default()).column("game")), ["44"]);
}

#[test]
fn one_game_from_0_puts_the_others_in_doubt() {
    assert_eq!(positions("334\n330\n12"), ["error Moves0"; 3]);
    assert_eq!(positions("334\n330\n17"), ["334", "error Moves0", "17"]);
    assert_eq!(positions("330\n01010101010101"), ["error Moves0", "01010101010101"]);
    let each = Syntax::default().parse_each(["334", "330"].into_iter().map(|text| ((), text)));
    assert_eq!(each.filter(|(_, parsed)| parsed.is_err()).count(), 2);
}

#[test]
fn two_boards_are_not_the_planes_of_one() {
    let boards = json!([rows(&after("4"), &json!([0, 1, 2])), rows(&after("3"), &json!([0, 1, 2]))]);
    assert_eq!(positions(&boards.to_string()), ["error"]);
    assert_eq!(positions(&json!({"board": boards}).to_string()), [state("43")]);
}

#[test]
fn a_link_has_its_own_board_and_moment() {
    assert_eq!(positions("?pos=01010106020101\n?pos=1212\n?pos=1212"), ["01010106020101", "1212", "1212"]);
    let link = notation::parse("https://example.org/?pos=554764&size=9x7&connect=5", None).unwrap();
    assert_eq!((link.position.size(), link.to_string()), (Size::new(9, 7, 5).unwrap(), "554764".to_owned()));
    assert_eq!(
        positions(
            "https://example.org/analysis?moves=445\n?pos=44531&at=3&from=1\n?pos=44&at=3\n?pos=13552512137365"
        ),
        ["445", "445", "error", "13552512137365"]
    );
}

#[test]
fn a_score_for_each_column_is_checked_by_its_best() {
    assert_eq!(checked("44 -3 -3 -2 1 -2 -3 -3\n -2 -1 0 1 0 -1 -2\n 1"), ["44 1", "- 1", "- 1"]);
    assert_eq!(checked(r#"{"pos": "444444", "score": [-1, -1, 1, 100, 1, -1, -1]}"#), ["444444 1"]);
    assert_eq!(checked(r#"{"": 1, "4": -1}"#), ["- 1", "4 -1"]);
    assert_eq!(checked(r#""{""moves"": ""44""}""#), ["error"]);
    assert_eq!(positions("1 2\n 1"), ["error Scored"; 2]);
}

#[test]
fn a_refusal_names_the_symbols_that_read_the_board() {
    for own in [["-1", "0", "1"], [":white:", ":red:", ":gold:"], ["empty", "human", "bot"]] {
        let listed = rows(
            &after("44531"),
            &json!(own.map(|word| word.parse::<i8>().map_or(json!(word), |number| json!(number)))),
        );
        let drawn = draw(&after("44531"), own, ["", " ", "\n"]).concat();
        let record = json!({"board": listed.concat(), "color": listed[4][3]});
        for text in [json!(listed).to_string(), record.to_string(), drawn] {
            let advice = notation::parse(&text, None).unwrap_err().worded(Language::Command);
            assert!(advice.contains(&format!("--symbols {}", own.join(","))), "{text}\n{advice}");
            let known = syntax(|syntax| syntax.symbols = own.join(",").parse().ok());
            assert_eq!(positions_with(&text, known), [state("44531")], "{text}");
        }
    }
}

#[test]
fn other_programs_boards() {
    assert_eq!(positions("7/7/7/7/3p3/3PP2[PPpp] b - - 0 2\n7/7/7/7/7/3Pp2 b"), [state("445"), state("54")]);
    let planes = json!({"obs": rows(&after("445"), &json!([[0, 0], [0, 255], [255, 0]]))});
    assert_eq!(positions(&planes.to_string()), [state("445")]);
    let array = draw(&after("445"), ["0", "1", "2"], ["[", ", ", "]"]).join(",\n       ");
    for (call, remark) in [("Array", "dtype=int32"), ("tensor", "device='cuda:0'")] {
        assert_eq!(positions(&format!("{call}([{array}], {remark})")), [state("445")]);
    }
    let mut wide = Syntax::new(Size::new(11, 4, 4).unwrap(), None);
    assert_eq!(positions_with("19ab", wide), ["error Moves36"]);
    wide.format = Some(Format::Moves36);
    assert_eq!(positions_with("19ab", wide), ["aijk"]);
}
