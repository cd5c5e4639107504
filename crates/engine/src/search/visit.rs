//! The nodes near the deadline, which are most of them: does the mover have a move that succeeds?
//!
//! `ATTACKS` says whether the mover is the attacker. A node reaches these functions
//! only if it has a safe move, at least 3 plies to go, and no answer in the tables.

use super::children::{Children, Siblings};
use super::hunches::{self, Likes};
use super::kernel::Kernel;
use super::pass::Pass;
use super::question::Node;
use super::table::Known;
use crate::geometry::Geometry;
use crate::lanes::{Lanes, PerChild, Sets, Word};
use core::hint::black_box;

impl<G: Geometry> Pass<'_, G> {
    /// Whether the move that leads to `child` succeeds.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn refutes<K: Kernel, const ATTACKS: bool>(&mut self, child: &Node<G::Word>) -> bool {
        !if ATTACKS { self.succeeds::<K, false>(child) } else { self.succeeds::<K, true>(child) }
    }

    #[cfg_attr(optimised, inline(always))]
    fn succeeds<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        unsafe {
            if ATTACKS && node.plies == 3 {
                self.wins_in_two::<K>(node)
            } else if node.is_forced() {
                K::forced::<G, ATTACKS>(self, node)
            } else if node.plies < Self::LARGE_PLIES {
                K::small::<G, ATTACKS>(self, node)
            } else {
                !K::large::<G, ATTACKS>(self, node).is_empty()
            }
        }
    }

    /// With two moves left, the attacker needs one that leaves no safe reply. That is cheaper to see than to look up.
    #[cfg_attr(optimised, inline(always))]
    fn wins_in_two<K: Kernel>(&mut self, node: &Node<G::Word>) -> bool {
        self.nodes += 1;
        for first in self.vectors::<K>() {
            let (pass, node) = self.afresh(node);
            let siblings = Siblings::new(&pass.geometry, node, pass.geometry.deal::<K>(node.moves, first));
            if siblings.replies.if_empty().without(siblings.cells.if_empty()).signs() != 0 {
                return true;
            }
            if node.choices(&self.geometry) <= first + K::COUNT {
                break;
            }
        }
        false
    }

    /// The number of the first move of each vector that a node may need.
    #[cfg_attr(optimised, inline(always))]
    fn vectors<K: Kernel>(&self) -> impl Iterator<Item = usize> + use<G, K> {
        (0..if G::HAS_BYTES { G::SLOTS } else { self.geometry.size().columns() }).step_by(K::COUNT)
    }

    /// The same, but hidden from the optimiser if the shifts are not constant. Ahead of a loop that mostly
    /// runs once, it would work out every mask and shift and spill them all, which takes 40% of the time.
    #[cfg_attr(optimised, inline(always))]
    fn afresh<'n>(&self, node: &'n Node<G::Word>) -> (&Self, &'n Node<G::Word>) {
        if G::HAS_BYTES { (self, node) } else { (black_box(self), black_box(node)) }
    }

    /// Plays the only safe move. It is neither counted as a node nor stored.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn forced<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        let (child, beta) = (node.board.after(node.moves), self.question.beta(!ATTACKS));
        let known = if node.plies > Self::SHARED_PLIES {
            self.shared.probe(self.slot(child, node.plies - 1), beta)
        } else {
            self.local.probe(self.geometry.key(child), beta)
        };
        let siblings = Siblings::new(&self.geometry, node, node.moves);
        let succeeds = siblings.succeeds::<G, ATTACKS>(&self.geometry, node, self.question) | known.missed;
        if (succeeds | known.reached).signs() != 0 {
            return succeeds.signs() != 0;
        }
        self.refutes::<K, ATTACKS>(&node.child(siblings.cells, siblings.threats, siblings.replies))
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn small<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        self.nodes += 1;
        // On a wide board even a few plies can take long.
        if !G::IS_STANDARD && self.is_unwinding() {
            return false;
        }
        let mut children = Children::new();
        let look_up = ATTACKS || node.plies > 4;
        let mut succeeds = !self.expand::<K, ATTACKS, true>(node, &mut children, look_up).is_empty();
        if !succeeds {
            self.heed_hunches::<ATTACKS>(node, &mut children, 1);
            succeeds = !self.first_success::<K, ATTACKS, true>(node, &children).is_empty();
        }
        if G::IS_STANDARD || self.unwinding == 0 {
            self.local.store(self.geometry.key(node.board), self.question.beta(ATTACKS), succeeds);
        }
        succeeds
    }

    /// Fills in the children, and ranks those whose answer is not known to be a failure.
    ///
    /// If a rule or, with `look_up`, the local table proves that a move succeeds, it stops and returns that move.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn expand<K: Kernel, const ATTACKS: bool, const SMALL: bool>(
        &self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
        look_up: bool,
    ) -> G::Word {
        for first in self.vectors::<K>() {
            let (pass, node) = self.afresh(node);
            let proven = pass.judge::<K, ATTACKS, SMALL>(node, children, look_up, first);
            if proven != 0 {
                return children.cells.get(first + proven.trailing_zeros() as usize);
            }
            if node.choices(&self.geometry) <= first + K::COUNT {
                break;
            }
        }
        Default::default()
    }

    /// [`expand`](Self::expand) for the vector that starts with number `first`. It returns a bit for each proven success.
    #[cfg_attr(optimised, inline(always))]
    fn judge<K: Kernel, const ATTACKS: bool, const SMALL: bool>(
        &self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
        look_up: bool,
        first: usize,
    ) -> u32 {
        let cells = self.geometry.deal::<K>(node.moves, first);
        let keys = self.geometry.keys_after::<K>(node.board, cells);
        let known =
            if look_up { self.local.probe(keys, self.question.beta(!ATTACKS)) } else { Known::nothing() };
        let siblings = Siblings::new(&self.geometry, node, cells);
        let merit = if SMALL || !G::IS_STANDARD {
            siblings.merit::<G, ATTACKS>(&self.geometry, node)
        } else {
            K::splat(1)
        };
        children.keep(first, &siblings, merit, known.reached | cells.if_empty());
        let proven = siblings.succeeds::<G, ATTACKS>(&self.geometry, node, self.question) | known.missed;
        proven.without(cells.if_empty()).signs()
    }

    /// Adds to each child's merit `trust` times what the hunches say.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn heed_hunches<const ATTACKS: bool>(
        &self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
        trust: i32,
    ) {
        if hunches::pay_with(node.plies)
            && let Some(hunches) = &self.hunches
        {
            let likes = Likes::of(&self.geometry, node, ATTACKS);
            for index in 0..self.geometry.size().columns() {
                children.raise(index, trust * hunches.favour(likes, children.cells.get(index)));
            }
        }
    }

    /// Searches the children by falling rank, and returns the first move that succeeds, or 0.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn first_success<K: Kernel, const ATTACKS: bool, const SMALL: bool>(
        &mut self,
        node: &Node<G::Word>,
        children: &Children<G>,
    ) -> G::Word {
        let (mut rank, mut failed) = (children.next_rank(&self.geometry, 0), G::Word::default());
        while rank != 0 {
            let (tried, cell) = (rank, children.cells.get(rank as usize));
            rank = children.next_rank(&self.geometry, rank);
            if !SMALL {
                self.is_heavy = !(children.heavy & cell).is_empty();
            }
            if self.refutes::<K, ATTACKS>(&children.node(node, tried)) {
                if hunches::pay_with(node.plies)
                    && let Some(hunches) = &mut self.hunches
                {
                    hunches.learn(Likes::of(&self.geometry, node, ATTACKS), failed, cell);
                }
                return cell;
            }
            failed = failed | cell;
        }
        Default::default()
    }
}
