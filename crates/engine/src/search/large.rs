//! The nodes far from the deadline. They are few and each holds a lot of work, so they can
//! afford the shared table, the networks, the clock and an eye on the other threads.

use super::children::Children;
use super::host::Fact;
use super::kernel::Kernel;
use super::pass::{Pass, SPLIT_PLIES};
use super::question::Node;
use super::table::Slot;
use crate::Column;
use crate::geometry::Geometry;
use crate::lanes::{PerChild, Sets, Word};

impl<G: Geometry> Pass<'_, G> {
    /// A move that succeeds, or none. Below the root it may be any cells that say yes.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn large<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node<G::Word>) -> G::Word {
        let start = self.nodes;
        self.nodes += 1;
        if self.is_unwinding() {
            return Default::default();
        }
        let beta = self.question.beta(ATTACKS);
        let splits = node.plies >= SPLIT_PLIES;
        if splits && let Some(reached) = self.step_onto_path(node, beta) {
            return Word::from_bits(reached.into());
        }

        let mut children = Children::new();
        let mut cell = self.settle::<K, ATTACKS>(node, &mut children);
        // With 3 plies to go, which only a root can have here, the rules have said all there is.
        if cell.is_empty() && node.plies > 3 {
            self.order::<K, ATTACKS>(node, &mut children);
            cell = if splits && self.aids().busy.is_some() {
                self.first_success_deferring::<K, ATTACKS>(node, &mut children)
            } else {
                self.first_success::<K, ATTACKS, false>(node, &children)
            };
        }

        if splits && let Some(reached) = self.step_off_path(node) {
            return Word::from_bits(reached.into());
        }
        // An interrupted search has made up its answers, so none of them may be stored.
        if self.unwinding != 0 {
            return Default::default();
        }
        let (reached, nodes) = (!cell.is_empty(), self.nodes - start);
        if node.plies >= Self::SHARED_PLIES {
            self.shared.store(self.slot(node.board, node.plies), beta, reached, nodes);
        } else {
            self.local.store(self.geometry.key(node.board), beta, reached);
        }
        if nodes >= self.aids().observed_nodes
            && let Some(host) = self.aids().host
        {
            host.observe(Fact { position: self.position(node.board), beta, reached, nodes });
        }
        cell
    }

    /// [`expand`](Self::expand), with each child looked up in the table that would hold it.
    #[cfg_attr(optimised, inline(always))]
    fn settle<K: Kernel, const ATTACKS: bool>(
        &self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
    ) -> G::Word {
        let shared = node.plies > Self::SHARED_PLIES;
        let mut slots = [Slot::default(); Column::MAX];
        if shared {
            // The buckets come from memory while the children are worked out.
            for (slot, cell) in slots[..self.geometry.size().columns()].iter_mut().zip(node.moves.each()) {
                *slot = self.slot(node.board.after(cell), node.plies - 1);
            }
        }
        let mut proven = self.expand::<K, ATTACKS, false>(node, children, !shared);
        if shared && proven.is_empty() {
            for (index, &slot) in slots.iter().enumerate().take(node.choices(&self.geometry)) {
                let known = self.shared.probe(slot, self.question.beta(!ATTACKS));
                *children.rank_mut(index) &= !known.reached;
                proven = proven | children.cells.get(index) & Sets::all_if(known.missed);
            }
        }
        if proven.is_empty() && self.question.deadline - node.plies < self.aids().book_stones {
            proven = self.settle_by_book(node, self.question.beta(ATTACKS), children);
        }
        proven.first()
    }

    /// A move that scores at least `beta` by the book, or none. The moves that it says fall short lose their rank.
    #[cold]
    fn settle_by_book(&self, node: &Node<G::Word>, beta: i8, children: &mut Children<G>) -> G::Word {
        for (index, cell) in node.moves.each().enumerate() {
            let child = self.position(node.board.after(cell));
            match self.aids().host.and_then(|host| host.book_score(&child)) {
                Some(score) if -score.get() >= beta => return cell,
                Some(_) => *children.rank_mut(index) = 0,
                None => {}
            }
        }
        Default::default()
    }
}
