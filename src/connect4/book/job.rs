//! The one loop that builds either book: it searches, and keeps a checkpoint from which a stopped build resumes.

use crate::connect4::book::BookError;
use crate::connect4::book::file::{self, Kind};
use crate::connect4::{Options, Position, Solver};
use crate::stored::{Lock, check_replaceable};
use std::fs;
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How often a build writes its checkpoint.
pub(super) const SAVE_EVERY: Duration = Duration::from_secs(10);

/// How far a round of searches has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The stones of the position just searched.
    pub stones: usize,
    /// The positions of this round that have been searched.
    pub done: usize,
    /// The positions of this round.
    pub total: usize,
}

/// A book in the making.
pub(super) trait Work: Send {
    type Entry: Send;

    /// The entry of an unfinished game, or `None` if the search was stopped.
    fn search(solver: &mut Solver, position: &Position) -> Option<Self::Entry>;
    fn keep(&mut self, position: &Position, entry: Self::Entry);
    fn save(&self, checkpoint: &Path) -> Result<(), BookError>;
}

pub(super) fn solver_without_book(options: &Options) -> Result<Solver, BookError> {
    Ok(Solver::new(&Options { book: false, time_limit: None, ..options.clone() })?)
}

/// The build of one file. No other can start while it lives.
pub(super) struct Job {
    solver: Solver,
    output: PathBuf,
    pub(super) checkpoint: PathBuf,
    save_every: Duration,
    _lock: Lock,
}

impl Job {
    pub(super) fn start(output: &Path, options: &Options, save_every: Duration) -> Result<Self, BookError> {
        let beside = |suffix: &str| {
            let mut path = output.as_os_str().to_owned();
            path.push(suffix);
            check_replaceable(path.as_ref()).map_err(|error| BookError::Write(path.clone().into(), error))?;
            Ok::<_, BookError>(PathBuf::from(path))
        };
        let (output, checkpoint) = (beside("")?, beside(".partial")?);
        let _lock = Lock::take(&checkpoint).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => BookError::Busy(output.clone()),
            _ => BookError::Write(output.clone(), error),
        })?;
        Ok(Self { solver: solver_without_book(options)?, output, checkpoint, save_every, _lock })
    }

    /// What the checkpoint holds, if there is one. A file that holds anything else than
    /// a book of these kinds is refused, and so never overwritten.
    pub(super) fn resume<B>(
        &self,
        kinds: &[Kind],
        from_body: impl FnOnce(Kind, Vec<u8>) -> Option<B>,
    ) -> Result<Option<B>, BookError> {
        match file::read(&self.checkpoint) {
            Ok((kind, _)) if !kinds.contains(&kind) => Err(BookError::InTheWay(self.checkpoint.clone())),
            Ok((kind, body)) => {
                from_body(kind, body).map(Some).ok_or_else(|| BookError::Damaged(self.checkpoint.clone()))
            }
            Err(BookError::Read(_, error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Searches `total` positions into `work`.
    pub(super) fn search<W: Work>(
        &mut self,
        work: &mut W,
        positions: impl Iterator<Item = Position> + Send,
        total: usize,
        progress: &mut (impl FnMut(Progress) + Send),
    ) -> Result<(), BookError> {
        // Saving first shows at once if the file cannot be written.
        work.save(&self.checkpoint)?;
        let (mut done, mut saved_at, mut saved) = (0, Instant::now(), Ok(()));
        let search = |solver: &mut Solver, position| (position, W::search(solver, &position));
        self.solver.batch(positions, search, |(position, entry)| {
            work.keep(&position, entry.expect("nothing stops a search whose result is still wanted"));
            done += 1;
            if saved_at.elapsed() >= self.save_every || done == total {
                (saved, saved_at) = (work.save(&self.checkpoint), Instant::now());
            }
            progress(Progress { stones: position.stones(), done, total });
            if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        saved
    }

    /// Writes the output, which makes the checkpoint needless.
    pub(super) fn finish(self, kind: Kind, body: &[u8]) -> Result<(), BookError> {
        file::write(&self.output, kind, body)?;
        match fs::remove_file(&self.checkpoint) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(BookError::Write(self.checkpoint, error))
            }
            _ => Ok(()),
        }
    }
}
