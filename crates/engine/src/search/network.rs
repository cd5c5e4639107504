//! The network that orders moves in large subtrees on the standard board. It can change the speed, never an answer.
//!
//! The rows of the inputs that are on add up to one hidden layer, whose negative
//! units become 0. A move's merit is that layer times the sum of two output rows.

use super::features::{self, CONTEXTS, INPUTS, OUTPUTS, PLANES};
use super::question::{Node, Question};
use crate::lanes::Lanes;

/// Units in the hidden layer.
pub const HIDDEN: usize = 128;
/// The input rows, then the output rows of each context.
pub const ROWS: usize = INPUTS + CONTEXTS * OUTPUTS;

/// What a step of the hunches adds to a merit.
pub(super) const HUNCH_TRUST: i32 = 1600;

type Row = [i16; HIDDEN];
pub(super) type Layer = super::layer::Layer<PLANES, HIDDEN>;

/// The weights for the standard board.
pub type Network = super::weights::Weights<ROWS, HIDDEN>;

impl Network {
    /// What the network makes of a node.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn view(&self, layer: &mut Layer, node: &Node<u64>, question: Question) -> View<'_> {
        View {
            hidden: layer.units(&self.rows, features::planes(node, question)),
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
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn merit<L: Lanes>(&self, node: &Node<u64>, cell: u64, threats: u64) -> i32 {
        let [cell, threat] = features::outputs(node, cell, threats);
        L::dot(&self.hidden, [&self.outputs[cell], &self.outputs[threat]])
    }
}
