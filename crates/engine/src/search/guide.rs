//! The network that judges positions high in the search of the standard board. It orders moves,
//! so it can change the speed, never an answer.
//!
//! It sees what the [ordering network](super::network) does, but knows which cells of each open line are
//! taken. Two hidden layers lead to an [`Estimate`]. Each context has its own second layer.

use super::features::{self, CONTEXTS};
use super::question::{Node, Question};
use crate::board::BOARD;
use crate::geometry::{Geometry, Slope, Standard};
use crate::lanes::Lanes;
use crate::rules;
use crate::{Bitboards, Position};

/// The ways to take one or two of a line's cells.
const PATTERNS: usize = 10;
/// Sets of up to 64 inputs each.
pub const PLANES: usize = 5 + 2 * PATTERNS;
/// Units in the first hidden layer.
pub const FIRST: usize = 128;
/// Units in the second.
pub const SECOND: usize = 16;
/// The input rows, and then in each context a row for each unit of the second layer and one for all outputs.
pub const ROWS: usize = 64 * PLANES + CONTEXTS * (SECOND + 1);

/// Units, outputs and the weights of inputs count in steps of one over this.
pub const UNIT: i32 = 256;
/// All later weights count in steps of one over this.
pub const LATER_UNIT: i32 = 1024;

/// The weights.
pub type Guide = super::weights::Weights<ROWS, FIRST>;
pub(super) type Layer = super::layer::Layer<PLANES, FIRST>;

/// What the guide expects of a node. Logarithms are natural.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    /// The logarithm of the odds that the mover succeeds.
    pub(super) odds: i32,
    /// The logarithm of the nodes that its search takes.
    pub(super) cost: i32,
    /// How good the move to it is to try first, apart from the odds.
    pub(super) appeal: i32,
}

impl Guide {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn estimate<L: Lanes>(
        &self,
        layer: &mut Layer,
        node: &Node<u64>,
        question: Question,
    ) -> Estimate {
        let first = layer.units(&self.rows, planes(node, question));
        let rows = &self.rows[later_rows(node, question)..][..=SECOND];
        let mut outputs = [0i32; 3];
        for (unit, row) in rows[..SECOND].iter().enumerate() {
            let second = L::dot(&first, [row]).max(0) / LATER_UNIT;
            for (output, weights) in outputs.iter_mut().zip(rows[SECOND].as_chunks::<SECOND>().0) {
                *output = output.wrapping_add(second.wrapping_mul(weights[unit].into()));
            }
        }
        let [odds, cost, appeal] = outputs;
        Estimate { odds: odds / LATER_UNIT, cost: cost / LATER_UNIT, appeal: appeal / LATER_UNIT }
    }
}

/// About `ln(1 + exp(odds))`, which is minus the logarithm of the chance against: a parabola between the two asymptotes.
#[cfg_attr(optimised, inline(always))]
pub fn risk(odds: i32) -> i32 {
    const BEND: i32 = 11 * UNIT / 4;
    (odds.clamp(-BEND, BEND) + BEND).pow(2) / (4 * BEND) + (odds - BEND).max(0)
}

/// For the trainer: the inputs that are on when the mover is asked for `beta`, and the first of the context's rows.
pub fn inputs(board: Bitboards<u64>, beta: i8) -> ([u64; PLANES], usize) {
    let position = Position { board: board.map(u128::from), size: crate::Size::STANDARD };
    let (node, question) = features::root(&position, beta);
    (planes(&node, question), later_rows(&node, question))
}

#[cfg_attr(optimised, inline(always))]
fn later_rows(node: &Node<u64>, question: Question) -> usize {
    64 * PLANES + (SECOND + 1) * features::context(node, question)
}

#[cfg_attr(optimised, inline(always))]
fn planes(node: &Node<u64>, question: Question) -> [u64; PLANES] {
    let [heights, red_threats, yellow_threats, .., asked] = features::planes(node, question);
    let [(red, _), (yellow, _)] = features::sides(node, question);
    let mut planes = [0; PLANES];
    planes[..5].copy_from_slice(&[heights, red_threats, yellow_threats, asked, 1 << (node.plies % 64)]);
    planes[5..][..PATTERNS].copy_from_slice(&patterns(red, BOARD ^ yellow));
    planes[5 + PATTERNS..].copy_from_slice(&patterns(yellow, BOARD ^ red));
    planes
}

/// For each way to take one or two cells of a line, the lines across that lie in `open` and hold the `own` stones so.
#[cfg_attr(optimised, inline(always))]
fn patterns(own: u64, open: u64) -> [u64; PATTERNS] {
    let mut taken = [0; 4];
    for slope in Slope::ACROSS {
        let lines = rules::lines(&Standard, open, slope);
        for (place, taken) in (0..).zip(&mut taken) {
            *taken |= (lines & own >> (place * Standard.step(slope, 1))) << features::half(slope);
        }
    }
    let [a, b, c, d] = taken;
    let (left, right) = ([!(a | b), a & !b, b & !a, a & b], [!(c | d), c & !d, d & !c, c & d]);
    let mut patterns = [0; PATTERNS];
    for (pattern, cells) in patterns.iter_mut().zip([1, 2, 4, 8, 3, 5, 6, 9, 10, 12]) {
        *pattern = left[cells % 4] & right[cells / 4];
    }
    patterns
}
