//! Holds an input to the conventions by which its digits were read: columns count from 1, and they are no state.
//!
//! One position cannot show how a file counts, so an answer that rests on a convention waits for the positions after
//! it, as far as those have come.

use crate::error::ParseError;
use crate::parsed::Decoded;
use crate::{Format, Hint};
use std::collections::VecDeque;

/// So many positions at the start of an input are looked at before the first is given.
const LOOKAHEAD: usize = 1000;

/// Positions, each with a `T` that the caller keeps with it.
pub struct Conventions<T> {
    /// What the input has shown so far: a game with a column 0, one with the last column, any game, and a state.
    from_zero: bool,
    from_one: bool,
    moves: bool,
    states: bool,
    seen: usize,
    waiting: VecDeque<(T, Decoded)>,
}

impl<T> Conventions<T> {
    pub fn new() -> Self {
        Self {
            from_zero: false,
            from_one: false,
            moves: false,
            states: false,
            seen: 0,
            waiting: VecDeque::new(),
        }
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The next position. `read` gives another, but with `true` only one that it need not wait for.
    #[inline(always)]
    pub fn next(&mut self, read: &mut dyn FnMut(bool) -> Option<(T, Decoded)>) -> Option<(T, Decoded)> {
        let mut next =
            self.waiting.pop_front().or_else(|| read(false).inspect(|(_, parsed)| self.see(parsed)))?;
        if let Ok(parsed) = &mut next.1 {
            let basis = std::mem::take(&mut parsed.basis);
            if (basis.digits && !self.from_one || basis.also_state)
                && let Some(doubt) = self.doubt(basis.digits, basis.also_state, read)
            {
                next.1 = Err(doubt);
            }
        }
        Some(next)
    }

    #[inline(never)]
    fn doubt(
        &mut self,
        digits: bool,
        also_state: bool,
        read: &mut dyn FnMut(bool) -> Option<(T, Decoded)>,
    ) -> Option<ParseError> {
        while self.seen < LOOKAHEAD
            && (also_state || !self.from_one)
            && let Some(later) = read(true)
        {
            self.see(&later.1);
            self.waiting.push_back(later);
        }
        if also_state && (self.states || !self.moves) {
            Some(
                ParseError::doubt(
                    "these symbols are a legal game, and also the state of another position",
                    Hint::State,
                )
                .suggesting("moves"),
            )
        } else if digits && self.from_zero && !self.from_one {
            let message = "another game of this input has a column 0, so this one may count from 0 too";
            Some(ParseError::doubt(message, Hint::Moves0).suggesting("moves"))
        } else {
            None
        }
    }

    #[inline]
    fn see(&mut self, parsed: &Decoded) {
        self.seen += 1;
        match parsed {
            Ok(parsed) => {
                self.states |= parsed.format == Format::State;
                self.moves |=
                    parsed.moves.as_ref().is_some_and(|moves| !moves.is_empty()) && !parsed.basis.also_state;
                if !self.from_one
                    && parsed.basis.digits
                    && let Some(moves) = &parsed.moves
                {
                    self.from_one =
                        moves.iter().any(|column| column.index() + 1 == parsed.position.size().columns());
                }
            }
            Err(error) => self.from_zero |= error.counts_from_zero(),
        }
    }
}
