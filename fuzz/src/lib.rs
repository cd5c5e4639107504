//! What the fuzz targets share: texts that are nearly right, and the properties that any text must keep.

use bestmove::connect4::notation::{self, Entry, FirstRow, Format, Parsed, Reader, Syntax};
use bestmove::connect4::{Player, Position, Size};
use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::io::{self, Read};

/// The standard board or, for a third of the lengths that an input can have, another.
pub fn size(data: &[u8]) -> Size {
    const OTHERS: [(usize, usize, usize); 4] = [(3, 3, 3), (9, 7, 4), (12, 4, 5), (7, 16, 6)];
    let other =
        |&(columns, rows, connect)| Size::new(columns, rows, connect).expect("it is within the limits");
    OTHERS.get(data.len() % 12).map_or(Size::STANDARD, other)
}

fn syntax(size: Size, format: Option<Format>) -> Syntax {
    let mut syntax = Syntax::default();
    (syntax.size, syntax.format) = (size, format);
    syntax
}

/// The fuzzer's bytes as they are or, if the first is 1, spliced into a good text in this form.
///
/// Random bytes almost never spell a legal board, and the splice reaches one without a stored corpus.
pub fn text(data: &[u8], format: Format) -> Cow<'_, [u8]> {
    let &[1, start, length, stones, ref rest @ ..] = data else { return data.into() };
    let (moves, patch) = rest.split_at(rest.len().min(stones.into()));
    let size = size(data);
    let position = moves.iter().fold(Position::empty(size), |position, &byte| {
        let column = size.column(usize::from(byte) % size.columns() + 1).expect("it is on the board");
        position.play(column).unwrap_or(position)
    });
    let mut text = notation::write(&position, format).into_bytes();
    let start = text.len().min(start.into());
    text.splice(start..text.len().min(start + usize::from(length)), patch.iter().copied());
    text.into()
}

/// Reads one position with the form given, and with the form detected.
pub fn one_position(data: &[u8], format: Format) {
    let text = text(data, format);
    for format in [Some(format), None] {
        match syntax(size(data), format).parse(&text) {
            Ok(parsed) => assert_reads_back(&parsed),
            Err(error) => assert_printable(error),
        }
    }
}

/// Reads one of these good files, after the fuzzer has chosen it and its settings and has made edits to it.
///
/// An edit is a place in two bytes, how much to cut and how much to insert in one, and what to insert.
pub fn edited_file(data: &[u8], files: &[impl AsRef<str>]) {
    let &[choice, settings, ref edits @ ..] = data else { return };
    let (mut file, mut rest) = (files[usize::from(choice) % files.len()].as_ref().as_bytes().to_vec(), edits);
    for _ in 0..4 {
        let &[low, high, lengths, ref after @ ..] = rest else { break };
        let start = usize::from(u16::from_le_bytes([low, high])) % (file.len() + 1);
        let patch;
        (patch, rest) = after.split_at(after.len().min(usize::from(lengths & 15)));
        file.splice(start..file.len().min(start + usize::from(lengths >> 4)), patch.iter().copied());
    }
    whole_file(&file, settings);
}

/// Reads a file with the settings that these bits choose.
pub fn whole_file(file: &[u8], settings: u8) {
    let (mut syntax, choice) = (Syntax::default(), usize::from(settings >> 4));
    syntax.scored = settings & 1 != 0;
    syntax.first = (settings & 2 != 0).then_some(Player::Yellow);
    syntax.format = (settings & 4 != 0).then_some(Format::ALL[choice % Format::ALL.len()]);
    let rare = (settings & 8 != 0).then_some(choice % 6);
    syntax.transpose = rare == Some(0);
    syntax.symbols = match rare {
        Some(1) => "-ox".parse().ok(),
        Some(3) => "-1,0,1".parse().ok(),
        _ => None,
    };
    syntax.first_row = match rare {
        Some(4) => Some(FirstRow::Top),
        Some(5) => Some(FirstRow::Bottom),
        _ => None,
    };
    let read = |input: &mut dyn Read, live| -> Vec<_> {
        let reader = Reader::new(input, syntax).live(live);
        let reader = if rare == Some(2) { reader.column("moves") } else { reader };
        reader.map(|entry| entry.map_err(|error| error.kind())).collect()
    };
    let entries = assert_read_alike(file, |input| read(input, false));
    assert_eq!(read(&mut &*file, true).is_empty(), entries.is_empty());
    let mut last_line = 1;
    for entry in entries.iter().flatten() {
        let (Entry::Position { line, .. } | Entry::Title { line, .. }) = *entry else { continue };
        assert!(line >= last_line, "entries keep their order: {entries:?}");
        last_line = line;
        match entry {
            Entry::Position { parsed: Ok(parsed), .. } => {
                assert_eq!(parsed.expected.is_some(), syntax.scored);
                assert_reads_back(parsed);
            }
            Entry::Position { parsed: Err(error), .. } => assert_printable(error),
            _ => {}
        }
    }
}

/// A game reaches whatever was accepted, and every form of it reads as the same position.
pub fn assert_reads_back(parsed: &Parsed) {
    for &format in Format::ALL {
        let again = syntax(parsed.position.size(), Some(format)).parse(parsed.write(format));
        assert_eq!(again.map(|again| again.position), Ok(parsed.position), "{format}");
    }
}

/// A message is one short line, and passes no control character from the input to a terminal.
pub fn assert_printable(message: impl Display) {
    let message = message.to_string();
    assert!((1..1000).contains(&message.len()) && !message.contains(char::is_control), "{message:?}");
}

/// What `read` makes of a file depends neither on how its bytes arrive, nor on its encoding or line ends.
pub fn assert_read_alike<T: PartialEq + Debug>(file: &[u8], read: impl Fn(&mut dyn Read) -> T) -> T {
    let whole = read(&mut &*file);
    assert_eq!(read(&mut Trickle(file)), whole, "a byte at a time");
    // A NUL near the start would make the original UTF-16, and a mark would be doubled.
    if let Some(text) = str::from_utf8(file).ok().filter(|text| !text.contains(['\0', '\r', '\u{feff}'])) {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let windows: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&mut &*windows), whole, "in UTF-16 with CRLF");
    }
    whole
}

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}
