//! Building a complete book, on one machine or in shards, with a checkpoint from which a stopped build resumes.

use super::draft::Draft;
use super::plan::Plan;
use super::{CompleteBook, STONES, deep};
use crate::connect4::book::file::{self, Kind};
use crate::connect4::book::work::{self, SAVE_EVERY};
use crate::connect4::book::{BookError, Progress};
use crate::connect4::{Options, Position, Score, Solver};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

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
    pub const MAX_DEEP: usize = 1_000_000;

    fn validate(&self) -> Result<(), BookError> {
        match self.deep.iter().find(|position| !deep::accepts(position)) {
            _ if !Plan::accepts(&self.root) => Err(BookError::Root(self.root.state())),
            _ if self.deep.len() > Self::MAX_DEEP => Err(BookError::TooManyDeep),
            Some(position) => Err(BookError::Deep(position.state())),
            None => Ok(()),
        }
    }

    /// Those of the positions that are this build's to search.
    fn share(&self, positions: &[Position]) -> impl Iterator<Item = Position> {
        let is_ours = |&index: &usize| self.shard.is_none_or(|shard| shard.holds(index, positions.len()));
        (0..positions.len()).filter(is_ours).map(|index| positions[index])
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
        let plan = Plan::new(read_shard(first)?.root());
        let mut draft = Draft::new(&plan, &[]);
        for path in std::iter::once(first).chain(others.iter().map(AsRef::as_ref)) {
            let shard = read_shard(path)?;
            if shard.root() != plan.root {
                return Err(BookError::OtherRoot(path.into()));
            }
            draft.absorb(&shard).map_err(|position| BookError::Conflict(path.into(), position.state()))?;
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
    let (mut solver, checkpoint) = (work::solver_without_book(options)?, &file::checkpoint_of(output)?);
    let earlier = resume(checkpoint, &recipe.root)?;
    let plan = Plan::new(recipe.root);
    let mut draft = Draft::new(&plan, &recipe.deep);
    earlier.inspect(|earlier| draft.absorb(earlier).expect("a new draft has no score to differ"));
    let save = |draft: &Draft| file::write(checkpoint, Kind::CompleteDraft, &draft.book().body);
    // Saving first shows at once if the folder cannot be written.
    save(&draft)?;

    let deep = draft.deep_positions();
    let share = recipe.share(&deep).chain(recipe.share(&plan.layers[STONES]));
    let wanted: Vec<Position> = share.filter(|position| draft.get(position).is_none()).collect();
    let (mut done, mut saved_at, mut saved) = (0, Instant::now(), Ok(()));
    solver.batch(
        wanted.iter(),
        |solver, position| (position, search(solver, position)),
        |(position, score)| {
            draft.set(position, score.expect("nothing stops a search whose result is still wanted"));
            done += 1;
            if saved_at.elapsed() >= save_every || done == wanted.len() {
                (saved, saved_at) = (save(&draft), Instant::now());
            }
            progress(Progress { stones: position.stones(), done, total: wanted.len() });
            if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    saved?;
    match recipe.shard {
        Some(_) => file::write(output, Kind::CompleteDraft, &draft.book().body)?,
        None => file::write(output, Kind::Complete, &draft.finish().body)?,
    }
    std::fs::remove_file(checkpoint).map_err(|error| BookError::Write(checkpoint.into(), error))
}

/// A file that holds anything else than scores of this book is refused, and so never overwritten.
fn resume(checkpoint: &Path, root: &Position) -> Result<Option<CompleteBook>, BookError> {
    let earlier = match file::read_if_present(checkpoint)? {
        None => return Ok(None),
        Some((Kind::CompleteDraft | Kind::Complete, body)) => CompleteBook::from_body(body),
        Some(_) => return Err(BookError::InTheWay(checkpoint.into())),
    };
    match earlier {
        None => Err(BookError::Damaged(checkpoint.into())),
        Some(earlier) if earlier.root() != *root => Err(BookError::InTheWay(checkpoint.into())),
        found => Ok(found),
    }
}

/// The score of an unfinished game, or `None` if the search was stopped.
pub(super) fn search(solver: &mut Solver, position: &Position) -> Option<Score> {
    solver.solve(position).ok()?.bounds.score()
}
