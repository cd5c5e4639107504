//! The nodes far from the deadline. They are few and each holds a lot of work, so they can
//! afford the shared table, the ordering network, the clock and an eye on the other threads.

use super::children::{self, Children};
use super::kernel::Kernel;
use super::question::Node;
use super::table::Slot;
use super::{Host, SHARED_PLIES, SPLIT_PLIES, Search};
use crate::Position;
use crate::board::{self, WIDTH};

impl<H: Host> Search<'_, H> {
    /// A move that succeeds, or 0. Below the root it may be any number but 0 that says yes.
    #[inline(always)]
    pub(super) fn large<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node) -> u64 {
        let start = self.nodes;
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        if self.unwinding != 0 {
            return 0;
        }
        let (key, beta) = (node.board.key(), self.question.beta(ATTACKS));
        let splits = node.plies >= SPLIT_PLIES;
        if splits && let Some(reached) = self.step_onto_path(node, beta) {
            return u64::from(reached);
        }

        let mut children = Children::default();
        let mut cell = self.settle::<K, ATTACKS>(node, &mut children);
        // With 3 plies to go, which only a root can have here, the rules have said all there is.
        if cell == 0 && node.plies > 3 {
            self.order::<K, ATTACKS>(node, &mut children);
            cell = if splits && self.host.busy_table().is_some() {
                self.first_success_deferring::<K, ATTACKS>(node, &children)
            } else {
                self.first_success::<K, ATTACKS>(node, &children)
            };
        }

        if splits && let Some(reached) = self.step_off_path(node) {
            return u64::from(reached);
        }
        // An interrupted search has made up its answers, so none of them may be stored.
        if self.unwinding != 0 {
            return 0;
        }
        if node.plies >= SHARED_PLIES {
            self.shared.store(self.shared.slot(key, node.plies), beta, cell != 0, self.nodes - start);
        } else {
            self.local.store(key, beta, cell != 0);
        }
        if cell != 0 {
            self.host.observe(&Position(node.board), beta, node.plies, self.nodes - start);
        }
        cell
    }

    /// [`expand`](Self::expand), with each child looked up in the table that would hold it.
    #[inline(always)]
    fn settle<K: Kernel, const ATTACKS: bool>(&self, node: &Node, children: &mut Children) -> u64 {
        let shared = node.plies > SHARED_PLIES;
        let mut slots = [Slot::default(); WIDTH];
        if shared {
            // The buckets come from memory while the children are worked out.
            for (slot, cell) in slots.iter_mut().zip(board::each(node.moves)) {
                *slot = self.shared.slot(node.board.after(cell).key(), node.plies - 1);
            }
        }
        let mut proven = self.expand::<K, ATTACKS, false>(node, children, !shared);
        if shared && proven == 0 {
            for (index, &slot) in slots.iter().enumerate().take(node.choices()) {
                let known = self.shared.probe(slot, self.question.beta(!ATTACKS));
                children.ranks[index] &= !known.reached;
                proven |= children.cells[index] & known.missed;
            }
        }
        if proven == 0 && self.question.deadline - node.plies < self.host.book_stones() {
            proven = self.settle_by_book(node, self.question.beta(ATTACKS), children);
        }
        proven & proven.wrapping_neg()
    }

    /// A move that scores at least `beta` by the book, or 0. The moves that it says fall short lose their rank.
    #[cold]
    fn settle_by_book(&self, node: &Node, beta: i8, children: &mut Children) -> u64 {
        for (index, cell) in board::each(node.moves).enumerate() {
            match self.host.book_score(&Position(node.board.after(cell))) {
                Some(score) if -score.get() >= beta => return cell,
                Some(_) => children.ranks[index] = 0,
                None => {}
            }
        }
        0
    }

    /// Gives the children that remain their ranks.
    #[inline(always)]
    fn order<K: Kernel, const ATTACKS: bool>(&self, node: &Node, children: &mut Children) {
        if children.next_rank(children.next_rank(0)) == 0 {
            return;
        }
        if let Some(network) = self.host.network() {
            let view = network.view(node, self.question);
            for index in 0..node.choices() {
                let merit = view.merit::<K>(node, children.cells[index], children.threats[index]);
                children.rerank(index, merit);
            }
            return;
        }
        for index in 0..node.choices() {
            let merit = children::opening_merit(node, children.cells[index], children.threats[index]);
            children.rerank(index, merit);
        }
    }
}
