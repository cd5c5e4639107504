//! Bad positions: each is one error that names its cause, and the next is still read.

use crate::forms::planes;
use crate::{DRAWN, GRID, after, read};
use bestmove_engine::Player;
use bestmove_notation::{
    self as notation, Entry, ErrorKind, Format, Hint, Hinted, MAX_BYTES, Reader, Syntax,
};
use std::io::{self, Read};

/// `place` is what the message must name: a move, a cell, a symbol or a count.
#[track_caller]
fn assert_refused(text: &str, kind: ErrorKind, place: &str) {
    let error = notation::parse(text, None).expect_err(text);
    assert!(error.kind() == kind && error.reason().contains(place), "{text}\n{error:?}");
    assert!(!error.to_string().contains("--") && !error.to_string().contains("c4 "), "{error}");
    let entries = read(format!("{}\n77\n", text.trim_end()));
    let next = format!("{} 77", text.trim_end().lines().count() + 1);
    assert!(
        matches!(&entries[..], [bad, good] if bad.starts_with("1 error") && *good == next),
        "{text}\n{entries:?}"
    );
}

#[track_caller]
fn assert_hints(text: &str, kind: ErrorKind, hint: Hint) {
    let error = notation::parse(text, None).expect_err(text);
    assert_eq!(error.hint(), Some(hint), "{text}");
    assert_refused(text, kind, "");
}

#[test]
fn moves() {
    assert_refused("448", ErrorKind::Syntax, "move 3:");
    assert_refused("4, 4, 9", ErrorKind::Syntax, "move 3:");
    assert_refused("ddh", ErrorKind::Syntax, "move 3:");
    assert_refused("44x5", ErrorKind::Syntax, "move 3:");
    assert_refused("4+4+5", ErrorKind::Syntax, "move 2:");
    assert_refused("4d5", ErrorKind::Syntax, "move 2:");
    assert_refused("44 53 21", ErrorKind::Syntax, "'44'");
    assert_refused("4,,5,5", ErrorKind::Syntax, "missing");
    assert_refused("4.45321E+11", ErrorKind::Syntax, "4.45321E+11");
    assert_refused("4444444", ErrorKind::IllegalMove, "move 7:");
    assert_refused("12121212", ErrorKind::IllegalMove, "move 8:");
    assert_refused(&format!("{DRAWN}1"), ErrorKind::IllegalMove, "move 43:");
}

#[test]
fn zero_based_moves_get_a_hint() {
    for text in [
        "0",
        "3304",
        "01010101010100",
        "3 3 0",
        "3,0,0",
        "0120120",
        "000",
        "0 1 2 3 4 5 6",
        "33333344444400",
        "3333334444440",
    ] {
        assert_hints(text, ErrorKind::Syntax, Hint::Moves0);
    }
    assert_hints("[3, 3, 4]", ErrorKind::Ambiguous, Hint::MoveList);
    let error = notation::parse("337", Some(Format::Moves0)).unwrap_err();
    assert!(error.reason().starts_with("move 3:"));
    assert_eq!(read("012\n001\n0011\n").len(), 3);
}

#[test]
fn a_score_that_was_not_asked_for_gets_a_hint() {
    let json = notation::write(&after("445"), Format::Json);
    for text in
        ["445 2", "445 -2", "445 0", "445,-2", "\"445\";\"12\"", "4 -1", "- 1", "445 win", "01010106020101 2"]
    {
        assert_hints(text, ErrorKind::Syntax, Hint::Scored);
    }
    assert_hints(&format!("{json} -2"), ErrorKind::Syntax, Hint::Scored);
}

#[test]
fn states() {
    assert_refused("0101010602010", ErrorKind::Syntax, "14");
    assert_refused("0203020c0301033", ErrorKind::Syntax, "14");
    assert_refused("0101010602010g", ErrorKind::Syntax, "character 14");
    assert_refused("01010186020101", ErrorKind::Syntax, "column 4");
    assert_refused("03010101010101", ErrorKind::Unreachable, "");
    assert_refused("05010101010101", ErrorKind::Unreachable, "");
}

#[test]
fn boards_that_no_game_reaches() {
    let board = |rows: &str| {
        format!("{}{}", ".......\n".repeat(6 - rows.split(' ').count()), rows.replace(' ', "\n"))
    };
    assert_refused(&board("...o... ....... ...x..."), ErrorKind::Unreachable, "column 4, row 3");
    assert_refused(&board("...xx.."), ErrorKind::Unreachable, "2 red and 0 yellow");
    assert_refused(&board("oooo... xxxx..."), ErrorKind::Unreachable, "red");
    assert_refused(&board("x...... o......"), ErrorKind::Unreachable, "");
    assert_hints(&board("x...... o......"), ErrorKind::Unreachable, Hint::First(Player::Yellow));
    let upside_down: Vec<_> = GRID.lines().rev().collect();
    assert_refused(&upside_down.join("\n").replace('o', "x"), ErrorKind::Unreachable, "");
}

