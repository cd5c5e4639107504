//! What is written reads back, and no damage to a text goes unnoticed or spreads.

use crate::forms::{ALPHABETS, FRAMES, draw, planes};
use crate::{after, game, read, seeded};
use bestmove_notation::{self as notation, Format};
use proptest::prelude::*;
use proptest::sample::{Index, select};

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_form_reads_back(moves in game(0..=42)) {
        let position = after(&moves);
        for &format in Format::ALL {
            let text = notation::write(&position, format);
            prop_assert_eq!(notation::parse(&text, Some(format))?.position, position, "{}", text);
            let is_all_moves = format == Format::State && text.bytes().all(|digit| matches!(digit, b'1'..=b'7'));
            if format != Format::Moves0 && !is_all_moves {
                prop_assert_eq!(notation::parse(&text, None)?.position, position, "{}", text);
            }
        }
        prop_assert_eq!(notation::parse(planes(&position), None)?.position, position);
    }

    #[test]
    fn moves_keep_their_order(moves in game(1..=42), gap in select(&["", " ", ",", ", "][..]), letters: bool) {
        let symbol = |digit: u8| char::from(if letters { digit - b'1' + b'a' } else { digit }).to_string();
        prop_assume!(moves.len() != 2 || gap != " ");
        let parsed = notation::parse(moves.bytes().map(symbol).collect::<Vec<_>>().join(gap), None)?;
        prop_assert_eq!(parsed.to_string(), moves.clone());
        prop_assert_eq!(notation::parse(parsed.write(Format::Moves0), Some(Format::Moves0))?.to_string(), moves);
    }

    #[test]
    fn any_drawing_reads_back(moves in game(0..=42), alphabet in select(&ALPHABETS[..]), frame in select(&FRAMES[..])) {
        let text = draw(&after(&moves), alphabet, frame).join("\n");
        prop_assert_eq!(notation::parse(&text, None)?.position, after(&moves), "{}", text);
    }

    #[test]
    fn a_file_of_mixed_forms_reads_back(
        items in prop::collection::vec((game(0..=30), select(&[Format::Moves, Format::Grid, Format::Json, Format::Uci][..])), 1..8),
        end in select(&["\n", "\r\n", "\r", "\n\n"][..]),
    ) {
        let file: String = items.iter().map(|(moves, format)| notation::write(&after(moves), *format) + "\n").collect();
        let entries = read(file.replace('\n', end));
        prop_assert_eq!(entries.len(), items.len(), "{:?}", entries);
        for (entry, (moves, _)) in entries.iter().zip(&items) {
            prop_assert_eq!(notation::parse(entry.split_once(' ').unwrap().1, None)?.position, after(moves));
        }
    }

    /// With a tab in it, or no blank line after it, a board is read the general way, and not by the shortcut for the usual spelling.
    #[test]
    fn the_usual_spellings_read_as_any_other(
        moves in game(0..=42),
        shape in 0..6usize,
        place: Index,
        slip in prop::option::of(select(&["", "0", "1", "2", "3", "x", "o", "b", "10", "]", "}", " "][..])),
    ) {
        let [object, row] = [Format::Json, Format::Uci].map(|format| notation::write(&after(&moves), format));
        let mut text = match shape {
            0 => object,
            1 => object[9..94].to_owned(),
            2 => object.replace('{', r#"{"remainingOverageTime":60,"step":3,"#).replace(',', ", ").replace(':', ": "),
            3 => row + ",loss",
            4 => notation::write(&after(&moves), Format::Grid) + "\n\n",
            _ => row,
        };
        if let Some(slip) = slip {
            let at = place.index(text.len());
            text.replace_range(at..=at, slip);
        }
        let parse = |text: &str| crate::positions(&format!("77\n{text}"));
        prop_assert_eq!(parse(&text), parse(&text.replacen(',', ",\t", 1).replace("\n\n", "\n")), "{}", text);
    }

    #[test]
    fn one_slip_makes_one_error_in_its_place(
        moves in game(4..=30),
        format in select(&[Format::Moves, Format::State, Format::Grid, Format::Json, Format::Uci][..]),
        place: Index,
        slip in select(&["z", "?", "%", "é"][..]),
    ) {
        let mut text = notation::write(&after(&moves), format);
        let board = if format == Format::Json { 10..93 } else { 0..text.len() };
        let cells: Vec<usize> = board.filter(|&at| !b",\n".contains(&text.as_bytes()[at])).collect();
        let at = *place.get(&cells);
        text.replace_range(at..=at, slip);
        let entries = read(format!("{text}\n4\n"));
        prop_assert!(entries.len() == 2 && entries[0].starts_with("1 error") && entries[1].ends_with(" 4"), "{text}\n{entries:?}");
    }
}

#[test]
fn rusts_own_parse_and_display_agree_with_the_notation() {
    use bestmove_engine::Position;
    use bestmove_notation as notation;
    let texts = [
        "",
        "-",
        "4453",
        " DDec\n",
        "0305146A032501",
        "11223311223344",
        "1111111",
        "448",
        "4d",
        "03010101010101",
    ];
    for text in texts {
        let position = text.parse::<Position>();
        assert_eq!(position.ok(), notation::parse(text, None).ok().map(|parsed| parsed.position), "{text}");
        assert!(position.is_err() || position.unwrap().to_string().parse() == position, "{text}");
    }
    assert_eq!("1111111".parse::<Position>().unwrap_err().to_string(), "move 7: column 1 is full");
    assert!("x".repeat(42).parse::<Position>().unwrap_err().to_string().contains("stone counts"));
}
