use super::naive::Towers;
use super::{letters, seeded};
use bestmove::hanoi::{CheckError, Move, Pegs, Place, check};
use proptest::prelude::*;
use std::io::{self, Read};

/// The discs and the moves of a valid answer, or the message.
fn verdict(text: impl Read, discs: Option<u32>) -> Result<(u32, u64), String> {
    check(text, discs, |_| ()).map(|answer| (answer.discs, answer.moves)).map_err(|error| error.to_string())
}

/// Hands out a byte at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn every_form_of_an_answer_reads_alike() {
    let moves = letters(17);
    let wrap = |width, glue: &str| {
        let lines: Vec<_> =
            moves.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        lines.join(glue)
    };
    for text in [
        format!("17\n{moves}"),
        format!("Case #1\n17\n{moves}\n"),
        format!("Case #1\n17\n{moves}\n8399"),
        format!("\u{feff}Case #1\r\n17\r\n{}\r\n8399\r\n\r\n\u{1a}", wrap(80, "\r\n")),
        format!("case #1:\r 17 \r{}\r", wrap(4096, "\r").to_lowercase()),
        format!("CASE # 2: 17\n\n{}", wrap(1, ", ")),
        format!("# mine\n17 # discs\n\"{moves}\" # {}\n8399\n", "long remark ".repeat(999)),
        format!("17;\n{};;\n", wrap(1, ";")),
        format!("17\n{}", wrap(2, "\u{3000}")),
    ] {
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for discs in [None, Some(17)] {
            assert_eq!(verdict(text.as_bytes(), discs), Ok((17, 8399)), "{text:.30}");
            assert_eq!(verdict(Trickle(text.as_bytes()), discs), Ok((17, 8399)), "{text:.30}");
            assert_eq!(verdict(&utf16[..], discs), Ok((17, 8399)), "{text:.30}");
        }
    }
    assert_eq!(verdict(format!("{moves}\n8399\n").as_bytes(), Some(17)), Ok((17, 8399)));
}

#[test]
fn no_discs_need_no_moves() {
    for (text, discs) in [("", Some(0)), ("\n", Some(0)), ("Case #1\n0\n\n", None), ("Case #1\n0\n\n0", None)]
    {
        assert_eq!(verdict(text.as_bytes(), discs), Ok((0, 0)));
    }
}

#[test]
fn titles_are_skipped_and_reported() {
    let mut titles = Vec::new();
    let text =
        [b"My answer, 2026\n=====\n\n\xb4\xe4\xbe\xc8\n", "하노이 탑\n2\nmoves:\nABD".as_bytes()].concat();
    assert_eq!(check(&text[..], None, |line| titles.push(line)).unwrap().moves, 3);
    assert_eq!(titles, [1, 2, 4, 5, 7]);
}