#[test]
fn a_stone_is_never_read_as_an_empty_cell() {
    let two_kinds = "'0'";
    let zero_for_o = GRID.replace("...o...", ".......").replace("xx", "X0");
    assert_refused(&zero_for_o, ErrorKind::Syntax, "'.' and '0'");
    assert_refused(&zero_for_o.replace('X', "1"), ErrorKind::Syntax, two_kinds);
    assert_refused(&zero_for_o.replace('\n', ""), ErrorKind::Syntax, two_kinds);
    assert_refused(&GRID.replace('.', "🟦").replace('x', "⚫").replace('o', "⚪"), ErrorKind::Syntax, "'");
    let floor = format!("{}|_|_|_|X|_|_|_|", "| | | | | | | |\n".repeat(5));
    assert_eq!(notation::parse(floor, None).unwrap().position, after("4"));
}

#[test]
fn a_row_of_a_table_is_never_lost_as_a_title_or_a_comment() {
    let uci = notation::write(&after("445"), Format::Uci);
    for label in ["first player", "**win**", "win,checked"] {
        assert_refused(&format!("{uci},{label}"), ErrorKind::Syntax, "fields");
    }
    assert_refused(&format!("win,{uci}"), ErrorKind::Syntax, "43");
    assert_refused(&format!("{}win,checked", uci.replace(',', "")), ErrorKind::Syntax, "");
    assert_refused(&format!("{}1,3", "0,".repeat(41)), ErrorKind::Syntax, "43");
    for text in ["alice,4453", "about 4453", "4453,checked", "opening;0203020c030103"] {
        assert_refused(text, ErrorKind::Syntax, "'");
    }
    for text in ["#N/A", "\"#VALUE!\"", "NaN", "inf", "n/a"] {
        assert_refused(text, ErrorKind::Syntax, text.trim_matches('"'));
    }
    assert_refused("4453.0", ErrorKind::Syntax, "4453.0");
}

