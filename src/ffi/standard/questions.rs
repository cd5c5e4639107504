//! Questions about one position on the standard board.

use crate::ffi::Status;
use crate::ffi::opponent::{OpponentHandle, bestmove_any_opponent_move};
use crate::ffi::questions::{
    Review, bestmove_any_analyze, bestmove_any_best_line, bestmove_any_best_moves, bestmove_any_review_move,
    bestmove_any_solve,
};
use crate::ffi::result::CResult;
use crate::ffi::size::AnyPosition;
use crate::ffi::solver::SolverHandle;
use crate::ffi::values::PositionCode;

/// As `bestmove_any_solve`, on the standard board.
///
/// # Safety
/// `solver` is a live solver, and `result` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solve(
    solver: *mut SolverHandle,
    position: PositionCode,
    goal: i32,
    result: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for the same.
    unsafe { bestmove_any_solve(solver, AnyPosition::standard(position), goal, result, size) }
}

/// As `bestmove_any_analyze`, on the standard board: there are seven results.
///
/// # Safety
/// `solver` is a live solver, and `results` points to `BESTMOVE_COLUMNS` writable structs of `size` bytes each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_analyze(
    solver: *mut SolverHandle,
    position: PositionCode,
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for the same.
    unsafe { bestmove_any_analyze(solver, AnyPosition::standard(position), results, size) }
}

/// As `bestmove_any_best_moves`, on the standard board.
///
/// # Safety
/// `solver` is a live solver, and `columns` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_best_moves(
    solver: *mut SolverHandle,
    position: PositionCode,
    columns: *mut u32,
) -> Status {
    // SAFETY: the caller vouches for the same.
    unsafe { bestmove_any_best_moves(solver, AnyPosition::standard(position), columns) }
}

/// As `bestmove_any_best_line`, on the standard board, where a capacity of `BESTMOVE_MAX_MOVES` is enough.
///
/// # Safety
/// `solver` is a live solver, `columns` points to `capacity` writable numbers, and the others are writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_best_line(
    solver: *mut SolverHandle,
    position: PositionCode,
    columns: *mut i32,
    capacity: usize,
    count: *mut usize,
    complete: *mut i32,
) -> Status {
    // SAFETY: the caller vouches for the same.
    unsafe {
        bestmove_any_best_line(solver, AnyPosition::standard(position), columns, capacity, count, complete)
    }
}

/// As `bestmove_any_review_move`, on the standard board.
///
/// # Safety
/// `solver` is a live solver, and `review` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_review_move(
    solver: *mut SolverHandle,
    position: PositionCode,
    column: i32,
    review: *mut Review,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for the same.
    unsafe { bestmove_any_review_move(solver, AnyPosition::standard(position), column, review, size) }
}

/// As `bestmove_any_opponent_move`, on the standard board.
///
/// # Safety
/// `opponent` and `solver` are live, and `column` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_opponent_move(
    opponent: *mut OpponentHandle,
    solver: *mut SolverHandle,
    position: PositionCode,
    column: *mut i32,
) -> Status {
    // SAFETY: the caller vouches for the same.
    unsafe { bestmove_any_opponent_move(opponent, solver, AnyPosition::standard(position), column) }
}
