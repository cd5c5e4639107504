//! The forms on other boards.

use bestmove_engine::Random;
use bestmove_engine::{Position, Size};
use bestmove_notation::{self as notation, Entry, Format, Hint, Hinted, Reader, Syntax};

fn on(columns: usize, rows: usize, connect: usize) -> Syntax {
    let mut syntax = Syntax::default();
    syntax.size = Size::new(columns, rows, connect).unwrap();
    syntax
}

fn game(size: Size, random: &mut Random) -> Position {
    let stones = random.draw() as usize % size.cells() + 1;
    let play = |position: Position, _| {
        random.choose(position.legal_moves()).map_or(position, |column| position.play(column).unwrap())
    };
    (0..stones).fold(Position::empty(size), play)
}

/// Whether a word is read as this position, or is refused as it may be a game or a state.
fn reads_back(syntax: Syntax, word: &str, position: &Position) -> bool {
    syntax
        .parse(word)
        .map_or_else(|error| error.hint() == Some(Hint::State), |parsed| parsed.position == *position)
}

#[test]
fn every_form_reads_back_alone_and_in_a_file() {
    let mut random = Random::new(1);
    for (columns, rows, connect) in [
        (3, 3, 3),
        (4, 4, 4),
        (6, 7, 4),
        (7, 6, 5),
        (8, 8, 4),
        (9, 7, 4),
        (10, 4, 5),
        (12, 9, 6),
        (16, 3, 6),
        (16, 7, 6),
        (3, 16, 6),
    ] {
        let detected = on(columns, rows, connect);
        let mut positions: Vec<_> = (0..30).map(|_| game(detected.size, &mut random)).collect();
        positions.push(Position::empty(detected.size));
        for &format in Format::ALL {
            let mut named = detected;
            named.format = Some(format);
            let file: String =
                positions.iter().map(|position| notation::write(position, format) + "\n\n").collect();
            // A state can be a legal run of moves too.
            let is_detected = !matches!(format, Format::Moves0 | Format::Moves36 | Format::State);
            for syntax in [named, detected].into_iter().take(1 + usize::from(is_detected)) {
                let read = Reader::new(file.as_bytes(), syntax).map(|entry| match entry.unwrap() {
                    Entry::Position { parsed, .. } => {
                        parsed.unwrap_or_else(|error| panic!("{syntax:?}: {error}"))
                    }
                    other => panic!("{syntax:?}: {other:?}"),
                });
                let read: Vec<_> = read.collect();
                assert!(read.iter().map(|parsed| &parsed.position).eq(&positions), "{syntax:?}");
                assert!(read.iter().all(|parsed| reads_back(
                    detected,
                    &parsed.to_string(),
                    &parsed.position
                )));
            }
        }
        for position in &positions {
            let state = position.state();
            assert!(
                reads_back(detected, state.as_str(), position),
                "{state} {:?}",
                detected.parse(state.as_str())
            );
        }
    }
}

#[test]
fn beyond_nine_columns_moves_are_letters_or_separated_numbers() {
    let word = |syntax: Syntax, text| {
        syntax.parse(text).map(|parsed| parsed.to_string()).map_err(|error| error.to_string())
    };
    for text in ["1 12 10 1", "1,12,10,1", "ALJA", "a l j a"] {
        assert_eq!(word(on(12, 4, 4), text).unwrap(), "alja");
    }
    for (text, moves) in [("11", "k"), ("10 11 12", "jkl"), ("12 12 11 11 10 10 1 1 2 2 1 2", "llkkjjaabbab")]
    {
        assert_eq!(word(on(12, 4, 4), text).unwrap(), moves);
    }
    assert_eq!(word(on(9, 7, 4), "iia").unwrap(), "991");
    assert!(word(on(12, 4, 4), "4453").unwrap_err().contains("between the numbers"));
    assert!(word(on(12, 4, 4), "4 4 13").unwrap_err().contains("move 3: there is no column 13"));
    assert!(word(on(8, 7, 4), "hhhhhhhh").unwrap_err().contains("move 8: column 8 is full"));
}

#[test]
fn a_game_is_refused_at_its_first_illegal_move() {
    let mut random = Random::new(2);
    for mut syntax in [on(7, 6, 4), on(4, 4, 4), on(8, 15, 6), on(16, 3, 3)] {
        syntax.format = Some(Format::Moves);
        let size = syntax.size;
        for _ in 0..300 {
            let (mut position, mut text, mut illegal) = (Position::empty(size), String::new(), None);
            for number in 1..=1 + random.draw() as usize % (size.cells() + 3) {
                let column = size.column(1 + random.draw() as usize % size.columns()).unwrap();
                text.push(char::from(b'a' + column.index() as u8));
                illegal = illegal.or(position.play(column).is_err().then_some(number));
                position = position.play(column).unwrap_or(position);
            }
            let found = syntax.parse(&text);
            match illegal {
                Some(number) => assert!(found.unwrap_err().to_string().contains(&format!("move {number}:"))),
                None => assert_eq!(found.unwrap().position, position),
            }
        }
    }
}

#[test]
fn a_mistyped_first_line_is_no_title() {
    let mut scored = on(12, 4, 4);
    scored.scored = true;
    let entries: Vec<_> = Reader::new(&b"kkkkkl 3\n10 11 -21\n"[..], scored).flatten().collect();
    let [Entry::Position { parsed: Err(_), .. }, Entry::Position { parsed: Ok(last), .. }] = entries[..]
    else {
        panic!("{entries:?}")
    };
    assert_eq!(format!("{last} {}", last.expected.unwrap()), "jk -21");
}

#[test]
fn a_size_is_stated_but_never_guessed() {
    let (wide, other) = (on(9, 7, 5), on(8, 7, 4));
    let position = wide.parse("559").unwrap().position;
    let observation = notation::write(&position, Format::Json);
    assert_eq!(Syntax::default().parse(&observation).unwrap().position, position);
    assert_eq!(other.parse(&observation).unwrap_err().hint(), Some(Hint::Size(Some(wide.size))));
    let grid = notation::write(&position, Format::Grid);
    assert_eq!(other.parse(&grid).unwrap_err().hint(), Some(Hint::Size(Some(on(9, 7, 4).size))));
    assert_eq!(other.parse(grid.replace('\n', "")).unwrap_err().hint(), Some(Hint::Size(None)));
}
