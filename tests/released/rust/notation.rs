use super::column;
use crate::position;
use bestmove::connect4::notation::{
    self, Entry, ErrorKind, Expected, Format, Moves, ParseError, Parsed, Reader, Syntax, Warning,
};
use bestmove::connect4::{Ending, Outcome, Player, Score};
use bestmove::text::Decoder;
use std::io::{BufRead, Read};

#[test]
fn formats() {
    let all: &[Format] = Format::ALL;
    let formats = [Format::Moves, Format::Moves0, Format::State, Format::Grid, Format::Json, Format::Uci];
    for (format, name) in formats.into_iter().zip(["moves", "moves0", "state", "grid", "json", "uci"]) {
        assert!(all.contains(&format));
        assert_eq!((name.parse(), format.to_string()), (Ok(format), name.to_owned()));
        let text: String = notation::write(&position("4453"), format);
        assert_eq!(notation::parse(text, Some(format)).unwrap().position, position("4453"));
    }
    assert_eq!(const { Format::Uci.name() }, "uci");
    assert!("morse".parse::<Format>().is_err());
}

#[test]
fn what_a_text_says() {
    let parsed = notation::parse(b"dde", None).unwrap();
    let Parsed { position: found, format, moves, swapped, warning, expected, .. } = parsed;
    assert_eq!(
        (found, format, swapped, warning, expected),
        (position("445"), Format::Moves, false, None, None)
    );
    let moves: Moves = moves.unwrap();
    assert_eq!(*moves, [4, 4, 5].map(column));
    assert_eq!([moves.to_string(), parsed.to_string(), parsed.write(Format::Moves0)], ["445", "445", "334"]);

    let warning = |text: &str| notation::parse(text, None).unwrap().warning;
    assert_eq!(warning("26351613261565"), Some(Warning::AlsoState));
    assert_eq!(warning(&format!(r#"{{"board":{:?},"mark":2}}"#, [0; 42])), Some(Warning::MarkNotToMove));

    let mut syntax = Syntax::default();
    assert_eq!((syntax.format, syntax.first, syntax.scored), (None, Player::Red, false));
    syntax.scored = true;
    for (text, expected) in [
        ("445 2", Expected::Score(Score::new(2).unwrap())),
        ("445 win", Expected::Outcome(Outcome::Win)),
        ("1212121 red-won", Expected::Ending(Ending::Won(Player::Red))),
    ] {
        assert_eq!(syntax.parse(text).unwrap().expected, Some(expected));
    }
}

#[test]
fn refusals() {
    assert_eq!(notation::MAX_BYTES, 65_536usize);
    for (text, kind) in [
        ("448", ErrorKind::Syntax),
        ("1111111", ErrorKind::IllegalMove),
        ("03010101010101", ErrorKind::Unreachable),
        (&".........\n".repeat(7), ErrorKind::BoardSize),
        (&"4".repeat(2 * notation::MAX_BYTES), ErrorKind::TooLarge),
    ] {
        assert_eq!(notation::parse(text, None).as_ref().map_err(ParseError::kind), Err(kind));
    }
}

#[test]
fn readers() {
    let mut reader = Reader::new(&b"My positions\n445\n448\n"[..], Syntax::default()).live(false);
    assert_eq!(reader.next().unwrap().unwrap(), Entry::Title { line: 1u64, text: "My positions".to_owned() });
    assert!(reader.is_ready());
    for (line, text) in [(2u64, "445"), (3, "448")] {
        assert_eq!(
            reader.next().unwrap().unwrap(),
            Entry::Position { line, parsed: notation::parse(text, None) }
        );
    }
    assert!(reader.next().is_none());

    let (mut decoder, mut text) = (Decoder::new(&b"\xff\xfe4\0\n\x005\0"[..]), String::new());
    assert!(!decoder.buffered());
    decoder.read_line(&mut text).unwrap();
    assert!(decoder.buffered());
    decoder.read_to_string(&mut text).unwrap();
    assert_eq!(text, "4\n5");
}
