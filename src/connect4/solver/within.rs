//! Several calls on one budget.

use super::Solver;
use super::budget::{Budget, Meter};
use std::ops::{Deref, DerefMut};
use std::sync::atomic::Ordering;

/// A solver whose calls share one [`Budget`], until this is dropped.
pub struct Budgeted<'a> {
    solver: &'a mut Solver,
    /// What the solver goes back to.
    outer: (Meter, bool),
}

impl Solver {
    /// Starts a budget, which takes the place of the time limit and of any budget already under way.
    ///
    /// In a [`batch`](Self::batch), each item has the budget afresh.
    pub fn within(&mut self, budget: &Budget) -> Budgeted<'_> {
        self.metered(Meter::start(budget.clone()))
    }

    /// Lets several calls share what one would get: the budget under way, or else the time limit.
    pub fn as_one_call(&mut self) -> Budgeted<'_> {
        let mut meter = self.meter.clone();
        if !self.is_budgeted {
            meter.restart_with(self.options.time_limit);
        }
        self.metered(meter)
    }

    /// Whether it is cancelled, or the signal of its budget has come: no search would get far.
    pub fn is_stopped(&self) -> bool {
        self.canceller.is_cancelled() || self.abandoned.load(Ordering::Relaxed) || self.meter.is_signalled()
    }

    fn metered(&mut self, meter: Meter) -> Budgeted<'_> {
        let outer =
            (std::mem::replace(&mut self.meter, meter), std::mem::replace(&mut self.is_budgeted, true));
        Budgeted { solver: self, outer }
    }
}

impl Deref for Budgeted<'_> {
    type Target = Solver;

    fn deref(&self) -> &Solver {
        self.solver
    }
}

impl DerefMut for Budgeted<'_> {
    fn deref_mut(&mut self) -> &mut Solver {
        self.solver
    }
}

impl Drop for Budgeted<'_> {
    fn drop(&mut self) {
        (self.solver.meter, self.solver.is_budgeted) = std::mem::take(&mut self.outer);
    }
}
