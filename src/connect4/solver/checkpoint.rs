//! What long searches have proven about their largest subtrees, in a file from which a later search resumes.
//!
//! `docs/boards.md` gives the format.

use crate::connect4::{Position, Size};
use crate::stored::{Frame, Lock, Refusal, check_replaceable};
use bestmove_engine::Bitboards;
use bestmove_engine::search::Fact;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const FRAME: Frame = Frame { magic: b"BMC4PROG", version: &1u32.to_le_bytes(), max_mib: 4 };

type Record = [u8; 16 + 16 + 8 + 2];

/// When there are this many facts, the cheaper half goes.
const MOST_FACTS: usize = 1 << 15;
/// A subtree of fewer nodes is searched again in a few milliseconds.
const LEAST_NODES: u64 = 1 << 15;
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Why a checkpoint could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The file could not be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    /// The file could not be written.
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    /// The file is something else, is damaged or is of a later version, as the text says. It is left as it was.
    #[error("{}: this is no checkpoint to resume from, as {}; name another file, or move this one away", .0.display(), .1)]
    Unusable(PathBuf, String),
    /// The file is for the first board, and the search for the second.
    #[error("{}: the checkpoint is for {}, not {}; search that board, or name another file", .0.display(), .1, .2)]
    OtherBoard(PathBuf, Size, Size),
    /// The file is open as a checkpoint already, in this process or another.
    #[error("{}: another search is using this checkpoint; wait for it, or name another file", .0.display())]
    Busy(PathBuf),
}

/// A file of what a [`Solver`](super::Solver)'s long searches on one board have proven. Clones share it.
///
/// It serves any positions and options. A solver saves it every few seconds, so a kill loses little, and it is saved
/// when the last clone is dropped. If a solver cannot save it,
/// its searches are stopped until [`check`](Self::check) or [`save`](Self::save) has given the error.
/// The file cannot be opened again until the last clone is dropped, which includes a solver's.
///
/// ```no_run
/// use bestmove::connect4::{Checkpoint, Options, Position, Size, Solver};
///
/// let size = Size::new(8, 7, 4)?;
/// let (mut solver, checkpoint) = (Solver::new(&Options::default())?, Checkpoint::open("8x7.checkpoint".as_ref(), size)?);
/// solver.set_checkpoint(&checkpoint);
/// println!("{}", solver.solve(&Position::empty(size))?.bounds);
/// checkpoint.save()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checkpoint(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    path: PathBuf,
    size: Size,
    /// The nodes that a new fact must have taken.
    least_nodes: AtomicU64,
    /// Whether the log has a failure.
    has_failed: AtomicBool,
    log: Mutex<Log>,
    lock: Lock,
}

#[derive(Debug)]
struct Log {
    facts: Vec<Fact>,
    /// When a search next saves them.
    due: Instant,
    /// Why a search could not, until that has been told.
    failure: Option<CheckpointError>,
    /// Whether there are facts that the file lacks.
    is_unsaved: bool,
}

impl Shared {
    fn write(&self, log: &mut Log) -> Result<(), CheckpointError> {
        let records: Vec<Record> = log.facts.iter().map(encode).collect();
        let written = FRAME.write(&self.path, &[&self.size.to_bytes(), records.as_flattened()]);
        log.is_unsaved = written.is_err();
        written.map_err(|error| CheckpointError::Write(self.path.clone(), error))
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        let mut log = self.log.lock().unwrap_or_else(PoisonError::into_inner);
        if log.is_unsaved {
            // Nobody is left to tell. Whoever needs to know calls `save` first.
            let _ = self.write(&mut log);
        }
    }
}

