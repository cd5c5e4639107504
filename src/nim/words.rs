//! Splits text into numbers and other words, skipping comments and titles.

use bestmove_text::title::{Data, is_letter};
use bestmove_text::{Lines, excerpt};
use std::fmt;
use std::io::{self, Read};

/// The most bytes in a word, and in a title line.
pub(super) const LONGEST: usize = 4096;

const NUMBERS: Data = Data { alphabets: &[], ends_run: is_blank, shows_in: &shows_numbers };

/// What stands between two stretches of white space. It prints as a message shows it.
pub(super) enum Word {
    Number(u64),
    /// Digits that do not fit 64 bits.
    Huge(String),
    /// The start of something over [`LONGEST`].
    Long(String),
    Other(String),
}

impl Word {
    fn parse(text: &str) -> Self {
        match text.parse() {
            _ if text.len() > LONGEST => Self::Long(text.into()),
            Ok(number) => Self::Number(number),
            Err(_) if is_digits(text.strip_prefix('+').unwrap_or(text)) => Self::Huge(text.into()),
            Err(_) => Self::Other(text.into()),
        }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Huge(text) | Self::Long(text) | Self::Other(text) => write!(f, "\"{}\"", excerpt(text)),
        }
    }
}

pub(super) struct Words<R: Read> {
    lines: Lines<R>,
    /// `text[at..]` is what has come of the current line and is unread, with `\n` for its end.
    text: String,
    at: usize,
    /// The line of the last word, from 1.
    pub line: u64,
}

impl<R: Read> Words<R> {
    pub(super) fn new(source: R) -> Self {
        // A word and the piece that ends it always fit.
        Self {
            lines: Lines::new(source, LONGEST),
            text: String::with_capacity(2 * LONGEST + 1),
            at: 0,
            line: 1,
        }
    }

    /// The first word after any title lines. A line that may be mistyped numbers comes back whole.
    pub(super) fn first(&mut self, mut on_title: impl FnMut(u64, &str)) -> io::Result<Option<Word>> {
        while self.find_word()? {
            if !matches!(Word::parse(self.up_to(is_blank)?), Word::Other(_)) {
                return self.next();
            }
            let line = self.up_to(|character| character == '\n')?;
            if line.len() > LONGEST {
                return Ok(Some(Word::Long(line.into())));
            }
            let words = line.split(is_blank).filter(|word| !word.is_empty());
            let line = words.take_while(|word| !word.starts_with('#')).collect::<Vec<_>>().join(" ");
            if !NUMBERS.is_title(&line) {
                return Ok(Some(Word::Other(line)));
            }
            on_title(self.line, &line);
            self.at = self.text.len();
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn next(&mut self) -> io::Result<Option<Word>> {
        if !self.find_word()? {
            return Ok(None);
        }
        // Up to 19 digits cannot overflow, and are read as their end is sought.
        let (bytes, mut length, mut number) = (&self.text.as_bytes()[self.at..], 0, 0);
        for digit in bytes.iter().take(19).take_while(|byte| byte.is_ascii_digit()) {
            (length, number) = (length + 1, 10 * number + u64::from(digit - b'0'));
        }
        if bytes.get(length).is_some_and(u8::is_ascii_whitespace) {
            self.at += length + 1;
            return Ok(Some(Word::Number(number)));
        }
        let text = self.up_to(is_blank)?;
        let (word, length) = (Word::parse(text), text.len());
        self.at += length;
        Ok(Some(word))
    }

    /// Whether what has come of the current line holds another word.
    pub(super) fn line_has_more(&self) -> bool {
        self.text[self.at..].chars().find(|&character| !is_blank(character)).is_some_and(|first| first != '#')
    }

    /// Moves to the start of the next word, if there is one.
    #[inline(always)]
    fn find_word(&mut self) -> io::Result<bool> {
        loop {
            match self.text[self.at..].chars().next() {
                None if !self.extend()? => return Ok(false),
                None => {}
                Some('#') => {
                    self.at = self.text.len();
                    self.lines.skip_rest()?;
                }
                Some(blank) if is_blank(blank) => self.at += blank.len_utf8(),
                Some(_) => {
                    self.line = self.lines.number();
                    return Ok(true);
                }
            }
        }
    }

    /// The unread text before a character that `ends` it, or else more than [`LONGEST`] bytes of it.
    fn up_to(&mut self, ends: fn(char) -> bool) -> io::Result<&str> {
        while !self.text[self.at..].contains(ends) && self.text.len() - self.at <= LONGEST && self.extend()? {
        }
        Ok(self.text[self.at..].split(ends).next().unwrap_or_default())
    }

    /// Takes the next piece as soon as it comes: the writer may want an answer before it ends the line.
    fn extend(&mut self) -> io::Result<bool> {
        match std::mem::take(&mut self.at) {
            all if all == self.text.len() => self.text.clear(),
            read => drop(self.text.drain(..read)),
        }
        let Some(piece) = self.lines.next_piece()? else { return Ok(false) };
        self.text.push_str(piece);
        if !self.lines.in_line() {
            self.text.push('\n');
        }
        Ok(true)
    }
}

/// White space, a second byte-order mark, or the end-of-file mark of DOS.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\x1a')
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line could be numbers with a slip, like `x3`, `lO` or `2x 1 5`, unlike `Nim, set 2`.
fn shows_numbers(line: &str) -> bool {
    let vote = |word: &str| match (word.matches(is_letter).count(), word.matches(char::is_numeric).count()) {
        (letters, digits) if letters > digits.max(1) => -1,
        (_, digits) => i32::from(digits > 0),
    };
    line.split(' ').map(vote).sum::<i32>() > 0
        || line.trim_start_matches(['+', '-']).starts_with(char::is_numeric)
        || line.chars().all(|character| "lIOo ".contains(character))
}
