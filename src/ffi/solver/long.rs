//! Long searches in C: how far one has come, and the checkpoint from which it resumes.

use super::{SolverHandle, handle, with_state};
use crate::connect4::{Checkpoint, CheckpointError};
use crate::ffi::Status;
use crate::ffi::guard::{Failure, guard};
use crate::ffi::result::BESTMOVE_NO_SCORE;
use crate::ffi::size::{AnyPosition, BoardSize};
use crate::ffi::sized::{Growable, Output};
use crate::ffi::values::path;
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// A long search, as it stood a few milliseconds ago.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Progress {
    /// What is being searched. In an analysis it may be the position after a move.
    pub position: AnyPosition,
    /// About the nodes of all threads since this search began. 0 if no long search is under way.
    pub nodes: u64,
    /// The position's score is at least this. `BESTMOVE_NO_SCORE` if `nodes` is 0.
    pub lower: i32,
    /// Its score is at most this. `BESTMOVE_NO_SCORE` if `nodes` is 0.
    pub upper: i32,
}

assert_eq_size!(Progress, [u8; 32 + 8 + 2 * 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Progress {
    const FIRST_SIZE: usize = 48;
}

impl From<CheckpointError> for Failure {
    fn from(error: CheckpointError) -> Self {
        Self::new(Status::InvalidBook, error)
    }
}

/// How far the search under way has come, for another thread to show.
///
/// # Safety
/// `solver` is a live solver, and `progress` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_progress(
    solver: *mut SolverHandle,
    progress: *mut Progress,
    size: usize,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for both pointers.
        let (mut output, handle) = unsafe { (Output::new(progress, size, 1, "progress")?, handle(solver)?) };
        let (lower, upper) = (BESTMOVE_NO_SCORE, BESTMOVE_NO_SCORE);
        let none = Progress { position: AnyPosition::none(BoardSize::STANDARD), nodes: 0, lower, upper };
        output.push(handle.monitor.progress().map_or(none, |search| Progress {
            position: AnyPosition::of(&search.position),
            nodes: search.nodes,
            lower: search.bounds.lower.get().into(),
            upper: search.bounds.upper.get().into(),
        }));
        Ok(())
    })
}

/// Resumes from a checkpoint of searches on `board`, or starts one. Long searches then save it every few seconds.
///
/// A file that is anything else is refused with INVALID_BOOK, and so is one that another solver is using, and from
/// then on a question about another board. If a search cannot save, it stops, and its call fails with INVALID_BOOK.
///
/// # Safety
/// `solver` is a live solver, and `file` is a NUL-terminated name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_set_checkpoint(
    solver: *mut SolverHandle,
    file: *const c_char,
    board: BoardSize,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        handle(solver)?;
        let (file, size) = (path(file, "file")?, board.checked()?);
        with_state(solver, |state| {
            let own = state.checkpoint.clone().filter(|own| own.size() == size && own.is_in(file));
            let checkpoint = own.map_or_else(|| Checkpoint::open(file, size), Ok)?;
            state.solver.set_checkpoint(state.checkpoint.insert(checkpoint));
            Ok(())
        })?
    })
}

/// Writes all that is proven by now to the solver's checkpoint, if it has one. A failure is INVALID_BOOK.
///
/// # Safety
/// `solver` is a live solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_save_checkpoint(solver: *mut SolverHandle) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for the solver.
        Ok(unsafe { with_state(solver, |state| state.checkpoint.iter().try_for_each(Checkpoint::save)) }??)
    })
}
