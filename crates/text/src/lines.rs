//! The lines of a stream, in bounded memory.

use super::Decoder;
use std::io::{self, BufRead, Read};

/// Cuts what a [`Decoder`] gives into lines, which end in LF, CRLF, CR or with the input.
///
/// A line comes whole up to a limit, or in pieces however long it is. Nothing beyond its end is waited for.
///
/// ```
/// let (mut lines, mut line) = (bestmove_text::Lines::new("one\r\nand two\n".as_bytes(), 4), String::new());
/// assert!(lines.read_line(&mut line)? && line == "one" && !lines.in_line());
/// assert!(lines.read_line(&mut line)? && line == "and " && lines.in_line());
/// assert_eq!(lines.next_piece()?, Some("two"));
/// assert!(!lines.read_line(&mut line)?);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Lines<R: Read> {
    input: Decoder<R>,
    limit: usize,
    number: u64,
    in_line: bool,
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    /// Reads `reader`, which needs no buffer of its own. No line or piece has over `limit` bytes of UTF-8.
    ///
    /// # Panics
    /// If `limit` is less than the 4 bytes that a character may need.
    pub fn new(reader: R, limit: usize) -> Self {
        assert!(limit >= 4, "the limit of a line must hold any character");
        Self { input: Decoder::new(reader), limit, number: 0, in_line: false, after_cr: false }
    }

    /// The number of the line that was last read from, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether the end of that line is yet to be read. After [`read_line`](Self::read_line), it is over the limit.
    pub fn in_line(&self) -> bool {
        self.in_line
    }

    /// Whether the next line has come whole, so that reading it will not block.
    pub fn is_ready(&self) -> bool {
        let ready = self.input.ready().as_bytes();
        let next = ready.strip_prefix(b"\n").filter(|_| self.after_cr).unwrap_or(ready);
        !self.in_line && line_end(next).is_some()
    }

    /// Replaces `line` with the next line, without its end and cut at the limit. `false` if there is none.
    ///
    /// What is left of the line before is skipped only now, so that an endless one can be refused at once.
    #[inline]
    pub fn read_line(&mut self, line: &mut String) -> io::Result<bool> {
        self.skip_rest()?;
        line.clear();
        while let Some(piece) = self.piece(self.limit - line.len())? {
            line.push_str(piece);
            if !self.in_line || self.input.buffered() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// More of the current line, or the start of the next: as much as has come, which may be nothing at its end.
    #[inline]
    pub fn next_piece(&mut self) -> io::Result<Option<&str>> {
        self.piece(self.limit)
    }

    /// Skips what is left of the current line.
    #[inline]
    pub fn skip_rest(&mut self) -> io::Result<()> {
        while self.in_line {
            self.piece(usize::MAX)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn piece(&mut self, room: usize) -> io::Result<Option<&str>> {
        if self.after_cr && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        self.after_cr = false;
        let ready = self.input.fill_buf()?;
        if ready.is_empty() {
            return Ok(std::mem::take(&mut self.in_line).then_some(""));
        }
        self.number += u64::from(!self.in_line);
        if let Some(end) = line_end(&ready[..ready.len().min(room.saturating_add(1))]) {
            (self.in_line, self.after_cr) = (false, ready[end] == b'\r');
            return Ok(Some(self.input.split_off(end, 1)));
        }
        self.in_line = true;
        let ready = self.input.ready();
        let length = (0..=ready.len().min(room)).rfind(|&at| ready.is_char_boundary(at)).unwrap_or(0);
        Ok(Some(self.input.split_off(length, 0)))
    }
}

#[inline]
fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}
