//! Texts that are one position each, as a call or an argument brings them.

use crate::cut::convention::Conventions;
use crate::cut::{self, Entry, Reader};
use crate::decode::game;
use crate::decode::word::{self, Form};
use crate::error::{self, ParseError};
use crate::parsed::{Decoded, Parsed};
use crate::{Format, MAX_BYTES, Syntax};
use bestmove_engine::Position;

impl Syntax {
    /// As [`parse`], with these settings.
    pub fn parse(&self, text: impl AsRef<[u8]>) -> Result<Parsed, ParseError> {
        let mut text = Some(text.as_ref());
        let mut only = |_| Some(((), self.unsettled(text.take()?)));
        Conventions::new().next(&mut only).expect("there is one text").1
    }

    /// Reads each text as [`parse`](Self::parse) does, but as a part of one input: what one shows about
    /// the way to count columns holds for the others. Each comes with a `T` that the caller keeps with it.
    pub fn parse_each<T, B: AsRef<[u8]>>(
        self,
        mut texts: impl Iterator<Item = (T, B)>,
    ) -> impl Iterator<Item = (T, Result<Parsed, ParseError>)> {
        let mut conventions = Conventions::new();
        std::iter::from_fn(move || {
            conventions.next(&mut |_| texts.next().map(|(kept, text)| (kept, self.unsettled(text.as_ref()))))
        })
    }

    fn unsettled(&self, text: &[u8]) -> Decoded {
        if text.len() > MAX_BYTES {
            return Err(error::too_long("text"));
        }
        // Nearly all calls bring one word, and need no reader with its buffers.
        if let Some(word) = str::from_utf8(text)
            .ok()
            .filter(|_| !text.is_empty() && text.iter().all(u8::is_ascii_alphanumeric))
        {
            return if self.scored {
                cut::line(word, false, self, Form::Any)
            } else {
                word::read(word, self, Form::Any)
            };
        }
        let (mut found, mut title) = (None, None);
        for entry in Reader::new(text, *self).of_one() {
            match entry.map_err(|error| ParseError::syntax(error.to_string()))? {
                Entry::Title { text, .. } => title = title.or(Some(text)),
                Entry::Position { line, .. } if found.is_some() => {
                    return Err(ParseError::syntax(format!(
                        "one position is wanted, but more follows on line {line}"
                    )));
                }
                Entry::Position { parsed, .. } => found = Some(parsed?),
            }
        }
        match (found, title) {
            (Some(parsed), _) => Ok(parsed),
            (None, Some(title)) => cut::line(&title, false, self, Form::Any),
            (None, None) if text.trim_ascii().is_empty() && !self.scored => word::read("-", self, Form::Any),
            (None, None) => Err(ParseError::syntax("the text holds no position")),
        }
    }
}

/// Reads the one position in `text`, in the given form or else in the form that it has.
///
/// The text is read as a file would be: see [`Reader`]. An empty text is the empty board, as `-` is.
pub fn parse(text: impl AsRef<[u8]>, format: Option<Format>) -> Result<Parsed, ParseError> {
    Syntax { format, ..Syntax::default() }.parse(text)
}

/// Reads the moves that follow `start`, as columns or cells. [`Parsed::moves`] has just those.
///
/// They count from 1, unless the format is another one of moves.
pub fn parse_after(start: &Position, text: &str, format: Option<Format>) -> Result<Parsed, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(error::too_long("text"));
    }
    let parsed =
        game::read(start, text.trim(), format.filter(|format| format.is_moves()).unwrap_or(Format::Moves))?;
    Ok(Parsed { basis: Default::default(), ..parsed })
}
