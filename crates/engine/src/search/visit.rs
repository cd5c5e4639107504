//! The nodes near the deadline, which are most of them: does the mover have a move that succeeds?
//!
//! `ATTACKS` says whether the mover is the attacker. A node reaches these functions
//! only if it has a safe move, at least 3 plies to go, and no answer in the tables.

use super::children::{Children, Siblings};
use super::host::Host;
use super::kernel::Kernel;
use super::pass::{LARGE_PLIES, Pass, SHARED_PLIES};
use super::question::Node;
use super::table::Known;
use crate::geometry::{Geometry, In};
use crate::lanes::{Lanes, PerChild, Sets, Word};

impl<G: Geometry, H: Host> Pass<'_, G, H> {
    /// Whether the move that leads to `child` succeeds.
    #[inline(always)]
    pub(super) fn refutes<K: Kernel, const ATTACKS: bool>(&mut self, child: &Node<G::Word>) -> bool {
        !if ATTACKS { self.succeeds::<K, false>(child) } else { self.succeeds::<K, true>(child) }
    }

    #[inline(always)]
    fn succeeds<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        unsafe {
            if ATTACKS && node.plies == 3 {
                self.wins_in_two::<K>(node)
            } else if node.is_forced() {
                K::forced::<G, ATTACKS>(self, node)
            } else if node.plies < LARGE_PLIES {
                K::small::<G, ATTACKS>(self, node)
            } else {
                !K::large::<G, ATTACKS>(self, node).is_empty()
            }
        }
    }

    /// With two moves left, the attacker needs one that leaves no safe reply. That is cheaper to see than to look up.
    #[inline(always)]
    fn wins_in_two<K: Kernel>(&mut self, node: &Node<G::Word>) -> bool {
        self.nodes += 1;
        for first in (0..self.geometry.size().columns()).step_by(K::COUNT) {
            let siblings = Siblings::new(&self.geometry, node, self.geometry.deal::<K>(node.moves, first));
            if siblings.replies.if_empty().without(siblings.cells.if_empty()).signs() != 0 {
                return true;
            }
            if node.choices(&self.geometry) <= first + K::COUNT {
                break;
            }
        }
        false
    }

    /// Plays the only safe move. It is neither counted as a node nor stored.
    #[inline(always)]
    pub(super) fn forced<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        let (child, beta) = (node.board.after(node.moves), self.question.beta(!ATTACKS));
        let known = if node.plies > SHARED_PLIES {
            self.shared.probe(self.slot(child, node.plies - 1), beta)
        } else {
            self.local.probe(self.key(child), beta)
        };
        let siblings = Siblings::new(&self.geometry, node, node.moves);
        let succeeds = siblings.succeeds::<ATTACKS>(&self.geometry, node, self.question) | known.missed;
        if (succeeds | known.reached).signs() != 0 {
            return succeeds.signs() != 0;
        }
        self.refutes::<K, ATTACKS>(&node.child(siblings.cells, siblings.threats, siblings.replies))
    }

    #[inline(always)]
    pub(super) fn small<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        self.nodes += 1;
        let mut children = Children::new();
        let look_up = ATTACKS || node.plies > 4;
        let succeeds = !self.expand::<K, ATTACKS, true>(node, &mut children, look_up).is_empty()
            || !self.first_success::<K, ATTACKS>(node, &children).is_empty();
        self.local.store(self.key(node.board), self.question.beta(ATTACKS), succeeds);
        succeeds
    }

    /// Fills in the children, and ranks those whose answer is not known to be a failure.
    ///
    /// If a rule or, with `look_up`, the local table proves that a move succeeds, it stops and returns that move.
    #[inline(always)]
    pub(super) fn expand<K: Kernel, const ATTACKS: bool, const SMALL: bool>(
        &self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
        look_up: bool,
    ) -> G::Word {
        // A move adds its cell to the marker of its column and changes nothing else in the key.
        let base = In::<G, K>::splat(self.key(node.board.after(Default::default())));
        for first in (0..self.geometry.size().columns()).step_by(K::COUNT) {
            let cells = self.geometry.deal::<K>(node.moves, first);
            let known = if look_up {
                self.local.probe(base + cells, self.question.beta(!ATTACKS))
            } else {
                Known::nothing()
            };
            let siblings = Siblings::new(&self.geometry, node, cells);
            let merit = if SMALL { siblings.merit::<ATTACKS>(&self.geometry, node) } else { K::splat(1) };
            children.keep(first, &siblings, merit, known.reached | cells.if_empty());
            let proven = siblings.succeeds::<ATTACKS>(&self.geometry, node, self.question) | known.missed;
            let proven = proven.without(cells.if_empty()).signs();
            if proven != 0 {
                return children.cells.get(first + proven.trailing_zeros() as usize);
            }
            if node.choices(&self.geometry) <= first + K::COUNT {
                break;
            }
        }
        Default::default()
    }

    /// Searches the children by falling rank, and returns the first move that succeeds, or 0.
    #[inline(always)]
    pub(super) fn first_success<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node<G::Word>,
        children: &Children<G>,
    ) -> G::Word {
        let mut rank = children.next_rank(&self.geometry, 0);
        while rank != 0 {
            let tried = rank;
            rank = children.next_rank(&self.geometry, rank);
            if self.refutes::<K, ATTACKS>(&children.node(node, tried)) {
                return children.cells.get(tried as usize);
            }
        }
        Default::default()
    }
}
