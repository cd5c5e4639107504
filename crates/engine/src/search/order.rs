//! The order in which a large node tries its moves. It can change the speed, never an answer.

use super::children::{self, Children};
use super::guide::{Estimate, risk};
use super::kernel::Kernel;
use super::network;
use super::outlook::{self, OUTLOOK_PLIES};
use super::pass::Pass;
use super::question::Node;
use crate::geometry::Geometry;
use crate::lanes::{Lanes, PerChild, Sets};

/// From here a heavy node asks the guide.
const GUIDE_PLIES: usize = 18;
/// The least cost of a heavy node: 350 nodes.
const HEAVY_COST: i32 = 1500;
/// What a step of an estimate adds to the ordering network's merit.
const TRUST: i32 = 128;

impl<G: Geometry> Pass<'_, G> {
    /// Gives the children that remain their ranks.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn order<K: Kernel, const ATTACKS: bool>(
        &mut self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
    ) {
        let geometry = &self.geometry;
        if self.is_heavy {
            children.heavy = node.moves;
        }
        if children.next_rank(geometry, children.next_rank(geometry, 0)) == 0 {
            return;
        }
        if G::IS_STANDARD
            && let Some(network) = self.aids().network
        {
            let (low, narrow) = (|cells: G::Word| cells.halves()[0], node.low_half());
            let view = network.view(&mut self.layer, &narrow, self.question);
            for index in 0..node.choices(geometry) {
                let merit = view.merit::<K>(
                    &narrow,
                    low(children.cells.get(index)),
                    low(children.threats.get(index)),
                );
                children.rerank(index, merit);
            }
            if self.is_heavy && node.plies >= GUIDE_PLIES {
                // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
                unsafe { K::heed_guide(self, node, children) };
            }
            return self.heed_hunches::<ATTACKS>(node, children, network::HUNCH_TRUST);
        }
        if !G::IS_STANDARD {
            if node.plies >= OUTLOOK_PLIES
                && let Some(weights) = self.aids().outlook
            {
                // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
                unsafe { K::rank_by_outlook(self, weights, node, children) };
                return self.heed_hunches::<ATTACKS>(node, children, outlook::HUNCH_TRUST);
            }
            // The rough order stands, but for the root's: its move is played if the search is stopped.
            if node.plies < self.root_plies {
                return self.heed_hunches::<ATTACKS>(node, children, 1);
            }
        }
        for index in 0..node.choices(geometry) {
            let merit = children::opening_merit(
                geometry,
                node,
                children.cells.get(index),
                children.threats.get(index),
            );
            children.rerank(index, merit);
        }
    }

    /// Adds to each child's merit what the guide expects of it, and notes which of them are heavy.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn heed_guide<L: Lanes>(&mut self, node: &Node<G::Word>, children: &mut Children<G>) {
        let Some(guide) = self.aids().guide else { return };
        for index in 0..node.choices(&self.geometry) {
            if *children.rank_mut(index) != 0 {
                let child = children.node(node, index as u64).low_half();
                let Estimate { odds, cost, appeal } =
                    guide.estimate::<L>(&mut self.guide_layer, &child, self.question);
                children.raise(index, TRUST * (appeal - 2 * risk(odds)));
                if cost < HEAVY_COST {
                    children.heavy = children.heavy.without(children.cells.get(index));
                }
            }
        }
    }
}
