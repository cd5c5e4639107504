//! All children of a node at once: their threats, their safe moves, the static rules and a rough order.

use super::lanes::Lanes;
use super::question::{Node, Question};
use super::rules::{self, FollowUp};
use super::tune;

/// The children of a node, from the left.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Children {
    /// The move that leads to each.
    pub(super) cells: [u64; 8],
    /// The threats of the side that played it.
    pub(super) threats: [u64; 8],
    /// The other side's safe replies.
    pub(super) replies: [u64; 8],
    /// How promising it looks; higher is better.
    pub(super) merits: [u64; 8],
}

impl Children {
    /// Fills in the children, unless a rule proves that one of the moves succeeds: then it returns that move.
    #[inline(always)]
    pub(super) fn expand<L: Lanes, const ATTACKS: bool>(&mut self, node: &Node, question: Question) -> u64 {
        let count = node.moves.count_ones() as usize;
        let red_moves = question.deadline.is_multiple_of(2) != ATTACKS;
        let mut first = 0;
        loop {
            let cells = L::deal(node.moves, first);
            let own = L::splat(node.position.mover) | cells;
            let occupied = L::splat(node.position.occupied()) | cells;
            let threats = rules::threats(own, occupied);
            let replies = rules::safe_moves(occupied, threats);
            let mut succeeds = replies.if_empty();
            if !ATTACKS {
                succeeds = succeeds
                    | FollowUp::new(L::splat(node.position.waiter), occupied, threats, red_moves).holds();
            } else if question.need <= tune(0, 5) as i8 {
                let plan = FollowUp::new(L::splat(node.position.waiter), occupied, threats, red_moves);
                succeeds = succeeds | plan.wins(own, question.deadline);
            }
            cells.store(&mut self.cells[first..]);
            let succeeds = succeeds.without(cells.if_empty()).signs();
            if succeeds != 0 {
                return self.cells[(first + succeeds.trailing_zeros() as usize) & 7];
            }
            threats.store(&mut self.threats[first..]);
            replies.store(&mut self.replies[first..]);
            merit::<L, ATTACKS>(node, cells, occupied, threats).store(&mut self.merits[first..]);
            first += L::COUNT;
            if first >= count || first >= 8 {
                return 0;
            }
        }
    }

    #[inline(always)]
    pub(super) fn node(&self, parent: &Node, index: usize) -> Node {
        Node {
            position: parent.position.after(self.cells[index]),
            mover_threats: parent.waiter_threats & !self.cells[index],
            waiter_threats: self.threats[index],
            moves: self.replies[index],
            plies: parent.plies - 1,
        }
    }
}

/// Counts threats, and twice or three times those that come into play soon.
#[inline(always)]
fn merit<L: Lanes, const ATTACKS: bool>(node: &Node, _cells: L, occupied: L, threats: L) -> L {
    let useful = threats.without(L::splat(node.waiter_threats << 1));
    let playable = rules::playable(occupied);
    useful.count() + (useful & (playable | playable << 1)).count()
}

/// Whether the attacker, who is to move, has a move that leaves no safe reply. It returns that move, or 0.
#[inline(always)]
pub(super) fn winning_in_two<L: Lanes>(node: &Node) -> bool {
    let count = node.moves.count_ones() as usize;
    let mut first = 0;
    loop {
        let cells = L::deal(node.moves, first);
        let occupied = L::splat(node.position.occupied()) | cells;
        let threats = rules::threats(L::splat(node.position.mover) | cells, occupied);
        if rules::safe_moves(occupied, threats).if_empty().without(cells.if_empty()).signs() != 0 {
            return true;
        }
        first += L::COUNT;
        if first >= count || first >= 8 {
            return false;
        }
    }
}
