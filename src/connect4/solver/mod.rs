//! The solver: it owns the tables, and turns each question into book look-ups and searches.

mod batch;
mod budget;
mod checkpoint;
mod guide;
mod host;
mod lone;
mod lookup;
mod monitor;
mod options;
mod prove;
mod results;
mod tables;
mod thinking;
mod threads;
mod within;
mod worker;

pub use budget::{Budget, Canceller};
pub use checkpoint::{Checkpoint, CheckpointError};
pub(super) use host::move_order;
pub use monitor::{Monitor, SearchProgress};
pub use options::{Options, SetupError};
pub use results::{Analysis, Evaluation, Line, OtherBoard, Precision, Unsolved};
pub(super) use thinking::Thinking;
pub use within::Budgeted;

use super::book::{Book, Books};
use super::{Bounds, Column, Columns, GameOver, Position, Score, Size, Solution};
use crate::memory;
use bestmove_engine::search::{self, Goal};
use budget::Meter;
use std::sync::Arc;
use std::time::Duration;
use tables::SharedTable;
use worker::{Shared, Worker};

/// The MiB that must be left once the tables are reserved, for the small allocations of later calls.
const ROOM_FOR_CALLS: usize = 2;

/// An exact Connect Four solver. Its tables carry over from call to call, and change only the speed.
///
/// It takes positions on a board of any size. A change of size empties the tables.
pub struct Solver {
    shared: Shared,
    /// It works on the caller's thread.
    own: Worker,
    /// One for each other thread.
    helpers: Vec<Worker>,
    meter: Meter,
}

impl Solver {
    /// A solver with empty tables. Their memory is reserved now, and is taken up as the search touches it.
    pub fn new(options: &Options) -> Result<Self, SetupError> {
        options.validate()?;
        let no_table = SetupError::OutOfMemory(options.table_mb);
        let bytes = options.table_mb.checked_mul(1 << 20).ok_or(no_table)?;
        let shared = Shared {
            options: options.clone(),
            table: Arc::new(SharedTable::new(bytes).ok_or(no_table)?),
            books: Arc::new(if options.book { Books::embedded() } else { Books::default() }),
            checkpoint: None,
            canceller: Canceller::default(),
            monitor: Monitor::default(),
        };
        let worker = || Worker::new().filter(|_| memory::has_room(ROOM_FOR_CALLS));
        let own = worker().ok_or(no_table)?;
        let helpers = (1..options.threads).map(|_| worker()).collect::<Option<_>>();
        let meter = Meter::for_each_call(options.time_limit, shared.canceller.clone());
        Ok(Self { shared, own, helpers: helpers.ok_or(SetupError::ThreadMemory(options.threads))?, meter })
    }

