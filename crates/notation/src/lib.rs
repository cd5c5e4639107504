//! Positions as text: six forms, told apart by their looks, and converted into each other.
//!
//! [`parse`] reads one position, [`Reader`] a stream of them, and [`write()`] gives any form.
//! Reading has two layers. The reader cuts the input into records: lines, drawn boards, rows of a table and
//! JSON values. The cells of a board, whichever record they came in, then go to one decoder.
//!
//! ```
//! use bestmove_notation::{self as notation, Format};
//!
//! let position = notation::parse("4, 4, 5", None)?.position;
//! assert_eq!(notation::write(&position, Format::State), "01010106020101");
//! assert_eq!(notation::parse("334", Some(Format::Moves0))?.position, position);
//! assert_eq!(notation::parse(notation::write(&position, Format::Grid), None)?.position, position);
//! # Ok::<(), notation::ParseError>(())
//! ```

mod arff;
mod cells;
mod columns;
mod detect;
mod error;
mod fields;
mod format;
mod game;
mod grid;
mod heading;
mod hint;
mod json;
mod layout;
mod moves;
mod parsed;
mod reader;
mod record;
mod row;
mod scan;
mod symbols;
mod table;
mod title;
mod uci;
mod window;

pub use error::{ErrorKind, ParseError};
pub use fields::Expected;
pub use format::{Format, UnknownFormat};
pub use hint::{Hint, Hinted, Language};
#[doc(hidden)]
pub use layout::Layout;
pub use moves::Moves;
pub use parsed::{Parsed, Warning};
pub use reader::{Entry, Reader};
pub use symbols::{BadSymbols, Symbols};

use bestmove_engine::{Player, Position, Size};
use std::fmt;

/// The most bytes of UTF-8 in a line without its end, and in a JSON value that is one board.
pub const MAX_BYTES: usize = 64 * 1024;

/// How to read positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Syntax {
    /// The form of every position. The default, `None`, detects the form of each.
    pub format: Option<Format>,
    /// Which of a board's colours moved first: [`Player::Red`] for `x`, `R` or `1` (the default), and
    /// [`Player::Yellow`] for `o`, `Y` or `2`. A colour with one stone more overrules it.
    pub first: Player,
    /// Whether `first` was chosen, and is no mere default. There is then no warning that it may be wrong.
    pub is_first_known: bool,
    /// Whether a board's lists or lines are its columns.
    pub transpose: bool,
    /// The only symbols that stand for cells. The default, `None`, takes all the usual ones.
    pub symbols: Option<Symbols>,
    /// Whether each position comes with its expected score: see [`Parsed::expected`].
    pub scored: bool,
    /// The board, by default the standard one. It is never guessed from a shape, since a grid may have lost
    /// a row. But in place of the default, a text may state its own, as Kaggle's configuration does.
    pub size: Size,
}

impl Default for Syntax {
    fn default() -> Self {
        Self {
            format: None,
            first: Player::Red,
            is_first_known: false,
            transpose: false,
            symbols: None,
            scored: false,
            size: Size::STANDARD,
        }
    }
}

impl Syntax {
    /// The defaults on this board, in this form.
    pub fn new(size: Size, format: Option<Format>) -> Self {
        Self { size, format, ..Self::default() }
    }

    /// How many lists or lines a board has, and how many cells each.
    fn lists(&self) -> (usize, usize) {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        if self.transpose { (columns, rows) } else { (rows, columns) }
    }

    /// As [`parse`], with these settings.
    pub fn parse(&self, text: impl AsRef<[u8]>) -> Result<Parsed, ParseError> {
        let text = text.as_ref();
        if text.len() > MAX_BYTES {
            return Err(error::too_long("text"));
        }
        // Nearly all calls bring one word, and need no reader with its buffers.
        if !text.is_empty() && text.iter().all(u8::is_ascii_alphanumeric) {
            return detect::one_line(&String::from_utf8_lossy(text), self);
        }
        let (mut found, mut title) = (None, None);
        for entry in Reader::new(text, *self) {
            match entry.map_err(|error| ParseError::syntax(error.to_string()))? {
                Entry::Title { text, .. } => title = title.or(Some(text)),
                Entry::Position { line, .. } if found.is_some() => {
                    return Err(ParseError::syntax(format!(
                        "one position is wanted, but more follows on line {line}"
                    )));
                }
                Entry::Position { parsed, .. } => found = Some(parsed?),
            }
        }
        match (found, title) {
            (Some(parsed), _) => Ok(parsed),
            (None, Some(title)) => detect::one_line(&title, self),
            (None, None) if text.trim_ascii().is_empty() && !self.scored => detect::one_line("-", self),
            (None, None) => Err(ParseError::syntax("the text holds no position")),
        }
    }
}

/// Reads the one position in `text`, in the given form or else in the form that it has.
///
/// The text is read as a file would be: see [`Reader`]. An empty text is the empty board, as `-` is.
pub fn parse(text: impl AsRef<[u8]>, format: Option<Format>) -> Result<Parsed, ParseError> {
    Syntax { format, ..Syntax::default() }.parse(text)
}

/// Reads the moves that follow `start`, as columns or cells. [`Parsed::moves`] has just those.
///
/// They count from 1, unless the format is [`Format::Moves0`].
pub fn parse_after(start: &Position, text: &str, format: Option<Format>) -> Result<Parsed, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(error::too_long("text"));
    }
    let (text, format) =
        (text.trim(), format.filter(|&format| format == Format::Moves0).unwrap_or(Format::Moves));
    moves::parse_after(Some(start), text, format, start.size())
        .or_else(|error| game::parse_after(start, text, format).unwrap_or(Err(error)))
}

/// Reads the columns and rows of a board, such as `8x7`. [`Size::new`] checks their range.
pub fn sides(text: &str) -> Result<(usize, usize), &'static str> {
    let parse =
        |(columns, rows): (&str, &str)| Some((columns.trim().parse().ok()?, rows.trim().parse().ok()?));
    text.split_once(['x', 'X', '×']).and_then(parse).ok_or("it must be columns by rows, such as 8x7")
}

/// The position in a form, with no line break at the end. Only a grid has more than one line.
///
/// Moves are those of some game that reaches the position. [`Parsed::write`] keeps the moves that were read.
///
/// # Panics
/// In a form of moves, if [`Position::history`] fails: never for a position that was read as a board.
pub fn write(position: &Position, format: Format) -> String {
    match format {
        Format::Moves | Format::Moves0 => Moves::reaching(position).write(format),
        Format::State => position.state().as_str().to_owned(),
        Format::Grid => position.to_string(),
        Format::Json => json::write(position),
        Format::Uci => uci::write(position),
    }
}

/// A position as one word that reads back: its state on the standard board, and on
/// any other, where a state may look like moves, the moves of some game that reaches it.
///
/// # Panics
/// As [`write()`] does.
pub fn word(position: &Position) -> impl fmt::Display {
    struct Word<'a>(&'a Position);
    impl fmt::Display for Word<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            if self.0.size().is_standard() { self.0.state().fmt(f) } else { Moves::reaching(self.0).fmt(f) }
        }
    }
    Word(position)
}
