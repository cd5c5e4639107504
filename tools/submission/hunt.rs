//! Finds the slow games: runs the submission's own search, from empty tables, on every position that an opponent can bring about.
//!
//! A costly position gets a move, and then all replies to that move are tried too.

use crate::Result;
use crate::survey::{Cost, Entry, Survey};
use bestmove::connect4::{Column, Position, Score, Simd, Solver};
use bestmove::stored::Lock;
use bestmove_engine::search::{Goal, Host, LOCAL_TABLE_BYTES, Search};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::AtomicU64;

/// A search that reaches this cost is stopped, and the library gives the move.
pub const MOST_COST: Cost = 20;
/// As much of the submission's table as so short a search can use.
const SHARED_WORDS: usize = 1 << 18;
/// The survey is saved after so many positions.
const BATCH: usize = 20_000;

/// It lends no network, so the nodes are those of the submission.
struct Stopper;

impl Host for Stopper {
    fn should_stop(&self, nodes: u64) -> bool {
        nodes >> MOST_COST > 0
    }

    fn simd(&self) -> Simd {
        Simd::best()
    }
}

fn measure(solver: &mut Solver, position: &Position) -> Entry {
    thread_local! {
        static TABLES: RefCell<(Vec<AtomicU64>, Vec<u64>)> = RefCell::default();
    }
    let (found, nodes) = TABLES.with_borrow_mut(|(shared, local)| {
        shared.clear();
        shared.resize_with(SHARED_WORDS, AtomicU64::default);
        local.clear();
        local.resize(LOCAL_TABLE_BYTES / 8, 0);
        let mut search = Search::new(shared, local).with_host(&Stopper);
        (search.narrow(position, Goal::EXACT), search.nodes())
    });
    let solution = if found.bounds.score().is_some() {
        found
    } else {
        solver.best_move(position).expect("the game goes on")
    };
    Entry { cost: (nodes.max(1).ilog2() as Cost).min(MOST_COST), best_move: solution.best_move }
}

/// Completes the survey in this file, or a new one, down to this depth.
pub fn hunt(solver: &mut Solver, path: &Path, depth: Cost) -> Result<()> {
    let _lock = Lock::take(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut survey = if path.exists() { Survey::read(path)? } else { Survey::default() };
    survey.depth = depth;
    loop {
        survey.write(path)?;
        let (done, open): (Vec<_>, Vec<_>) =
            survey.walk().into_iter().partition(|at| survey.get(at).is_some());
        eprintln!("{} positions are measured, and at least {} are not", done.len(), open.len());
        if open.is_empty() {
            return Ok(());
        }
        // Mirror images are searched differently. Always the same one is taken, so that all runs give the same file.
        let open = open.iter().map(|at| std::cmp::min_by_key(*at, at.mirrored(), Position::key));
        let work = |solver: &mut Solver, position| (position, measure(solver, &position));
        solver.batch(open.take(BATCH), work, |(position, entry)| {
            survey.insert(&position, entry);
            ControlFlow::Continue(())
        });
    }
}

/// Asks the library whether the move of each so manyth position that could enter a book is a best one. Gives their number.
pub fn verify(solver: &mut Solver, survey: &Survey, every: usize) -> Result<usize> {
    let moves = survey.walk().into_iter().filter_map(|at| Some((at, survey.followed(&at)?))).step_by(every);
    let (mut count, mut wrong) = (0, None);
    let work = |solver: &mut Solver, (position, column): (Position, Column)| {
        let after = position.play(column).ok();
        let score = after.and_then(|after| {
            Score::of_last_move(&after).or_else(|| Some(-solver.score(&after).ok()?.score()?))
        });
        let is_best =
            score.is_some() && score == solver.score(&position).ok().and_then(|bounds| bounds.score());
        (!is_best).then(|| format!("column {column} is no best move in {}", position.state()))
    };
    solver.batch(moves, work, |complaint| {
        (count, wrong) = (count + 1, complaint);
        if wrong.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    wrong.map_or(Ok(count), |complaint| Err(complaint.into()))
}
