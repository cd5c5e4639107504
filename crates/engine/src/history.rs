//! Whether a game reaches a board: a search for moves that can be taken back in turn.
//!
//! Taking stones back never makes a four, so only the last move can involve one.

use crate::board::{self, BOTTOM, Bitboards, CELLS, HEIGHT, WIDTH};
use crate::{Column, Player, PositionError};

/// Steps to try before it pays to clear a [`DeadEnds`]. Nearly all boards need fewer.
const QUICK_STEPS: u32 = 1000;

/// One bit for each way to cut the columns short: set when no order leads on from there.
type DeadEnds = [u64; (HEIGHT + 1).pow(WIDTH as u32).div_ceil(64)];

/// The moves of a game that reaches the board, whose stone counts are right and whose stones do not float.
pub(crate) fn find(board: Bitboards) -> Result<[Column; CELLS], PositionError> {
    let mover = if board.stones().is_multiple_of(2) { Player::Red } else { Player::Yellow };
    if board::has_four(board.mover) {
        return Err(PositionError::PlayAfterFour(mover));
    }
    let mut last_moves = tops(board);
    if board::has_four(board.waiter) {
        last_moves = board::each(last_moves).filter(|cell| !board::has_four(board.waiter ^ cell)).sum();
        if last_moves == 0 {
            return Err(PositionError::PlayAfterFour(mover.opponent()));
        }
    }
    let mut quick = Walk::new(QUICK_STEPS, None);
    if quick.take_back(board, last_moves, board.stones()) {
        Ok(quick.moves)
    } else if quick.steps_left > 0 {
        Err(PositionError::NoLegalOrder)
    } else {
        find_with_memory(board, last_moves)
    }
}

/// Kept out of line, so that only a hard board takes the 100 KB of stack.
#[inline(never)]
fn find_with_memory(board: Bitboards, last_moves: u64) -> Result<[Column; CELLS], PositionError> {
    let mut dead_ends: DeadEnds = [0; _];
    let mut walk = Walk::new(u32::MAX, Some(&mut dead_ends));
    let found = walk.take_back(board, last_moves, board.stones());
    found.then_some(walk.moves).ok_or(PositionError::NoLegalOrder)
}

/// The stones that the side which has just moved could have played last.
fn tops(board: Bitboards) -> u64 {
    board.waiter & !(board.occupied() >> 1)
}

struct Walk<'a> {
    moves: [Column; CELLS],
    steps_left: u32,
    dead_ends: Option<&'a mut DeadEnds>,
}

impl<'a> Walk<'a> {
    fn new(steps_left: u32, dead_ends: Option<&'a mut DeadEnds>) -> Self {
        Self { moves: [Column::ALL[0]; CELLS], steps_left, dead_ends }
    }

    /// Empties the board, starting with one of the `candidates`, and records the moves.
    fn take_back(&mut self, board: Bitboards, mut candidates: u64, stones: usize) -> bool {
        if stones == 0 {
            return true;
        }
        if self.steps_left == 0 || self.was_here(board) {
            return false;
        }
        self.steps_left -= 1;
        while candidates != 0 {
            let cell = most_promising(board, candidates);
            candidates ^= cell;
            let before = Bitboards { mover: board.waiter ^ cell, waiter: board.mover };
            if self.take_back(before, tops(before), stones - 1) {
                self.moves[stones - 1] = Column::of(cell);
                return true;
            }
        }
        false
    }

    fn was_here(&mut self, board: Bitboards) -> bool {
        let Some(dead_ends) = &mut self.dead_ends else { return false };
        let heights = Column::ALL.map(|column| (board.occupied() & column.cells()).count_ones() as usize);
        let index = heights.iter().fold(0, |index, height| index * (HEIGHT + 1) + height);
        let (word, bit) = (&mut dead_ends[index / 64], 1 << (index % 64));
        let seen = *word & bit != 0;
        *word |= bit;
        seen
    }
}

/// A guess that only affects speed. Runs of one colour need stones from other
/// columns between them, so they go first, and tall columns before short ones.
fn most_promising(board: Bitboards, candidates: u64) -> u64 {
    let doubled = board.waiter & board.waiter << 1 | board.mover & board.mover << 1;
    let doubled_below = (doubled + 0x3f * BOTTOM) >> 6 & BOTTOM;
    let upper_half = 0x38 * BOTTOM;
    let best = [doubled, doubled_below * 0x3f, upper_half]
        .into_iter()
        .fold(candidates, |best, wanted| if best & wanted != 0 { best & wanted } else { best });
    best & best.wrapping_neg()
}
