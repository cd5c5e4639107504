//! Building a complete book, on one machine or in shards.

use crate::connect4::book::complete::draft::{Draft, Saved, check_room_for_rim};
use crate::connect4::book::complete::scope::Scope;
use crate::connect4::book::complete::walk::Walk;
use crate::connect4::book::complete::{deep, rim};
use crate::connect4::book::file::{self, Kind};
use crate::connect4::book::job::{Job, Progress, SAVE_EVERY, Work};
use crate::connect4::book::{BookError, CompleteBook, error};
use crate::connect4::{Options, Position, Score, Size, Solver};
use std::path::Path;
use std::time::Duration;

/// What to build. By default it is the 12-stone book from the empty standard board, without deep positions or a rim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The layers hold the positions that follow this one, on its board.
    pub root: Position,
    /// The stones of the last layer: no fewer than the root has, and at most [`most_stones`](Self::most_stones).
    pub stones: usize,
    /// Unfinished games with 13 to 16 stones to hold beyond the default layers: at most [`MAX_DEEP`](Self::MAX_DEEP).
    pub deep: Vec<Position>,
    /// The only share to search. The output is then a draft, for [`CompleteBook::merge`].
    pub shard: Option<Shard>,
    /// Whether to add the rim to the default layers: the 13-stone positions that are quiet and about even.
    pub rim: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            root: Position::EMPTY,
            stones: Scope::STANDARD.stones,
            deep: Vec::new(),
            shard: None,
            rim: false,
        }
    }
}

impl Recipe {
    /// The most deep positions of a recipe.
    pub const MAX_DEEP: usize = error::MAX_DEEP;

    /// The most stones of a book for this board, which keep its file under 256 MiB.
    pub fn most_stones(size: Size) -> usize {
        Scope::most_stones(size)
    }

    fn validate(&self) -> Result<Scope, BookError> {
        let scope = Scope { size: self.root.size(), stones: self.stones };
        let most = Self::most_stones(scope.size);
        match self.deep.iter().find(|position| scope != Scope::STANDARD || !deep::accepts(position)) {
            _ if scope.stones > most => Err(BookError::TooManyStones(scope.size, most)),
            _ if !scope.takes_root(&self.root) => Err(BookError::Root(self.root.state())),
            _ if self.rim && (scope != Scope::STANDARD || self.shard.is_some()) => Err(BookError::Rim),
            _ if self.deep.len() > Self::MAX_DEEP => Err(BookError::TooManyDeep),
            Some(position) => Err(BookError::Deep(position.state())),
            None => Ok(scope),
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

    /// The board of a shard.
    pub fn size_of_shard(path: &Path) -> Result<Size, BookError> {
        read_shard(path).map(|shard| shard.book.size())
    }

    /// Writes the book that these shards make up, which is byte for byte what one [`build`](Self::build) writes.
    pub fn merge(output: &Path, first: &Path, others: &[impl AsRef<Path>]) -> Result<(), BookError> {
        let mut draft =
            read_shard(first).and_then(|first| Draft::new(first.book.scope, first.book.root(), &[]))?;
        for path in std::iter::once(first).chain(others.iter().map(AsRef::as_ref)) {
            let shard = read_shard(path)?;
            if (shard.book.scope, shard.book.root()) != (draft.scope, draft.root) {
                return Err(BookError::OtherRoot(path.into()));
            }
            if let Some(position) = draft.absorb(&shard)? {
                return Err(BookError::Conflict(path.into(), position.state()));
            }
        }
        match draft.missing() {
            0 => draft.finish().and_then(|book| file::write(output, book.kind(), &book.body)),
            missing => Err(BookError::ShardsMissing(missing)),
        }
    }
}

fn read_shard(path: &Path) -> Result<Saved, BookError> {
    match file::read(path)? {
        (kind, body) if Kind::COMPLETE.contains(&kind) => {
            Saved::from_body(kind, body).ok_or_else(|| BookError::Damaged(path.into()))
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
    let scope = recipe.validate()?;
    let mut job = Job::start(output, options, save_every)?;
    let earlier = job.resume(&Kind::COMPLETE, Saved::from_body)?;
    if earlier.as_ref().is_some_and(|Saved { book, .. }| (book.scope, book.root()) != (scope, recipe.root)) {
        return Err(BookError::InTheWay(job.checkpoint));
    }
    let mut draft = Draft::new(scope, recipe.root, &recipe.deep)?;
    draft.rim = recipe.rim.then(Vec::new);
    if let Some(earlier) = &earlier {
        draft.absorb(earlier)?;
    }
    let (deep, layer) = (draft.deep_positions(), || Walk::new(recipe.root, scope.stones));
    let layer_total = layer().count();
    let wanted = || {
        let share = recipe.share(deep.iter().copied(), deep.len()).chain(recipe.share(layer(), layer_total));
        share.filter(|position| earlier.as_ref().is_none_or(|earlier| earlier.book.score(position).is_none()))
    };
    let total = wanted().count();
    job.search(&mut draft, wanted(), total, &mut progress)?;
    if recipe.shard.is_some() {
        let (kind, body) = draft.contents();
        return job.finish(kind, &body);
    }
    if let Some(done) = draft.rim.as_ref().map(Vec::len) {
        check_room_for_rim(&recipe.root)?;
        let (total, last) = (draft.missing(), draft.last().clone());
        let wanted = rim::positions(recipe.root, last).skip(done).map(|(position, _)| position);
        job.search(&mut Rim(&mut draft), wanted, total, &mut progress)?;
    }
    let book = draft.finish()?;
    job.finish(book.kind(), &book.body)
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
        let (kind, body) = self.contents();
        file::write(checkpoint, kind, &body)
    }
}

/// A draft whose rim is being searched. The scores come in order, so they need no keys.
struct Rim<'a>(&'a mut Draft);

impl Work for Rim<'_> {
    type Entry = Score;

    fn search(solver: &mut Solver, position: &Position) -> Option<Score> {
        Draft::search(solver, position)
    }

    fn keep(&mut self, _: &Position, score: Score) {
        self.0.rim.get_or_insert_default().push(score);
    }

    fn save(&self, checkpoint: &Path) -> Result<(), BookError> {
        self.0.save(checkpoint)
    }
}
