//! Which positions come from one game, where nothing else says so.

use super::Labelled;
use crate::connect4::{Player, Position};

/// Numbers the games of positions that come in order. A position goes on with the game of the one before it
/// if it has all of that one's stones.
#[derive(Clone, Debug, Default)]
pub struct Origins {
    last: Option<Position>,
    number: u64,
}

impl Origins {
    /// The number of the next position's game: its own, if it has one.
    pub fn number(&mut self, labelled: &Labelled) -> u64 {
        let position = labelled.game().position;
        let goes_on = |last: Position| {
            stones(&last).into_iter().zip(stones(&position)).all(|(before, now)| before & !now == 0)
        };
        self.number += u64::from(!self.last.replace(position).is_none_or(goes_on));
        labelled.origin().unwrap_or(self.number)
    }
}

/// Red's and yellow's.
fn stones(position: &Position) -> [u128; 2] {
    let board = position.bitboards();
    if position.to_move() == Player::Red { [board.mover, board.waiter] } else { [board.waiter, board.mover] }
}
