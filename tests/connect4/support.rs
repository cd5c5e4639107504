//! Seeded positions and small solvers.

use crate::naive::Board;
use bestmove::connect4::{Column, Options, Position, Solver};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub fn from_moves(moves: &str) -> Position {
    moves
        .bytes()
        .fold(Position::EMPTY, |position, digit| position.play(Column::new(digit - b'0').unwrap()).unwrap())
}

/// A solver with no book and a small table, after `change` has had its say.
pub fn solver(change: impl FnOnce(&mut Options)) -> Solver {
    let mut options = Options::default();
    (options.book, options.table_mb) = (false, 4);
    change(&mut options);
    Solver::new(&options).unwrap()
}

/// Unfinished games of this many stones, each with its naive twin.
///
/// No move but the last lets the opponent win at once, so most of them take a real search.
pub fn games(seed: u8, stones: usize) -> impl Iterator<Item = (Position, Board)> {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let attempt = move || {
        (1..=stones).try_fold((Position::EMPTY, Board::default()), |(position, board), count| {
            let can_win =
                |board: &Board| (0..7).any(|column| board.play(column).is_some_and(|(_, four)| four));
            let moves: Vec<_> = (0..7)
                .filter_map(|column| Some((column, board.play(column)?)))
                .filter(|(_, (next, four))| !four && (count == stones || !can_win(next)))
                .collect();
            let &(column, (next, _)) = moves.get(random.next_u32() as usize % moves.len().max(1))?;
            Some((position.play(Column::ALL[column]).unwrap(), next))
        })
    };
    std::iter::repeat_with(attempt).flatten()
}
