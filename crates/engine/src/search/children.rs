//! Several children of a node at once: their threats, their safe moves, the static rules and a rough order.

use super::question::{Node, Question};
use crate::geometry::{Geometry, In};
use crate::lanes::{Lanes, PerChild, Sets, Word};
use crate::rules::{self, FollowUp};

/// Merits that differ by less than this may rank alike.
const MERIT_STEP: i32 = 64;

/// As many children as there are lanes. Lanes beyond the last child have no cell.
pub(super) struct Siblings<S> {
    /// The moves.
    pub(super) cells: S,
    /// The stones of the side that has made the move.
    pub(super) own: S,
    pub(super) occupied: S,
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

    /// A bit for each move that leaves no safe reply.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn cornered(&self) -> u32 {
        self.replies.if_empty().without(self.cells.if_empty()).signs()
    }

    /// A bit for each move that succeeds by the follow-up rule.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn followed_up<G: Geometry<Word = S::Word>, const ATTACKS: bool>(
        &self,
        geometry: &G,
        node: &Node<S::Word>,
        question: Question,
    ) -> u32 {
        // Following up pays off late, so it is not worth a look while the board is still open at the deadline.
        let need = question.need as usize;
        let is_too_soon = if ATTACKS { 2 * node.plies < 3 * need } else { node.plies + 4 < need };
        if is_too_soon {
            return 0;
        }
        let plan = FollowUp::new(
            geometry,
            S::splat(node.board.waiter),
            self.occupied,
            self.threats,
            question.leaves_odd(!ATTACKS),
        );
        let holds = plan.holds(geometry).without(self.cells.if_empty());
        if ATTACKS && holds.signs() != 0 {
            return (holds & plan.wins(geometry, self.own, question.deadline)).signs();
        }
        holds.signs()
    }

    /// How promising each move looks, from 72 up. The weights are those that needed the fewest nodes on
    /// random openings. Moves that leave few replies are cheap to try, whether or not they succeed.
    #[cfg_attr(optimised, inline(always))]
    fn merit<G: Geometry<Word = S::Word>, const ATTACKS: bool>(
        &self,
        geometry: &G,
        node: &Node<S::Word>,
    ) -> S::Numbers {
        let (playable, masks) = (geometry.playable(self.occupied), geometry.masks());
        // The opponent answers a blocked threat on top of it, so a threat there is worthless.
        let useful = self.threats.without(S::splat(geometry.above(node.waiter_threats)));
        let forcing = (self.threats & playable).without(S::splat(node.mover_threats));
        let soon = worth(24, forcing) + worth(24, useful & geometry.above(playable)) + Sets::splat(200);
        if ATTACKS {
            let keeps_threats = self.cells.without(S::splat(geometry.below(node.mover_threats)));
            let place = worth(24, keeps_threats) + worth(8, self.cells & S::splat(masks.top_rows));
            (soon + place + useful.count().times(24)).minus(self.replies.count() << 1)
        } else {
            let place = worth(22, self.cells & S::splat(masks.middle));
            (soon + place + (useful.count() << 4)).minus(self.replies.count() << 3)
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
    let centrality = column.min(size.columns() - 1 - column) + row.min(size.rows() - 1 - row);
    (8 * threats + centrality) as i32 * MERIT_STEP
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
    /// The merit times the number of slots, plus the index, in 32 bits; or 0 for a child that need not be searched.
    ranks: G::Row,
    /// Their places in the local table.
    places: G::Row,
    pub(super) is_ranked: bool,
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
            places: G::Row::default(),
            is_ranked: false,
            heavy: G::Word::default(),
        }
    }

    /// Keeps siblings of which the first has the index `first`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn keep<S: Sets>(&mut self, first: usize, siblings: &Siblings<S>, places: S::Numbers) {
        let first = Self::start::<S::Numbers>(first);
        self.cells.put(first, siblings.cells);
        self.threats.put(first, siblings.threats);
        self.replies.put(first, siblings.replies);
        places.store(&mut self.places.as_mut()[first..]);
    }

    /// The same index, in a form that needs no check of bounds.
    #[cfg_attr(optimised, inline(always))]
    fn start<L: Lanes>(first: usize) -> usize {
        first & (G::SLOTS - L::COUNT)
    }

    /// Ranks a vector of children, from the index `first`, by their [merit](Siblings::merit) and the hunches' `favours`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn rank_roughly<L: Lanes, const ATTACKS: bool>(
        &mut self,
        geometry: &G,
        node: &Node<G::Word>,
        first: usize,
        favours: L,
    ) {
        let first = Self::start::<L>(first);
        let cells = self.cells.load::<In<G, L>>(first);
        let (own, occupied) =
            (cells | Sets::splat(node.board.mover), cells | Sets::splat(node.board.occupied()));
        let siblings = Siblings {
            cells,
            own,
            occupied,
            threats: self.threats.load(first),
            replies: self.replies.load(first),
        };
        let indices = L::load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15][first..]);
        // Four times the merit weighs right against the hunches, which then cannot bring it down to 0.
        let ranks =
            (siblings.merit::<G, ATTACKS>(geometry, node) << 2).plus(favours) << G::SLOTS.ilog2() | indices;
        ranks.without(cells.if_empty()).store(&mut self.ranks.as_mut()[first..]);
    }

    #[cfg_attr(optimised, inline(always))]
    fn rank_mut(&mut self, index: usize) -> &mut u64 {
        &mut self.ranks.as_mut()[index % G::SLOTS]
    }

    /// Ranks a child by a network's merit.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn rank(&mut self, index: usize, merit: i32) {
        *self.rank_mut(index) =
            ((merit >> MERIT_STEP.ilog2()) + (1 << 26)) as u64 * G::SLOTS as u64 + index as u64;
    }

    /// Takes a child's rank away, so that it is not searched.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn strike_out(&mut self, index: usize) {
        *self.rank_mut(index) = 0;
    }

    /// Ranks a child below all that are not put off.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn put_off(&mut self, index: usize) {
        *self.rank_mut(index) = (G::SLOTS + index % G::SLOTS) as u64;
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn is_put_off(rank: u64) -> bool {
        rank < 2 * G::SLOTS as u64
    }

    /// The highest rank below `ceiling`, where 0 stands for no ceiling, and for no rank.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn next_rank<L: Lanes>(&self, ceiling: u64) -> u64 {
        L::highest_below(self.ranks.as_ref(), ceiling as u32).into()
    }

    /// The child that has this index, or this rank.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn node(&self, parent: &Node<G::Word>, index: usize) -> Node<G::Word> {
        parent.child(
            self.cells.get(index),
            self.threats.get(index),
            self.replies.get(index),
            self.place(index),
        )
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn place(&self, index: usize) -> usize {
        self.places.as_ref()[index % G::SLOTS] as usize
    }
}
