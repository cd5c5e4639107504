//! Building a complete book, on one machine or in shards.

use super::job::{Job, Progress, SAVE_EVERY, Work};
use crate::connect4::books::complete::deep;
use crate::connect4::books::complete::draft::Draft;
use crate::connect4::books::complete::layer::STONES;
use crate::connect4::books::complete::walk::{self, Walk};
use crate::connect4::books::file::{self, Kind};
use crate::connect4::books::{BookError, CompleteBook, error};
use crate::connect4::{Options, Position, Score, Solver};
use std::path::Path;
use std::time::Duration;

/// What to build. By default it is the whole book from the empty board, without deep positions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The layers hold the positions that follow this one, which has at most 12 stones.
    pub root: Position,
    /// Unfinished games with 13 to 16 stones to hold as well: at most [`MAX_DEEP`](Self::MAX_DEEP).
    pub deep: Vec<Position>,
    /// The only share to search. The output is then a draft, for [`CompleteBook::merge`].
    pub shard: Option<Shard>,
}

impl Recipe {
    /// The most deep positions of a recipe.
    pub const MAX_DEEP: usize = error::MAX_DEEP;

    fn validate(&self) -> Result<(), BookError> {
        match self.deep.iter().find(|position| !deep::accepts(position)) {
            _ if !walk::is_root(&self.root) => Err(BookError::Root(self.root.state())),
            _ if self.deep.len() > Self::MAX_DEEP => Err(BookError::TooManyDeep),
            Some(position) => Err(BookError::Deep(position.state())),
            None => Ok(()),
        }
    }

    /// Those of `total` positions that are this build's to search.
    fn share(
        &self,
        positions: impl Iterator<Item = Position>,
        total: usize,
    ) -> impl Iterator<Item = Position> {
        let is_ours =
            move |&(index, _): &(usize, _)| self.shard.is_none_or(|shard| shard.holds(index, total));
        positions.enumerate().filter(is_ours).map(|(_, position)| position)
    }
}

/// One of several shares of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl Shard {
    /// The most shards of a build.
    pub const MAX_COUNT: usize = 10_000;

    /// Shard `number`, from 1, of `count`, which is at most [`MAX_COUNT`](Self::MAX_COUNT).
    pub fn new(number: usize, count: usize) -> Option<Self> {
        ((1..=count).contains(&number) && count <= Self::MAX_COUNT).then_some(Self { number, count })
    }

    /// Neighbours share work, but some stretches are far harder than others. So a shard gets a few long runs.
    fn holds(self, index: usize, total: usize) -> bool {
        const RUNS: u64 = 8;
        let run = index as u64 * RUNS * self.count as u64 / total as u64;
        run % self.count as u64 + 1 == self.number as u64
    }
}

impl CompleteBook {
    /// Searches a book, or one shard of it, and writes it to `output`.
    ///
    /// The options change only the speed. Until it is done, its progress is
    /// kept in `output` + `.partial`, from where another call resumes.
    pub fn build(
        output: &Path,
        recipe: &Recipe,
        options: &Options,
        progress: impl FnMut(Progress) + Send,
    ) -> Result<(), BookError> {
        build(output, recipe, options, SAVE_EVERY, progress)
    }

    /// Writes the book that these shards make up, which is byte for byte what one [`build`](Self::build) writes.
    pub fn merge(output: &Path, first: &Path, others: &[impl AsRef<Path>]) -> Result<(), BookError> {
        let mut draft = Draft::new(read_shard(first)?.root(), &[])?;
        for path in std::iter::once(first).chain(others.iter().map(AsRef::as_ref)) {
            let shard = read_shard(path)?;
            if shard.root() != draft.root {
                return Err(BookError::OtherRoot(path.into()));
            }
            if let Some(position) = draft.absorb(&shard)? {
                return Err(BookError::Conflict(path.into(), position.state()));
            }
        }
        match draft.missing().count() {
            0 => file::write(output, Kind::Complete, &draft.finish().body),
            missing => Err(BookError::ShardsMissing(missing)),
        }
    }
}

fn read_shard(path: &Path) -> Result<CompleteBook, BookError> {
    match file::read(path)? {
        (Kind::CompleteDraft | Kind::Complete, body) => {
            CompleteBook::from_body(body).ok_or_else(|| BookError::Damaged(path.into()))
        }
        _ => Err(BookError::OtherKind(path.into())),
    }
}

pub(super) fn build(
    output: &Path,
    recipe: &Recipe,
    options: &Options,
    save_every: Duration,
    mut progress: impl FnMut(Progress) + Send,
) -> Result<(), BookError> {
    recipe.validate()?;
    let mut job = Job::start(output, options, save_every)?;
    let earlier = job.resume(&[Kind::CompleteDraft, Kind::Complete], CompleteBook::from_body)?;
    if earlier.as_ref().is_some_and(|earlier| earlier.root() != recipe.root) {
        return Err(BookError::InTheWay(job.checkpoint));
    }
    let mut draft = Draft::new(recipe.root, &recipe.deep)?;
    if let Some(earlier) = &earlier {
        draft.absorb(earlier)?;
    }
    let (deep, layer) = (draft.deep_positions(), || Walk::new(recipe.root, STONES));
    let layer_total = layer().count();
    let wanted = || {
        let share = recipe.share(deep.iter().copied(), deep.len()).chain(recipe.share(layer(), layer_total));
        share.filter(|position| earlier.as_ref().is_none_or(|earlier| earlier.score(position).is_none()))
    };
    let total = wanted().count();
    job.search(&mut draft, wanted(), total, &mut progress)?;
    match recipe.shard {
        Some(_) => job.finish(Kind::CompleteDraft, &draft.book().body),
        None => job.finish(Kind::Complete, &draft.finish().body),
    }
}

impl Work for Draft {
    type Entry = Score;

    fn search(solver: &mut Solver, position: &Position) -> Option<Score> {
        solver.solve(position).ok()?.bounds.score()
    }

    fn keep(&mut self, position: &Position, score: Score) {
        self.set(position, score);
    }

    fn save(&self, checkpoint: &Path) -> Result<(), BookError> {
        file::write(checkpoint, Kind::CompleteDraft, &self.book().body)
    }
}
