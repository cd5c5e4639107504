//! SWEA's input: the number of cases, then for each the number of piles and their sizes.

use super::MAX_PILE;
use super::layout::{Layout, plural};
use super::words::{LONGEST, Word, Words, is_digits};
use std::fmt::{self, Display};
use std::io::{self, Read};

/// The most piles in one case. They are held in memory, at 8 bytes each.
const MAX_COUNT: u64 = 100_000_000;

/// Why the cases cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not in the format, or is over a limit. The message names the case, the line and the cause.
    #[error("{0}")]
    Malformed(String),
    /// The system refused the memory for a case. The message names the pile.
    #[error("{0}")]
    OutOfMemory(String),
}

/// Whether a case may be shifted by a number that is missing or extra, which shows for certain only later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// The lines say nothing against it, or against any earlier case.
    Sound,
    /// A line disagrees with its count, but so far each line holds one number, which is a layout too.
    Likely,
    /// A line disagrees with its count. Only the rest of the input tells a slip from piles that are wrapped.
    Suspect,
}

/// What a number stands for.
#[derive(Clone, Copy)]
enum Role {
    Cases,
    Count,
    Pile { ordinal: u64, count: u64 },
}

impl Role {
    fn limit(self) -> u64 {
        match self {
            Self::Cases => u64::MAX,
            Self::Count => MAX_COUNT,
            Self::Pile { .. } => MAX_PILE,
        }
    }
}

impl Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cases => f.write_str("the number of cases"),
            Self::Count => f.write_str("the number of piles"),
            Self::Pile { ordinal, count } => write!(f, "pile {ordinal} of {count}"),
        }
    }
}

/// Reads SWEA's input a case at a time: the number of cases, then for each the number of piles and their sizes.
///
/// ```
/// let (mut cases, mut piles) = (bestmove::nim::Cases::open("1\n2\n6 0\n".as_bytes(), |_, _| ())?, Vec::new());
/// assert_eq!((cases.read(&mut piles)?, &piles[..]), (Some(1), &[6, 0][..]));
/// assert_eq!(cases.read(&mut piles)?, None);
/// # Ok::<(), bestmove::nim::ReadError>(())
/// ```
pub struct Cases<R: Read> {
    words: Words<R>,
    layout: Layout,
    /// The number of cases, and its line.
    total: u64,
    total_line: u64,
    /// The case being read, from 1, and how many have been read whole.
    case: u64,
    complete: u64,
    /// Whether the input has ended after the last case.
    adds_up: bool,
}

impl<R: Read> Cases<R> {
    /// Reads the number of cases. `on_title` is told the number and the text of each line of words before it.
    pub fn open(source: R, on_title: impl FnMut(u64, &str)) -> Result<Self, ReadError> {
        let (words, layout) = (Words::new(source), Layout::default());
        let mut cases = Self { words, layout, total: 0, total_line: 0, case: 0, complete: 0, adds_up: false };
        let Some(word) = cases.words.first(on_title)? else {
            return Err(cases.fault("the input ends before the number of cases"));
        };
        cases.total = cases.number(word, Role::Cases)?;
        cases.total_line = cases.words.line;
        cases.layout = Layout::new(cases.total_line);
        Ok(cases)
    }

