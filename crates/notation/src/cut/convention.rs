//! Holds an input to the conventions by which it was read: columns and players count from 1, and digits are no state.
//!
//! One position cannot show how a file counts, so an answer that rests on a convention waits for the positions after
//! it, as far as those have come.

use crate::decode::game;
use crate::error::{ErrorKind, ParseError};
use crate::parsed::{Basis, Decoded, Parsed};
use crate::{Format, Hint};
use bestmove_engine::Position;
use std::collections::VecDeque;

/// So many positions at the start of an input are looked at before the first is given.
const LOOKAHEAD: usize = 1000;

/// Gives another position, but with `true` only one that it need not wait for.
type Source<'a, T> = &'a mut dyn FnMut(bool) -> Option<(T, Decoded)>;

/// Positions, each with a `T` that the caller keeps with it.
pub struct Conventions<T> {
    shown: Shown,
    seen: usize,
    waiting: VecDeque<(T, Decoded)>,
}

/// What an input has had so far.
#[derive(Default)]
struct Shown {
    column_zero: bool,
    last_column: bool,
    moves: bool,
    states: bool,
    player_zero: bool,
}

impl<T> Conventions<T> {
    pub fn new() -> Self {
        Self { shown: Shown::default(), seen: 0, waiting: VecDeque::new() }
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The next position.
    #[inline(always)]
    pub fn next(&mut self, read: Source<T>) -> Option<(T, Decoded)> {
        let mut next =
            self.waiting.pop_front().or_else(|| read(false).inspect(|(_, parsed)| self.see(parsed)))?;
        if let Ok(parsed) = &mut next.1 {
            let basis = std::mem::take(&mut parsed.basis);
            if self.is_open(basis)
                && let Some(doubt) = self.doubt(basis, parsed, read)
            {
                next.1 = Err(doubt);
            }
        }
        Some(next)
    }

    /// Whether the rest of the input can put a reading in doubt.
    #[inline]
    fn is_open(&self, basis: Basis) -> bool {
        basis.digits && !self.shown.last_column || basis.also_state || basis.player == Some(1)
    }

    #[inline(never)]
    fn doubt(&mut self, basis: Basis, parsed: &Parsed, read: Source<T>) -> Option<ParseError> {
        while self.seen < LOOKAHEAD
            && self.is_open(basis)
            && let Some(later) = read(true)
        {
            self.see(&later.1);
            self.waiting.push_back(later);
        }
        let (shown, position) = (&self.shown, &parsed.position);
        let is_game_from_zero = || {
            parsed.format != Format::State
                || game::read(&Position::empty(position.size()), position.state().as_str(), Format::Moves0)
                    .is_ok()
        };
        if basis.also_state && (shown.states || !shown.moves) {
            let message = "these symbols are a legal game, and also the state of another position";
            Some(ParseError::doubt(message, Hint::State).suggesting("moves"))
        } else if basis.digits && shown.column_zero && !shown.last_column && is_game_from_zero() {
            let message = "another game of this input has a column 0, so this one may count from 0 too";
            Some(ParseError::doubt(message, Hint::Moves0).suggesting("moves"))
        } else if basis.player == Some(1) && shown.player_zero {
            let message = "a later record has a player 0, so this one's player 1 may be either side";
            Some(
                ParseError::new(ErrorKind::Ambiguous, message)
                    .adding("name the sides x and o, or put such a record first"),
            )
        } else {
            None
        }
    }

    #[inline]
    fn see(&mut self, parsed: &Decoded) {
        let shown = &mut self.shown;
        self.seen += 1;
        match parsed {
            Ok(Parsed { position, format, moves, basis, .. }) => {
                shown.states |= *format == Format::State;
                shown.moves |= moves.as_ref().is_some_and(|moves| !moves.is_empty()) && !basis.also_state;
                shown.player_zero |= basis.player == Some(0);
                if !shown.last_column
                    && basis.digits
                    && let Some(moves) = moves
                {
                    shown.last_column =
                        moves.iter().any(|column| column.index() + 1 == position.size().columns());
                }
            }
            Err(error) => shown.column_zero |= error.counts_from_zero(),
        }
    }
}
