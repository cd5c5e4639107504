//! One search, on as many of the solver's threads as it is worth.

use super::Solver;
use super::budget::Meter;
use super::worker::{NODES_A_REPORT, Task};
use crate::connect4::{Bounds, Position, Solution};
use crate::memory;
use bestmove_engine::search::{self, Answer, BusyTable, Goal, POLL_NODES};
use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// A question gets this many nodes, about a millisecond, before it pays to start threads for it.
const NODES_ALONE: u64 = 11 * POLL_NODES;
/// How often a thread that waits for others asks for the host's signal.
pub(super) const WAIT_BETWEEN_POLLS: Duration = Duration::from_millis(10);
/// The MiB of address space that each new thread must find: for its stack, for what the others still allocate,
/// and the 128 that glibc reserves when the thread first allocates, even if that leaves the others nothing.
const ROOM_FOR_A_THREAD: usize = 148;

impl Solver {
    pub(super) fn search(&mut self, position: &Position, goal: Goal) -> Solution {
        let start = self.nodes();
        self.workers().for_each(|worker| worker.table.forget_hunches(worker.nodes));
        let solution = if self.helpers.is_empty() {
            let task = Task::new(position, &self.meter);
            self.own.run(&self.shared, &task, |search| {
                search::narrow(position, goal, |beta, bounds| {
                    task.bounds.set(bounds);
                    task.asks(beta);
                    search.ask(position, beta)
                })
            })
        } else {
            search::narrow(position, goal, |beta, bounds| {
                let task = Task {
                    bounds: bounds.into(),
                    beta: beta.into(),
                    most_nodes: NODES_ALONE,
                    ..Task::new(position, &self.meter)
                };
                match self.own.run(&self.shared, &task, |search| (search.ask(position, beta), search.nodes()))
                {
                    // What it has finished is in the tables, so starting again loses little.
                    (Answer::Unknown, NODES_ALONE..) => self.ask_together(position, bounds, beta),
                    (answer, _) => answer,
                }
            })
        };
        if self.nodes() - start >= NODES_A_REPORT {
            self.shared.monitor.end(position);
        }
        solution
    }

    /// Asks on every thread, and takes the first answer.
    fn ask_together(&mut self, position: &Position, bounds: Bounds, beta: i8) -> Answer {
        let (busy, first) = (Box::<BusyTable>::default(), OnceLock::new());
        let (meter, answered) = self.meter.with_own_canceller();
        on_threads(&mut self.own, &mut self.helpers, &self.meter, &|worker| {
            let task = Task {
                bounds: bounds.into(),
                beta: beta.into(),
                busy: Some(&busy),
                ..Task::new(position, &meter)
            };
            let answer = worker.run(&self.shared, &task, |search| search.ask(position, beta));
            first.get_or_init(|| answer);
            answered.cancel();
        });
        first.into_inner().unwrap_or(Answer::Unknown)
    }

    /// Puts what its checkpoint holds into the table.
    pub(super) fn recall(&mut self) {
        let Some(checkpoint) = &self.shared.checkpoint else { return };
        let empty = Position::empty(checkpoint.size());
        let task = Task::new(&empty, &self.meter);
        self.own.run(&self.shared, &task, |search| checkpoint.each_fact(|fact| search.remember(fact)));
    }
}

/// Runs `job` for `own` on this thread, and for each of the `others` on a new one. While this thread waits for them,
/// it asks for the meter's signal.
///
/// If the system has no thread or no memory to spare, fewer run.
pub(super) fn on_threads<W: Send>(
    own: &mut W,
    others: &mut [W],
    meter: &Meter,
    job: &(dyn Fn(&mut W) + Sync),
) {
    std::thread::scope(|scope| {
        // Nothing is sent: the channel closes when the last thread ends.
        let (running, ended) = mpsc::sync_channel::<()>(0);
        let count = memory::times_room(ROOM_FOR_A_THREAD, others.len());
        for other in &mut others[..count] {
            let running = running.clone();
            let _ = std::thread::Builder::new().name("bestmove".into()).spawn_scoped(scope, move || {
                let _running = running;
                job(other);
            });
        }
        drop(running);
        job(own);
        while ended.recv_timeout(WAIT_BETWEEN_POLLS) == Err(RecvTimeoutError::Timeout) {
            meter.is_signalled();
        }
    });
}
