//! Text as people save it: with a byte-order mark, or in UTF-16.

use std::io::{self, BufRead, Read};

const CHUNK: usize = 64 * 1024;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Unknown,
    /// One ASCII byte has been handed out. It means the same in UTF-8 and in
    /// little-endian UTF-16, so nobody had to wait for the byte that tells them apart.
    AfterAscii,
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// A buffered reader that gives UTF-8 without a byte-order mark.
///
/// UTF-16 of either byte order is recognised by its mark, or by a first character that is ASCII;
/// its broken characters become U+FFFD. Anything else passes through unchanged and unchecked.
/// Memory is constant, and no read is made while a whole character is at hand, so two
/// programs can converse through it.
///
/// ```
/// let file: &[u8] = b"\xff\xfe4\0\n\0";
/// assert_eq!(std::io::read_to_string(bestmove::text::Decoder::new(file))?, "4\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Decoder<R: Read> {
    reader: R,
    encoding: Encoding,
    /// `buffer[start..end]` is ready to be handed out.
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    /// Bytes read but not decoded. Between calls, at most the start of a mark or of a character.
    pending: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    /// Wraps `reader`, which needs no buffer of its own. Nothing is read yet.
    pub fn new(reader: R) -> Self {
        // Two bytes of UTF-16 grow to at most three, so a chunk and its pending bytes fit.
        let buffer = vec![0; 2 * CHUNK].into_boxed_slice();
        Self { reader, encoding: Encoding::Unknown, buffer, start: 0, end: 0, pending: Vec::new() }
    }

    /// Whether bytes are ready without another read, which might block.
    pub fn buffered(&self) -> bool {
        self.start < self.end
    }

    /// Reads until there is something to hand out or the input ends.
    fn refill(&mut self) -> io::Result<()> {
        (self.start, self.end) = (0, 0);
        loop {
            let count = match self.reader.read(&mut self.buffer[..CHUNK]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            if matches!(self.encoding, Encoding::Utf8) {
                self.end = count;
                return Ok(());
            }
            self.pending.extend_from_slice(&self.buffer[..count]);
            self.decode(count == 0);
            if self.buffered() || count == 0 {
                return Ok(());
            }
        }
    }

    /// Settles the encoding if the pending bytes show it, and drops the mark.
    fn detect(&mut self, at_end: bool) {
        let (encoding, mark) = match (self.encoding, self.pending.as_slice()) {
            (_, []) => return,
            (Encoding::AfterAscii, [0, ..]) => (Encoding::Utf16Le, 1),
            (Encoding::AfterAscii, _) => (Encoding::Utf8, 0),
            (Encoding::Unknown, first) => match first {
                [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
                [0xff, 0xfe, ..] => (Encoding::Utf16Le, 2),
                [0xfe, 0xff, ..] => (Encoding::Utf16Be, 2),
                [1..=0x7f, 0, ..] => (Encoding::Utf16Le, 0),
                [0, 1..=0x7f, ..] => (Encoding::Utf16Be, 0),
                [1..=0x7f] => (Encoding::AfterAscii, 0),
                [0xef, 0xbb] | [0xef | 0xff | 0xfe | 0] if !at_end => return,
                _ => (Encoding::Utf8, 0),
            },
            _ => return,
        };
        self.encoding = encoding;
        self.pending.drain(..mark);
    }

    fn decode(&mut self, at_end: bool) {
        self.detect(at_end);
        match self.encoding {
            Encoding::Unknown => {}
            Encoding::AfterAscii | Encoding::Utf8 => {
                self.end = self.pending.len();
                self.buffer[..self.end].copy_from_slice(&self.pending);
                self.pending.clear();
            }
            Encoding::Utf16Le => self.decode_utf16(u16::from_le_bytes, at_end),
            Encoding::Utf16Be => self.decode_utf16(u16::from_be_bytes, at_end),
        }
    }

    fn decode_utf16(&mut self, unit: impl Fn([u8; 2]) -> u16, at_end: bool) {
        let (mut pairs, _) = self.pending.as_chunks::<2>();
        if let [whole @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit(*last))
        {
            // The second half of this surrogate pair comes with the next read.
            pairs = whole;
        }
        for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
            let character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.end += character.encode_utf8(&mut self.buffer[self.end..]).len();
        }
        self.pending.drain(..2 * pairs.len());
        if at_end && !self.pending.is_empty() {
            self.pending.clear();
            self.end += char::REPLACEMENT_CHARACTER.encode_utf8(&mut self.buffer[self.end..]).len();
        }
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if out.is_empty() {
            return Ok(0);
        }
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: Read> BufRead for Decoder<R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if !self.buffered() {
            self.refill()?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.start += count.min(self.end - self.start);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives `step` bytes a read. If `open`, it fails at the end, where a live pipe would block.
    struct Pipe<'a> {
        bytes: &'a [u8],
        step: usize,
        open: bool,
    }

    impl Read for Pipe<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            if self.open && self.bytes.is_empty() {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            let count = self.step.min(out.len());
            self.bytes.read(&mut out[..count])
        }
    }

    fn assert_decodes(bytes: &[u8], expected: &[u8]) {
        for step in [1, 2, 3, 5, CHUNK - 1, CHUNK] {
            let mut decoded = Vec::new();
            Decoder::new(Pipe { bytes, step, open: false }).read_to_end(&mut decoded).unwrap();
            assert!(decoded == expected, "{:?}, {step} bytes a read", &bytes[..bytes.len().min(16)]);
        }
    }

    fn encodings(text: &str) -> Vec<Vec<u8>> {
        let encode = |text: String| {
            let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
            [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into_bytes()]
        };
        [text.to_owned(), format!("\u{feff}{text}")].into_iter().flat_map(encode).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in ["", "4", "4 é 돌 🔴🟡\r\n", &format!("x{}🔴", "돌".repeat(CHUNK))] {
            for bytes in encodings(text) {
                assert_decodes(&bytes, text.as_bytes());
            }
        }
    }

    #[test]
    fn other_bytes_pass_through() {
        for bytes in [&b"\xef"[..], b"\xef\xbb", b"\xef\xbc\x94", b"\xff", b"\xfe4", b"\0", b"\0\0", b"44\0"]
        {
            assert_decodes(bytes, bytes);
        }
    }

    #[test]
    fn broken_utf16_is_marked_and_not_dropped() {
        assert_decodes(b"\xff\xfe4\x005", "4\u{fffd}".as_bytes());
        assert_decodes(b"\xff\xfe4\0\x3d\xd8", "4\u{fffd}".as_bytes());
        assert_decodes(b"\xff\xfe\x3d\xd84\0\0\xdc", "\u{fffd}4\u{fffd}".as_bytes());
    }

    #[test]
    fn a_whole_line_needs_no_further_read() {
        for text in ["\n", "4\n"] {
            for bytes in encodings(text) {
                for step in [1, CHUNK] {
                    let mut line = String::new();
                    Decoder::new(Pipe { bytes: &bytes, step, open: true }).read_line(&mut line).unwrap();
                    assert_eq!(line, text);
                }
            }
        }
    }

    #[test]
    fn buffered_tells_whether_bytes_are_ready() {
        for bytes in encodings("4\n5\n") {
            let mut decoder = Decoder::new(bytes.as_slice());
            assert!(!decoder.buffered());
            decoder.skip_until(b'\n').unwrap();
            assert!(decoder.buffered());
            decoder.skip_until(b'\n').unwrap();
            assert!(!decoder.buffered());
        }
    }
}
