//! Labelled positions in the caller's arrays.

use crate::connect4::notation::{Format, Syntax};
use crate::connect4::training::{Array, Game, Labelled};
use crate::connect4::{Column, Size};
use crate::ffi::guard::{Failure, input};
use crate::ffi::sized::Growable;
use crate::ffi::values::invalid;
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// Labelled positions: arrays with a row for each, which the caller owns. One that is not wanted may be NULL.
/// A call that reads them needs `position` and `score`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Arrays {
    /// A byte for each cell: the moves as letters, or "-", and then NULs.
    pub position: *mut c_char,
    /// One number: the stones on the board.
    pub stones: *mut i32,
    /// A `bestmove_side` for each cell, top row first.
    pub boards: *mut i8,
    /// Two such boards of 0 and 1: the stones of the side to move, and then the other side's.
    pub planes: *mut u8,
    /// For each column, its exact score, or `BESTMOVE_NO_SCORE` if it is full.
    pub score: *mut i32,
    /// For each column, 1 unless it is full.
    pub legal: *mut u8,
    /// For each column, 1 if no move scores higher.
    pub best: *mut u8,
    /// For each column, 1 if it keeps the win, the draw or the loss.
    pub good: *mut u8,
    /// For each column, its share of 1, which the best moves split equally.
    pub policy: *mut f32,
    /// One number: 1, 0 or -1 as the side to move wins, draws or loses.
    pub value: *mut f32,
}

assert_eq_size!(Arrays, [usize; Array::ALL.len()]);
// SAFETY: its fields are raw pointers, and the assertion shows that they fill it.
unsafe impl Growable for Arrays {
    const FIRST_SIZE: usize = 10 * size_of::<usize>();
}

/// Fills the arrays from the front.
pub(super) struct Rows {
    /// In the order of [`Array::ALL`].
    next: [*mut u8; Array::ALL.len()],
    row: Vec<u8>,
}

// SAFETY: while it lives, it is the only way to its arrays.
unsafe impl Send for Rows {}

impl Rows {
    /// # Safety
    /// Each array is NULL, or has room for all the rows that are pushed, and nothing else uses it meanwhile.
    pub(super) unsafe fn new(arrays: Arrays) -> Self {
        let Arrays { position, stones, boards, planes, score, legal, best, good, policy, value } = arrays;
        let next = [
            position.cast(),
            stones.cast(),
            boards.cast(),
            planes,
            score.cast(),
            legal,
            best,
            good,
            policy.cast(),
            value.cast(),
        ];
        Self { next, row: Vec::new() }
    }

    pub(super) fn push(&mut self, labelled: &Labelled) {
        for (next, (array, _)) in self.next.iter_mut().zip(Array::ALL).filter(|(next, _)| !next.is_null()) {
            self.row.clear();
            array.append(labelled, &mut self.row);
            // SAFETY: whoever made it vouched for the room.
            unsafe {
                next.copy_from_nonoverlapping(self.row.as_ptr(), self.row.len());
                *next = next.add(self.row.len());
            }
        }
    }
}

impl Arrays {
    /// The first `count` rows.
    ///
    /// # Safety
    /// `position` and `score` are NULL, or have that many rows for the board, which nothing changes during `'a`.
    pub(super) unsafe fn rows<'a>(
        self,
        size: Size,
        count: usize,
    ) -> Result<impl Iterator<Item = Result<Labelled, Failure>> + 'a, Failure> {
        // SAFETY: the caller vouches for both.
        let (texts, scores): (&'a [u8], &'a [i32]) = unsafe {
            let texts = input(self.position.cast(), count.saturating_mul(size.cells()), "position")?;
            (texts, input(self.score, count.saturating_mul(size.columns()), "score")?)
        };
        let syntax = Syntax::new(size, Some(Format::Moves));
        let rows = texts.chunks(size.cells()).zip(scores.chunks(size.columns()));
        Ok(rows.enumerate().map(move |(index, (text, scores))| {
            let refuse = |cause: &str| invalid(format!("the row at index {index}: {cause}"));
            let text = text.split(|&byte| byte == 0).next().unwrap_or(text);
            let parsed = syntax.parse(text).map_err(|error| refuse(&error.to_string()))?;
            let game =
                Game::reaching(parsed.position, parsed.moves).map_err(|error| refuse(&error.to_string()))?;
            let score = |column: Column| size.score(scores[column.index()].try_into().ok()?);
            Labelled::from_scores(game, score)
                .ok_or_else(|| refuse("the game is over, or a legal move has no score"))
        }))
    }
}
