//! Text cut into lines, and long lines into pieces, since one line may hold gigabytes of moves.

use std::borrow::Cow;
use std::io::{self, BufRead};

/// A piece ends at the first character boundary from this many bytes on.
const PIECE_BYTES: usize = 4096;

/// A line without its ending, or a part of a long one.
pub struct Piece<'a> {
    /// Bytes that are not UTF-8 appear as U+FFFD.
    pub text: Cow<'a, str>,
    /// The number of the line, from 1.
    pub line: u64,
    /// How many characters of the line come before this piece.
    pub offset: u64,
}

/// Splits at LF, CRLF and a lone CR.
pub struct Lines<R> {
    reader: R,
    bytes: Vec<u8>,
    line: u64,
    offset: u64,
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, bytes: Vec::new(), line: 1, offset: 0, after_cr: false }
    }

    pub fn next_piece(&mut self) -> io::Result<Option<Piece<'_>>> {
        self.bytes.clear();
        let line_ended = loop {
            let available = self.reader.fill_buf()?;
            let Some(&first) = available.first() else {
                if self.bytes.is_empty() {
                    return Ok(None);
                }
                break true;
            };
            let after_cr = std::mem::replace(&mut self.after_cr, first == b'\r');
            if is_line_end(first) {
                self.reader.consume(1);
                if after_cr && first == b'\n' {
                    continue;
                }
                break true;
            }
            let inside_character = first & 0xc0 == 0x80 && self.bytes.len() < PIECE_BYTES + 3;
            let room = PIECE_BYTES.saturating_sub(self.bytes.len()).max(inside_character.into());
            if room == 0 {
                break false;
            }
            let count = available.iter().take(room).take_while(|&&byte| !is_line_end(byte)).count();
            self.bytes.extend_from_slice(&available[..count]);
            self.reader.consume(count);
        };
        // The strict check is many times faster on ASCII.
        let text =
            str::from_utf8(&self.bytes).map_or_else(|_| String::from_utf8_lossy(&self.bytes), Cow::from);
        let piece = Piece { text, line: self.line, offset: self.offset };
        if line_ended {
            (self.line, self.offset) = (self.line + 1, 0);
        } else {
            self.offset += piece.text.chars().count() as u64;
        }
        Ok(Some(piece))
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
