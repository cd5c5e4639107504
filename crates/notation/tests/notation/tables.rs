//! Tables: their columns are found by the header.

use crate::forms::draw;
use crate::{GRID, STATE, after, checked, found, positions, positions_with, read, syntax};
use bestmove_notation::{self as notation, Format, Reader, Syntax};

fn table(rows: &[Vec<&str>], [left, between, right]: [&str; 3]) -> String {
    rows.iter().map(|row| format!("{left}{}{right}\n", row.join(between))).collect()
}

fn with_column(file: &str, name: &str) -> Vec<String> {
    found(Reader::new(file.as_bytes(), Syntax::default()).column(name))
}

#[test]
fn any_order_separator_quotes_and_letter_case() {
    let columns = [
        ["Moves", "4", "445", "-"],
        ["SCORE", "-1", "2", "1"],
        ["id", "1", "2", "3"],
        ["note", "7", "fine", "x"],
    ];
    for order in [&[0, 1][..], &[1, 0], &[2, 0, 1], &[3, 1, 2, 0], &[0, 3, 1]] {
        let rows: Vec<Vec<&str>> =
            (0..4).map(|row| order.iter().map(|&column| columns[column][row]).collect()).collect();
        for frame in [
            ["", ",", ""],
            ["", ";", ";"],
            ["", "\t", ""],
            ["", ", ", " "],
            ["\"", "\",\"", "\""],
            ["", "|", ""],
            ["| ", " | ", " |"],
            ["", " ", ""],
            ["  ", "   ", ""],
            [",", ",", ",,"],
            ["'", "';'", "'"],
        ] {
            for before in ["", "\u{feff}Our openings\n\n", "sep=;\n", "# saved today\n"] {
                let file = format!("{before}{}", table(&rows, frame));
                assert_eq!(positions(&file), ["4", "445", "-"], "{file}");
                assert_eq!(checked(&file.replace('\n', "\r\n")), ["4 -1", "445 2", "- 1"], "{file}");
            }
        }
    }
}

#[test]
fn the_names_of_columns() {
    for name in ["position", "Board", "board_state", "Move Sequence", "moveList", "Moves (1-7)"] {
        assert_eq!(positions(&format!("best,{name}\n2,4")), ["4"], "{name}");
    }
    assert_eq!(positions("best,opening\n2,44534453\n2,4"), ["44534453", "error Column"]);
    assert_eq!(positions("game,num_moves,best_move,moves,opening_name\n1,2,3,44,Centre"), ["44"]);
    assert_eq!(checked("result,label,moves,score\n1-0,win,445,2"), ["445 2"]);
    assert_eq!(checked("Label,moves\nwin,445"), ["445 win"]);
    assert_eq!(checked("wert;moves\n2;445"), ["445 2"]);
    assert!(read_checked("id,moves\n1,4")[0].contains("expected score is missing"));
}

fn read_checked(file: &str) -> Vec<String> {
    crate::read_with(file, syntax(|syntax| syntax.scored = true))
}

#[test]
fn a_doubt_names_the_setting_that_settles_it() {
    let file = format!("moves,position\n3,445\n445,{STATE}\n");
    assert_eq!(positions(&file), ["error Column", "445"]);
    assert_eq!(with_column(&file, "POSITION"), ["445", STATE]);
    assert_eq!(positions("moves,state\n445,finished\n44,"), ["445", "44"]);
    assert_eq!(positions("game,zuege\n1,4453"), ["error Column"]);
    let unknown = "Wert;Stellung\n2;4\n2;4453\n";
    assert_eq!(positions(unknown), ["error Column"; 2]);
    assert_eq!(with_column(unknown, "stellung"), ["4", "4453"]);
    assert_eq!(with_column("Stellung\n4,4\n", "Stellung"), ["44"]);
    assert_eq!(with_column("{\"a\": \"44\", \"moves\": \"4\"}", "a"), ["44"]);
    assert_eq!(with_column(unknown, "other"), ["no header above line 2 has a column 'other'"]);
}

#[test]
fn a_field_may_hold_any_form() {
    let json = notation::write(&after("445"), Format::Json).replace('"', "\"\"");
    let array = format!("[{}]", draw(&after("445"), ["0", "1", "2"], ["[", " ", "]"]).join("\n "));
    let uci = notation::write(&after("445"), Format::Uci);
    for field in [&json, &array, &uci, GRID, STATE] {
        assert_eq!(
            checked(&format!("score,board,note\n2,\"{field}\",\"a,\n\nb\"\n-1,4,\n")),
            [format!("{STATE} 2"), "4 -1".to_owned()]
        );
    }
    assert_eq!(
        positions(
            "id,moves\n#1,\"4,4,5\"\n#2,=\"445\"\n# a remark, or two\n3,d1 d2 e1 # cells\n\x1b[1m4,445.0\n"
        ),
        ["445"; 4]
    );
    assert_eq!(
        positions_with("id,moves\n1,\"[3, 3, 4]\"", syntax(|syntax| syntax.format = Some(Format::Moves0))),
        ["445"]
    );
}

