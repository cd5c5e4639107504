//! Checking a book against fresh searches of some of its positions.

use super::contest::build::Known;
use super::job::{Progress, Work, solver_without_book};
use crate::connect4::book::complete::draft::Draft;
use crate::connect4::book::complete::walk::Walk;
use crate::connect4::book::{BookError, CompleteBook, ContestBook};
use crate::connect4::{Options, Position, Solver};
use bestmove_engine::Random;
use std::ops::ControlFlow;

impl CompleteBook {
    /// Searches `count` positions afresh, or all if there are fewer, compares the scores, and returns how many.
    ///
    /// The seed decides which. They are in the last layer or beyond, since the others follow from
    /// those, and a tenth of them are deep ones. The options change only the speed.
    pub fn check_sample(
        &self,
        count: usize,
        seed: u64,
        options: &Options,
        progress: impl FnMut(Progress) + Send,
    ) -> Result<usize, BookError> {
        let solver = solver_without_book(options)?;
        BookError::unless_room(self.walk_mib() + 1)?;
        let layer = || Walk::new(self.root(), self.scope.stones).chain(self.rim_positions());
        let (layer_total, deep_total) = (layer().count(), self.deep_positions().count());
        let deep_count = (count / 10).max(count.saturating_sub(layer_total)).min(deep_total);
        let layer_count = (count - deep_count).min(layer_total);
        let sample = draw(self.deep_positions(), deep_total, deep_count, seed).chain(draw(
            layer(),
            layer_total,
            layer_count,
            seed,
        ));
        check::<Draft>(solver, sample, deep_count + layer_count, |position| self.score(position), progress)
    }
}

impl ContestBook {
    /// Searches `count` entries afresh, or all if there are fewer, compares scores and moves,
    /// and returns how many. The seed decides which. The options change only the speed.
    pub fn check_sample(
        &self,
        count: usize,
        seed: u64,
        options: &Options,
        progress: impl FnMut(Progress) + Send,
    ) -> Result<usize, BookError> {
        let (solver, total) = (solver_without_book(options)?, self.entries().len());
        let count = count.min(total);
        BookError::unless_room(1 + (count >> 14))?;
        let mut sample: Vec<_> =
            draw(self.entries().map(|(position, _)| position), total, count, seed).collect();
        // What the fuller positions leave in the table speeds up the others.
        sample.sort_by_key(|position| std::cmp::Reverse(position.stones()));
        check::<Known>(solver, sample.into_iter(), count, |position| self.entry(position), progress)
    }
}

/// `count` of `total` positions, each as likely as any other, without holding them.
fn draw(
    positions: impl Iterator<Item = Position>,
    mut total: usize,
    mut count: usize,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let (mut random, wanted) = (Random::new(seed), count);
    let is_drawn = move |_: &Position| {
        let is_drawn = random.draw() % (total as u64) < count as u64;
        (total, count) = (total - 1, count - usize::from(is_drawn));
        is_drawn
    };
    positions.filter(is_drawn).take(wanted)
}

/// Compares a search of each of `total` positions with what the book has `stored`.
fn check<W: Work<Entry: PartialEq>>(
    mut solver: Solver,
    sample: impl Iterator<Item = Position> + Send,
    total: usize,
    stored: impl Fn(&Position) -> Option<W::Entry> + Sync,
    mut progress: impl FnMut(Progress) + Send,
) -> Result<usize, BookError> {
    let (mut done, mut verdict) = (0, Ok(total));
    let compare =
        |solver: &mut Solver, position| (position, W::search(solver, &position) == stored(&position));
    solver.batch(sample, compare, |(position, agrees)| {
        if !agrees {
            verdict = Err(BookError::Refuted(position.state()));
            return ControlFlow::Break(());
        }
        done += 1;
        progress(Progress { stones: position.stones(), done, total });
        ControlFlow::Continue(())
    });
    verdict
}