    /// Reads the next case into `piles` and gives its number, or `None` after the last.
    ///
    /// After an error nothing tells where the next case begins, so reading must stop. It is an error too if the
    /// counts and the lines make different cases, which is known only at the end: see [`trust`](Self::trust).
    pub fn read(&mut self, piles: &mut Vec<u64>) -> Result<Option<u64>, ReadError> {
        if self.case == self.total {
            return self.finish().map(|()| None);
        }
        self.case += 1;
        let Some(word) = self.word()? else {
            return Err(self.fault(format_args!("the input ends before this case, but {}", self.promise())));
        };
        let count = self.number(word, Role::Count)?;
        let count_line = self.words.line;
        piles.clear();
        for ordinal in 1..=count {
            let role = Role::Pile { ordinal, count };
            let Some(word) = self.word()? else {
                let promise = format!("line {count_line} promises {}", plural(count, "pile"));
                return Err(self.fault(format_args!("the input ends before pile {ordinal}, but {promise}")));
            };
            let size = self.number(word, role)?;
            // Room is made for the piles that arrive, never for those that a count promises.
            if piles.try_reserve(1).is_err() {
                // The message needs memory too.
                *piles = Vec::new();
                return Err(ReadError::OutOfMemory(self.at(format_args!("out of memory at {role}"))));
            }
            piles.push(size);
        }
        self.complete = self.case;
        Ok(Some(self.case))
    }

    /// How far the case just read can be trusted.
    #[inline]
    pub fn trust(&self) -> Trust {
        match self.layout.is_suspect(self.total, || self.words.line_has_more()) {
            false => Trust::Sound,
            true if self.layout.has_long_line() => Trust::Suspect,
            true => Trust::Likely,
        }
    }

    /// After an error that may come of a shift: the line where a number seems to be missing or extra.
    pub fn doubt(&self) -> Option<String> {
        self.layout.doubt(self.complete).filter(|_| !self.adds_up)
    }

    /// Whether, now that reading has stopped, the cases that were not [`Trust::Sound`] must be thrown away.
    pub fn is_shifted(&self) -> bool {
        self.layout.doubt(self.complete).is_some() && (!self.adds_up || self.layout.cases() == self.total)
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        if let Some(word) = self.word()? {
            return Err(self.fault(format_args!("extra {word} after the last case; {}", self.promise())));
        }
        self.adds_up = true;
        // The numbers come out even, but so do the lines, as other cases.
        let slip = self.layout.doubt(self.complete).filter(|_| self.is_shifted());
        slip.map_or(Ok(()), |slip| Err(ReadError::Malformed(slip)))
    }

    fn promise(&self) -> String {
        format!("line {} promises {}", self.total_line, plural(self.total, "case"))
    }

    #[inline]
    fn word(&mut self) -> io::Result<Option<Word>> {
        let word = self.words.next()?;
        match word {
            Some(Word::Number(number)) => self.layout.see(number, self.words.line),
            Some(_) => {}
            None => self.layout.end_line(),
        }
        Ok(word)
    }

    #[inline]
    fn number(&self, word: Word, role: Role) -> Result<u64, ReadError> {
        match word {
            Word::Number(number) if number <= role.limit() => Ok(number),
            _ => Err(self.refuse(&word, role)),
        }
    }

    #[cold]
    fn refuse(&self, word: &Word, role: Role) -> ReadError {
        let cause = match word {
            Word::Number(_) | Word::Huge(_) => format!("which is too large: the limit is {}", role.limit()),
            Word::Long(_) => format!("which is too long: the limit is {LONGEST} bytes"),
            Word::Other(text) if text.strip_prefix(['-', '−']).is_some_and(is_digits) => {
                "but it cannot be negative".into()
            }
            Word::Other(text) if text.contains([',', ';']) => {
                "not a whole number: write plain digits, with only white space between numbers".into()
            }
            Word::Other(_) if matches!(role, Role::Cases) => {
                "not a whole number; if it is a title, put # before it".into()
            }
            Word::Other(_) => "not a whole number".into(),
        };
        self.fault(format_args!("{role} is {word}, {cause}"))
    }

    fn fault(&self, cause: impl Display) -> ReadError {
        ReadError::Malformed(self.at(cause))
    }

    /// The message for a fault at the last word read.
    #[cold]
    fn at(&self, cause: impl Display) -> String {
        match (self.case, self.words.line) {
            (0, line) => format!("line {line}: {cause}"),
            (case, line) => format!("case {case}, line {line}: {cause}"),
        }
    }
}
