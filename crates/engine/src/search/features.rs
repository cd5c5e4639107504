//! What the ordering network sees of a node and of its moves, as numbers of rows of weights.
//!
//! It sees the game as it still stands, not the stones: the heights of the
//! columns, the threats, and the lines that only one side has stones in.

use super::question::{Node, Question};
use crate::board::{self, BOARD, BOTTOM};
use crate::geometry::{Geometry, Slope, Standard};
use crate::rules;
use crate::{Column, Position};

/// Sets of up to 64 inputs each.
pub const PLANES: usize = 8;
/// The inputs of the hidden layer. The last plane holds the question.
pub const INPUTS: usize = 64 * PLANES;
/// Who attacks and who is to move. Each case has its own output weights.
pub const CONTEXTS: usize = 4;

#[cfg_attr(optimised, inline(always))]
pub(super) fn context(node: &Node<u64>, question: Question) -> usize {
    2 * usize::from(node.attacks()) + question.deadline % 2
}

/// The question whether the side to move scores at least `beta`, and its first node.
pub(super) fn root(position: &Position, beta: i8) -> (Node<u64>, Question) {
    let question = Question::new(position, beta);
    (Node::new(&Standard, position, question.deadline - position.stones()), question)
}

/// Red's stones and threats, and yellow's.
#[cfg_attr(optimised, inline(always))]
pub(super) fn sides(node: &Node<u64>, question: Question) -> [(u64, u64); 2] {
    let mut sides = [(node.board.mover, node.mover_threats), (node.board.waiter, node.waiter_threats)];
    if (question.deadline - node.plies) % 2 == 1 {
        sides.swap(0, 1);
    }
    sides
}

/// The inputs that are on, a plane a word.
#[cfg_attr(optimised, inline(always))]
pub(super) fn planes(node: &Node<u64>, question: Question) -> [u64; PLANES] {
    let occupied = node.board.occupied();
    let [(red, red_threats), (yellow, yellow_threats)] = sides(node, question);
    let (red_ones, red_twos) = open_lines(red, BOARD ^ yellow);
    let (yellow_ones, yellow_twos) = open_lines(yellow, BOARD ^ red);
    let asked = 1 << (16 * context(node, question) + (question.need as usize).min(15));
    // Two stones on top of a column, with room for two more, go in the spare bits of the threats.
    let stacked = |own: u64| ((own & own << 1 & !(occupied >> 1) & (BOTTOM * 15)) + BOARD) & BOTTOM << 6;
    [
        occupied + BOTTOM,
        red_threats | stacked(red),
        yellow_threats | stacked(yellow),
        red_ones,
        red_twos,
        yellow_ones,
        yellow_twos,
        asked,
    ]
}

/// Where the lines with this slope lie in a plane.
///
/// A line is its leftmost cell, which is in the left four columns. The two diagonals start in different
/// rows and share the low half of the word, and the horizontal lines take the high half.
#[cfg_attr(optimised, inline(always))]
pub(super) fn half(slope: Slope) -> u32 {
    if Standard.step(slope, 1) == 8 { 32 } else { 0 }
}

/// The lines across that lie in `open` and hold exactly one, and exactly two, of the `own` stones.
#[cfg_attr(optimised, inline(always))]
fn open_lines(own: u64, open: u64) -> (u64, u64) {
    let (mut ones, mut twos) = (0, 0);
    for slope in Slope::ACROSS {
        let step = Standard.step(slope, 1);
        let (odd, both) = (own ^ own >> step, own & own >> step);
        let odd_of_four = odd ^ odd >> (2 * step);
        let two_or_three = (both ^ both >> (2 * step)) | (odd & odd >> (2 * step));
        let lines = rules::lines(&Standard, open, slope);
        ones |= (lines & odd_of_four & !two_or_three) << half(slope);
        twos |= (lines & !odd_of_four & two_or_three) << half(slope);
    }
    (ones, twos)
}

/// The rows of output weights in one context.
pub const OUTPUTS: usize = 128;

/// The rows whose sum scores a move: one for its cell, and one for the nearest threat that it makes.
#[cfg_attr(optimised, inline(always))]
pub(super) fn outputs(node: &Node<u64>, cell: u64, threats: u64) -> [usize; 2] {
    let made = threats & !node.mover_threats;
    let forcing = made & Standard.playable(node.board.occupied() | cell);
    let threat = if forcing != 0 { forcing.trailing_zeros() | 7 } else { (made | 1 << 63).trailing_zeros() };
    [cell.trailing_zeros() as usize & 63, 64 + threat as usize]
}

/// All that the network sees of a position on the standard board, for its trainer.
pub struct Features {
    node: Node<u64>,
    question: Question,
}

impl Features {
    /// Those of the question whether the side to move scores at least `beta`.
    pub fn new(position: &Position, beta: i8) -> Self {
        let (node, question) = root(position, beta);
        Self { node, question }
    }

    /// The inputs that are on, a plane a word.
    pub fn planes(&self) -> [u64; PLANES] {
        planes(&self.node, self.question)
    }

    /// Each safe move, from the left, with its rows of output weights.
    pub fn moves(&self) -> impl Iterator<Item = (Column, [usize; 2])> {
        let (node, first) = (&self.node, INPUTS + OUTPUTS * context(&self.node, self.question));
        board::each(node.moves).map(move |cell| {
            let threats = rules::threats(&Standard, node.board.mover | cell, node.board.occupied() | cell);
            (Standard.column_of(cell), outputs(node, cell, threats).map(|row| first + row))
        })
    }
}
