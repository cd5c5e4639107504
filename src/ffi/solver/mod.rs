//! The solver's handle in C: its options, its life and its cancellation.

mod book;
mod long;
mod stop;

use super::Status;
use super::guard::{Failure, guard, non_null};
use super::sized::{self, Growable, fill};
use super::values::invalid;
use crate::connect4::{Canceller, Checkpoint, Monitor, Options, SetupError, Size, Solver};
use static_assertions::{assert_eq_size, assert_impl_all};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

/// A Connect Four solver with tables of its own, which carry over from call to call and change only the speed.
/// It takes boards of any size, and a change of size empties them.
///
/// `bestmove_solver_new` makes one and `bestmove_solver_free` frees it. Any threads may share it: their calls
/// take turns, except that `bestmove_solver_cancel`, `bestmove_solver_resume`, `bestmove_solver_nodes`
/// and `bestmove_solver_progress` never wait.
pub struct SolverHandle {
    state: Mutex<State>,
    canceller: Canceller,
    monitor: Monitor,
    nodes: AtomicU64,
    /// The thread whose call may be in the stop function, from where waiting for the solver would never end.
    listener: Mutex<Option<ThreadId>>,
}

struct State {
    solver: Solver,
    stop: Option<stop::Stop>,
    checkpoint: Option<Checkpoint>,
}

assert_impl_all!(SolverHandle: Send, Sync);

/// How a solver works. No option changes a score. In each field 0 is the default, so start from all zeros.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SolverOptions {
    /// The seconds that one call may search, or one item of a batch. The default is no limit.
    pub time_limit: f64,
    /// The size of the table in MiB, up to 1048576. The default is 64, halved until the system grants it.
    pub table_mb: u64,
    /// Threads, up to 256. They live only during a call. The default is 1.
    pub threads: u32,
    /// 1 to search every position, or 0 to answer from the embedded books where it can.
    pub no_book: u32,
}

assert_eq_size!(SolverOptions, [u8; 8 + 8 + 4 + 4]);
// SAFETY: its fields are numbers, and the assertion shows that they fill it.
unsafe impl Growable for SolverOptions {
    const FIRST_SIZE: usize = 24;
}

impl SolverOptions {
    pub(super) fn solver(self) -> Result<Solver, Failure> {
        let mut options = self.resolve()?;
        loop {
            match Solver::new(&options) {
                Err(SetupError::OutOfMemory(_) | SetupError::ThreadMemory(_))
                    if self.table_mb == 0 && options.table_mb > 1 =>
                {
                    options.table_mb /= 2;
                }
                made => return Ok(made?),
            }
        }
    }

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
/// `solver` is NULL or a live solver.
unsafe fn with_state<R>(
    solver: *const SolverHandle,
    work: impl FnOnce(&mut State) -> R,
) -> Result<R, Failure> {
    // SAFETY: the caller vouches for the same.
    let handle = unsafe { handle(solver) }?;
    let listener = || handle.listener.lock().unwrap_or_else(PoisonError::into_inner);
    if !handle.state.is_poisoned() && listener().is_some_and(|thread| thread == thread::current().id()) {
        return Err(invalid("the solver is in the middle of a call on this thread"));
    }
    let broken = |_| Failure::new(Status::Internal, "this solver has met an internal error: make a new one");
    let mut state = handle.state.lock().map_err(broken)?;
    *listener() = state.stop.map(|_| thread::current().id());
    let result = work(&mut state);
    *listener() = None;
    handle.nodes.store(state.solver.nodes(), Ordering::Relaxed);
    Ok(result)
}

/// Waits for the solver's turn, and asks it questions about one board on the budget of one call.
///
/// # Safety
/// `solver` is NULL or a live solver.
pub(super) unsafe fn ask<R>(
    solver: *const SolverHandle,
    size: Size,
    questions: impl FnOnce(&mut Solver) -> Result<R, Failure>,
) -> Result<R, Failure> {
    let work = |State { solver, stop, checkpoint }: &mut State| {
        solver.check_board(size)?;
        let answer = match stop {
            Some(stop) => {
                questions(&mut solver.within(&stop.budget().with_time(solver.options().time_limit)))
            }
            None => questions(solver),
        };
        checkpoint.iter().try_for_each(Checkpoint::check)?;
        answer
    };
    // SAFETY: the caller vouches for the same.
    unsafe { with_state(solver, work) }?
}

/// Makes a solver. Its memory is reserved now, and taken up as the search touches it. The caller owns `*solver`.
///
/// If `options` is NULL, all are the defaults and `size` is ignored.
///
/// # Safety
/// `options` is NULL or points to `size` bytes, and `solver` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_new(
    options: *const SolverOptions,
    size: usize,
    solver: *mut *mut SolverHandle,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        fill(solver, "solver", || {
            let given = (!options.is_null()).then(|| sized::read(options, size, "options")).transpose()?;
            let solver = given.unwrap_or_default().solver()?;
            let (canceller, monitor) = (solver.canceller(), solver.monitor());
            Ok(Box::into_raw(Box::new(SolverHandle {
                state: State { solver, stop: None, checkpoint: None }.into(),
                canceller,
                monitor,
                nodes: 0.into(),
                listener: None.into(),
            })))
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
        let limit = time_limit(seconds)?;
        // SAFETY: the caller vouches for the solver.
        unsafe { with_state(solver, |state| state.solver.set_time_limit(limit)) }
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
    guard(|| unsafe { with_state(solver, |state| state.solver.clear()) })
}

/// The nodes that a solver has searched since it was made, in the calls that have ended.
///
/// # Safety
/// `solver` is a live solver, and `nodes` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_nodes(solver: *mut SolverHandle, nodes: *mut u64) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe { fill(nodes, "nodes", || Ok(handle(solver)?.nodes.load(Ordering::Relaxed))) })
}
