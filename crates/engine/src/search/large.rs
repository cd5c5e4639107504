//! What a node far from the deadline does besides. Such nodes are few and each holds a lot of work, so they can
//! afford the shared table, the book, the networks and an eye on the other threads.

use super::children::Children;
use super::host::Fact;
use super::kernel::Kernel;
use super::lemma::Lemma;
use super::pass::{Pass, SHARED_PLIES};
use super::question::{Claim, Node};
use crate::geometry::{FourIn, Geometry};
use crate::lanes::{PerChild, Sets, Word};

/// A lemma that took fewer nodes is not worth a place in the shared table.
const SHARED_NODES: u64 = 8;

impl<G: Geometry> Pass<'_, G> {
    /// Whether the shared table proves a claim. If so, it leaves the lemma.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn recall<K: Kernel>(&mut self, claim: &Claim<G::Word>) -> bool {
        self.shared.find::<FourIn<G, K>>(&self.geometry, claim, &mut self.lemma)
    }

    /// Whether the shared table proves that the mover succeeds. The root has to name a move, so it does not ask.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn arrive<K: Kernel>(&mut self, node: &Node<G::Word>) -> bool {
        if node.plies > SHARED_PLIES {
            // The buckets come from memory while the children are worked out.
            for cell in node.moves.each() {
                self.shared.prefetch(node.board.occupied() | cell);
            }
        }
        if (SHARED_PLIES..self.root_plies).contains(&node.plies)
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            && unsafe { K::recall(self, &self.question.claim(node.board, node.attacks(), true)) }
        {
            return true;
        }
        if self.splits(node) {
            self.step_onto_path(node);
        }
        false
    }

    /// A move that succeeds by the shared table or the book, with the child's lemma. If there is none, it may rank the moves.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn consult<K: Kernel>(&mut self, node: &Node<G::Word>, children: &mut Children<G>) -> G::Word {
        if node.plies > SHARED_PLIES {
            for index in 0..node.choices() {
                let cell = children.cells.get(index);
                // A node with one safe move is not stored.
                if !children.replies.get(index).but_first().is_empty()
                    // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
                    && unsafe { K::recall(self, &self.question.claim(node.board.after(cell), !node.attacks(), false)) }
                {
                    return cell;
                }
            }
        }
        self.rank_with_care::<K>(node, children);
        if self.has_book_for_children(node) { self.consult_book(node, children) } else { Default::default() }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn has_book_for_children(&self, node: &Node<G::Word>) -> bool {
        self.question.deadline - node.plies < self.aids().book_stones
    }

    /// A move that succeeds by the book, or none. The moves that it says fall short lose their rank.
    #[cold]
    fn consult_book(&mut self, node: &Node<G::Word>, children: &mut Children<G>) -> G::Word {
        let beta = self.question.beta(node.attacks());
        for (index, cell) in node.moves.each().enumerate() {
            let child = self.position(node.board.after(cell));
            match self.aids().host.and_then(|host| host.book_score(&child)) {
                Some(score) if -score.get() >= beta => {
                    self.lemma = Lemma::whole(node.board.mover | cell, beta);
                    return cell;
                }
                Some(_) => children.strike_out(index),
                None => {}
            }
        }
        Default::default()
    }

    /// Tells the other threads and the host of a node's answer, `cell`, which took so many nodes. It returns the answer,
    /// or the table's if the search has been unwinding to here.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn leave<K: Kernel>(&mut self, node: &Node<G::Word>, cell: G::Word, nodes: u64) -> G::Word {
        if self.splits(node)
            && let Some(succeeds) = self.step_off_path(node)
        {
            return Word::from_bits(succeeds.into());
        }
        if self.unwinding != 0 {
            return cell;
        }
        let (attacks, reached) = (node.attacks(), !cell.is_empty());
        let claim = self.question.claim(node.board, attacks, reached);
        if !reached && self.has_book_for_children(node) {
            self.lemma = Lemma::whole(node.board.waiter, self.question.beta(!attacks));
        }
        if node.plies >= SHARED_PLIES && nodes >= SHARED_NODES {
            self.shared.store::<FourIn<G, K>>(&self.geometry, &claim, &self.lemma, nodes);
            if self.has_image_below_root(node) {
                self.store_image(&claim, &self.lemma, nodes);
            }
        }
        if nodes >= self.aids().observed_nodes
            && let Some(host) = self.aids().host
        {
            host.observe(Fact {
                position: self.position(node.board),
                beta: self.question.beta(attacks),
                reached,
                nodes,
            });
        }
        cell
    }

    /// Whether a node's mirror image holds all the stones of the root, so that it too may come up.
    #[cfg_attr(optimised, inline(always))]
    fn has_image_below_root(&self, node: &Node<G::Word>) -> bool {
        let is_same_turn = (self.root_plies - node.plies).is_multiple_of(2);
        let board = if is_same_turn { node.board } else { node.board.after(Default::default()) };
        (self.root_image.mover.without(board.mover) | self.root_image.waiter.without(board.waiter)).is_empty()
    }

    /// Puts the mirror image of a lemma into the shared table.
    #[cold]
    pub(super) fn store_image(&self, claim: &Claim<G::Word>, lemma: &Lemma<G::Word>, nodes: u64) {
        let geometry = &self.geometry;
        let image = Claim {
            occupied: geometry.mirror(claim.occupied),
            winner: geometry.mirror(claim.winner),
            ..*claim
        };
        self.shared.store::<[G::Word; 4]>(geometry, &image, &lemma.mirrored(geometry), nodes);
    }
}
