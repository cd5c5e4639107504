//! Replays a written answer under the rules, in constant memory. Nothing here knows the construction.

use super::{IllegalMove, MAX_DISCS, Move, Pegs, TooManyDiscs};
use bestmove_text::title::Data;
use bestmove_text::{Lines, excerpt};
use std::fmt;
use std::io::{self, Read};

/// How much of a line is looked at to tell a label, a number or a title from moves.
const HEAD_BYTES: usize = 4096;

/// Gaps mean nothing between moves, so a line of them is one run.
const MOVES: Data = Data { alphabets: &["abcdef"], ends_run: |_| false, shows_in: &|_| false };

/// A valid answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The size of the tower.
    pub discs: u32,
    /// The number of moves.
    pub moves: u64,
}

/// A character of the text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: u64,
    /// The character within the line.
    pub column: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why a text is not a valid answer. Only the first fault is reported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The text could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The caller asked for too large a tower.
    #[error(transparent)]
    TooManyDiscs(#[from] TooManyDiscs),
    /// Neither the caller nor the text gave the size of the tower.
    #[error("the number of discs is not given, and no line before the moves holds it")]
    DiscsUnknown,
    /// The text is not in a form that an answer takes, or its numbers are wrong.
    #[error("{place}: {reason}")]
    #[non_exhaustive]
    Malformed {
        /// Where the fault is.
        place: Place,
        /// What is wrong, in words.
        reason: String,
    },
    /// A move breaks the rules.
    #[error(
        "{place}: move {number} ({}, peg {} to peg {}) is illegal: {reason}",
        .step.letter(), .step.source(), .step.target()
    )]
    #[non_exhaustive]
    Illegal {
        /// Where its letter is.
        place: Place,
        /// Its number, from 1.
        number: u64,
        /// The move.
        step: Move,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
    /// Every move is legal, but the tower is not on peg 2 at the end.
    #[error(
        "the tower did not arrive on peg 2: after {moves} move{}, pegs 0, 1 and 2 hold {}, {} and {} discs",
        if *.moves == 1 { "" } else { "s" },
        .heights[0], .heights[1], .heights[2]
    )]
    #[non_exhaustive]
    NotArrived {
        /// The number of moves.
        moves: u64,
        /// The number of discs on each peg at the end.
        heights: [usize; 3],
    },
}

/// Checks an answer: bare letters, or the contest's form of `Case #1`, the number of discs and the letters.
///
/// The letters may be in either case, wrapped, or set apart by spaces or commas, and a line with their number
/// may follow them. The text is UTF-8 or UTF-16; blank lines and `#` comments are ignored. Lines of words
/// before the moves are skipped too, and `on_title` is told the number of each.
///
/// `discs` may be `None` if the text gives it. If both do, they must agree.
///
/// ```
/// let error = bestmove::hanoi::check("BA".as_bytes(), Some(1), |_| ()).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 2: move 2 (A, peg 0 to peg 1) is illegal: peg 0 is empty");
/// ```
pub fn check(
    text: impl Read,
    discs: Option<u32>,
    mut on_title: impl FnMut(u64),
) -> Result<Answer, CheckError> {
    let pegs = discs.map(Pegs::new).transpose()?;
    let mut checker = Checker { stage: Stage::Start, pegs, discs, moves: 0 };
    let (mut lines, mut head) = (Lines::new(text, HEAD_BYTES), String::with_capacity(HEAD_BYTES));
    while lines.read_line(&mut head)? {
        let (mut place, mut text) = (Place { line: lines.number(), column: 1 }, head.as_str());
        if let Some(rest) = after_case_label(text) {
            checker.case_label(place)?;
            place.column += text[..text.len() - rest.len()].chars().count() as u64;
            text = rest;
        }
        let content = text.split('#').next().unwrap_or_default().trim_matches(is_separator);
        if !content.is_empty() && content.bytes().all(|byte| byte.is_ascii_digit()) {
            checker.number(content, place)?;
            text = &text[text.find('#').unwrap_or(text.len())..];
            place.column = head.chars().count() as u64 + 1;
        } else if checker.stage < Stage::Moves && MOVES.is_title(content) {
            on_title(place.line);
            continue;
        }
        // One line may hold gigabytes of moves.
        while let Some(next) = checker.letters(text, place)?.filter(|_| lines.in_line()) {
            (text, place) = (lines.next_piece()?.unwrap_or_default(), next);
        }
    }
    checker.finish()
}

