//! Several children of a node at once: their threats, their safe moves, the static rules and a rough order.

use super::question::{Node, Question};
use crate::geometry::Geometry;
use crate::lanes::{Lanes, PerChild, Sets, Word};
use crate::rules::{self, FollowUp};

/// As many children as there are lanes. Lanes beyond the last child have no cell.
pub(super) struct Siblings<S> {
    /// The moves.
    pub(super) cells: S,
    own: S,
    occupied: S,
    /// The threats of the side that has made the move.
    pub(super) threats: S,
    /// The other side's safe replies.
    pub(super) replies: S,
}

impl<S: Sets> Siblings<S> {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn new(geometry: &impl Geometry<Word = S::Word>, node: &Node<S::Word>, cells: S) -> Self {
        let own = S::splat(node.board.mover) | cells;
        let occupied = S::splat(node.board.occupied()) | cells;
        let threats = rules::threats(geometry, own, occupied);
        Self { cells, own, occupied, threats, replies: rules::safe_moves(geometry, occupied, threats) }
    }

    /// The top bit is set where a rule proves that the move succeeds.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn succeeds<G: Geometry<Word = S::Word>, const ATTACKS: bool>(
        &self,
        geometry: &G,
        node: &Node<S::Word>,
        question: Question,
    ) -> S::Numbers {
        let cornered = self.replies.if_empty();
        // Following up wins late, so it is not worth looking for a high score with few plies to go.
        let is_too_soon =
            if G::IS_STANDARD { question.need > 5 } else { 2 * node.plies < 3 * question.need as usize };
        if ATTACKS && is_too_soon {
            return cornered;
        }
        let leaves_odd = (geometry.size().cells() - question.deadline).is_multiple_of(2) != ATTACKS;
        let plan =
            FollowUp::new(geometry, S::splat(node.board.waiter), self.occupied, self.threats, leaves_odd);
        cornered
            | if ATTACKS { plan.wins(geometry, self.own, question.deadline) } else { plan.holds(geometry) }
    }

    /// How promising each move looks, from 130 up. The weights are those that needed the fewest nodes on
    /// random openings. Moves that leave few replies are cheap to try, whether or not they succeed.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn merit<G: Geometry<Word = S::Word>, const ATTACKS: bool>(
        &self,
        geometry: &G,
        node: &Node<S::Word>,
    ) -> S::Numbers {
        let (playable, masks) = (geometry.playable(self.occupied), geometry.masks());
        // The opponent answers a blocked threat on top of it, so a threat there is worthless.
        let useful = self.threats.without(S::splat(geometry.above(node.waiter_threats)));
        let forcing = (self.threats & playable).without(S::splat(node.mover_threats));
        let common = worth(24, forcing) + Sets::splat(200);
        let in_top_rows = self.cells & S::splat(masks.top_rows);
        let in_middle = self.cells & S::splat(masks.middle);
        if ATTACKS {
            let middle = if G::IS_STANDARD { 0 } else { 6 };
            let keeps_threats = self.cells.without(S::splat(geometry.below(node.mover_threats)));
            let place = worth(24, keeps_threats) + worth(middle, in_middle) + worth(8, in_top_rows);
            let threats = (useful.count() << 4) + worth(24, useful & geometry.above(playable));
            (common + place + threats).minus(self.replies.count().times(3))
        } else {
            let (middle, reply) = if G::IS_STANDARD { (14, 10) } else { (22, 4) };
            let place = worth(middle, in_middle) + worth(4, in_top_rows);
            let threats = (useful.count() << 3) + worth(12, useful & geometry.above(playable));
            (common + place + threats).minus(self.replies.count().times(reply))
        }
    }
}

