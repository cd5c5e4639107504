//! Bytes to UTF-8, as they arrive.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use std::io::{self, BufRead, BufReader, Read};

const CHUNK: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Start,
    /// One ASCII byte has come. It means the same in UTF-8 and in little-endian UTF-16, so it
    /// was handed out without waiting for the byte that tells them apart.
    AfterAscii,
    Settled,
    Ended,
}

/// A buffered reader that gives UTF-8 without a byte-order mark.
///
/// The input is UTF-8, unless a mark or a NUL in its first two bytes says UTF-16. Broken characters
/// become U+FFFD. Memory is constant, and no read is made while a whole character is at hand, so two
/// programs can converse through it.
///
/// In WebAssembly it takes only UTF-8, all at once: the host has decoded the text, and a decoder's tables are 120 KB to download.
///
/// ```
/// let file: &[u8] = b"\xff\xfe4\0\n\0";
/// assert_eq!(std::io::read_to_string(bestmove_text::Decoder::new(file))?, "4\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Decoder<R: Read> {
    input: BufReader<R>,
    decoder: encoding_rs::Decoder,
    stage: Stage,
    /// `text[start..]` is ready to be handed out.
    text: String,
    start: usize,
}

impl<R: Read> Decoder<R> {
    /// Wraps `reader`, which needs no buffer of its own. Nothing is read yet.
    pub fn new(reader: R) -> Self {
        let input = BufReader::with_capacity(CHUNK, reader);
        Self { input, decoder: UTF_8.new_decoder(), stage: Stage::Start, text: String::new(), start: 0 }
    }

    /// Whether bytes are ready without another read, which might block.
    pub fn buffered(&self) -> bool {
        self.start < self.text.len()
    }

    /// All the text that is ready, after waiting for some. It is empty at the end.
    pub fn next_text(&mut self) -> io::Result<&str> {
        let length = self.fill_buf()?.len();
        Ok(self.split_off(length, 0))
    }

    /// What is ready, for a caller that consumes whole characters.
    pub(super) fn ready(&self) -> &str {
        &self.text[self.start..]
    }

    /// Consumes `length` bytes and `skipped` more, and gives the former.
    pub(super) fn split_off(&mut self, length: usize, skipped: usize) -> &str {
        let start = self.start;
        self.start += length + skipped;
        &self.text[start..start + length]
    }

    #[cold]
    fn read_chunk(&mut self) -> io::Result<()> {
        if cfg!(target_family = "wasm") {
            self.input.read_to_string(&mut self.text)?;
            self.start = self.text.len() - self.text.trim_start_matches('\u{feff}').len();
            self.stage = Stage::Ended;
            return Ok(());
        }
        let mut bytes = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        let count = bytes.len();
        match (self.stage, bytes) {
            (Stage::Start, [0, ..]) => self.decoder = UTF_16BE.new_decoder_without_bom_handling(),
            (Stage::Start, [1..=0x7f, 0, ..]) => self.decoder = UTF_16LE.new_decoder_without_bom_handling(),
            (Stage::AfterAscii, [0, rest @ ..]) => {
                (self.decoder, bytes) = (UTF_16LE.new_decoder_without_bom_handling(), rest);
            }
            _ => {}
        }
        self.text.clear();
        self.start = 0;
        self.text.try_reserve(self.decoder.max_utf8_buffer_length(count).unwrap_or(usize::MAX))?;
        // With room for the worst case, it takes all the bytes.
        let _ = self.decoder.decode_to_string(bytes, &mut self.text, count == 0);
        self.stage = match (self.stage, bytes) {
            _ if count == 0 => Stage::Ended,
            (Stage::Start, [1..=0x7f]) => Stage::AfterAscii,
            _ => Stage::Settled,
        };
        self.input.consume(count);
        Ok(())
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
        while !self.buffered() && self.stage != Stage::Ended {
            self.read_chunk()?;
        }
        Ok(&self.text.as_bytes()[self.start..])
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.start += count.min(self.text.len() - self.start);
    }
}
