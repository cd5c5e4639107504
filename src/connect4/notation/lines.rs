//! The lines of a stream, with look-ahead, in bounded memory.

use super::{MAX_BYTES, fields};
use crate::text::Decoder;
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// A line without its end, which is LF, CR LF or CR.
pub(super) struct Line {
    /// Bytes that are not UTF-8 have become U+FFFD.
    pub text: String,
    /// Whether `text` is only the first [`MAX_BYTES`] of it.
    pub too_long: bool,
    /// Where [`fields::content`] lies in `text`.
    content: std::ops::Range<usize>,
}

impl Line {
    pub(super) fn content(&self) -> &str {
        &self.text[self.content.clone()]
    }
}

pub(super) struct Lines<R: Read> {
    input: Decoder<R>,
    ahead: VecDeque<Line>,
    /// The buffers of lines that have been consumed.
    spare: Vec<Vec<u8>>,
    consumed: u64,
    /// The rest of a line that was too long is skipped only when the next is wanted, so that it is refused at once.
    in_long_line: bool,
    after_cr: bool,
    ended: bool,
    /// What ended the input early. It is reported after the lines before it.
    pub error: Option<io::Error>,
    /// Whether the writer may be waiting for an answer before it sends more.
    pub live: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: Decoder::new(input),
            ahead: VecDeque::new(),
            spare: Vec::new(),
            consumed: 0,
            in_long_line: false,
            after_cr: false,
            ended: false,
            error: None,
            live: false,
        }
    }

    /// The number of the next line, from 1.
    pub(super) fn number(&self) -> u64 {
        self.consumed + 1
    }

    /// The line that comes after `index` others.
    pub(super) fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index && !self.ended {
            match self.read() {
                Ok(Some(line)) => self.ahead.push_back(line),
                Ok(None) => self.ended = true,
                Err(error) => self.fail(error),
            }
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
            self.spare.extend(self.ahead.pop_front().map(|line| line.text.into_bytes()));
        }
        self.consumed += count as u64;
    }

    /// Ends the input with an error.
    pub(super) fn fail(&mut self, error: io::Error) {
        (self.error, self.ended) = (Some(error), true);
    }

    /// Whether a line can be looked at without waiting for a writer who may be waiting too.
    pub(super) fn is_at_hand(&mut self, index: usize) -> bool {
        while self.live && self.ahead.len() <= index && !self.ended {
            if self.in_long_line || !self.input.buffered() {
                return false;
            }
            let buffered = self.input.fill_buf().unwrap_or_default();
            let rest = buffered.strip_prefix(b"\n").filter(|_| self.after_cr).unwrap_or(buffered);
            if line_end(rest).is_none() {
                return false;
            }
            self.peek(self.ahead.len());
        }
        true
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = self.spare.pop().unwrap_or_default();
        bytes.clear();
        loop {
            let chunk = self.input.fill_buf()?;
            if chunk.is_empty() {
                self.ended = true;
                return Ok((!bytes.is_empty()).then(|| line(bytes, false)));
            }
            if std::mem::take(&mut self.after_cr) && chunk[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = line_end(chunk);
            let length = end.unwrap_or(chunk.len());
            let skipping = self.in_long_line;
            if !skipping {
                bytes.extend_from_slice(&chunk[..length]);
            }
            self.after_cr = end.is_some_and(|end| chunk[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            let too_long = bytes.len() > MAX_BYTES;
            self.in_long_line = end.is_none() && (skipping || too_long);
            if too_long || end.is_some() && !skipping {
                bytes.truncate(MAX_BYTES);
                return Ok(Some(line(bytes, too_long)));
            }
        }
    }
}

fn line(bytes: Vec<u8>, too_long: bool) -> Line {
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    // Most lines are one word, with nothing to cut off.
    let is_word = text.bytes().all(|byte| byte.is_ascii_alphanumeric() | (byte == b'.'));
    let content = if is_word { &text } else { fields::content(&text) };
    let start = content.as_ptr().addr() - text.as_ptr().addr();
    Line { content: start..start + content.len(), text, too_long }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}
