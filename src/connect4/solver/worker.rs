//! What the threads of a solver share, and what each has to itself.

use super::budget::{Canceller, Meter};
use super::checkpoint::Checkpoint;
use super::host::Context;
use super::lone::Lone;
use super::monitor::{Monitor, SearchProgress};
use super::options::Options;
use super::tables::{LocalTable, SharedTable};
use crate::connect4::book::Books;
use crate::connect4::{Bounds, Position, Score};
use bestmove_engine::search::{BusyTable, Search, safe_moves};
use std::cell::Cell;
use std::sync::Arc;

/// A thread tells the monitor of this many nodes at a time.
pub(super) const NODES_A_REPORT: u64 = 1 << 15;

#[derive(Clone)]
pub(super) struct Shared {
    pub(super) options: Options,
    pub(super) table: Arc<SharedTable>,
    pub(super) books: Arc<Books>,
    pub(super) checkpoint: Option<Checkpoint>,
    pub(super) canceller: Canceller,
    pub(super) monitor: Monitor,
}

/// A search for one worker.
pub(super) struct Task<'a> {
    pub(super) position: &'a Position,
    pub(super) meter: &'a Meter,
    /// What is proven so far, for the monitor.
    pub(super) bounds: Cell<Bounds>,
    /// The score that is being asked about, and the root's moves that are settled of how many, for the same.
    pub(super) beta: Cell<i8>,
    pub(super) settled: Cell<(usize, usize)>,
    /// Whether it writes down the proof of an answer that is known.
    pub(super) is_proving: bool,
    /// The table of all workers that have this task, if there are several.
    pub(super) busy: Option<&'a BusyTable>,
    /// It gives up after about this many.
    pub(super) most_nodes: u64,
}

impl<'a> Task<'a> {
    pub(super) fn new(position: &'a Position, meter: &'a Meter) -> Self {
        let (bounds, beta, settled) = (Cell::new(Score::DRAW.into()), Cell::default(), Cell::default());
        Self { position, meter, bounds, beta, settled, is_proving: false, busy: None, most_nodes: u64::MAX }
    }

    /// Starts on the question whether the mover scores at least this.
    pub(super) fn asks(&self, beta: i8) {
        self.beta.set(beta);
        self.settled.take();
    }

    fn progress(&self, nodes: u64) -> SearchProgress {
        let (position, bounds, question, is_proving) =
            (*self.position, self.bounds.get(), self.beta.get(), self.is_proving);
        let (settled, moves) = Some(self.settled.get())
            .filter(|&(_, of)| of > 0)
            .unwrap_or_else(|| (0, safe_moves(&position).len()));
        SearchProgress { position, bounds, nodes, question, settled, moves, is_proving }
    }
}

pub(super) struct Worker {
    pub(super) table: LocalTable,
    pub(super) nodes: u64,
    /// It is made for the first move that needs it.
    pub(super) lone: Option<Box<Lone>>,
}

impl Worker {
    pub(super) fn new() -> Option<Self> {
        Some(Self { table: LocalTable::new()?, nodes: 0, lone: None })
    }

    /// Lends the engine's search, set up for a task.
    pub(super) fn run<R>(&mut self, shared: &Shared, task: &Task, job: impl FnOnce(&mut Search) -> R) -> R {
        let (size, reported) = (task.position.size(), Cell::new(0));
        let checkpoint = shared.checkpoint.as_ref().filter(|checkpoint| checkpoint.size() == size);
        let stop = &|nodes: u64| {
            if nodes - reported.get() >= NODES_A_REPORT {
                shared.monitor.advance(task.progress(nodes - reported.replace(nodes)));
            }
            task.meter.is_spent()
                || nodes >= task.most_nodes
                || checkpoint.is_some_and(Checkpoint::has_failed)
        };
        let host = Context {
            simd: shared.options.simd,
            book: shared.books.complete.as_ref().filter(|book| book.size() == size),
            checkpoint,
            busy: task.busy,
            stop,
            settled: &task.settled,
        };
        let (words, _turn) = shared.table.words_for(size, || _ = task.meter.is_signalled());
        let (local, hunches) = self.table.memory_for(size);
        let mut search = Search::new(words, local).with_host(&host).with_hunches(hunches);
        let result = job(&mut search);
        self.nodes += search.nodes();
        result
    }
}
