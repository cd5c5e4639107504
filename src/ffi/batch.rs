//! Many positions in one C call, shared out among the solver's threads.

use super::Status;
use super::guard::{Failure, guard, input, non_null};
use super::result::{self, Answer, Goal};
use super::sized::Output;
use super::solver::{SolverHandle, ask};
use super::values::{self, PositionCode, decode};
use crate::connect4::{GameOver, Position, Solver, notation};
use std::ffi::{CStr, c_char};
use std::ops::ControlFlow;

/// As `bestmove_solve` on each of `count` positions, with the results in the same order.
///
/// Each of the solver's threads takes one position at a time, and the time limit is for each position. A bad
/// position or a finished game does not fail the call: its result's status says so, and `bestmove_solve` gives
/// the message. After a cancellation the rest are not searched, and have the widest bounds.
///
/// # Safety
/// `solver` is a live solver, `positions` points to `count` values, and `results` to `count` writable structs
/// of `size` bytes each, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solve_batch(
    solver: *mut SolverHandle,
    positions: *const PositionCode,
    count: usize,
    goal: i32,
    results: *mut Answer,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe { run(solver, input(positions, count, "positions")?, code, solve(goal)?, results, size) })
}

/// As `bestmove_solve_batch`, on `count` NUL-terminated texts in a `bestmove_format`.
///
/// `bestmove_parse` gives the message for a bad one.
///
/// # Safety
/// `solver` is a live solver, `texts` points to `count` strings, and `results` to `count` writable structs
/// of `size` bytes each, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solve_texts(
    solver: *mut SolverHandle,
    texts: *const *const c_char,
    count: usize,
    format: i32,
    goal: i32,
    results: *mut Answer,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers and for each text.
    guard(|| unsafe {
        run(solver, input(texts.cast(), count, "texts")?, text(format)?, solve(goal)?, results, size)
    })
}

/// As `bestmove_solve_batch`, but with the seven results of `bestmove_analyze` for each position.
///
/// # Safety
/// `solver` is a live solver, `positions` points to `count` values, and `results` to `BESTMOVE_COLUMNS` times
/// `count` writable structs of `size` bytes each, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_analyze_batch(
    solver: *mut SolverHandle,
    positions: *const PositionCode,
    count: usize,
    results: *mut Answer,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        run(solver, input(positions, count, "positions")?, code, result::analyze, results, size)
    })
}

/// As `bestmove_analyze_batch`, on `count` NUL-terminated texts in a `bestmove_format`.
///
/// # Safety
/// `solver` is a live solver, `texts` points to `count` strings, and `results` to `BESTMOVE_COLUMNS` times
/// `count` writable structs of `size` bytes each, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_analyze_texts(
    solver: *mut SolverHandle,
    texts: *const *const c_char,
    count: usize,
    format: i32,
    results: *mut Answer,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers and for each text.
    guard(|| unsafe {
        run(solver, input(texts.cast(), count, "texts")?, text(format)?, result::analyze, results, size)
    })
}

/// NULL or a C string, which the caller of an export has vouched for. Nothing else makes one.
#[repr(transparent)]
struct Text(*const c_char);

// SAFETY: the string is only read, and nothing changes it during the call.
unsafe impl Sync for Text {}

fn code(code: &PositionCode) -> Result<Position, Failure> {
    decode(*code)
}

fn text(format: i32) -> Result<impl Fn(&Text) -> Result<Position, Failure> + Sync, Failure> {
    let format = values::format(format)?;
    Ok(move |&Text(pointer): &Text| {
        non_null(pointer, "text")?;
        // SAFETY: a `Text` that is not NULL is a C string.
        let text = unsafe { values::text(pointer, CStr::from_ptr(pointer).count_bytes()) }?;
        Ok(notation::parse(text, format)?.position)
    })
}

/// Gives `N` answers about a position. It gets no solver once the batch is cancelled.
trait Question<const N: usize>:
    Fn(Option<&mut Solver>, &Position) -> Result<[Answer; N], GameOver> + Sync
{
}

impl<F, const N: usize> Question<N> for F where
    F: Fn(Option<&mut Solver>, &Position) -> Result<[Answer; N], GameOver> + Sync
{
}

fn solve(goal: i32) -> Result<impl Question<1>, Failure> {
    let goal = Goal::new(goal)?;
    Ok(move |solver: Option<&mut Solver>, position: &Position| Ok([goal.pursue(solver, position)?]))
}

/// # Safety
/// `solver` is NULL or live, and `results` is NULL or has room for `N` structs of `size` bytes for each input.
unsafe fn run<T: Sync, const N: usize>(
    solver: *mut SolverHandle,
    inputs: &[T],
    read: impl Fn(&T) -> Result<Position, Failure> + Sync,
    question: impl Question<N>,
    results: *mut Answer,
    size: usize,
) -> Result<(), Failure> {
    // SAFETY: the caller vouches for the results.
    let mut output = unsafe { Output::new(results, size, inputs.len().saturating_mul(N), "results") }?;
    let work = |solver: &mut Solver, item| match read(item) {
        // Even a search that stops at its first chance would hold up a long batch for seconds.
        Ok(position) => question((!solver.is_stopped()).then_some(solver), &position)
            .unwrap_or_else(|_| [Answer::finished(&position); N]),
        Err(failure) => [Answer::unscored(failure.status()); N],
    };
    let emit = |answers: [Answer; N]| {
        answers.into_iter().for_each(|answer| output.push(answer));
        ControlFlow::Continue(())
    };
    let batch = |solver: &mut Solver| {
        solver.batch(inputs.iter(), work, emit);
        Ok(())
    };
    // SAFETY: the caller vouches for the solver.
    unsafe { ask(solver, batch) }
}
