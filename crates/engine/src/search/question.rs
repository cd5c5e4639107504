//! The yes-or-no question that one pass of the search answers, and the nodes that it visits.

use super::rules;
use crate::board::{self, Bitboards, CELLS, WIDTH};
use crate::{Column, Columns, Position};

/// Can the *attacker* make four by the time the board holds `deadline` stones?
///
/// "Does the mover score at least `beta`?" is always of this kind: the attacker
/// is the mover if `beta` is positive, and otherwise the mover *defends*.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The score that the attacker needs, 1 or more.
    pub(super) need: i8,
    /// The stones on the board after the attacker's last move.
    pub deadline: usize,
}

impl Question {
    /// Whether the side to move on a board of this many stones scores at least `beta`.
    #[inline]
    pub fn new(stones: usize, beta: i8) -> Self {
        let attacks = beta > 0;
        let need = if attacks { beta } else { 1 - beta };
        let red_attacks = attacks == stones.is_multiple_of(2);
        Self { need, deadline: CELLS + 2 - 2 * need as usize - usize::from(red_attacks) }
    }

    /// The score that the mover must reach to succeed.
    #[inline(always)]
    pub(super) fn beta(self, attacks: bool) -> i8 {
        if attacks { self.need } else { 1 - self.need }
    }
}

/// A position in which the mover cannot win at once, with what its parent already worked out.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub(super) board: Bitboards,
    pub(super) mover_threats: u64,
    pub(super) waiter_threats: u64,
    /// The moves that do not lose at once.
    pub(super) moves: u64,
    /// The stones that may still be played before the deadline. It is odd when the attacker is to move.
    pub(super) plies: usize,
}

impl Node {
    /// The node of a position with this many plies to go.
    pub fn new(position: &Position, plies: usize) -> Self {
        let (board, occupied) = (position.0, position.0.occupied());
        let waiter_threats = rules::threats(board.waiter, occupied);
        let moves = rules::safe_moves(occupied, waiter_threats);
        Self { board, mover_threats: rules::threats(board.mover, occupied), waiter_threats, moves, plies }
    }

    /// The moves that do not lose at once.
    pub fn safe_moves(&self) -> Columns {
        board::each(self.moves).map(Column::of).collect()
    }

    /// The node after the move `cell`, which leaves the mover with `threats` and the other side with `replies`.
    #[inline(always)]
    pub(super) fn child(&self, cell: u64, threats: u64, replies: u64) -> Self {
        Self {
            board: self.board.after(cell),
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: threats,
            moves: replies,
            plies: self.plies - 1,
        }
    }

    /// The number of safe moves.
    #[inline(always)]
    pub(super) fn choices(&self) -> usize {
        (self.moves.count_ones() as usize).min(WIDTH)
    }

    /// Whether there is no choice of safe moves.
    #[inline(always)]
    pub(super) fn is_forced(&self) -> bool {
        self.moves & self.moves.wrapping_sub(1) == 0
    }
}
