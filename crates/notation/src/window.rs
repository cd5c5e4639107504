//! The next few lines of the input, for the forms that take several.

use super::{MAX_BYTES, fields};
use bestmove_text::Lines;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

pub(super) struct Line {
    pub text: String,
    /// Whether `text` is only the first [`MAX_BYTES`] of it.
    pub too_long: bool,
    /// Whether it is free of comments and control characters, as nearly all lines are.
    pub is_plain: bool,
    /// Where [`fields::content`] lies in `text`.
    content: Range<usize>,
}

impl Line {
    pub(super) fn content(&self) -> &str {
        &self.text[self.content.clone()]
    }
}

pub(super) struct Window<R: Read> {
    input: Lines<R>,
    ahead: VecDeque<Line>,
    /// The buffers of lines that have been consumed.
    spare: Vec<String>,
    ended: bool,
    /// What ended the input early. It is reported after the lines before it.
    pub error: Option<io::Error>,
    /// Whether the writer may be waiting for an answer before it sends more.
    pub live: bool,
}

impl<R: Read> Window<R> {
    pub(super) fn new(input: R) -> Self {
        let input = Lines::new(input, MAX_BYTES);
        Self { input, ahead: VecDeque::new(), spare: Vec::new(), ended: false, error: None, live: false }
    }

    /// The number of the next line, from 1.
    pub(super) fn number(&self) -> u64 {
        self.input.number() + 1 - self.ahead.len() as u64
    }

    /// The line that comes after `index` others.
    #[inline]
    pub(super) fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index && !self.ended {
            self.read();
        }
        self.ahead.get(index)
    }

    /// A line as it stands, unless it is too long.
    pub(super) fn raw(&mut self, index: usize) -> Option<&str> {
        self.peek(index).filter(|line| !line.too_long).map(|line| line.text.as_str())
    }

    /// A line without its comment and the gaps around it, unless it is too long.
    pub(super) fn content(&mut self, index: usize) -> Option<&str> {
        self.peek(index).filter(|line| !line.too_long).map(Line::content)
    }

    pub(super) fn consume(&mut self, count: usize) {
        for _ in 0..count {
            self.spare.extend(self.ahead.pop_front().map(|line| line.text));
        }
    }

    /// Passes the text of the next line. If the line is too long, more of it takes its place.
    pub(super) fn next_piece(&mut self) {
        let is_alone = self.ahead.len() == 1;
        let Some(line) = self.ahead.front_mut().filter(|line| line.too_long && is_alone) else {
            return self.consume(1);
        };
        match self.input.next_piece() {
            Ok(piece) => {
                piece.unwrap_or_default().clone_into(&mut line.text);
                (line.too_long, line.is_plain, line.content) = (self.input.in_line(), false, 0..0);
            }
            Err(error) => {
                self.fail(error);
                self.consume(1);
            }
        }
    }

    /// Ends the input with an error, and drops the lines that have been looked at.
    pub(super) fn abandon(&mut self, error: io::Error) {
        self.fail(error);
        self.ahead.clear();
    }

    /// Ends the input with an error.
    pub(super) fn fail(&mut self, error: io::Error) {
        (self.error, self.ended) = (Some(error), true);
    }

    /// Whether a line can be looked at without waiting for a writer who may be waiting too.
    pub(super) fn is_at_hand(&mut self, index: usize) -> bool {
        while self.live && self.ahead.len() <= index && !self.ended {
            if !self.input.is_ready() {
                return false;
            }
            self.read();
        }
        true
    }

    fn read(&mut self) {
        let mut text = self.spare.pop().unwrap_or_default();
        match self.input.read_line(&mut text) {
            Ok(true) => {}
            Ok(false) => return self.ended = true,
            Err(error) => return self.fail(error),
        }
        // With no early exit, the compiler tests many bytes at a time.
        let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & (byte >= b' ') & (byte != b'#'));
        let content = if is_plain { text.trim_matches(fields::is_gap) } else { fields::content(&text) };
        let start = content.as_ptr().addr() - text.as_ptr().addr();
        let content = start..start + content.len();
        self.ahead.push_back(Line { text, too_long: self.input.in_line(), is_plain, content });
    }
}
