//! A book as a file.
//!
//! Version 1, with little-endian numbers: the magic `BMC4BOOK`, the version (32 bits), the kind (32 bits),
//! the records in the order of their keys, and the FNV-1a hash (64 bits) of all the bytes before it.

use super::Book;
use super::entry::{self, Key, Record};
use crate::connect4::{SetupError, State};
use crate::stored::{checksum, replace_file};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const MAGIC: [u8; 8] = *b"BMC4BOOK";
const VERSION: u32 = 1;
const HEADER_BYTES: usize = MAGIC.len() + 2 * size_of::<u32>();
const CHECKSUM_BYTES: usize = size_of::<u64>();
const MAX_MIB: usize = 16;

/// What the records of a file amount to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// What a build has found so far.
    Unfinished = 0,
    Contest = 1,
}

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
    #[error("{}: the book was made by a later release: this one reads contest books of version {VERSION}", .0.display())]
    Newer(PathBuf),
    /// The file was cut short or changed.
    #[error("{}: the book is damaged: it was cut short or changed", .0.display())]
    Damaged(PathBuf),
    /// The file is the checkpoint of a build that has not finished.
    #[error("{}: the book is incomplete: run its build again to finish it", .0.display())]
    Unfinished(PathBuf),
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
}

impl Book {
    /// The book in a file. One that is truncated, damaged or incomplete is refused.
    pub fn read(path: &Path) -> Result<Self, BookError> {
        match read(path)? {
            (Kind::Contest, records) => Ok(Self { records: records.into() }),
            (Kind::Unfinished, _) => Err(BookError::Unfinished(path.into())),
        }
    }
}

/// The records of a file that is known to be sound.
pub(super) const fn records_in(file: &[u8]) -> &[Record] {
    let (checked, _) = file.split_at(file.len() - CHECKSUM_BYTES);
    checked.split_at(HEADER_BYTES).1.as_chunks().0
}

pub(super) fn write(path: &Path, kind: Kind, records: &[Record]) -> Result<(), BookError> {
    let header = [VERSION, kind as u32].map(u32::to_le_bytes);
    let mut bytes = [&MAGIC, header.as_flattened(), records.as_flattened()].concat();
    bytes.extend(checksum(&bytes).to_le_bytes());
    replace_file(path, &bytes).map_err(|error| BookError::Write(path.into(), error))
}

pub(super) fn read(path: &Path) -> Result<(Kind, Vec<Record>), BookError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((MAX_MIB << 20) as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| BookError::Read(path.into(), error))?;
    parse(&bytes).map_err(|error| error(path.into()))
}

/// A refusal that does not yet know the name of its file.
type Refusal = fn(PathBuf) -> BookError;

fn parse(bytes: &[u8]) -> Result<(Kind, Vec<Record>), Refusal> {
    let Some(body) = bytes.strip_prefix(&MAGIC) else { return Err(BookError::Foreign) };
    let Some((&[version, kind], _)) = body.as_chunks().0.split_first_chunk() else {
        return Err(BookError::Damaged);
    };
    let kind = match [version, kind].map(u32::from_le_bytes) {
        [VERSION, 0] => Kind::Unfinished,
        [VERSION, 1] => Kind::Contest,
        _ => return Err(BookError::Newer),
    };
    if bytes.len() > MAX_MIB << 20 {
        return Err(BookError::TooLarge);
    }
    let whole = bytes.split_last_chunk().is_some_and(|(checked, &sum)| {
        checked.len().checked_sub(HEADER_BYTES).is_some_and(|size| size.is_multiple_of(size_of::<Record>()))
            && checksum(checked) == u64::from_le_bytes(sum)
    });
    let sound = |records: &[Record]| {
        records.is_sorted_by(|a, b| Key::in_record(a) < Key::in_record(b))
            && records.iter().all(|record| entry::decode(record).is_some())
    };
    if whole && sound(records_in(bytes)) {
        Ok((kind, records_in(bytes).to_vec()))
    } else {
        Err(BookError::Damaged)
    }
}
