//! One budget for each call or item, on a clock that ticks once each time it is read.

use super::support::{from_moves, solver};
use bestmove::connect4::{Budget, Column, Position, ReviewError};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The search looks at the clock about this often.
const NODES_A_TICK: u64 = 1024;

fn ticks(count: u64) -> Budget {
    let now = AtomicU64::new(0);
    let clock = move || Duration::from_secs(now.fetch_add(1, Relaxed));
    Budget::default().with_time(Some(Duration::from_secs(count))).with_clock(clock)
}

#[test]
fn a_review_spends_its_budget_once() {
    let (position, column) = (from_moves("3412632611"), Column::ALL[0]);
    let mut unlimited = solver(|_| ());
    let review = unlimited.review(&position, column).unwrap();
    let needed = unlimited.nodes() / NODES_A_TICK;
    assert!(needed > 30, "{needed}");
    assert_eq!(solver(|_| ()).within(&ticks(needed + 1)).review(&position, column), Ok(review));
    assert_eq!(
        solver(|_| ()).within(&ticks(needed * 9 / 10)).review(&position, column),
        Err(ReviewError::Stopped)
    );
}

#[test]
fn calls_share_a_budget_which_ends_with_its_guard() {
    let (mut solver, easy) = (solver(|_| ()), from_moves("4545647741437"));
    let mut budgeted = solver.within(&ticks(200));
    assert_eq!(budgeted.score(&Position::EMPTY).unwrap().score(), None);
    assert!((200..300).contains(&(budgeted.nodes() / NODES_A_TICK)), "{}", budgeted.nodes());
    assert_eq!(budgeted.score(&easy).unwrap().score(), None);
    drop(budgeted);
    assert_eq!(solver.score(&easy).unwrap().score().unwrap().get(), -3);
}

#[test]
fn each_item_of_a_batch_has_the_budget_afresh() {
    let mut spent = Vec::new();
    let work = |solver: &mut bestmove::connect4::Solver, _| {
        let before = solver.nodes();
        assert!(solver.solve(&Position::EMPTY).is_ok() && solver.analyze(&Position::EMPTY).is_ok());
        (solver.nodes() - before) / NODES_A_TICK
    };
    solver(|_| ()).within(&ticks(100)).batch(0..3, work, |ticks| {
        spent.push(ticks);
        ControlFlow::Continue(())
    });
    assert!(spent.len() == 3 && spent.iter().all(|ticks| (100..200).contains(ticks)), "{spent:?}");
}

#[test]
fn a_signal_that_only_the_caller_sees_stops_the_other_threads() {
    let (caller, has_come, is_searching) =
        (std::thread::current().id(), AtomicBool::new(false), Arc::new(AtomicBool::new(false)));
    let is_due = Arc::clone(&is_searching);
    let budget = Budget::default().with_stop(move || {
        has_come.fetch_or(std::thread::current().id() == caller && is_due.load(Relaxed), Relaxed);
        has_come.load(Relaxed)
    });
    // The caller's thread searches nothing, and lets the other one take an item first.
    let work = |solver: &mut bestmove::connect4::Solver, _| {
        if std::thread::current().id() != caller {
            is_searching.store(true, Relaxed);
            return solver.score(&Position::EMPTY).unwrap().score();
        }
        while !is_searching.load(Relaxed) {
            std::thread::yield_now();
        }
        None
    };
    solver(|options| options.threads = 2).within(&budget).batch(0..2, work, |score| {
        assert_eq!(score, None);
        ControlFlow::Continue(())
    });
}
