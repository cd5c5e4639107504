//! SWEA's input: the number of cases, then for each the number of piles and their sizes.
//!
//! Line breaks carry no meaning, so after a fault nothing tells where the next case begins, and
//! reading stops.

use super::layout::Layout;
use super::words::{Word, Words, is_digits};
use crate::failure::report;
use bestmove::nim::MAX_PILE;
use std::fmt::{self, Display};
use std::io::{self, Read};

/// The most piles in one case. They are held in memory, at 8 bytes each.
const MAX_COUNT: u64 = 100_000_000;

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

pub struct Cases<R: Read> {
    words: Words<R>,
    layout: Layout,
    /// The input, as messages call it.
    name: String,
    /// The number of cases, and its line.
    total: u64,
    total_line: u64,
    /// The case being read, from 1, and how many have been read whole.
    case: u64,
    complete: u64,
}

impl<R: Read> Cases<R> {
    /// Reads the number of cases.
    pub fn open(source: R, name: String) -> Result<Self, String> {
        let (words, layout) = (Words::new(source), Layout::default());
        let mut cases = Self { words, layout, name, total: 0, total_line: 0, case: 0, complete: 0 };
        let Some(word) = cases.words.first().map_err(|error| cases.unreadable(&error))? else {
            return Err(cases.fault("the input ends before the number of cases"));
        };
        cases.total = cases.number(word, Role::Cases)?;
        cases.total_line = cases.words.line();
        cases.layout = Layout::new(cases.total_line);
        Ok(cases)
    }

    /// Reads the next case into `piles` and gives its number, or `None` after the last.
    pub fn next(&mut self, piles: &mut Vec<u64>) -> Result<Option<u64>, String> {
        if self.case == self.total {
            return self.finish().map(|()| None);
        }
        self.case += 1;
        let Some(word) = self.word()? else {
            return Err(self.fault(format_args!("the input ends before this case, but {}", self.promise())));
        };
        let count = self.number(word, Role::Count)?;
        let count_line = self.words.line();
        piles.clear();
        for ordinal in 1..=count {
            let role = Role::Pile { ordinal, count };
            let Some(word) = self.word()? else {
                let promise = format!("line {count_line} promises {}", plural(count, "pile"));
                return Err(self.fault(format_args!("the input ends before pile {ordinal}, but {promise}")));
            };
            let size = self.number(word, role)?;
            // Room is made for the piles that arrive, never for those that a count promises.
            piles.try_reserve(1).map_err(|_| self.fault(format!("out of memory at {role}")))?;
            piles.push(size);
        }
        self.complete = self.case;
        Ok(Some(self.case))
    }

    fn finish(&mut self) -> Result<(), String> {
        if let Some(word) = self.word()? {
            let cause = format!("extra {} after the last case; {}", word.quoted(), self.promise());
            return Err(self.fault(cause));
        }
        // The numbers add up, so the input is valid, but two slips may have cancelled out.
        if self.layout.cases() == self.total
            && let Some(doubt) = self.layout.doubt(self.complete)
        {
            report(format_args!("warning: {doubt}"));
        }
        Ok(())
    }

    fn promise(&self) -> String {
        format!("line {} promises {}", self.total_line, plural(self.total, "case"))
    }

    #[inline]
    fn word(&mut self) -> Result<Option<Word>, String> {
        let word = self.words.next().map_err(|error| self.unreadable(&error))?;
        match word {
            Some(Word::Number(number)) => self.layout.see(number, self.words.line()),
            Some(_) => {}
            None => self.layout.end_line(),
        }
        Ok(word)
    }

    #[inline]
    fn number(&self, word: Word, role: Role) -> Result<u64, String> {
        match word {
            Word::Number(number) if number <= role.limit() => Ok(number),
            _ => Err(self.refuse(&word, role)),
        }
    }

    #[cold]
    fn refuse(&self, word: &Word, role: Role) -> String {
        let cause = match word {
            Word::Number(_) | Word::Huge(_) => format!("which is too large: the limit is {}", role.limit()),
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
        self.fault(format_args!("{role} is {}, {cause}", word.quoted()))
    }

    /// The message for a fault at the last word read.
    #[cold]
    fn fault(&self, cause: impl Display) -> String {
        let line = self.words.line();
        let message = match self.case {
            0 => format!("line {line}: {cause}"),
            case => format!("case {case}, line {line}: {cause}"),
        };
        match self.layout.doubt(self.complete) {
            Some(doubt) => format!("{message}\n  note: {doubt}"),
            None => message,
        }
    }

    fn unreadable(&self, error: &io::Error) -> String {
        format!("cannot read {}: {error}", self.name)
    }
}

pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
