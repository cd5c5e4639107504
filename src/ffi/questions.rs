//! What C can ask a solver about one position.

use super::Status;
use super::guard::{Failure, guard, non_null};
use super::result::{self, CResult, Goal};
use super::size::{AnyPosition, BESTMOVE_ANY_MAX_COLUMNS};
use super::sized::{Growable, Output, fill};
use super::solver::{SolverHandle, ask};
use super::values;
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
pub unsafe extern "C" fn bestmove_any_solve(
    solver: *mut SolverHandle,
    position: AnyPosition,
    goal: i32,
    result: *mut CResult,
    size: usize,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for both pointers.
        unsafe {
            let mut output = Output::new(result, size, 1, "result")?;
            ask(solver, position.size.checked()?, |solver| {
                let (goal, position) = (Goal::new(goal)?, position.checked()?);
                output.push(CResult::new(&position, goal.pursue(Some(solver), &position)?));
                Ok(())
            })
        }
    })
}

/// Scores the move in each column: `results[0]` is column 1. It fails on a finished game.
///
/// Each result has a status of its own: a full column is an illegal move, and a stopped search gives bounds.
///
/// # Safety
/// `solver` is a live solver, and `results` points to a writable struct of `size` bytes for each column.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_analyze(
    solver: *mut SolverHandle,
    position: AnyPosition,
    results: *mut CResult,
    size: usize,
) -> Status {
    guard(|| {
        let board = position.size.checked()?;
        let question = |solver: &mut Solver| {
            Ok(result::analyze::<BESTMOVE_ANY_MAX_COLUMNS>(Some(solver), &position.checked()?, Goal::Score)?)
        };
        // SAFETY: the caller vouches for both pointers.
        let (mut output, answers) = unsafe {
            (Output::new(results, size, board.columns(), "results")?, ask(solver, board, question)?)
        };
        answers[..board.columns()].iter().for_each(|&answer| output.push(answer));
        Ok(())
    })
}

/// Every best move, as a mask whose bit 0 is column 1. It fails on a finished game, or if it is stopped.
///
/// It is faster than `bestmove_any_analyze`, which also scores the other moves.
///
/// # Safety
/// `solver` is a live solver, and `columns` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_best_moves(
    solver: *mut SolverHandle,
    position: AnyPosition,
    columns: *mut u32,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        fill(columns, "columns", || {
            ask(solver, position.size.checked()?, |solver| {
                Ok(solver.best_moves(&position.checked()?)?.mask().into())
            })
        })
    })
}

/// The rest of the game when each side plays its first best move: its columns, and their number.
///
/// `*complete` is 1, or 0 if the search was stopped before the end of the game; every move is proven either way.
/// A capacity of `BESTMOVE_ANY_MAX_MOVES` is always enough. It fails on a finished game.
///
/// # Safety
/// `solver` is a live solver, `columns` points to `capacity` writable numbers, and the others are writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_best_line(
    solver: *mut SolverHandle,
    position: AnyPosition,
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
        let line = unsafe {
            ask(solver, position.size.checked()?, |solver| Ok(solver.best_line(&position.checked()?)?))
        }?;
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

/// The verdict on playing a column. It fails on an illegal move, or if it is stopped.
///
/// # Safety
/// `solver` is a live solver, and `review` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_review_move(
    solver: *mut SolverHandle,
    position: AnyPosition,
    column: i32,
    review: *mut Review,
    size: usize,
) -> Status {
    guard(|| {
        let question = |solver: &mut Solver| {
            let position = position.checked()?;
            Ok(solver.review(&position, values::column(position.size(), column)?)?)
        };
        // SAFETY: the caller vouches for both pointers.
        let (mut output, review) = unsafe {
            (Output::new(review, size, 1, "review")?, ask(solver, position.size.checked()?, question)?)
        };
        output.push(Review {
            verdict: match review.verdict {
                connect4::Verdict::Best => Verdict::Best,
                connect4::Verdict::Slower => Verdict::Slower,
                connect4::Verdict::Blunder => Verdict::Blunder,
            } as i32,
            score: review.score.get().into(),
            best_score: review.best_score.get().into(),
            best_moves: review.best_moves.mask().into(),
        });
        Ok(())
    })
}
