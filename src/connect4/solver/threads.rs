//! One search on the solver's threads.

use super::Solver;
use crate::connect4::Position;
use crate::connect4::search::{Finding, Goal, Search};
use std::sync::atomic::Ordering;
use std::time::Instant;

impl Solver {
    pub(super) fn search(&mut self, position: &Position, goal: Goal) -> Finding {
        let stop = || {
            self.canceller.is_cancelled()
                || self.abandoned.load(Ordering::Relaxed)
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        };
        let mut search =
            Search::new(self.shared_table.shared(), self.local_table.exclusive(), self.options.simd, &stop);
        let finding = search.narrow(position, goal);
        self.nodes += search.nodes();
        finding
    }
}
