//! Seeded positions and small solvers.

use super::naive::Board;
use bestmove::connect4::{Column, Options, Player, Position, PositionError, Size, Solver};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};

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

/// Where the build has no book, early positions are searched.
pub fn with_book() -> Solver {
    solver(|options| options.book = true)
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

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(27900),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The moves of a legal game. It avoids a four until its last move, so that long games are common.
pub fn game(stones: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    prop::collection::vec(any::<u8>(), stones).prop_map(|choices| {
        let (mut position, mut moves) = (Position::EMPTY, String::new());
        for (index, &choice) in choices.iter().enumerate() {
            let is_last = index + 1 == choices.len();
            let children: Vec<_> =
                position.children().filter(|(_, child)| is_last || child.ending().is_none()).collect();
            let Some(&(column, child)) = children.get(usize::from(choice) % children.len().max(1)) else {
                break;
            };
            position = child;
            moves += &column.to_string();
        }
        moves
    })
}

/// A game that fills the board with no four.
pub const DRAWN: &str = "547125662261271266215743771576315353334444";

/// The standard board by column and row, with row 0 at the bottom.
pub type Cells = [[Option<Player>; 6]; 7];

pub fn from_cells(cells: &Cells) -> Result<Position, PositionError> {
    let rows: [_; 42] = std::array::from_fn(|at| cells[at % 7][5 - at / 7]);
    Position::from_rows(Size::STANDARD, &rows)
}
