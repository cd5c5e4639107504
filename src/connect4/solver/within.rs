//! Several calls on one budget.

use super::Solver;
use super::budget::{Budget, Meter};
use std::ops::{Deref, DerefMut};

/// A solver whose calls share one [`Budget`], until this is dropped.
pub struct Budgeted<'a> {
    solver: &'a mut Solver,
    /// What the solver goes back to.
    outer: Meter,
}

impl Solver {
    /// Starts a budget, which takes the place of the time limit and of any budget already under way.
    ///
    /// In a [`batch`](Self::batch), each item has the budget afresh.
    pub fn within(&mut self, budget: &Budget) -> Budgeted<'_> {
        self.metered(self.meter.spending(budget.clone()))
    }

    /// Lets several calls share what one would get: the budget under way, or else the time limit.
    pub fn as_one_call(&mut self) -> Budgeted<'_> {
        self.metered(self.meter.spanning_calls())
    }

    /// Lets nothing stop the calls, which must be short ones.
    pub(in crate::connect4) fn unstoppable(&mut self) -> Budgeted<'_> {
        self.metered(Meter::unlimited())
    }

    /// Lets only a signal stop the calls, which must be bounded in some other way.
    pub(in crate::connect4) fn untimed(&mut self) -> Budgeted<'_> {
        self.metered(self.meter.untimed())
    }

    /// Gives the calls all the time of the budget under way, as if it began now.
    pub(in crate::connect4) fn afresh(&mut self) -> Budgeted<'_> {
        let mut meter = self.meter.spanning_calls();
        meter.restart();
        self.metered(meter)
    }

    pub(in crate::connect4) fn is_timed(&self) -> bool {
        self.meter.is_timed()
    }

    /// Whether it is cancelled, or the signal of its budget has come: no search would get far.
    pub fn is_stopped(&self) -> bool {
        self.meter.is_signalled()
    }

    pub(super) fn metered(&mut self, meter: Meter) -> Budgeted<'_> {
        Budgeted { outer: std::mem::replace(&mut self.meter, meter), solver: self }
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
        std::mem::swap(&mut self.solver.meter, &mut self.outer);
    }
}
