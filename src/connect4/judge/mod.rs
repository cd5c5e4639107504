//! The contest: its games, its opponents and its points.

mod game;
mod walk;

pub use game::{Game, Judge, Ruling};
pub use walk::Walk;

/// The contest's tests.
pub const TESTS: u32 = 10;
/// The points for a test that the player wins.
pub const POINTS_FOR_A_WIN: u32 = 2790;
/// The best moves that a player must make in a row to win a test.
pub const MOVES_TO_WIN: u32 = 21;

/// The points of a test in which the player made this many best moves, by the statement's table.
///
/// 21 is a win, and no test has more.
///
/// ```
/// assert_eq!(bestmove::connect4::judge::points(3), Some(4));
/// ```
pub fn points(best_moves: u32) -> Option<u32> {
    const FROM_TEN: [u32; 12] =
        [343, 486, 512, 666, 1024, 1248, 1557, 1717, 2023, 2320, 2780, POINTS_FOR_A_WIN];
    match best_moves {
        0..10 => Some((1 << best_moves) / 2),
        _ => FROM_TEN.get(best_moves as usize - 10).copied(),
    }
}
