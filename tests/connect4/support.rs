//! Seeded positions and small solvers.

use crate::naive::Board;
use bestmove::connect4::{Column, Options, Position, Size, Solver};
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
    games_on(Size::STANDARD, seed, stones)
}

/// As [`games`], on any board. It gives up after some thousands of attempts in a row that end too soon.
pub fn games_on(size: Size, seed: u8, stones: usize) -> impl Iterator<Item = (Position, Board)> {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let start = (Position::empty(size), Board::new(size.columns(), size.rows(), size.connect()));
    let mut attempt = move || {
        (1..=stones).try_fold(start, |(position, board), count| {
            let can_win = |board: &Board| {
                (0..size.columns()).any(|column| board.play(column).is_some_and(|(_, four)| four))
            };
            let moves: Vec<_> = (0..size.columns())
                .filter_map(|column| Some((column, board.play(column)?)))
                .filter(|(_, (next, four))| !four && (count == stones || !can_win(next)))
                .collect();
            let &(column, (next, _)) = moves.get(random.next_u32() as usize % moves.len().max(1))?;
            Some((position.play(size.column(column + 1).unwrap()).unwrap(), next))
        })
    };
    std::iter::from_fn(move || (0..20_000).find_map(|_| attempt()))
}