#[test]
fn boards_of_another_size() {
    let codingame = format!("{}....1....\n...00....\n", ".........\n".repeat(5));
    assert_refused(&codingame, ErrorKind::BoardSize, "9 columns by 7 rows");
    assert_refused(&"000000000\n".repeat(7), ErrorKind::BoardSize, "9 columns by 7 rows");

    assert_refused(&"|.|.|.|.|.|\n".repeat(6), ErrorKind::BoardSize, "5 columns by 6 rows");
    assert_refused(&"......\n".repeat(7), ErrorKind::BoardSize, "6 columns by 7 rows");
    assert_refused(&format!(".......\n{GRID}"), ErrorKind::BoardSize, "7 columns by 7 rows");
    assert_refused(&GRID[8..], ErrorKind::BoardSize, "7 columns by 5 rows");
    assert_refused(&GRID.replace("o...", "o.."), ErrorKind::BoardSize, "row 5");
    assert_refused(&format!("{:?}", [0; 63]), ErrorKind::BoardSize, "63 cells");
    assert_refused(&format!("{:?}", [[0; 6]; 7]), ErrorKind::BoardSize, "6 columns by 7 rows");
    assert_refused(&["b"; 41].join(","), ErrorKind::BoardSize, "41 cells");
    for rule in ["rows", "columns"] {
        assert_refused(
            &format!(r#"{{"board": {:?}, "{rule}": 5}}"#, [0; 42]),
            ErrorKind::BoardSize,
            "42 cells",
        );
    }
    assert_refused(&format!(r#"{{"last": {:?}, "board": []}}"#, [0; 42]), ErrorKind::BoardSize, "0 cells");
    let seven_rows = notation::parse(format!(".......\n{GRID}"), Some(Format::Grid)).unwrap_err();
    assert_eq!(seven_rows.kind(), ErrorKind::BoardSize);
}

#[test]
fn json() {
    let good = notation::write(&after("445"), Format::Json);
    assert_refused(&good.replace("2,0", "3,0"), ErrorKind::Syntax, "cell 32");
    assert_refused(&good.replace("2,0", "2,,0"), ErrorKind::Syntax, "bad JSON");
    assert_refused(&good.replace("board", "bored"), ErrorKind::Syntax, "no \"board\"");
    assert_refused(&format!("{good} and"), ErrorKind::Syntax, "followed by 'and'");
    assert_refused(&planes(&after("4")).replace("[0,1]", "[1,1]"), ErrorKind::Syntax, "cell 39");
    assert_refused(&planes(&after("44")).replace("[0,1]", "[1,0]"), ErrorKind::Unreachable, "");
    assert_refused(&format!("{}{}", "[".repeat(5000), "]".repeat(5000)), ErrorKind::TooLarge, "16");
    assert_refused(&"{\"board\":".repeat(5000), ErrorKind::TooLarge, "16");
    let line_by_line = "{\"board\":\n".repeat(10_000) + &"}\n".repeat(10_000);
    assert_eq!(crate::positions(&(line_by_line + "44")), ["error", "44"]);
    assert_refused(&good.replace("2,0", "\"two\",0"), ErrorKind::Syntax, "cell 32");
    assert_refused(&good.replace("2,0", "/,0"), ErrorKind::Syntax, "bad JSON");
    assert_refused(&good.replace("2,0", "2,-1"), ErrorKind::Syntax, "2 and -1");
    assert_refused(&good.replace("2,0", "2,null"), ErrorKind::Syntax, "cell 33");
    assert_refused(&good.replace("2,0", "258,0"), ErrorKind::Syntax, "cell 32");
    let rows = format!("{:?}", [[0; 7]; 6]);
    assert_refused(&rows.replace(", 0]]", "]]"), ErrorKind::BoardSize, "list 6");
    assert_refused(&rows.replace("0]]", "[0]]]"), ErrorKind::BoardSize, "list 6");
    assert_refused(&planes(&after("4")).replace("[0,1]", "1"), ErrorKind::BoardSize, "list 6");
    assert_refused(&format!("{:?}", [[[0; 4]; 7]; 6]), ErrorKind::Syntax, "the shape [6, 7, 4]");
}

#[test]
fn json_that_is_cut_short_swallows_nothing() {
    let (object, list) = (notation::write(&after("445"), Format::Json), format!("{:?}", [0; 42]));
    for whole in [&object, &list, &planes(&after("4"))] {
        for cut in 2..whole.len() {
            for next in [&object, &list, "445", "1", "1 2 1", "\"445\"", "01010101010101", GRID] {
                let entries = read(format!("{}\n{next}", &whole[..cut]));
                let alone = read(format!("\n{next}"));
                assert!(
                    entries[0].starts_with("1 error") && entries[1..] == alone,
                    "{cut} {next} {entries:?}"
                );
            }
        }
    }
}

#[test]
fn one_text_is_one_position() {
    for (text, cause) in
        [("4\n5", "more follows on line 2"), ("# empty", "no position"), ("hello", "not a position")]
    {
        assert!(notation::parse(text, None).unwrap_err().to_string().contains(cause), "{text}");
    }
    for format in [Format::State, Format::Grid, Format::Json, Format::Uci] {
        assert!(notation::parse("445", Some(format)).is_err());
    }
    assert_eq!(notation::parse("4".repeat(MAX_BYTES + 1), None).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn an_endless_line_is_refused_from_its_start() {
    for byte in [b'4', b'[', b' ', 0] {
        let mut input = io::repeat(byte).take(u64::MAX);
        let entry = Reader::new(&mut input, Syntax::default()).next();
        assert!(matches!(entry, Some(Ok(Entry::Position { line: 1, parsed: Err(_) }))), "{entry:?}");
        assert!(u64::MAX - input.limit() <= 4 * MAX_BYTES as u64);
    }
    let long = "4".repeat(5 * MAX_BYTES);
    let too_long = "2 error: the line is too long: the limit is 65536 bytes";
    assert_eq!(read(format!("1\r\n{long}\r\n2\r\n# {long}\n3")), ["1 1", too_long, "3 2", "5 3"]);
}

#[test]
fn each_limit_holds_at_its_very_edge() {
    let line = |bytes| format!("44{}\r\n", " ".repeat(bytes - 2));
    assert_eq!(read(line(MAX_BYTES)), ["1 44"]);
    assert_eq!(read(line(MAX_BYTES + 1)), ["1 error: the line is too long: the limit is 65536 bytes"]);

    let board = format!("{:?}", [0; 42]);
    let empty = |line| [format!("{line} 01010101010101")];
    let value = |bytes: usize| format!("[{}{}", " ".repeat(bytes - board.len()), &board[1..]);
    assert_eq!(read(value(4 << 20) + "\n"), empty(1));
    assert!(matches!(&read(value((4 << 20) + 1))[..], [one] if one.contains("4194304")));
    assert!(notation::parse(value(MAX_BYTES), None).is_ok());

    let nested =
        |levels: usize| format!("{}{board}{}", "{\"board\":".repeat(levels - 1), "}".repeat(levels - 1));
    assert_eq!(read(nested(16)), empty(1));
    assert_refused(&nested(17), ErrorKind::TooLarge, "the limit is 16 levels");

    let after_binary = |lines| read("\x01\n".repeat(lines) + "44").pop().unwrap();
    assert_eq!(after_binary(7), "8 44");
    assert!(after_binary(8).contains("binary file"));
}

#[test]
fn binary_data() {
    assert_eq!(read(b"44\n\x01\xfe\x00\n5\n"), ["1 44", "2 error: this is binary data, not text", "3 5"]);
    let entries = read(b"\x7fELF\x02\0\0\n".repeat(1000));
    assert!(entries.len() < 10 && entries.last().unwrap().contains("binary file"), "{entries:?}");
    let zeros = Reader::new(io::repeat(0), Syntax::default());
    assert!(zeros.last().unwrap().is_err());
}

#[test]
fn a_failed_read_is_an_error_and_half_a_line_is_no_position() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let entries: Vec<_> = Reader::new(b"44\n45".chain(Broken), Syntax::default()).collect();
    assert!(matches!(entries[..], [Ok(Entry::Position { line: 1, parsed: Ok(_) }), Err(_)]), "{entries:?}");
}
