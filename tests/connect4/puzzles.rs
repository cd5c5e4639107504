//! Puzzles have exactly one winning move, at the depth that was asked for.

use super::naive::{Board, Minimax};
use super::support::solver;
use bestmove::connect4::{Budget, PuzzleError, Puzzles, Size, words};
use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[test]
fn one_move_wins_by_plain_search() {
    let (size, mut solver, mut minimax) = (Size::new(4, 4, 3).unwrap(), solver(|_| ()), Minimax::default());
    let mut source = Puzzles::new(size, 2..=4, 5).unwrap();
    for _ in 0..50 {
        let puzzle = source.next(&mut solver).unwrap();
        let board = puzzle
            .moves
            .iter()
            .fold(Board::new(4, 4, 3), |board, column| board.play(column.index()).unwrap().0);
        let scores = minimax.columns(&board);
        assert!(
            (0..4).all(|column| (scores[column] > Some(0)) == (column == puzzle.solution.index())),
            "{puzzle:?}"
        );
        let last_stone = usize::from(board.stones) + 2 * puzzle.wins_in - 1;
        assert_eq!(scores[puzzle.solution.index()], Some(1 + (16 - last_stone as i8) / 2));
        assert!((2..=4).contains(&puzzle.wins_in));
    }
}

#[test]
#[cfg(feature = "book")]
fn each_depth_gives_distinct_puzzles_that_follow_from_the_seed() {
    let mut solver = solver(|options| options.book = true);
    for depth in [1, 2, 5, 9, 17] {
        let mut make = |seed| {
            let mut source = Puzzles::new(Size::STANDARD, depth..=depth, seed).unwrap();
            [(); 8].map(|()| source.next(&mut solver).unwrap())
        };
        let (puzzles, mut seen) = (make(1), HashSet::new());
        assert!(puzzles == make(1) && puzzles != make(2));
        for puzzle in puzzles {
            let analysis = solver.analyze(&puzzle.position).unwrap();
            let wins: Vec<_> = analysis.moves().filter(|(_, bounds)| bounds.lower.get() > 0).collect();
            assert!(wins.len() == 1 && wins[0].0 == puzzle.solution, "{puzzle:?}");
            assert_eq!(words::moves_to_win(&puzzle.position, wins[0].1.lower), Some(depth));
            assert!(!seen.contains(&puzzle.position.mirrored()) && seen.insert(puzzle.position));
        }
    }
}

#[test]
fn on_a_large_board_every_other_move_loses_soon() {
    let (mut solver, size) = (solver(|_| ()), Size::new(9, 7, 4).unwrap());
    let puzzle = Puzzles::new(size, 2..=3, 1).unwrap().next(&mut solver).unwrap();
    let analysis = solver.analyze(&puzzle.position).unwrap();
    assert!(analysis.moves().all(|(column, bounds)| (bounds.lower.get() > 0) == (column == puzzle.solution)));
    assert!(words::moves_to_win(&puzzle.position, analysis.bounds().lower) == Some(puzzle.wins_in));
}

#[test]
fn asking_for_more_than_exist_is_an_error() {
    let (size, mut solver) = (Size::new(3, 3, 3).unwrap(), solver(|_| ()));
    let mut source = Puzzles::new(size, 2..=2, 1).unwrap();
    let made = std::iter::from_fn(|| source.next(&mut solver).ok()).count();
    assert!(made > 0 && source.next(&mut solver) == Err(PuzzleError::Exhausted(made)));
    for (least, most) in [(0, 3), (3, 2), (22, 30)] {
        assert_eq!(Puzzles::new(Size::STANDARD, least..=most, 1).unwrap_err(), PuzzleError::Range(21));
    }
    solver.canceller().cancel();
    assert_eq!(source.next(&mut solver), Err(PuzzleError::Stopped));
}

#[test]
fn stopped_calls_lead_to_the_same_puzzles() {
    let source = || Puzzles::new(Size::new(6, 5, 4).unwrap(), 4..=6, 3).unwrap();
    let (mut whole, mut cut, mut stops) = (source(), source(), 0);
    let (mut steady, mut hurried) = (solver(|_| ()), solver(|_| ()));
    for _ in 0..5 {
        let mut tries = (1..).map(|most| {
            let polls = AtomicU32::new(0);
            let budget = Budget::default().with_stop(move || polls.fetch_add(1, Relaxed) >= most);
            cut.next(&mut hurried.within(&budget)).inspect_err(|_| stops += 1)
        });
        let puzzle = tries.find(|found| !matches!(found, Err(PuzzleError::Stopped))).unwrap();
        assert_eq!(puzzle.unwrap(), whole.next(&mut steady).unwrap());
    }
    assert!(stops >= 5, "{stops}");
}
