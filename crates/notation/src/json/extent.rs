//! Where a value and its items end, even if it is broken or is not strict JSON.

use super::super::error::ErrorKind;
use super::super::window::Window;
use super::super::{ParseError, fields};
use std::collections::VecDeque;
use std::io::Read;

/// A replay in a list needs seven levels.
const MAX_DEPTH: usize = 16;

/// How a value has ended.
pub(super) enum End {
    /// With its last bracket, and this content after it on the line.
    Closed(String),
    Cut,
}

/// The text of a value, as far as it has been read.
pub(super) struct Extent {
    /// Line ends are `\n`.
    pub text: String,
    pub end: Option<End>,
    brackets: Brackets,
    /// Where the next item starts in `text`, and on which line.
    start: usize,
    line: u64,
    /// Whether the last piece was not the end of its line.
    in_line: bool,
    /// What the lines of a list's items start with, if each item has a line or is an object.
    item_start: Option<String>,
    /// How many cells a board has.
    cells: usize,
}

impl Extent {
    /// For the value that starts on the next line.
    pub(super) fn new(lines: &mut Window<impl Read>, cells: usize) -> Self {
        let brackets = Brackets::default();
        Self {
            text: String::new(),
            end: None,
            brackets,
            start: 1,
            line: lines.number(),
            in_line: false,
            item_start: None,
            cells,
        }
    }

    /// Reads on until the value ends or has more than `limit` bytes. A line that is too deep is read no further.
    pub(super) fn fill(&mut self, lines: &mut Window<impl Read>, limit: usize) {
        while self.end.is_none() && self.text.len() <= limit && !(self.in_line && self.is_too_deep()) {
            self.read_piece(lines);
        }
    }

    /// Passes the rest of the value. If a line has no end in sight, the value ends with that line.
    pub(super) fn skip(&mut self, lines: &mut Window<impl Read>) {
        while self.end.is_none() && !self.in_line {
            // The last line that is not blank tells whether the next one belongs to the value.
            let kept = self.text.trim_end().rfind('\n').unwrap_or(0);
            self.text.replace_range(..kept, "");
            self.text.truncate(self.text.trim_end().len());
            self.text.push('\n');
            self.brackets.breaks.clear();
            self.read_piece(lines);
        }
        if self.end.is_none() {
            lines.consume(1);
            self.end = Some(End::Cut);
        }
    }

    /// Reads on until an item of the list ends or has more than `limit` bytes.
    pub(super) fn fill_item(&mut self, lines: &mut Window<impl Read>, limit: usize) {
        while self.end.is_none() && self.brackets.breaks.is_empty() && self.text.len() - self.start <= limit {
            self.read_piece(lines);
        }
    }

    fn read_piece(&mut self, lines: &mut Window<impl Read>) {
        let is_first = self.brackets.deepest == 0;
        let belongs = is_first || self.in_line || self.continues(lines);
        let Some(line) = lines.peek(0).filter(|_| belongs) else { return self.end = Some(End::Cut) };
        let mut piece = if is_first { line.text.trim_start_matches(fields::is_gap) } else { &line.text };
        if is_first {
            self.brackets.has_items = piece.starts_with('[');
        } else if !self.in_line {
            piece = if piece.trim_start().starts_with('#') { "" } else { piece };
            // An item that lost its end does not take the next one with it.
            if self.brackets.depth > 1
                && self.item_start.as_ref().is_some_and(|start| piece.starts_with(start))
            {
                self.brackets.depth = 1;
                self.brackets.breaks.push_back(self.text.len());
            }
        }
        let opens_item = self.brackets.has_items && self.brackets.depth == 1 && !self.in_line;
        let end = self.brackets.scan(piece, self.text.len());
        if opens_item && self.item_start.is_none() {
            let indent = piece.len() - piece.trim_start().len();
            let is_whole = self.brackets.depth == 1 && piece.len() > self.cells;
            let is_telling = piece[indent..].starts_with(['{', '[']) && is_whole
                || indent > 0 && piece[indent..].starts_with('{');
            self.item_start = is_telling.then(|| piece[..=indent].to_owned());
        }
        self.text.push_str(&piece[..end.unwrap_or(piece.len())]);
        self.in_line = line.too_long;
        if let Some(end) = end {
            let after = fields::content(&piece[end..]);
            self.end = Some(End::Closed(after.to_owned()));
            return lines.consume(1);
        }
        if !self.in_line {
            self.text.push('\n');
            (self.brackets.quote, self.brackets.is_escaped) = (None, false);
        }
        lines.next_piece();
    }

    fn is_too_deep(&self) -> bool {
        self.brackets.deepest > MAX_DEPTH
    }

    /// Refuses what has been read if it is nested too deeply.
    pub(super) fn check_depth(&self) -> Result<(), ParseError> {
        self.brackets.check_depth()
    }

    /// The texts of the items of a list that have come whole, and are yet to be taken.
    pub(super) fn items(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(self.start).chain(self.brackets.breaks.iter().copied());
        starts
            .zip(&self.brackets.breaks)
            .map(|(start, &end)| trimmed(&self.text[start..end]))
            .filter(|item| !item.is_empty())
    }

