//! One search, on as many of the solver's threads as it is worth.

use super::Solver;
use crate::connect4::Position;
use crate::connect4::search::{self, Answer, Crew, Finding, Goal, Search};
use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::Instant;

/// A question gets this many polls, about a millisecond, before it pays to start threads for it.
const POLLS_ALONE: u32 = 10;

impl Solver {
    pub(super) fn search(&mut self, position: &Position, goal: Goal) -> Finding {
        if self.helpers.is_empty() {
            return self.run(None, &|| false, |search| search.narrow(position, goal));
        }
        search::narrow(position, goal, |beta| {
            let polls = Cell::new(0);
            let impatient = || polls.replace(polls.get() + 1) >= POLLS_ALONE;
            match self.run(None, &impatient, |search| search.ask(position, beta)) {
                // What it has finished is in the tables, so starting again loses little.
                Answer::Unknown if polls.get() > POLLS_ALONE => self.ask_together(position, beta),
                answer => answer,
            }
        })
    }

    /// Asks on every thread, and takes the first answer.
    fn ask_together(&mut self, position: &Position, beta: i8) -> Answer {
        let (crew, first, deadline) = (Box::<Crew>::default(), OnceLock::new(), self.deadline);
        let ask = |solver: &mut Solver| {
            solver.deadline = deadline;
            let answer =
                solver.run(Some(&crew), &|| first.get().is_some(), |search| search.ask(position, beta));
            first.get_or_init(|| answer);
        };
        let mut helpers = std::mem::take(&mut self.helpers);
        std::thread::scope(|scope| {
            for helper in &mut helpers {
                // If the system has no thread to spare, the others do its share.
                let _ = super::thread().spawn_scoped(scope, || ask(helper));
            }
            ask(self);
        });
        self.helpers = helpers;
        first.into_inner().unwrap_or(Answer::Unknown)
    }

    /// Lends this thread's search, which stops for the solver's own reasons or when `enough` says so.
    fn run<R>(
        &mut self,
        crew: Option<&Crew>,
        enough: &dyn Fn() -> bool,
        job: impl FnOnce(&mut Search) -> R,
    ) -> R {
        let stop = || {
            self.canceller.is_cancelled()
                || self.abandoned.load(Ordering::Relaxed)
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
                || enough()
        };
        let book = self.book_for_search();
        let (shared, local) = (self.shared_table.shared(), self.local_table.exclusive());
        let mut search = Search::new(shared, local, self.options.simd, &stop);
        (search.network, search.book, search.crew) = (Some(search::network::embedded()), book, crew);
        let result = job(&mut search);
        self.nodes += search.nodes();
        result
    }
}
