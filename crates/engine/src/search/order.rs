//! The order in which a node tries its moves. It can change the speed, never an answer.

use super::children::{self, Children};
use super::guide::{Estimate, risk};
use super::hunches::{self, Likes};
use super::kernel::Kernel;
use super::pass::Pass;
use super::question::Node;
use super::{network, outlook};
use crate::Column;
use crate::geometry::Geometry;
use crate::lanes::{Lanes, PerChild, Sets};

/// A root with fewer plies to go takes less time than a network does.
const CAREFUL_PLIES: usize = 10;
/// From here a heavy node asks the guide.
const GUIDE_PLIES: usize = 18;
/// The least cost of a heavy node: 350 nodes.
const HEAVY_COST: i32 = 1500;
/// What a step of an estimate adds to the ordering network's merit.
const TRUST: i32 = 128;

impl<G: Geometry> Pass<'_, G> {
    /// Ranks the children by their threats and replies, and by the hunches.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn rank_roughly<L: Lanes, const ATTACKS: bool>(
        &self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
    ) {
        let mut first = 0;
        loop {
            let ((pass, node), mut favours) = (self.afresh(node), [0; 8]);
            if hunches::pay_with(node.plies)
                && let Some(hunches) = &pass.hunches
            {
                let likes = Likes::of(&pass.geometry, node, ATTACKS);
                for (lane, favour) in favours[..L::COUNT].iter_mut().enumerate() {
                    *favour = hunches.favour(likes, children.cells.get(first + lane)) as u64;
                }
            }
            children.rank_roughly::<L, ATTACKS>(&pass.geometry, node, first, L::load(&favours));
            first += L::COUNT;
            if first >= node.choices() {
                break;
            }
        }
    }

    /// Ranks the children of a large node by a network and the hunches, unless the rough order is all that it repays.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn rank_with_care<K: Kernel>(&mut self, node: &Node<G::Word>, children: &mut Children<G>) {
        let (geometry, mut merits, mut trust) = (&self.geometry, [0; Column::MAX], 0);
        if self.is_heavy {
            children.heavy = node.moves;
        }
        if node.plies < CAREFUL_PLIES && !self.has_book_for_children(node) {
            return;
        } else if G::IS_STANDARD
            && let Some(network) = self.aids().network
        {
            let (low, narrow) = (|cells: G::Word| cells.halves()[0], node.low_half());
            let view = network.view(&mut self.layer, &narrow, self.question);
            for (index, merit) in merits.iter_mut().enumerate().take(node.choices()) {
                *merit = view.merit::<K>(
                    &narrow,
                    low(children.cells.get(index)),
                    low(children.threats.get(index)),
                );
            }
            if self.is_heavy && node.plies >= GUIDE_PLIES {
                // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
                unsafe { K::heed_guide(self, node, children, &mut merits) };
            }
            trust = network::HUNCH_TRUST;
        } else if !G::IS_STANDARD
            && node.plies >= outlook::OUTLOOK_PLIES
            && let Some(weights) = self.aids().outlook
        {
            weights.judge::<G, K>(geometry, self.question, node, children, &mut merits);
            trust = outlook::HUNCH_TRUST;
        } else if G::IS_STANDARD || node.plies == self.root_plies || self.has_book_for_children(node) {
            // The root's move is played if the search is stopped, and the book needs ranks to strike out.
            for (index, merit) in merits.iter_mut().enumerate().take(node.choices()) {
                *merit = children::opening_merit(
                    geometry,
                    node,
                    children.cells.get(index),
                    children.threats.get(index),
                );
            }
        } else {
            return;
        }
        let hunches = self.hunches.as_ref().filter(|_| hunches::pay_with(node.plies));
        let likes = Likes::of(&self.geometry, node, node.attacks());
        for (index, merit) in merits.into_iter().enumerate().take(node.choices()) {
            let favour = hunches.map_or(0, |hunches| hunches.favour(likes, children.cells.get(index)));
            children.rank(index, merit.wrapping_add(trust * favour));
        }
        children.is_ranked = true;
    }

    /// Adds to each child's merit what the guide expects of it, and notes which of them are heavy.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn heed_guide<L: Lanes>(
        &mut self,
        node: &Node<G::Word>,
        children: &mut Children<G>,
        merits: &mut [i32],
    ) {
        let Some(guide) = self.aids().guide else { return };
        for (index, merit) in merits.iter_mut().enumerate().take(node.choices()) {
            let child = children.node(node, index).low_half();
            let Estimate { odds, cost, appeal } =
                guide.estimate::<L>(&mut self.guide_layer, &child, self.question);
            *merit = merit.wrapping_add(TRUST * (appeal - 2 * risk(odds)));
            if cost < HEAVY_COST {
                children.heavy = children.heavy.without(children.cells.get(index));
            }
        }
    }
}
