//! Batches on the standard board.

use super::position::on_standard;
use crate::connect4::{Position, Size};
use crate::ffi::Status;
use crate::ffi::batch::{analyze, run, solve};
use crate::ffi::guard::{Failure, guard, input};
use crate::ffi::reading::{Text, syntax};
use crate::ffi::result::{CResult, Goal};
use crate::ffi::size::{AnyPosition, BoardSize};
use crate::ffi::solver::SolverHandle;
use crate::ffi::values::{BESTMOVE_COLUMNS, PositionCode};
use std::ffi::c_char;

/// As `bestmove_any_solve_batch`, on the standard board.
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
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        run(solver, Size::STANDARD, input(positions, count, "positions")?, code, solve(goal)?, results, size)
    })
}

/// As `bestmove_solve_batch`, on `count` NUL-terminated texts in a `bestmove_format`.
///
/// They are read as one input, as by `bestmove_any_parse_texts`, which gives the message for a bad one.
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
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers and for each text.
    guard(|| unsafe {
        run(
            solver,
            Size::STANDARD,
            &read(input(texts.cast(), count, "texts")?, format)?,
            found,
            solve(goal)?,
            results,
            size,
        )
    })
}

/// As `bestmove_any_analyze_batch`, on the standard board: there are seven results for each position.
///
/// # Safety
/// `solver` is a live solver, `positions` points to `count` values, and `results` to `BESTMOVE_COLUMNS` times
/// `count` writable structs of `size` bytes each, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_analyze_batch(
    solver: *mut SolverHandle,
    positions: *const PositionCode,
    count: usize,
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers.
    guard(|| unsafe {
        run(
            solver,
            Size::STANDARD,
            input(positions, count, "positions")?,
            code,
            analyze::<BESTMOVE_COLUMNS>(Goal::Score),
            results,
            size,
        )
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
    results: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers and for each text.
    guard(|| unsafe {
        run(
            solver,
            Size::STANDARD,
            &read(input(texts.cast(), count, "texts")?, format)?,
            found,
            analyze::<BESTMOVE_COLUMNS>(Goal::Score),
            results,
            size,
        )
    })
}

fn code(code: &PositionCode) -> Result<Position, Failure> {
    AnyPosition::standard(*code).checked()
}

fn read(texts: &[Text], format: i32) -> Result<Vec<Result<Position, Status>>, Failure> {
    let all = Text::parse_all(texts, syntax(BoardSize::STANDARD, format, 0)?);
    let position = |parsed: Result<_, Failure>| parsed.and_then(on_standard).map(|parsed| parsed.position);
    Ok(all.map(|parsed| position(parsed).map_err(|failure| failure.status())).collect())
}

fn found(read: &Result<Position, Status>) -> Result<Position, Failure> {
    read.map_err(|status| Failure::new(status, ""))
}
