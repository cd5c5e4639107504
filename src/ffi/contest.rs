//! The contest's two calls, on one solver that the whole process shares.

use super::guard::{Failure, guard};
use super::sized::fill;
use super::solver::SolverOptions;
use super::{Status, values};
use crate::connect4::book::ContestBook;
use crate::connect4::{Solver, judge};
use std::ffi::c_char;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// It has one thread, the caller's, so between calls a fork copies all there is to it.
static SOLVER: Mutex<Option<Solver>> = Mutex::new(None);

fn global() -> MutexGuard<'static, Option<Solver>> {
    SOLVER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The solver is out of its slot while it works, so one that panics is never used again.
fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> Result<T, Failure> {
    let mut slot = global();
    let mut solver = slot.take().map_or_else(|| SolverOptions::default().solver(), Ok)?;
    let answer = work(&mut solver);
    *slot = Some(solver);
    Ok(answer)
}

/// Reserves the table that `bestmove_next_move` uses: 64 MiB, halved until the system grants it. It reads no file.
///
/// Optional: call it any number of times, from any thread.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_init() {
    bestmove_try_init();
}

/// As `bestmove_init`, but says whether the table could be reserved.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_try_init() -> Status {
    guard(|| with_solver(|_| ()))
}

/// A best move, 1 to 7, or 0 if the state is invalid or the game is over: see `bestmove_last_error`.
///
/// The state is the contest's 14 hex digits. Among best moves the order is 4, 3, 5, 2, 6, 1, 7.
/// Any thread may call it; calls take turns on one table.
///
/// # Safety
/// `state` points to `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_next_move(state: *const c_char, len: usize) -> i32 {
    let mut column = 0;
    // SAFETY: the caller vouches for the state, and `column` is ours.
    unsafe { bestmove_try_next_move(state, len, &mut column) };
    column
}

/// As `bestmove_next_move`, but returns a status and writes the move to `column`.
///
/// # Safety
/// `state` points to `len` bytes, and `column` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_try_next_move(
    state: *const c_char,
    len: usize,
    column: *mut i32,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        fill(column, "column", || {
            let position = values::state(state, len)?;
            // The book needs no table, so it answers even where there is no memory for one.
            let found = match ContestBook::EMBEDDED.get(&position) {
                Some(found) => found,
                None => with_solver(|solver| solver.best_move(&position))??,
            };
            Ok(found.best_move.number().into())
        })
    })
}

/// Frees the table of `bestmove_next_move`, once any call under way has ended. A later call makes a new one.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_shutdown() {
    guard(|| {
        *global() = None;
        Ok(())
    });
}

/// The contest's points for a test with this many best moves, from 0 to 21. With 21 the test is won.
///
/// # Safety
/// `points` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_points(best_moves: u32, points: *mut u32) -> Status {
    let too_many =
        || values::invalid(format!("a test has 0 to {} best moves, not {best_moves}", judge::MOVES_TO_WIN));
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(points, "points", || judge::points(best_moves).ok_or_else(too_many)) })
}