/// The last thing read. Each may be missing, but they come in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Start,
    CaseLabel,
    Discs,
    Moves,
    Length,
}

struct Checker {
    stage: Stage,
    /// Both are known as soon as the number of discs is.
    discs: Option<u32>,
    pegs: Option<Pegs>,
    moves: u64,
}

impl Checker {
    fn case_label(&mut self, place: Place) -> Result<(), CheckError> {
        if self.stage != Stage::Start {
            return Err(malformed(place, "another case begins here; check one answer at a time"));
        }
        self.stage = Stage::CaseLabel;
        Ok(())
    }

    fn number(&mut self, digits: &str, place: Place) -> Result<(), CheckError> {
        match self.stage {
            Stage::Start | Stage::CaseLabel => {
                let Some(stated) = digits.parse().ok().filter(|&discs| discs <= MAX_DISCS) else {
                    return Err(malformed(place, format!("too many discs: the limit is {MAX_DISCS}")));
                };
                if let Some(asked) = self.discs.filter(|&asked| asked != stated) {
                    return Err(malformed(place, format!("the answer is for {stated} discs, not {asked}")));
                }
                (self.stage, self.discs, self.pegs) = (Stage::Discs, Some(stated), Some(Pegs::new(stated)?));
            }
            Stage::Discs | Stage::Moves if digits.parse() == Ok(self.moves) => self.stage = Stage::Length,
            Stage::Discs | Stage::Moves => {
                let reason = format!(
                    "the length is given as {}, but the moves number {}",
                    excerpt(digits),
                    self.moves
                );
                return Err(malformed(place, reason));
            }
            Stage::Length => return Err(malformed(place, AFTER_LENGTH)),
        }
        Ok(())
    }

    /// Plays the moves in a piece of a line. Gives the place after it, or `None` if a comment has begun.
    fn letters(&mut self, text: &str, start: Place) -> Result<Option<Place>, CheckError> {
        let mut column = start.column;
        for letter in text.chars() {
            let place = Place { column, ..start };
            column += 1;
            let step = match Move::from_letter(letter) {
                Some(step) => step,
                None if is_separator(letter) => continue,
                None if letter == '#' => return Ok(None),
                None => return Err(not_a_move(letter, place)),
            };
            if self.stage == Stage::Length {
                return Err(malformed(place, AFTER_LENGTH));
            }
            let Some(pegs) = &mut self.pegs else { return Err(CheckError::DiscsUnknown) };
            self.stage = Stage::Moves;
            self.moves += 1;
            pegs.play(step).map_err(|reason| CheckError::Illegal {
                place,
                number: self.moves,
                step,
                reason,
            })?;
        }
        Ok(Some(Place { column, ..start }))
    }

    fn finish(self) -> Result<Answer, CheckError> {
        let (discs, pegs) = self.discs.zip(self.pegs).ok_or(CheckError::DiscsUnknown)?;
        match pegs.discs().map(|peg| peg.len()) {
            [0, 0, _] => Ok(Answer { discs, moves: self.moves }),
            heights => Err(CheckError::NotArrived { moves: self.moves, heights }),
        }
    }
}

const AFTER_LENGTH: &str = "the answer goes on after its length; check one answer at a time";

fn malformed(place: Place, reason: impl Into<String>) -> CheckError {
    CheckError::Malformed { place, reason: reason.into() }
}

fn not_a_move(letter: char, place: Place) -> CheckError {
    match letter {
        char::REPLACEMENT_CHARACTER => malformed(place, "the text is neither UTF-8 nor UTF-16"),
        _ => malformed(place, format!("'{}' is not a move: moves are the letters A to F", excerpt(letter))),
    }
}

/// Besides white space, commas and semicolons: the quotes of a copied string, the zero-width space of a wrapped web
/// page, the byte-order mark of a file joined to another, and the end-of-file mark of DOS.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// What follows `Case #1` or `Case #1:`, if the line starts so.
fn after_case_label(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches(is_separator).split_at_checked("case".len())?;
    let number = rest.trim_start_matches(|letter| letter == '#' || is_separator(letter));
    let rest = number.trim_start_matches(|letter: char| letter.is_ascii_digit());
    (word.eq_ignore_ascii_case("case") && rest.len() < number.len()).then(|| rest.trim_start_matches(':'))
}
