//! Searches that are stopped, and solvers that cannot be made.

use super::support::{games, solver};
use bestmove::connect4::{Bounds, Options, Position, Score, SetupError, Solver, Unsolved};
use std::time::Duration;

fn holds(bounds: Bounds, score: Score) -> bool {
    (bounds.lower..=bounds.upper).contains(&score)
}

#[test]
fn a_stopped_search_claims_only_what_is_true_and_spoils_no_table() {
    let (mut exact, mut stopped_early) = (solver(|_| ()), 0);
    for (threads, limit) in [(1, 0), (1, 500), (2, 3000)] {
        let mut hurried = solver(|options| options.threads = threads);
        for (position, _) in games(6, 15).take(12) {
            let truth = exact.analyze(&position).unwrap();
            hurried.set_time_limit(Some(Duration::from_micros(limit)));
            let solution = hurried.solve(&position).unwrap();
            assert!(holds(solution.bounds, truth.bounds().lower), "{position:?}");
            assert!(truth.column(solution.best_move).unwrap().lower >= solution.bounds.lower);
            for (claim, truth) in hurried
                .analyze(&position)
                .unwrap()
                .moves()
                .map(|(column, bounds)| (Some(bounds), truth.column(column)))
            {
                assert_eq!(
                    claim.zip(truth).map(|(claim, truth)| holds(claim, truth.lower)),
                    truth.map(|_| true)
                );
            }
            stopped_early += usize::from(solution.bounds.score().is_none());
            hurried.set_time_limit(None);
            assert_eq!(hurried.solve(&position).unwrap().bounds, truth.bounds());
        }
    }
    assert!(stopped_early > 0);
}

#[test]
fn another_thread_can_cancel_until_it_resets() {
    for threads in [1, 2] {
        let mut solver = solver(|options| options.threads = threads);
        let canceller = solver.canceller();
        let bounds = std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(30));
                canceller.cancel();
            });
            solver.solve(&Position::EMPTY).unwrap().bounds
        });
        assert!(bounds.score().is_none() && holds(bounds, Score::new(1).unwrap()));
        assert_eq!(solver.best_moves(&Position::EMPTY), Err(Unsolved::Stopped));
        assert!(!solver.best_line(&Position::EMPTY).unwrap().complete);
        canceller.reset();
        assert!(games(7, 14).take(3).all(|(position, _)| solver.analyze(&position).unwrap().is_exact()));
    }
}

fn refusal(change: impl FnOnce(&mut Options)) -> Option<SetupError> {
    let mut options = Options::default();
    change(&mut options);
    Solver::new(&options).err()
}

#[test]
fn options_out_of_range_are_errors() {
    assert_eq!(refusal(|options| options.table_mb = 0), Some(SetupError::TableSize(0)));
    assert_eq!(refusal(|options| options.table_mb = usize::MAX), Some(SetupError::TableSize(usize::MAX)));
    assert_eq!(refusal(|options| options.threads = 0), Some(SetupError::Threads(0)));
    assert_eq!(refusal(|options| options.threads = 257), Some(SetupError::Threads(257)));
}
