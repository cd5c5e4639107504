//! Splits text into numbers and other words, counting lines and skipping comments and titles.

use crate::failure::report;
use bestmove::text::Decoder;
use std::io::{self, BufRead, Read};

/// The bytes kept of a word, or of a line that may be a title. Anything longer is refused.
const LONGEST: usize = 4096;

/// What stands between two stretches of white space.
pub enum Word {
    Number(u64),
    /// Digits that do not fit 64 bits.
    Huge(String),
    Other(String),
}

impl Word {
    fn parse(text: String) -> Self {
        match text.parse() {
            // A word that was cut off may go on in any way.
            _ if text.len() > LONGEST => Self::Other(text),
            Ok(number) => Self::Number(number),
            Err(_) if is_digits(text.strip_prefix('+').unwrap_or(&text)) => Self::Huge(text),
            Err(_) => Self::Other(text),
        }
    }

    /// The word as a message shows it.
    pub fn quoted(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Huge(text) | Self::Other(text) => quote(text),
        }
    }
}

pub struct Words<R: Read> {
    input: Decoder<R>,
    lines: Lines,
    /// The line of the last word.
    line: u64,
    /// A terminal reports its end once, and waits for more if it is asked again.
    ended: bool,
}

impl<R: Read> Words<R> {
    pub fn new(source: R) -> Self {
        let lines = Lines { current: 1, after_cr: false };
        Self { input: Decoder::new(source), lines, line: 1, ended: false }
    }

    /// The line of the last word, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The first word after any title lines. A line that may be mistyped numbers comes back whole.
    pub fn first(&mut self) -> io::Result<Option<Word>> {
        loop {
            let mut text = match self.next()? {
                Some(Word::Other(text)) => text,
                word => return Ok(word),
            };
            if self.lines.current == self.line && text.len() <= LONGEST {
                text.push(' ');
                self.read_until(&mut text, is_line_end)?;
            }
            let words = text.split_whitespace().take_while(|word| !word.starts_with('#'));
            let uncommented = words.collect::<Vec<_>>().join(" ");
            if text.len() > LONGEST || !is_title(&uncommented) {
                return Ok(Some(Word::Other(uncommented)));
            }
            report(format_args!("line {}: skipped {} as a title", self.line, quote(&uncommented)));
        }
    }

    #[inline]
    pub fn next(&mut self) -> io::Result<Option<Word>> {
        match self.plain_number()? {
            Some(number) => Ok(Some(Word::Number(number))),
            None => self.any_word(),
        }
    }

    /// The usual case, straight from the buffer: up to 19 digits between ASCII white space.
    #[inline]
    fn plain_number(&mut self) -> io::Result<Option<u64>> {
        if !self.input.buffered() {
            return Ok(None);
        }
        let bytes = self.input.fill_buf()?;
        let blanks = bytes.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let (mut end, mut number) = (blanks, 0);
        for digit in bytes[blanks..].iter().take(19).take_while(|byte| byte.is_ascii_digit()) {
            number = 10 * number + u64::from(digit - b'0');
            end += 1;
        }
        if !bytes.get(end).is_some_and(u8::is_ascii_whitespace) {
            return Ok(None);
        }
        bytes[..=blanks].iter().for_each(|&byte| self.lines.count(byte.into()));
        self.line = self.lines.current;
        self.input.consume(end);
        Ok(Some(number))
    }

    fn any_word(&mut self) -> io::Result<Option<Word>> {
        let mut in_comment = false;
        while let Some(character) = self.character()? {
            in_comment = character == '#' || (in_comment && !is_line_end(character));
            if !in_comment && !is_blank(character) {
                self.line = self.lines.current;
                let mut text = String::from(character);
                self.read_until(&mut text, is_blank)?;
                return Ok(Some(Word::parse(text)));
            }
        }
        Ok(None)
    }

    /// Appends to `text` up to a character that `ends` it, or until it is longer than [`LONGEST`].
    fn read_until(&mut self, text: &mut String, ends: fn(char) -> bool) -> io::Result<()> {
        while text.len() <= LONGEST {
            match self.character()? {
                Some(character) if !ends(character) => text.push(character),
                _ => break,
            }
        }
        Ok(())
    }

    /// The next character, or U+FFFD for bytes that are not UTF-8.
    fn character(&mut self) -> io::Result<Option<char>> {
        let Some(lead) = self.byte_if(|_| true)? else { return Ok(None) };
        let mut character = char::from(lead);
        if !lead.is_ascii() {
            let mut bytes = [lead, 0, 0, 0];
            let length = lead.leading_ones().min(4) as usize;
            for byte in &mut bytes[1..length] {
                *byte = self.byte_if(|next| next.leading_ones() == 1)?.unwrap_or(0);
            }
            let decoded = str::from_utf8(&bytes[..length]).ok().and_then(|text| text.chars().next());
            character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
        }
        self.lines.count(character);
        Ok(Some(character))
    }

    fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let next = if self.ended { None } else { self.input.fill_buf()?.first().copied() };
        self.ended = next.is_none();
        Ok(next.filter(|&byte| wanted(byte)).inspect(|_| self.input.consume(1)))
    }
}

/// Counts lines that end in LF, CRLF or CR.
struct Lines {
    current: u64,
    after_cr: bool,
}

impl Lines {
    fn count(&mut self, character: char) {
        self.current += u64::from(is_line_end(character) && !(self.after_cr && character == '\n'));
        self.after_cr = character == '\r';
    }
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// White space, a second byte-order mark, or the end-of-file mark of DOS.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\x1a')
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line is words, like `Nim, set 2` or `N piles`, and not a slip like `x3`, `lO` or `2x 1 5`.
fn is_title(line: &str) -> bool {
    let (mut words, mut numbers) = (0, 0);
    for word in line.split_whitespace() {
        let digits = word.chars().filter(|character| character.is_numeric()).count();
        // A title in a legacy encoding arrives as replacement characters.
        let letters = word.chars().filter(|&c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER).count();
        if letters > digits.max(1) {
            words += 1;
        } else if digits > 0 {
            numbers += 1;
        }
    }
    let starts_as_number = line.trim_start_matches(['+', '-']).starts_with(char::is_numeric);
    let looks_like_digits = line.chars().all(|character| "lIOo ".contains(character));
    let is_binary = line.chars().any(|character| character.is_control() && !is_blank(character));
    words >= numbers && !starts_as_number && !looks_like_digits && !is_binary
}

/// The start of `text` in quotes, with whatever a terminal would not show escaped.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}
