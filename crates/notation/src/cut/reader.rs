//! A stream of positions.

use super::convention::Conventions;
use super::records::{Entry, Records};
use crate::Syntax;
use crate::input::{AnyInput, Input};
use bestmove_text::Decoder;
use std::io::{self, Read};

/// Reads positions one after another, in constant memory: from lines, drawn boards, a table with a header, or JSON.
///
/// The input may be UTF-8 or UTF-16, with any line ends. Blank lines and `#` comments are skipped.
/// A bad position is an entry like any other. The iterator gives an error, and then ends, only if the
/// input cannot be read or is a binary file.
///
/// ```
/// use bestmove_notation::{Entry, Reader, Syntax};
///
/// let file = "Our openings\r\n\"445\"\r\n448 # no such column\r\n";
/// let entries = Reader::new(file.as_bytes(), Syntax::default()).collect::<Result<Vec<_>, _>>()?;
/// assert!(matches!(entries[..], [
///     Entry::Title { line: 1, .. },
///     Entry::Position { line: 2, parsed: Ok(_) },
///     Entry::Position { line: 3, parsed: Err(_) },
/// ]));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R: Read> {
    records: Records,
    conventions: Conventions<u64>,
    input: Input<Decoder<R>>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own.
    pub fn new(input: R, syntax: Syntax) -> Self {
        let records = Records::new(syntax);
        Self { records, conventions: Conventions::new(), input: Input::new(Decoder::new(input)) }
    }

    /// Names the column of a table, or the field of each JSON object, that holds the positions.
    ///
    /// For a column for each cell, it is the name without its number. Input that has no such name is an error.
    pub fn column(mut self, name: impl Into<String>) -> Self {
        self.records.column = Some(name.into());
        self
    }

    /// Tells it that the writer may wait for each answer, as at a terminal or over a pipe.
    ///
    /// It then waits for a line beyond a position only after a ruler or a grid, and only to detect the format.
    pub fn live(mut self, live: bool) -> Self {
        self.input.live = live;
        self
    }

    /// Tells it that the input is meant to be one position.
    pub(crate) fn of_one(mut self) -> Self {
        self.records.may_be_many = false;
        self
    }

    /// Whether a line that is neither blank nor a comment has already come. It does not wait for one.
    pub fn is_ready(&mut self) -> bool {
        self.conventions.has_waiting() || self.records.is_ready(&mut self.input)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    #[inline]
    fn next(&mut self) -> Option<io::Result<Entry>> {
        next(&mut self.records, &mut self.conventions, &mut self.input)
    }
}

fn next(
    records: &mut Records,
    conventions: &mut Conventions<u64>,
    input: &mut AnyInput,
) -> Option<io::Result<Entry>> {
    if !records.started
        && let Some(title) = records.head(input)
    {
        return Some(Ok(title));
    }
    match conventions
        .next(&mut |is_ahead| if is_ahead && !records.is_ready(input) { None } else { records.next(input) })
    {
        Some((line, parsed)) => Some(Ok(Entry::Position { line, parsed })),
        None => input.error.take().map(Err),
    }
}
