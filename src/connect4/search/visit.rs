//! One node of the search: does the mover have a move that succeeds?

use super::Search;
use super::children::{self, Children};
use super::lanes::Lanes;
use super::question::Node;
use super::table::Slot;
use super::tune;

/// The search compiled for one instruction set. The recursion goes through here so that it stays in that set.
pub(super) trait Kernel: Lanes {
    /// [`Search::visit`].
    ///
    /// # Safety
    /// The CPU has the instructions of these lanes.
    unsafe fn visit<const ATTACKS: bool>(search: &mut Search, node: &Node) -> u64;
}

macro_rules! kernel {
    ($lanes:ty $(, $features:literal)?) => {
        impl Kernel for $lanes {
            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            unsafe fn visit<const ATTACKS: bool>(search: &mut Search, node: &Node) -> u64 {
                search.visit::<Self, ATTACKS>(node)
            }
        }
    };
}

kernel!(u64);
#[cfg(all(target_arch = "x86_64", not(bestmove_submission)))]
kernel!(super::lanes::Avx2, "avx2,bmi1,bmi2,popcnt");
#[cfg(all(target_arch = "x86_64", not(bestmove_submission)))]
kernel!(super::lanes::Avx512, "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl");

const CELL_LINES: [u8; 64] = [
    3, 4, 5, 5, 4, 3, 0, 0, 4, 6, 8, 8, 6, 4, 0, 0, 5, 8, 11, 11, 8, 5, 0, 0, 7, 10, 13, 13, 10, 7, 0, 0, 5,
    8, 11, 11, 8, 5, 0, 0, 4, 6, 8, 8, 6, 4, 0, 0, 3, 4, 5, 5, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
];

impl Search<'_> {
    /// Whether the mover succeeds at a node that has a safe move and at least 3 plies to go.
    #[inline(always)]
    fn succeeds<K: Kernel>(&mut self, node: &Node, attacks: bool) -> bool {
        if attacks && node.plies == 3 {
            self.nodes += 1;
            return children::winning_in_two::<K>(node);
        }
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        unsafe { (if attacks { K::visit::<true>(self, node) } else { K::visit::<false>(self, node) }) != 0 }
    }

    #[inline(always)]
    fn visit<K: Kernel, const ATTACKS: bool>(&mut self, node: &Node) -> u64 {
        let mut children = Children::default();
        let beta = self.question.beta(ATTACKS);
        let shared_plies = tune(1, 12) as usize;
        if node.moves.is_power_of_two() {
            if children.expand::<u64, ATTACKS>(node, self.question) != 0 {
                return node.moves;
            }
            let child = children.node(node, 0);
            if !child.moves.is_power_of_two() && child.plies >= tune(2, 4) as usize {
                let key = child.position.key();
                let (yes, no) = if child.plies >= shared_plies {
                    let entry = self.shared.probe(self.shared.slot(key));
                    (entry.lower() > -beta, entry.upper() <= -beta)
                } else {
                    self.local.probe(key, 1 - beta)
                };
                if yes | no {
                    return if no { node.moves } else { 0 };
                }
            }
            return if self.succeeds::<K>(&child, !ATTACKS) { 0 } else { node.moves };
        }
        let start = self.nodes;
        self.nodes += 1;
        if node.plies >= shared_plies {
            if self.nodes >= self.next_poll {
                self.poll();
            }
            if self.stopped {
                return 0;
            }
            let slot = self.shared.slot(node.position.key());
            let hint = if tune(3, 1) == 1 { self.shared.probe(slot).hint(slot) } else { 0 };
            let cell = self.branch::<K, ATTACKS>(node, &mut children, hint);
            if !self.stopped {
                self.shared.store(slot, beta, cell, self.nodes - start);
            }
            cell
        } else {
            let cell = self.branch::<K, ATTACKS>(node, &mut children, 0);
            self.local.store(node.position.key(), beta, cell != 0);
            cell
        }
    }

    #[inline(always)]
    fn branch<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node,
        children: &mut Children,
        hint: u64,
    ) -> u64 {
        let count = (node.moves.count_ones() as usize).min(7);
        let beta = self.question.beta(ATTACKS);
        let shared = node.plies > tune(1, 12) as usize;
        let base = node.position.after(0).key();
        let mut slots = [Slot::default(); 7];
        if shared {
            for (slot, cell) in slots.iter_mut().zip(crate::connect4::board::each(node.moves)) {
                *slot = self.shared.slot(base + cell);
            }
        }
        let cell = children.expand::<K, ATTACKS>(node, self.question);
        if cell != 0 {
            return cell;
        }
        let mut order = [0u32; 8];
        let mut proven = 0;
        for index in 0..count {
            let cell = children.cells[index];
            let (yes, no) = if shared {
                let entry = self.shared.probe(slots[index]);
                (entry.lower() > -beta, entry.upper() <= -beta)
            } else if node.plies > tune(2, 4) as usize {
                self.local.probe(base + cell, 1 - beta)
            } else {
                (false, false)
            };
            let merit = children.merits[index] as u32 * 16
                + u32::from(CELL_LINES[cell.trailing_zeros() as usize & 63])
                + u32::from(cell & hint != 0) * 1000;
            order[index] = core::hint::select_unpredictable(yes, 0, merit << 3 | index as u32);
            proven = core::hint::select_unpredictable(no, cell, proven);
        }
        if proven != 0 {
            return proven;
        }
        let mut ceiling = u32::MAX;
        loop {
            let best = order.iter().map(|&rank| if rank < ceiling { rank } else { 0 }).fold(0, u32::max);
            if best == 0 {
                return 0;
            }
            ceiling = best;
            let index = best as usize & 7;
            if !self.succeeds::<K>(&children.node(node, index), !ATTACKS) {
                return children.cells[index];
            }
        }
    }
}
