use bestmove::connect4::book::{Book, CompleteBook};
use bestmove::connect4::{Options, Position, Solver};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn solver(book: bool) -> Solver {
    let mut options = Options::default();
    (options.book, options.table_mb) = (book, 8);
    Solver::new(&options).unwrap()
}

/// Seeded unfinished games of random moves.
fn games(stones: usize) -> impl Iterator<Item = Position> {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[stones as u8; 32]);
    let attempt = move || {
        (0..stones).try_fold(Position::EMPTY, |position, _| {
            let (_, child) = position.children().nth(random.next_u32() as usize % 7)?;
            child.ending().is_none().then_some(child)
        })
    };
    std::iter::repeat_with(attempt).flatten()
}

#[test]
fn the_embedded_book_is_its_file() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/complete.book");
    assert_eq!(Book::read(path.as_ref()).unwrap(), Book::Complete(CompleteBook::embedded().unwrap().clone()));
}

#[test]
fn all_embedded_data_is_under_7_mb() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() < 7_000_000);
}

#[test]
fn no_score_up_to_12_stones_and_no_move_up_to_11_takes_a_search() {
    let mut solver = solver(true);
    for position in (0..=12).flat_map(|stones| games(stones).take(100)) {
        let score = solver.score(&position).unwrap().score().unwrap();
        if position.stones() < 12 {
            assert_eq!(solver.analyze(&position).unwrap().bounds().score(), Some(score), "{position:?}");
            assert_eq!(solver.best_move(&position).unwrap().bounds.score(), Some(score), "{position:?}");
        }
    }
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn the_book_changes_no_score_and_no_move() {
    let (mut with, mut without) = (solver(true), solver(false));
    for position in (10..=13).flat_map(|stones| games(stones).take(8)) {
        let analysis = without.analyze(&position).unwrap();
        assert_eq!(with.best_move(&position), without.best_move(&position), "{position:?}");
        assert_eq!(with.analyze(&position).unwrap(), analysis, "{position:?}");
        for solution in [with.solve(&position).unwrap(), with.solve_weak(&position).unwrap()] {
            assert_eq!(solution.bounds.outcome(), analysis.bounds().outcome(), "{position:?}");
            assert!(analysis.column(solution.best_move).unwrap().lower >= solution.bounds.lower);
        }
    }
}

#[test]
fn a_stopped_search_at_the_edge_claims_no_more_than_its_move_scores() {
    let (mut stopped, mut exact, mut open) = (solver(true), solver(false), 0);
    stopped.canceller().cancel();
    for position in games(12).take(20) {
        let (solution, truth) = (stopped.solve(&position).unwrap(), exact.analyze(&position).unwrap());
        assert_eq!(stopped.score(&position).unwrap(), truth.bounds());
        assert_eq!(solution.bounds.upper, truth.bounds().upper);
        assert!(truth.column(solution.best_move).unwrap().lower >= solution.bounds.lower);
        open += usize::from(solution.bounds.score().is_none());
    }
    assert!(open > 0);
}

#[test]
fn a_hard_position_in_the_book_spares_the_search_of_those_before_it() {
    let (book, mut with, mut without) = (CompleteBook::embedded().unwrap(), solver(true), solver(false));
    let before = |hard: Position| {
        let moves: Vec<_> = hard.history().unwrap().collect();
        moves[..moves.len() - 1]
            .iter()
            .fold(Position::EMPTY, |position, &column| position.play(column).unwrap())
    };
    let outside = book.deep_positions().map(before).filter(|position| book.score(position).is_none());
    for position in outside.step_by(20).take(8) {
        assert_eq!(with.score(&position), without.score(&position), "{position:?}");
    }
    assert!(0 < with.nodes() && with.nodes() < without.nodes(), "{} {}", with.nodes(), without.nodes());
}
