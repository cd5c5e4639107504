//! Why a book is refused.

use crate::connect4::{SetupError, Size, State};
use crate::memory;
use std::io;
use std::path::PathBuf;

pub(super) const VERSION: u32 = 1;
pub(super) const MAX_MIB: usize = 256;
pub(in crate::connect4) const MAX_DEEP: usize = 1_000_000;

/// Why a book could not be read, built or verified.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file could not be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    /// The file could not be written.
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    /// The file is something else.
    #[error("{}: not a Connect Four book", .0.display())]
    Foreign(PathBuf),
    /// The file is larger than any book.
    #[error("{}: a book has at most {MAX_MIB} MiB", .0.display())]
    TooLarge(PathBuf),
    /// The file has a version or a kind that only a later release can read.
    #[error("{}: the book was made by a later release: this one reads version {VERSION}", .0.display())]
    Newer(PathBuf),
    /// The file was cut short or changed.
    #[error("{}: the book is damaged: it was cut short or changed", .0.display())]
    Damaged(PathBuf),
    /// The file is a shard, or the checkpoint of a build that has not finished.
    #[error("{}: the book is incomplete: finish its build, or merge it with the other shards", .0.display())]
    Unfinished(PathBuf),
    /// The file is a book, but not of the kind that is needed here.
    #[error("{}: this is not a complete book or a shard of one", .0.display())]
    OtherKind(PathBuf),
    /// The file has the name of this build's checkpoint, but is some other book's.
    #[error("{}: this is not the checkpoint of this build: move it away", .0.display())]
    InTheWay(PathBuf),
    /// The file has another board, last layer or root than the first file of the merge.
    #[error("{}: it belongs to a book with another board, number of stones or root", .0.display())]
    OtherRoot(PathBuf),
    /// The file gives this position another score than an earlier file of the merge does.
    #[error("{}: its score of {} differs from an earlier file's", .0.display(), .1)]
    Conflict(PathBuf, State),
    /// The files of a merge lack this many positions.
    #[error("the shards lack {0} positions: one is missing or unfinished")]
    ShardsMissing(usize),
    /// A complete book cannot start from this position.
    #[error(
        "the root of a book must be an unfinished game with at most 12 stones, or as many as the book is to hold, which {0} is not"
    )]
    Root(State),
    /// A complete book cannot hold this position beyond its layers.
    #[error(
        "a deep position must be an unfinished game of 13 to 16 stones beyond a 12-stone book for 7x6, which {0} is not"
    )]
    Deep(State),
    /// A recipe has too many deep positions.
    #[error("a book takes at most {MAX_DEEP} deep positions")]
    TooManyDeep,
    /// The book lacks a position that belongs in it.
    #[error("the book lacks {0}")]
    Missing(State),
    /// The book holds a position that does not belong in it.
    #[error("the book holds {0}, which does not belong in it")]
    Surplus(State),
    /// The entry of this position contradicts those of the positions after it.
    #[error("the entry of {0} contradicts the scores of its moves")]
    Inconsistent(State),
    /// A search of this position gives another score or move than its entry.
    #[error("the entry of {0} differs from what a search finds")]
    Refuted(State),
    /// The solver could not be made.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Another build of this file is running.
    #[error("{}: another build of this book is running", .0.display())]
    Busy(PathBuf),
    /// The system refused this many MiB for the work.
    #[error("cannot allocate the {0} MiB that the work on this book takes")]
    OutOfMemory(usize),
    /// A complete book for this board cannot reach beyond this many stones.
    #[error("a book for {0} holds at most {1} stones")]
    TooManyStones(Size, usize),
    /// A recipe asks for the rim of a shard, or of another board or number of stones.
    #[error("only a whole 12-stone book for 7x6 has a rim: merge any shards, and resume from a copy of that")]
    Rim,
}

impl BookError {
    pub(in crate::connect4) fn unless_room(mib: usize) -> Result<(), Self> {
        if memory::has_room(mib) { Ok(()) } else { Err(Self::OutOfMemory(mib)) }
    }
}
