//! The text that has arrived and is not yet read, with LF at the end of every line.

use crate::MAX_BYTES;
use bestmove_text::Decoder;
use std::io::{self, Read};

/// Where text comes from.
pub(crate) trait Source {
    /// Some more of it, or nothing at its end.
    fn more(&mut self) -> io::Result<&str>;
}

impl<R: Read> Source for Decoder<R> {
    fn more(&mut self) -> io::Result<&str> {
        self.next_text()
    }
}

impl Source for &str {
    fn more(&mut self) -> io::Result<&str> {
        Ok(std::mem::take(self))
    }
}

/// A line, by its offsets from the first byte that is not yet read.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub start: usize,
    pub end: usize,
}

impl Line {
    /// Where the line after it starts.
    pub fn next(self) -> usize {
        self.end + 1
    }

    /// If so, it has only the start of the line.
    pub fn is_too_long(self) -> bool {
        self.end - self.start > MAX_BYTES
    }
}

/// All that reads takes it as an [`AnyInput`], and so is compiled once.
pub(crate) struct Input<S: ?Sized> {
    text: String,
    start: usize,
    after_cr: bool,
    /// Whether the last line so far lacks its end.
    is_open: bool,
    ended: bool,
    /// Whether the rest of a line is still to be passed.
    skips: bool,
    /// That of the line at the start, from 1.
    pub number: u64,
    /// What ended the input early. It is reported after the lines before it.
    pub error: Option<io::Error>,
    /// Whether the writer may be waiting for an answer before it sends more.
    pub live: bool,
    source: S,
}

pub(crate) type AnyInput<'a> = Input<dyn Source + 'a>;

impl<S: Source> Input<S> {
    pub fn new(source: S) -> Self {
        let text = String::new();
        Self {
            text,
            start: 0,
            after_cr: false,
            is_open: false,
            ended: false,
            skips: false,
            number: 1,
            error: None,
            live: false,
            source,
        }
    }
}

impl AnyInput<'_> {
    #[inline]
    pub fn rest(&self) -> &str {
        &self.text[self.start..]
    }

    #[inline]
    pub fn text(&self, line: Line) -> &str {
        &self.text[self.start + line.start..self.start + line.end]
    }

    /// Waits for more text. It is false at the end.
    #[cold]
    pub fn fill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        let passed = self.start - usize::from(self.is_at_line_start());
        self.text.drain(..passed);
        self.start -= passed;
        match self.source.more() {
            Ok("") => {
                self.ended = true;
                self.text.extend(self.is_open.then_some('\n'));
                return self.is_open;
            }
            Ok(more) => {
                let rest = more.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(more);
                (self.after_cr, self.is_open) = (more.ends_with('\r'), !more.ends_with(['\r', '\n']));
                match rest.contains('\r') {
                    true => self.text.push_str(&rest.replace("\r\n", "\n").replace('\r', "\n")),
                    false => self.text.push_str(rest),
                }
            }
            Err(error) => {
                // Half a line is no position.
                self.text.truncate(self.text.rfind('\n').map_or(0, |end| end + 1));
                (self.error, self.ended) = (Some(error), true);
            }
        }
        !self.ended
    }

    /// The line that starts at an offset. It waits for it.
    #[inline]
    pub fn line(&mut self, start: usize) -> Option<Line> {
        match self.text.as_bytes().get(self.start + start..).and_then(|rest| memchr::memchr(b'\n', rest)) {
            Some(length) if !self.skips => Some(Line { start, end: start + length }),
            _ => self.wait_for_line(start),
        }
    }

    /// Whether the last byte that was passed is a line's end.
    pub fn is_at_line_start(&self) -> bool {
        self.text[..self.start].ends_with('\n')
    }

    /// Passes what is left of a line that was too long.
    pub fn finish_skipping(&mut self) {
        while self.skips {
            let end = self.rest().find('\n');
            self.advance(end.map_or(self.rest().len(), |end| end + 1));
            self.skips = end.is_none() && self.fill();
        }
    }

    #[cold]
    fn wait_for_line(&mut self, start: usize) -> Option<Line> {
        self.finish_skipping();
        let mut searched = start;
        loop {
            let rest = self.rest();
            match rest.get(searched..)?.find('\n') {
                Some(length) => return Some(Line { start, end: searched + length }),
                None if rest.len() - start > MAX_BYTES => return Some(Line { start, end: rest.len() }),
                None => searched = rest.len(),
            }
            self.fill().then_some(())?;
        }
    }

    /// The line that starts at an offset, unless that means waiting for a writer who may be waiting too.
    pub fn line_at_hand(&mut self, start: usize) -> Option<Line> {
        let has_come = !self.skips && self.rest().get(start..).is_some_and(|rest| rest.contains('\n'));
        (has_come || !self.live).then(|| self.line(start)).flatten()
    }

    /// Passes so many bytes.
    pub fn advance(&mut self, bytes: usize) {
        self.number += memchr::memchr_iter(b'\n', &self.rest().as_bytes()[..bytes]).count() as u64;
        self.start += bytes;
    }

    /// Passes the first line. What has not come of it is skipped later, so that an endless one is refused at once.
    #[inline]
    pub fn pass(&mut self, line: Line) {
        if self.start + line.end < self.text.len() {
            (self.start, self.number) = (self.start + line.next(), self.number + 1);
        } else {
            (self.start, self.skips) = (self.text.len(), true);
        }
    }

    /// Ends the input with an error.
    pub fn abandon(&mut self, message: String) {
        (self.start, self.ended) = (self.text.len(), true);
        self.error = Some(io::Error::new(io::ErrorKind::InvalidData, message));
    }
}
