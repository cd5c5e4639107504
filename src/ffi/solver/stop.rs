//! The host's own reason to stop a call.

use super::{SolverHandle, with_state};
use crate::connect4::Budget;
use crate::ffi::Status;
use crate::ffi::guard::guard;
use crate::ffi::values::invalid;
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

/// Says whether the call under way should stop: 0 for no, and any other number for yes.
pub type StopFunction = Option<unsafe extern "C" fn(context: *mut c_void) -> i32>;

#[derive(Clone, Copy)]
pub(super) struct Stop {
    function: unsafe extern "C" fn(*mut c_void) -> i32,
    context: *mut c_void,
    interval_micros: u64,
}

// SAFETY: the context is only handed to the function, and only on the thread that makes a call.
unsafe impl Send for Stop {}
// SAFETY: as above.
unsafe impl Sync for Stop {}

impl Stop {
    /// The budget of a call that this thread starts now.
    pub(super) fn budget(self) -> Budget {
        let (caller, start) = (thread::current().id(), Instant::now());
        let (due, has_come) = (AtomicU64::new(self.interval_micros), AtomicBool::new(false));
        let micros = move || start.elapsed().as_micros() as u64;
        Budget::default().with_stop(move || {
            if !has_come.load(Relaxed) && thread::current().id() == caller && micros() >= due.load(Relaxed) {
                has_come.store(self.ask(), Relaxed);
                due.store(micros().saturating_add(self.interval_micros), Relaxed);
            }
            has_come.load(Relaxed)
        })
    }

    fn ask(&self) -> bool {
        // SAFETY: whoever set the function vouched for it and for its context.
        unsafe { (self.function)(self.context) != 0 }
    }
}

/// Gives a solver a function that it asks during each later call, every `interval` seconds. NULL takes it away.
///
/// A yes acts as a cancellation of that call alone. The function runs only on the thread that made the call,
/// so it can watch a clock, an event loop or an interpreter's signals. Of this solver's functions it may call
/// only `bestmove_solver_cancel`, `bestmove_solver_resume` and `bestmove_solver_nodes`: the others fail.
///
/// # Safety
/// `solver` is a live solver. `stop` returns to its caller, and may be called with `context` until it is replaced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_solver_set_stop(
    solver: *mut SolverHandle,
    stop: StopFunction,
    context: *mut c_void,
    interval: f64,
) -> Status {
    guard(|| {
        if interval.is_nan() || interval < 0.0 {
            return Err(invalid(format!("the interval must be 0 or more seconds, not {interval}")));
        }
        let stop = stop.map(|function| Stop { function, context, interval_micros: (interval * 1e6) as u64 });
        // SAFETY: the caller vouches for the solver.
        unsafe { with_state(solver, |state| state.stop = stop) }
    })
}
