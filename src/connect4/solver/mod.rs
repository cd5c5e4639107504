//! The solver: it owns the tables, and turns each question into book look-ups and searches.

mod answers;
mod batch;
mod cancel;
mod lookup;
mod memory;
mod options;
mod threads;

pub use answers::{Analysis, Line, Solution, Unsolved};
pub use cancel::Canceller;
pub use options::{Options, SetupError};

use super::search::{self, Finding, Goal};
use super::{Bounds, Column, Columns, GameOver, Position, Score};
use memory::Memory;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// An exact Connect Four solver. Its tables carry over from call to call, and change only the speed.
pub struct Solver {
    options: Options,
    shared_table: Arc<Memory>,
    local_table: Memory,
    /// A solver for each thread but the caller's.
    helpers: Vec<Solver>,
    canceller: Canceller,
    /// Set while a batch or a search with threads winds down, because nobody wants more results.
    abandoned: Arc<AtomicBool>,
    deadline: Option<Instant>,
    nodes: u64,
}

impl Solver {
    /// A solver with empty tables. Their memory is reserved now, and is taken up as the search touches it.
    pub fn new(options: &Options) -> Result<Self, SetupError> {
        options.validate()?;
        let out_of_memory = SetupError::OutOfMemory(options.table_mb);
        let bytes = options.table_mb.checked_mul(1 << 20).ok_or(out_of_memory)?;
        let shared_table = Arc::new(Memory::zeroed(bytes).ok_or(out_of_memory)?);
        let (canceller, abandoned) = (Canceller::default(), Arc::default());
        let one_thread = || {
            Ok(Self {
                options: options.clone(),
                shared_table: Arc::clone(&shared_table),
                local_table: Memory::zeroed(search::LOCAL_TABLE_BYTES).ok_or(out_of_memory)?,
                helpers: Vec::new(),
                canceller: canceller.clone(),
                abandoned: Arc::clone(&abandoned),
                deadline: None,
                nodes: 0,
            })
        };
        let helpers = (1..options.threads).map(|_| one_thread()).collect::<Result<_, _>>()?;
        Ok(Self { helpers, ..one_thread()? })
    }

    /// The options in force.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Changes the time limit for later calls.
    pub fn set_time_limit(&mut self, limit: Option<Duration>) {
        self.options.time_limit = limit;
        self.helpers.iter_mut().for_each(|helper| helper.set_time_limit(limit));
    }

    /// A handle with which another thread can stop this solver.
    pub fn canceller(&self) -> Canceller {
        self.canceller.clone()
    }

    /// The nodes that all of its threads have searched since it was made.
    pub fn nodes(&self) -> u64 {
        self.nodes + self.helpers.iter().map(Self::nodes).sum::<u64>()
    }

    /// Empties the tables. This also takes up all their memory, so no later search waits for a page.
    pub fn clear(&mut self) {
        self.shared_table.shared().iter().for_each(|word| word.store(0, Ordering::Relaxed));
        self.local_table.exclusive().fill(0);
        self.helpers.iter_mut().for_each(|helper| helper.local_table.exclusive().fill(0));
    }

    /// The exact score, without a move. Every position in the book is answered without a search.
    pub fn score(&mut self, position: &Position) -> Result<Bounds, GameOver> {
        self.begin(position)?;
        Ok(self.narrow_bounds(position, Goal::EXACT))
    }

    /// The exact score, with whichever best move the search found.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, GameOver> {
        self.begin(position)?;
        Ok(self.narrow(position, Goal::EXACT).into())
    }

    /// Only win, draw or loss, which is faster: see [`Bounds::outcome`]. The move keeps that outcome.
    pub fn solve_weak(&mut self, position: &Position) -> Result<Solution, GameOver> {
        self.begin(position)?;
        Ok(self.narrow(position, Goal::OUTCOME).into())
    }

    /// As [`solve`](Self::solve), but the move depends on the position alone: it is the first
    /// best move in the order of [`Column::CENTRE_FIRST`], unless the search is stopped.
    pub fn best_move(&mut self, position: &Position) -> Result<Solution, GameOver> {
        self.begin(position)?;
        Ok(self.first_best_move(position).into())
    }

    /// Every best move. It is faster than [`analyze`](Self::analyze), which also scores the others.
    pub fn best_moves(&mut self, position: &Position) -> Result<Columns, Unsolved> {
        self.begin(position)?;
        let score = self.narrow_bounds(position, Goal::EXACT).score().ok_or(Unsolved::Stopped)?;
        let verdicts =
            position.legal_moves().iter().map(|column| match self.achieves(position, column, score) {
                Some(best) => Ok(best.then_some(column)),
                None => Err(Unsolved::Stopped),
            });
        verdicts.filter_map(Result::transpose).collect()
    }

    /// The exact score of every move.
    pub fn analyze(&mut self, position: &Position) -> Result<Analysis, GameOver> {
        self.begin(position)?;
        // The position's own score comes first: if time runs out, that and a best move are worth most.
        let whole = self.narrow(position, Goal::EXACT);
        let mut columns = [None; _];
        for column in position.legal_moves().centre_first() {
            let mut bounds = self.narrow_move(position, column, Goal::EXACT);
            bounds.upper = bounds.upper.min(whole.bounds.upper);
            if column == whole.best_move {
                bounds.lower = bounds.lower.max(whole.bounds.lower);
            }
            columns[column.index()] = Some(bounds);
        }
        Ok(Analysis { columns })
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

    /// Starts the clock of a call.
    fn begin(&mut self, position: &Position) -> Result<(), GameOver> {
        self.deadline = self.options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        position.ending().map_or(Ok(()), |ending| Err(GameOver(ending)))
    }

    /// Whether a legal move scores at least `score`, or `None` if the search was stopped.
    pub(super) fn achieves(&mut self, position: &Position, column: Column, score: Score) -> Option<bool> {
        search::achieves(position, column, score, |child, goal| self.narrow_bounds(child, goal))
    }

    fn narrow_move(&mut self, position: &Position, column: Column, goal: Goal) -> Bounds {
        search::narrow_move(position, column, goal, |child, goal| self.narrow_bounds(child, goal))
    }
}

impl From<Finding> for Solution {
    fn from(finding: Finding) -> Self {
        Self { bounds: finding.bounds, best_move: finding.best_move }
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("options", &self.options).finish_non_exhaustive()
    }
}

fn thread() -> std::thread::Builder {
    std::thread::Builder::new().name("bestmove".into())
}