#[test]
fn each_fault_has_its_place_and_cause() {
    for (text, discs, message) in [
        ("C", Some(2), "line 1, column 1: move 1 (C, peg 1 to peg 0) is illegal: peg 1 is empty"),
        (
            "A\r\n a",
            Some(2),
            "line 2, column 2: move 2 (A, peg 0 to peg 1) is illegal: \
             disc 1 would not be the median of peg 1, which takes only a disc larger than 2",
        ),
        (
            "AAA",
            Some(5),
            "line 1, column 3: move 3 (A, peg 0 to peg 1) is illegal: \
             disc 2 would not be the median of peg 1, which takes only a disc between 3 and 4",
        ),
        (
            "AB",
            Some(2),
            "the tower did not arrive on peg 2: after 2 moves, pegs 0, 1 and 2 hold 0, 1 and 1 discs",
        ),
        ("ABDF", Some(2), "the tower did not arrive"),
        ("A", Some(1), "the tower did not arrive"),
        ("", Some(1), "the tower did not arrive"),
        ("AGD\nABD", Some(2), "line 1, column 2: 'G' is not a move"),
        ("AB\nthe rest\nD", Some(2), "line 2, column 1: 't' is not a move"),
        ("AB3D", Some(2), "line 1, column 3: '3' is not a move"),
        ("-2\nABD", None, "line 1, column 1: '-' is not a move"),
        ("\u{7f}ELF\u{2}\u{1}xyz", Some(2), "line 1, column 1: '\\u{7f}' is not a move"),
        ("ABD", None, "the number of discs is not given"),
        ("", None, "the number of discs is not given"),
        ("Case #1\n3\nABD", Some(2), "line 2, column 1: the answer is for 3 discs, not 2"),
        ("168\nA", None, "line 1, column 1: too many discs: the limit is 167"),
        ("99999999999999999999999\nA", None, "line 1, column 1: too many discs"),
        ("A", Some(168), "168 discs are too many"),
        ("2\nABD\n4", None, "line 3, column 1: the length is given as 4, but the moves number 3"),
        ("2\nAB\n2\nD", None, "line 4, column 1: the answer goes on after its length"),
        ("2\nABD\n3\n3", None, "line 4, column 1: the answer goes on after its length"),
        ("Case #1\n1\nB\nCase #2\n1\nB", None, "line 4, column 1: another case begins here"),
    ] {
        let error = verdict(text.as_bytes(), discs).unwrap_err();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
    let error = verdict(&b"AB\xffD"[..], Some(2)).unwrap_err();
    assert_eq!(error, "line 1, column 3: the text is neither UTF-8 nor UTF-16");
}

#[test]
fn columns_count_characters_along_a_long_line() {
    let text = format!("{}{}C", letters(18), "\u{3000}".repeat(5000));
    let Err(CheckError::Illegal { place, number, .. }) = check(text.as_bytes(), Some(18), |_| ()) else {
        panic!("the last move takes from an empty peg");
    };
    assert_eq!((place, number), (Place { line: 1, column: 19228 }, 14228));
}

#[test]
fn a_comment_or_a_title_may_be_of_any_length() {
    for bytes in 4090..4100 {
        let (gap, title) = (" ".repeat(bytes), "t".repeat(bytes));
        let text = format!("{title}\n2{gap}# x\nAB{gap}# x{gap}x\nD\n3 #{title}");
        assert_eq!(verdict(text.as_bytes(), None), Ok((2, 3)), "{bytes}");
    }
}

#[test]
fn endless_rubbish_is_refused_at_its_start() {
    assert!(verdict(io::repeat(0), Some(3)).unwrap_err().starts_with("line 1, column 1"));
}

#[test]
fn only_twelve_characters_are_moves() {
    let moves: String = ('\0'..=char::MAX).filter(|&letter| Move::from_letter(letter).is_some()).collect();
    assert_eq!(moves, "ABCDEFabcdef");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_pegs_follow_the_written_rules(discs in prop_oneof![0..9u32, 0..=167u32], walk in "[A-F]{400}") {
        let (mut pegs, mut towers) = (Pegs::new(discs).unwrap(), Towers::new(discs));
        for letter in walk.chars() {
            prop_assert_eq!(pegs.play(Move::from_letter(letter).unwrap()).ok(), towers.play(letter));
            prop_assert_eq!(&pegs.discs(), &towers.0);
        }
    }

    #[test]
    fn an_edited_answer_fails_where_the_written_rules_say(
        discs in 1..12u32, at: prop::sample::Index, replacement in "[A-F]{0,3}",
    ) {
        let mut text = letters(discs);
        let at = at.index(text.len());
        text.replace_range(at..=at, &replacement);
        let mut towers = Towers::new(discs);
        let illegal = text.chars().position(|letter| towers.play(letter).is_none());
        match check(text.as_bytes(), Some(discs), |_| ()) {
            Err(CheckError::Illegal { number, .. }) => prop_assert_eq!(illegal, Some(number as usize - 1)),
            Err(CheckError::NotArrived { .. }) => prop_assert!(illegal.is_none() && !towers.arrived()),
            result => prop_assert!(result.is_ok() && illegal.is_none() && towers.arrived()),
        }
    }

    #[test]
    fn the_verdict_on_any_text_is_the_same_in_any_pieces(text in "(Case|[#:AB12é€ \r\n\u{feff}]){0,12}") {
        prop_assert_eq!(verdict(text.as_bytes(), Some(1)), verdict(Trickle(text.as_bytes()), Some(1)));
    }
}
