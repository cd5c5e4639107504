//! What the guide learns from: a question about a position, and what is known of its answer.

use bestmove_engine::{Bitboards, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub board: Bitboards<u64>,
    pub beta: i8,
    /// Whether the mover scores at least `beta`, unless the search was stopped.
    pub reached: Option<bool>,
    /// What a search with empty tables takes, or 0 if none was made.
    pub nodes: u32,
    /// Whether it has the same parent as the lesson before.
    pub is_sibling: bool,
}

impl Lesson {
    pub fn new(position: &Position, beta: i8, reached: Option<bool>) -> Self {
        let board = position.bitboards();
        let board = Bitboards { mover: board.mover as u64, waiter: board.waiter as u64 };
        Self { board, beta, reached, nodes: 0, is_sibling: false }
    }
}
