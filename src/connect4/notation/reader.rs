//! A stream of positions in any mix of forms.

use super::error::{self, quote};
use super::row::{self, Row};
use super::window::{Line, Window};
use super::{Format, ParseError, Parsed, Syntax, detect, grid, json, moves, title, uci};
use crate::connect4::Size;
use std::io::{self, Read};

/// After this many binary lines and not one position, the rest is not worth a message each.
const BINARY_LINES: u32 = 8;

/// What a [`Reader`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A position, or what stands in the place of one.
    Position {
        /// The line on which it starts, from 1.
        line: u64,
        /// The position, or why it is none.
        parsed: Result<Parsed, ParseError>,
    },
    /// A line of words before the first position, such as a title or a header row.
    Title {
        /// Its number, from 1.
        line: u64,
        /// Its text.
        text: String,
    },
}

/// Reads positions one after another, in constant memory.
///
/// The input may be UTF-8 or UTF-16, with any line ends. Blank lines and `#` comments are skipped.
/// A bad position is an entry like any other. The iterator gives an error, and then ends, only if the
/// input cannot be read or is a binary file.
///
/// ```
/// use bestmove::connect4::notation::{Entry, Reader, Syntax};
///
/// let file = "opening\r\n\"445\"\r\n448 # no such column\r\n";
/// let entries = Reader::new(file.as_bytes(), Syntax::default()).collect::<Result<Vec<_>, _>>()?;
/// assert!(matches!(entries[..], [
///     Entry::Title { line: 1, .. },
///     Entry::Position { line: 2, parsed: Ok(_) },
///     Entry::Position { line: 3, parsed: Err(_) },
/// ]));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R: Read> {
    lines: Window<R>,
    syntax: Syntax,
    /// Whether there has been a position, good or bad.
    started: bool,
    /// Binary lines so far, or `None` once there has been a good position.
    binary_lines: Option<u32>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R, syntax: Syntax) -> Self {
        Self { lines: Window::new(input), syntax, started: false, binary_lines: Some(0) }
    }

    /// Tells it that the writer may wait for each answer, as at a terminal or over a pipe.
    ///
    /// It then waits for a line beyond a position only after a ruler or a grid, and only to detect the format.
    pub fn live(mut self, live: bool) -> Self {
        self.lines.live = live;
        self
    }

    /// Whether a line that is neither blank nor a comment has already come. It does not wait for one.
    pub fn is_ready(&mut self) -> bool {
        while self.lines.is_at_hand(0) && self.lines.content(0) == Some("") {
            self.lines.consume(1);
        }
        self.lines.is_at_hand(0) && self.lines.peek(0).is_some()
    }

    /// The entry that starts on the next line, which exists; `None` if that line is skipped.
    fn entry(&mut self) -> Option<Entry> {
        let (number, syntax) = (self.lines.number(), self.syntax);
        let line = self.lines.peek(0)?;
        let text = line.content();
        let parsed = if text.is_empty() && (!line.too_long || line.text.contains('#')) {
            self.lines.consume(1);
            return None;
        } else if let Some(error) = unreadable(line) {
            let (is_endless, is_binary) = (line.too_long, is_binary(&line.text));
            return Some(self.refuse(error, is_binary, is_endless));
        } else if is_plain_word(text, syntax.size) && syntax.format != Some(Format::Grid) {
            detect::one_line(text, &syntax)
        } else if uci::opens(text, syntax.size)
            && matches!(syntax.format, None | Some(Format::Uci))
            && let Ok(parsed) = detect::one_line(text, &Syntax { format: Some(Format::Uci), ..syntax })
        {
            Ok(parsed)
        } else if let Some((line, parsed)) = self.several_lines() {
            return Some(self.position(line, parsed));
        } else {
            let text = self.lines.content(0)?;
            let is_frame = syntax.format == Some(Format::Grid) && grid::is_frame(text, syntax.size);
            let parsed = detect::one_line(text, &syntax);
            if is_frame || !self.started && parsed.is_err() && title::is_title(text, syntax.size) {
                let title = (!is_frame).then(|| Entry::Title { line: number, text: text.to_owned() });
                self.lines.consume(1);
                return title;
            }
            parsed
        };
        self.lines.consume(1);
        Some(self.position(number, parsed))
    }

    /// Takes a grid or a JSON value, if one starts on the next line.
    fn several_lines(&mut self) -> Option<(u64, Result<Parsed, ParseError>)> {
        let (number, Syntax { format, size, .. }) = (self.lines.number(), self.syntax);
        let text = self.lines.content(0)?;
        // A bracket also opens the title of a section, a row of boxes or a ruler.
        let is_other = |rest: &str| {
            rest.starts_with(char::is_alphabetic) && !rest.starts_with("np.")
                || Row::parse(text, size).is_some()
                || row::is_ruler(text, size)
        };
        let is_json = json::opens(text) && !text.strip_prefix('[').is_some_and(is_other);
        match format {
            None | Some(Format::Json) if is_json => Some((number, json::read(&mut self.lines, &self.syntax))),
            None | Some(Format::Grid) => {
                let found = grid::find(&mut self.lines, &self.syntax)?;
                self.lines.consume(found.lines);
                Some((number + found.lead as u64, found.parsed))
            }
            _ => None,
        }
    }

    fn position(&mut self, line: u64, parsed: Result<Parsed, ParseError>) -> Entry {
        self.started = true;
        if parsed.is_ok() {
            self.binary_lines = None;
        }
        Entry::Position { line, parsed }
    }

    fn refuse(&mut self, error: ParseError, is_binary: bool, is_endless: bool) -> Entry {
        let entry = self.position(self.lines.number(), Err(error));
        self.lines.consume(1);
        if is_binary && let Some(count) = &mut self.binary_lines {
            *count += 1;
            if is_endless || *count == BINARY_LINES {
                self.lines
                    .fail(io::Error::new(io::ErrorKind::InvalidData, "this is a binary file, not text"));
            }
        }
        entry
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        while self.lines.peek(0).is_some() {
            if let Some(entry) = self.entry() {
                return Some(Ok(entry));
            }
        }
        self.lines.error.take().map(Err)
    }
}

/// Whether the line is one word of hex digits or of columns that is no title and no row of a grid, as most lines are.
fn is_plain_word(text: &str, size: Size) -> bool {
    (text.bytes().all(|byte| byte.is_ascii_hexdigit()) || size.columns() > 7 && moves::is_run(text, size))
        && text.bytes().any(|byte| byte > b'2')
}

fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| byte < b' ' && !matches!(byte, b'\t' | 0x0b | 0x0c | 0x1a | 0x1b))
}

fn unreadable(line: &Line) -> Option<ParseError> {
    if line.is_plain && !line.too_long {
        None
    } else if is_binary(line.content()) {
        let advice = match line.text.as_bytes() {
            [b'P', b'K', 3, 4, ..] => "; if it is a spreadsheet, save it as CSV",
            [0x1f, ..] => "; if it is compressed, unpack it first",
            _ => "",
        };
        Some(ParseError::syntax(format!("this is binary data, not text{advice}")))
    } else if line.too_long {
        let error = error::too_long("line");
        Some(if line.content().starts_with("[[[[") {
            error.adding("the JSON is nested too deeply")
        } else {
            error
        })
    } else if line.content().contains('\u{1b}') {
        let message =
            format!("{} holds a terminal's colour codes; paste it as plain text", quote(line.content()));
        Some(ParseError::syntax(message))
    } else {
        None
    }
}
