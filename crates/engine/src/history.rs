//! Whether a game reaches a board: a search for moves that can be taken back in turn.
//!
//! Taking stones back never makes a line, so only the last move can involve one.

use crate::board::{Bitboards, HEIGHT, WIDTH};
use crate::geometry::{General, Geometry, Standard};
use crate::lanes::{Sets, Word};
use crate::{Column, Player, PositionError, Size};

/// Steps to try before it pays to clear a [`DeadEnds`]. Nearly all boards need fewer.
const QUICK_STEPS: u32 = 1000;
/// More than the ways to cut the columns of the standard board short, so there it is never reached.
const MOST_STEPS: u32 = 1_000_000;

/// The ways to cut the columns short from which no order leads on. It has a bit for each
/// if they fit, as on the standard board, and otherwise the numbers of the latest.
type DeadEnds = [u64; (HEIGHT + 1).pow(WIDTH as u32).div_ceil(64)];
type Moves = [Column; Size::MAX_CELLS];

/// Writes the moves of a game that reaches the board, whose stone counts are right and whose stones do not float.
#[inline(always)]
pub(crate) fn find(size: Size, board: Bitboards<u128>, moves: &mut Moves) -> Result<(), PositionError> {
    if size.is_standard() {
        find_on(Standard, board.map(Word::from_bits), moves)
    } else {
        find_on(General::new(size), board.map(Word::from_bits), moves)
    }
}

fn find_on<G: Geometry>(
    geometry: G,
    board: Bitboards<G::Word>,
    moves: &mut Moves,
) -> Result<(), PositionError> {
    let (stones, has_line) =
        (board.occupied().count() as usize, |cells: G::Word| geometry.size().has_line(cells.bits()));
    let mover = if stones.is_multiple_of(2) { Player::Red } else { Player::Yellow };
    if has_line(board.mover) {
        return Err(PositionError::PlayAfterFour(mover));
    }
    let mut last_moves = tops(board);
    if has_line(board.waiter) {
        let made_the_line = last_moves.each().filter(|&cell| !has_line(board.waiter ^ cell));
        last_moves = made_the_line
            .reduce(|all, cell| all | cell)
            .ok_or(PositionError::PlayAfterFour(mover.opponent()))?;
    }
    let mut quick = Walk { geometry, moves, steps_left: QUICK_STEPS, dead_ends: None };
    if quick.never_turns_back(board, last_moves, stones) {
        return Ok(());
    }
    match quick.run(board, last_moves, stones) {
        Err(PositionError::Tangled) => quick.run_with_memory(board, last_moves, stones),
        settled => settled,
    }
}

/// The stones that the side which has just moved could have played last.
fn tops<W: Word>(board: Bitboards<W>) -> W {
    board.waiter.without(board.occupied() >> 1)
}

struct Walk<'a, G> {
    geometry: G,
    moves: &'a mut Moves,
    steps_left: u32,
    dead_ends: Option<&'a mut DeadEnds>,
}

impl<G: Geometry> Walk<'_, G> {
    fn run(
        &mut self,
        board: Bitboards<G::Word>,
        last_moves: G::Word,
        stones: usize,
    ) -> Result<(), PositionError> {
        match (self.take_back(board, last_moves, stones), self.steps_left) {
            (true, _) => Ok(()),
            (false, 0) => Err(PositionError::Tangled),
            (false, _) => Err(PositionError::NoLegalOrder),
        }
    }

    /// Kept out of line, so that only a hard board takes the 100 KB of stack.
    #[inline(never)]
    fn run_with_memory(
        self,
        board: Bitboards<G::Word>,
        last_moves: G::Word,
        stones: usize,
    ) -> Result<(), PositionError> {
        let dead_ends = Some(&mut [0; _]);
        Walk { geometry: self.geometry, moves: self.moves, steps_left: MOST_STEPS, dead_ends }
            .run(board, last_moves, stones)
    }

    /// Whether the first choices of [`take_back`](Self::take_back) are enough, as they mostly are. A loop is quicker.
    fn never_turns_back(
        &mut self,
        mut board: Bitboards<G::Word>,
        mut candidates: G::Word,
        stones: usize,
    ) -> bool {
        for index in (0..stones).rev() {
            if candidates.is_empty() {
                return false;
            }
            let cell = self.most_promising(board, candidates);
            self.moves[index] = self.geometry.column_of(cell);
            board = Bitboards { mover: board.waiter ^ cell, waiter: board.mover };
            candidates = tops(board);
        }
        true
    }

    /// Empties the board, starting with one of the `candidates`, and records the moves.
    fn take_back(&mut self, board: Bitboards<G::Word>, mut candidates: G::Word, stones: usize) -> bool {
        if stones == 0 {
            return true;
        }
        if self.steps_left == 0 || self.was_here(board) {
            return false;
        }
        self.steps_left -= 1;
        while !candidates.is_empty() {
            let cell = self.most_promising(board, candidates);
            candidates = candidates ^ cell;
            let before = Bitboards { mover: board.waiter ^ cell, waiter: board.mover };
            if self.take_back(before, tops(before), stones - 1) {
                self.moves[stones - 1] = self.geometry.column_of(cell);
                return true;
            }
        }
        false
    }

    fn was_here(&mut self, board: Bitboards<G::Word>) -> bool {
        let (Some(dead_ends), size) = (&mut self.dead_ends, self.geometry.size()) else { return false };
        let heights = (0..size.columns())
            .map(|index| (board.occupied() & Word::from_bits(size.column_cells(index))).count());
        let (base, words) = (size.rows() as u64 + 1, dead_ends.len() as u64);
        // It is not 0, as the board has a stone.
        let number = heights.fold(0, |number, height| number * base + height);
        if base.pow(size.columns() as u32) > 64 * words {
            return core::mem::replace(&mut dead_ends[(number % words) as usize], number) == number;
        }
        let (word, bit) = (&mut dead_ends[number as usize / 64], 1 << (number % 64));
        core::mem::replace(word, *word | bit) & bit != 0
    }

    /// A guess that only affects speed. Runs of one colour need stones from other
    /// columns between them, so they go first, and tall columns before short ones.
    #[inline(always)]
    fn most_promising(&self, board: Bitboards<G::Word>, candidates: G::Word) -> G::Word {
        let doubled = board.waiter & board.waiter << 1 | board.mover & board.mover << 1;
        let bottom = self.geometry.masks().bottom;
        let lower_half = (bottom << (self.geometry.size().rows() as u32 / 2)).minus(bottom);
        let narrowed =
            |best: G::Word, wanted: G::Word| if (best & wanted).is_empty() { best } else { best & wanted };
        [doubled, self.geometry.whole_columns(doubled), candidates.without(lower_half)]
            .into_iter()
            .fold(candidates, narrowed)
            .first()
    }
}
