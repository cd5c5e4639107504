//! Files as people save them, and streams whose writer waits for each answer.

use crate::forms::draw;
use crate::{DRAWN, GRID, STATE, after, read, read_with};
use bestmove_notation::{self as notation, Entry, Format, Reader, Syntax};
use std::io::{self, Read};

#[test]
fn encodings_line_ends_and_comments() {
    let file = format!("# openings\n445\n\n  \"dde\" ;\n;;\n{GRID}\n{STATE} # the same");
    let expected = ["2 445".to_owned(), "4 445".to_owned(), format!("6 {STATE}"), format!("13 {STATE}")];
    for end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", file.replace('\n', end));
            assert_eq!(read(&text), expected);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(read(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), expected);
            }
        }
    }
    assert_eq!(read(b"Er\xf6ffnungen\n445 # sch\xf6n\n"), ["1 title", "2 445"]);
}

#[test]
fn words_before_the_first_position_are_a_title() {
    let titles = [
        "game",
        "sep=;",
        "Connect 4 positions",
        "4 in a row",
        "Bad openings",
        "Exported 2024-05-01 12:00",
        "2024 club games",
        "오프닝 목록",
        "[openings]",
        "=====",
        "Connect-4",
        "Sheet1",
        "Table 1",
    ];
    for title in titles {
        assert_eq!(read(format!("{title}\n445\n")), ["1 title", "2 445"], "{title}");
        assert_eq!(read(format!("{title}\n\n{GRID}"))[1..], [format!("3 {STATE}")], "{title}");
        let later = read(format!("445\n{title}\n4\n"));
        assert!(later.len() == 3 && later[1].starts_with("2 error"), "{title}: {later:?}");
    }
}

#[test]
fn a_mistyped_first_position_is_no_title() {
    for text in [
        "44x5",
        "44q",
        "4z",
        "ddez",
        "h",
        "ddecbahh",
        "445 my favourite",
        "4 4 five",
        "0101010602010z",
        "?",
        "xx.o",
    ] {
        let entries = read(format!("{text}\n445\n"));
        assert!(entries.len() == 2 && entries[0].starts_with("1 error"), "{text}: {entries:?}");
    }
}

#[test]
fn grids_and_their_neighbours() {
    let at = |line| format!("{line} {STATE}");
    assert_eq!(read(GRID.repeat(3)), [at(1), at(7), at(13)]);
    assert_eq!(read(format!("1 2 3 4 5 6 7\n{GRID}").repeat(2)), [at(2), at(9)]);
    assert_eq!(read(format!("{GRID}1 2 3 4 5 6 7\n").repeat(2)), [at(1), at(8)]);
    assert_eq!(
        read(format!("1 2 3 4 5 6 7\n\n{GRID}1234567\n")),
        ["1 1234567".to_owned(), at(3), "9 1234567".to_owned()]
    );
    assert_eq!(
        read(format!("1122112\n{GRID}1122112\n")),
        ["1 1122112".to_owned(), at(2), "8 1122112".to_owned()]
    );
    let digits = draw(&after("445"), ["0", "1", "2"], ["", "", "\n"]).concat();
    assert_eq!(read(format!("1122112\n{digits}")), ["1 1122112".to_owned(), at(2)]);
    assert_eq!(read("1122112\n".repeat(6)).len(), 6);
    let short_then_whole = read(format!("{}\n{GRID}", &GRID[8..]));
    assert!(
        short_then_whole[0].contains("5 rows") && short_then_whole[1..] == [at(7)],
        "{short_then_whole:?}"
    );
    let full = draw(&after(DRAWN), ["0", "1", "2"], ["", "", "\n"]).concat();
    assert_eq!(read(full), [format!("1 {}", after(DRAWN).state())]);
}

#[test]
fn expected_scores() {
    let mut syntax = Syntax::default();
    syntax.scored = true;
    let one = |text: &str| read_with(text, syntax).concat();
    for text in [
        "445 -2",
        "445,-2",
        "\"445\";\"-2\"",
        "4 4 5 -2",
        "\"4,4,5\",-2",
        "445\t−2",
        "445 -2.0 # sure",
        "445 -2.00e+00",
    ] {
        assert_eq!(one(text), "1 445 -2");
    }
    assert_eq!(one("- +1"), "1 - 1");
    assert_eq!(one("4 4 5"), "1 44 5");
    assert_eq!(one("1 2 3 4 5 6 7"), "1 123456 7");
    assert_eq!(one("445 WIN"), "1 445 win");
    assert_eq!(one("1212121 red-won"), "1 1212121 red-won");
    for format in [Format::State, Format::Grid, Format::Json, Format::Uci] {
        assert_eq!(one(&format!("{} 2", notation::write(&after("445"), format))), format!("1 {STATE} 2"));
        assert!(one(&notation::write(&after("445"), format)).contains("expected score"), "{format}");
    }
    assert_eq!(
        one(&format!("{},win", notation::write(&after("445"), Format::Uci))),
        format!("1 {STATE} loss")
    );
    assert!(one("445 19").contains("'19' is no expected score"));
    assert!(one("445 2.5").contains("'2.5' is no expected score"));
    for state in ["01020201060e01", "01010101010101"] {
        assert_eq!(crate::checked(&format!("{state} 1\n").repeat(6)), vec![format!("{state} 1"); 6]);
    }
    assert_eq!(read_with("moves,score\n445,2\n", syntax), ["2 445 2"]);
}

/// A writer who has sent something and now waits.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waits for a writer who waits for it")
    }
}

#[test]
fn a_live_reader_does_not_wait_for_what_it_does_not_need() {
    let json = notation::write(&after("445"), Format::Json) + "\n";
    let ruled = format!("1 2 3 4 5 6 7\n{GRID}");
    for (text, format) in [
        ("445\n", None),
        ("445\r\n", None),
        ("4 4 5\n", None),
        ("1212121\n", None),
        ("121\n", None),
        ("-\n", None),
        ("01010101010101\n", None),
        ("448\n", None),
        ("0\n", None),
        ("0120\n", None),
        (&json, None),
        ("1 2 3 4 5 6 7\n", Some(Format::Moves)),
        (GRID, Some(Format::Grid)),
        (&ruled, Some(Format::Grid)),
        (&format!("{GRID}\n"), None),
    ] {
        let mut syntax = Syntax::default();
        syntax.format = format;
        let mut reader = Reader::new(text.as_bytes().chain(Waiting), syntax).live(true);
        assert!(matches!(reader.next(), Some(Ok(Entry::Position { .. }))), "{text}");
        assert!(!reader.is_ready(), "{text}");
    }
    let mut reader = Reader::new(b"4\n\n5\n6".chain(Waiting), Syntax::default()).live(true);
    assert_eq!([(); 2].map(|()| reader.next().is_some() && reader.is_ready()), [true, false]);
}
