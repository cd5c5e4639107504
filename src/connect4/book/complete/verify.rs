//! Checking a complete book: against itself by minimax, and against fresh searches.

use super::draft::Draft;
use super::plan::Plan;
use super::{CompleteBook, STONES, STORED, build};
use crate::connect4::book::{BookError, Progress, work};
use crate::connect4::random::Random;
use crate::connect4::{Options, Position, Solver};

impl CompleteBook {
    /// Checks that the book holds every position up to 12 stones, and that each layer follows from the next by
    /// minimax, and returns the number of its positions. It does not search, so it takes the last layer on trust.
    pub fn check_consistency(&self) -> Result<usize, BookError> {
        let plan = Plan::new(self.root());
        let mut draft = Draft::new(&plan, &[]);
        draft.absorb(self).expect("a new draft has no score to differ");
        if let Some(position) = draft.missing().next() {
            return Err(BookError::Missing(position.state()));
        }
        let derived = draft.finish();
        let mut stored = STORED.iter().rev().flat_map(|&stones| &plan.layers[stones]).copied();
        let differs = stored.find(|position| self.score(position) != derived.score(position));
        let mut before_deep = plan.layers[STONES].iter().copied().chain(self.deep_positions());
        match differs.or_else(|| before_deep.find(|position| self.has_better_move(position))) {
            Some(position) => Err(BookError::Inconsistent(position.state())),
            None => Ok(plan.layers.iter().map(Vec::len).sum::<usize>() + self.deep().len()),
        }
    }

    /// Whether a move whose score the book knows is better than the position's own score.
    fn has_better_move(&self, position: &Position) -> bool {
        let moves = position.children().filter_map(|(_, child)| Some(-self.score(&child)?));
        moves.max() > self.score(position)
    }

    /// Searches `count` positions afresh, or all if there are fewer, compares the scores, and returns how many.
    ///
    /// The seed decides which. They have 12 stones or more, since the others follow from
    /// those, and a tenth of them are deep ones. The options change only the speed.
    pub fn check_sample(
        &self,
        count: usize,
        seed: u64,
        options: &Options,
        progress: impl FnMut(Progress) + Send,
    ) -> Result<usize, BookError> {
        let mut random = Random::new(seed);
        let mut draw = |mut positions: Vec<Position>, count: usize| {
            let count = count.min(positions.len());
            for next in 0..count {
                let chosen = next + (random.next() % (positions.len() - next) as u64) as usize;
                positions.swap(next, chosen);
            }
            positions.truncate(count);
            positions
        };
        let layer = Plan::new(self.root()).layers.swap_remove(STONES);
        let deep_count = (count / 10).max(count.saturating_sub(layer.len()));
        let mut sample = draw(self.deep_positions().collect(), deep_count);
        sample.extend(draw(layer, count - sample.len()));

        let agrees = |solver: &mut Solver, position: &Position| {
            build::search(solver, position) == self.score(position)
        };
        work::check_each(&sample, options, agrees, progress)
    }
}
