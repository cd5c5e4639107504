//! The nodes near the deadline, which are most of them: does the mover have a move that succeeds?
//!
//! `ATTACKS` says whether the mover is the attacker. A node reaches these functions
//! only if it has a safe move, at least 3 plies to go, and no answer in the tables.

use super::children::{Children, Siblings};
use super::kernel::Kernel;
use super::lanes::Lanes;
use super::question::Node;
use super::table::Known;
use super::{Host, LARGE_PLIES, SHARED_PLIES, Search};
use crate::board::WIDTH;

impl<H: Host> Search<'_, H> {
    /// Whether the move that leads to `child` succeeds.
    #[inline(always)]
    pub(super) fn refutes<K: Kernel, const ATTACKS: bool>(&mut self, child: &Node) -> bool {
        !if ATTACKS { self.succeeds::<K, false>(child) } else { self.succeeds::<K, true>(child) }
    }

    #[inline(always)]
    fn succeeds<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node) -> bool {
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        unsafe {
            if ATTACKS && node.plies == 3 {
                self.wins_in_two::<K>(node)
            } else if node.is_forced() {
                K::forced::<ATTACKS>(self, node)
            } else if node.plies < LARGE_PLIES {
                K::small::<ATTACKS>(self, node)
            } else {
                K::large::<ATTACKS>(self, node) != 0
            }
        }
    }

    /// With two moves left, the attacker needs one that leaves no safe reply. That is cheaper to see than to look up.
    #[inline(always)]
    fn wins_in_two<K: Kernel>(&mut self, node: &Node) -> bool {
        self.nodes += 1;
        for first in (0..WIDTH).step_by(K::COUNT) {
            let siblings = Siblings::new(node, K::deal(node.moves, first));
            if siblings.replies.if_empty().without(siblings.cells.if_empty()).signs() != 0 {
                return true;
            }
            if node.choices() <= first + K::COUNT {
                break;
            }
        }
        false
    }

    /// Plays the only safe move. It is neither counted as a node nor stored.
    #[inline(always)]
    pub(super) fn forced<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node) -> bool {
        let (key, beta) = (node.board.after(node.moves).key(), self.question.beta(!ATTACKS));
        let known = if node.plies > SHARED_PLIES {
            self.shared.probe(self.shared.slot(key, node.plies - 1), beta)
        } else {
            self.local.probe(key, beta)
        };
        let siblings = Siblings::new(node, node.moves);
        let succeeds = siblings.succeeds::<ATTACKS>(node, self.question) | known.missed;
        if (succeeds | known.reached).signs() != 0 {
            return succeeds.signs() != 0;
        }
        self.refutes::<K, ATTACKS>(&node.child(siblings.cells, siblings.threats, siblings.replies))
    }

    #[inline(always)]
    pub(super) fn small<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node) -> bool {
        self.nodes += 1;
        let mut children = Children::default();
        let look_up = ATTACKS || node.plies > 4;
        let succeeds = self.expand::<K, ATTACKS, true>(node, &mut children, look_up) != 0
            || self.first_success::<K, ATTACKS>(node, &children) != 0;
        self.local.store(node.board.key(), self.question.beta(ATTACKS), succeeds);
        succeeds
    }

    /// Fills in the children, and ranks those whose answer is not known to be a failure.
    ///
    /// If a rule or, with `look_up`, the local table proves that a move succeeds, it stops and returns that move.
    #[inline(always)]
    pub(super) fn expand<K: Kernel, const ATTACKS: bool, const SMALL: bool>(
        &self,
        node: &Node,
        children: &mut Children,
        look_up: bool,
    ) -> u64 {
        // A move adds its cell to the marker of its column and changes nothing else in the key.
        let base = K::splat(node.board.after(0).key());
        for first in (0..WIDTH).step_by(K::COUNT) {
            let cells = K::deal(node.moves, first);
            let known = if look_up {
                self.local.probe(base + cells, self.question.beta(!ATTACKS))
            } else {
                Known::nothing()
            };
            let siblings = Siblings::new(node, cells);
            let merit = if SMALL { siblings.merit::<ATTACKS>(node) } else { K::splat(1) };
            children.keep(first, &siblings, merit, known.reached | cells.if_empty());
            let proven = siblings.succeeds::<ATTACKS>(node, self.question) | known.missed;
            let proven = proven.without(cells.if_empty()).signs();
            if proven != 0 {
                return children.cells[(first + proven.trailing_zeros() as usize) % 8];
            }
            if node.choices() <= first + K::COUNT {
                break;
            }
        }
        0
    }

    /// Searches the children by falling rank, and returns the first move that succeeds, or 0.
    #[inline(always)]
    pub(super) fn first_success<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node,
        children: &Children,
    ) -> u64 {
        let mut rank = children.next_rank(0);
        while rank != 0 {
            let index = rank as usize % 8;
            rank = children.next_rank(rank);
            if self.refutes::<K, ATTACKS>(&children.node(node, index)) {
                return children.cells[index];
            }
        }
        0
    }
}
