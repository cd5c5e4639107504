//! Many positions in one C call, shared out among the solver's threads.

use super::Status;
use super::guard::{Failure, guard, input};
use super::result::{self, CResult, Goal};
use super::size::{AnyPosition, BESTMOVE_ANY_MAX_COLUMNS};
use super::sized::Output;
use super::solver::{SolverHandle, ask};
use super::values::{BESTMOVE_COLUMNS, invalid};
use crate::connect4::{GameOver, Position, Size, Solver};
use std::ops::ControlFlow;

/// As `bestmove_any_solve` on each of `count` positions of one size, with the results in the same order.
///
/// Each of the solver's threads takes one position at a time, and the time limit is for each position. A bad
/// position or a finished game does not fail the call: its result's status says so, and `bestmove_any_solve`
/// gives the message. After a cancellation the rest are not searched, and have the widest bounds.
///
/// # Safety
/// `solver` is a live solver, `positions` points to `count` values, and `results` to `count` writable structs
/// of `size` bytes each, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_solve_batch(
    solver: *mut SolverHandle,
    positions: *const AnyPosition,
    count: usize,
    goal: i32,
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        let positions = input(positions, count, "positions")?;
        run(solver, common_size(positions)?, positions, checked, solve(goal)?, results, size)
    })
}

/// As `bestmove_any_solve_batch`, but with the results of `bestmove_any_analyze` for each position.
///
/// # Safety
/// `solver` is a live solver, `positions` points to `count` values, and `results` to the board's columns times
/// `count` writable structs of `size` bytes each, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_analyze_batch(
    solver: *mut SolverHandle,
    positions: *const AnyPosition,
    count: usize,
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        analyze_all(solver, input(positions, count, "positions")?, Goal::Score, results, size)
    })
}

/// As `bestmove_any_analyze_batch`, but it finds only the outcome of each move, which is faster.
///
/// # Safety
/// As for `bestmove_any_analyze_batch`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_analyze_batch_weak(
    solver: *mut SolverHandle,
    positions: *const AnyPosition,
    count: usize,
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        analyze_all(solver, input(positions, count, "positions")?, Goal::Outcome, results, size)
    })
}

/// # Safety
/// As for [`run`].
unsafe fn analyze_all(
    solver: *mut SolverHandle,
    positions: &[AnyPosition],
    goal: Goal,
    results: *mut CResult,
    size: usize,
) -> Result<(), Failure> {
    let board = common_size(positions)?;
    // SAFETY: the caller vouches for the same.
    unsafe {
        // The answers that wait for a slow one take memory and are copied, so a narrow board gets short arrays.
        if board.columns() <= BESTMOVE_COLUMNS {
            run(solver, board, positions, checked, analyze::<BESTMOVE_COLUMNS>(goal), results, size)
        } else {
            run(solver, board, positions, checked, analyze::<BESTMOVE_ANY_MAX_COLUMNS>(goal), results, size)
        }
    }
}

fn checked(position: &AnyPosition) -> Result<Position, Failure> {
    position.checked()
}

/// A change of size empties the tables, which the threads of a batch share.
pub(super) fn common_size(positions: &[AnyPosition]) -> Result<Size, Failure> {
    let Some(first) = positions.first() else { return Ok(Size::STANDARD) };
    let size = first.size.checked()?;
    let Some(index) = positions.iter().position(|position| position.size != first.size) else {
        return Ok(size);
    };
    let other = positions[index].size.checked().map_or("no valid board".into(), |other| other.to_string());
    Err(invalid(format!(
        "positions[{index}] is on {other}, but positions[0] is on {size}: make a batch for each size"
    )))
}

/// Gives `N` answers about a position. It gets no solver once the batch is cancelled.
pub(super) trait Asking<const N: usize>:
    Fn(Option<&mut Solver>, &Position) -> Result<[CResult; N], GameOver> + Sync
{
}

impl<F, const N: usize> Asking<N> for F where
    F: Fn(Option<&mut Solver>, &Position) -> Result<[CResult; N], GameOver> + Sync
{
}

pub(super) fn solve(goal: i32) -> Result<impl Asking<1>, Failure> {
    let goal = Goal::new(goal)?;
    Ok(move |solver: Option<&mut Solver>, position: &Position| {
        Ok([CResult::new(position, goal.pursue(solver, position)?)])
    })
}

pub(super) fn analyze<const N: usize>(goal: Goal) -> impl Asking<N> {
    move |solver: Option<&mut Solver>, position: &Position| result::analyze(solver, position, goal)
}

/// Writes the answers about every input on `board`: one, or else one for each column.
///
/// # Safety
/// `solver` is NULL or live, and `results` is NULL or has room for those structs, of `size` bytes each.
pub(super) unsafe fn run<T: Sync, const N: usize>(
    solver: *mut SolverHandle,
    board: Size,
    inputs: &[T],
    read: impl Fn(&T) -> Result<Position, Failure> + Sync,
    question: impl Asking<N>,
    results: *mut CResult,
    size: usize,
) -> Result<(), Failure> {
    let each = N.min(board.columns());
    // SAFETY: the caller vouches for the results.
    let mut output = unsafe { Output::new(results, size, inputs.len().saturating_mul(each), "results") }?;
    let work = |solver: &mut Solver, item| match read(item) {
        // Even a search that stops at its first chance would hold up a long batch for seconds.
        Ok(position) => question((!solver.is_stopped()).then_some(solver), &position)
            .unwrap_or_else(|_| [CResult::finished(&position); N]),
        Err(failure) => [CResult::unscored(failure.status()); N],
    };
    let emit = |answers: [CResult; N]| {
        answers[..each].iter().for_each(|&answer| output.push(answer));
        ControlFlow::Continue(())
    };
    let batch = |solver: &mut Solver| {
        solver.batch(inputs.iter(), work, emit);
        Ok(())
    };
    // SAFETY: the caller vouches for the solver.
    unsafe { ask(solver, board, batch) }
}
