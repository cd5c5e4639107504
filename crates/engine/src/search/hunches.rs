//! What the search learns as it goes: how well each cell has done at nodes that are like this one.
//!
//! A part of the board stays the same from subtree to subtree, and the same move is right there.
//! Nodes are alike in two ways, and each way picks a row that has an opinion of every cell. They only order moves.

use super::question::Node;
use super::table::hash;
use crate::geometry::Geometry;
use crate::lanes::Word;

/// A running mean of each cell's results, from -[`SURE`] to [`SURE`]. Cells 64 apart share one.
type Row = [u8; 64];
const SURE: i32 = 100;

/// Whether a node with this many plies to go uses them. Nearer to the deadline they cost more than they save.
#[cfg_attr(optimised, inline(always))]
pub(super) const fn pay_with(plies: usize) -> bool {
    cfg!(feature = "full") && plies >= 7
}

const ROWS: usize = 2048;
/// The memory that a thread's hunches take.
pub const HUNCH_BYTES: usize = ROWS * size_of::<Row>();

pub(super) struct Hunches<'a>(&'a mut [Row; ROWS]);

/// The rows of the nodes that are like one node.
#[derive(Clone, Copy)]
pub(super) struct Likes([usize; 2]);

impl Likes {
    /// Those with the same last move and threats of the mover, and those where it has the same stones in the middle.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn of<G: Geometry>(geometry: &G, node: &Node<G::Word>, attacks: bool) -> Self {
        let row =
            |cells: G::Word| (hash(cells) >> (u64::BITS - ROWS.ilog2())) as usize ^ usize::from(attacks);
        Self([row(node.last_move | node.mover_threats), row(node.board.mover & geometry.masks().middle)])
    }
}

impl<'a> Hunches<'a> {
    pub(super) fn new(bytes: &'a mut [u8; HUNCH_BYTES]) -> Self {
        Self(bytes.as_chunks_mut().0.try_into().expect("the rows fill the bytes"))
    }

    /// How much they favour a move, within twice [`SURE`] of 0.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn favour(&self, Likes(rows): Likes, cell: impl Word) -> i32 {
        rows.iter().map(|&row| i32::from(self.0[row % ROWS][place(cell)].cast_signed())).sum()
    }

    /// Notes that a node has tried the moves `failed`, and then `success`. One where all moves fail teaches nothing.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn learn<W: Word>(&mut self, likes: Likes, failed: W, success: W) {
        self.nudge::<3>(likes, success, SURE);
        for cell in failed.each() {
            self.nudge::<2>(likes, cell, -SURE);
        }
    }

    /// Moves the means by one part in 2 to the power of `SLOWNESS` towards `result`.
    #[cfg_attr(optimised, inline(always))]
    fn nudge<const SLOWNESS: u32>(&mut self, Likes(rows): Likes, cell: impl Word, result: i32) {
        for row in rows {
            let mean = &mut self.0[row % ROWS][place(cell)];
            *mean = mean.wrapping_add(((result - i32::from(mean.cast_signed())) >> SLOWNESS) as u8);
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn place(cell: impl Word) -> usize {
    let [low, high] = cell.halves();
    (low | high).trailing_zeros() as usize % size_of::<Row>()
}