    /// Gives it a book, in place of the one of that kind that it had. What the book lacks is searched.
    ///
    /// ```no_run
    /// use bestmove::connect4::{Options, Solver, book::Book};
    ///
    /// let mut solver = Solver::new(&Options::default())?;
    /// solver.set_book(Book::read("opening.book".as_ref())?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_book(&mut self, book: Book) {
        Arc::make_mut(&mut self.shared.books).replace(book);
    }

    /// Resumes from a checkpoint, in which its searches on that board then keep what they prove.
    pub fn set_checkpoint(&mut self, checkpoint: &Checkpoint) {
        self.shared.checkpoint = Some(checkpoint.clone());
        self.recall();
    }

    /// Refuses a board if the book or the checkpoint that it was given is for another, where they are of no use.
    pub fn check_board(&self, wanted: Size) -> Result<(), OtherBoard> {
        let given = [
            ("book", self.shared.books.given),
            ("checkpoint", self.shared.checkpoint.as_ref().map(Checkpoint::size)),
        ];
        given.into_iter().try_for_each(|(what, size)| match size {
            Some(size) if size != wanted => Err(OtherBoard { what, size, wanted }),
            _ => Ok(()),
        })
    }

    /// The options in force.
    pub fn options(&self) -> &Options {
        &self.shared.options
    }

    /// Changes the time limit for later calls.
    pub fn set_time_limit(&mut self, limit: Option<Duration>) {
        self.shared.options.time_limit = limit;
        self.meter.restart_with(limit);
    }

    /// A handle with which another thread can stop this solver.
    pub fn canceller(&self) -> Canceller {
        self.shared.canceller.clone()
    }

    /// A handle with which another thread can see how far a long search has come.
    pub fn monitor(&self) -> Monitor {
        self.shared.monitor.clone()
    }

    /// The nodes that all of its threads have searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.own.nodes + self.helpers.iter().map(|helper| helper.nodes).sum::<u64>()
    }

    /// Empties the tables of all but a checkpoint. This also takes up all their memory, so no later search waits for a page.
    pub fn clear(&mut self) {
        self.shared.table.clear();
        self.workers().for_each(|worker| worker.table.clear());
        self.recall();
    }

    /// The exact score, without a move. Every position in the book is answered without a search.
    pub fn score(&mut self, position: &Position) -> Result<Bounds, GameOver> {
        Ok(self.evaluate(position, Precision::Exact)?.bounds)
    }

    /// The exact score, with whichever best move the search found.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, GameOver> {
        self.begin(position)?;
        Ok(self.narrow(position, Goal::EXACT))
    }

    /// Only win, draw or loss, which is faster: see [`Bounds::outcome`]. The move keeps that outcome.
    pub fn solve_weak(&mut self, position: &Position) -> Result<Solution, GameOver> {
        self.begin(position)?;
        Ok(self.narrow(position, Goal::OUTCOME))
    }

    /// As [`solve`](Self::solve), but the move depends on the position alone: it is the first
    /// best move in the order of [`Size::centre_first`](super::Size::centre_first), unless the search is stopped.
    pub fn best_move(&mut self, position: &Position) -> Result<Solution, GameOver> {
        self.begin(position)?;
        Ok(self.first_best_move(position))
    }

    /// Every best move. It is faster than [`analyze`](Self::analyze), which also scores the others.
    pub fn best_moves(&mut self, position: &Position) -> Result<Columns, Unsolved> {
        self.begin(position)?;
        let score = self.narrow_bounds(position, Goal::EXACT).score().ok_or(Unsolved::Stopped)?;
        self.moves_achieving(position, position.legal_moves(), score).ok_or(Unsolved::Stopped)
    }

    /// The exact score of every move.
    pub fn analyze(&mut self, position: &Position) -> Result<Analysis, GameOver> {
        self.begin(position)?;
        // The position's own score comes first: if time runs out, that and a best move are worth most.
        let whole = self.narrow(position, Goal::EXACT);
        Ok(Analysis::from_fn(position, |column| {
            if column == whole.best_move && whole.bounds.score().is_some() {
                return whole.bounds;
            }
            let goal = Goal::up_to(whole.bounds.upper);
            let mut bounds =
                search::narrow_move(position, column, goal, |child, goal| self.narrow_bounds(child, goal));
            bounds.upper = bounds.upper.min(whole.bounds.upper);
            if column == whole.best_move {
                bounds.lower = bounds.lower.max(whole.bounds.lower);
            }
            bounds
        }))
    }

    /// Only win, draw or loss for every move, which is faster.
    pub fn analyze_weak(&mut self, position: &Position) -> Result<Analysis, GameOver> {
        self.begin(position)?;
        Ok(Analysis::from_fn(position, |column| {
            search::narrow_move(position, column, Goal::OUTCOME, |child, goal| {
                self.narrow_bounds(child, goal)
            })
        }))
    }

    /// The game that follows when both sides play [`best_move`](Self::best_move).
    pub fn best_line(&mut self, position: &Position) -> Result<Line, GameOver> {
        self.begin(position)?;
        let (mut position, mut moves) = (*position, Vec::new());
        while position.ending().is_none() {
            let found = self.first_best_move(&position);
            if found.bounds.score().is_none() {
                break;
            }
            moves.push(found.best_move);
            position = position.play(found.best_move).expect("a best move is legal");
        }
        Ok(Line { moves, complete: position.ending().is_some() })
    }

    fn workers(&mut self) -> impl Iterator<Item = &mut Worker> {
        std::iter::once(&mut self.own).chain(&mut self.helpers)
    }

    /// Starts a call.
    fn begin(&mut self, position: &Position) -> Result<(), GameOver> {
        self.meter.begin_call();
        position.ending().map_or(Ok(()), |ending| Err(GameOver(ending)))
    }

    /// Whether a legal move scores at least `score`, or `None` if the search was stopped.
    pub(in crate::connect4) fn achieves(
        &mut self,
        position: &Position,
        column: Column,
        score: Score,
    ) -> Option<bool> {
        search::achieves(position, column, score, |child, goal| self.narrow_bounds(child, goal))
    }

    /// Those of some legal moves that score at least `score`, or `None` if the search was stopped.
    pub(in crate::connect4) fn moves_achieving(
        &mut self,
        position: &Position,
        among: Columns,
        score: Score,
    ) -> Option<Columns> {
        let verdicts = among
            .iter()
            .map(|column| self.achieves(position, column, score).map(|does| does.then_some(column)));
        Some(verdicts.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// What can be proven about a legal move, for the side that plays it.
    pub(in crate::connect4) fn score_move(&mut self, position: &Position, column: Column) -> Bounds {
        search::narrow_move(position, column, Goal::EXACT, |child, goal| self.narrow_bounds(child, goal))
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("options", &self.shared.options).finish_non_exhaustive()
    }
}
