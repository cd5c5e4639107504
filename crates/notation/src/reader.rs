//! A stream of positions in any mix of forms.

use super::error::{self, quote};
use super::heading::{Heading, Part};
use super::json::{self, Items};
use super::row::Sheet;
use super::window::{Line, Window};
use super::{Format, Hint, ParseError, Parsed, Syntax, detect, game, grid, moves, title};
use bestmove_engine::{Player, Size};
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

impl Entry {
    /// For a title that says whose turn it is, the setting that it may call for.
    pub fn hint(&self) -> Option<Hint> {
        matches!(self, Self::Title { text, .. } if title::names_a_side(text))
            .then_some(Hint::First(Player::Yellow))
    }
}

/// Reads positions one after another, in constant memory: from lines, drawn boards, a table with a header, or JSON.
///
/// The input may be UTF-8 or UTF-16, with any line ends. Blank lines and `#` comments are skipped.
/// A bad position is an entry like any other. The iterator gives an error, and then ends, only if the
/// input cannot be read or is a binary file.
///
/// ```
/// use bestmove_notation::{Entry, Reader, Syntax};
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
    heading: Heading,
    /// What is left of a JSON value with many positions.
    items: Option<Box<Items>>,
    /// Whether the last position was a JSON list, which may have a frame as a grid does.
    is_after_list: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R, syntax: Syntax) -> Self {
        Self {
            lines: Window::new(input),
            syntax,
            started: false,
            binary_lines: Some(0),
            heading: Heading::default(),
            items: None,
            is_after_list: false,
        }
    }

    /// Names the column of a table, or the field of each JSON object, that holds the positions.
    ///
    /// For a column for each cell, it is the name without its number. Input that has no such name is an error.
    pub fn column(mut self, name: impl Into<String>) -> Self {
        self.heading.column = Some(name.into());
        self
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
        if let Some(items) = &self.items {
            return items.is_ready() || !self.lines.live;
        }
        while self.started
            && self.lines.is_at_hand(0)
            && self.lines.content(0) == Some("")
            && !self.is_claimed()
        {
            self.lines.consume(1);
        }
        self.lines.is_at_hand(0) && self.lines.peek(0).is_some()
    }

    /// The entry that starts on the next line, which exists; `None` if that line is skipped.
    #[inline(always)]
    fn entry(&mut self) -> Option<Entry> {
        let (number, syntax) = (self.lines.number(), self.syntax);
        let line = self.lines.peek(0)?;
        if line.content().is_empty() && (!line.too_long || line.text.contains('#')) {
            if !self.is_claimed() {
                self.skip_comment();
                return None;
            }
        } else if let Some(error) = unreadable(line, &syntax, self.heading.has_table()) {
            let (is_endless, is_binary) = (line.too_long, is_binary(&line.text));
            return Some(self.refuse(error, is_binary, is_endless));
        }
        if (!self.started || self.heading.has_table())
            && let Some(part) = self.heading.part(&mut self.lines, &syntax, self.started)
        {
            return self.take_part(number, part);
        }
        let text = self.lines.peek(0)?.content();
        let is_plain = syntax.format != Some(Format::Grid)
            && syntax.symbols.is_none()
            && (is_plain_word(text, syntax.size)
                || detect::is_plain_list(text, syntax.size) && !grid::is_frame(text, Sheet::of(&syntax)));
        let parsed = if is_plain {
            detect::one_line(text, &syntax)
        } else if let Some(parsed) = detect::usual_row(text, &syntax) {
            Ok(parsed)
        } else {
            return self.any_lines(number);
        };
        self.one_line(number, parsed)
    }

    /// Whether the next line only looks like a comment, and is a row of a table.
    fn is_claimed(&mut self) -> bool {
        self.lines.raw(0).is_some_and(|line| self.heading.claims(line))
    }

    /// Passes a blank line or a comment.
    fn skip_comment(&mut self) {
        if let Some(line) = self.lines.raw(0).filter(|_| !self.started) {
            self.heading.see_comment(line, &self.syntax);
        }
        self.is_after_list = false;
        self.lines.consume(1);
    }

    fn take_part(&mut self, number: u64, part: Part) -> Option<Entry> {
        let (lines, entry) = match part {
            Part::Header => (1, Some(Entry::Title { line: number, text: self.lines.content(0)?.to_owned() })),
            Part::Aside => (1, None),
            Part::Row(lines, parsed) => (lines, Some(self.position(number, parsed))),
        };
        self.lines.consume(lines);
        entry
    }

    /// Takes a JSON value, a numbered game or a grid, or else one line.
    #[inline(never)]
    fn any_lines(&mut self, number: u64) -> Option<Entry> {
        let syntax = self.syntax;
        let text = self.lines.peek(0)?.content();
        if json::shape::opens(text, &syntax) {
            self.is_after_list = !text.starts_with('{');
            return match json::read(&mut self.lines, &syntax, self.heading.column.as_deref()) {
                json::Found::One(parsed) => Some(self.position(number, parsed)),
                json::Found::Many(items) => self.items.replace(items).and(None),
            };
        }
        if game::is_numbered(text)
            && let Some((lines, parsed)) = self.numbered_game()
        {
            self.lines.consume(lines - 1);
            return self.one_line(number, parsed);
        }
        if matches!(syntax.format, None | Some(Format::Grid))
            && let Some(found) = grid::find(&mut self.lines, &syntax)
        {
            let foreign =
                found.parsed.is_err().then(|| grid::find_foreign(&mut self.lines, &syntax)).flatten();
            return self.take(number, foreign.unwrap_or(found));
        }
        let text = self.lines.content(0)?;
        let parsed = detect::one_line(text, &syntax);
        self.one_line(number, parsed)
    }

    /// A game whose turns are numbered, on one line or on several that have come, and how many those are.
    fn numbered_game(&mut self) -> Option<(usize, Result<Parsed, ParseError>)> {
        let (mut text, mut lines) = (self.lines.content(0)?.to_owned(), 1);
        while lines <= Size::MAX_CELLS
            && self.lines.is_at_hand(lines)
            && let Some(line) =
                self.lines.content(lines).filter(|line| game::continues(&text, line, self.syntax.size))
        {
            (text, lines) = (format!("{text} {line}"), lines + 1);
        }
        let parsed = detect::one_line(&text, &self.syntax);
        (lines > 1 || parsed.as_ref().is_ok_and(|parsed| parsed.moves.is_some())).then_some((lines, parsed))
    }

    fn take(&mut self, number: u64, grid: grid::Found) -> Option<Entry> {
        self.lines.consume(grid.lines - 1);
        self.last_line(number + grid.lead as u64, grid.parsed)
    }

    /// Takes the next line, which has given this by itself. If it is no position, it may be a title or a frame.
    #[inline(always)]
    fn one_line(&mut self, number: u64, parsed: Result<Parsed, ParseError>) -> Option<Entry> {
        match parsed {
            Ok(_) if !self.heading.has_caption() => self.last_line(number, parsed),
            _ => self.doubtful_line(number, parsed),
        }
    }

    #[inline(never)]
    fn doubtful_line(&mut self, number: u64, parsed: Result<Parsed, ParseError>) -> Option<Entry> {
        let syntax = self.syntax;
        if parsed.is_err() {
            if let Some(found) = grid::find_foreign(&mut self.lines, &syntax) {
                return self.take(number, found);
            }
            if self.is_frame() {
                return self.take_part(number, Part::Aside);
            }
            let line = self.lines.peek(0)?;
            if !self.started && self.heading.see_title(&line.text, line.content(), &syntax) {
                return self.take_part(number, Part::Header);
            }
        }
        let parsed = self.heading.doubt(&self.lines.peek(0)?.text, parsed, &syntax);
        self.last_line(number, parsed)
    }

    /// Whether the next line is a border or a ruler of a board that has been read without it, or will be.
    fn is_frame(&mut self) -> bool {
        let (syntax, sheet) = (self.syntax, Sheet::of(&self.syntax));
        let is_frame = |text: &str| grid::is_frame(text, sheet);
        let frames = (0..4)
            .take_while(|&at| self.lines.is_at_hand(at) && self.lines.content(at).is_some_and(is_frame))
            .count();
        let opens_list = |text: &str| !text.starts_with('{') && json::shape::opens(text, &syntax);
        frames > 0
            && (syntax.format == Some(Format::Grid)
                || self.is_after_list
                || self.lines.is_at_hand(frames) && self.lines.content(frames).is_some_and(opens_list))
    }

    /// Takes the last line of a position that is in no table and no JSON.
    #[inline(always)]
    fn last_line(&mut self, number: u64, parsed: Result<Parsed, ParseError>) -> Option<Entry> {
        self.lines.consume(1);
        self.is_after_list = false;
        if let Some(message) = self.heading.missing_column(number) {
            self.lines.abandon(io::Error::new(io::ErrorKind::InvalidData, message));
            return None;
        }
        Some(self.position(number, parsed))
    }

    #[inline(always)]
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
        loop {
            let entry = match &mut self.items {
                Some(items) => match items.next(&mut self.lines, self.heading.column.as_deref()) {
                    Some((line, parsed)) => Some(self.position(line, parsed)),
                    None => self.items.take().and(None),
                },
                None if self.lines.peek(0).is_some() => self.entry(),
                None => return self.lines.error.take().map(Err),
            };
            if entry.is_some() {
                return entry.map(Ok);
            }
        }
    }
}

/// Whether the line is one word of hex digits or of columns that is no title and no row of a grid, as most lines are.
fn is_plain_word(text: &str, size: Size) -> bool {
    const HEX_DIGITS: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < table.len() {
            (table[byte], byte) = ((byte as u8).is_ascii_hexdigit(), byte + 1);
        }
        table
    };
    (text.bytes().all(|byte| HEX_DIGITS[usize::from(byte)])
        || size.columns() > 7 && moves::is_run(text, size))
        && text.bytes().any(|byte| byte > b'2')
}

fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| byte < b' ' && !matches!(byte, b'\t' | 0x0b | 0x0c | 0x1a | 0x1b))
}

/// The error for a line that is not worth a look. In a table, colour codes may be in a column that is ignored.
fn unreadable(line: &Line, syntax: &Syntax, is_in_table: bool) -> Option<ParseError> {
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
        (!json::shape::opens(line.content(), syntax)).then(|| error::too_long("line"))
    } else if !is_in_table && line.content().contains('\u{1b}') {
        let message =
            format!("{} holds a terminal's colour codes; paste it as plain text", quote(line.content()));
        Some(ParseError::syntax(message))
    } else {
        None
    }
}
