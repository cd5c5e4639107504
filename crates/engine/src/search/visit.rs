//! The search itself: does the mover have a move that succeeds?
//!
//! `ATTACKS` says whether the mover is the attacker. A node reaches these functions only if it has a safe move and at
//! least 3 plies to go. Each leaves the [lemma](super::lemma) of its answer in the pass.

use super::children::{Children, Siblings};
use super::hunches::{self, Likes};
use super::kernel::Kernel;
use super::lemma::Lemma;
use super::pass::{Pass, SHARED_PLIES};
use super::question::Node;
use super::table::WAYS;
use crate::geometry::{FourIn, Geometry};
use crate::lanes::{PerChild, Word};
use core::sync::atomic::Ordering::Relaxed;

impl<G: Geometry> Pass<'_, G> {
    /// A move that succeeds, or none. Below the root it may be any cells that say yes.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn visit<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> G::Word {
        let (start, is_large) = (self.nodes, node.plies >= self.large_plies);
        let mut cell = node.moves;
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        if !(self.is_unwinding() || is_large && unsafe { K::arrive(self, node) }) {
            self.nodes += 1;
            cell = self.find_move::<K, ATTACKS>(node, is_large);
            self.conclude::<K>(node, cell);
            if is_large {
                // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
                cell = unsafe { K::leave(self, node, cell, self.nodes - start) };
            }
        }
        // An interrupted search has made up its answers, so none of them may be stored.
        if self.unwinding == 0 {
            let claim = self.question.claim(node.board, ATTACKS, !cell.is_empty());
            self.local.store::<G, FourIn<G, K>>(&self.geometry, node.place, &claim, &self.lemma);
        }
        cell
    }

    /// A move that succeeds, with its child's lemma; or none, with the union of all children's.
    #[cfg_attr(optimised, inline(always))]
    fn find_move<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>, is_large: bool) -> G::Word {
        // Against the attacker's last two moves, most answers will do.
        if !ATTACKS && node.plies == 4 {
            let (_, child) = self.only_child(node, node.natural_move(&self.geometry));
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            if !child.moves.is_empty() && unsafe { K::win_in_two(self, &child) }.is_empty() {
                return child.last_move;
            }
        }
        // A move may succeed at a glance: by a rule, a table or the book. Otherwise the moves are searched.
        let mut children = Children::new();
        let mut cell = self.glance::<K, ATTACKS>(node, &mut children);
        if cell.is_empty() && is_large {
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            cell = unsafe { K::consult(self, node, &mut children) };
        }
        if cell.is_empty() { self.first_success::<K, ATTACKS>(node, &mut children) } else { cell }
    }

    /// Works out one child alone.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn only_child(
        &self,
        node: &Node<G::Word>,
        cell: G::Word,
    ) -> (Siblings<G::Word>, Node<G::Word>) {
        let only = Siblings::new(&self.geometry, node, cell);
        let child = node.child(cell, only.threats, only.replies, self.local.place(only.occupied) as usize);
        (only, child)
    }

    /// Works out the children. It returns a move that succeeds by a rule or by the local table, with the child's lemma.
    #[cfg_attr(optimised, inline(always))]
    fn glance<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
    ) -> G::Word {
        let (mut first, mut by_rule, mut candidates, choices) = (0, 0, 0, node.choices());
        loop {
            let (pass, node) = self.afresh(node);
            let siblings = Siblings::new(&pass.geometry, node, pass.geometry.deal::<K>(node.moves, first));
            let places = pass.local.place(siblings.occupied);
            children.keep(first, &siblings, places);
            // Its lemma needs less than that of the follow-up rule.
            if siblings.cornered() != 0 {
                by_rule = siblings.cornered() << first;
                break;
            }
            by_rule |= siblings.followed_up::<G, ATTACKS>(&pass.geometry, node, pass.question) << first;
            // A child with 3 plies to go is never stored.
            if ATTACKS || node.plies > 4 {
                let found =
                    pass.local.candidates::<G, K>(&pass.geometry, places, siblings.own, siblings.occupied);
                candidates |= found << (WAYS * first);
            }
            first += K::COUNT;
            if first >= choices {
                break;
            }
        }
        if by_rule != 0 {
            let child = children.node(node, by_rule.trailing_zeros() as usize);
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            unsafe { K::prove_by_rule(self, &child) };
            return child.last_move;
        }
        for candidate in (candidates & u64::MAX >> (64 - WAYS * choices)).each() {
            let entry = candidate.trailing_zeros() as usize;
            let (place, cell) = (children.place(entry / WAYS), children.cells.get(entry / WAYS));
            let claim = self.question.claim(node.board.after(cell), !ATTACKS, false);
            if self.local.confirm::<G, FourIn<G, K>>(
                &self.geometry,
                place,
                entry % WAYS,
                &claim,
                &mut self.lemma,
            ) {
                return cell;
            }
        }
        Default::default()
    }

    /// Searches the children by falling rank, and returns the first move that succeeds, with the child's lemma.
    /// If there is none, the lemma is the union of the children's.
    #[cfg_attr(optimised, inline(always))]
    fn first_success<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
    ) -> G::Word {
        if !children.is_ranked {
            self.rank_roughly::<K, ATTACKS>(node, children);
        }
        let (mut rank, splits) = (children.next_rank::<K>(0), self.splits(node));
        let (mut failed, mut union) = (G::Word::default(), Lemma::needing_nothing(i8::MAX));
        while rank != 0 {
            let (child, mut mark) = (children.node(node, rank as usize), None);
            // The first child is never put off: it usually succeeds, and then the others are wasted work.
            if splits && !failed.is_empty() && !Children::<G>::is_put_off(rank) {
                mark = self.take_on(&child);
                if mark.is_none() {
                    children.put_off(rank as usize);
                    rank = children.next_rank::<K>(rank);
                    continue;
                }
            }
            if G::IS_STANDARD {
                self.is_heavy = !(children.heavy & child.last_move).is_empty();
            }
            rank = children.next_rank::<K>(rank);
            let succeeds = self.refutes::<K, ATTACKS>(&child);
            if let Some(mark) = mark {
                mark.store(0, Relaxed);
            }
            if succeeds {
                if hunches::pay_with(node.plies)
                    && let Some(hunches) = &mut self.hunches
                {
                    hunches.learn(Likes::of(&self.geometry, node, ATTACKS), failed, child.last_move);
                }
                return child.last_move;
            }
            union.join::<FourIn<G, K>>(&self.lemma);
            failed = failed | child.last_move;
            self.report(node, failed);
        }
        self.lemma.set::<FourIn<G, K>>(&union);
        Default::default()
    }

    /// Turns the lemma of the child that `cell` leads to, or with no cell the union of all children's, into the node's own.
    #[cfg_attr(optimised, inline(always))]
    fn conclude<K: Kernel>(&mut self, node: &Node<G::Word>, cell: G::Word) {
        if cell.is_empty() {
            self.lemma.cover_unsafe_moves::<G, FourIn<G, K>>(&self.geometry, node);
        } else {
            self.lemma.take_back::<G, FourIn<G, K>>(&self.geometry, cell);
        }
    }

    /// Whether the move that leads to `child` succeeds.
    #[cfg_attr(optimised, inline(always))]
    fn refutes<K: Kernel, const ATTACKS: bool>(&mut self, child: &Node<G::Word>) -> bool {
        !if ATTACKS { self.succeeds::<K, false>(child) } else { self.succeeds::<K, true>(child) }
    }

    /// The parent has looked for a lemma by which this node fails. One by which it succeeds can wait until its turn.
    #[cfg_attr(optimised, inline(always))]
    fn succeeds<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        let claim = self.question.claim(node.board, ATTACKS, true);
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        unsafe {
            if ATTACKS && node.plies == 3 {
                !K::win_in_two(self, node).is_empty()
            } else if node.is_forced() {
                K::play_forced::<G, ATTACKS>(self, node)
            } else {
                self.local.find::<G, FourIn<G, K>>(&self.geometry, node.place, &claim, &mut self.lemma)
                    || !K::visit::<G, ATTACKS>(self, node).is_empty()
            }
        }
    }

    /// Plays the only safe move. It is neither counted as a node nor stored.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn play_forced<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> bool {
        let (only, child) = self.only_child(node, node.moves);
        let claim = self.question.claim(child.board, !ATTACKS, false);
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        let succeeds = unsafe {
            if only.cornered() != 0
                || only.followed_up::<G, ATTACKS>(&self.geometry, node, self.question) != 0
            {
                K::prove_by_rule(self, &child);
                true
            } else {
                self.local.find::<G, FourIn<G, K>>(&self.geometry, child.place, &claim, &mut self.lemma)
                    || child.plies >= SHARED_PLIES && K::recall(self, &claim)
                    || self.refutes::<K, ATTACKS>(&child)
            }
        };
        self.conclude::<K>(node, if succeeds { node.moves } else { Default::default() });
        succeeds
    }

    /// With two moves left, the attacker needs one that leaves no safe reply. That is cheaper to see than to look up.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn win_in_two<K: Kernel>(&mut self, node: &Node<G::Word>) -> G::Word {
        self.nodes += 1;
        let (mut children, mut first) = (Children::<G>::new(), 0);
        while first < node.choices() {
            let (pass, node) = self.afresh(node);
            let siblings = Siblings::new(&pass.geometry, node, pass.geometry.deal::<K>(node.moves, first));
            children.keep(first, &siblings, K::splat(0));
            if siblings.cornered() != 0 {
                let child = children.node(node, first + siblings.cornered().trailing_zeros() as usize);
                // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
                unsafe { K::prove_by_rule(self, &child) };
                self.conclude::<K>(node, child.last_move);
                return child.last_move;
            }
            first += K::COUNT;
        }
        let mut union = Lemma::needing_nothing(self.question.beta(false));
        for index in 0..node.choices() {
            union.cover_last_turn::<G, FourIn<G, K>>(&self.geometry, &children.node(node, index));
        }
        self.lemma.set::<FourIn<G, K>>(&union);
        self.conclude::<K>(node, Default::default());
        Default::default()
    }

    /// Makes the lemma of a node that fails by a rule: its mover has no safe move, or else the follow-up rule holds.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn prove_by_rule<K: Kernel>(&mut self, node: &Node<G::Word>) {
        if node.moves.is_empty() {
            let score = self.question.score_of_next_stone(self.geometry.size(), node.plies - 1);
            self.lemma.set::<FourIn<G, K>>(&Lemma::needing_nothing(score));
            self.conclude::<K>(node, Default::default());
        } else {
            self.lemma.follow_up::<G, FourIn<G, K>>(&self.geometry, node, self.question);
        }
    }
}
