//! What a strategy needs of the stones that are already on the board.
//!
//! The heights of the columns fix whose turn it is and which moves there are. So a strategy can be played unchanged
//! whatever the colours of the stones, which matter only where a game ends. It still works if the loser can finish
//! none of the lines whose empty cells it might get, and the winner's own lines have the stones that they had.

use crate::board::{Board, Cells, Lines};

/// The strategy reaches the goal from every unfinished game with its heights that this [fits](Self::fits).
#[derive(Clone, Copy, Default)]
pub struct Lemma {
    /// The winner must have a stone in each of these lines.
    pub dead: Lines,
    /// The winner must hold all these cells.
    pub kept: Cells,
}

impl Lemma {
    pub fn fits(&self, board: &Board, winner: Cells) -> bool {
        let open = board.lines_without(winner);
        self.kept & !winner == 0 && self.dead.iter().zip(open).all(|(dead, open)| dead & open == 0)
    }

    /// That the loser cannot finish a line with the next stone.
    pub fn no_sudden_loss(board: &Board, occupied: Cells) -> Self {
        Self { dead: board.lines_nearly_within(occupied, board.playable(occupied)), kept: 0 }
    }

    /// That each of these cells would finish a line of the winner's.
    pub fn threatening(board: &Board, winner: Cells, cells: Cells) -> Self {
        Self { dead: [0; 4], kept: board.cells_of(board.lines_nearly_within(winner, cells)) & winner }
    }

    /// What two strategies need together.
    pub fn and(self, other: Self) -> Self {
        Self {
            dead: std::array::from_fn(|way| self.dead[way] | other.dead[way]),
            kept: self.kept | other.kept,
        }
    }

    /// What is needed before the winner takes this cell, which kills the lines through it.
    pub fn before(self, board: &Board, cell: Cells) -> Self {
        let elsewhere = board.lines_without(cell);
        Self { dead: std::array::from_fn(|way| self.dead[way] & elsewhere[way]), kept: self.kept & !cell }
    }

    /// That of the mirror image of the strategy.
    pub fn mirrored(self, board: &Board) -> Self {
        Self { dead: board.mirror_lines(self.dead), kept: board.mirror(self.kept) }
    }
}