impl Checkpoint {
    /// Reads the file if there is one, and writes it, which shows at once if it cannot be written.
    pub fn open(path: &Path, size: Size) -> Result<Self, CheckpointError> {
        // The lock comes before the reading, but what is wrong with the file is told first.
        let lock = Lock::take(path);
        let facts = match check_replaceable(path).map_err(Refusal::Io).and_then(|()| read(path)) {
            Ok((found, _)) if found != size => {
                return Err(CheckpointError::OtherBoard(path.into(), found, size));
            }
            Ok((_, facts)) => facts,
            Err(Refusal::Io(error)) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(Refusal::Io(error)) => return Err(CheckpointError::Read(path.into(), error)),
            Err(refusal) => return Err(CheckpointError::Unusable(path.into(), refusal.to_string())),
        };
        let lock = lock.map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => CheckpointError::Busy(path.into()),
            _ => CheckpointError::Write(path.into(), error),
        })?;
        let log = Mutex::new(Log { facts, due: Instant::now(), failure: None, is_unsaved: false });
        let (least_nodes, has_failed) = (LEAST_NODES.into(), false.into());
        // A later change of directory must not lead it away from the file that is locked.
        let path = std::path::absolute(path).map_err(|error| CheckpointError::Write(path.into(), error))?;
        let checkpoint = Self(Arc::new(Shared { path, size, least_nodes, has_failed, log, lock }));
        checkpoint.save().map(|()| checkpoint)
    }

    /// The board that it is for.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// Writes all that is proven by now, and then does a [`check`](Self::check).
    pub fn save(&self) -> Result<(), CheckpointError> {
        let written = self.0.write(&mut self.log());
        written.and(self.check())
    }

    /// Fails, once, if a search was stopped because it could not save. Searches then go on, and try again.
    pub fn check(&self) -> Result<(), CheckpointError> {
        let mut log = self.log();
        self.0.has_failed.store(false, Ordering::Relaxed);
        log.failure.take().map_or(Ok(()), Err)
    }

    /// Whether this is its file.
    pub fn is_in(&self, path: &Path) -> bool {
        self.0.lock.guards(path)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.0.has_failed.load(Ordering::Relaxed)
    }

    pub(super) fn each_fact(&self, visit: impl FnMut(&Fact)) {
        self.log().facts.iter().for_each(visit);
    }

    /// The nodes that a fact must have taken to be kept. It only rises.
    pub(super) fn least_nodes(&self) -> u64 {
        self.0.least_nodes.load(Ordering::Relaxed)
    }

    pub(super) fn keep(&self, fact: Fact) {
        if fact.nodes < self.least_nodes() {
            return;
        }
        let mut log = self.log();
        let facts = &mut log.facts;
        if facts.len() >= MOST_FACTS {
            facts.sort_unstable_by_key(|fact| std::cmp::Reverse(fact.nodes));
            facts.truncate(MOST_FACTS / 2);
            self.0.least_nodes.store(facts[facts.len() - 1].nodes, Ordering::Relaxed);
        }
        facts.push(fact);
        log.is_unsaved = true;
        if Instant::now() >= log.due && log.failure.is_none() {
            log.failure = self.0.write(&mut log).err();
            log.due = Instant::now() + SAVE_EVERY;
            self.0.has_failed.store(log.failure.is_some(), Ordering::Relaxed);
        }
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.0.log.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn encode(fact: &Fact) -> Record {
    let (Bitboards { mover, waiter }, mut record) = (fact.position.bitboards(), [0; _]);
    record[..16].copy_from_slice(&mover.to_le_bytes());
    record[16..32].copy_from_slice(&waiter.to_le_bytes());
    record[32..40].copy_from_slice(&fact.nodes.to_le_bytes());
    (record[40], record[41]) = (fact.beta.cast_unsigned(), fact.reached.into());
    record
}

fn read(path: &Path) -> Result<(Size, Vec<Fact>), Refusal> {
    let body = FRAME.read(path)?;
    let (&size, records) = body.split_first_chunk().ok_or(Refusal::Damaged)?;
    let (Some(size), (records, [])) = (Size::from_bytes(size), records.as_chunks()) else {
        return Err(Refusal::Damaged);
    };
    // A position too tangled to check is left to be searched again.
    Ok((size, records.iter().filter_map(|record| decode(size, record)).collect()))
}

fn decode(size: Size, record: &Record) -> Option<Fact> {
    let stones = |at: usize| Some(u128::from_le_bytes(*record[at..].first_chunk()?));
    let position =
        Position::from_bitboards(size, Bitboards { mover: stones(0)?, waiter: stones(16)? }).ok()?;
    let (nodes, beta) = (u64::from_le_bytes(*record[32..].first_chunk()?), record[40].cast_signed());
    size.score(beta).map(|_| Fact { position, beta, reached: record[41] == 1, nodes })
}