/// How promising a move looks far from the deadline, where there is no network:
/// its threats, twice if they come into play soon, and then how central its cell is.
#[cfg_attr(optimised, inline(always))]
pub(super) fn opening_merit<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    cell: G::Word,
    threats: G::Word,
) -> i32 {
    let (playable, size) = (geometry.playable(node.board.occupied() | cell), geometry.size());
    let useful = threats.without(geometry.above(node.waiter_threats));
    let threats = (useful.count() + (useful & (playable | geometry.above(playable))).count()) as usize;
    let bit = cell.bits().trailing_zeros();
    let (column, row) = ((bit / geometry.stride()) as usize, (bit % geometry.stride()) as usize);
    (16 * threats + 2 * column.min(size.columns() - 1 - column) + 2 * row.min(size.rows() - 1 - row)) as i32
}

/// `points` in the lanes that have a cell.
#[cfg_attr(optimised, inline(always))]
pub(super) fn worth<S: Sets>(points: u64, cells: S) -> S::Numbers {
    S::Numbers::splat(points).without(cells.if_empty())
}

/// All children of a node, from the left.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Children<G: Geometry> {
    pub(super) cells: G::Bitboards,
    pub(super) threats: G::Bitboards,
    pub(super) replies: G::Bitboards,
    /// The merit times the number of slots, plus the index; or 0 for a child that need not be searched.
    pub(super) ranks: G::Row,
    /// The moves whose subtrees are worth the guide's advice.
    pub(super) heavy: G::Word,
}

impl<G: Geometry> Children<G> {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn new() -> Self {
        let none = G::Bitboards::default();
        Self {
            cells: none,
            threats: none,
            replies: none,
            ranks: G::Row::default(),
            heavy: G::Word::default(),
        }
    }

    /// Keeps siblings of which the first has the index `first`. Lanes with all ones in `skip` get no rank.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn keep<S: Sets>(
        &mut self,
        first: usize,
        siblings: &Siblings<S>,
        merit: S::Numbers,
        skip: S::Numbers,
    ) {
        self.cells.put(first, siblings.cells);
        self.threats.put(first, siblings.threats);
        self.replies.put(first, siblings.replies);
        let indices = S::Numbers::load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15][first..]);
        // Four times the merit weighs right against the hunches, which then cannot bring it down to 0.
        (merit << (2 + G::SLOTS.ilog2()) | indices).without(skip).store(&mut self.ranks.as_mut()[first..]);
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn rank_mut(&mut self, index: usize) -> &mut u64 {
        &mut self.ranks.as_mut()[index % G::SLOTS]
    }

    /// Changes the merit of a child that has a rank.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn rerank(&mut self, index: usize, merit: i32) {
        let (new, rank) = (
            ((i64::from(merit) + (1 << 32)) as u64) << G::SLOTS.ilog2() | index as u64,
            self.rank_mut(index),
        );
        *rank = core::hint::select_unpredictable(*rank == 0, 0, new);
    }

    /// Adds to the merit of a child that has a rank.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn raise(&mut self, index: usize, merit: i32) {
        let rank = self.rank_mut(index);
        let raised = rank.wrapping_add_signed(i64::from(merit) << G::SLOTS.ilog2());
        *rank = core::hint::select_unpredictable(*rank == 0, 0, raised);
    }

    /// The highest rank below `ceiling`, where 0 stands for no ceiling, and for no rank.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn next_rank(&self, geometry: &G, ceiling: u64) -> u64 {
        // Subtracting wraps the ranks below the ceiling round to the top.
        let at = |index: usize| self.ranks.as_ref()[index % G::SLOTS].wrapping_sub(ceiling);
        let mut best = at(0)
            .max(at(1))
            .max(at(2).max(at(3)))
            .max(at(4).max(at(5)).max(at(6).max(ceiling.wrapping_neg())));
        if geometry.size().columns() > 7 {
            best = best.max(at(7)).max(at(8));
        }
        if geometry.size().columns() > 9 {
            best = (9..G::SLOTS).map(at).fold(best, u64::max);
        }
        best.wrapping_add(ceiling)
    }

    /// The child that has this rank.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn node(&self, parent: &Node<G::Word>, rank: u64) -> Node<G::Word> {
        let index = rank as usize;
        parent.child(self.cells.get(index), self.threats.get(index), self.replies.get(index))
    }
}