#[test]
fn a_bad_row_costs_its_own_place() {
    for row in ["2", "2,", "2,44", "-,-,", "2,448,a", "2,,a", "2,4,4,5,a", "2,\"44", "\"2", "2,#N/A,a"] {
        let file = format!("score,moves,note\n{row}\n\"1\",\"44\",\"b\"\n-1,4,\n");
        let found = positions(&file);
        assert!(found[0].starts_with("error") && found[1..] == ["44", "4"], "{file}{found:?}");
    }
}

#[test]
fn tables_may_follow_each_other_and_have_rules_or_an_index() {
    assert_eq!(positions("moves,score\n4,1\n\u{feff}moves,score\n5,1\nscore;moves\n1;6\n"), ["4", "5", "6"]);
    assert_eq!(read("| score | moves |\n|:-----:|-------|\n| 1 | - |\n"), ["3 -"]);
    for printed in [
        "   score  moves\n0     -1      4\n1      1     44\n",
        "\"score\" \"moves\"\n\"1\" -1 4\n\"2\" 1 44\n",
    ] {
        assert_eq!(checked(printed), ["4 -1", "44 1"]);
    }
    assert_eq!(positions("# score moves\n2 4\n"), ["4"]);
}

#[test]
fn a_title_with_the_name_of_a_column_changes_nothing() {
    for title in
        ["Test positions", "Opening moves", "Positions with score", "# moves, one game a line", "moves"]
    {
        assert_eq!(positions(&format!("{title}\n44\n4 4 5\n4,4\n")), ["44", "445", "44"], "{title}");
    }
    assert_eq!(
        checked(&format!("4,4,5,2\n445 2\n{} 2", GRID.trim())),
        ["445 2".to_owned(), "445 2".to_owned(), format!("{STATE} 2")]
    );
    let uci = notation::write(&after("445"), Format::Uci);
    assert_eq!(positions(&format!("board,label\n{uci},win\n4,4,5,2\n")), ["error"; 2]);
    assert_eq!(positions("state,44\n4"), ["error", "4"]);
}

#[test]
fn a_column_for_each_cell() {
    let names = |name: &dyn Fn(usize) -> String| (0..42).map(name).collect::<Vec<_>>();
    let cells = |symbols| draw(&after("445"), symbols, ["", ",", ""]).join(",");
    for header in [
        names(&|at| format!("cell{at}")),
        names(&|at| format!("POS_{:02}", at + 1)),
        names(&|at| at.to_string()),
        names(&|at| format!("r{}c{}", at / 7, at % 7)),
        names(&|at| format!("col{}_row{}", at % 7, at / 7)),
        names(&|at| format!("{}{}", char::from(b'a' + at as u8 % 7), 6 - at / 7)),
    ] {
        for row in [["0", "1", "2"], ["0.0", "1.0", "-1.0"], ["", "x", "o"]].map(cells) {
            let file = format!(",{},best,score\n7,{row},3,2\n", header.join(","));
            assert_eq!(checked(&file), [format!("{STATE} 2")], "{file}");
            let backwards = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n";
            assert_eq!(positions(&file.lines().map(backwards).collect::<String>()), [STATE], "{file}");
        }
    }
    let moves = names(&|at| format!("move{}", at + 1)).join(",");
    assert_eq!(positions(&format!("{moves}\n4,4,5{}", ",".repeat(39))), ["445"]);
}

#[test]
fn the_uci_data_set_as_it_is_passed_around() {
    let (row, loss) = (notation::write(&after("445"), Format::Uci), [format!("{STATE} loss")]);
    let names: Vec<_> =
        ('a'..='g').flat_map(|column| (1..=6).map(move |row| format!("{column}{row}"))).collect();
    let numbers: Vec<_> = (0..43).map(|number| number.to_string()).collect();
    assert_eq!(checked(&format!("{},class\n{row},win\n", names.join(","))), loss);
    assert_eq!(checked(&format!("class,{}\nwin,{row}\n", names.join(","))), loss);
    assert_eq!(checked(&format!(",{}\n0,{row},win\n", numbers.join(","))), loss);
    assert_eq!(checked(&format!("{}win", row.replace(',', ""))), loss);
    assert_eq!(positions(&format!("{}loss", row.replace(',', ""))), [STATE]);
    let attributes: String = names.iter().map(|name| format!("@attribute '{name}' {{b,o,x}}\n")).collect();
    let arff = format!(
        "% 67557 rows\n@RELATION connect-4\n{attributes}@attribute class {{win,loss}}\n\n@data\n{row},win\n%\n"
    );
    assert_eq!(read_checked(&arff), [format!("48 {STATE} loss")]);
}
