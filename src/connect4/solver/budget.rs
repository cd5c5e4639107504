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

/// All that can stop a search: a budget that is being spent, and a canceller. Without a time, it never reads a clock.
#[derive(Clone, Default)]
pub(super) struct Meter {
    budget: Budget,
    deadline: Option<Duration>,
    canceller: Canceller,
    /// Whether calls share it as it runs. If not, each starts it afresh.
    spans_calls: bool,
}

impl Meter {
    /// One that gives each call this much time.
    pub(super) fn for_each_call(time: Option<Duration>, canceller: Canceller) -> Self {
        Self { budget: Budget::default().with_time(time), canceller, ..Self::default() }
    }

    /// One that never stops a search.
    pub(super) fn unlimited() -> Self {
        Self { spans_calls: true, ..Self::default() }
    }

    /// One with the same canceller, that starts to spend this budget now.
    pub(super) fn spending(&self, budget: Budget) -> Self {
        let mut meter = Self { budget, deadline: None, canceller: self.canceller.clone(), spans_calls: true };
        meter.restart();
        meter
    }

    /// One on which several calls spend what one call would get from this one.
    pub(super) fn spanning_calls(&self) -> Self {
        if self.spans_calls { self.clone() } else { self.spending(self.budget.clone()) }
    }

    /// The same, with a canceller that stops only it and its clones.
    pub(super) fn with_own_canceller(&self) -> (Self, Canceller) {
        let own = Canceller(Arc::new(Flag { is_set: false.into(), outer: Some(self.canceller.clone()) }));
        (Self { canceller: own.clone(), ..self.clone() }, own)
    }

    pub(super) fn begin_call(&mut self) {
        if !self.spans_calls {
            self.restart();
        }
    }

    pub(super) fn restart(&mut self) {
        self.deadline = self.budget.time.and_then(|time| self.budget.now().checked_add(time));
    }

    pub(super) fn restart_with(&mut self, time: Option<Duration>) {
        self.budget.time = time;
        self.restart();
    }

    /// Whether it has been told to stop, whatever time is left.
    pub(super) fn is_signalled(&self) -> bool {
        self.canceller.is_cancelled() || self.budget.stop.as_ref().is_some_and(|stop| stop())
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_signalled() || self.is_late()
    }

    pub(super) fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| self.budget.now() >= deadline)
    }

    pub(super) fn is_timed(&self) -> bool {
        self.budget.time.is_some()
    }

    /// The same, but for its limit on time.
    pub(super) fn untimed(&self) -> Self {
        self.spending(self.budget.clone().with_time(None))
    }
}

/// Stops a [`Solver`](super::Solver) from any thread.
///
/// A cancellation lasts until [`reset`](Self::reset), so it is not lost if it
/// comes just before a call begins. Until then, calls return what they can prove
/// almost at once.
#[derive(Clone, Debug, Default)]
pub struct Canceller(Arc<Flag>);

#[derive(Debug, Default)]
struct Flag {
    is_set: AtomicBool,
    /// A canceller whose cancellation counts here too.
    outer: Option<Canceller>,
}

impl Canceller {
    /// Stops the running call and any later one.
    pub fn cancel(&self) {
        self.0.is_set.store(true, Ordering::Relaxed);
    }

    /// Lets the solver search again.
    pub fn reset(&self) {
        self.0.is_set.store(false, Ordering::Relaxed);
    }

    /// Whether a cancellation is in force.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled_itself() || self.0.outer.as_ref().is_some_and(Self::is_cancelled)
    }

    pub(super) fn is_cancelled_itself(&self) -> bool {
        self.0.is_set.load(Ordering::Relaxed)
    }
}
