//! What C can ask a solver about one position.

use super::Status;
use super::guard::{Failure, guard, non_null};
use super::result::{self, Answer, Goal};
use super::sized::{Growable, Output, fill};
use super::solver::{SolverHandle, ask};
use super::values::{self, BESTMOVE_COLUMNS, PositionCode, decode};
use crate::connect4::{self, Solver};
use static_assertions::assert_eq_size;

/// How good a move is.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum Verdict {
    /// No move scores higher.
    Best = 0,
    /// It keeps the outcome, but wins later or loses sooner than the best.
    Slower = 1,
    /// It turns a win into a draw or a loss, or a draw into a loss.
    Blunder = 2,
}

/// A move, set against the best moves. Both scores are seen by the side that plays it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Review {
    /// The `bestmove_verdict`.
    pub verdict: i32,
    /// The move's score.
    pub score: i32,
    /// The score of a best move, which is that of the position.
    pub best_score: i32,
    /// Bit 0 is set if column 1 is a best move, and so on.
    pub best_moves: u32,
}

assert_eq_size!(Review, [i32; 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Review {
    const FIRST_SIZE: usize = 16;
}

/// Scores a position and finds a move, as the `bestmove_goal` asks. It fails on a finished game.
///
/// A search that is stopped still succeeds, with bounds and a move: see the result's own status.
///
/// # Safety
/// `solver` is a live solver, and `result` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solve(
    solver: *mut SolverHandle,
    position: PositionCode,
    goal: i32,
    result: *mut Answer,
    size: usize,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for both pointers.
        unsafe {
            let mut output = Output::new(result, size, 1, "result")?;
            ask(solver, |solver| {
                output.push(Goal::new(goal)?.pursue(Some(solver), &decode(position)?)?);
                Ok(())
            })
        }
    })
}

/// Scores all seven moves: `results[0]` is column 1. It fails on a finished game.
///
/// Each result has a status of its own: a full column is an illegal move, and a stopped search gives bounds.
///
/// # Safety
/// `solver` is a live solver, and `results` points to `BESTMOVE_COLUMNS` writable structs of `size` bytes each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_analyze(
    solver: *mut SolverHandle,
    position: PositionCode,
    results: *mut Answer,
    size: usize,
) -> Status {
    guard(|| {
        let question = |solver: &mut Solver| Ok(result::analyze(Some(solver), &decode(position)?)?);
        // SAFETY: the caller vouches for both pointers.
        let (mut output, answers) =
            unsafe { (Output::new(results, size, BESTMOVE_COLUMNS, "results")?, ask(solver, question)?) };
        answers.into_iter().for_each(|answer| output.push(answer));
        Ok(())
    })
}

/// Every best move, as a mask whose bit 0 is column 1. It fails on a finished game, or if it is stopped.
///
/// It is faster than `bestmove_analyze`, which also scores the other moves.
///
/// # Safety
/// `solver` is a live solver, and `columns` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_best_moves(
    solver: *mut SolverHandle,
    position: PositionCode,
    columns: *mut u32,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        fill(columns, "columns", || {
            ask(solver, |solver| Ok(solver.best_moves(&decode(position)?)?.bits().into()))
        })
    })
}

/// The rest of the game when each side plays its first best move: columns 1 to 7, and their number.
///
/// `*complete` is 1, or 0 if the search was stopped before the end of the game; every move is proven either way.
/// A capacity of `BESTMOVE_MAX_MOVES` is always enough. It fails on a finished game.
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
    guard(|| {
        non_null(columns, "columns")?;
        non_null(count, "count")?;
        non_null(complete, "complete")?;
        // SAFETY: the caller vouches for the solver.
        let line = unsafe { ask(solver, |solver| Ok(solver.best_line(&decode(position)?)?)) }?;
        if line.moves.len() > capacity {
            let message = format!("the line has {} moves, but capacity is {capacity}", line.moves.len());
            return Err(Failure::new(Status::BufferTooSmall, message));
        }
        // SAFETY: none is NULL, the caller vouches for all three, and the moves fit the capacity.
        unsafe {
            for (at, column) in line.moves.iter().enumerate() {
                columns.add(at).write(column.number().into());
            }
            count.write(line.moves.len());
            complete.write(line.complete.into());
        }
        Ok(())
    })
}

/// The verdict on playing a column, 1 to 7. It fails on an illegal move, or if it is stopped.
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
    guard(|| {
        let question = |solver: &mut Solver| Ok(solver.review(&decode(position)?, values::column(column)?)?);
        // SAFETY: the caller vouches for both pointers.
        let (mut output, review) =
            unsafe { (Output::new(review, size, 1, "review")?, ask(solver, question)?) };
        output.push(Review {
            verdict: match review.verdict {
                connect4::Verdict::Best => Verdict::Best,
                connect4::Verdict::Slower => Verdict::Slower,
                connect4::Verdict::Blunder => Verdict::Blunder,
            } as i32,
            score: review.score.get().into(),
            best_score: review.best_score.get().into(),
            best_moves: review.best_moves.bits().into(),
        });
        Ok(())
    })
}
