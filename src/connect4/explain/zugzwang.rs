//! A proof that some threats win by waiting alone.
//!
//! It solves a game that is harder for their owner than the real one. No other line of the owner counts, and
//! the owner never plays under them. It wins if the other side, without making a line, has to do so. What
//! wins that game wins the real one, where another line could only end it sooner.

use crate::connect4::{Cell, Position, Size};
use bestmove_engine::Bitboards;
use std::collections::HashMap;

/// The threats with which the side that has just moved wins by zugzwang: one if that is enough, and else the
/// lowest of each column. None of them may be open. Each position costs one of `effort`.
pub(super) fn winning_threats(position: &Position, effort: &mut u32) -> Option<Vec<Cell>> {
    let all: Vec<_> = position.threats(position.to_move().opponent()).collect();
    let mut lowest = all.clone();
    lowest.dedup_by_key(|cell| cell.column);
    let singles = all.iter().map(|&cell| vec![cell]);
    singles.chain((lowest.len() > 1).then_some(lowest)).find(|threats| wins(position, threats, effort))
}

fn wins(position: &Position, threats: &[Cell], effort: &mut u32) -> bool {
    let (size, board) = (position.size(), position.bitboards());
    let (mut under, mut closed) = (0, 0);
    for cell in threats {
        let below = 1u128 << (cell.column.index() * size.stride() as usize + cell.row - 1);
        under |= below;
        closed |= size.column_cells(cell.column.index()) & !(below - 1);
    }
    let open = size.board() & !closed;
    // The cells that either side may take must run out on the mover's turn.
    (open & !board.occupied()).count_ones().is_multiple_of(2)
        && Waiting { size, open, under, effort, known: HashMap::new() }.loses(board)
}

struct Waiting<'a> {
    size: Size,
    /// The cells that can be taken without conceding a threat.
    open: u128,
    /// The cell under each threat.
    under: u128,
    effort: &'a mut u32,
    known: HashMap<Bitboards<u128>, bool>,
}

impl Waiting<'_> {
    /// Whether the mover, who does not own the threats, is proven to lose.
    fn loses(&mut self, board: Bitboards<u128>) -> bool {
        if let Some(&known) = self.known.get(&board) {
            return known;
        }
        let playable = self.playable(board);
        if *self.effort == 0 || self.size.threats(board.mover, board.occupied()) & playable != 0 {
            return false;
        }
        *self.effort -= 1;
        let loses = self.following_up_holds(board)
            || each(playable & self.open).all(|cell| self.has_answer(board.after(cell), cell));
        self.known.insert(board, loses);
        loses
    }

    /// Whether the owner has a move that keeps its win. On top of the last stone is the likeliest.
    fn has_answer(&mut self, board: Bitboards<u128>, last: u128) -> bool {
        let (moves, on_top) = (self.playable(board) & self.open, last << 1);
        each(moves & on_top).chain(each(moves & !on_top)).any(|cell| self.loses(board.after(cell)))
    }

    /// Whether the mover gets no line if each stone is answered on top of it. Where a column has an odd number
    /// of open cells left, the lowest is answered by that of another such column, so the mover may get any of those.
    fn following_up_holds(&self, board: Bitboards<u128>) -> bool {
        let mut gets = board.mover | self.under;
        for index in 0..self.size.columns() {
            let mut left = self.open & !board.occupied() & self.size.column_cells(index);
            let mut is_movers = true;
            if left.count_ones() % 2 == 1 {
                gets |= left & left.wrapping_neg();
                left &= left - 1;
            }
            for cell in each(left) {
                gets |= if is_movers { cell } else { 0 };
                is_movers = !is_movers;
            }
        }
        !self.size.has_line(gets)
    }

    fn playable(&self, board: Bitboards<u128>) -> u128 {
        (board.occupied() + self.size.bottom()) & self.size.board()
    }
}

/// The cells of a set, each as a set of its own.
fn each(cells: u128) -> impl Iterator<Item = u128> {
    let rests = std::iter::successors(Some(cells), |&rest| Some(rest & rest.checked_sub(1)?));
    rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
}