    /// Takes the first of [`items`](Self::items), with its line.
    pub(super) fn take_item(&mut self) -> Option<(u64, &str)> {
        loop {
            let end = self.brackets.breaks.pop_front()?;
            let (start, first_line) = (std::mem::replace(&mut self.start, end), self.line);
            let line_ends = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count() as u64;
            self.line += line_ends(&self.text[start..end]);
            if !trimmed(&self.text[start..end]).is_empty() {
                let text = &self.text[start..end];
                return Some((
                    first_line + line_ends(&text[..text.len() - text.trim_start().len()]),
                    trimmed(text),
                ));
            }
        }
    }

    /// The line and the length of the item that has begun. All the items before it have been taken.
    pub(super) fn open_item(&self) -> (u64, usize) {
        let text = &self.text[self.start..];
        let blank = &text[..text.len() - text.trim_start().len()];
        let is_begun = blank.len() < text.len();
        (self.line + if is_begun { blank.matches('\n').count() as u64 } else { 0 }, text.len())
    }

    /// Forgets the items that have been taken and, if it is `too_long`, what has come of the next.
    pub(super) fn forget(&mut self, too_long: bool) {
        if too_long {
            self.line += self.text[self.start..].matches('\n').count() as u64;
            self.start = self.text.len();
        }
        // The last character tells whether the next line belongs to the list.
        let kept = self.text[..self.start].trim_end().char_indices().next_back().map_or(0, |(at, _)| at);
        self.text.replace_range(..kept, "");
        self.start -= kept;
    }

    /// Whether the next line carries on the value. One that was cut short must not swallow the next position.
    fn continues(&self, lines: &mut Window<impl Read>) -> bool {
        let Some(line) = lines.peek(0) else { return false };
        let (text, is_indented) = (line.text.trim(), line.text.starts_with([' ', '\t']));
        if text.is_empty()
            || text.starts_with([']', '}', ')', ',', '#'])
            || self.item_start.as_ref().is_some_and(|start| line.text.starts_with(start))
        {
            return true;
        }
        let value = self.text.trim_end();
        let belongs = match text.as_bytes() {
            [b'"' | b'\'', ..] => is_indented || text.contains(':'),
            [b'{', ..] => is_indented || value.ends_with(':') && !text.contains('}'),
            [b'[', ..] => {
                let wants_list = value.trim_end_matches(',').ends_with(['[', ']', ':']);
                is_indented || wants_list && text.bytes().filter(u8::is_ascii_digit).count() < self.cells
            }
            [b'0'..=b'2'] | [b'0'..=b'2', b',' | b']' | b' ' | b'.', ..] => {
                is_indented
                    || value.ends_with(['[', ',']) && (text.contains([',', ']']) || value.contains('\n'))
            }
            _ => is_indented && (value.ends_with([':', '[', ',']) || text.starts_with("dtype")),
        };
        if belongs || !value.ends_with(['[', ',']) {
            return belongs;
        }
        // With no indent, an item shows by what follows it.
        let is_open =
            text.ends_with([',', '{', '[']) || text.matches(']').count() > text.matches('[').count();
        let (is_scalar, too_long) = (!text.starts_with(['[', '{', '"']), line.too_long);
        let is_followed = !is_scalar
            || text.parse::<f64>().is_ok()
            || text.split(',').next().is_some_and(|word| ["-1", "null", "true", "false"].contains(&word));
        is_followed && (is_open || too_long || lines.content(1).is_some_and(|next| next.starts_with(']')))
    }
}

fn trimmed(item: &str) -> &str {
    item.trim().trim_end_matches(',').trim_end()
}

/// Refuses an item of a list if it is nested too deeply.
pub(super) fn check_depth(item: &str) -> Result<(), ParseError> {
    let mut brackets = Brackets { depth: 1, ..Brackets::default() };
    brackets.scan(item, 0);
    brackets.check_depth()
}

/// Finds where a value ends, without building it.
#[derive(Default)]
struct Brackets {
    depth: usize,
    deepest: usize,
    /// The quote that has opened a string.
    quote: Option<u8>,
    is_escaped: bool,
    /// Whether the value is a list, and where its items end.
    has_items: bool,
    breaks: VecDeque<usize>,
}

impl Brackets {
    /// The place after the bracket that closes the value, if it is in this piece, which lies at `offset`.
    fn scan(&mut self, piece: &str, offset: usize) -> Option<usize> {
        for (at, byte) in piece.bytes().enumerate() {
            if matches!(byte, b' ' | b'0'..=b'9') && !self.is_escaped {
                continue;
            }
            if let Some(quote) = self.quote {
                self.quote = (byte != quote || self.is_escaped).then_some(quote);
                self.is_escaped = byte == b'\\' && !self.is_escaped;
                continue;
            }
            match byte {
                b'[' | b'{' | b'(' => {
                    self.depth += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                b']' | b'}' | b')' if self.depth <= 1 => {
                    self.breaks.extend(self.has_items.then_some(offset + at));
                    return Some(at + 1);
                }
                b']' | b'}' | b')' => {
                    self.depth -= 1;
                    if self.depth == 1 && self.has_items {
                        self.breaks.push_back(offset + at + 1);
                    }
                }
                b',' if self.depth == 1 && self.has_items => self.breaks.push_back(offset + at + 1),
                b'"' | b'\'' => self.quote = Some(byte),
                _ => {}
            }
        }
        None
    }

    fn check_depth(&self) -> Result<(), ParseError> {
        let message = || format!("the JSON is nested too deeply: the limit is {MAX_DEPTH} levels");
        if self.deepest > MAX_DEPTH { Err(ParseError::new(ErrorKind::TooLarge, message())) } else { Ok(()) }
    }
}
