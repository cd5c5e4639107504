//! The moves that have succeeded elsewhere in this pass. The more columns a board has, the more often one
//! part of it is the same from subtree to subtree, and the same move is right there. They only order moves.

use super::children::worth;
use crate::Size;
use crate::lanes::{Sets, Word};

/// Enough for a cell's number, and for the plies to go.
const SLOTS: usize = Size::MAX_CELLS.next_power_of_two();

/// The points for a killer, for each step of history, and for a reply.
#[derive(Clone, Copy)]
pub(super) struct Trust {
    pub(super) killer: u64,
    pub(super) history: u64,
    pub(super) reply: u64,
}

pub(super) struct Hunches<W> {
    /// By plies to go, the cell that last succeeded.
    killers: [W; SLOTS],
    /// By plies to go, the number of the cell that is being tried.
    trying: [u8; SLOTS],
    /// The defender's, and the attacker's.
    sides: [Side<W>; 2],
}

#[derive(Clone, Copy)]
struct Side<W> {
    /// A count from 0 to 3 for each cell, which a success raises and a
    /// failure lowers. Set `n` has the cells whose count is above `n`.
    history: [W; 3],
    /// For each cell of the other side, the replies that succeeded when they were last tried.
    replies: [W; SLOTS],
}

impl<W: Word> Hunches<W> {
    pub(super) fn new() -> Self {
        let none = [W::default(); _];
        Self {
            killers: none,
            trying: [0; _],
            sides: [Side { history: Default::default(), replies: none }; 2],
        }
    }

    #[inline(always)]
    pub(super) fn try_move(&mut self, plies: usize, cell: W) {
        self.trying[plies % SLOTS] = cell.bits().trailing_zeros() as u8;
    }

    #[inline(always)]
    fn last_move(&self, plies: usize) -> usize {
        usize::from(self.trying[(plies + 1) % SLOTS]) % SLOTS
    }

    /// The points of the moves `cells` at a node with this many plies to go.
    #[inline(always)]
    pub(super) fn merit<S: Sets<Word = W>>(
        &self,
        attacks: bool,
        plies: usize,
        cells: S,
        trust: Trust,
    ) -> S::Numbers {
        let Side { history, replies } = &self.sides[usize::from(attacks)];
        let mut merit = worth(trust.killer, cells & S::splat(self.killers[plies % SLOTS]));
        for &set in history {
            merit = merit + worth(trust.history, cells & S::splat(set));
        }
        merit + worth(trust.reply, cells & S::splat(replies[self.last_move(plies)]))
    }

    /// Notes that a node has tried the moves `failed`, and then `success`. One where all moves fail teaches nothing.
    #[inline(always)]
    pub(super) fn learn(&mut self, attacks: bool, plies: usize, failed: W, success: W) {
        let last_move = self.last_move(plies);
        let Side { history, replies } = &mut self.sides[usize::from(attacks)];
        let [one, two, three] = *history;
        *history = [
            one.without(failed) | two | success,
            two.without(failed) | three | one & success,
            three.without(failed) | two & success,
        ];
        replies[last_move] = replies[last_move].without(failed) | success;
        self.killers[plies % SLOTS] = success;
    }
}
