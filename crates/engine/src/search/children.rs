//! Several children of a node at once: their threats, their safe moves, the static rules and a rough order.

use super::lanes::Lanes;
use super::question::{Node, Question};
use super::rules::{self, EVEN_ROWS, FollowUp};
use crate::board::column_cells;

/// Following up wins so late that looking for a higher score than this costs more than it finds.
const MOST_BY_FOLLOW_UP: i8 = 5;

/// As many children as there are lanes. Lanes beyond the last child have no cell.
pub(super) struct Siblings<L> {
    /// The moves.
    pub(super) cells: L,
    own: L,
    occupied: L,
    /// The threats of the side that has made the move.
    pub(super) threats: L,
    /// The other side's safe replies.
    pub(super) replies: L,
}

impl<L: Lanes> Siblings<L> {
    #[inline(always)]
    pub(super) fn new(node: &Node, cells: L) -> Self {
        let own = L::splat(node.board.mover) | cells;
        let occupied = L::splat(node.board.occupied()) | cells;
        let threats = rules::threats(own, occupied);
        Self { cells, own, occupied, threats, replies: rules::safe_moves(occupied, threats) }
    }

    /// The top bit is set where a rule proves that the move succeeds.
    #[inline(always)]
    pub(super) fn succeeds<const ATTACKS: bool>(&self, node: &Node, question: Question) -> L {
        let red_moves = question.deadline.is_multiple_of(2) != ATTACKS;
        let cornered = self.replies.if_empty();
        if ATTACKS && question.need > MOST_BY_FOLLOW_UP {
            return cornered;
        }
        let plan = FollowUp::new(L::splat(node.board.waiter), self.occupied, self.threats, red_moves);
        cornered | if ATTACKS { plan.wins(self.own, question.deadline) } else { plan.holds() }
    }

    /// How promising each move looks, from 1 up. The weights are those that needed the fewest nodes on
    /// random openings. Moves that leave few replies are cheap to try, whether or not they succeed.
    #[inline(always)]
    pub(super) fn merit<const ATTACKS: bool>(&self, node: &Node) -> L {
        let playable = rules::playable(self.occupied);
        // The opponent answers a blocked threat on top of it, so a threat there is worthless.
        let useful = self.threats.without(L::splat(node.waiter_threats << 1));
        let forcing = (self.threats & playable).without(L::splat(node.mover_threats));
        let common = worth(24, forcing) + L::splat(100);
        if ATTACKS {
            let keeps_threats = self.cells.without(L::splat(node.mover_threats >> 1));
            let place = worth(24, keeps_threats) + worth(8, self.cells & L::splat(EVEN_ROWS));
            let threats = (useful.count() << 4) + worth(24, useful & playable << 1);
            (common + place + threats).minus(self.replies.count().times(3))
        } else {
            let place = worth(14, self.cells & L::splat(MIDDLE)) + worth(4, self.cells & L::splat(EVEN_ROWS));
            let threats = (useful.count() << 3) + worth(12, useful & playable << 1);
            (common + place + threats).minus(self.replies.count().times(10))
        }
    }
}

/// How promising a move looks far from the deadline, where there is no network:
/// its threats, twice if they come into play soon, and then how central its cell is.
pub(super) fn opening_merit(node: &Node, cell: u64, threats: u64) -> i32 {
    let playable = rules::playable(node.board.occupied() | cell);
    let useful = threats & !(node.waiter_threats << 1);
    let threats = useful.count_ones() + (useful & (playable | playable << 1)).count_ones();
    let (column, row) = (cell.trailing_zeros() / 8, cell.trailing_zeros() % 8);
    (16 * threats + 2 * column.min(6 - column) + 2 * row.min(5 - row)) as i32
}

/// The three middle columns.
const MIDDLE: u64 = column_cells(2) | column_cells(3) | column_cells(4);

/// `points` in the lanes that have a cell.
#[inline(always)]
fn worth<L: Lanes>(points: u64, cells: L) -> L {
    L::splat(points).without(cells.if_empty())
}

/// All children of a node, from the left.
#[derive(Clone, Default)]
#[repr(align(64))]
pub(super) struct Children {
    pub(super) cells: [u64; 8],
    pub(super) threats: [u64; 8],
    pub(super) replies: [u64; 8],
    /// Eight times the merit plus the index, or 0 for a child that need not be searched.
    pub(super) ranks: [u64; 8],
}

impl Children {
    /// Keeps siblings of which the first has the index `first`. Lanes with all ones in `skip` get no rank.
    #[inline(always)]
    pub(super) fn keep<L: Lanes>(&mut self, first: usize, siblings: &Siblings<L>, merit: L, skip: L) {
        siblings.cells.store(&mut self.cells[first..]);
        siblings.threats.store(&mut self.threats[first..]);
        siblings.replies.store(&mut self.replies[first..]);
        let indices = L::load(&[0, 1, 2, 3, 4, 5, 6, 7][first..]);
        (merit << 3 | indices).without(skip).store(&mut self.ranks[first..]);
    }

    /// Changes the merit of a child that has a rank.
    #[inline(always)]
    pub(super) fn rerank(&mut self, index: usize, merit: i32) {
        let rank = ((i64::from(merit) + (1 << 32)) as u64) << 3 | index as u64;
        self.ranks[index] = core::hint::select_unpredictable(self.ranks[index] == 0, 0, rank);
    }

    /// The highest rank below `ceiling`, where 0 stands for no ceiling, and for no rank.
    #[inline(always)]
    pub(super) fn next_rank(&self, ceiling: u64) -> u64 {
        // Subtracting wraps the ranks below the ceiling round to the top. The eighth is always 0.
        let at = |index: usize| self.ranks[index].wrapping_sub(ceiling);
        let best = at(0)
            .max(at(1))
            .max(at(2).max(at(3)))
            .max(at(4).max(at(5)).max(at(6).max(ceiling.wrapping_neg())));
        best.wrapping_add(ceiling)
    }

    #[inline(always)]
    pub(super) fn node(&self, parent: &Node, index: usize) -> Node {
        parent.child(self.cells[index], self.threats[index], self.replies[index])
    }
}
