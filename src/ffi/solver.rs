//! The solver's handle in C: its options, its life and its cancellation.

use super::Status;
use super::guard::{Failure, guard, non_null};
use super::sized::{self, Growable, fill};
use super::values::invalid;
use crate::connect4::{Canceller, Options, Solver};
use static_assertions::{assert_eq_size, assert_impl_all};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

/// A Connect Four solver with tables of its own, which carry over from call to call and change only the speed.
///
/// `bestmove_solver_new` makes one and `bestmove_solver_free` frees it. Any threads may share it: their calls
/// take turns, except that `bestmove_solver_cancel` and `bestmove_solver_resume` never wait.
pub struct SolverHandle {
    solver: Mutex<Solver>,
    canceller: Canceller,
}

assert_impl_all!(SolverHandle: Send, Sync);

/// How a solver works. No option changes a score. In each field 0 is the default, so start from all zeros.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SolverOptions {
    /// The seconds that one call may search, or one item of a batch. The default is no limit.
    pub time_limit: f64,
    /// The size of the table in MiB, up to 1048576. The default is 64.
    pub table_mb: u64,
    /// Threads, up to 256. They live only during a call. The default is 1.
    pub threads: u32,
    /// 1 to search every position, or 0 to answer from the embedded book where it can.
    pub no_book: u32,
}

assert_eq_size!(SolverOptions, [u8; 8 + 8 + 4 + 4]);
// SAFETY: its fields are numbers, and the assertion shows that they fill it.
unsafe impl Growable for SolverOptions {
    const FIRST_SIZE: usize = 24;
}

impl SolverOptions {
    fn resolve(self) -> Result<Options, Failure> {
        if self.no_book > 1 {
            return Err(invalid(format!("no_book is 0 or 1, not {}", self.no_book)));
        }
        let default = Options::default();
        let or = |value: u64, default| match value {
            0 => default,
            _ => usize::try_from(value).unwrap_or(usize::MAX),
        };
        Ok(Options {
            table_mb: or(self.table_mb, default.table_mb),
            threads: or(self.threads.into(), default.threads),
            book: self.no_book == 0,
            time_limit: time_limit(self.time_limit)?,
            ..default
        })
    }
}

fn time_limit(seconds: f64) -> Result<Option<Duration>, Failure> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(invalid(format!("the time limit must be 0 or more seconds, not {seconds}")));
    }
    // A limit too long for a `Duration` never comes either.
    Ok(Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0))
}

/// # Safety
/// `solver` is NULL, or a solver that stays live during `'a`.
unsafe fn handle<'a>(solver: *const SolverHandle) -> Result<&'a SolverHandle, Failure> {
    non_null(solver, "solver")?;
    // SAFETY: it is not NULL, so the caller vouches that it is live.
    Ok(unsafe { &*solver })
}

/// Waits for the solver's turn.
///
/// # Safety
/// `solver` is NULL, or a solver that stays live during `'a`.
pub(super) unsafe fn lock<'a>(solver: *const SolverHandle) -> Result<MutexGuard<'a, Solver>, Failure> {
    let broken = |_| Failure::new(Status::Internal, "this solver has met an internal error: make a new one");
    // SAFETY: the caller vouches for the same.
    unsafe { handle(solver) }?.solver.lock().map_err(broken)
}

/// Makes a solver. Its memory is reserved now, and taken up as the search touches it. The caller owns `*solver`.
///
/// # Safety
/// `options` points to `size` bytes, and `solver` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_new(
    options: *const SolverOptions,
    size: usize,
    solver: *mut *mut SolverHandle,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        fill(solver, "solver", || {
            let solver = Solver::new(&sized::read(options, size, "options")?.resolve()?)?;
            Ok(Box::into_raw(Box::new(SolverHandle { canceller: solver.canceller(), solver: solver.into() })))
        })
    })
}

/// Frees a solver. NULL is ignored.
///
/// # Safety
/// `solver` is NULL, or a live solver that no thread uses now or later.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_free(solver: *mut SolverHandle) {
    if !solver.is_null() {
        // SAFETY: a live solver comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(solver) });
    }
}

/// Changes the time limit for later calls. 0 is no limit.
///
/// # Safety
/// `solver` is a live solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_set_time_limit(solver: *mut SolverHandle, seconds: f64) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for the solver.
        unsafe { lock(solver) }?.set_time_limit(time_limit(seconds)?);
        Ok(())
    })
}

/// Stops the call under way and every later one, as if its time had run out, until `bestmove_solver_resume`.
///
/// So a cancellation is not lost if it comes just before a call. With a live solver it only sets a flag,
/// and a signal handler may call it.
///
/// # Safety
/// `solver` is a live solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_cancel(solver: *mut SolverHandle) -> Status {
    // SAFETY: the caller vouches for the solver.
    guard(|| unsafe { handle(solver) }.map(|handle| handle.canceller.cancel()))
}

/// Lets a cancelled solver search again.
///
/// # Safety
/// `solver` is a live solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_resume(solver: *mut SolverHandle) -> Status {
    // SAFETY: the caller vouches for the solver.
    guard(|| unsafe { handle(solver) }.map(|handle| handle.canceller.reset()))
}

/// Empties a solver's tables.
///
/// # Safety
/// `solver` is a live solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_clear(solver: *mut SolverHandle) -> Status {
    // SAFETY: the caller vouches for the solver.
    guard(|| unsafe { lock(solver) }.map(|mut solver| solver.clear()))
}

/// The nodes that a solver has searched since it was made.
///
/// # Safety
/// `solver` is a live solver, and `nodes` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_nodes(solver: *mut SolverHandle, nodes: *mut u64) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe { fill(nodes, "nodes", || Ok(lock(solver)?.nodes())) })
}
