//! Labelled positions in the caller's arrays.

use crate::connect4::Size;
use crate::connect4::training::{Array, Game, Labelled};
use crate::ffi::guard::{Failure, input};
use crate::ffi::sized::Growable;
use crate::ffi::values::invalid;
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// Labelled positions: arrays with a row for each, which the caller owns. One that is not wanted may be NULL.
/// A call that reads them needs `position` and `score`, and uses `game` if it is there.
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
    /// One number, which is equal for positions from one game, or -1 if that is not known.
    pub game: *mut i64,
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
        let Arrays { position, stones, boards, planes, score, legal, best, good, policy, value, game } =
            arrays;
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
            game.cast(),
        ];
        Self { next, row: Vec::new() }
    }

    /// As [`new`](Self::new), for a caller who says how many rows there is room for.
    ///
    /// # Safety
    /// The same.
    pub(super) unsafe fn with_room(arrays: Arrays, most: usize) -> Result<Self, Failure> {
        // SAFETY: the caller vouches for the arrays.
        if most == 0 { Err(invalid("most cannot be 0")) } else { Ok(unsafe { Self::new(arrays) }) }
    }

    pub(super) fn push(&mut self, labelled: &Labelled) {
        self.push_with(&|array, row| array.append(labelled, row));
    }

    /// Writes the positions that an agent is asked about, and returns their number.
    pub(super) fn fill_unlabelled(mut self, games: &[Game]) -> usize {
        games.iter().for_each(|game| self.push_with(&|array, row| array.append_unlabelled(game, row)));
        games.len()
    }

    fn push_with(&mut self, append: &dyn Fn(Array, &mut Vec<u8>)) {
        for (next, (array, _)) in self.next.iter_mut().zip(Array::ALL).filter(|(next, _)| !next.is_null()) {
            self.row.clear();
            append(array, &mut self.row);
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
    /// `position`, `score` and `game` are NULL, or have that many rows for the board, which nothing changes during `'a`.
    pub(super) unsafe fn rows<'a>(
        self,
        size: Size,
        count: usize,
    ) -> Result<impl Iterator<Item = Result<Labelled, Failure>> + 'a, Failure> {
        // SAFETY: the caller vouches for all three.
        let (texts, scores, games): (&'a [u8], &'a [i32], &'a [i64]) = unsafe {
            let texts = input(self.position.cast(), count.saturating_mul(size.cells()), "position")?;
            let games = if self.game.is_null() { &[] } else { input(self.game, count, "game")? };
            (texts, input(self.score, count.saturating_mul(size.columns()), "score")?, games)
        };
        let rows = texts.chunks(size.cells()).zip(scores.chunks(size.columns()));
        Ok(rows.enumerate().map(move |(index, (text, scores))| {
            Labelled::from_row(size, text, scores, games.get(index).copied().unwrap_or(-1))
                .map_err(|cause| invalid(format!("the row at index {index}: {cause}")))
        }))
    }
}
