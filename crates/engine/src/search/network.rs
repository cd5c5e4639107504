//! The network that orders moves in large subtrees on the standard board. It can change the speed, never an answer.
//!
//! The rows of the inputs that are on add up to one hidden layer, whose negative
//! units become 0. A move's merit is that layer times the sum of two output rows.

use super::features::{self, CONTEXTS, INPUTS, OUTPUTS};
use super::question::{Node, Question};
use crate::lanes::Lanes;

/// Units in the hidden layer.
pub const HIDDEN: usize = 128;
/// The input rows, then the output rows of each context.
pub const ROWS: usize = INPUTS + CONTEXTS * OUTPUTS;

type Row = [i16; HIDDEN];

/// The weights for the standard board.
pub type Network = super::weights::Weights<ROWS, HIDDEN>;

impl Network {
    /// What the network makes of a node.
    #[inline(always)]
    pub(super) fn view(&self, node: &Node<u64>, question: Question) -> View<'_> {
        // Listing the inputs first, a fixed number at a time, leaves one loop to mispredict instead of eight.
        const USUAL: [usize; 8] = [7, 4, 4, 8, 8, 8, 8, 1];
        let (mut list, mut count) = ([0u16; 256], 0);
        for (plane, mut bits) in features::planes(node, question).into_iter().enumerate() {
            let mut at = count;
            count += bits.count_ones() as usize;
            loop {
                for _ in 0..USUAL[plane] {
                    list[at % 256] = 64 * plane as u16 + bits.trailing_zeros() as u16;
                    bits &= bits.wrapping_sub(1);
                    at += 1;
                }
                if bits == 0 {
                    break;
                }
            }
        }
        let mut hidden = [0i16; HIDDEN];
        for &input in &list[..count % 256] {
            for (sum, weight) in hidden.iter_mut().zip(&self.rows[usize::from(input) % INPUTS]) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        for unit in &mut hidden {
            *unit = (*unit).max(0);
        }
        View {
            hidden,
            outputs: &self.rows[INPUTS + OUTPUTS * features::context(node, question)..][..OUTPUTS],
        }
    }
}

/// The hidden layer at one node, and the output rows for its context.
pub(super) struct View<'a> {
    hidden: Row,
    outputs: &'a [Row],
}

impl View<'_> {
    /// How good the move `cell`, which leaves the mover with `threats`, is to try first. Higher is better.
    #[inline(always)]
    pub(super) fn merit<L: Lanes>(&self, node: &Node<u64>, cell: u64, threats: u64) -> i32 {
        let [cell, threat] = features::outputs(node, cell, threats);
        L::dot(&self.hidden, [&self.outputs[cell], &self.outputs[threat]])
    }
}
