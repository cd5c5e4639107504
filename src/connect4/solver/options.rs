//! What a solver may use: memory, threads, the book and time.

use crate::connect4::Simd;
use std::time::Duration;

/// How a [`Solver`](super::Solver) works. No option changes a score.
///
/// ```
/// let mut options = bestmove::connect4::Options::default();
/// options.threads = 2;
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The size of the table that the threads share, in MiB, from 1 to [`Options::MAX_TABLE_MB`].
    /// Each thread adds a small table of its own. The default is 64.
    pub table_mb: usize,
    /// Threads, from 1 (the default) to [`Options::MAX_THREADS`]. They live only during a call.
    pub threads: usize,
    /// Whether to start with the embedded books, and answer from them where it can. The default is true.
    pub book: bool,
    /// How long one call may search, or one item of a batch, that has no [`Budget`](super::Budget) of its own.
    /// The default is no limit.
    pub time_limit: Option<Duration>,
    /// The instructions to search with. The default is the fastest that this CPU has.
    pub simd: Simd,
}

impl Options {
    /// The largest table: 1 TiB.
    pub const MAX_TABLE_MB: usize = 1 << 20;
    /// The most threads.
    pub const MAX_THREADS: usize = 256;

    /// As many threads as this process can run at once.
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from).min(Self::MAX_THREADS)
    }

    pub(super) fn validate(&self) -> Result<(), SetupError> {
        if !(1..=Self::MAX_TABLE_MB).contains(&self.table_mb) {
            Err(SetupError::TableSize(self.table_mb))
        } else if !(1..=Self::MAX_THREADS).contains(&self.threads) {
            Err(SetupError::Threads(self.threads))
        } else if !self.simd.is_supported() {
            Err(SetupError::Unsupported(self.simd))
        } else {
            Ok(())
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { table_mb: 64, threads: 1, book: true, time_limit: None, simd: Simd::best() }
    }
}

/// Why a solver could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The table size is out of range.
    #[error("the table must have from 1 to {max} MiB, not {0}", max = Options::MAX_TABLE_MB)]
    TableSize(usize),
    /// The number of threads is out of range.
    #[error("there must be from 1 to {max} threads, not {0}", max = Options::MAX_THREADS)]
    Threads(usize),
    /// This CPU lacks the instructions that were asked for.
    #[error("this CPU does not have {0}")]
    Unsupported(Simd),
    /// The system refused the memory for a table of this many MiB.
    #[error("cannot allocate a table of {0} MiB")]
    OutOfMemory(usize),
    /// The system granted the table, but refused the memory for this many threads.
    #[error("cannot allocate the memory for {0} threads, which take 4 MiB each")]
    ThreadMemory(usize),
}
