//! What can be proven about a position without searching it. `docs/search.md` gives the arguments in full.
//!
//! A *threat* of a side is an empty cell that would complete its four. Rows
//! count from 1 at the bottom, so the *odd* rows are the first, third and fifth.

use super::lanes::Lanes;
use crate::board::{BOARD, BOTTOM, CELLS};

pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// The bit distances between neighbours along a line that is not vertical.
pub(super) const ACROSS: [u32; 3] = [7, 8, 9];

/// The empty cells that would give `own` four in a line.
#[inline(always)]
pub(super) fn threats<L: Lanes>(own: L, occupied: L) -> L {
    let mut cells = own << 1 & own << 2 & own << 3;
    for step in ACROSS {
        let (before, after) = (own << step, own >> step);
        let pairs = own & after;
        cells = cells | pairs >> step & (before | own >> (3 * step));
        cells = cells | pairs << (2 * step) & (after | own << (3 * step));
    }
    cells & L::splat(BOARD).without(occupied)
}

/// The lowest empty cell of each column that has one.
#[inline(always)]
pub(super) fn playable<L: Lanes>(occupied: L) -> L {
    (occupied + L::splat(BOTTOM)) & L::splat(BOARD)
}

/// The moves after which the opponent, who has these threats, cannot win at once.
#[inline(always)]
pub(super) fn safe_moves<L: Lanes>(occupied: L, threats: L) -> L {
    let playable = playable(occupied);
    let blocks = playable & threats;
    let at_most_one = (blocks & blocks.minus(L::splat(1))).if_empty();
    (blocks & at_most_one | playable & blocks.if_empty()).without(threats >> 1)
}

/// The first cell of each line in this direction that lies wholly in `cells`.
#[inline(always)]
pub(super) fn lines<L: Lanes>(cells: L, step: u32) -> L {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

#[inline(always)]
fn lines_across<L: Lanes>(cells: L) -> L {
    lines(cells, ACROSS[0]) | lines(cells, ACROSS[1]) | lines(cells, ACROSS[2])
}

/// In each column, the lowest of `cells` and all above it.
#[inline(always)]
fn upwards<L: Lanes>(cells: L) -> L {
    let stopped = cells | L::splat(BOTTOM << 7);
    L::splat(BOARD).without(stopped.minus(L::splat(BOTTOM)).without(stopped))
}

/// How the empty cells fall if the waiter answers every move by a fixed plan.
///
/// The waiter plays on top of each stone, which gives it the even rows. A column with an odd number
/// of empty cells would leave it without an answer, so the playable cells of those columns answer one
/// another, and the mover is granted all of them. With yellow to move one such column is left
/// over. It must be one where playing on top, now in the odd rows, reaches a threat of the waiter.
pub(super) struct FollowUp<L> {
    /// All ones if the plan can be played.
    works: L,
    /// Every cell that the mover can come to hold.
    mover: L,
    /// The empty cells that only the waiter can get.
    waiter: L,
    /// The waiter's threats among those. The game ends before anything above them is played.
    caps: L,
}

impl<L: Lanes> FollowUp<L> {
    /// The mover must have no playable threat.
    #[inline(always)]
    pub(super) fn new(mover: L, occupied: L, waiter_threats: L, yellow_to_move: bool) -> Self {
        let empty = L::splat(BOARD).without(occupied);
        let mut paired = playable(occupied) & L::splat(EVEN_ROWS);
        let (mut rows, mut works) = (L::splat(EVEN_ROWS), L::splat(!0));
        if yellow_to_move {
            let candidates = paired & (waiter_threats & L::splat(ODD_ROWS)).whole_columns();
            let left_over = candidates & L::splat(0).minus(candidates);
            paired = paired ^ left_over;
            rows = rows ^ left_over.whole_columns();
            works = works.without(left_over.if_empty());
        }
        let waiter = (empty & rows).without(paired) & works;
        let caps = waiter & waiter_threats;
        // Whatever the plan, the waiter takes the cell on top of a threat that the mover has blocked.
        let lost = waiter | upwards(caps) | (waiter_threats << 1).without(works);
        Self { works, mover: mover | empty.without(lost), waiter, caps }
    }

    /// All ones if the mover can never make four.
    ///
    /// Where the plan cannot be played, the waiter still plays on top of each stone while there is room,
    /// and anywhere otherwise. That alone stops every vertical four.
    #[inline(always)]
    pub(super) fn holds(&self) -> L {
        (lines_across(self.mover) | lines(self.mover, 1) & self.works).if_empty()
    }

    /// The top bit is set if the waiter, who has these stones, wins with at most `deadline` stones on the board.
    #[inline(always)]
    pub(super) fn wins(&self, waiter_stones: L, deadline: usize) -> L {
        // The mover can fill everything else before it must play under a cap, and two more stones end the game.
        let spared = upwards(self.caps >> 1).count();
        let mut in_time = L::splat((CELLS + 1 - deadline) as u64).minus(spared);
        if deadline + 1 >= CELLS {
            // The last stone of each colour is in time, so any four among the waiter's cells will do.
            let no_four = lines_across(waiter_stones | self.waiter).if_empty();
            in_time = in_time | self.works.without(no_four);
        }
        in_time & self.holds()
    }
}
