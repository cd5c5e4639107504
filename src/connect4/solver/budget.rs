//! When a search gives up: a budget of time, a host's signal, or a cancellation.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

type Callback<T> = Arc<dyn Fn() -> T + Send + Sync + RefUnwindSafe>;

/// What the calls under [`Solver::within`](super::Solver::within) may spend together. The default has no limit.
///
/// A search that runs out returns what it has proven.
///
/// ```
/// use bestmove::connect4::{Budget, Options, Position, Solver};
/// use std::time::Duration;
///
/// let mut solver = Solver::new(&Options::default())?;
/// let budget = Budget::default().with_time(Some(Duration::from_secs(60)));
/// let mut both = solver.within(&budget);
/// let (analysis, line) = (both.analyze(&Position::EMPTY)?, both.best_line(&Position::EMPTY)?);
/// assert!(analysis.best_moves().contains(line.moves[0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    time: Option<Duration>,
    clock: Option<Callback<Duration>>,
    stop: Option<Callback<bool>>,
}

impl Budget {
    /// With this much time, or with no limit on it.
    pub fn with_time(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    /// With the host's clock in place of the system's: the time since any fixed moment.
    pub fn with_clock(self, now: impl Fn() -> Duration + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self { clock: Some(Arc::new(now)), ..self }
    }

    /// With a signal to stop, which should stay on once it has come.
    ///
    /// Each searching thread asks it thousands of times a second. The caller's thread also asks while it
    /// waits for the others, so the signal may come from something that only that thread can see.
    pub fn with_stop(self, stop: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    fn now(&self) -> Duration {
        static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
        self.clock.as_ref().map_or_else(|| ORIGIN.elapsed(), |now| now())
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("time", &self.time).finish_non_exhaustive()
    }
}

/// A budget that is being spent. Without a time, it never reads a clock.
#[derive(Clone, Default)]
pub(super) struct Meter {
    budget: Budget,
    deadline: Option<Duration>,
}

impl Meter {
    pub(super) fn start(budget: Budget) -> Self {
        let mut meter = Self { budget, deadline: None };
        meter.restart();
        meter
    }

    pub(super) fn restart(&mut self) {
        self.deadline = self.budget.time.and_then(|time| self.budget.now().checked_add(time));
    }

    pub(super) fn restart_with(&mut self, time: Option<Duration>) {
        self.budget.time = time;
        self.restart();
    }

    pub(super) fn is_signalled(&self) -> bool {
        self.budget.stop.as_ref().is_some_and(|stop| stop())
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_signalled() || self.deadline.is_some_and(|deadline| self.budget.now() >= deadline)
    }
}

/// Stops a [`Solver`](super::Solver) from any thread.
///
/// A cancellation lasts until [`reset`](Self::reset), so it is not lost if it
/// comes just before a call begins. Until then, calls return what they can prove
/// almost at once.
#[derive(Clone, Debug, Default)]
pub struct Canceller(Arc<AtomicBool>);

impl Canceller {
    /// Stops the running call and any later one.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Lets the solver search again.
    pub fn reset(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether a cancellation is in force.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
